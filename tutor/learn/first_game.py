"""The guided first game: a gentle game by the usual rules, in which each rule is explained when it first matters.

It is known by its seed and its rules, so a save of it needs nothing more, and resumes as a guided game.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tutor.core import loading, new_game, registry
from tutor.core.loading import OpenGame
from tutor.core.session import HUMAN, Session, Step
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator

SEED = 3_141_592_653


class RuleNote(NamedTuple):
    """A rule that has just come to matter, in the coach's words."""

    rule: str
    text: str
    source: str

    def __repr__(self) -> str:
        return f"{self.text} ({self.source})"


def start(game: object, translator: Translator) -> OpenGame:
    spec = registry.spec_of(game)
    spec.guide.get()  # refuses a game that has none
    return loading.start(spec.name, [HUMAN, *["gentle"] * (spec.game.seat_counts[0] - 1)], SEED, {}, translator)


def is_guided(spec: GameSpec[Any, Any], session: Session[Any, Any]) -> bool:
    """With other options, or several people at the screen, the explanations could be untrue or give a secret away."""
    setup = session.setup
    if not spec.guide or setup.seed != SEED or setup.position or setup.players.count(HUMAN) != 1:
        return False
    return new_game.has_default_options(spec.game, setup)


def rules_met(spec: GameSpec[Any, Any], session: Session[Any, Any], steps: Sequence[Step[Any]]) -> list[str]:
    """The rules that matter after any of these steps, as the person saw them, in the order in which they came up."""
    rules_in, seat = spec.guide.get(), session.viewer
    return list(dict.fromkeys(rule for step in steps for rule in rules_in(spec.game.view(step.after, seat), seat)))


def new_rules(spec: GameSpec[Any, Any], session: Session[Any, Any]) -> list[str]:
    """Those that have first come to matter with the person's last move, or since."""
    steps = session.steps
    last = max((place for place, step in enumerate(steps) if session.is_human(step.actor)), default=0)
    known = rules_met(spec, session, steps[:last])
    return [rule for rule in rules_met(spec, session, steps[last:]) if rule not in known]


def explanation(rule: str, translator: Translator) -> str:
    return translator(f"guide-{rule.replace('.', '-')}")


def notes(spec: GameSpec[Any, Any], session: Session[Any, Any]) -> list[RuleNote]:
    translator, sources = session.translator, spec.game.rule_sources
    rules = new_rules(spec, session) if is_guided(spec, session) else []
    return [RuleNote(rule, explanation(rule, translator), translator.source(sources[rule])) for rule in rules]
