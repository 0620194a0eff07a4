"""New puzzles: pawns are scattered where they matter, until the solutions are few and of the grade asked for."""

from collections.abc import Iterator
from functools import cache
from itertools import count
from random import Random
from typing import Any, NamedTuple

from solvers.core.budget import Budget
from solvers.manor.board import mask_of, squares_in
from solvers.manor.pieces import DECK, DETECTIVE, PAWNS
from solvers.manor.question import Roll
from solvers.manor.riddles.problems import Defence, Door, Problem, Spot, Trap, lines_onto, mover
from solvers.manor.riddles.setting import ATTACKS, STANDS, armed, is_too_wide, problem_of
from solvers.manor.riddles.survey import most_working, shared_moves, survey
from solvers.manor.traps.dice import Dice
from solvers.manor.traps.moves import Layout, Turn

_WORK = {"trap": 10000, "door": 8000, "defence": 20000, "force": 3000}  # layouts, before a near grade will do
_SKETCH_WORK = 5
_CARDS = tuple(card for card in DECK if card != DETECTIVE)


class _Sketch(NamedTuple):
    kind: str
    mine: list[int]  # squares
    theirs: list[int]
    portrait: int
    roll: Dice
    moved: int | None  # the square of the pawn that used the first die
    card: str
    rolls: tuple[Roll, ...]

    @property
    def spot(self) -> Spot:
        targets = mask_of(self.theirs if self.kind in ATTACKS else self.mine)
        layout = Layout(mask_of(self.mine + self.theirs), targets, 0, 1 << self.portrait)
        return Spot(layout, self.roll) if self.moved is None else Spot(layout, self.roll[1:], 1 << self.moved)


def found(kind: str, grade: int, seed: int) -> tuple[dict[str, Any], dict[str, Any]]:
    """A position and its goal."""
    rng = Random(seed)
    _, sketch = min(_sound(kind, grade, rng), key=lambda pair: abs(pair[0] - grade))
    return _tables(sketch, rng)


def _sound(kind: str, wanted: int, rng: Random) -> Iterator[tuple[int, _Sketch]]:
    """At least one, with its grade. Half the time the last one is varied, as its neighbours are often sound too."""
    work, last = 0, None
    for attempt in count():
        is_short = wanted <= (2 if kind in STANDS else 1) or (last is None and work > _WORK[kind])
        sketch = _nudged(last, rng) if last and attempt % 2 else _sketched(kind, is_short, rng)
        lines = lines_onto(armed((sketch.card,)))
        problem = problem_of(kind, lines, sketch.rolls, sketch.portrait in sketch.mine, Budget())
        solutions = _few_solutions(problem, sketch.spot) if _is_apt(sketch, problem) else []
        if solutions and not (seen := survey(problem, sketch.spot, solutions)).trivial:
            last = sketch
            yield seen.grade, sketch
            if seen.grade == wanted:
                return
        work += problem.work + _SKETCH_WORK
        if last and work > _WORK[kind]:
            return


def _is_apt(sketch: _Sketch, problem: Problem) -> bool:
    spot, lines = sketch.spot, problem.lines
    if sketch.kind != "door" and Door(lines).line(spot):
        return False
    if isinstance(problem, Defence) and problem.reply(spot.layout) is None:
        return False
    return not (sketch.kind == "force" and Trap(lines).line(spot)) and not is_too_wide(sketch.kind, spot)


def _few_solutions(problem: Problem, spot: Spot) -> list[Turn]:
    """All of them, or none as soon as they are too many for a puzzle."""
    solutions: list[Turn] = []
    working, most = set(), 0
    for turn in problem.solutions(spot):
        most = most or most_working(len(spot.strides()))
        solutions.append(turn)
        working.add(turn[0])
        if len(working) > most or (isinstance(problem, Defence) and not shared_moves(solutions)):
            return []
    return solutions


@cache
def _standing_room() -> int:
    board = mover().board
    return board.of_kind("floor", "passage") & mask_of(board.door_distance)


def _scattered(rng: Random, pawns: int, near: int, taken: list[int]) -> list[int]:
    room = _standing_room() & ~mask_of(taken)
    squares = list(squares_in(room & near))
    return rng.sample(squares if len(squares) >= pawns else list(squares_in(room)), pawns)


