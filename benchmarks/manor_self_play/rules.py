"""The simulator's rules. Each step changes the game in place, and trusts its caller that it is legal."""

import numpy as np

from benchmarks.manor_self_play.records import (
    ACTIONS,
    CARD_COUNT,
    NO_SEAT,
    NO_TRAP,
    PAWN_COUNT,
    SQUARES,
    Array,
    Record,
    compiled,
)
from solvers.manor.evaluate.knowledge import IS_DETECTIVE
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import MAX_HISTORY, ActionKind

MOVE, LEAD, SPARE, DRAW, SWAP, LEAVE, IGNORE = (
    ACTIONS.index(ActionKind(kind)) for kind in ("move", "lead", "spare", "draw", "swap", "leave", "ignore")
)


@compiled
def _has_path(plan: Record, end: int, steps: int) -> bool:
    """Search back from the end through the layers, in which a square has a bit for each length of walk to it."""
    length, plan.path[steps], plan.tried[steps] = steps, end, 0
    while length <= steps:
        square = plan.path[length]
        if length == 1:
            return True
        if plan.tried[length] == plan.degree[square]:
            length += 1
            continue
        near = plan.neighbours[square, plan.tried[length]]
        plan.tried[length] += 1
        is_free = plan.layers[near] >> (length - 1) & 1
        for later in range(length + 1, steps + 1):
            is_free &= plan.path[later] != near
        if is_free:
            length -= 1
            plan.path[length], plan.tried[length] = near, 0
    return False


@compiled
def _ends_avoiding(plan: Record, at: Record, pawn: int, steps: int, exact: int, chairs: int, ends: Array) -> int:
    for square in range(SQUARES):
        plan.blocked[square], plan.layers[square] = chairs & plan.is_chair[square], 0
    is_anyone_seated = 0
    for other in range(PAWN_COUNT):
        plan.blocked[at.squares[other]] = 1
        is_anyone_seated |= at.is_seated[other]
    size, plan.front[0], goes_out = 1, at.squares[pawn], False
    for length in range(1, steps + 1):
        found = 0
        for place in range(size):
            square = plan.front[place]
            for side in range(plan.degree[square]):
                near = plan.neighbours[square, side]
                if not plan.blocked[near] and not plan.layers[near] >> length & 1:
                    if near != plan.door:
                        plan.layers[near] |= 1 << length
                        plan.next_front[found] = near
                        found += 1
                    elif pawn == at.portrait and not goes_out:
                        goes_out = not exact or (length == steps and _has_path(plan, near, steps))
        size = found
        for place in range(size):
            plan.front[place] = plan.next_front[place]
    count, ends[0] = int(goes_out), plan.door
    for place in range(size):
        end = plan.front[place]
        if not (is_anyone_seated and plan.trap[end] != NO_TRAP) and _has_path(plan, end, steps):
            ends[count] = end
            count += 1
    return count


@compiled
def find_ends(plan: Record, at: Record, pawn: int, steps: int, exact_door: int, ends: Array) -> int:
    """Write the squares that a pawn can end on, and count them. The caller sees to it that seated pawns go first."""
    if at.squares[pawn] == OUT or at.has_moved[pawn]:
        return 0
    for chairs in range(1, -1, -1):
        count = _ends_avoiding(plan, at, pawn, steps, exact_door, chairs, ends)
        if count:
            return count
    return 0


@compiled
def only_seated_may_move(plan: Record, at: Record, steps: int, exact_door: int, ends: Array) -> bool:
    for pawn in range(PAWN_COUNT):  # noqa: SIM110  Numba compiles no generator
        if at.is_seated[pawn] and find_ends(plan, at, pawn, steps, exact_door, ends):
            return True
    return False


@compiled
def note(game: Record, kind: int, pawn: int, start: int) -> None:
    action = game.history[game.actions % MAX_HISTORY]
    action[0], action[1], action[2], action[3], action[4] = game.seat, kind, pawn, start, game.squares[pawn]
    game.actions += 1


@compiled
def move(plan: Record, game: Record, pawn: int, square: int) -> None:
    if game.may_swap and not game.late_portrait:
        game.may_swap = 0
        note(game, LEAVE, game.portrait, game.squares[game.portrait])
    start = game.squares[pawn]
    game.squares[pawn], game.is_seated[pawn], game.has_moved[pawn] = square, 0, 1
    note(game, LEAD if pawn == game.portrait else MOVE, pawn, start)
    if square == plan.door:
        game.winner = game.owners[pawn]


