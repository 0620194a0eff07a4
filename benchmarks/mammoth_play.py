"""The strong bot's play with hidden dice, compared with MCTS and with the optimum for known dice."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.figures import Row, at_least, mean, share, spread, timed
from benchmarks.mammoth_proof import deal
from benchmarks.peers import Effort, Peer, effort_rows
from benchmarks.run import Run
from solvers.core.budget import Budget
from solvers.core.game import Bot
from solvers.mammoth.evaluate.bots import BOTS
from solvers.mammoth.rules.fixed_chance import MammothChance
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.state import State
from solvers.mammoth.solve.cpsat import model
from solvers.mammoth.solve.exhaustive.search import exhaustive_search
from solvers.mammoth.solve.solver import solve
from tests.support.playing import Timed
from tutor.core.registry import spec_of
from tutor.learn.coaching.advisor import Advisor

TITLE = "Mammoth lab: play with hidden dice"
DEALS, OPTIMA, HINTS = 2000, 500, 100
TARGETS = {4: 0.99, 6: 0.96}


class DealResult(NamedTuple):
    """The turn of each player's win, or None."""

    strong: int | None
    peer: int | None
    effort: Effort


def play(bot: Bot[State], state: State, fixed_chance: MammothChance, seed: int) -> State:
    rng = Random(seed)
    while True:
        ready = fixed_chance.advance(state)
        assert ready is not None
        if ready.over:
            return ready
        state = GAME.apply(ready, bot(GAME.view(ready, 1), GAME.legal_moves(ready), rng))


def winning_turn(bot: Bot[State], doors: int, seed: int) -> int | None:
    end = play(bot, *deal(doors, seed), seed)
    return end.turn if end.won else None


def fewest_turns(doors: int, seed: int) -> int | None:
    """By the exhaustive search, which tries every line, and by CP-SAT where that finds no win."""
    state, fixed_chance = deal(doors, seed)
    win = exhaustive_search(state, fixed_chance, model.deck_graph(state, fixed_chance), Budget())
    return win.turns if win else solve(state, fixed_chance, Budget()).turns


def play_deal(doors: int, seed: int) -> DealResult:
    ours = Timed(BOTS["strong"])
    strong, peer = winning_turn(ours, doors, seed), Peer(GAME, ours)
    return DealResult(strong, winning_turn(peer, doors, seed), peer.effort)


def hint_seconds(seed: int) -> float:
    view = GAME.view(deal(4, seed)[0], 1)
    return timed(lambda: Advisor(spec_of("mammoth"), view).advise(Budget()))[1]


def rows(doors: int, results: list[DealResult], optimum: list[int | None]) -> Iterator[Row]:
    strong, peer, efforts = zip(*results, strict=True)
    ours, theirs, ceiling = (share(len(turns) - turns.count(None), len(turns)) for turns in (strong, peer, optimum))
    name = f"{doors} doors, {len(results)} deals"
    yield at_least(f"{name}: wins", ours, TARGETS[doors], f"MCTS: {theirs.percent}; open dice: {ceiling.percent}")
    beyond = [
        [turn - best for turn, best in zip(turns, optimum, strict=False) if turn and best] for turns in (strong, peer)
    ]
    ours_beyond, theirs_beyond = (mean(turns).plain if turns else "no win" for turns in beyond)
    yield Row(
        f"The first {len(optimum)}: a win's turns beyond the optimum, mean", ours_beyond, f"MCTS: {theirs_beyond}"
    )
    yield from effort_rows(efforts)


def measure(run: Run) -> Iterator[Row]:
    for doors in TARGETS:
        results = run.map(partial(play_deal, doors), run.seeds(DEALS))
        yield from rows(doors, results, run.map(partial(fewest_turns, doors), run.seeds(OPTIMA)))
    easy = run.map(partial(winning_turn, BOTS["easy"], 4), run.seeds(DEALS // 4))
    yield Row(f"4 doors, {len(easy)} deals: `easy` wins", share(len(easy) - easy.count(None), len(easy)).percent)
    yield spread("A refined hint on turn 1", run.map(hint_seconds, run.seeds(HINTS)))
