"""The compiled twin of `solvers.manor.evaluate.features`, for one position at a time, and of the network."""

import numpy as np

from benchmarks.manor_self_play.records import (
    FIRST_LAYER,
    PAWN_COUNT,
    SECOND_LAYER,
    SET_COUNT,
    SQUARES,
    TRAP_COUNT,
    Array,
    Record,
    compiled,
)
from benchmarks.manor_self_play.rules import next_portraits
from solvers.manor.evaluate.features import DOUBLES, EVERY_COUNT, FEATURES
from solvers.manor.evaluate.square_tables import BLOCKABLE, DOOR_NEARNESS, MOST_DETOUR, ON_TRAP, TRAP_SETS
from solvers.manor.rules.reach import OUT

# Where each group of features begins.
_THREATS, _EXPOSURE, _DOOR, _NEXT_DOOR, _ENDINGS, _ARRIVALS, _HAND, _SEATED, _CONSTANTS = (
    13,
    29,
    47,
    65,
    74,
    76,
    84,
    88,
    93,
)
PAWN_RATIO, MY_DOOR_NEARNESS, RIVAL_DOOR_NEARNESS, ENDING = 12, _DOOR + 2, _DOOR + 8, _ENDINGS
_ANY_TRAP = TRAP_SETS.max(axis=1)
_ZERO, _ONE = np.float32(0), np.float32(1)


@compiled
def _pawn_counts(known: Record, at: Record) -> tuple[float, float]:
    out, counts = known.features, known.chances
    for column in range(6):
        counts[column] = 0
    for pawn in range(PAWN_COUNT):
        if at.squares[pawn] != OUT:
            for column in range(6):
                counts[column] += known.owners[pawn, column]
    theirs = most = playing = pairs = 0.0
    for column in range(1, 6):
        count = counts[column]
        theirs, most, playing, pairs = theirs + count, max(most, count), playing + min(count, 1), pairs + min(count, 2)
    for side in range(3):
        count = most if side == 2 else counts[side]
        out[3 * side], out[3 * side + 1], out[3 * side + 2] = count / 6, max(2 - count, 0), max(3 - count, 0) / 2
    out[9], out[10], out[11], out[12] = theirs / 10, playing / 5, pairs / 10, np.log((counts[0] + 0.1) / (theirs + 0.1))
    return counts[0], theirs


@compiled
def _threat(known: Record, kind: int, springs: Array, bits: int) -> None:
    total = squares = doubles = _ZERO
    for die in range(6):
        chance = springs[bits >> TRAP_COUNT * die & SET_COUNT - 1]
        total, squares = total + chance, squares + chance * chance
        doubles += max(chance, springs[bits >> TRAP_COUNT * DOUBLES[die] & SET_COUNT - 1])
    both = total * total - squares
    known.features[_THREATS + kind], known.features[_THREATS + 8 + kind] = (10 * total - both + doubles) / 36, both / 30


@compiled
def _threats(plan: Record, known: Record, at: Record, shut: int) -> None:
    mine, theirs, free = 0, 0, ~(shut * EVERY_COUNT)
    for pawn in range(PAWN_COUNT):
        mine |= plan.reach[at.squares[pawn]] * known.is_mine[pawn]
        theirs |= plan.reach[at.squares[pawn]] * (1 - known.is_mine[pawn])
    _threat(known, 0, known.first_springs, mine & free)
    _threat(known, 1, known.later_springs, mine & free)
    _threat(known, 2, known.first_springs, mine)
    _threat(known, 3, at.springs, theirs & free)
    _threat(known, 4, at.springs, theirs)
    _threat(known, 5, known.first_springs, theirs & free)
    _threat(known, 6, at.may_draw, mine & free)
    _threat(known, 7, _ANY_TRAP, theirs & free)


@compiled
def _exposure(plan: Record, known: Record, at: Record, hung: int, share: float, shut: int) -> None:
    out, sums = known.features[_EXPOSURE:], known.sums
    for column in range(ON_TRAP + 1):
        sums[0, column] = sums[1, column] = sums[2, column] = sums[3, column] = 0
    for pawn in range(PAWN_COUNT):
        square, own = at.squares[pawn], known.owners[pawn, 0]
        if square != OUT:
            for column in range(ON_TRAP + 1):
                sums[0, column] += own * plan.facts[square, column]
                sums[1, column] += (_ONE - own) * plan.facts[square, column]
            if hung >> pawn & 1:
                for trap in range(TRAP_COUNT):
                    sums[2, trap] += share * own * plan.facts[square, trap]
                    sums[3, trap] += share * (_ONE - own) * plan.facts[square, trap]
    for trap in range(TRAP_COUNT):
        closed, rival, me = np.float32(shut >> trap & 1), known.first_springs[1 << trap], at.springs[1 << trap]
        for side in range(2):
            risk, near, enemy = sums[side, trap], sums[side, TRAP_COUNT + trap], me if side else rival
            out[4 * side] += risk * enemy * (_ONE - closed)
            out[4 * side + 1] += risk * enemy
            out[4 * side + 2] += near * enemy
            out[4 * side + 3] += near / 2
            out[9 + side] += sums[2 + side, trap] * enemy * (_ONE - closed)
        out[8] += sums[1, trap] * rival * (_ONE - closed)
        out[11] += sums[3, trap] * rival * (_ONE - closed)
        out[12] += closed * me
        out[13] += closed * rival
    out[14], out[15] = sums[0, DOOR_NEARNESS], sums[1, DOOR_NEARNESS]
    out[16], out[17] = sums[0, ON_TRAP], sums[1, ON_TRAP]


