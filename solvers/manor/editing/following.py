"""A real game, followed from one seat. The state holds no secret but the user's own.

The referee checks every step. It needs a full state, so the rivals' secrets are filled with placeholders that fit the
step and are removed afterwards. Thus nothing is ever refused because of a guess.

The steps are the game's own, chance's included, and four more: `card` (a rival draws one that is not the detective),
`owner 2` (0 for a face-down character), `discard joker` (just `discard` if it was not seen) and `shuffle`.
"""

from enum import StrEnum
from typing import NamedTuple

from solvers.core.errors import IllegalMove
from solvers.core.names import fold
from solvers.core.tuples import replaced
from solvers.manor.rules import dealing, notation, referee, turn
from solvers.manor.rules.deck import CARDS, HIDDEN, card_named, is_detective, springs
from solvers.manor.rules.notation import Move
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import Ending, Phase, PublicState, State, View

FACE_DOWN = 0
"""The owner to enter for an eliminated pawn whose character card nobody may look at."""


class NextEntry(StrEnum):
    """What the user has to enter next."""

    OWNER = "owner"
    DISCARD = "discard"
    HEIR = "heir"
    PORTRAIT = "portrait"
    DICE = "dice"
    CARD = "card"
    PLAY = "play"
    NOTHING = "nothing"


class FollowedState(NamedTuple):
    view: View  # the user's, whoever is to move, and after the end too
    unseen_discards: int = 0  # discards that the user did not see
    played: str = ""  # a card that has sprung a trap, on a pawn whose owner has yet to be entered
    discards_due: int = 0  # the cards that a rival who is out has yet to discard
    heir: int = OUT  # the winning pawn, until its owner is entered

    @property
    def next_entry(self) -> NextEntry:
        public = self.view.public
        waits = {
            NextEntry.OWNER: self.played,
            NextEntry.HEIR: self.heir != OUT,
            NextEntry.NOTHING: public.ending,
            NextEntry.DISCARD: self.discards_due,
            NextEntry.PORTRAIT: public.portrait_due,
            NextEntry.DICE: public.phase in (Phase.ROLL, Phase.DICE),
            NextEntry.CARD: public.phase is Phase.CARD,
        }
        return next((due for due, is_due in waits.items() if is_due), NextEntry.PLAY)

    @property
    def own_turn(self) -> bool:
        return self.view.seat == self.view.public.seat

    @property
    def deciding(self) -> bool:
        """Whether the next step is the user's own choice."""
        before_the_roll = self.next_entry is NextEntry.DICE and self.view.public.phase is Phase.ROLL
        return self.own_turn and (self.next_entry is NextEntry.PLAY or before_the_roll)


def possible_owners(state: FollowedState) -> list[int]:
    """The seats that may own the trapped or the winning pawn."""
    view, public = state.view, state.view.public
    if (public.moved[-1] if state.played else state.heir) in view.mine:
        return [view.seat]
    seats = range(1, public.players + 1)
    rivals = [seat for seat in seats if seat != view.seat and public.characters[seat - 1]]
    if sum(public.characters) == len(public.placement.living):
        return rivals
    return [*rivals, FACE_DOWN] if state.played else list(seats)


def possible_portraits(state: FollowedState) -> list[int]:
    return [move.pawn for move, _ in referee.outcomes(_with_placeholders(state.view))]


def possible_cards(state: FollowedState) -> list[str]:
    """The cards that the user has seen neither in their hand nor in the discards."""
    unseen = dealing.unseen_cards(state.view)
    return [card for card in CARDS if card in unseen]


