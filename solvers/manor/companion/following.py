"""A real game, followed from one seat. The state holds no secret but the user's own.

The plain referee judges every step. It is lent secrets that fit the step, and they are taken back afterwards, so that
nothing is ever refused on a guess. The steps are the game's own, chance's included, and: `card` (a rival draws one that
is not the detective), `owner 2` (0: a face-down character), `discard joker` (`discard`: unseen) and `shuffle`.
"""

from enum import StrEnum
from typing import NamedTuple

from solvers.core.errors import IllegalMove
from solvers.core.names import fold
from solvers.core.tuples import replaced
from solvers.manor import dealing, notation, rules, turn
from solvers.manor.notation import Move
from solvers.manor.pieces import DECK, DETECTIVE, PAWNS, card_named, springs
from solvers.manor.reach import OUT
from solvers.manor.state import Ending, Phase, Public, State, View

FACE_DOWN = 0
"""The answer to whose an eliminated pawn was, when nobody may look at its card."""

_UNSEEN = "?"
_CARDS = tuple(dict.fromkeys(DECK))


class Due(StrEnum):
    """What the user has to enter next."""

    OWNER = "owner"
    DISCARD = "discard"
    HEIR = "heir"
    PORTRAIT = "portrait"
    DICE = "dice"
    CARD = "card"
    PLAY = "play"
    NOTHING = "nothing"


class Followed(NamedTuple):
    view: View  # the user's, whoever is to move, and after the end too
    unlisted: int = 0  # discards that the user did not see
    played: str = ""  # a card that has sprung a trap, on a pawn whose owner has yet to be entered
    owed: int = 0  # the cards that a rival who is out has yet to discard
    heir: int = OUT  # the winning pawn, until its owner is entered

    @property
    def due(self) -> Due:
        public = self.view.public
        waits = {
            Due.OWNER: self.played,
            Due.HEIR: self.heir != OUT,
            Due.NOTHING: public.ending,
            Due.DISCARD: self.owed,
            Due.PORTRAIT: public.hanging,
            Due.DICE: public.phase in (Phase.ROLL, Phase.DICE),
            Due.CARD: public.phase is Phase.CARD,
        }
        return next((due for due, is_due in waits.items() if is_due), Due.PLAY)

    @property
    def own_turn(self) -> bool:
        return self.view.seat == self.view.public.seat

    @property
    def deciding(self) -> bool:
        """Whether the next step is the user's own choice."""
        before_the_roll = self.due is Due.DICE and self.view.public.phase is Phase.ROLL
        return self.own_turn and (self.due is Due.PLAY or before_the_roll)


def owners(state: Followed) -> list[int]:
    """Whose the trapped or the winning pawn can be."""
    view, public = state.view, state.view.public
    if (public.moved[-1] if state.played else state.heir) in view.mine:
        return [view.seat]
    seats = range(1, public.players + 1)
    rivals = [seat for seat in seats if seat != view.seat and public.characters[seat - 1]]
    if sum(public.characters) == len(public.floor.living):
        return rivals
    return [*rivals, FACE_DOWN] if state.played else list(seats)


def portraits(state: Followed) -> list[int]:
    return [move.pawn for move, _ in rules.outcomes(_lent(state.view))]


def cards(state: Followed) -> list[str]:
    """The cards that the user has seen neither in their hand nor in the discards."""
    unseen = dealing.unseen_cards(state.view)
    return [card for card in _CARDS if card in unseen]


