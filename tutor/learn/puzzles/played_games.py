"""Positions from bots' games, for mining."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import Any

from solvers.core import chance
from solvers.core.game import Document
from tutor.core import new_game, registry
from tutor.core.session import Step
from tutor.core.translation import translator_for


def decisions(game: str, players: Sequence[str], options: Sequence[Document], seed: int) -> Iterator[Step[Any]]:
    """Without end: the decisions of one game after another, each game's in a random order."""
    spec, rng = registry.spec_of(game), Random(seed)
    for number in count():
        setup = new_game.from_set_up(spec.game, players, rng.choice(options), chance.number(seed, number) % 2**62)
        session = spec.new_session(setup, translator_for("en"))
        session.advance()
        steps = [step for step in session.steps if step.actor]
        yield from rng.sample(steps, len(steps))