def _around(mask: int, steps: int) -> int:
    for _ in range(steps):
        mask |= mover().board.spread(mask)
    return mask


def _dice(rng: Random, least: int, most: int) -> Roll:
    first, second = sorted(rng.randint(least, most) for _ in range(2))
    return first, second


def _sketched(kind: str, is_short: bool, rng: Random) -> _Sketch:
    card = rng.choice(_CARDS)
    lines, door = lines_onto(armed((card,))), mover().door
    rolls: tuple[Roll, ...] = ()
    if kind == "door":
        roll = _dice(rng, 1, 6)
        mine = _scattered(rng, 1, _around(door, 6) & ~_around(door, 2), [])
        mine += _scattered(rng, rng.randint(1, 3), _around(door, 6), mine)
        theirs = _scattered(rng, rng.randint(3, 5), _around(door | 1 << mine[0], 3), mine)
    elif kind == "trap":
        roll = _dice(rng, 2, 6)
        theirs = _scattered(rng, 1, lines.zone(roll), [])
        mine = _scattered(rng, rng.randint(2, 4), _around(1 << theirs[0], 3), theirs)
        theirs += _scattered(rng, rng.randint(1, 3), ~lines.danger(roll), mine + theirs)
    elif kind == "defence":
        roll, rolls = _dice(rng, 1, 4), (_dice(rng, 2, 6),)
        mine = _scattered(rng, 1 if is_short else 2, lines.danger(rolls[0]), [])
        mine += _scattered(rng, 1, ~lines.danger(rolls[0]), mine)
        theirs = _scattered(rng, rng.randint(2, 3), _around(mask_of(mine[:-1]), 4), mine)
    else:
        roll, rolls = _dice(rng, 1, 4), (_dice(rng, 1, 3), _dice(rng, 3, 6))
        theirs = _scattered(rng, 3, _around(lines.danger(rolls[1]), 1) & ~lines.danger(roll), [])
        mine = _scattered(rng, rng.randint(1, 2), _around(mask_of(theirs), 3), theirs)
    portrait = mine[0] if kind == "door" else rng.choice(theirs if kind == "force" else mine + theirs)
    shuffled = tuple(rng.sample(roll, 2))
    return _Sketch(kind, mine, theirs, portrait, shuffled, mine[-1] if is_short else None, card, rolls)


def _nudged(sketch: _Sketch, rng: Random) -> _Sketch:
    """One pawn stands a little further on."""
    squares = sketch.mine + sketch.theirs
    old = rng.choice(squares)
    (new,) = _scattered(rng, 1, _around(1 << old, 3), squares)

    def place(square: int) -> int:
        return new if square == old else square

    mine, theirs = list(map(place, sketch.mine)), list(map(place, sketch.theirs))
    moved = None if sketch.moved is None else place(sketch.moved)
    return sketch._replace(mine=mine, theirs=theirs, portrait=place(sketch.portrait), moved=moved)


def _tables(sketch: _Sketch, rng: Random) -> tuple[dict[str, Any], dict[str, Any]]:
    """The names are drawn and listed in an order that says nothing of the pawns' parts."""
    squares = sketch.mine + sketch.theirs
    names = dict(zip(squares, rng.sample(PAWNS, len(squares)), strict=True))
    position: dict[str, Any] = {
        "game": "manor",
        "pawns": dict(sorted((name, mover().board.names[square]) for square, name in names.items())),
        "mine": sorted(names[square] for square in sketch.mine),
        "portrait": names[sketch.portrait],
        "roll": list(sketch.roll),
    }
    goal: dict[str, Any] = {"kind": sketch.kind}
    goal |= zip(("rival_roll", "next_roll"), map(list, sketch.rolls), strict=False)
    if sketch.moved is not None:
        position |= {"dice": list(sketch.roll[1:]), "moved": [names[sketch.moved]]}
    if sketch.kind in ATTACKS:
        position["hand"] = [sketch.card]
    if sketch.kind == "defence":
        position["cards"], goal["card"] = [0, 1], sketch.card
    return position, goal
