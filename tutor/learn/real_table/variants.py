"""The variants of a game that a real table needs: one that asks for its dice, and one whose moves are edits."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, NoReturn

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.game import CHANCE, Document, Game, StartingPoint, State, View
from tutor.core import new_game
from tutor.core.presenter import Event, Option, Presenter, SolveRequest
from tutor.core.results import Answer
from tutor.core.session import Session, mode_of
from tutor.core.translation import Translator

if TYPE_CHECKING:
    from tutor.ui.screens.editor import EditorScreen


def position_of(session: Session[Any, Any]) -> Document:
    return session.game.write(session.view)


@dataclass(frozen=True)
class Mode:
    presenter: Presenter[Any, Any]
    takes: tuple[str, ...] = ()
    carried: Callable[[Session[Any, Any]], Document] = position_of  # for its game to read; it may refuse

    @property
    def name(self) -> str:
        return mode_of(self.presenter.game)


class RealDice(Generic[State, View]):
    """A game in which a person says how the dice fell. It has no fate, so no solver can know what is coming."""

    def __init__(self, game: Game[State, View], mode: str, roller: Callable[[State], int] = lambda _: 1) -> None:
        self.plain = game
        self.mode = mode
        self._roller = roller

    def __getattr__(self, name: str) -> Any:
        return getattr(self.plain, name)

    def start(self, seats: int, options: Document, seed: int, /) -> StartingPoint[State]:
        return replace(self.plain.start(seats, options, seed), fixed_chance=None)

    def read(self, position: Document, /) -> StartingPoint[State]:
        return replace(self.plain.read(position), fixed_chance=None)

    def actor(self, state: State) -> int | None:
        actor = self.plain.actor(state)
        return self._roller(state) if actor == CHANCE else actor

    def legal_moves(self, state: State) -> list[str]:
        if self.plain.actor(state) == CHANCE:
            return [step for step, _ in self.plain.outcomes(state)]
        return self.plain.legal_moves(state)

    def refuse_before_dice(self, state: State) -> None:
        if self.plain.actor(state) == CHANCE:
            raise TutorError("companion-dice-first")


class Editor(ABC, Generic[State]):
    """A game for one, with no chance, no secret and no end. Its `read` should accept a position with faults."""

    seat_counts = range(1, 2)

    def __init__(self, game: Game[Any, Any], mode: str) -> None:
        self.plain = game
        self.mode = mode
        self.name = game.name
        self.rule_sources = game.rule_sources

    @abstractmethod
    def start(self, seats: int, options: Document, seed: int, /) -> StartingPoint[State]: ...

    @abstractmethod
    def apply(self, state: State, move: str) -> State: ...

    def read(self, position: Document, /) -> StartingPoint[State]:
        return StartingPoint(self.plain.read(position).state)

    def write(self, view: State) -> dict[str, Any]:
        return self.plain.write(view)

    def options(self, state: State) -> dict[str, Any]:
        return self.plain.options(state)

    def with_files(self, options: Document, /) -> Document:
        return self.plain.with_files(options)

    def with_options(self, state: State, options: Document) -> Document:
        """The position under other options."""
        return {**self.write(state), "rules": options}

    def seats(self, state: State) -> int:
        return 1

    def actor(self, state: State) -> int | None:
        return 1

    def winner(self, state: State) -> int | None:
        return None

    def legal_moves(self, state: State) -> list[str]:
        return []

    def outcomes(self, state: State) -> list[tuple[str, int]]:
        return []

    def normalize_move(self, state: State, text: str) -> str:
        return " ".join(text.split())

    def visible_move(self, state: State, move: str, seat: int) -> str:
        return move

    def view(self, state: State, seat: int) -> State:
        return state

    def sample(self, view: State, rng: Random) -> State:
        return view


class EditorPresenter(Presenter[State, State]):
    """It leaves `game`, `style`, `picture`, `targets`, `prompt` and `describe` to each editor."""

    bots = MappingProxyType({})
    options: Sequence[Option] = ()
    editable = True  # it gets Undo, Redo and Save
    solves = False  # it has `solve` and `answer`, and gets their button
    bench: "type[EditorScreen[State]] | None" = None  # a screen of its own, in place of the plain one

    def keys_help(self, translator: Translator) -> str:
        return translator(f"companion-{self.game.name}-{mode_of(self.game)}-keys")

    def configured(self, view: State, values: Document) -> Document:
        """The position with the options that the form's fields stand for."""
        editor: Any = self.game
        chosen = self.from_form({**editor.options(view), **values}, editor.plain.seats(view))
        position: Document = editor.with_options(view, new_game.with_files(editor, chosen))
        return position

    def narrate(self, event: Event[State], translator: Translator) -> str:
        return ""

    def pause(self, event: Event[State]) -> int:
        return 0

    def names(self, view: State, translator: Translator) -> Mapping[str, str]:
        return {}

    def advise(self, view: State, budget: Budget) -> NoReturn:
        raise TutorError("companion-no-advice")

    def hint(self, view: State, advice: Any, level: int, translator: Translator) -> NoReturn:
        raise TutorError("companion-no-advice")

    def solve(self, problem: SolveRequest[State, State], budget: Budget, report: Callable[[Any], None] | None) -> Any:
        raise TutorError("companion-no-advice")

    def answer(self, solution: Any, translator: Translator) -> Answer:
        raise TutorError("companion-no-advice")

    def slides(self, problem: SolveRequest[State, State], solution: Any, translator: Translator) -> Sequence[Any]:
        return ()
