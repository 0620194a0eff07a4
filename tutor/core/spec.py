"""`GameSpec`: the one definition of a game. The rest of the tutor knows a game only through it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from solvers.core.analysis import Evaluator
from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.files import decode, parse_document
from solvers.core.game import Bot, Document, Game, State, View
from tutor.core.advice import Solver
from tutor.core.coach import Coach
from tutor.core.drawing import Panel
from tutor.core.goals import GoalChecker
from tutor.core.options import Option
from tutor.core.puzzle_maker import PuzzleMaker
from tutor.core.renderer import Renderer
from tutor.core.session import GameSetup, Session
from tutor.core.translation import Message, Translator
from tutor.core.wording import Wording

Part = TypeVar("Part", covariant=True)


@dataclass(frozen=True)
class Capability(Generic[Part]):
    """An optional part of a game. `load` imports it when it is first needed; without one, the game lacks the part."""

    load: Callable[[], Part] | None = None
    refusal: str = "not-offered"  # the message for a call that needs the missing part

    def __bool__(self) -> bool:
        return self.load is not None

    def get(self) -> Part:
        if self.load is None:
            raise TutorError(self.refusal)
        return self.load()


class Reading(NamedTuple):
    """The option that chooses between two readings of a rule, and its value for each."""

    option: str
    default: object
    other: object


class RuleNotes(NamedTuple):
    """What the rule reference shows beside some of the rules, by their ids."""

    diagrams: Callable[[Translator], Mapping[str, Panel]]
    readings: Mapping[str, Reading]


@dataclass(frozen=True, kw_only=True, eq=False)
class GameSpec(Generic[State, View]):
    """A game needs only its rules, a renderer, its wording and its bots. A missing capability hides its button."""

    game: Game[State, View]  # the rules
    renderer: Renderer[View, Any]
    wording: Wording[View]
    bots: Mapping[str, Bot[View]] = field(default_factory=dict)  # one for each of `new_game.BOT_NAMES`
    has_secrets: Callable[[State], bool] = lambda _: False  # whether people who share a screen need a cover now
    # Whether a decision begins a turn of its own, in a game where a player has several under one `turn_name`.
    begins_turn: Callable[[View], bool] = lambda _: False

    options: Sequence[Option] = ()  # the fields of the form for a new game
    difficulties: Mapping[str, Document] = field(default_factory=dict)  # presets of those fields, by name
    options_from_form: Callable[[Document, int], Document] = lambda values, _seats: values
    form_from_options: Callable[[Document], Document] = lambda options: options
    version_1_options: Document = field(default_factory=dict)  # what version 1 implies; other games are at version 2
    state_version: Callable[[Any], int] | None = None  # for a game in which only some states need version 2
    match_options: Document = field(default_factory=dict)  # the defaults in `tutor.match`
    check_bot_move: Callable[[View, str], None] = lambda _view, _move: None  # refuses what only a person may play
    starts_again: Callable[[View, str], bool] = lambda _view, _move: False  # a match allows only a few such moves
    openspiel_options: Mapping[str, int | bool | str] | None = None  # its parameters there; None keeps it out

    solver: Capability[Solver[State, View, Any]] = field(default_factory=Capability)  # Solve
    evaluator: Capability[Evaluator[Any, Any]] = field(default_factory=Capability)  # the verdict, and its readers
    coach: Capability[Coach[Any]] = field(default_factory=Capability)  # Hint, and all reasons; it needs the evaluator
    # For the guided first game: the ids of the rules that matter in a seat's view. Each has the message `guide-<id>`.
    guide: Capability[Callable[[View, int], Iterable[str]]] = field(default_factory=Capability)
    lessons: Capability[GoalChecker[State, Any]] = field(default_factory=Capability)  # judges lessons/*.toml
    puzzles: Capability[PuzzleMaker] = field(default_factory=Capability)  # judges puzzles/pack.json
    real_table: Capability[Sequence["Mode"]] = field(default_factory=Capability)  # the first mode is shown first
    rule_notes: Capability[RuleNotes] = field(default_factory=Capability)
    cover: Capability[Panel] = field(default_factory=Capability)  # its picture on the home screen, 300 by 140
    python_api: Capability[type] = field(default_factory=Capability)  # a `GameApi` with the game's own public calls

    mode: str = ""  # set in the spec of a real-table mode, such as "play"
    # The view that the evaluator takes. At a real table it refuses while the next entry is not the user's decision.
    deciding_view: Callable[[View], Any] = lambda view: view

    @property
    def name(self) -> str:
        return self.game.name

    @property
    def newest_version(self) -> int:
        """Of its saves and positions."""
        return 2 if self.version_1_options or self.state_version else 1

    def is_decision(self, state: State, seat: int) -> bool:
        """Whether that seat has a choice to make, and not just something to enter at a real table."""
        try:
            self.deciding_view(self.game.view(state, seat))
        except TutorError:
            return False
        return self.game.actor(state) == seat

    def new_session(self, setup: GameSetup[State], translator: Translator) -> Session[State, View]:
        return Session(self.game, self.bots, setup, translator, self.mode, self.check_bot_move)


class TextField(NamedTuple):
    """A text that is typed beside an editor's board, and is part of its position."""

    label: str  # a message's code
    read: Callable[[Any], str]  # from the state
    move: Callable[[str], str]  # the move that sets it


class EditorFile(NamedTuple):
    """A file that holds only what an editor has made, such as a floor plan. The editor's `read` opens it."""

    default_name: str
    text: Callable[[Any], str]  # from the state
    is_finished: Callable[[Any], bool]
    read: Callable[[bytes], Document] = lambda content: parse_document(decode(content))


Trial = Callable[[Document, Budget], Iterator[Message]]
"""Has a bot play with some rule options, and tells how it has fared so far, again and again."""


def position_of(session: Session[Any, Any]) -> Document:
    return session.game.write(session.view)


@dataclass(frozen=True)
class Mode:
    """One way to use a game at a real table. tutor.learn.real_table says how to write one."""

    spec: GameSpec[Any, Any]
    takes_over: tuple[str, ...] = ()  # the modes whose position it takes, when that is newer than its own
    position_from: Callable[[Session[Any, Any]], Document] = position_of  # of such a mode's session; it may refuse
    begins_from: tuple[str, ...] = ()  # the modes whose position it takes only while it has none of its own
    first_options: Document = field(default_factory=dict)  # the rule options, when it takes over no position
    can_save: bool = True  # an editor gets Undo, Redo and Save
    text_fields: Sequence[TextField] = ()
    file: EditorFile | None = None
    trial: Trial | None = None  # for an editor that makes rule options, which can then be played with

    @property
    def name(self) -> str:
        return self.spec.mode