@compiled
def swap(game: Record) -> None:
    note(game, SWAP, game.portrait, game.squares[game.portrait])
    last = 0
    for pawn in range(PAWN_COUNT):
        last = max(last, game.queue[pawn])
    game.queue[game.portrait], game.portrait, game.may_swap = last + 1, OUT, 0


@compiled
def next_portraits(at: Record) -> int:
    """The pawns whose portrait may come next, with a bit for each."""
    first, pawns = 1 << 30, 0
    for pawn in range(PAWN_COUNT):
        if at.squares[pawn] != OUT and pawn != at.portrait and at.queue[pawn] <= first:
            pawns = (pawns if at.queue[pawn] == first else 0) | 1 << pawn
            first = at.queue[pawn]
    return pawns


@compiled
def hang(game: Record, pawn: int) -> None:
    game.portrait, game.queue[pawn] = pawn, 0


@compiled
def total(counts: Array) -> int:
    found = 0
    for count in counts:
        found += count
    return found


@compiled
def refill_deck(game: Record) -> None:
    if not total(game.deck):
        for card in range(CARD_COUNT):
            game.deck[card], game.discard[card] = game.discard[card], 0


@compiled
def take(game: Record, card: int) -> None:
    """Take a card from the deck. After a detective, the caller draws again."""
    game.deck[card] -= 1
    if not IS_DETECTIVE[card]:
        game.hands[game.seat, card] += 1
        return
    game.discard[card] += 1
    game.detective += 1
    if game.detective >= game.detective_steps:
        game.winner = game.owners[game.portrait]
    else:
        refill_deck(game)


@compiled
def spring(game: Record, pawn: int, card: int) -> None:
    game.hands[game.seat, card] -= 1
    game.discard[card] += 1
    game.squares[pawn], game.queue[pawn], owner = OUT, 0, game.owners[pawn]
    if game.portrait == pawn:
        game.portrait = OUT
    game.characters[owner] -= 1 - game.is_face_down[pawn]
    if not game.characters[owner] and not game.face_down:
        game.is_out[owner] = 1
        for held in range(CARD_COUNT):
            game.discard[held] += game.hands[owner, held]
            game.hands[owner, held] = 0
    living, seats, heir = 0, 0, NO_SEAT
    for other in range(PAWN_COUNT):
        if game.squares[other] != OUT:
            living, seats, heir = living + 1, seats | 1 << game.owners[other], game.owners[other]
    if living == 1 or (not game.face_down and seats == 1 << heir):
        game.winner = heir


@compiled
def next_seat(game: Record) -> int:
    seat: int = (game.seat + 1) % game.players
    while game.is_out[seat]:
        seat = (seat + 1) % game.players
    return seat


@compiled
def end_turn(game: Record) -> None:
    if game.portrait != OUT:
        if game.may_swap and game.late_portrait and not game.is_out[game.seat]:
            note(game, LEAVE, game.portrait, game.squares[game.portrait])
        if not game.has_moved[game.portrait]:
            note(game, IGNORE, game.portrait, game.squares[game.portrait])
    game.seat, game.may_swap = next_seat(game), 0
    for pawn in range(PAWN_COUNT):
        game.has_moved[pawn] = 0


@compiled
def hang_at_random(game: Record) -> None:
    if game.portrait == OUT:
        pawns, pawn = next_portraits(game), np.random.randint(0, PAWN_COUNT)
        while not pawns >> pawn & 1:
            pawn = np.random.randint(0, PAWN_COUNT)
        hang(game, pawn)


@compiled
def draw_at_random(game: Record, pawn: int) -> int:
    """Draw for the pawn on a trap square until a trap card comes or the game ends, and give the last card."""
    note(game, DRAW, pawn, game.squares[pawn])
    refill_deck(game)
    while True:
        card, place = 0, np.random.randint(0, total(game.deck))
        while place >= game.deck[card]:
            card, place = card + 1, place - game.deck[card]
        take(game, card)
        if game.winner != NO_SEAT or not IS_DETECTIVE[card]:
            return card
