"""The mammoth lab's `Ideas`: the score of a turn by each idea, and the bot that goes by them alone."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

from solvers.core.analysis import Analysis, Turn
from solvers.core.game import Bot
from solvers.core.ideas import Ideas, largest
from solvers.mammoth.evaluate.ideas.contrasts import contrast
from solvers.mammoth.evaluate.ideas.features import WEIGHTS, features, race
from solvers.mammoth.evaluate.ideas.tempting import tempting_turn
from solvers.mammoth.evaluate.ideas.turn_ends import Moves, end_of, turn_ends
from solvers.mammoth.rules import notation
from solvers.mammoth.rules.state import State

_RACED = 6  # the bot counts next turn's dice only for its best turns by the other ideas
_WHERE_TO_END = {"open-room", "badge", "cheap-door", "next-door", "race"}  # one such reason is enough


class MammothIdeas(Ideas[State]):
    names = tuple(WEIGHTS)
    main = ("door", "research", "catchers", "badge")

    def scores(self, view: State, turn: Turn, /) -> Mapping[str, float]:
        end = end_of(view, turn.moves)
        found = features(view, end) | {"race": race(end)}
        return {name: weight * found.get(name, 0) for name, weight in WEIGHTS.items()}

    def bot(self, without: Collection[str] = (), /) -> Bot[State]:
        weights = {name: 0.0 if name in without else weight for name, weight in WEIGHTS.items()}

        def choose(view: State, legal_moves: Sequence[str], rng: Random) -> str:
            return f"{view.by_hand} {notation.DONE}" if view.by_hand else _best_turn(view, weights, rng)[0]

        return choose

    def tempting(self, view: State, analysis: Analysis, /) -> Turn | None:
        return tempting_turn(view, analysis)

    def telling(self, view: State, better: Turn, worse: Turn, /) -> list[str]:
        """A feature can gain for a wrong reason, as `open-room` does by leaving a door open. So it needs a fact."""
        ours, theirs = self.scores(view, better), self.scores(view, worse)
        gains = [(name, ours[name] - theirs[name]) for name in self.names if ours[name] > theirs[name]]
        told = largest([(name, gain) for name, gain in gains if contrast(view, name, better.moves, worse.moves)])
        return told[:1] if _WHERE_TO_END.issuperset(told) else told


def _best_turn(view: State, weights: Mapping[str, float], rng: Random) -> Moves:
    """Among equals, any of the shortest, so that no order of the cards does an idea's work."""
    ends = turn_ends(view)
    totals = {
        moves: sum(weights[name] * amount for name, amount in features(view, end).items())
        for moves, end in ends.items()
    }
    best = sorted(totals, key=lambda moves: (-totals[moves], len(moves), rng.random()))[:_RACED]
    if len(best) == 1 or not weights["race"]:
        return best[0]
    return max(best, key=lambda moves: totals[moves] + weights["race"] * race(ends[moves]))


IDEAS = MammothIdeas()
