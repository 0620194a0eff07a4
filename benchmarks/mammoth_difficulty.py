"""How often the bots win at each of the mammoth lab's difficulties, and how well the verdicts foretold those games."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.calibration import Calibration
from benchmarks.figures import Row, mean, share
from benchmarks.mammoth_play import play
from benchmarks.run import Run
from solvers.mammoth.evaluate.bots import BOTS
from solvers.mammoth.evaluate.evaluator import EVALUATOR
from solvers.mammoth.rules.difficulty import PRESETS
from solvers.mammoth.rules.fixed_chance import fixed_chance_of
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.state import State

TITLE = "Mammoth lab: the difficulties"
DEALS = 1000
TARGETS = {"hard": 0.9, "expert": 0.7, "desperate": 0.45}
TOLERANCE = 0.05


class StrongGame(NamedTuple):
    won: bool
    chances: list[float]  # the verdict's, at the start of each turn
    turns: float  # that it expected on the first turn


def wins(bot: str, difficulty: str, seed: int) -> bool:
    start = GAME.start(1, {"difficulty": difficulty}, seed)
    return play(BOTS[bot], start.state, fixed_chance_of(start), seed).won


def turn_starts(difficulty: str, seed: int) -> tuple[bool, list[State]]:
    """Whether the strong bot wins a deal, and its view at the start of each turn."""
    start, views = GAME.start(1, {"difficulty": difficulty}, seed), dict[int, State]()

    def watched(view: State, legal_moves: Sequence[str], rng: Random) -> str:
        views.setdefault(view.turn, view)
        return BOTS["strong"](view, legal_moves, rng)

    return play(watched, start.state, fixed_chance_of(start), seed).won, list(views.values())


def strong_game(difficulty: str, seed: int) -> StrongGame:
    won, views = turn_starts(difficulty, seed)
    verdicts = [EVALUATOR.verdict(view, 1) for view in views]
    return StrongGame(won, [each.win for each in verdicts], verdicts[0].amount("turns") or 0)


def measure(run: Run) -> Iterator[Row]:
    seeds, games = run.seeds(DEALS), list[StrongGame]()
    for name in PRESETS:
        games += (played := run.map(partial(strong_game, name), seeds))
        strong = share(sum(game.won for game in played), len(seeds))
        others = (
            f"`{bot}`: {share(sum(run.map(partial(wins, bot, name), seeds)), len(seeds)).percent}"
            for bot in ("medium", "easy", "gentle")
        )
        row = Row(f"`{name}`, {len(seeds)} deals: `strong` wins", strong.percent, "; ".join(others))
        if target := TARGETS.get(name):
            row = row._replace(target=f"{target:.0%} ± {TOLERANCE:.0%}", met=abs(strong.value - target) <= TOLERANCE)
        yield row
    yield from verdict_rows(games)


def verdict_rows(games: Sequence[StrongGame]) -> Iterator[Row]:
    yield from Calibration([[(chance, game.won) for chance in game.chances] for game in games]).rows("The verdict")
    excess = [game.turns - len(game.chances) for game in games if game.won]
    yield Row(f"The turns stated on turn 1, less those taken, in {len(excess)} wins", mean(excess).plain)
