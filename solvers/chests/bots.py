"""Players that see only the view. Listing the moves of an activation is costly, so there they make their own."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from solvers.chests import actions, rounds, sample
from solvers.chests.advice import steps
from solvers.chests.advice.choice import choose
from solvers.chests.advice.fights import card_mix
from solvers.chests.combat import ATTACKS
from solvers.chests.ground import gap
from solvers.chests.notation import Move, written
from solvers.chests.pieces import CHEST_DISCS
from solvers.chests.state import Phase, State, in_range
from solvers.core.game import Bot

_MELEE = (Phase.ATTACK, Phase.DEFEND)


def random(view: State, legal_moves: Sequence[str], rng: Random) -> str:
    if view.phase is not Phase.ACT:
        return rng.choice(legal_moves)
    ready = rounds.ready(view)
    moves = list(sample.moves_of(view, rng.choice(ready))) if ready else []
    return written(view, steps.first_legal(view, [rng.choice([*moves, None])]) or steps.stop(view))


def easy(view: State, legal_moves: Sequence[str], rng: Random) -> str:
    """Every model runs for the nearest locked chest and picks it at once. It fights when there is none."""
    match view.phase:
        case Phase.ACT:
            return written(view, steps.first_legal(view, _eager_moves(view)) or steps.stop(view))
        case Phase.DEPLOY:
            return written(view, min(sample.legal_moves(view), key=_inches_to_a_chest))
        case Phase.NAME if view.band(view.seat):
            return written(view, Move("start", numbers=(view.seat,)))
        case Phase.ATTACK | Phase.DEFEND:
            cards = actions.cards(view)
            return written(view, Move("card", word=rng.choice([card for card in cards if card in ATTACKS] or cards)))
        case _:
            return rng.choice(legal_moves)


def strong(view: State, legal_moves: Sequence[str], rng: Random) -> str:
    """The hint's move, but for combat cards, which it draws from the equilibrium mix."""
    if view.phase in _MELEE:
        mix = card_mix(view)
        return written(view, Move("card", word=rng.choices(list(mix), list(mix.values()))[0]))
    return written(view, choose(view)[0])


def _inches_to_a_chest(move: Move) -> float:
    x, y = move.point or (0, 0)
    return min(gap(chest._replace(x=x, y=y), chest) for chest in CHEST_DISCS)


def _eager_moves(view: State) -> Iterator[Move | None]:
    locked = [number for number, chest in enumerate(view.chests) if chest.value]
    ready = sorted(rounds.ready(view), key=lambda index: _urgency(view, index), reverse=True)
    for index in ready:
        disc = view.models[index].disc
        if locked:
            yield steps.next_step(view, index, min(locked, key=lambda number: gap(disc, CHEST_DISCS[number])))
        else:
            yield from (move for move in sample.moves_of(view, index) if _seeks_a_fight(view, index, move))


def _urgency(view: State, index: int) -> tuple[bool, bool, bool]:
    """First the model that is acting, then one that can open a chest, then one whose card has yet to be activated."""
    model = view.models[index]
    return (
        view.activation is not None and view.activation.model == index,
        any(chest.value == 1 and in_range(model, number) for number, chest in enumerate(view.chests)),
        (model.seat, model.card) not in view.activated,
    )


def _seeks_a_fight(view: State, index: int, move: Move) -> bool:
    return move.target is not None or bool(view.foes(index) and not view.engaged(index))


BOTS: Mapping[str, Bot[State]] = {"random": random, "easy": easy, "strong": strong}
