"""The manor's coach."""

from collections.abc import Sequence

from solvers.core.analysis import Analysis, Comparison, Turn
from solvers.core.budget import Budget
from solvers.manor.evaluate.belief import suspicion_of
from solvers.manor.evaluate.evaluator import EVALUATOR
from solvers.manor.evaluate.ideas import misses
from solvers.manor.evaluate.ideas.before_roll import stake_of
from solvers.manor.evaluate.ideas.contrast import Contrast, Kind, contrast, figures_of
from solvers.manor.evaluate.ideas.named import IDEAS
from solvers.manor.evaluate.ideas.result import TurnResult
from solvers.manor.evaluate.ideas.scores import Idea, scored
from solvers.manor.rules import referee
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import Phase, View
from tutor.core.advice import Slide
from tutor.core.coach import Coach, Point
from tutor.core.results import Explanation, Reason
from tutor.core.translation import Translator
from tutor.games.manor import wording
from tutor.games.manor.coach import marks
from tutor.games.manor.coach.sentences import about, named, walk_in_words

_MOST_PUNISHMENTS = 2
_MANY_ROLLS = 12  # of 36
_STEPS = ("opening", "place", "reason")


class ManorCoach(Coach[View]):
    ideas = IDEAS

    def analysis(self, view: View, budget: Budget, /) -> Analysis:
        """The search is short and of a fixed size, so it needs no budget."""
        return EVALUATOR.analysis(view)

    def point(self, view: View, idea: str | None, best: Turn, tempting: Turn, translator: Translator, /) -> Point:
        better, worse = scored(view, best).result, scored(view, tempting).result
        if not (fact := contrast(view, Idea(idea), best, tempting) if idea else None):
            return _vague_point(view, best, translator)
        told, first = IDEAS.telling(view, best, tempting), _told_before(view, str(idea), best, tempting)
        opening, place, reason = (about(step, fact, better, worse, translator, first) for step in _STEPS)
        if better.kills and told[:1] == [idea] and fact.walk not in better.kills:  # a kill is never passed over
            reason = f"{about('reason', _kill(better), better, worse, translator)} {reason}"
        elif told[:1] == [idea] and fact.pawn != view.public.placement.portrait and _bars_the_door(better):
            heir = named(view, view.public.placement.portrait, translator)
            reason = f"{translator('manor-reason-also-bar', **heir)} {reason}"
        return Point(
            str(idea), opening, place, reason, marks.place_keys(view, fact), marks.overlay(fact, better, worse)
        )

    def plain_choice(self, view: View, analysis: Analysis, translator: Translator, /) -> Reason | None:
        public, first = view.public, analysis.best.moves[0]
        if public.phase is Phase.ROLL:
            idea, rolls, pawn = stake_of(view)
            names = named(view, pawn, translator) if pawn != OUT else {}
            return Reason(idea.value, translator(f"manor-roll-{idea}", rolls=rolls, **names))
        if public.phase is Phase.MOVE and first == "pass":
            return Reason(Idea.BLOCK.value, translator("manor-plain-stuck"))
        if public.phase is Phase.DRAWN or (public.phase is Phase.TRAP and first != "pass"):
            return _at_trap(view, first, translator)
        if public.turns_left == 0 and analysis.verdict.win == 0:
            move = wording.WORDING.instruction(view, first, translator)
            return Reason(Idea.WIN.value, translator("manor-plain-last-turn", move=move))
        if not IDEAS.tempting(view, analysis):
            move = wording.WORDING.instruction(view, first, translator)
            return Reason(_most_served(view, analysis.best), translator("manor-plain-only", move=move))
        return None

    def prospects(self, view: View, analysis: Analysis, translator: Translator, /) -> Explanation:
        public, verdict = view.public, analysis.verdict
        if verdict.proved:
            is_sure_before_roll = verdict.is_proved_win and public.phase is Phase.ROLL
            return Explanation(translator("manor-hint-any-roll") if is_sure_before_roll else "")
        sees_the_end = public.turns_left is None or (public.turns_left == 0 and public.phase is not Phase.ROLL)
        chance, error = translator.percent(verdict.win), translator.percent(analysis.error)
        details = [translator("manor-hint-chance", limit=int(not sees_the_end), chance=chance, error=error)]
        if public.placement.portrait != OUT and (owner := suspicion_of(view, public.placement.portrait)):
            names, share = named(view, public.placement.portrait, translator), translator.percent(owner.share)
            details.append(translator("manor-hint-suspicion", **names, seat=owner.seat, share=share))
        return Explanation("", " ".join(details))

    def cost(self, view: View, idea: str, turn: Turn, best: Turn, translator: Translator, /) -> str:
        fact = contrast(view, Idea(idea), best, turn)
        assert fact  # `telling` names no idea without one
        better, worse = scored(view, best).result, scored(view, turn).result
        return about("reason", fact, better, worse, translator, _told_before(view, idea, best, turn))

    def miss(self, view: View, comparison: Comparison, translator: Translator, /) -> Reason | None:
        turn, best = comparison.turn, comparison.best
        if view.public.phase is Phase.ROLL or not (found := misses.exact_miss(view, turn, best)):
            return None
        idea, fact = found
        return Reason(idea.value, about("miss", fact, scored(view, best).result, scored(view, turn).result, translator))

    def punishment(self, view: View, comparison: Comparison, translator: Translator, /) -> Sequence[Slide]:
        found = misses.punishments(view, comparison.turn, comparison.best)
        return [marks.punishment_slide(view, each, translator) for each in found[:_MOST_PUNISHMENTS]]


