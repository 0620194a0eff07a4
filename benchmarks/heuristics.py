"""The heuristics that guide the peers: which moves to search, and how each seat stands.

In the time that `strong` takes, a search gets a few dozen simulations. Unguided, that is close to random play.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from solvers.chests.evaluate import bots as chests_bots
from solvers.chests.evaluate import next_move
from solvers.chests.evaluate.medium.ranking import best_move
from solvers.chests.rules import move_sample, rounds
from solvers.chests.rules import notation as chests_notation
from solvers.chests.rules.combat import ATTACKS
from solvers.chests.rules.movement.obstacles import gap
from solvers.chests.rules.pieces import CHEST_DISCS
from solvers.chests.rules.state import PICK_RANGE, SET_UP, Phase, in_range
from solvers.chests.rules.state import State as Chests
from solvers.mammoth.evaluate import bots as mammoth_bots
from solvers.mammoth.rules import referee as mammoth_rules
from solvers.mammoth.rules.state import State as Mammoth
from solvers.manor.evaluate import bots as manor_bots
from solvers.manor.evaluate.board_tables import tables_for
from solvers.manor.rules import notation as manor_notation
from solvers.manor.rules import referee as manor_rules
from solvers.manor.rules.state import Phase as ManorPhase
from solvers.manor.rules.state import State as Manor
from solvers.manor.rules.state import View as ManorView


class Heuristic(NamedTuple):
    moves: Callable[[Any, int], list[str]]  # at most so many for a view, the likeliest first
    standings: Callable[[Any], list[float]]  # of a state, by seat; a gain of 1 goes a long way to winning


def _mammoth_moves(view: Mammoth, most: int) -> list[str]:
    moves = mammoth_rules.legal_moves(view)
    moves.sort(key=lambda move: (move.verb != "end") - mammoth_bots.heuristic_score(mammoth_rules.apply(view, move)))
    return [str(move) for move in moves[:most]]


def _mammoth_standings(state: Mammoth) -> list[float]:
    return [mammoth_bots.heuristic_score(state) / 400]


def _manor_moves(view: ManorView, most: int) -> list[str]:
    """As `easy` ranks them, with one square for each pawn and die."""
    best: dict[object, manor_notation.Move] = {}
    for move in sorted(manor_rules.legal_moves(view), key=lambda move: -manor_bots.greedy_gain(view, move)):
        best.setdefault((move.verb, move.pawn, move.steps, move.card), move)
    return [manor_notation.format_move(view.public.board, move) for move in islice(best.values(), most)]


def _manor_standings(state: Manor) -> list[float]:
    """Living characters, far from the traps; cards in hand; and the portrait's pawn near the door."""
    public, placement = state.public, state.public.placement
    tables = tables_for(public.board)
    standings = [0.06 * cards for cards in public.cards]
    for pawn in placement.living:
        standings[state.owners[pawn] - 1] += 0.25 + 0.003 * min(int(tables.trap_steps[placement.squares[pawn]]), 12)
    if public.phase is ManorPhase.CARD:  # the card that is being drawn may spring the trap, and a die may be left
        standings[state.owners[public.moved[-1]] - 1] -= 0.06
        standings[public.seat - 1] += 0.05 + 0.03 * len(public.dice)
    if placement.portrait in placement.living:
        standings[state.owners[placement.portrait] - 1] += 0.85 ** int(
            tables.door_steps[placement.squares[placement.portrait]]
        )
    return standings


def _chests_moves(view: Chests, most: int) -> list[str]:
    """No search sees as far as the set-up pays, so there the peer does as `medium` does."""
    if view.phase in (*SET_UP, Phase.DEPLOY):
        moves = [best_move(view).move]
    elif view.phase is Phase.ACT:
        candidates = (move for move in _candidate_moves(view) if move and next_move.is_legal(view, move))
        moves = list(dict.fromkeys([*islice(candidates, most - 1), next_move.stop_move(view)]))
    else:
        moves = sorted(move_sample.legal_moves(view), key=lambda m: m.word not in ATTACKS and m.numbers != (view.seat,))
    return [chests_notation.format_move(view, move) for move in moves[:most]]


def _candidate_moves(view: Chests) -> Iterator[chests_notation.Move | None]:
    """Each model's move as `easy` would make it, then an attack on an enemy in contact."""
    yield from chests_bots._eager_moves(view)
    for index in rounds.ready_models(view):
        yield from (chests_notation.Move("attack", index, enemy) for enemy in view.engaged(index))


def _chests_standings(state: Chests) -> list[float]:
    """The score, and three rounds of what the chests are likely to yield."""
    standings = [float(points) for points in state.score]
    for number, chest in enumerate(state.chests):
        if not chest.value:
            standings[chest.owner - 1] += 6
            continue
        if chest.owner:
            standings[chest.owner - 1] += 0.5
        for seat, chance in enumerate(_opening_chances(state, number)):
            standings[seat] += 5 * chance
    for index in state.standing:
        standings[state.models[index].seat - 1] += 0.3 - 0.03 * state.models[index].wounds
    return [standing / 8 for standing in standings]


def _opening_chances(state: Chests, chest: int) -> list[float]:
    """A locked chest goes to the next seat that can open it in one activation, or else to those who stand nearest."""
    nearness, picks = [0.0] * state.players, dict[tuple[int, int], int]()
    for index in state.standing:
        model = state.models[index]
        nearness[model.seat - 1] += 0.75 ** max(0.0, gap(model.disc, CHEST_DISCS[chest]) - PICK_RANGE)
        if model.ap and in_range(model, chest):
            card = (model.seat, model.card)
            is_acting = state.activation is not None and index in rounds.ready_models(state)
            is_late = card in state.activated and not is_acting
            picks[card] = 1 if is_late else picks.get(card, 0) + (model.ap + 1) // 2
    able = {seat for (seat, _), count in picks.items() if count >= state.chests[chest].value}
    if opener := next((seat for seat in state.clockwise(state.seat) if seat in able), None):
        return [float(seat == opener) for seat in state.clockwise(1)]
    return [near / (sum(nearness) + 1) for near in nearness]


HEURISTICS: Mapping[str, Heuristic] = {
    "mammoth": Heuristic(_mammoth_moves, _mammoth_standings),
    "manor": Heuristic(_manor_moves, _manor_standings),
    "chests": Heuristic(_chests_moves, _chests_standings),
}
