"""The values of the game: what is on the table, what is secret, and what one seat sees. Seats count from 1."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from solvers.manor.rules.board import Board
from solvers.manor.rules.deck import CARDS, JOKER, deck_with
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.reach import OUT, Placement

FACE_DOWN_EACH = 2
MAX_HISTORY = 150
UNOWNED = (0,) * len(PAWNS)


@dataclass(frozen=True)
class Rules:
    face_down: bool = False
    draw_with_match: bool = False
    exact_door: bool = False
    detective_steps: int = 13
    turn_limit: int | None = None
    jokers: int = CARDS[JOKER].copies
    seating: tuple[str, ...] = ()  # see `seating.py`
    late_portrait: bool = False

    @property
    def deck(self) -> tuple[str, ...]:
        return deck_with(self.jokers)


class Phase(StrEnum):
    SEAT = "seat"  # chance: a pawn for each chair
    CONTEST = "contest"  # chance: the rolls for who starts
    ROLL = "roll"
    DICE = "dice"  # chance
    MOVE = "move"
    TRAP = "trap"  # the pawn just moved stands on a trap square
    CARD = "card"  # chance
    DRAWN = "drawn"  # the last card of the hand was just drawn
    LATE_PORTRAIT = "late-portrait"  # a double has been used, and the portrait may still be changed
    OVER = "over"


class Ending(StrEnum):
    SURVIVOR = "survivor"
    DETECTIVE = "detective"
    DOOR = "door"
    TURN_LIMIT = "turn-limit"


class ActionKind(StrEnum):
    """What a player was seen to do with a pawn. These are the clues to who owns it."""

    MOVE = "move"
    LEAD = "lead"  # moved it while its portrait hung
    SPARE = "spare"  # put it on a trap square, and did nothing
    DRAW = "draw"  # put it on a trap square, and drew
    SWAP = "swap"  # sent its portrait to the bottom
    LEAVE = "leave"  # rolled a double, and left its portrait up
    IGNORE = "ignore"  # ended a turn without having moved it, while its portrait hung


class PublicAction(NamedTuple):
    """One entry of the history that all players remember."""

    seat: int
    kind: ActionKind
    pawn: int
    start: int
    end: int  # the same square, unless the pawn was moved


class PublicState(NamedTuple):
    """What every player can see or remember."""

    rules: Rules
    placement: Placement
    characters: tuple[int, ...]  # by seat: how many living characters it has seen as its own
    cards: tuple[int, ...]  # by seat: how many trap cards it holds
    phase: Phase = Phase.ROLL
    turn: int = 1
    seat: int = 1
    roll: tuple[int, ...] = ()
    dice: tuple[int, ...] = ()  # of the roll, not used yet
    moved: tuple[int, ...] = ()  # the pawns moved this turn
    swapped: bool = False
    portrait_due: bool = False  # chance is about to hang the next portrait
    below: tuple[int, ...] = ()  # the portraits sent to the bottom, the first to come back first
    detective: int = 0
    discard: tuple[str, ...] = ()
    owners: tuple[int, ...] = UNOWNED  # by pawn, where its card has been shown
    buried: frozenset[int] = frozenset()  # eliminated face-down characters
    out: frozenset[int] = frozenset()  # seats
    contest: tuple[tuple[int, int], ...] = ()  # (seat, total); 0 for a seat that has yet to roll
    history: tuple[PublicAction, ...] = ()  # the last MAX_HISTORY actions
    ending: Ending | None = None
    winner: int | None = None

    @property
    def players(self) -> int:
        return len(self.characters)

    @property
    def board(self) -> Board:
        return self.placement.board

    @property
    def deck_size(self) -> int:
        return max(0, len(self.rules.deck) - sum(self.cards) - len(self.discard))

    @property
    def turns_left(self) -> int | None:
        """How many turns, anybody's, may follow this one. None if there is no limit."""
        return max(0, self.rules.turn_limit - self.turn) if self.rules.turn_limit else None

    @property
    def own_turns_left(self) -> int | None:
        """How many turns the limit leaves the player to move, this one included, if nobody goes out."""
        return None if self.turns_left is None else 1 + self.turns_left // (self.players - len(self.out))

    @property
    def has_another_turn(self) -> bool:
        """Whether the turn limit leaves the player to move a further turn, if nobody goes out before it."""
        return self.turns_left is None or self.turns_left >= self.players - len(self.out)

    @property
    def rolled_double(self) -> bool:
        return len(self.roll) == 2 and self.roll[0] == self.roll[1]

    @property
    def may_swap_late(self) -> bool:
        """Whether the portrait can still be changed in this turn once a pawn has moved."""
        return self.rules.late_portrait and self.rolled_double and not self.swapped

    @property
    def has_unused_double(self) -> bool:
        return len(self.dice) == 2 and self.dice[0] == self.dice[1]

    @property
    def step_counts(self) -> tuple[int, ...]:
        """The numbers of steps that the next move may take: an unused die, or the sum of an unused double."""
        return (self.dice[0], sum(self.dice)) if self.has_unused_double else self.dice

    @property
    def trap(self) -> str:
        """The trap under the pawn that was just moved."""
        return self.board.kinds[self.placement.squares[self.moved[-1]]]


class State(NamedTuple):
    """The whole game, secrets included. The deck and the unseen portraits have no order: chance picks from them."""

    public: PublicState
    hands: tuple[tuple[str, ...], ...]  # by seat
    deck: tuple[str, ...]  # sorted
    owners: tuple[int, ...] = UNOWNED  # by pawn
    face_down: frozenset[int] = frozenset()
    dealing: bool = False  # chance has yet to deal some of the characters or cards that `public` counts


class View(NamedTuple):
    """What one seat knows. An onlooker, and everybody once the game is over, has the seat NOBODY and no secrets."""

    public: PublicState
    seat: int
    mine: frozenset[int] = frozenset()  # living
    hand: tuple[str, ...] = ()


def with_action(public: PublicState, kind: ActionKind, pawn: int, start: int = OUT) -> PublicState:
    """Add an action of the player to move to the history. `start` is the square that a moved pawn left."""
    end = public.placement.squares[pawn]
    action = PublicAction(public.seat, kind, pawn, end if start == OUT else start, end)
    return public._replace(history=(*public.history[1 - MAX_HISTORY :], action))
