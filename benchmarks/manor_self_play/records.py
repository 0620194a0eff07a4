"""The simulator's data, as NumPy records, which compiled code reads as fast as C structures. Seats count from 0."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np

from solvers.manor.evaluate.board_tables import FAR, STEP_COUNTS, tables_for
from solvers.manor.evaluate.features import FEATURES
from solvers.manor.evaluate.knowledge import HORIZONS, MOST_SEATS
from solvers.manor.evaluate.network import Network
from solvers.manor.evaluate.square_tables import ON_TRAP, door_facts, square_tables_for
from solvers.manor.rules.board import Board
from solvers.manor.rules.deck import CARDS
from solvers.manor.rules.floor_plan import MAX_PASSAGES
from solvers.manor.rules.pieces import PAWNS, TRAPS
from solvers.manor.rules.reach import MAX_STEPS
from solvers.manor.rules.state import MAX_HISTORY, ActionKind, State

Record: TypeAlias = Any
Array: TypeAlias = Any
_Function = TypeVar("_Function", bound=Callable[..., Any])

SQUARES = 256  # the last stands for OUT, so a plan may have one fewer
PAWN_COUNT, TRAP_COUNT, CARD_COUNT, SET_COUNT = len(PAWNS), len(TRAPS), len(CARDS), 1 << len(TRAPS)
FIRST_LAYER, SECOND_LAYER = 48, 16
ACTIONS = tuple(ActionKind)
NO_SEAT = NO_TRAP = -1


def compiled(function: _Function) -> _Function:
    return cast("_Function", numba.njit(cache=True, fastmath=True, error_model="numpy")(function))


def _record(whole: dict[str, Any], real: dict[str, Any]) -> np.dtype[np.void]:
    """From the shapes of its whole and its real numbers, by name."""
    fields = [(name, kind, shape) for kind, shapes in (("i8", whole), ("f4", real)) for name, shape in shapes.items()]
    return np.dtype(fields, align=True)


def _scalars(names: str) -> dict[str, Any]:
    return dict.fromkeys(names.split(), ())


def _arrays(names: str, *shape: int) -> dict[str, Any]:
    return dict.fromkeys(names.split(), shape)


PLAN = _record(
    _scalars("door")
    | _arrays("degree is_chair trap blocked_traps reach door_steps plain_door_steps trap_steps", SQUARES)
    | _arrays("neighbours", SQUARES, 3 + MAX_PASSAGES)
    # Room for the searches for paths:
    | _arrays("blocked layers front next_front", SQUARES)
    | _arrays("path tried", MAX_STEPS + 1),
    _arrays("facts", SQUARES, ON_TRAP + 1) | _arrays("door_facts", 2, FAR + 1, door_facts(False).shape[1]),
)
GAME = _record(
    _scalars("players face_down draw_with_match exact_door late_portrait detective_steps")
    | _scalars("seat portrait detective winner may_swap actions")
    | _arrays("squares owners is_face_down is_seated has_moved queue", PAWN_COUNT)
    | _arrays("characters is_out", MOST_SEATS)
    | _arrays("hands", MOST_SEATS, CARD_COUNT)
    | _arrays("deck discard", CARD_COUNT)
    | _arrays("history", MAX_HISTORY, 5),  # a ring of the fields of PublicAction
    {},
)
KNOWLEDGE = _record(
    _scalars("is_my_roll network exact_door face_down draw_with_match") | _arrays("is_mine", PAWN_COUNT),
    _arrays("owners", PAWN_COUNT, MOST_SEATS)
    | _arrays("coming", CARD_COUNT)
    | _arrays("match", TRAP_COUNT)
    | _arrays("first_springs later_springs", SET_COUNT)
    | _arrays("arrivals", 3, len(HORIZONS))
    | _arrays("constants", 12)
    # Room for the features and the network:
    | _arrays("features last_features", FEATURES)
    | _arrays("sums", 4, ON_TRAP + 1)
    | _arrays("chances", len(STEP_COUNTS))
    | _arrays("first", FIRST_LAYER)
    | _arrays("second", SECOND_LAYER),
)
POSITION = _record(
    _scalars("portrait draws unknown_cards")
    | _arrays("squares queue is_seated has_moved", PAWN_COUNT)
    | _arrays("cards", CARD_COUNT)
    | _arrays("missed", 2),  # for each unknown card, the trap that it does not spring
    _arrays("summary", 4) | _arrays("holds", TRAP_COUNT) | _arrays("springs may_draw", SET_COUNT),
)
NETWORK = _record(
    {},
    _arrays("first", FEATURES, FIRST_LAYER)
    | _arrays("first_bias", FIRST_LAYER)
    | _arrays("second", FIRST_LAYER, SECOND_LAYER)
    | _arrays("second_bias output", SECOND_LAYER)
    | _arrays("output_bias", 1)
    | _arrays("direct", FEATURES),
)


def plan_record(board: Board) -> Record:
    plan: Record = np.zeros(1, PLAN)[0]
    tables, size = square_tables_for(board), len(board.kinds)
    tables.fill(np.arange(size))
    plan["door"] = board.door
    for square, near in enumerate(board.neighbours):
        plan["degree"][square], plan["neighbours"][square, : len(near)] = len(near), near
        plan["is_chair"][square] = board.chairs >> square & 1
        plan["trap"][square] = TRAPS.index(board.kinds[square]) if board.traps >> square & 1 else NO_TRAP
    by_square = {name: getattr(tables, name) for name in ("blocked_traps", "reach", "door_steps", "facts")}
    by_square |= {"plain_door_steps": tables_for(board).door_steps, "trap_steps": tables_for(board).trap_steps}
    for name, table in by_square.items():
        plan[name][:size], plan[name][-1] = table[:-1], table[-1]
    plan["door_facts"] = door_facts(False), door_facts(True)
    return plan


def game_record(state: State) -> Record:
    """Of a state that has been dealt, at the start of a turn."""
    game: Record = np.zeros(1, GAME)[0]
    public, placement, pawns = state.public, state.public.placement, range(PAWN_COUNT)
    for option in ("face_down", "draw_with_match", "exact_door", "late_portrait", "detective_steps"):
        game[option] = getattr(public.rules, option)
    game["players"], game["seat"], game["winner"] = public.players, public.seat - 1, (public.winner or 0) - 1
    game["portrait"], game["detective"], game["squares"] = placement.portrait, public.detective, placement.squares
    game["owners"] = [owner - 1 for owner in state.owners]
    game["is_face_down"] = [pawn in state.face_down for pawn in pawns]
    game["is_seated"] = [pawn in placement.seated for pawn in pawns]
    game["queue"][list(public.below)] = range(1, len(public.below) + 1)
    game["deck"], game["discard"] = _counts(state.deck), _counts(public.discard)
    for seat, hand in enumerate(state.hands):
        game["hands"][seat], game["characters"][seat] = _counts(hand), public.characters[seat]
        game["is_out"][seat] = seat + 1 in public.out
    game["actions"] = len(public.history)
    for place, (seat, kind, *others) in enumerate(public.history):
        game["history"][place] = seat - 1, ACTIONS.index(kind), *others
    return game


def network_records(networks: Sequence[Network]) -> Array:
    return np.array([tuple(network) for network in networks], NETWORK)


def _counts(cards: tuple[str, ...]) -> list[int]:
    return [cards.count(card) for card in CARDS]
