"""The chests' coach."""

import math
from collections.abc import Sequence

from solvers.chests.evaluate.evaluator import EVALUATOR, ChestsTurn
from solvers.chests.evaluate.ideas import replies
from solvers.chests.evaluate.ideas.contrast import IDEAS, Difference, achievement, differences
from solvers.chests.evaluate.ideas.facts import Idea
from solvers.chests.evaluate.ideas.result import result_of
from solvers.chests.evaluate.ideas.weighing import idea_of
from solvers.chests.rules.state import Phase, State
from solvers.chests.solve.settled import forced_win, settled
from solvers.core.analysis import QUICK, USUAL, Analysis, Comparison, Grade, Turn
from solvers.core.budget import Budget
from tutor.core.advice import Slide
from tutor.core.coach import Coach, Point
from tutor.core.results import Explanation, Reason
from tutor.core.translation import Translator
from tutor.games.chests import race_wording
from tutor.games.chests.coach import marks, sentences

_CROWD = 20  # models
_AS_GOOD = (Grade.BEST, Grade.GOOD)


class ChestsCoach(Coach[State]):
    ideas = IDEAS

    def analysis(self, view: State, budget: Budget, /) -> Analysis:
        """A hint that has a time limit is only a first one, which a crowded table could not otherwise give in time."""
        is_hurried = math.isfinite(budget.remaining) and len(view.standing) > _CROWD
        return EVALUATOR.analysis(view, QUICK if is_hurried else USUAL)

    def point(self, view: State, idea: str | None, best: Turn, tempting: Turn, translator: Translator, /) -> Point:
        better, worse = result_of(view, best.moves), result_of(view, tempting.moves)
        if idea:
            found = differences(view, best.moves, tempting.moves)[idea]
            is_second = idea in IDEAS.telling(view, best, tempting)[1:]
            reason = (sentences.addition if is_second else sentences.advice)(found, better, worse, translator)
        elif fact := achievement(view, best.moves):
            found, reason = Difference(0.0, fact, fact.absent()), sentences.action(fact, better, translator)
        else:
            opening, place = translator("chests-opening-vague"), translator("chests-place-vague")
            reason = translator("chests-reason-vague", action=sentences.action(None, better, translator))
            return Point(_most_served(view, best), opening, place, reason, is_specific=False)
        chief = found.chief
        opening = translator(f"chests-opening-{chief.topic}", case=chief.case)
        place, keys = sentences.place(chief, view, translator), marks.place_keys(view, chief)
        drawn = marks.overlay(found, better, worse, translator)
        return Point(
            found.idea.value, opening, place, reason, keys, drawn, marks.area(chief, better), is_specific=bool(idea)
        )

    def plain_choice(self, view: State, analysis: Analysis, translator: Translator, /) -> Reason | None:
        """Where the result is settled, or no other turn is clearly worse, there is no contrast to draw."""
        best, verdict, tempting = analysis.best, analysis.verdict, IDEAS.tempting(view, analysis)
        if not tempting:
            kind = "only"
        elif verdict.proved and (not verdict.is_proved_win or tempting.outlook.is_proved_win):
            kind = "settled"
        elif analysis.compared(tempting).grade in _AS_GOOD and not IDEAS.telling(view, best, tempting):
            kind = "equal"
        else:
            return None
        fact = None if verdict.proved else achievement(view, best.moves)
        said = translator(
            f"chests-plain-{kind}", action=sentences.action(fact, result_of(view, best.moves), translator)
        )
        if verdict.proved:
            return Reason((Idea.AVOID_DRAW if verdict.draw else Idea.RACE_TO_SEVEN).value, said)
        return Reason(idea_of(fact).value if fact else _most_served(view, best), said)

    def prospects(self, view: State, analysis: Analysis, translator: Translator, /) -> Explanation:
        best, verdict = analysis.best, analysis.verdict
        if isinstance(best, ChestsTurn) and best.forces_win:
            proof = forced_win(view, view.decider)
        else:
            proof = settled(view, view.decider) if verdict.proved else None
        proved = race_wording.end_text(view, proof, translator) if proof else ""
        if verdict.proved:
            return Explanation(proved)
        chance, error, draw = map(translator.percent, (verdict.win, verdict.error, verdict.draw))
        odds = translator("chests-hint-chance", chance=chance, error=error, draw=draw)
        return Explanation(proved, f"{odds} {translator('chests-hint-counting')}" if view.phase is Phase.ACT else odds)

    def cost(self, view: State, idea: str, turn: Turn, best: Turn, translator: Translator, /) -> str:
        found = differences(view, best.moves, turn.moves)[idea]
        in_words = sentences.addition if idea in IDEAS.telling(view, best, turn)[1:] else sentences.criticism
        return in_words(found, result_of(view, best.moves), result_of(view, turn.moves), translator)

    def miss(self, view: State, comparison: Comparison, translator: Translator, /) -> Reason | None:
        if not (found := replies.exact_miss(view, comparison)):
            return None
        chest, better = 0 if found.chest is None else found.chest + 1, result_of(view, comparison.best.moves)
        proof = forced_win(view, view.decider) if found.kind == "win" else None
        unless = race_wording.conditions(view, proof.unless if proof else (), translator)
        said = translator(f"chests-miss-{found.kind}", chest=chest, seat=found.seat, unless=unless)
        return Reason(found.idea.value, f"{said} {sentences.action(None, better, translator, is_instead=True)}")

    def punishment(self, view: State, comparison: Comparison, translator: Translator, /) -> Sequence[Slide]:
        reply = replies.punishing_reply(view, comparison.turn, comparison.best)
        return [marks.reply_slide(result_of(view, comparison.turn.moves), reply, translator)] if reply else []


def _most_served(view: State, turn: Turn) -> str:
    scores = IDEAS.scores(view, turn)
    return max(IDEAS.names, key=scores.__getitem__)
