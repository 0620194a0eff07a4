"""A small picture for each rule of the rule reference. The captions are in `rule_reference.ftl`."""

from collections.abc import Mapping

from tutor.core.drawing import Panel, box, joined
from tutor.core.spec import RuleNotes
from tutor.core.translation import Translator
from tutor.games.chests.rule_notes import alchemy, fights, referee, rounds, set_up, shooting
from tutor.games.chests.rule_notes.parts import HEIGHT, WIDTH


def _diagrams(translator: Translator) -> Mapping[str, Panel]:
    grass = box("ch-grass", 2.5, 2.5, WIDTH - 5, HEIGHT - 5, 8)
    return {
        f"chests.{rule}": Panel(rule, WIDTH, HEIGHT, joined(grass, body))
        for topic in (set_up, rounds, fights, shooting, alchemy, referee)
        for rule, body in topic.diagrams(translator).items()
    }


RULE_NOTES = RuleNotes(_diagrams, readings={})