@compiled
def _heir_steps(plan: Record, at: Record) -> int:
    start = at.squares[at.portrait]
    plain: int = plan.door_steps[start]
    ahead = 0
    for pawn in range(PAWN_COUNT):
        ahead += plan.door_steps[at.squares[pawn]] < plain
    if plain > BLOCKABLE or not ahead:
        return plain
    for square in range(SQUARES):
        plan.blocked[square] = 0
    for pawn in range(PAWN_COUNT):
        plan.blocked[at.squares[pawn]] = plan.door_steps[at.squares[pawn]] < plain
    first, last, plan.front[0], plan.blocked[plan.door] = 0, 1, plan.door, 1
    for steps in range(1, plain + MOST_DETOUR):
        layer, first = range(first, last), last
        for place in layer:
            for side in range(plan.degree[plan.front[place]]):
                near = plan.neighbours[plan.front[place], side]
                if near == start:
                    return steps
                if not plan.blocked[near]:
                    plan.blocked[near], plan.front[last], last = 1, near, last + 1
    return plain + MOST_DETOUR


@compiled
def _add_door(plan: Record, known: Record, pawn: int, steps: int, share: float, start: int, width: int) -> None:
    mine, first = known.owners[pawn, 0], known.owners[pawn, 1]
    for column in range(width):
        fact = np.float32(share) * plan.door_facts[known.exact_door, steps, column]
        known.features[start + column] += fact * mine
        known.features[start + width + column] += fact * first
        known.features[start + 2 * width + column] += fact * (_ONE - mine - first)


@compiled
def set_features(plan: Record, known: Record, at: Record) -> None:
    out, coming = known.features, next_portraits(at)
    for place in range(_EXPOSURE, _ENDINGS):
        out[place] = 0
    shut = seated = choices = 0
    for pawn in range(PAWN_COUNT):
        shut |= plan.blocked_traps[at.squares[pawn]]
        seated, choices = seated + at.is_seated[pawn], choices + (coming >> pawn & 1)
    mine, theirs = _pawn_counts(known, at)
    _threats(plan, known, at, shut)
    is_bare, share = at.portrait == OUT, 1 / max(choices, 1)
    _exposure(plan, known, at, coming if is_bare else 1 << at.portrait, share if is_bare else 1.0, shut)
    for pawn in range(PAWN_COUNT):
        if coming >> pawn & 1:
            _add_door(plan, known, pawn, plan.door_steps[at.squares[pawn]], share, _NEXT_DOOR, 3)
            if is_bare:
                _add_door(plan, known, pawn, plan.door_steps[at.squares[pawn]], share, _DOOR, 6)
    if not is_bare:
        _add_door(plan, known, at.portrait, _heir_steps(plan, at), 1.0, _DOOR, 6)
    by_door = out[_DOOR + 1] if known.is_my_roll else out[_DOOR + 7]
    by_trap = out[_THREATS + 3] * (theirs < 1.01) if known.is_my_roll else out[_THREATS] * (mine < 1.01)
    out[_ENDINGS] = -np.log(1 - 0.98 * min(by_door, 1)) if by_door and seated < 2 else 0
    out[_ENDINGS + 1] = -np.log(1 - 0.98 * min(by_trap, 1)) if by_trap and seated < 2 else 0
    if seated:
        for place in range(_THREATS, _EXPOSURE):
            out[place] /= 1 + 0.3 * seated
    for place in range(4):
        arrival = known.arrivals[at.draws, place]
        out[_ARRIVALS + place], out[_ARRIVALS + 4 + place] = arrival, arrival * (2 * out[_DOOR] - 1)
        out[_HAND + place] = at.summary[place]
    out[_SEATED], out[_SEATED + 1], out[_SEATED + 2] = seated / 12, seated > 1, seated == 1
    out[_SEATED + 3], out[_SEATED + 4] = seated // 2 % 2, is_bare
    for place in range(FEATURES - _CONSTANTS):
        out[_CONSTANTS + place] = known.constants[place]


@compiled
def log_odds(network: Record, known: Record) -> float:
    """Of the features that were set last. Most are as they were the time before, so only the changes are added."""
    odds = network.output_bias[0]
    for place in range(FEATURES):
        odds += known.features[place] * network.direct[place]
    for place in range(FEATURES):
        change = known.features[place] - known.last_features[place]
        if change:
            known.last_features[place] = known.features[place]
            for unit in range(FIRST_LAYER):
                known.first[unit] += change * network.first[place, unit]
    for unit in range(SECOND_LAYER):
        known.second[unit] = network.second_bias[unit]
    for place in range(FIRST_LAYER):
        active = known.first[place] + network.first_bias[place]
        if active > 0:
            for unit in range(SECOND_LAYER):
                known.second[unit] += active * network.second[place, unit]
    for unit in range(SECOND_LAYER):
        odds += max(known.second[unit], _ZERO) * network.output[unit]
    return float(odds)
