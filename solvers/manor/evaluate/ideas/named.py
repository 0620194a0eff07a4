"""The manor's `Ideas`."""

from collections.abc import Collection, Iterator, Mapping

from solvers.core.analysis import Analysis, Comparison, Grade, Turn
from solvers.core.game import Bot
from solvers.core.ideas import Ideas, largest
from solvers.manor.evaluate.evaluator import EVALUATOR
from solvers.manor.evaluate.ideas.bot import IdeaBot
from solvers.manor.evaluate.ideas.contrast import contrast
from solvers.manor.evaluate.ideas.learner import learners_turn
from solvers.manor.evaluate.ideas.result import TurnResult
from solvers.manor.evaluate.ideas.scores import Idea, scored
from solvers.manor.rules.notation import format_move
from solvers.manor.rules.state import View

_DRAWS = (Idea.DRAW, Idea.FARM, Idea.PASSAGE, Idea.RIGHT_DIE)
_FAMILIES = (_DRAWS, (Idea.RESCUE, Idea.SAFETY, Idea.BLOCK))
"""The ideas of a family share out one gain, so they tell two turns apart only if the whole family does."""

_LEAST_GAIN = 1e-4
_MOST_OTHERS = 6  # of the analysis's turns, to try as the tempting one


class ManorIdeas(Ideas[View]):
    names = tuple(idea.value for idea in Idea)
    main = tuple(idea.value for idea in (Idea.KILL, Idea.DRAW, Idea.SAFETY, Idea.HOLD_BACK))

    def scores(self, view: View, turn: Turn, /) -> Mapping[str, float]:
        scores = dict.fromkeys(self.names, 0.0)
        for term in scored(view, turn).terms:
            scores[term.idea] += term.score
        return scores

    def bot(self, without: Collection[str] = (), /) -> Bot[View]:
        return IdeaBot(frozenset(without))

    def tempting(self, view: View, analysis: Analysis, /) -> Turn | None:
        """The learner's turn or else the next best, among those that lose something by a named idea if any does."""
        explained = None
        for each in self._others(view, analysis):
            if (each.grade is not Grade.BEST or not explained) and self.telling(view, analysis.best, each.turn):
                if each.grade is not Grade.BEST:
                    return each.turn
                explained = each.turn
        return explained or super().tempting(view, analysis)

    def telling(self, view: View, better: Turn, worse: Turn, /) -> list[str]:
        """Only ideas for which a fact shows the difference."""
        ours, theirs = self.scores(view, better), self.scores(view, worse)
        gains = {Idea(name): ours[name] - theirs[name] for name in self.names}
        for family in _FAMILIES:
            shares = {idea: gains.pop(idea) for idea in family}
            by_share = sorted(family, key=lambda idea: -shares[idea])
            if (gain := sum(shares.values())) > _LEAST_GAIN:
                gains[next((idea for idea in by_share if contrast(view, idea, better, worse)), by_share[0])] = gain
        told = {
            idea: gain for idea, gain in gains.items() if gain > _LEAST_GAIN and contrast(view, idea, better, worse)
        }
        if Idea.WIN in told:
            return [Idea.WIN.value]
        # A certain kill leads, even where the other die gains more.
        chief = largest(list(told.items()))
        if Idea.KILL in told and Idea.KILL not in chief:
            chief = [Idea.KILL, chief[0]]
        return [idea.value for idea in sorted(chief, key=lambda idea: idea is not Idea.KILL)]

    def _others(self, view: View, analysis: Analysis) -> Iterator[Comparison]:
        if len(analysis.turns) == 1:
            return
        if moves := learners_turn(TurnResult.of(view, analysis.best)):
            judged = EVALUATOR.judge(view, [format_move(view.public.board, move) for move in moves], known=analysis)
            if judged.loss > 0 and judged.turn.moves != analysis.best.moves:
                yield judged
        yield from analysis.candidates()[1 : 1 + _MOST_OTHERS]


IDEAS = ManorIdeas()
