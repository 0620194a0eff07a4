"""OpenSpiel's MCTS and information-set MCTS as bots of ours, with at least the time per move of the bot they follow.

ours = Timed(BOTS["strong"])        # from tests.support.playing
peer = Peer(GAME, ours)             # a Bot; play `ours` first, or in the same game
peer = Peer(GAME, ours, SETTINGS[GAME.name]._replace(time_factor=10))   # with ten times our time
...
effort = peer.effort                # plain numbers, which a worker can return
effort.simulations_per_search, effort.seconds_per_move, effort.our_seconds_per_move
yield from effort_rows(efforts)     # the same, over many games, as rows of a section
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from statistics import fmean
from time import process_time
from typing import Any, Generic, NamedTuple, Self, cast

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

from benchmarks.figures import Figure, Row, mean, rounded
from benchmarks.heuristics import HEURISTICS, Heuristic
from solvers.core.game import Game, View
from tests.support.playing import Timed
from tutor.openspiel.adapter import SpielGame, SpielState
from tutor.openspiel.node import Node

LEAST_SIMULATIONS = 6
_MARGIN = 1.25  # a search is given simulations, not seconds, so it aims above the time that it is owed
_WORLDS = 2  # the deals of the hidden cards that one information-set search draws


class Setting(NamedTuple):
    exploration: float
    breadth: int | None  # the moves searched in a position, by the heuristic; None for all, with no prior
    plies: int | None  # the heuristic's own moves before it judges a leaf; None for random play to the end
    puct: bool = True  # the prior weighs on exploration; otherwise it is plain UCT
    time_factor: float = 1.0  # the peer gets at least so many times our time for a move


SETTINGS: Mapping[str, Setting] = {
    "mammoth": Setting(0.02, 5, 6, puct=False),
    "manor": Setting(0.05, 4, 4),
    "chests": Setting(0.3, 3, 3),
}
"""Each did best, or joint best, in `python -m benchmarks.peers_trial`."""


class Effort(NamedTuple):
    """A move that leaves no choice counts as a move for both sides. The peer keeps its time for the next search."""

    moves: int
    searches: int
    simulations: int
    seconds: float
    our_seconds_per_move: float

    @property
    def seconds_per_move(self) -> float:
        return self.seconds / max(1, self.moves)

    @property
    def simulations_per_search(self) -> float:
        return self.simulations / max(1, self.searches)


def effort_rows(efforts: Sequence[Effort], time_factor: float = 1.0) -> Iterator[Row]:
    moves = [effort.moves for effort in efforts]
    ours = _pooled([effort.our_seconds_per_move for effort in efforts], moves)
    theirs = _pooled([effort.seconds_per_move for effort in efforts], moves)
    target = "the peer has no less" + f" than {time_factor:g} times ours" * (time_factor != 1)
    yield Row("Time for a move, mean", ours.time, theirs.time, target, theirs.value >= time_factor * ours.value)
    simulations = sum(effort.simulations for effort in efforts)
    yield Row("Simulations for a move, mean", "", rounded(simulations / sum(moves)))
    searches = max(1, sum(effort.searches for effort in efforts))
    yield Row("Simulations for a move with a choice, mean", "", rounded(simulations / searches))


def _pooled(means: Sequence[float], moves: Sequence[int]) -> Figure:
    """The mean over all moves, from each game's own. The interval is over games, since a game's moves are alike."""
    pooled, length = fmean(means, moves), fmean(moves)
    return mean([pooled + (each - pooled) * count / length for each, count in zip(means, moves, strict=True)])


class Peer(Generic[View]):
    """One seat of one game. It searches states drawn to fit its view: by ISMCTS in the manor, else by MCTS."""

    def __init__(self, game: Game[Any, View], ours: Timed[View], setting: Setting | None = None) -> None:
        self._game, self._ours, self._setting = game, ours, setting or SETTINGS[game.name]
        self._random = np.random.RandomState()
        self._moves = self._searches = self._simulations = 0
        self._seconds = self._searching = 0.0

    @property
    def effort(self) -> Effort:
        return Effort(self._moves, self._searches, self._simulations, self._seconds, self._ours.seconds_per_move)

    def __call__(self, view: View, legal_moves: Sequence[str], rng: Random) -> str:
        began, breadth = process_time(), self._setting.breadth
        referee = cast(Game[Any, View], _NarrowedGame(self._game, breadth)) if breadth else self._game
        root = _CachedNode(referee, self._game.sample(view, rng))
        self._moves += 1
        move = root.moves[self._search(root, rng) if len(root.moves) > 1 else 0]
        self._seconds += process_time() - began
        return move

    def _affordable(self) -> int:
        """Half of the time that is owed, so that what was saved is spread over the next few searches."""
        allowed = _MARGIN * self._setting.time_factor * self._ours.seconds_per_move
        owed = allowed * (self._moves + 1) - self._seconds
        pace = self._simulations / self._searching if self._searching else 0
        return max(LEAST_SIMULATIONS, math.ceil(owed / 2 * pace))

    def _search(self, root: Node, rng: Random) -> int:
        began, simulations, setting = process_time(), self._affordable(), self._setting
        self._random.seed(rng.getrandbits(32))
        game = SpielGame(root.referee, root.state, {})
        evaluator = _HeuristicEvaluator(HEURISTICS[self._game.name], root, setting, self._random)
        if self._game.name == "manor":
            policy = ismcts.ChildSelectionPolicy.PUCT if setting.puct else ismcts.ChildSelectionPolicy.UCT
            by_value = ismcts.ISMCTSFinalPolicyType.MAX_VALUE  # with so few simulations, the visits often tie
            bot = ismcts.ISMCTSBot(
                game,
                evaluator,
                setting.exploration,
                simulations,
                _WORLDS,
                self._random,
                by_value,
                child_selection_policy=policy,
            )
            bot.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.random))
            action = bot.step(SpielState(game, root))
        else:
            selection = mcts.SearchNode.puct_value if setting.puct else mcts.SearchNode.uct_value
            bot = mcts.MCTSBot(game, setting.exploration, simulations, evaluator, True, self._random, selection)
            tree = bot.mcts_search(SpielState(game, root))
            action, simulations = tree.best_child().action, tree.explore_count  # it stops when it has a proof
        self._searches += 1
        self._simulations += simulations
        self._searching += process_time() - began
        return int(action)


class _HeuristicEvaluator(mcts.RandomRolloutEvaluator):
    def __init__(self, heuristic: Heuristic, root: Node, setting: Setting, random: np.random.RandomState) -> None:
        super().__init__(random_state=random)
        self._heuristic, self._setting = heuristic, setting
        self._seat, self._at_root = root.actor, heuristic.standings(root.state)

    def evaluate(self, state: SpielState) -> Any:
        """What each seat has gained on its rivals since the root. PUCT takes a move that it has not tried for 0."""
        if self._setting.plies is None:
            return super().evaluate(state)
        node = state.node
        for _ in range(self._setting.plies):
            node = node.after(node.moves[0]) if node.actor == self._seat else node
        if node.actor is None:
            return SpielState(state.get_game(), node).returns()
        gains = [now - then for now, then in zip(self._heuristic.standings(node.state), self._at_root, strict=True)]
        return [math.tanh(gain - fmean(gains[:n] + gains[n + 1 :] or [0])) for n, gain in enumerate(gains)]

    def prior(self, state: SpielState) -> Any:
        if state.is_chance_node() or not self._setting.breadth:
            return super().prior(state)
        weights = [1 / rank for rank in range(1, len(state.node.moves) + 1)]
        return [(action, weight / sum(weights)) for action, weight in enumerate(weights)]


class _NarrowedGame:
    """A game that lists only the heuristic's first moves. ISMCTS tries every listed move, whatever its prior."""

    def __init__(self, game: Game[Any, Any], breadth: int) -> None:
        self._game, self._breadth = game, breadth
        self._listed: dict[object, list[str]] = {}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._game, name)

    def legal_moves(self, state: object) -> list[str]:
        view = self._game.view(state, self._game.actor(state) or 0)
        if view not in self._listed:
            self._listed[view] = HEURISTICS[self._game.name].moves(view, self._breadth)
        return self._listed[view]


class _CachedNode(Node):
    """Each simulation plays its way down from the root again, which then costs next to nothing."""

    @cached_property
    def _children(self) -> dict[str, Self]:
        return {}

    def after(self, move: str) -> Self:
        if move not in self._children:
            self._children[move] = super().after(move)
        return self._children[move]
