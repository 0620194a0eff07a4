"""Whole games between bots, and the clock that times one of them."""

import time
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from random import Random
from typing import Any, Generic

from solvers.core.game import CHANCE, Bot, Document, Game, State, View


class Timed(Generic[View]):
    """A bot that keeps the processor time of each of its moves, with the view that it was given."""

    def __init__(self, bot: Bot[View]) -> None:
        self._bot = bot
        self.moves: list[tuple[View, float]] = []
        self.seconds = 0.0

    def __call__(self, view: View, legal_moves: Sequence[str], rng: Random) -> str:
        began = time.process_time()
        move = self._bot(view, legal_moves, rng)
        self.moves.append((view, time.process_time() - began))
        self.seconds += self.moves[-1][1]
        return move

    @property
    def seconds_per_move(self) -> float:
        return self.seconds / max(1, len(self.moves))


def states(
    game: Game[State, View], bots: Sequence[Bot[View]], seed: int, options: Document | None = None
) -> Iterator[State]:
    """Every state of a new game, the last included."""
    return played_on(game, game.start(len(bots), options or {}, seed).state, bots, seed)


def played_on(game: Game[State, View], state: State, bots: Sequence[Bot[View]], seed: int) -> Iterator[State]:
    chance_rng, bots_rng = Random(seed), Random(f"bots {seed}")
    while (actor := game.actor(state)) is not None:
        yield state
        if actor == CHANCE:
            moves, weights = zip(*game.outcomes(state), strict=True)
            state = game.apply(state, chance_rng.choices(moves, weights)[0])
        else:
            state = game.apply(state, bots[actor - 1](game.view(state, actor), _LegalMoves(game, state), bots_rng))
    yield state


class _LegalMoves(Sequence[str]):
    """Listed only for a bot that reads them, and on its clock: the chests' cost more than most decisions."""

    def __init__(self, game: Game[State, View], state: State) -> None:
        self._list = partial(game.legal_moves, state)

    @cached_property
    def _moves(self) -> list[str]:
        return self._list()

    def __len__(self) -> int:
        return len(self._moves)

    def __getitem__(self, index: Any) -> Any:
        return self._moves[index]
