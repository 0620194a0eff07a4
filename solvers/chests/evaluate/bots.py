"""The bots, which see only their seat's view.

Listing the moves of an activation is slow, so in that phase they ignore `legal_moves` and make their own.
"""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from solvers.chests.evaluate import next_move, ranged
from solvers.chests.evaluate.evaluator import EVALUATOR
from solvers.chests.evaluate.fights import card_mix
from solvers.chests.evaluate.medium.lookahead import is_hostile
from solvers.chests.evaluate.medium.ranking import best_move
from solvers.chests.rules import actions, move_sample, rounds
from solvers.chests.rules.combat import ATTACKS
from solvers.chests.rules.destinations import Destinations
from solvers.chests.rules.movement.obstacles import gap
from solvers.chests.rules.notation import Move, format_move
from solvers.chests.rules.pieces import CHEST_DISCS
from solvers.chests.rules.state import PICK_RANGE, Phase, State, in_range
from solvers.chests.rules.verbs import CARD
from solvers.core.game import Bot

_CARD_TOLERANCE = 0.01


def random(view: State, legal_moves: Sequence[str], rng: Random) -> str:
    if view.phase is not Phase.ACT:
        return rng.choice(legal_moves)
    ready = rounds.ready_models(view)
    moves = list(move_sample.moves_of(view, rng.choice(ready))) if ready else []
    return format_move(view, next_move.first_legal(view, [rng.choice([*moves, None])]) or next_move.stop_move(view))


def easy(view: State, legal_moves: Sequence[str], rng: Random) -> str:
    """Every model runs for the nearest locked chest and picks it at once. It fights when there is none.

    A model that cannot do that shoots or casts instead, and one that is shot at shoots back.
    """
    match view.phase:
        case Phase.ACT:
            return format_move(view, next_move.first_legal(view, _eager_moves(view)) or next_move.stop_move(view))
        case Phase.DEPLOY:
            return format_move(view, min(move_sample.legal_moves(view), key=_inches_to_a_chest))
        case Phase.NAME if view.models_of(view.seat):
            return format_move(view, Move("start", numbers=(view.seat,)))
        case Phase.REPLY:
            return format_move(view, Move("reply"))
        case Phase.ATTACK | Phase.DEFEND:
            cards = actions.playable_cards(view)
            return format_move(
                view, Move("card", word=rng.choice([card for card in cards if card in ATTACKS] or cards))
            )
        case _:
            return rng.choice(legal_moves)


def gentle(view: State, legal_moves: Sequence[str], rng: Random) -> str:
    """As `easy`, but without haste or malice: it only walks, picks once with each model, and starts no fight."""
    if view.phase is not Phase.ACT:
        return easy(view, legal_moves, rng)
    return format_move(view, next_move.first_legal(view, _unhurried_moves(view)) or next_move.stop_move(view))


def medium(view: State, legal_moves: Sequence[str], rng: Random) -> str:
    """It looks ahead with heuristics, and draws its combat cards from the equilibrium mix."""
    if view.phase in CARD.phases:
        mix = card_mix(view)
        return format_move(view, Move("card", word=rng.choices(list(mix), list(mix.values()))[0]))
    return format_move(view, best_move(view)[0])


def strong(view: State, legal_moves: Sequence[str], rng: Random) -> str:
    """It plays the hint's move. So as not to be predictable, it draws a combat card from those that lose nothing."""
    analysis = EVALUATOR.analysis(view)
    if view.phase in CARD.phases:
        shares = {f"card {card}": share for card, share in card_mix(view).items()}
        sound = [turn.moves[0] for turn in analysis.turns if analysis.compared(turn).loss < _CARD_TOLERANCE]
        if any(weights := [shares[move] for move in sound]):
            return rng.choices(sound, weights)[0]
    return analysis.best.moves[0]


def _unhurried_moves(view: State) -> Iterator[Move | None]:
    locked = [number for number, chest in enumerate(view.chests) if chest.value]
    for index in rounds.ready_models(view) if locked else ():
        model, activation = view.models[index], view.activation
        has_finished = (
            activation.model == index and activation.just_picked
            if activation
            else (model.seat, model.card) in view.activated
        )
        chest = min(locked, key=lambda number: gap(model.disc, CHEST_DISCS[number]))
        if has_finished:
            continue
        if in_range(model, chest):
            yield Move("pick", index, numbers=(chest + 1,))
        elif end := Destinations(view, index).towards(CHEST_DISCS[chest], PICK_RANGE, model.profile.walk):
            yield Move("walk", index, point=end)


def _inches_to_a_chest(move: Move) -> float:
    x, y = move.point or (0, 0)
    return min(gap(chest._replace(x=x, y=y), chest) for chest in CHEST_DISCS)


def _eager_moves(view: State) -> Iterator[Move | None]:
    locked = [number for number, chest in enumerate(view.chests) if chest.value]
    ready = sorted(rounds.ready_models(view), key=lambda index: _urgency(view, index), reverse=True)
    yield ranged.free_move(view)
    for index in ready:
        disc = view.models[index].disc
        if locked:
            yield next_move.towards_pick(view, index, min(locked, key=lambda number: gap(disc, CHEST_DISCS[number])))
            yield from move_sample.ranged_moves(view, index)
        else:
            yield from (move for move in move_sample.moves_of(view, index) if _seeks_a_fight(view, index, move))


def _urgency(view: State, index: int) -> tuple[bool, bool, bool]:
    """A sort key: first the acting model, then one that can open a chest, then one whose card is not yet activated."""
    model = view.models[index]
    return (
        view.activation is not None and view.activation.model == index,
        any(chest.value == 1 and in_range(model, number) for number, chest in enumerate(view.chests)),
        (model.seat, model.card) not in view.activated,
    )


def _seeks_a_fight(view: State, index: int, move: Move) -> bool:
    return is_hostile(view, move) or bool(view.foes(index) and not view.engaged(index))


BOTS: Mapping[str, Bot[State]] = {"random": random, "gentle": gentle, "easy": easy, "medium": medium, "strong": strong}
