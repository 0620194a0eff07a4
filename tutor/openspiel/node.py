"""A state with what each seat saw on the way to it, in the terms that OpenSpiel asks for."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, Self

from solvers.core.game import CHANCE, NOBODY, Game


class _SeenStep(NamedTuple):
    public: str  # as an onlooker saw it
    private: dict[int, str]  # by seat, where it was a secret


@dataclass(frozen=True, eq=False)
class Node:
    """Immutable, so that every clone shares it and what it has worked out."""

    referee: Game[Any, Any]
    state: Any
    steps: tuple[_SeenStep, ...] = ()
    _positions: dict[int, str] = field(default_factory=dict, init=False)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @cached_property
    def actor(self) -> int | None:
        return self.referee.actor(self.state)

    @cached_property
    def outcomes(self) -> list[tuple[str, int]]:
        return self.referee.outcomes(self.state)

    @cached_property
    def moves(self) -> list[str]:
        """An action is a place in this list. A seat's list follows from its view, so it gives no secret away."""
        return [move for move, _ in self.outcomes] if self.actor == CHANCE else self.referee.legal_moves(self.state)

    def after(self, move: str) -> Self:
        referee, state = self.referee, self.state
        public = referee.visible_move(state, move, NOBODY)
        seats = range(1, referee.seats(state) + 1) if public != move else ()
        step = _SeenStep(public, {seat: referee.visible_move(state, move, seat) for seat in seats})
        return type(self)(referee, referee.apply(state, move), (*self.steps, step))

    def resampled(self, seat: int, rng: Random) -> Self:
        """The other seats forget the secrets that they saw, since those are drawn again."""
        steps = tuple(
            _SeenStep(s.public, {seat: s.private.get(seat, s.public)}) if s.private else s for s in self.steps
        )
        return type(self)(self.referee, self.referee.sample(self.referee.view(self.state, seat), rng), steps)

    def position(self, seat: int) -> str:
        if seat not in self._positions:
            self._positions[seat] = json.dumps(self.referee.write(self.referee.view(self.state, seat)))
        return self._positions[seat]

    def log(self, seat: int) -> list[str]:
        return [step.private.get(seat, step.public) for step in self.steps]
