"""The simulator's players, and their games. They search as the package does, but follow fewer first moves."""

from typing import Any

import numpy as np

from benchmarks.manor_self_play import rules
from benchmarks.manor_self_play.features import log_odds, set_features
from benchmarks.manor_self_play.knowledge import evidence_of, set_hand_facts, set_knowledge, set_position
from benchmarks.manor_self_play.records import (
    CARD_COUNT,
    KNOWLEDGE,
    NO_SEAT,
    NO_TRAP,
    PAWN_COUNT,
    POSITION,
    SQUARES,
    TRAP_COUNT,
    Array,
    Record,
    compiled,
)
from solvers.manor.evaluate.features import FEATURES
from solvers.manor.evaluate.knowledge import CARD_TRAPS
from solvers.manor.rules.reach import OUT

STYLE = np.dtype([("secrecy", "f8"), ("draws_on_own", "i8")], align=True)
"""How a seat bluffs: the log odds that misleading evidence is worth to it, and whether it draws for its own pawns."""

SAMPLE = np.dtype([("seat", "i8"), ("network", "i8"), ("features", "f4", (FEATURES,))], align=True)

_PASS, _DRAW = -1, -2  # the choices at a trap besides a card
_PLAY = np.dtype([("value", "f8"), ("pawn", "i8"), ("square", "i8"), ("choice", "i8")], align=True)
_NOW, _AFTER_FIRST, _AT_TRAP = range(3)  # the positions that a search keeps
_variable: Any = np.int64  # Numba would compile a function again for each constant that it is given


def workspace() -> tuple[Record, Array, Array]:
    """Knowledge, positions and three rows of plays. Compiled code would free an array while its records are in use."""
    return np.zeros(1, KNOWLEDGE)[0], np.zeros(3, POSITION), np.zeros((3, PAWN_COUNT), _PLAY)


@compiled
def _value(plan: Record, networks: Array, known: Record, at: Record, bonus: float) -> float:
    living, mine = 0, 0.0
    for pawn in range(PAWN_COUNT):
        if at.squares[pawn] != OUT:
            living, mine = living + 1, mine + known.owners[pawn, 0]
    if living == 1 or mine < 1e-6 or (mine > living - 1e-6 and not known.face_down):
        return mine / living
    set_features(plan, known, at)
    return float(0.999 / (1 + np.exp(-log_odds(networks[known.network], known) - bonus)))


@compiled
def _decide(known: Record, at: Record, pawn: int, trap: int, choice: int) -> None:
    """Change a position by a choice at a trap. A drawn card is taken to be kept."""
    if choice == _DRAW:
        at.missed[at.unknown_cards] = NO_TRAP if known.is_mine[pawn] else trap
        at.draws, at.unknown_cards = at.draws + 1, at.unknown_cards + 1
    elif choice != _PASS:
        at.cards[choice] -= 1
        _remove(at, pawn)
    set_hand_facts(known, at)


@compiled
def _remove(at: Record, pawn: int) -> None:
    at.squares[pawn] = OUT
    if at.portrait == pawn:
        at.portrait = OUT


@compiled
def _misleading(plan: Record, known: Record, style: Record, kind: int, pawn: int, start: int, end: int) -> float:
    if not style.secrecy or (known.network < 2 and not known.face_down):
        return 0.0
    return float(style.secrecy * evidence_of(plan, kind, start, end) * (-1 if known.is_mine[pawn] else 0.5))