def entries(state: Followed) -> list[str]:
    """Every step that can be entered now, apart from `shuffle`."""
    view, public = state.view, state.view.public
    trap_cards = [card for card in cards(state) if card != DETECTIVE]
    match state.due:
        case Due.OWNER | Due.HEIR:
            return [f"owner {seat}" for seat in owners(state)]
        case Due.DISCARD:
            return [*(f"discard {card}" for card in trap_cards), "discard"]
        case Due.PORTRAIT:
            return [f"hang {PAWNS[pawn]}" for pawn in portraits(state)]
        case Due.DICE:
            return [f"dice {first} {second}" for first, second in rules.ROLLS]
        case Due.CARD:
            drawn = [f"card {card}" for card in trap_cards] if state.own_turn else ["card"]
            return drawn * _deck_has_trap_card(state) + [f"card {DETECTIVE}"] * (DETECTIVE in cards(state))
    if state.own_turn or public.phase not in (Phase.TRAP, Phase.DRAWN):
        return [notation.written(public.board, move) for move in rules.legal_moves(view)]
    plays = [f"trap {card}" for card in trap_cards if springs(card, public.trap) and public.cards[public.seat - 1]]
    return [*plays, *["draw"] * (public.phase is Phase.TRAP), "pass"]


def spelled(state: Followed, text: str) -> str:
    public = state.view.public
    match fold(text).split(" ", 1):
        case ["card" | "discard" | "shuffle" as verb]:
            return verb
        case ["discard", card]:
            return f"discard {card_named(card)}"
        case ["owner", seat] if seat in tuple("0123456"):
            return f"owner {seat}"
    return notation.written(public.board, turn.with_steps(public, notation.parse(public.board, text)))


def entered(state: Followed, text: str) -> Followed:
    """The state after a step at the table."""
    step, due, public = spelled(state, text), state.due, state.view.public
    verb, _, rest = step.partition(" ")
    if due is Due.NOTHING:
        raise IllegalMove(rules.ENDING_RULES[public.ending or Ending.TURN_LIMIT], "game-over")
    match due, verb:
        case _, "shuffle":
            return _shuffled(state)
        case Due.OWNER | Due.HEIR, "owner":
            return _owned(state, int(rest))
        case Due.DISCARD, "discard":
            return _discarded(state, rest)
        case Due.CARD, "card":
            return _drawn(state, rest)
        case Due.PORTRAIT, "hang":
            return _hung(state, notation.parse(public.board, step))
        case Due.DICE, "dice":
            rolling = _refereed(state, Move("roll")) if public.phase is Phase.ROLL else state
            return _refereed(rolling, notation.parse(public.board, step))
        case Due.DICE, "roll" if public.phase is Phase.ROLL:
            return _refereed(state, Move("roll"))
        case Due.PLAY, _ if verb not in ("owner", "discard", "card"):
            return _played(state, notation.parse(public.board, step))
    raise IllegalMove("manor.turn", f"manor-due-{due}")


def _played(state: Followed, move: Move) -> Followed:
    public = state.view.public
    if move.verb != "trap" or public.phase is Phase.MOVE:
        return _refereed(state, move)
    if not state.own_turn:
        if not public.cards[public.seat - 1]:
            raise IllegalMove("manor.trap-card", "manor-holds-no-card", seat=public.seat)
        _check_unseen(state, move.card)
    sprung = state._replace(played=move.card)
    first, *others = owners(sprung)
    after = _owned(sprung, first)  # The card is judged now, before its victim's owner is asked for.
    return sprung if others else after


def _owned(state: Followed, seat: int) -> Followed:
    public = state.view.public
    pawn = public.moved[-1] if state.played else state.heir
    if seat not in owners(state):
        raise IllegalMove("manor.characters", "manor-not-the-owner", pawn=PAWNS[pawn], seat=seat)
    if state.played:
        return _refereed(state._replace(played=""), Move("trap", card=state.played), {pawn: seat})
    return _changed(state, winner=seat, owners=replaced(public.owners, pawn, seat))._replace(heir=OUT)


def _hung(state: Followed, move: Move) -> Followed:
    if move.pawn not in state.view.public.floor.living:
        raise IllegalMove("manor.eliminated", pawn=PAWNS[move.pawn])
    if move.pawn not in portraits(state):
        raise IllegalMove("manor.portraits", "manor-portrait-below", pawn=PAWNS[move.pawn])
    return _refereed(state, move)


