"""The referee: the only module that enforces the rules, one step at a time.

Every solver's answer is replayed through it. It does not read the table in `effects`: each card is written out again
here, so that the differential tests compare two independent accounts.
"""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from itertools import product

from solvers.core.errors import IllegalMove, TutorError
from solvers.core.tuples import added, without
from solvers.mammoth.rules import edits
from solvers.mammoth.rules.effects import UnsupportedEffect
from solvers.mammoth.rules.notation import DONE, Move, card_move
from solvers.mammoth.rules.state import MAX_HAND, ROOMS, Card, Phase, Rules, State

FIRST_MAMMOTHS = 7
FIRST_DANGERS = 2
HERD_BONUS = 2

_CHANGES_NOTHING = ("mammoth.card-effect", "mammoth.one-badge")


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
    if state.cards_due <= 0 or not _can_draw(state):
        return state._replace(phase=Phase.ACT, rolls=(), draws_left=0)
    if not state.draw:
        state = state._replace(draw=state.old_discards, discard=state.played, shuffled_on=state.turn, drawn=())
    return state._replace(phase=Phase.DRAW)


def _can_draw(state: State) -> bool:
    return len(state.hand) < MAX_HAND and bool(state.draw or state.old_discards)


def _draw(state: State, card: str) -> State:
    if card not in state.draw:
        raise IllegalMove("mammoth.draw", card=card)
    drawn = state._replace(hand=(*state.hand, card), draw=without(state.draw, card), drawn=(*state.drawn, card))
    if state.draws_left == 1:
        return drawn._replace(phase=Phase.ACT, draws_left=0)
    return _ready_to_draw(drawn._replace(draws_left=max(state.draws_left - 1, 0)))


def _act(state: State, move: Move) -> State:
    if move.verb in ("roll", "draw"):
        raise IllegalMove("mammoth.turn-order", "chance-not-now")
    if state.by_hand or move.edit:
        return _by_hand(state, move)
    if move.verb == "end":
        discard = state.discard + state.hand
        return state._replace(phase=Phase.HERD, rolls_left=1, turn=state.turn + 1, hand=(), discard=discard, played=())
    if move.verb == "walk":
        return _walk(state, move.room)
    if move.verb not in state.hand:
        raise IllegalMove("mammoth.in-hand", card=move.verb)
    card = state.rules.card[move.verb]
    state = state._replace(hand=without(state.hand, card.id))
    state = state._replace(gone=(*state.gone, card.id)) if card.leaves else _discarded(state, card.id)
    state = _play_several(state, card, move) if card.later_effects else _play(state, card, move)
    if state.over:
        return state._replace(draws_left=0, by_hand="")
    return _ready_to_draw(state) if state.draws_left else state


def _discarded(state: State, card: str) -> State:
    played = tuple(sorted((*state.played, card))) if state.rules.has_draws else ()
    return state._replace(discard=(*state.discard, card), played=played)


def _play_several(before: State, card: Card, move: Move) -> State:
    """An effect that can do nothing is skipped. The cards are drawn last, since every choice is made by then."""
    state, rooms = before, iter(move.rooms)
    for step in card.steps:
        room = next(rooms, 0) if step.definition.aims_at_room else 0
        if step.effect == "run" and room == state.room:
            continue
        if step.effect == "research" and not move.card:
            if state.lab:
                raise IllegalMove("mammoth.research", "mammoth-which-card", verb=str(move))
            continue
        try:
            state = _play(state, step, Move(card.id, room, move.card))
        except IllegalMove as refusal:
            if refusal.rule not in _CHANGES_NOTHING:
                raise
    if state == before:
        raise IllegalMove("mammoth.card-effect", "mammoth-no-change", card=card.id)
    return state


def _by_hand(state: State, move: Move) -> State:
    if not state.by_hand:
        raise IllegalMove("mammoth.text-card", "mammoth-play-it-first", card=move.verb)
    if move.verb != state.by_hand or not move.edit:
        raise unfinished_card(state)
    if move.edit == DONE:
        return state._replace(by_hand="")
    try:
        after = edits.apply_edit(state, move.edit)
    except TutorError as refusal:
        raise IllegalMove("mammoth.text-card", refusal.code, **refusal.facts) from None
    emptied = {room for room in ROOMS if state.mammoths[room - 1] and not after.mammoths[room - 1]}
    after = after._replace(closed=after.closed | emptied)
    return after._replace(by_hand="") if after.over else after


def unfinished_card(state: State) -> IllegalMove:
    """The refusal of anything else while a plain-text card is being carried out."""
    return IllegalMove("mammoth.text-card", "mammoth-finish-card", card=state.by_hand, move=f"{state.by_hand} {DONE}")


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
            return _discarded(state._replace(lab=without(state.lab, move.card)), move.card)
        case "run":
            if move.room not in state.rules.rooms_within(here, card.power):
                raise IllegalMove("mammoth.card-range", card=card.id, steps=card.power, here=here, room=move.room)
            return state._replace(room=move.room)
        case "flush":
            if not state.dangers[here - 1]:
                raise IllegalMove("mammoth.card-effect", "mammoth-no-danger", room=here)
            return state._replace(dangers=added(state.dangers, here - 1, -state.dangers[here - 1]))
        case "draw":
            if not _can_draw(state):
                raise IllegalMove("mammoth.card-effect", "mammoth-nothing-to-draw", limit=MAX_HAND)
            return state._replace(draws_left=state.draws_left + card.power)
        case "manual":
            return state._replace(by_hand=card.id)
    raise UnsupportedEffect(f"the referee has no rule for the effect {card.effect!r}")


def _remove_mammoths(state: State, rooms: tuple[int, ...], most: int) -> State:
    hit = [room for room in rooms if state.mammoths[room - 1]]
    if not hit:
        raise IllegalMove("mammoth.card-effect", "mammoth-no-mammoth", room=rooms[0], rooms=len(rooms))
    left = tuple(max(0, n - most) if room in hit else n for room, n in zip(ROOMS, state.mammoths, strict=True))
    return state._replace(mammoths=left, closed=state.closed | {room for room in hit if not left[room - 1]})


def _candidate_moves(state: State) -> Iterator[Move]:
    """Every move that might be legal, but for the edits of a plain-text card.

    An effect that takes a room or a card must be listed here.
    """
    if state.by_hand:
        yield Move(state.by_hand, edit=DONE)
    for name in dict.fromkeys(state.hand):
        effects = [step.effect for step in state.rules.card[name].steps]
        wanted = dict.fromkeys(state.lab or [""]) if "research" in effects else [""]
        for rooms in product(ROOMS, repeat=effects.count("snipe") + effects.count("run")):
            yield from (card_move(name, rooms, card) for card in wanted)
    yield from (Move("walk", room) for room in state.rules.neighbours[state.room])
    yield Move("end")


def _is_legal(state: State, move: Move) -> bool:
    try:
        _act(state, move)
    except IllegalMove:
        return False
    return True