@compiled
def _best_at_trap(
    plan: Record, networks: Array, known: Record, style: Record, positions: Array, level: int, pawn: int, bonus: float
) -> tuple[float, int]:
    at, after = positions[level], positions[_AT_TRAP]
    square = at.squares[pawn]
    trap, may_draw = plan.trap[square], True
    spared = _misleading(plan, known, style, rules.SPARE, pawn, square, square)
    best, choice = _value(plan, networks, known, at, bonus + spared), _PASS
    for card in range(CARD_COUNT):
        if at.cards[card] and CARD_TRAPS[card, trap]:
            may_draw = known.draw_with_match == 1
            if not known.is_mine[pawn]:
                positions[_AT_TRAP] = at
                _decide(known, after, pawn, trap, card)
                value = _value(plan, networks, known, after, bonus)
                if value > best:
                    best, choice = value, card
    if may_draw and (style.draws_on_own or not known.is_mine[pawn]):
        bonus += _misleading(plan, known, style, rules.DRAW, pawn, square, square)
        positions[_AT_TRAP] = at
        _decide(known, after, pawn, trap, _variable(_DRAW))
        value = _value(plan, networks, known, after, bonus)
        if not known.is_mine[pawn]:
            positions[_AT_TRAP] = at
            after.draws += 1
            _remove(after, pawn)
            value += known.match[trap] * (_value(plan, networks, known, after, bonus) - value)
        heir = known.owners[at.portrait, 0] if at.portrait != OUT else value
        value += known.arrivals[at.draws, 0] * (heir - value)
        if value > best:
            best, choice = value, _DRAW
    return best, choice


@compiled
def _rate_moves(
    plan: Record, networks: Array, known: Record, style: Record, positions: Array, level: int, steps: int, plays: Array
) -> int:
    """Write each pawn's best play with these steps, and give the pawn of the best. Its value is -1 if none can move."""
    at, ends, best = positions[level], np.empty(SQUARES, np.int64), 0
    only_seated = rules.only_seated_may_move(plan, at, steps, known.exact_door, ends)
    for pawn in range(PAWN_COUNT):
        play, start, was_seated = plays[pawn], at.squares[pawn], at.is_seated[pawn]
        play.value, play.pawn, kind = -1, pawn, rules.LEAD if pawn == at.portrait else rules.MOVE
        count = 0 if only_seated and not was_seated else rules.find_ends(plan, at, pawn, steps, known.exact_door, ends)
        for end in ends[:count]:
            at.squares[pawn], at.is_seated[pawn] = end, 0
            bonus = _misleading(plan, known, style, kind, pawn, start, end)
            if end == plan.door:
                value, choice = float(known.owners[pawn, 0]), _PASS
            elif plan.trap[end] == NO_TRAP:
                value, choice = _value(plan, networks, known, at, bonus), _PASS
            else:
                value, choice = _best_at_trap(plan, networks, known, style, positions, level, pawn, bonus)
            if value > play.value:
                play.value, play.square, play.choice = value, end, choice
        at.squares[pawn], at.is_seated[pawn] = start, was_seated
        if play.value > plays[best].value:
            best = pawn
    return best


@compiled
def _clears_a_trap(plan: Record, known: Record, at: Record, pawn: int, other_die: int) -> bool:
    traps = 0
    for other in range(PAWN_COUNT):
        if not known.is_mine[other]:
            traps |= plan.reach[at.squares[other]] >> TRAP_COUNT * (other_die - 1)
    return bool(traps & plan.blocked_traps[at.squares[pawn]])


@compiled
def _choose(
    plan: Record, networks: Array, known: Record, style: Record, positions: Array, die: int, other: int, plays: Array
) -> int:
    """Write the best two plays in the last row of `plays`. Gives the first's steps, or 0 if no pawn can move."""
    now, after, chosen = positions[_NOW], positions[_AFTER_FIRST], plays[2]
    best, best_steps = -1.0, 0
    for order in range(2 if other else 1):
        steps, left = (die, other) if order == 0 else (2 * die, 0) if die == other else (other, die)
        top = _rate_moves(plan, networks, known, style, positions, _variable(_NOW), steps, plays[0])
        for first in plays[0]:
            if first.value < 0 or not (
                first.pawn == top or (left and _clears_a_trap(plan, known, now, first.pawn, left))
            ):
                continue
            value, second = first.value, plays[1, 0]
            second.value = -1
            if left and first.square != plan.door and 0 < value < 1:
                positions[_AFTER_FIRST] = now
                after.squares[first.pawn], after.is_seated[first.pawn], after.has_moved[first.pawn] = first.square, 0, 1
                _decide(known, after, first.pawn, plan.trap[first.square], first.choice)
                before = _value(plan, networks, known, after, 0.0)
                level = _variable(_AFTER_FIRST)
                second = plays[1, _rate_moves(plan, networks, known, style, positions, level, left, plays[1])]
                if second.value >= 0:
                    value = 1.0 if second.value == 1 else min(value + second.value - before, 0.9995)
            if value > best or not best_steps:
                best, best_steps = value, steps
                chosen[0], chosen[1] = first, second
    return best_steps