def _drawn(state: Followed, card: str) -> Followed:
    if card != DETECTIVE:
        if bool(card) != state.own_turn:
            raise IllegalMove("manor.trap-draw", "manor-card-secret" if card else "manor-card-own")
        if not _deck_has_trap_card(state):
            raise IllegalMove("manor.deck", "manor-only-detectives")
    if card:
        _check_unseen(state, card)
    return _refereed(state, Move("card", card=card or _UNSEEN))


def _discarded(state: Followed, card: str) -> Followed:
    state = state._replace(owed=state.owed - 1)
    if not card:
        return state._replace(unlisted=state.unlisted + 1)
    if card == DETECTIVE:
        raise IllegalMove("manor.detective", "fault-manor-detective")
    _check_unseen(state, card)
    return _changed(state, discard=(*state.view.public.discard, card))


def _shuffled(state: Followed) -> Followed:
    return _changed(state, discard=())._replace(unlisted=0)


def _check_unseen(state: Followed, card: str) -> None:
    if card not in cards(state):
        raise IllegalMove("manor.deck", "manor-card-elsewhere", card=card)


def _deck_has_trap_card(state: Followed) -> bool:
    view = state.view
    return sum(card != DETECTIVE for card in dealing.unseen_cards(view)) > sum(view.public.cards) - len(view.hand)


def _refereed(state: Followed, move: Move, shown: dict[int, int] | None = None) -> Followed:
    """One step through the plain rules, keeping only what the user sees of it."""
    before = state.view
    after = rules.apply(_lent(before, move.card, shown), move)
    public = after.public._replace(discard=tuple(card for card in after.public.discard if card != _UNSEEN))
    view = View(public, before.seat, before.mine.intersection(public.floor.living), after.hands[before.seat - 1])
    state = state._replace(view=view, owed=after.public.discard.count(_UNSEEN))
    if public.ending:
        return _ended(state, before.public, shown or {})
    return _shuffled(state) if public.phase is Phase.CARD and public.deck_size <= state.unlisted else state


def _ended(state: Followed, before: Public, shown: dict[int, int]) -> Followed:
    """The referee has turned up every lent character, and named a winner from them: both are taken back."""
    view, public = state.view, state.view.public
    known = shown | dict.fromkeys(view.mine, view.seat)
    state = _changed(state, winner=None, owners=tuple(known.get(p, seat) for p, seat in enumerate(before.owners)))
    if public.winner is None:
        return state
    state = state._replace(heir=public.floor.living[0] if public.ending is Ending.SURVIVOR else public.floor.portrait)
    first, *others = owners(state)
    return state if others else _owned(state, first)


def _lent(view: View, card: str = "", shown: dict[int, int] | None = None) -> State:
    """A full state with the right counts, `card` where a step needs it, and the `shown` pawns with their owners."""
    public, seats = view.public, range(1, view.public.players + 1)
    known = dict.fromkeys(view.mine, view.seat) | (shown or {})
    places = [seat for seat in seats for _ in range(public.characters[seat - 1] - list(known.values()).count(seat))]
    unknown = [pawn for pawn in public.floor.living if pawn not in known]
    known |= zip(unknown, [*places, *[FACE_DOWN] * len(unknown)], strict=False)
    face_down = frozenset(pawn for pawn, seat in known.items() if seat == FACE_DOWN)
    held = tuple(known.get(pawn, seat) or view.seat for pawn, seat in enumerate(public.owners))
    hands = tuple(view.hand if seat == view.seat else (_UNSEEN,) * public.cards[seat - 1] for seat in seats)
    if card and public.seat != view.seat and public.phase is not Phase.CARD:
        hands = replaced(hands, public.seat - 1, (*hands[public.seat - 1][1:], card))
    return State(public, hands, (card, _UNSEEN), held, face_down)


def _changed(state: Followed, **changes: object) -> Followed:
    public = state.view.public._replace(**changes)  # type: ignore[arg-type]
    return state._replace(view=state.view._replace(public=public))
