"""The set-up, and the dealing of whatever a view leaves unknown. Both are chance steps, so a log holds them."""

from collections import Counter

from solvers.core.game import NOBODY
from solvers.core.tuples import replaced, without
from solvers.manor.rules.board import Board
from solvers.manor.rules.deck import is_detective
from solvers.manor.rules.notation import Move, unknown_verb
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.reach import OUT, Placement
from solvers.manor.rules.state import FACE_DOWN_EACH, Phase, PublicState, Rules, State, View


def deal_counts(count: int, seats: int) -> tuple[int, ...]:
    """How many cards each seat gets when `count` are dealt one at a time round the table."""
    return tuple(len(range(seat, count, seats)) for seat in range(seats))


def new_game(rules: Rules, board: Board, players: int) -> State:
    characters = deal_counts(len(PAWNS) - 2 * FACE_DOWN_EACH * rules.face_down, players)
    placement = Placement(board, (OUT,) * len(PAWNS), exact_door=rules.exact_door)
    contest = tuple((seat, 0) for seat in range(1, players + 1))
    public = PublicState(rules, placement, characters, (0,) * players, Phase.SEAT, contest=contest)
    return State(public, ((),) * players, rules.deck)


def unseen_cards(view: View) -> tuple[str, ...]:
    """The trap cards in the deck and in the other players' hands."""
    return tuple((Counter(view.public.rules.deck) - Counter(view.hand + view.public.discard)).elements())


def undealt_state(view: View) -> State:
    """A state that has this view's own characters and cards. Chance has yet to deal everybody else's."""
    public = view.public
    hands = tuple(view.hand if seat == view.seat else () for seat in range(1, public.players + 1))
    owners = tuple(view.seat if pawn in view.mine else owner for pawn, owner in enumerate(public.owners))
    return with_dealing_flag(State(public, hands, unseen_cards(view), owners))


def with_dealing_flag(state: State) -> State:
    """The state with `dealing` set to whether any character or card is still to be dealt."""
    return state._replace(dealing=state.public.phase is not Phase.OVER and bool(outcomes(state)))


def outcomes(state: State) -> list[tuple[Move, int]]:
    """What may be dealt next, with its weight: the face-up characters, then the face-down ones, then trap cards."""
    public = state.public
    pawns = (
        public.placement.living if _short_of_characters(state) else sorted({*public.placement.living, *public.buried})
    )
    if unowned := [pawn for pawn in pawns if not state.owners[pawn]]:
        return [(Move("deal", pawn), 1) for pawn in unowned]
    if _short_of_cards(state):
        return [(Move("card", card=card), n) for card, n in Counter(state.deck).items() if not is_detective(card)]
    return []


def receiver(state: State, move: Move) -> int:
    """The seat that sees a dealt character or card."""
    if move.verb == "deal":
        return _short_of_characters(state) or NOBODY
    if move.verb == "card":
        return _short_of_cards(state) or NOBODY
    raise unknown_verb(move.verb)


def deal(state: State, move: Move) -> State:
    seat = receiver(state, move)
    if move.verb == "card":
        hands = replaced(state.hands, seat - 1, (*state.hands[seat - 1], move.card))
        return with_dealing_flag(state._replace(hands=hands, deck=without(state.deck, move.card)))
    if seat == NOBODY:
        seat = len(state.face_down) % state.public.players + 1
        state = state._replace(face_down=state.face_down | {move.pawn})
    return with_dealing_flag(state._replace(owners=replaced(state.owners, move.pawn, seat)))


def _short_of_characters(state: State) -> int | None:
    held = Counter(state.owners[pawn] for pawn in state.public.placement.living)
    return next((seat for seat, due in enumerate(state.public.characters, 1) if held[seat] < due), None)


def _short_of_cards(state: State) -> int | None:
    return next((seat for seat, due in enumerate(state.public.cards, 1) if len(state.hands[seat - 1]) < due), None)
