"""The referee: the only module that enforces the rules, one step at a time.

Every solver's answer is replayed through it. It does not read the table in `effects`: each card is written out again
here, so that the differential tests compare two independent accounts.
"""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum

from solvers.core.errors import IllegalMove
from solvers.core.tuples import added, without
from solvers.mammoth.rules.effects import UnsupportedEffect
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import HAND_SIZE, ROOMS, Card, Phase, Rules, State

FIRST_MAMMOTHS = 7
FIRST_DANGERS = 2
HERD_BONUS = 2


class Arrival(StrEnum):
    """What becomes of an arriving mammoth."""

    STAYS = "stays"
    BLOCKED = "blocked"
    DANGER = "danger"
    ESCAPES = "escapes"


def new_game(rules: Rules) -> State:
    """The state before the first die of the set-up."""
    return State(
        rules, Phase.PLACE_MAMMOTHS, rolls_left=FIRST_MAMMOTHS, draw=tuple(sorted(rules.starters)), lab=rules.lab_cards
    )


def apply(state: State, move: Move) -> State:
    """The state after a move, a roll or a draw. Raises IllegalMove, which names the rule that forbids it."""
    if state.over:
        raise IllegalMove(ending_rule(state), "game-over")
    if state.phase is Phase.ACT:
        return _act(state, move)
    if state.phase is Phase.DRAW and move.verb == "draw":
        return _draw(state, move.card)
    if state.phase is not Phase.DRAW and move.verb == "roll":
        return _roll(state._replace(rolls=(*state.rolls, move.room), rolls_left=state.rolls_left - 1), move.room)
    raise IllegalMove("mammoth.turn-order", "chance-first")


def ending_rule(state: State) -> str:
    """The id of the rule that ended a finished game."""
    if state.won:
        return "mammoth.win"
    return "mammoth.escape-limit" if state.escaped >= state.rules.escape_limit else "mammoth.turn-limit"


def legal_moves(state: State) -> list[Move]:
    if state.over or state.phase is not Phase.ACT:
        return []
    return [move for move in _candidate_moves(state) if _is_legal(state, move)]


def outcomes(state: State) -> list[tuple[Move, int]]:
    """The rolls or draws that can come next, with their weights. Empty unless chance is to act."""
    if state.over or state.phase is Phase.ACT:
        return []
    if state.phase is Phase.DRAW:
        return [(Move("draw", card=card), copies) for card, copies in Counter(state.draw).items()]
    return [(Move("roll", room), 1) for room in ROOMS]


def arrival(state: State, room: int) -> Arrival:
    """What becomes of a mammoth that arrives in a room."""
    if state.mammoths[room - 1] < state.rules.room_cap:
        return Arrival.STAYS
    if room in state.closed:
        return Arrival.BLOCKED
    return Arrival.DANGER if state.dangers[room - 1] < state.rules.airlock_cap else Arrival.ESCAPES


def _arrive(state: State, room: int) -> State:
    match arrival(state, room):
        case Arrival.STAYS:
            return state._replace(mammoths=added(state.mammoths, room - 1, 1))
        case Arrival.DANGER:
            return state._replace(dangers=added(state.dangers, room - 1, 1))
        case Arrival.ESCAPES:
            return state._replace(escaped=state.escaped + 1)
        case Arrival.BLOCKED:
            return state


def _roll(state: State, room: int) -> State:
    match state.phase:
        case Phase.PLACE_MAMMOTHS:
            state = _arrive(state, room)
            return state if state.rolls_left else state._replace(phase=Phase.PLACE_DANGERS, rolls_left=FIRST_DANGERS)
        case Phase.PLACE_DANGERS:
            if state.dangers[room - 1] < state.rules.airlock_cap:
                state = state._replace(dangers=added(state.dangers, room - 1, 1))
            return (
                state
                if state.rolls_left
                else state._replace(phase=Phase.PLACE_PLAYER, rolls_left=1, badges=_empty_rooms(state))
            )
        case Phase.PLACE_PLAYER:
            return state._replace(phase=Phase.HERD, rolls_left=1, rolls=(), room=room)
        case Phase.HERD:
            return state._replace(phase=Phase.ARRIVE, rolls_left=state.mammoths[room - 1] + HERD_BONUS)
        case _:
            state = _arrive(state, room)
            return state if state.rolls_left or state.over else _ready_to_draw(state)


