"""How often the strong bot wins under some rules, with hidden dice."""

from collections.abc import Iterable, Iterator
from random import Random

from solvers.core.budget import Budget
from solvers.mammoth.evaluate.bots import strong
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.fixed_chance import chance_from_seed
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.state import Rules, State


def finished_games(rules: Rules, seeds: Iterable[int], budget: Budget) -> Iterator[State]:
    """The end of the strong bot's game on each seed's deal, until the budget runs out."""
    start = referee.new_game(rules)
    for seed in seeds:
        fixed_chance, rng = chance_from_seed(start, seed), Random(seed)
        state = fixed_chance.advance(start)
        while state and not state.over:
            if budget.spent:
                return
            state = fixed_chance.advance(GAME.apply(state, strong(GAME.view(state, 1), (), rng)))
        assert state is not None  # a seed knows every die
        yield state