def legal_entries(state: FollowedState) -> list[str]:
    """Every step that can be entered now, apart from `shuffle`."""
    view, public = state.view, state.view.public
    trap_cards = [card for card in possible_cards(state) if not is_detective(card)]
    match state.next_entry:
        case NextEntry.OWNER | NextEntry.HEIR:
            return [f"owner {seat}" for seat in possible_owners(state)]
        case NextEntry.DISCARD:
            return [*(f"discard {card}" for card in trap_cards), "discard"]
        case NextEntry.PORTRAIT:
            return [f"hang {PAWNS[pawn]}" for pawn in possible_portraits(state)]
        case NextEntry.DICE:
            return [f"dice {first} {second}" for first, second in referee.ROLLS]
        case NextEntry.CARD:
            drawn = [f"card {card}" for card in trap_cards] if state.own_turn else ["card"]
            detectives = [f"card {card}" for card in possible_cards(state) if is_detective(card)]
            return drawn * _deck_has_trap_card(state) + detectives
    if state.own_turn or public.phase not in (Phase.TRAP, Phase.DRAWN):
        return [notation.format_move(public.board, move) for move in referee.legal_moves(view)]
    plays = [f"trap {card}" for card in trap_cards if springs(card, public.trap) and public.cards[public.seat - 1]]
    return [*plays, *["draw"] * (public.phase is Phase.TRAP), "pass"]


def normalize_entry(state: FollowedState, text: str) -> str:
    public = state.view.public
    match fold(text).split(" ", 1):
        case ["card" | "discard" | "shuffle" as verb]:
            return verb
        case ["discard", card]:
            return f"discard {card_named(card)}"
        case ["owner", seat] if seat in tuple("0123456"):
            return f"owner {seat}"
    return notation.format_move(public.board, turn.with_steps(public, notation.parse(public.board, text)))


def apply_entry(state: FollowedState, text: str) -> FollowedState:
    """The state after a step at the real table. Raises IllegalMove if the step cannot have happened now."""
    step, due, public = normalize_entry(state, text), state.next_entry, state.view.public
    verb, _, rest = step.partition(" ")
    if due is NextEntry.NOTHING:
        raise IllegalMove(referee.ENDING_RULES[public.ending or Ending.TURN_LIMIT], "game-over")
    match due, verb:
        case _, "shuffle":
            return _shuffled(state)
        case NextEntry.OWNER | NextEntry.HEIR, "owner":
            return _enter_owner(state, int(rest))
        case NextEntry.DISCARD, "discard":
            return _enter_discard(state, rest)
        case NextEntry.CARD, "card":
            return _enter_card(state, rest)
        case NextEntry.PORTRAIT, "hang":
            return _enter_portrait(state, notation.parse(public.board, step))
        case NextEntry.DICE, "dice":
            rolling = _through_referee(state, Move("roll")) if public.phase is Phase.ROLL else state
            return _through_referee(rolling, notation.parse(public.board, step))
        case NextEntry.DICE, "roll" if public.phase is Phase.ROLL:
            return _through_referee(state, Move("roll"))
        case NextEntry.PLAY, _ if verb not in ("owner", "discard", "card"):
            return _enter_move(state, notation.parse(public.board, step))
    raise IllegalMove("manor.turn", f"manor-due-{due}")


def _enter_move(state: FollowedState, move: Move) -> FollowedState:
    public = state.view.public
    if move.verb != "trap" or public.phase not in (Phase.TRAP, Phase.DRAWN):
        return _through_referee(state, move)
    if not state.own_turn:
        if not public.cards[public.seat - 1]:
            raise IllegalMove("manor.trap-card", "manor-holds-no-card", seat=public.seat)
        _check_unseen(state, move.card)
    sprung = state._replace(played=move.card)
    first, *others = possible_owners(sprung)
    after = _enter_owner(sprung, first)  # Check the card now, before the victim's owner is asked for.
    return sprung if others else after


def _enter_owner(state: FollowedState, seat: int) -> FollowedState:
    public = state.view.public
    pawn = public.moved[-1] if state.played else state.heir
    if seat not in possible_owners(state):
        raise IllegalMove("manor.characters", "manor-not-the-owner", pawn=PAWNS[pawn], seat=seat)
    if state.played:
        return _through_referee(state._replace(played=""), Move("trap", card=state.played), {pawn: seat})
    return _with_public(state, winner=seat, owners=replaced(public.owners, pawn, seat))._replace(heir=OUT)


def _enter_portrait(state: FollowedState, move: Move) -> FollowedState:
    if move.pawn not in state.view.public.placement.living:
        raise IllegalMove("manor.eliminated", pawn=PAWNS[move.pawn])
    if move.pawn not in possible_portraits(state):
        raise IllegalMove("manor.portraits", "manor-portrait-below", pawn=PAWNS[move.pawn])
    return _through_referee(state, move)


