"""A game's aid: its main answers, as HTML that prints on one page."""

from markupsafe import Markup

from tutor.core.drawing import element, joined
from tutor.core.translation import Translator
from tutor.learn.questions.answers import GameRules
from tutor.learn.questions.topics import questions_of

_STYLE = """@page { size: portrait; margin: 14mm }
body { margin: 0; font: 9.5pt/1.3 system-ui, sans-serif; color: #000 }
h1 { margin: 0 0 4mm; font-size: 18pt } h2 { margin: 0 0 1.5mm; font-size: 12.5pt; border-bottom: 1px solid }
main { columns: 2; column-gap: 8mm } section { break-inside: avoid; margin-bottom: 4mm } p { margin: 0 0 2mm }
small, footer { color: #444; font-size: 8pt } small { white-space: nowrap }"""


def aid(rules: GameRules, translator: Translator) -> Markup:
    """Empty for a game with no topic on its aid."""
    common, sections = questions_of(rules.game), []
    for part in common.aid:
        lines = [
            element(
                "p",
                "",
                topic.text(rules.options, translator),
                " ",
                element("small", "", translator.source(rules.sources[rule])),
            )
            for rule in part.rules
            for topic in common.topics
            if topic.on_aid and topic.rule == rule and rule in rules.sources
        ]
        sections += [element("section", "", element("h2", "", part.title(translator)), lines)] if lines else []
    if not sections:
        return Markup()
    return joined(
        element("style", "", Markup(_STYLE)),
        element("h1", "", translator("aid-title", game=translator(f"{rules.game}-title"))),
        element("main", "", sections, lang=translator.lang),
        element("footer", "", translator("aid-footer")),
    )