def _told_before(view: View, idea: str, better: Turn, worse: Turn) -> Contrast | None:
    """The chief fact, if this idea is the second."""
    told = IDEAS.telling(view, better, worse)
    return contrast(view, Idea(told[0]), better, worse) if idea in told[1:] else None


def _bars_the_door(result: TurnResult) -> bool:
    """Whether the turn stops most of the rolls that would take a rival's heir out."""
    heir = result.view.public.placement.portrait
    if heir in (OUT, *result.view.mine) or result.placement.portrait != heir:
        return False
    return (
        figures_of(TurnResult.before(result.view), heir).door_rolls - figures_of(result, heir).door_rolls >= _MANY_ROLLS
    )


def _kill(result: TurnResult) -> Contrast:
    return Contrast(Kind.KILL, result.kills[0].pawn, result.kills[0])


def _vague_point(view: View, best: Turn, translator: Translator) -> Point:
    """For a turn that no idea tells from the tempting one. A kill in it is still the point."""
    result = scored(view, best).result
    if result.kills:
        fact = _kill(result)
        opening, place, reason = (about(step, fact, result, result, translator) for step in _STEPS)
        drawn = marks.overlay(fact, result, result)
        return Point(Idea.KILL.value, opening, place, reason, marks.place_keys(view, fact), drawn)
    walk = next((walk for walk in result.walks if walk.steps), None)
    act = (
        walk_in_words(view, walk, translator) if walk else wording.WORDING.instruction(view, best.moves[0], translator)
    )
    pawn = walk.pawn if walk else result.walks[0].pawn if result.walks else view.public.placement.portrait
    place = translator("manor-place-vague", **named(view, pawn, translator)) if pawn != OUT else act
    opening, reason = translator("manor-opening-vague"), translator("manor-reason-vague", act=act)
    keys = [wording.pawn_key(pawn)] if pawn != OUT else []
    return Point(_most_served(view, best), opening, place, reason, keys, is_specific=False)


def _at_trap(view: View, move: str, translator: Translator) -> Reason:
    public, (verb, _, card) = view.public, move.partition(" ")
    pawn = public.moved[-1]
    is_mine, can_spring = pawn in view.mine, bool(referee.playable_cards(public, view.hand))
    kind = {"trap": "spring", "draw": "farm" if is_mine else "draw"}.get(verb, "keep" if can_spring else "no-match")
    idea = Idea.KILL if verb == "trap" else Idea.FARM if is_mine else Idea.DRAW
    card_name = wording.card_name(card, translator) if card else ""
    return Reason(idea.value, translator(f"manor-plain-{kind}", **named(view, pawn, translator), card=card_name))


def _most_served(view: View, turn: Turn) -> str:
    scores = IDEAS.scores(view, turn)
    return max(IDEAS.names, key=scores.__getitem__)
