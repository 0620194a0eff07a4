"""A position that is being set up, from the user's seat. It need not be legal yet.

Its edits are `put cat f9`; `remove`, `seated`, `mine`, `portrait` or `below` and a pawn; `players`, `me`, `turn` or
`detective` and a number; `characters 2 4` and `cards 2 1` for a rival; `hand joker 2` and `discard joker 1`. An edit of
something that is either on or off toggles it.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from solvers.core.errors import IllegalMove
from solvers.core.game import Fault
from solvers.core.names import fold, match_name, unknown_edit
from solvers.core.tuples import replaced
from solvers.manor.editing.draft_plan import read_number
from solvers.manor.rules.board import FURNITURE, Board, squares_in
from solvers.manor.rules.dealing import deal_counts
from solvers.manor.rules.deck import card_named, copies_of, is_detective
from solvers.manor.rules.faults import faults
from solvers.manor.rules.notation import unknown_verb
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.reach import OUT, Placement
from solvers.manor.rules.seating import choices_for
from solvers.manor.rules.state import FACE_DOWN_EACH, PublicState, Rules, View

MAX_PLAYERS = 6

_PAWN_VERBS = ("remove", "seated", "mine", "portrait", "below")
_NUMBER_VERBS = ("players", "me", "turn", "detective")
_VERBS = ("put", *_PAWN_VERBS, *_NUMBER_VERBS, "characters", "cards", "hand", "discard")


class DraftPosition(NamedTuple):
    rules: Rules
    placement: Placement
    players: int = 2
    me: int = 1
    turn: int = 1  # the seat to move
    detective: int = 0
    mine: frozenset[int] = frozenset()
    below: tuple[int, ...] = ()
    hand: tuple[str, ...] = ()
    discard: tuple[str, ...] = ()
    cards: tuple[int, ...] = (0,) * MAX_PLAYERS  # by seat
    characters: tuple[int, ...] = ()  # by seat; until one is entered, the rivals share the other pawns evenly

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in range(1, self.players + 1) if seat != self.me]

    @property
    def view(self) -> View:
        return View(self.public, self.me, self.mine, self.hand)

    @property
    def public(self) -> PublicState:
        others = len(self.placement.living) - len(self.mine) - 2 * FACE_DOWN_EACH * self.rules.face_down
        even = dict(zip(self.rivals, deal_counts(max(0, others), len(self.rivals)), strict=True))
        held = (dict(enumerate(self.characters, 1)) or even) | {self.me: len(self.mine)}
        return PublicState(
            self.rules,
            self.placement._replace(exact_door=self.rules.exact_door),
            characters=tuple(held[seat] for seat in sorted(held)),
            cards=replaced(self.cards, self.me - 1, len(self.hand))[: self.players],
            seat=self.turn,
            below=self.below,
            detective=self.detective,
            discard=self.discard,
            out=frozenset(seat for seat, count in held.items() if not count and not self.rules.face_down),
        )

    def allowed_values(self, number: str) -> range:
        """The values that one of the numbers may take."""
        seats = range(1, self.players + 1)
        return {
            "me": seats,
            "turn": seats,
            "players": range(2, 3 if self.rules.face_down else MAX_PLAYERS + 1),
            "detective": range(self.rules.detective_steps),
            "characters": range(len(PAWNS)),
            "cards": range(sum(not is_detective(card) for card in self.rules.deck) + 1),
        }[number]

    def copies(self, pile: str, card: str) -> range:
        """How many copies of a card the hand or the discards may hold."""
        in_deck = copies_of(card, self.rules.jokers)
        if pile == "hand":
            return range(1 if is_detective(card) else max(0, in_deck - self.discard.count(card)) + 1)
        if pile == "discard":
            return range(max(0, in_deck - self.hand.count(card)) + 1)
        raise unknown_verb(pile)


def all_seated(rules: Rules, board: Board) -> DraftPosition:
    """The pawns as `seating` has them. Those that it leaves to chance take the other chairs in their usual order."""
    chairs: dict[int, int] = {}
    for number, chair in enumerate(islice(squares_in(board.chairs), len(PAWNS))):
        chairs[next(pawn for pawn in choices_for(rules.seating, number) if pawn not in chairs)] = chair
    return DraftPosition(rules, Placement(board, tuple(chairs[pawn] for pawn in sorted(chairs)), frozenset(chairs)))


def with_rules(draft: DraftPosition, rules: Rules) -> DraftPosition:
    """The draft under other options. A new seating moves the pawns only if none has got up yet."""
    placement = draft.placement
    if rules.seating not in ((), draft.rules.seating) and len(placement.seated) == len(PAWNS):
        placement = placement._replace(squares=all_seated(rules, placement.board).placement.squares)
    return draft._replace(rules=rules, placement=placement)


def draft_from(view: View) -> DraftPosition:
    """The draft of a position, taken back to before the roll."""
    public = view.public
    draft = DraftPosition(
        public.rules,
        public.placement,
        public.players,
        me=max(view.seat, 1),
        turn=public.seat,
        detective=min(public.detective, public.rules.detective_steps - 1),
        mine=view.mine,
        below=public.below,
        hand=view.hand,
        discard=public.discard,
        cards=(*public.cards, *[0] * MAX_PLAYERS)[:MAX_PLAYERS],
    )
    return draft if draft.public.characters == public.characters else draft._replace(characters=public.characters)


def draft_faults(view: View) -> Iterator[Fault]:
    """The faults that keep a game from being followed from this position."""
    public = view.public
    if not view.mine and not public.rules.face_down:
        yield Fault("manor.characters", "manor-draft-no-character", "mine")
    if len(public.placement.living) < 2 or public.players - len(public.out) < 2:
        yield Fault("manor.win-survivor", "manor-draft-won", "characters")
    if len(public.placement.living) - sum(public.characters) > 2 * FACE_DOWN_EACH * public.rules.face_down:
        facts = {"living": len(public.placement.living), "mine": len(view.mine)}
        yield Fault("manor.characters", "fault-manor-characters", "characters", facts)
    yield from faults(view)
    if any(public.cards[seat - 1] for seat in public.out):
        yield Fault("manor.player-out", "manor-draft-out-with-cards", "cards")


def apply_edit(draft: DraftPosition, move: str) -> DraftPosition:
    board = draft.placement.board
    verb, *rest = fold(move).split() or [""]
    match verb, rest:
        case "put", [*name, square] if name:
            return _put(draft, board.pawn(" ".join(name)), board.square(square))
        case _, [_, *_] if verb in _PAWN_VERBS:
            return _toggled(draft, verb, board.pawn(" ".join(rest)))
        case _, [number] if verb in _NUMBER_VERBS:
            return _with_number(draft, verb, _within(number, draft.allowed_values(verb)))
        case "characters" | "cards", [seat, number]:
            place = int(match_name(seat, [str(rival) for rival in draft.rivals], "seat")) - 1
            count = _within(number, draft.allowed_values(verb))
            if verb == "cards":
                return draft._replace(cards=replaced(draft.cards, place, count))
            return draft._replace(characters=replaced(draft.public.characters, place, count))
        case "hand" | "discard", [*name, number] if name:
            card, pile = card_named(" ".join(name)), draft.hand if verb == "hand" else draft.discard
            pile = (*(other for other in pile if other != card), *[card] * _within(number, draft.copies(verb, card)))
            return draft._replace(hand=pile) if verb == "hand" else draft._replace(discard=pile)
    raise unknown_edit(move, verb, _VERBS)


def _within(text: str, span: range) -> int:
    return read_number(text, span[0], span[-1])


def _put(draft: DraftPosition, pawn: int, square: int) -> DraftPosition:
    """Put a pawn on a square, swapping with any pawn there.

    A seated pawn stays seated on any chair, so that the user can enter the seating of a new game.
    """
    placement, board = draft.placement, draft.placement.board
    if board.kinds[square] == FURNITURE:
        raise IllegalMove("manor.obstacles", "manor-furniture-there", square=board.names[square])
    squares = placement.squares
    if square in squares:
        if squares[pawn] == OUT:
            other = PAWNS[squares.index(square)]
            raise IllegalMove("manor.obstacles", "manor-taken", other=other, square=board.names[square])
        squares = replaced(squares, squares.index(square), squares[pawn])
    squares = replaced(squares, pawn, square)
    seated = frozenset(other for other in placement.seated if board.kinds[squares[other]] == "chair")
    return draft._replace(placement=placement._replace(squares=squares, seated=seated))


def _toggled(draft: DraftPosition, verb: str, pawn: int) -> DraftPosition:
    placement = draft.placement
    if placement.squares[pawn] == OUT:
        raise IllegalMove("manor.eliminated", pawn=PAWNS[pawn])
    if verb == "mine":
        return draft._replace(mine=draft.mine ^ {pawn})
    if verb == "seated":
        if placement.board.kinds[placement.squares[pawn]] != "chair":
            raise IllegalMove("manor.seated", "manor-draft-no-chair", pawn=PAWNS[pawn])
        return draft._replace(placement=placement._replace(seated=placement.seated ^ {pawn}))
    below = tuple(other for other in draft.below if other != pawn)
    hung = placement.portrait == pawn
    placement = placement._replace(portrait=OUT) if hung else placement
    if verb == "portrait":
        return draft._replace(placement=placement if hung else placement._replace(portrait=pawn), below=below)
    if verb == "below":
        return draft._replace(placement=placement, below=below if pawn in draft.below else (*below, pawn))
    if verb == "remove":
        return draft._replace(placement=placement.moved(pawn, OUT), below=below, mine=draft.mine - {pawn})
    raise unknown_verb(verb)


def _with_number(draft: DraftPosition, verb: str, number: int) -> DraftPosition:
    match verb:
        case "players":
            return draft._replace(players=number, me=min(draft.me, number), turn=min(draft.turn, number), characters=())
        case "me":
            return draft._replace(me=number, characters=())
        case "turn":
            return draft._replace(turn=number)
        case "detective":
            return draft._replace(detective=number)
    raise unknown_verb(verb)
