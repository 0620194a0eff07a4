"""Finds puzzles by hill climbing.

A random position is changed a little at a time, and each change is kept unless it makes the puzzle worse.
"""

from random import Random
from typing import NamedTuple

from solvers.core.tuples import added, without
from solvers.mammoth.puzzles import grading
from solvers.mammoth.puzzles.puzzle import MammothPuzzle, canonical, usable_dice
from solvers.mammoth.puzzles.search import PositionLimit, SearchLimitReached, WinSearch
from solvers.mammoth.rules.options import default_rules
from solvers.mammoth.rules.state import HAND_SIZE, ROOMS, State

_MOST_WORK = 3200  # positions, after which the nearest grade found will do
_LARGEST_PROOF = 400  # positions in one puzzle's proof, so that a move is judged at once
_OVERHEAD = 3  # what a try costs beside its search, in positions
_PATIENCE = 10  # tries with no progress, before a fresh start
_FLAWED, _UNSOLVED = 10, 30
# By grade: the turns and the doors left to close that most often give it.
_SIZES = {
    1: ((1, 1), (1, 1), (1, 1), (1, 2)),
    2: ((1, 2), (1, 2), (1, 3)),
    3: ((2, 2), (2, 3), (2, 3)),
    4: ((2, 2), (2, 3), (2, 3), (3, 3)),
    5: ((2, 3), (3, 3), (3, 3)),
}
_NO_ESCAPE_SIZES = {1: ((2, 1),), 2: ((2, 1),), 3: ((2, 1), (2, 2)), 4: ((2, 2), (2, 3)), 5: ((2, 2), (2, 3), (3, 3))}


class _PuzzleCandidate(NamedTuple):
    state: State  # with no card dealt
    deck: tuple[str, ...]  # the hands in order, then the discards
    dice: tuple[tuple[int, ...], ...]


def find(no_escapes: bool, grade: int, seed: int) -> MammothPuzzle:
    """A puzzle of that grade, or of the nearest grade found within the limit on work.

    A seed always gives the same one.
    """
    rng, work = Random(seed), 0
    best: tuple[int, MammothPuzzle] | None = None
    while best is None or (best[0] and work < _MOST_WORK):
        candidate, distance, stale = _random_candidate(rng, no_escapes, grade), _UNSOLVED, 0
        trial = candidate
        while distance and stale < _PATIENCE and (best is None or work < _MOST_WORK):
            puzzle, position_limit = _puzzle(trial, no_escapes), PositionLimit(_LARGEST_PROOF)
            found = _distance(puzzle, grade, position_limit, distance)
            work, stale = work + position_limit.used + _OVERHEAD, stale + 1 if found >= distance else 0
            if found <= distance:
                candidate, distance = trial, found
            if found < (best[0] if best else _FLAWED):
                best = found, puzzle
            trial = _random_candidate(rng, no_escapes, grade) if distance == _UNSOLVED else _mutated(candidate, rng)
    return best[1]


def _distance(puzzle: MammothPuzzle, grade: int, position_limit: PositionLimit, to_beat: int) -> int:
    """0 for what is wanted, and under `_FLAWED` for a good puzzle of another grade. It stops once past `to_beat`."""
    # The proof is of the canonical image, and the greedy player breaks ties by the rooms' numbers.
    search = WinSearch(canonical(puzzle), position_limit)
    try:
        if not search.can_succeed(search.puzzle.state) or grading.has_spare_turn(search):
            return _UNSOLVED
        flaws = grading.has_many_solutions(search) + (grade > 1 and grading.is_obvious(search))
        if flaws and _FLAWED + 5 * (flaws - 1) > to_beat:
            return _UNSOLVED
        found = grading.grade(search)
        flaws += grading.forbids_escapes_needlessly(search) + (grade == 1 < found and grading.is_obvious(search))
    except SearchLimitReached:
        return _UNSOLVED
    return abs(found - grade) + (_FLAWED + 5 * (flaws - 1) if flaws else 0)


def _random_candidate(rng: Random, no_escapes: bool, grade: int) -> _PuzzleCandidate:
    rules = default_rules()
    turns, doors = rng.choice((_NO_ESCAPE_SIZES if no_escapes else _SIZES)[grade])
    closed = frozenset(rng.sample(ROOMS, rules.doors - doors))
    mammoths = [rng.choice((0, 0, 1, 2) if room in closed else (0, 1, 1, 2, 2, 3, 3)) for room in ROOMS]
    dangers = [rng.choice((0, 1, 2) if n == rules.room_cap else (0, 0, 0, 1)) for n in mammoths]
    dice = [[rng.choice(ROOMS) for _ in range(6)] for _ in range(turns - 1)]
    if no_escapes:
        crowded, rolls = rng.choice([room for room in ROOMS if room not in closed]), rng.choice(dice)
        mammoths[crowded - 1], dangers[crowded - 1] = rng.choice((2, 3, 3)), rules.airlock_cap
        rolls[rng.randrange(1, 4)] = crowded
    researched = rng.sample(rules.lab_cards, rng.randint(3, 5))
    lab = rules.lab_cards
    for card in researched:
        lab = without(lab, card)
    state = State(
        rules,
        turn=rng.randint(2 * len(researched), 14),
        room=rng.choice(ROOMS),
        mammoths=tuple(mammoths),
        dangers=tuple(dangers),
        badges=frozenset(rng.sample(ROOMS, rng.randint(1, 3))),
        closed=closed,
        escaped=rng.randint(0, 5),
        lab=lab,
    )
    deck = [*rules.starters, *researched]
    rng.shuffle(deck)
    return _PuzzleCandidate(state, tuple(deck), tuple(map(tuple, dice)))


def _mutated(candidate: _PuzzleCandidate, rng: Random) -> _PuzzleCandidate:
    state, room = candidate.state, rng.choice(ROOMS)
    match rng.randrange(6 if candidate.dice else 5):
        case 0:
            return candidate._replace(state=state._replace(room=room))
        case 1:
            return candidate._replace(state=state._replace(badges=state.badges ^ {room}))
        case 2:
            now = state.mammoths[room - 1]
            change = rng.choice([n - now for n in range(state.rules.room_cap + 1) if n != now])
            return candidate._replace(state=state._replace(mammoths=added(state.mammoths, room - 1, change)))
        case 3 | 4:
            deck, a = list(candidate.deck), rng.randrange(HAND_SIZE * (len(candidate.dice) + 1))
            b = rng.choice([n for n, card in enumerate(deck) if card != deck[a] and n // HAND_SIZE != a // HAND_SIZE])
            deck[a], deck[b] = deck[b], deck[a]
            return candidate._replace(deck=tuple(deck))
        case _:
            dice = [list(rolls) for rolls in candidate.dice]
            rng.choice(dice)[rng.randrange(4)] = room
            return candidate._replace(dice=tuple(map(tuple, dice)))


def _puzzle(candidate: _PuzzleCandidate, no_escapes: bool) -> MammothPuzzle:
    dealt = HAND_SIZE * (len(candidate.dice) + 1)
    hand, *hands = (tuple(sorted(candidate.deck[n : n + HAND_SIZE])) for n in range(0, dealt, HAND_SIZE))
    draw = tuple(sorted(candidate.deck[HAND_SIZE:dealt]))
    state = candidate.state._replace(hand=hand, draw=draw, discard=tuple(sorted(candidate.deck[dealt:])))
    return MammothPuzzle(state, usable_dice(state, candidate.dice), tuple(hands), no_escapes)
