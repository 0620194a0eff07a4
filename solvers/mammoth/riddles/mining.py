"""Finds problems: a random position is changed a little at a time, and keeps each change that leaves it no worse."""

from random import Random
from typing import NamedTuple

from solvers.core.tuples import added, without
from solvers.mammoth.options import default_rules
from solvers.mammoth.riddles import grading
from solvers.mammoth.riddles.problem import Problem, canonical, usable_dice
from solvers.mammoth.riddles.search import Effort, Search, TooHard
from solvers.mammoth.state import HAND_SIZE, ROOMS, State

_WORK = 3200  # positions, after which the nearest grade found will do
_LARGEST = 400  # positions in one problem's proof, so that a move is judged at once
_OVERHEAD = 3  # what a try costs beside its search, in positions
_PATIENCE = 10  # tries with no progress, before a fresh start
_FLAWED, _UNSOLVED = 10, 30
# By grade: the turns and the doors left to close that most often give it.
_SHAPES = {
    1: ((1, 1), (1, 1), (1, 1), (1, 2)),
    2: ((1, 2), (1, 2), (1, 3)),
    3: ((2, 2), (2, 3), (2, 3)),
    4: ((2, 2), (2, 3), (2, 3), (3, 3)),
    5: ((2, 3), (3, 3), (3, 3)),
}
_CLEAN_SHAPES = {1: ((2, 1),), 2: ((2, 1),), 3: ((2, 1), (2, 2)), 4: ((2, 2), (2, 3)), 5: ((2, 2), (2, 3), (3, 3))}


class _Sketch(NamedTuple):
    table: State  # with no card dealt
    deck: tuple[str, ...]  # the hands in order, then the discards
    dice: tuple[tuple[int, ...], ...]


def find(clean: bool, grade: int, seed: int) -> Problem:
    rng, work = Random(seed), 0
    best: tuple[int, Problem] | None = None
    while best is None or (best[0] and work < _WORK):
        sketch, distance, stale = _sketch(rng, clean, grade), _UNSOLVED, 0
        trial = sketch
        while distance and stale < _PATIENCE and (best is None or work < _WORK):
            problem, effort = _problem(trial, clean), Effort(_LARGEST)
            found = _distance(problem, grade, effort, distance)
            work, stale = work + effort.used + _OVERHEAD, stale + 1 if found >= distance else 0
            if found <= distance:
                sketch, distance = trial, found
            if found < (best[0] if best else _FLAWED):
                best = found, problem
            trial = _sketch(rng, clean, grade) if distance == _UNSOLVED else _changed(sketch, rng)
    return best[1]


def _distance(problem: Problem, grade: int, effort: Effort, to_beat: int) -> int:
    """0 for what is wanted, and under `_FLAWED` for a good problem of another grade. It stops once past `to_beat`."""
    # The proof is of the canonical image, and the greedy player breaks ties by the rooms' numbers.
    search = Search(canonical(problem), effort)
    try:
        if not search.works(search.problem.state) or grading.is_slack(search):
            return _UNSOLVED
        flaws = grading.is_loose(search) + (grade > 1 and grading.is_obvious(search))
        if flaws and _FLAWED + 5 * (flaws - 1) > to_beat:
            return _UNSOLVED
        found = grading.grade(search)
        flaws += grading.is_safe(search) + (grade == 1 < found and grading.is_obvious(search))
    except TooHard:
        return _UNSOLVED
    return abs(found - grade) + (_FLAWED + 5 * (flaws - 1) if flaws else 0)


def _sketch(rng: Random, clean: bool, grade: int) -> _Sketch:
    rules = default_rules()
    turns, doors = rng.choice((_CLEAN_SHAPES if clean else _SHAPES)[grade])
    closed = frozenset(rng.sample(ROOMS, rules.doors - doors))
    mammoths = [rng.choice((0, 0, 1, 2) if room in closed else (0, 1, 1, 2, 2, 3, 3)) for room in ROOMS]
    dangers = [rng.choice((0, 1, 2) if n == rules.room_cap else (0, 0, 0, 1)) for n in mammoths]
    dice = [[rng.choice(ROOMS) for _ in range(6)] for _ in range(turns - 1)]
    if clean:
        crowded, rolls = rng.choice([room for room in ROOMS if room not in closed]), rng.choice(dice)
        mammoths[crowded - 1], dangers[crowded - 1] = rng.choice((2, 3, 3)), rules.airlock_cap
        rolls[rng.randrange(1, 4)] = crowded
    bought = rng.sample(rules.lab_cards, rng.randint(3, 5))
    lab = rules.lab_cards
    for card in bought:
        lab = without(lab, card)
    table = State(
        rules,
        turn=rng.randint(2 * len(bought), 14),
        room=rng.choice(ROOMS),
        mammoths=tuple(mammoths),
        dangers=tuple(dangers),
        badges=frozenset(rng.sample(ROOMS, rng.randint(1, 3))),
        closed=closed,
        escaped=rng.randint(0, 5),
        lab=lab,
    )
    deck = [*rules.starters, *bought]
    rng.shuffle(deck)
    return _Sketch(table, tuple(deck), tuple(map(tuple, dice)))


def _changed(sketch: _Sketch, rng: Random) -> _Sketch:
    table, room = sketch.table, rng.choice(ROOMS)
    match rng.randrange(6 if sketch.dice else 5):
        case 0:
            return sketch._replace(table=table._replace(room=room))
        case 1:
            return sketch._replace(table=table._replace(badges=table.badges ^ {room}))
        case 2:
            now = table.mammoths[room - 1]
            change = rng.choice([n - now for n in range(table.rules.room_cap + 1) if n != now])
            return sketch._replace(table=table._replace(mammoths=added(table.mammoths, room - 1, change)))
        case 3 | 4:
            deck, a = list(sketch.deck), rng.randrange(HAND_SIZE * (len(sketch.dice) + 1))
            b = rng.choice([n for n, card in enumerate(deck) if card != deck[a] and n // HAND_SIZE != a // HAND_SIZE])
            deck[a], deck[b] = deck[b], deck[a]
            return sketch._replace(deck=tuple(deck))
        case _:
            dice = [list(rolls) for rolls in sketch.dice]
            rng.choice(dice)[rng.randrange(4)] = room
            return sketch._replace(dice=tuple(map(tuple, dice)))


def _problem(sketch: _Sketch, clean: bool) -> Problem:
    dealt = HAND_SIZE * (len(sketch.dice) + 1)
    hand, *hands = (tuple(sorted(sketch.deck[n : n + HAND_SIZE])) for n in range(0, dealt, HAND_SIZE))
    draw = tuple(sorted(sketch.deck[HAND_SIZE:dealt]))
    state = sketch.table._replace(hand=hand, draw=draw, discard=tuple(sorted(sketch.deck[dealt:])))
    return Problem(state, usable_dice(state, sketch.dice), tuple(hands), clean)