@compiled
def _look(plan: Record, game: Record, mover: int, known: Record, at: Record) -> None:
    set_knowledge(plan, game, game.seat, mover, known)
    set_position(game, game.seat, known, at)


@compiled
def _wants_swap(plan: Record, networks: Array, game: Record, known: Record, at: Record, die: int) -> bool:
    """Before a double's moves, portraits are compared as if the dice had yet to be rolled. After them, `die` is 0."""
    _look(plan, game, game.seat if die else rules.next_seat(game), known, at)
    hung, coming = at.portrait, rules.next_portraits(at)
    if known.is_mine[hung] and plan.door_steps[at.squares[hung]] <= 2 * die:
        return False
    kept, gain = _value(plan, networks, known, at, 0.0), 0.0
    at.queue[hung] = 1 << 20
    for pawn in range(PAWN_COUNT):
        if coming >> pawn & 1:
            at.portrait = pawn
            gain += _value(plan, networks, known, at, 0.0) - kept
    return gain > 0


@compiled
def _make(plan: Record, networks: Array, game: Record, known: Record, at: Record, play: Record) -> None:
    pawn, trap = play.pawn, plan.trap[play.square]
    rules.move(plan, game, pawn, play.square)
    if play.choice >= 0:
        rules.spring(game, pawn, play.choice)
    elif play.choice == _DRAW:
        card = rules.draw_at_random(game, pawn)
        if CARD_TRAPS[card, trap] and not known.is_mine[pawn]:
            _look(plan, game, rules.next_seat(game), known, at)
            kept = _value(plan, networks, known, at, 0.0)
            _decide(known, at, pawn, trap, card)
            if _value(plan, networks, known, at, 0.0) > kept:
                rules.spring(game, pawn, card)
    elif trap != NO_TRAP:
        rules.note(game, _variable(rules.SPARE), pawn, play.square)


@compiled
def _play_turn(
    plan: Record, networks: Array, game: Record, style: Record, known: Record, positions: Array, plays: Array
) -> None:
    at, chosen = positions[_NOW], plays[2]
    rules.hang_at_random(game)
    die, other = np.random.randint(1, 7), np.random.randint(1, 7)
    game.may_swap = die == other
    if game.may_swap and _wants_swap(plan, networks, game, known, at, die):
        rules.swap(game)
    while die and game.winner == NO_SEAT:
        rules.hang_at_random(game)
        _look(plan, game, rules.next_seat(game), known, at)
        steps = _choose(plan, networks, known, style, positions, die, other, plays)
        if not steps:
            break
        die, other = die + other - steps, 0
        _make(plan, networks, game, known, at, chosen[0])
        if chosen[0].choice == _PASS and chosen[1].value >= 0:  # nothing has been learnt, so the plan stands
            _make(plan, networks, game, known, at, chosen[1])
            break
    if game.winner == NO_SEAT:
        if game.may_swap and game.late_portrait:
            rules.hang_at_random(game)
            if _wants_swap(plan, networks, game, known, at, _variable(0)):
                rules.swap(game)
        rules.end_turn(game)


@compiled
def play_game(
    plan: Record,
    networks: Array,
    game: Record,
    styles: Array,
    seed: int,
    turns: int,
    samples: Array,
    room: tuple[Record, Array, Array],
) -> int:
    """Play until somebody wins or the turns are up. Writes each seat's features after every turn, and counts them."""
    np.random.seed(seed)
    (known, positions, plays), count = room, 0
    for _ in range(turns):
        _play_turn(plan, networks, game, styles[game.seat], known, positions, plays)
        if game.winner != NO_SEAT:
            break
        for seat in range(game.players):
            if not game.is_out[seat] and count < len(samples):
                set_knowledge(plan, game, seat, game.seat, known)
                set_position(game, seat, known, positions[_NOW])
                set_features(plan, known, positions[_NOW])
                sample, count = samples[count], count + 1
                sample.seat, sample.network = seat, known.network
                for place in range(FEATURES):
                    sample.features[place] = known.features[place]
    return count
