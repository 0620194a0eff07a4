"""Two-player games in the manor, with the seats alternated: `strong` against information-set MCTS and `easy`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial

from benchmarks import matches
from benchmarks.figures import Row, at_least, median, p95, share
from benchmarks.peers import SETTINGS, Setting, effort_rows
from benchmarks.run import Run
from solvers.core.game import Bot
from solvers.manor.evaluate.bots import easy, strong
from solvers.manor.rules.game import GAME
from solvers.manor.rules.state import View

TITLE = "Manor: play"
OPTIONS = {"turn_limit": 400}  # so that every game ends


def play(bot: Bot[View], rival: Bot[View] | Setting, seed: int) -> matches.Record:
    return matches.play(GAME, bot, rival, seed, _turns, OPTIONS)


def _turns(moves: Iterable[tuple[View, float]]) -> list[float]:
    turns = defaultdict[int, float](float)
    for view, seconds in moves:
        turns[view.public.turn] += seconds
    return list(turns.values())


def measure(run: Run) -> Iterator[Row]:
    records = run.map(partial(play, strong, SETTINGS[GAME.name]), run.seeds(400))
    games, wins, draws = len(records), sum(r.won for r in records), sum(r.drawn for r in records)
    losses = share(games - wins - draws, games).percent
    yield at_least(f"Wins against information-set MCTS, {games} games", share(wins, games), 0.7, losses)
    yield from effort_rows([effort for record in records for effort in record.efforts])
    turns = [seconds for record in records for seconds in record.turns]
    yield Row("A strong turn, median", median(turns).time)
    yield Row("A strong turn, 95th percentile", p95(turns).time)
    records = run.map(partial(play, strong, easy), run.seeds(200))
    yield Row(f"Wins against `easy`, {len(records)} games", share(sum(r.won for r in records), len(records)).percent)
