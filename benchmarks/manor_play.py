"""The manor's bots against each other and against information-set MCTS, with the seats rotated."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks import matches
from benchmarks.calibration import Calibration
from benchmarks.figures import Figure, Row, at_least, median, p95, share
from benchmarks.peers import SETTINGS, Setting, effort_rows
from benchmarks.run import Run
from solvers.core.game import Bot
from solvers.manor.evaluate.bots import easy, gentle, medium, random, strong
from solvers.manor.evaluate.evaluator import EVALUATOR
from solvers.manor.rules.game import GAME
from solvers.manor.rules.state import View

TITLE = "Manor: play"
OPTIONS = {"turn_limit": 400}  # so that every game ends
PEER = SETTINGS[GAME.name]._replace(time_factor=10)


class StrongGame(NamedTuple):
    record: matches.Record
    chances: list[float]  # that the bot stated after each of its rolls


def play(bot: Bot[View], rival: Bot[View] | Setting, seats: int, seed: int) -> matches.Record:
    return matches.play(GAME, bot, rival, seed, _turns, OPTIONS, seats)


def play_strong(rival: Bot[View] | Setting, seats: int, seed: int) -> StrongGame:
    chances = []

    def stating(view: View, legal_moves: Sequence[str], rng: Random) -> str:
        if len(view.public.dice) == 2:
            chances.append(EVALUATOR.analysis(view).verdict.win)
        return strong(view, legal_moves, rng)

    return StrongGame(play(stating, rival, seats, seed), chances)


def _turns(moves: Iterable[tuple[View, float]]) -> list[float]:
    turns = defaultdict[int, float](float)
    for view, seconds in moves:
        turns[view.public.turn] += seconds
    return list(turns.values())


def _wins(records: Sequence[matches.Record]) -> Figure:
    return share(sum(record.won for record in records), len(records))


def medium_rows(games: Sequence[StrongGame], rivals: str, target: float) -> Iterator[Row]:
    records = [game.record for game in games]
    yield at_least(f"Wins against {rivals}, {len(games)} games", _wins(records), target)
    # The chances assume equal rivals, so against weaker ones they should be too low.
    yield from Calibration([[(chance, record.won) for chance in chances] for record, chances in games]).rows(rivals)
    turns = [seconds for record in records for seconds in record.turns]
    yield Row("A strong turn: median; 95th percentile", f"{median(turns).time}; {p95(turns).time}")


def peer_rows(records: Sequence[matches.Record]) -> Iterator[Row]:
    losses = share(sum(not (record.won or record.drawn) for record in records), len(records)).percent
    yield at_least(f"Wins against information-set MCTS, {len(records)} games", _wins(records), 0.65, losses)
    yield from effort_rows([effort for record in records for effort in record.efforts], PEER.time_factor)


def measure(run: Run) -> Iterator[Row]:
    yield from medium_rows(run.map(partial(play_strong, medium, 2), run.seeds(1000)), "`medium`", 0.58)
    yield from medium_rows(run.map(partial(play_strong, medium, 4), run.seeds(400)), "three `medium`", 0.31)
    yield from peer_rows(run.map(partial(play, strong, PEER, 2), run.seeds(200)))
    for bot, rival in (strong, easy), (gentle, easy), (gentle, random):
        records = run.map(partial(play, bot, rival, 2), run.seeds(200))
        yield Row(f"Wins of `{bot.__name__}` against `{rival.__name__}`, {len(records)} games", _wins(records).percent)
