"""Words the coach's facts. Every field of a fact is given to its messages, and no other figure is."""

from collections import Counter
from dataclasses import fields

from solvers.core.errors import Fact
from solvers.mammoth.evaluate import prospect_facts as prospects
from solvers.mammoth.evaluate.ideas.contrasts import Contrast
from solvers.mammoth.rules import notation
from solvers.mammoth.rules.state import Card, State
from tutor.core.translation import Translator
from tutor.games.mammoth import wording

_PROSPECTS: dict[type[prospects.Prospect], str] = {
    prospects.CertainWin: "mammoth-hint-certain",
    prospects.NoWinInLastTurn: "mammoth-hint-too-late",
    prospects.CertainWinNextTurn: "mammoth-hint-certain-next",
    prospects.NoWinInTime: "mammoth-hint-no-win",
    prospects.NextTurnChance: "mammoth-hint-next-turn",
    prospects.NextTurnChanceUnknown: "mammoth-hint-next-turn-unknown",
    prospects.EstimatedChance: "mammoth-hint-chance",
}


def about_contrast(view: State, fact: Contrast, step: str, translator: Translator) -> str:
    """`step` is "opening", "place", "reason" or "miss"."""
    return translator(f"mammoth-{step}-{fact.name}", **_figures(view, fact, translator))


def about_prospect(view: State, fact: prospects.Prospect, translator: Translator) -> str:
    return translator(_PROSPECTS[type(fact)], **_figures(view, fact, translator))


def instruction(view: State, move: str, translator: Translator) -> str:
    return wording.instruction(view, notation.parse(view.rules, move), translator)


def _figures(view: State, fact: Contrast | prospects.Prospect, translator: Translator) -> dict[str, Fact]:
    """A number also comes spelt out, as `<name>_words`. Anything else comes with `<name>_count`, 0 for None."""
    figures: dict[str, Fact] = {}
    for field in fields(fact):
        name, value = field.name, getattr(fact, field.name)
        if name == "choice":
            figures[name] = value
        elif isinstance(value, int):
            figures |= {name: int(value), f"{name}_words": translator("mammoth-number", n=int(value))}
        else:
            count = len(value) if isinstance(value, tuple) else int(value is not None and value != 0)
            figures |= {name: _in_words(view, value, translator), f"{name}_count": count}
    return figures


def _in_words(view: State, value: object, translator: Translator) -> str:
    match value:
        case float():
            return translator.percent(value)
        case str():
            return instruction(view, value, translator)
        case Card():
            return wording.card_name(value, translator)
        case (Card(), *_):
            return translator.listed(
                translator("mammoth-cards-used", card=wording.card_name(card, translator), count=count)
                for card, count in Counter(each for each in value if isinstance(each, Card)).items()
            )
        case tuple():
            return translator.listed(value)
    return ""
