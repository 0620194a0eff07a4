"""Three-player games for the chests, with the seats rotated: `strong` against two `medium`, and against two MCTS."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from benchmarks import matches
from benchmarks.figures import Row, at_least, median, p95, share
from benchmarks.peers import SETTINGS, Setting, effort_rows
from benchmarks.run import Run
from solvers.chests.evaluate.bots import easy, gentle, medium, strong
from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import Phase, State
from solvers.core.game import Bot

TITLE = "Chests: play"
_TIME_FACTOR = 10


def play(bot: Bot[State], rival: Bot[State] | Setting, seed: int) -> matches.Record:
    return matches.play(GAME, bot, rival, seed, _activations)


def _activations(moves: Iterable[tuple[State, float]]) -> list[float]:
    activations: list[float] = []
    for view, seconds in moves:
        if view.phase is Phase.ACT and view.activation is None:
            activations.append(0)
        if view.phase in (Phase.ACT, Phase.ATTACK):
            activations[-1] += seconds
    return activations


def score(rivals: str, records: Sequence[matches.Record], target: float | None = None) -> Iterator[Row]:
    wins, decided = sum(record.won for record in records), sum(not record.drawn for record in records)
    if decided:
        measure, won = f"Wins against two {rivals}, of {decided} decided games", share(wins, decided)
        lost = share(decided - wins, decided).percent
        yield at_least(measure, won, target, f"{lost}, both together") if target else Row(measure, won.percent)
    yield Row(
        f"Draws against two {rivals}, of {len(records)} games", share(len(records) - decided, len(records)).percent
    )


def measure(run: Run) -> Iterator[Row]:
    records = run.map(partial(play, strong, medium), run.seeds(200))
    yield from score("`medium`", records, 0.5)
    activations = [seconds for record in records for seconds in record.turns]
    yield Row("A strong activation, median", median(activations).time)
    yield Row("A strong activation, 95th percentile", p95(activations).time)
    yield from score("`easy`, by `gentle`", run.map(partial(play, gentle, easy), run.seeds(60)))
    records = run.map(partial(play, strong, SETTINGS[GAME.name]._replace(time_factor=_TIME_FACTOR)), run.seeds(40))
    yield from score("MCTS", records, 0.55)
    yield from effort_rows([effort for record in records for effort in record.efforts], _TIME_FACTOR)