def _empty_rooms(state: State) -> frozenset[int]:
    return frozenset(room for room in ROOMS if not state.mammoths[room - 1] and not state.dangers[room - 1])


def _ready_to_draw(state: State) -> State:
    if len(state.hand) >= HAND_SIZE or not (state.draw or state.discard):
        return state._replace(phase=Phase.ACT, rolls=())
    if not state.draw:
        state = state._replace(draw=tuple(sorted(state.discard)), discard=(), shuffled_on=state.turn, drawn=())
    return state._replace(phase=Phase.DRAW)


def _draw(state: State, card: str) -> State:
    if card not in state.draw:
        raise IllegalMove("mammoth.draw", card=card)
    drawn = state._replace(hand=(*state.hand, card), draw=without(state.draw, card), drawn=(*state.drawn, card))
    return _ready_to_draw(drawn)


def _act(state: State, move: Move) -> State:
    if move.verb in ("roll", "draw"):
        raise IllegalMove("mammoth.turn-order", "chance-not-now")
    if move.verb == "end":
        discard = state.discard + state.hand
        return state._replace(phase=Phase.HERD, rolls_left=1, turn=state.turn + 1, hand=(), discard=discard)
    if move.verb == "walk":
        return _walk(state, move.room)
    if move.verb not in state.hand:
        raise IllegalMove("mammoth.in-hand", card=move.verb)
    played = state._replace(hand=without(state.hand, move.verb), discard=(*state.discard, move.verb))
    return _play(played, state.rules.card[move.verb], move)


def _walk(state: State, room: int) -> State:
    if room not in state.rules.neighbours[state.room]:
        raise IllegalMove("mammoth.walk-neighbour", here=state.room, room=room, same=int(room == state.room))
    if state.room not in state.badges:
        raise IllegalMove("mammoth.walk-badge", room=state.room)
    return state._replace(room=room, badges=state.badges - {state.room})


def _play(state: State, card: Card, move: Move) -> State:
    """A card that would change nothing must be refused. The solver's replay skips a `mammoth.card-effect` refusal."""
    here = state.room
    match card.effect:
        case "catch":
            return _remove_mammoths(state, (here,), card.power)
        case "snipe":
            return _remove_mammoths(state, (move.room,), card.power)
        case "spray":
            return _remove_mammoths(state, (here, *state.rules.neighbours[here]), card.power)
        case "badge":
            if here in state.badges:
                raise IllegalMove("mammoth.one-badge", room=here)
            return state._replace(badges=state.badges | {here})
        case "research":
            if move.card not in state.lab:
                raise IllegalMove("mammoth.research", card=move.card)
            return state._replace(lab=without(state.lab, move.card), discard=(*state.discard, move.card))
        case "run":
            if move.room not in state.rules.rooms_within(here, card.power):
                raise IllegalMove("mammoth.card-range", card=card.id, steps=card.power, here=here, room=move.room)
            return state._replace(room=move.room)
        case "flush":
            if not state.dangers[here - 1]:
                raise IllegalMove("mammoth.card-effect", "mammoth-no-danger", room=here)
            return state._replace(dangers=added(state.dangers, here - 1, -state.dangers[here - 1]))
    raise UnsupportedEffect(f"the referee has no rule for the effect {card.effect!r}")


def _remove_mammoths(state: State, rooms: tuple[int, ...], most: int) -> State:
    hit = [room for room in rooms if state.mammoths[room - 1]]
    if not hit:
        raise IllegalMove("mammoth.card-effect", "mammoth-no-mammoth", room=rooms[0], rooms=len(rooms))
    left = tuple(max(0, n - most) if room in hit else n for room, n in zip(ROOMS, state.mammoths, strict=True))
    return state._replace(mammoths=left, closed=state.closed | {room for room in hit if not left[room - 1]})


def _candidate_moves(state: State) -> Iterator[Move]:
    """Every move that might be legal. An effect that takes a room or a card must be listed here."""
    for name in dict.fromkeys(state.hand):
        effect = state.rules.card[name].effect
        if effect in ("snipe", "run"):
            yield from (Move(name, room) for room in ROOMS)
        elif effect == "research":
            yield from (Move(name, card=wanted) for wanted in dict.fromkeys(state.lab))
        else:
            yield Move(name)
    yield from (Move("walk", room) for room in state.rules.neighbours[state.room])
    yield Move("end")


def _is_legal(state: State, move: Move) -> bool:
    try:
        _act(state, move)
    except IllegalMove:
        return False
    return True
