"""The one protocol that every game meets."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Generic, Literal, Protocol, TypeVar

from solvers.core.errors import BadInput, Fact

State = TypeVar("State")
View = TypeVar("View")
State_contra = TypeVar("State_contra", contravariant=True)

CHANCE = 0
"""The actor that rolls and draws. Seats count from 1."""

NOBODY = -1
"""The seat of an onlooker, whose view holds no secret."""

Document = Mapping[str, Any]
Bot = Callable[[View, Sequence[str], Random], str]


@dataclass(frozen=True)
class RuleSource:
    """Where a rule comes from: the rule sheet, the publisher's rule book, or a house ruling."""

    kind: Literal["sheet", "book", "house"]
    pages: str = ""  # of the book, such as "21–22, 26"
    variant: str = ""  # names the rule's other text, if an option of this game has changed the rule

    SHEET: ClassVar["RuleSource"]
    BOOK: ClassVar["RuleSource"]
    HOUSE: ClassVar["RuleSource"]

    @classmethod
    def book(cls, pages: str) -> "RuleSource":
        return cls("book", pages)


RuleSource.SHEET, RuleSource.BOOK, RuleSource.HOUSE = RuleSource("sheet"), RuleSource("book"), RuleSource("house")


@dataclass(frozen=True)
class Fault:
    """A rule that a position breaks: a message code with its facts, and the place in the file."""

    rule: str
    code: str
    place: str
    facts: Mapping[str, Fact] = field(default_factory=dict)

    def refusal(self) -> BadInput:
        return BadInput(self.code, **self.facts).at(self.place)


class FixedChance(Protocol[State_contra]):
    """Chance that is fixed in advance. It is the game's secret: no bot, hint or picture gets it."""

    def outcome(self, state: State_contra) -> str | None:
        """The chance step that comes next, or None where it is not fixed."""


@dataclass(frozen=True)
class StartingPoint(Generic[State]):
    """Where a game begins. The seed supplies the chance that `fixed_chance` leaves open."""

    state: State
    seed: int | None = None
    fixed_chance: FixedChance[State] | None = None
    faults: tuple[Fault, ...] = ()
    playable: bool = False  # in spite of its faults: the game has moves that mend them
    question: object = None  # what a position asks of the solver, in the game's own terms
    position_to_store: Document | None = None  # in place of the one read, if a later release might read that otherwise


class Game(Protocol[State, View]):
    """The referee of one game. States are immutable; one actor moves at a time; moves are strings."""

    @property
    def name(self) -> str: ...

    @property
    def rule_sources(self) -> Mapping[str, RuleSource]:
        """Every rule's id and source, in teaching order."""

    @property
    def seat_counts(self) -> range: ...

    def with_files(self, options: Document, /) -> Document:
        """Keyword options, with each file that they name read in. A file never names another file."""

    def start(self, seats: int, options: Document, seed: int, /) -> StartingPoint[State]:
        """A new game, before any die is rolled."""

    def options(self, state: State) -> dict[str, Any]:
        """The rule options that differ from the defaults, as plain data that `start` accepts."""

    def read(self, position: Document, /) -> StartingPoint[State]:
        """A position file's content. What it hides is dealt by chance steps, so that a log holds it."""

    def write(self, view: View) -> dict[str, Any]:
        """The position that `read` turns into the same view."""

    def seats(self, state: State) -> int: ...

    def actor(self, state: State) -> int | None:
        """The seat to move, CHANCE, or None when the game is over."""

    def winner(self, state: State) -> int | None: ...

    def legal_moves(self, state: State) -> list[str]:
        """A seat's moves: all of them, or a sample where they cannot be listed."""

    def outcomes(self, state: State) -> list[tuple[str, int]]:
        """Chance's steps with their weights, in an order that is the same in every release."""

    def normalize_move(self, state: State, text: str) -> str:
        """A typed move in its one standard spelling."""

    def apply(self, state: State, move: str) -> State:
        """The state after a move or a chance step. This decides legality: it raises IllegalMove."""

    def visible_move(self, state: State, move: str, seat: int) -> str:
        """A move or a chance step as one seat sees it: a secret one is cut down to its first word."""

    def view(self, state: State, seat: int) -> View:
        """What one seat may know."""

    def sample(self, view: View, rng: Random) -> State:
        """A full state that fits a view."""


class GameWithoutSecrets(Generic[State]):
    """The part of `Game` that is the same in every game whose players all see the whole state."""

    def normalize_move(self, state: State, text: str) -> str:
        return " ".join(text.split())

    def visible_move(self, state: State, move: str, seat: int) -> str:
        return move

    def view(self, state: State, seat: int) -> State:
        return state

    def sample(self, view: State, rng: Random) -> State:
        return view