def _enter_card(state: FollowedState, card: str) -> FollowedState:
    if not (card and is_detective(card)):
        if bool(card) != state.own_turn:
            raise IllegalMove("manor.trap-draw", "manor-card-secret" if card else "manor-card-own")
        if not _deck_has_trap_card(state):
            raise IllegalMove("manor.deck", "manor-only-detectives")
    if card:
        _check_unseen(state, card)
    return _through_referee(state, Move("card", card=card or HIDDEN))


def _enter_discard(state: FollowedState, card: str) -> FollowedState:
    state = state._replace(discards_due=state.discards_due - 1)
    if not card:
        return state._replace(unseen_discards=state.unseen_discards + 1)
    if is_detective(card):
        raise IllegalMove("manor.detective", "fault-manor-detective")
    _check_unseen(state, card)
    return _with_public(state, discard=(*state.view.public.discard, card))


def _shuffled(state: FollowedState) -> FollowedState:
    return _with_public(state, discard=())._replace(unseen_discards=0)


def _check_unseen(state: FollowedState, card: str) -> None:
    if card not in possible_cards(state):
        raise IllegalMove("manor.deck", "manor-card-elsewhere", card=card)


def _deck_has_trap_card(state: FollowedState) -> bool:
    view = state.view
    return sum(not is_detective(card) for card in dealing.unseen_cards(view)) > sum(view.public.cards) - len(view.hand)


def _through_referee(state: FollowedState, move: Move, shown: dict[int, int] | None = None) -> FollowedState:
    """Play one step through the referee, and keep only what the user can see of the result."""
    before = state.view
    after = referee.apply(_with_placeholders(before, move.card, shown), move)
    public = after.public._replace(discard=tuple(card for card in after.public.discard if card != HIDDEN))
    view = View(public, before.seat, before.mine.intersection(public.placement.living), after.hands[before.seat - 1])
    state = state._replace(view=view, discards_due=after.public.discard.count(HIDDEN))
    if public.ending:
        return _ended(state, before.public, shown or {})
    return _shuffled(state) if public.phase is Phase.CARD and public.deck_size <= state.unseen_discards else state


def _ended(state: FollowedState, before: PublicState, shown: dict[int, int]) -> FollowedState:
    """At the end the referee reveals the placeholder owners and names a winner from them. Undo both."""
    view, public = state.view, state.view.public
    known = shown | dict.fromkeys(view.mine, view.seat)
    state = _with_public(state, winner=None, owners=tuple(known.get(p, seat) for p, seat in enumerate(before.owners)))
    if public.winner is None:
        return state
    state = state._replace(
        heir=public.placement.living[0] if public.ending is Ending.SURVIVOR else public.placement.portrait
    )
    first, *others = possible_owners(state)
    return state if others else _enter_owner(state, first)


def _with_placeholders(view: View, card: str = "", shown: dict[int, int] | None = None) -> State:
    """A full state with the right counts, `card` where a step needs it, and the `shown` pawns with their owners."""
    public, seats = view.public, range(1, view.public.players + 1)
    known = dict.fromkeys(view.mine, view.seat) | (shown or {})
    places = [seat for seat in seats for _ in range(public.characters[seat - 1] - list(known.values()).count(seat))]
    unknown = [pawn for pawn in public.placement.living if pawn not in known]
    known |= zip(unknown, [*places, *[FACE_DOWN] * len(unknown)], strict=False)
    face_down = frozenset(pawn for pawn, seat in known.items() if seat == FACE_DOWN)
    held = tuple(known.get(pawn, seat) or view.seat for pawn, seat in enumerate(public.owners))
    hands = tuple(view.hand if seat == view.seat else (HIDDEN,) * public.cards[seat - 1] for seat in seats)
    if card and public.seat != view.seat and public.phase is not Phase.CARD:
        hands = replaced(hands, public.seat - 1, (*hands[public.seat - 1][1:], card))
    return State(public, hands, (card, HIDDEN), held, face_down)


def _with_public(state: FollowedState, **changes: object) -> FollowedState:
    public = state.view.public._replace(**changes)  # type: ignore[arg-type]
    return state._replace(view=state.view._replace(public=public))
