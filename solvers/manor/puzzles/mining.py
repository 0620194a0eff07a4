"""Composes new puzzles, of the kinds that games seldom come to.

It places pawns at random until a position has few solutions and the grade that is wanted.
"""

from collections.abc import Iterator
from functools import cache
from itertools import count
from random import Random
from typing import Any, NamedTuple

from solvers.core.budget import Budget
from solvers.manor.puzzles.definition import (
    ATTACK_KINDS,
    WHOLE_TURN_KINDS,
    has_too_many_moves,
    solver_for,
    springable_traps,
)
from solvers.manor.puzzles.goal_solvers import (
    DefenceSolver,
    DoorSolver,
    GoalSolver,
    TrapSolver,
    TurnState,
    default_generator,
    finder_for,
)
from solvers.manor.puzzles.grading import grade_puzzle, max_working_moves, shared_moves
from solvers.manor.rules.board import mask_of, squares_in
from solvers.manor.rules.deck import TRAP_CARDS
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.question import Roll
from solvers.manor.solve.dice import Dice
from solvers.manor.solve.fast_moves import FastTurn, PawnLayout

_WORK = {"trap": 10000, "door": 8000, "defence": 20000, "force": 3000}  # layouts tried before a near grade will do
_CANDIDATE_WORK = 5


class _Candidate(NamedTuple):
    kind: str
    mine: list[int]  # squares
    theirs: list[int]
    portrait: int
    roll: Dice
    moved: int | None  # the square of the pawn that used the first die
    card: str
    rolls: tuple[Roll, ...]

    @property
    def turn_state(self) -> TurnState:
        targets = mask_of(self.theirs if self.kind in ATTACK_KINDS else self.mine)
        layout = PawnLayout(mask_of(self.mine + self.theirs), targets, 0, 1 << self.portrait)
        return TurnState(layout, self.roll) if self.moved is None else TurnState(layout, self.roll[1:], 1 << self.moved)


def find_puzzle(kind: str, grade: int, seed: int) -> tuple[dict[str, Any], dict[str, Any]]:
    """The position and the goal of a new puzzle, as near to this grade as can be found.

    A seed always gives the same.
    """
    rng = Random(seed)
    _, candidate = min(_valid_candidates(kind, grade, rng), key=lambda pair: abs(pair[0] - grade))
    return _position_and_goal(candidate, rng)


def _valid_candidates(kind: str, wanted: int, rng: Random) -> Iterator[tuple[int, _Candidate]]:
    """Yield at least one valid puzzle with its grade. Every other try varies the last, as that often gives another."""
    work, last = 0, None
    for attempt in count():
        is_short = wanted <= (2 if kind in WHOLE_TURN_KINDS else 1) or (last is None and work > _WORK[kind])
        candidate = _varied(last, rng) if last and attempt % 2 else _random_candidate(kind, is_short, rng)
        finder = finder_for(springable_traps((candidate.card,)))
        solver = solver_for(kind, finder, candidate.rolls, candidate.portrait in candidate.mine, Budget())
        solutions = _few_solutions(solver, candidate.turn_state) if _fits_its_kind(candidate, solver) else []
        if solutions and not (seen := grade_puzzle(solver, candidate.turn_state, solutions)).trivial:
            last = candidate
            yield seen.grade, candidate
            if seen.grade == wanted:
                return
        work += solver.work + _CANDIDATE_WORK
        if last and work > _WORK[kind]:
            return


def _fits_its_kind(candidate: _Candidate, solver: GoalSolver) -> bool:
    turn_state, finder = candidate.turn_state, solver.finder
    if candidate.kind != "door" and DoorSolver(finder).line(turn_state):
        return False
    if isinstance(solver, DefenceSolver) and solver.reply(turn_state.layout) is None:
        return False
    return not (candidate.kind == "force" and TrapSolver(finder).line(turn_state)) and not has_too_many_moves(
        candidate.kind, turn_state
    )


def _few_solutions(solver: GoalSolver, turn_state: TurnState) -> list[FastTurn]:
    """All the solutions, or an empty list as soon as they are too many for a puzzle."""
    solutions: list[FastTurn] = []
    working, most = set(), 0
    for turn in solver.solutions(turn_state):
        most = most or max_working_moves(len(turn_state.fast_moves()))
        solutions.append(turn)
        working.add(turn[0])
        if len(working) > most or (isinstance(solver, DefenceSolver) and not shared_moves(solutions)):
            return []
    return solutions


