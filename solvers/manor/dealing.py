"""The set-up, and the dealing of whatever a view leaves unknown. Both are chance steps, so a log holds them."""

from collections import Counter

from solvers.core.game import NOBODY
from solvers.core.tuples import replaced, without
from solvers.manor.board import Board
from solvers.manor.notation import Move
from solvers.manor.pieces import DECK, DETECTIVE, PAWNS
from solvers.manor.reach import OUT, Floor
from solvers.manor.state import FACE_DOWN_EACH, Phase, Public, Rules, State, View


def shares(count: int, seats: int) -> tuple[int, ...]:
    """Cards dealt one at a time round the table."""
    return tuple(len(range(seat, count, seats)) for seat in range(seats))


def new_game(rules: Rules, board: Board, players: int) -> State:
    characters = shares(len(PAWNS) - 2 * FACE_DOWN_EACH * rules.face_down, players)
    floor = Floor(board, (OUT,) * len(PAWNS), exact_door=rules.exact_door)
    contest = tuple((seat, 0) for seat in range(1, players + 1))
    public = Public(rules, floor, characters, (0,) * players, Phase.SEAT, contest=contest)
    return State(public, ((),) * players, DECK)


def unseen_cards(view: View) -> tuple[str, ...]:
    """The trap cards in the deck and in the other players' hands."""
    return tuple((Counter(DECK) - Counter(view.hand + view.public.discard)).elements())


def undealt(view: View) -> State:
    """A state with the view's secrets, and all the others still to be dealt."""
    public = view.public
    hands = tuple(view.hand if seat == view.seat else () for seat in range(1, public.players + 1))
    owners = tuple(view.seat if pawn in view.mine else owner for pawn, owner in enumerate(public.owners))
    return checked_off(State(public, hands, unseen_cards(view), owners))


def checked_off(state: State) -> State:
    return state._replace(dealing=state.public.phase is not Phase.OVER and bool(outcomes(state)))


def outcomes(state: State) -> list[tuple[Move, int]]:
    """Characters first, face up and then face down; then trap cards."""
    public = state.public
    pawns = public.floor.living if _short_of_characters(state) else sorted({*public.floor.living, *public.buried})
    if unowned := [pawn for pawn in pawns if not state.owners[pawn]]:
        return [(Move("deal", pawn), 1) for pawn in unowned]
    if _short_of_cards(state):
        return [(Move("card", card=card), n) for card, n in Counter(state.deck).items() if card != DETECTIVE]
    return []


def receiver(state: State, move: Move) -> int:
    """The seat that sees a dealt character or card."""
    return (_short_of_characters(state) if move.verb == "deal" else _short_of_cards(state)) or NOBODY


def deal(state: State, move: Move) -> State:
    seat = receiver(state, move)
    if move.verb == "card":
        hands = replaced(state.hands, seat - 1, (*state.hands[seat - 1], move.card))
        return checked_off(state._replace(hands=hands, deck=without(state.deck, move.card)))
    if seat == NOBODY:
        seat = len(state.face_down) % state.public.players + 1
        state = state._replace(face_down=state.face_down | {move.pawn})
    return checked_off(state._replace(owners=replaced(state.owners, move.pawn, seat)))


def _short_of_characters(state: State) -> int | None:
    held = Counter(state.owners[pawn] for pawn in state.public.floor.living)
    return next((seat for seat, due in enumerate(state.public.characters, 1) if held[seat] < due), None)


def _short_of_cards(state: State) -> int | None:
    return next((seat for seat, due in enumerate(state.public.cards, 1) if len(state.hands[seat - 1]) < due), None)
