"""The variants of a game that a real table needs: one that asks for its dice, and one whose moves are edits."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic

from solvers.core.errors import TutorError
from solvers.core.game import CHANCE, Document, Game, GameWithoutSecrets, StartingPoint, State, View
from tutor.core.renderer import Renderer
from tutor.core.spec import Capability, GameSpec
from tutor.core.wording import Wording


class RealDice(Generic[State, View]):
    """A game in which a person says how the dice fell. Nothing is fixed in advance, so no solver knows what comes."""

    def __init__(self, game: Game[State, View], roller: Callable[[State], int] = lambda _: 1) -> None:
        self.base_game = game
        self._roller = roller

    def __getattr__(self, name: str) -> Any:
        return getattr(self.base_game, name)

    def start(self, seats: int, options: Document, seed: int, /) -> StartingPoint[State]:
        return replace(self.base_game.start(seats, options, seed), fixed_chance=None)

    def read(self, position: Document, /) -> StartingPoint[State]:
        return replace(self.base_game.read(position), fixed_chance=None)

    def actor(self, state: State) -> int | None:
        actor = self.base_game.actor(state)
        return self._roller(state) if actor == CHANCE else actor

    def legal_moves(self, state: State) -> list[str]:
        if self.base_game.actor(state) == CHANCE:
            return [step for step, _ in self.base_game.outcomes(state)]
        return self.base_game.legal_moves(state)

    def refuse_before_dice(self, state: State) -> None:
        if self.base_game.actor(state) == CHANCE:
            raise TutorError("companion-dice-first")


class Editor(ABC, GameWithoutSecrets[State]):
    """A game for one, with no chance, no secret and no end. Its `read` should accept a position with faults."""

    seat_counts = range(1, 2)

    def __init__(self, game: Game[Any, Any]) -> None:
        self.base_game = game
        self.name = game.name
        self.rule_sources = game.rule_sources

    @abstractmethod
    def start(self, seats: int, options: Document, seed: int, /) -> StartingPoint[State]: ...

    @abstractmethod
    def apply(self, state: State, move: str) -> State: ...

    def read(self, position: Document, /) -> StartingPoint[State]:
        return StartingPoint(self.base_game.read(position).state)

    def write(self, view: State) -> dict[str, Any]:
        return self.base_game.write(view)

    def options(self, state: State) -> dict[str, Any]:
        return self.base_game.options(state)

    def with_files(self, options: Document, /) -> Document:
        return self.base_game.with_files(options)

    def players(self, state: State) -> int:
        """How many play the game that is being set up."""
        return self.base_game.seats(state)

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


def editor_spec(
    mode: str, editor: Editor[State], renderer: Renderer[State, Any], wording: Wording[State]
) -> GameSpec[State, State]:
    """The spec of an editor. It has no hints, solver or review, and says why when one is asked for."""
    missing = Capability[Any](refusal="companion-no-advice")
    return GameSpec(
        mode=mode, game=editor, renderer=renderer, wording=wording, coach=missing, solver=missing, evaluator=missing
    )
