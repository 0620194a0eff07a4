"""The puzzle of the combat card: which one is surest to keep a model standing, or to fell its foe."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Literal

from solvers.chests.rules import actions
from solvers.chests.rules.combat import CombatCard, melee_bout
from solvers.chests.rules.state import Phase, State
from solvers.chests.solve import odds
from solvers.core.errors import BadInput

Aim = Literal["survive", "fell"]
AIMS: tuple[Aim, ...] = ("survive", "fell")

_LEAST_GAP = Fraction(1, 20)


def worst_cases(view: State, aim: Aim) -> dict[CombatCard, tuple[Fraction, CombatCard]]:
    """For each card, the exact chance of the aim against the foe's card that suits it least, and that card."""
    if view.phase not in (Phase.ATTACK, Phase.DEFEND):
        raise BadInput("chests-puzzle-no-fight")
    other_side = view._replace(phase=Phase.DEFEND if view.phase is Phase.ATTACK else Phase.ATTACK)
    return {
        own: min((_chance(view, aim, own, theirs), theirs) for theirs in actions.playable_cards(other_side))
        for own in actions.playable_cards(view)
    }


def best_card(cases: Mapping[CombatCard, tuple[Fraction, CombatCard]]) -> CombatCard:
    """Raises BadInput unless one card is clearly the best."""
    best, *others = sorted(cases, key=lambda card: -cases[card][0])
    if not others or cases[best][0] - cases[others[0]][0] < _LEAST_GAP:
        raise BadInput("puzzle-no-clear-answer")
    return best


def _chance(view: State, aim: Aim, own: CombatCard, theirs: CombatCard) -> Fraction:
    assert view.fight
    fighters, side = [view.models[index].fighter for index in view.fight[:2]], int(view.phase is Phase.DEFEND)
    cards = (theirs, own) if side else (own, theirs)
    bout = melee_bout(fighters[0], fighters[1], cards[0], cards[1], view.fight.charge, view.core)
    watched = side if aim == "survive" else 1 - side
    falls = (
        chance for lost, chance in odds.bout_outcomes(bout).items() if lost[watched] >= fighters[watched].life_left
    )
    return 1 - sum(falls, Fraction()) if aim == "survive" else sum(falls, Fraction())