@cache
def _usable_squares() -> int:
    board = default_generator().board
    return board.of_kind("floor", "passage") & mask_of(board.door_distance)


def _scattered(rng: Random, pawns: int, near: int, taken: list[int]) -> list[int]:
    room = _usable_squares() & ~mask_of(taken)
    squares = list(squares_in(room & near))
    return rng.sample(squares if len(squares) >= pawns else list(squares_in(room)), pawns)


def _around(mask: int, steps: int) -> int:
    for _ in range(steps):
        mask |= default_generator().board.one_step_from(mask)
    return mask


def _dice(rng: Random, least: int, most: int) -> Roll:
    first, second = sorted(rng.randint(least, most) for _ in range(2))
    return first, second


def _random_candidate(kind: str, is_short: bool, rng: Random) -> _Candidate:
    card = rng.choice(TRAP_CARDS)
    finder, door = finder_for(springable_traps((card,))), default_generator().door
    rolls: tuple[Roll, ...] = ()
    if kind == "door":
        roll = _dice(rng, 1, 6)
        mine = _scattered(rng, 1, _around(door, 6) & ~_around(door, 2), [])
        mine += _scattered(rng, rng.randint(1, 3), _around(door, 6), mine)
        theirs = _scattered(rng, rng.randint(3, 5), _around(door | 1 << mine[0], 3), mine)
    elif kind == "trap":
        roll = _dice(rng, 2, 6)
        theirs = _scattered(rng, 1, finder.zone(roll), [])
        mine = _scattered(rng, rng.randint(2, 4), _around(1 << theirs[0], 3), theirs)
        theirs += _scattered(rng, rng.randint(1, 3), ~finder.danger(roll), mine + theirs)
    elif kind == "defence":
        roll, rolls = _dice(rng, 1, 4), (_dice(rng, 2, 6),)
        mine = _scattered(rng, 1 if is_short else 2, finder.danger(rolls[0]), [])
        mine += _scattered(rng, 1, ~finder.danger(rolls[0]), mine)
        theirs = _scattered(rng, rng.randint(2, 3), _around(mask_of(mine[:-1]), 4), mine)
    else:
        roll, rolls = _dice(rng, 1, 4), (_dice(rng, 1, 3), _dice(rng, 3, 6))
        theirs = _scattered(rng, 3, _around(finder.danger(rolls[1]), 1) & ~finder.danger(roll), [])
        mine = _scattered(rng, rng.randint(1, 2), _around(mask_of(theirs), 3), theirs)
    portrait = mine[0] if kind == "door" else rng.choice(theirs if kind == "force" else mine + theirs)
    shuffled = tuple(rng.sample(roll, 2))
    return _Candidate(kind, mine, theirs, portrait, shuffled, mine[-1] if is_short else None, card, rolls)


def _varied(candidate: _Candidate, rng: Random) -> _Candidate:
    """The candidate with one pawn moved a few squares."""
    squares = candidate.mine + candidate.theirs
    old = rng.choice(squares)
    (new,) = _scattered(rng, 1, _around(1 << old, 3), squares)

    def place(square: int) -> int:
        return new if square == old else square

    mine, theirs = list(map(place, candidate.mine)), list(map(place, candidate.theirs))
    moved = None if candidate.moved is None else place(candidate.moved)
    return candidate._replace(mine=mine, theirs=theirs, portrait=place(candidate.portrait), moved=moved)


def _position_and_goal(candidate: _Candidate, rng: Random) -> tuple[dict[str, Any], dict[str, Any]]:
    """The candidate as documents. The pawns are named at random and listed by name, so as to give nothing away."""
    squares = candidate.mine + candidate.theirs
    names = dict(zip(squares, rng.sample(PAWNS, len(squares)), strict=True))
    position: dict[str, Any] = {
        "game": "manor",
        "pawns": dict(sorted((name, default_generator().board.names[square]) for square, name in names.items())),
        "mine": sorted(names[square] for square in candidate.mine),
        "portrait": names[candidate.portrait],
        "roll": list(candidate.roll),
    }
    goal: dict[str, Any] = {"kind": candidate.kind}
    goal |= zip(("rival_roll", "next_roll"), map(list, candidate.rolls), strict=False)
    if candidate.moved is not None:
        position |= {"dice": list(candidate.roll[1:]), "moved": [names[candidate.moved]]}
    if candidate.kind in ATTACK_KINDS:
        position["hand"] = [candidate.card]
    if candidate.kind == "defence":
        position["cards"], goal["card"] = [0, 1], candidate.card
    return position, goal
