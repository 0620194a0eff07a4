"""What the tutor needs from a game besides its rules: its picture, its controls and the wording of its facts."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Generic, Literal

from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove, TutorError
from solvers.core.game import Bot, Document, Game, StartingPoint, State, View
from tutor.core.drawing import Picture, Point
from tutor.core.results import Answer, Hint
from tutor.core.session import Session
from tutor.core.translation import Translator

_PIECES = ("card", "pawn", "other", "trap")


@dataclass(frozen=True)
class Target:
    """What a click on one keyed part of the picture does. One that is not legal is sent too, to be explained."""

    label: str
    move: str = ""
    focus: str | None = None  # picks something in place of moving; "" puts it down
    legal: bool = True
    picked: bool = False
    hotkey: str = ""
    plain: bool = False  # legal, but not outlined as such
    repeats: bool = False  # a double click on it counts twice
    minor: bool = False  # one of very many: the arrows reach it, and Tab does not
    grab: Literal["", "press", "drag", "turn"] = ""  # it sends a point: see `Presenter.pointed`
    sheet: str = ""  # an SVG that it prints
    preview: str = ""  # markup for the picture's `preview` group, while it is hovered or focused


@dataclass(frozen=True)
class Event(Generic[View]):
    """A step as one seat saw it."""

    actor: int
    move: str
    before: View
    after: View


@dataclass(frozen=True)
class Slide:
    """One step of a line that is shown on the board, and the moves that lead to it."""

    picture: Picture
    caption: str
    moves: tuple[str, ...]


@dataclass(frozen=True)
class Option:
    """A field of the options form. Its label is the message `option-<game>-<name>`.

    In a further question, a choice of `pieces` is a list of ids, shown by `Presenter.names`; `wording` is for none.
    """

    name: str
    kind: Literal["choice", "pieces", "number", "flag", "several", "file"]
    default: Any = None
    choices: Sequence[Any] = ()
    wording: Callable[[Any, Translator], str] = lambda choice, _: str(choice)


@dataclass(frozen=True)
class SolveRequest(Generic[State, View]):
    """What a solver is given. Only one that `peeks` reads the state and the fate."""

    view: View
    state: State
    start: StartingPoint[State]
    asked: Document

    @classmethod
    def of(cls, session: Session[State, View], asked: Document) -> "SolveRequest[State, View]":
        with session.lock:
            return cls(session.view, session.state, session.setup.start, asked)


class Presenter(ABC, Generic[State, View]):
    """The solvers' results pass through as they are (`Any`), and are worded only when shown."""

    game: Game[State, View]
    bots: Mapping[str, Bot[View]]
    style: str
    options: Sequence[Option]
    peeks: bool = False
    match_options: Document = MappingProxyType({})
    follow_up: Sequence[Option] = ()  # the fields of a further question, offered after Solve
    trial: str = ""  # the focus in which the user answers that question with moves of their own

    @abstractmethod
    def picture(self, view: View, translator: Translator, focus: str = "") -> Picture: ...

    @abstractmethod
    def targets(self, view: View, translator: Translator, focus: str) -> Mapping[str, Target]:
        """The controls of the player to move, by the keys in the picture."""

    @abstractmethod
    def prompt(self, view: View, translator: Translator, focus: str) -> str:
        """What to do now, or how the game ended."""

    @abstractmethod
    def describe(self, view: View, translator: Translator) -> str:
        """The whole position as text."""

    @abstractmethod
    def narrate(self, event: Event[View], translator: Translator) -> str:
        """A line for the log, or none."""

    @abstractmethod
    def pause(self, event: Event[View]) -> int:
        """How many milliseconds the board dwells on a step."""

    @abstractmethod
    def names(self, view: View, translator: Translator) -> Mapping[str, str]:
        """What the screen calls the pieces that the notation names by id."""

    @abstractmethod
    def advise(self, view: View, budget: Budget) -> Any: ...

    @abstractmethod
    def hint(self, view: View, advice: Any, level: int, translator: Translator) -> tuple[Hint, Sequence[str]]:
        """The hint, and the keys of the parts of the picture that it points at."""

    @abstractmethod
    def solve(
        self, problem: SolveRequest[State, View], budget: Budget, report: Callable[[Any], None] | None
    ) -> Any: ...

    @abstractmethod
    def answer(self, solution: Any, translator: Translator) -> Answer: ...

    @abstractmethod
    def slides(self, problem: SolveRequest[State, View], solution: Any, translator: Translator) -> Sequence[Slide]: ...

    def keys_help(self, translator: Translator) -> str:
        return translator(f"{self.game.name}-keys")

    def order(self, view: View, move: str, translator: Translator) -> str:
        """A move as something to do."""
        return move

    def keys(self, view: View, move: str) -> Sequence[str]:
        """The parts of the picture that a move is made with."""
        return ()

    def secretive(self, state: State) -> bool:
        """Whether people who share a screen need a cover now."""
        return False

    def from_form(self, values: Document, seats: int) -> Document:
        """The rule options that the form's fields stand for."""
        return values

    def pointed(self, view: View, focus: str, grab: str, point: Point) -> str:
        """The focus after a press on the ground, or a drag or turn of the picture's `draft`, in its panel's units."""
        return focus

    def errand(self, view: View, focus: str) -> Callable[[Budget], str] | None:
        """A search that a click has asked for, whose result is a move to play."""
        return None

    def frame(self, event: Event[View], translator: Translator) -> Picture:
        """The picture that shows a step."""
        return self.picture(event.after, translator)

    def kept(self, focus: str) -> str:
        """The part of a focus that outlasts a move."""
        return ""

    def remark(self, view: View, translator: Translator, focus: str) -> str:
        """What there is to say about what is picked."""
        return ""

    def aimed(self, view: View, move: str, focus: str) -> str:
        """The focus in which a hinted move can be seen on the board."""
        return focus

    def can_follow_up(self, view: View) -> bool:
        return False

    def tried(self, view: View, focus: str) -> Document | None:
        """What to add to the further question, once the user's trial is complete."""
        return None

    def refusal(self, error: TutorError, view: View, translator: Translator) -> str:
        """A refusal in words, with the pieces under their screen names and the rule cited."""
        if isinstance(error, IllegalMove) and not error.text:
            names = self.names(view, translator)
            pieces = {key: names.get(str(id), id) for key, id in error.facts.items() if key in _PIECES}
            error = IllegalMove(error.rule, error.code, **error.facts | pieces)
        return translator.refusal(error, self.game.rule_sources)
