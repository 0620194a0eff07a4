"""Words the trap solver's answer for the screen, where the plan and the slides show its moves."""

from solvers.manor.rules.state import Phase
from solvers.manor.solve.solution import TrapLine
from tutor.core.results import Explanation, PlanStep
from tutor.core.translation import Translator
from tutor.games.manor import answers, wording
from tutor.games.manor.answers import TrapAnswer


def explain(solved: TrapAnswer, translator: Translator) -> Explanation:
    view, solution = solved.view, solved.solution
    if view.public.ending or solution.too_late or (solution.status == "unknown" and solution.stopped != "players"):
        return Explanation(answers.text(solved, translator))
    assumed = translator("manor-assumes-line")
    if not view.hand:
        return Explanation(translator("manor-explain-no-card"), assumed)
    if solution.question == "before-the-roll":
        return Explanation(translator("manor-explain-rolls", rolls=solution.rolls or 0), assumed)
    if solution.question == "two-turns" and solution.turns != 1:
        return _two_turns(solved, translator)
    if not solution.line:
        return Explanation(translator("manor-explain-not-now"), assumed)
    last = solution.line[-1]
    victim = last.move.pawn if last.path else view.public.moved[-1]
    text = translator("manor-explain-now", pawn=wording.the_pawn(victim, translator, view.public.board))
    ways = translator("manor-explain-ways", count=len(solution.lines), all=int(not solution.stopped))
    return Explanation(text, f"{ways}\n{assumed}")


def plan(solved: TrapAnswer, translator: Translator) -> list[PlanStep]:
    """This turn's moves. What comes after them depends on the defence."""
    view = solved.view
    moves = answers.moves(view, _advised(solved)) if view.public.phase is not Phase.ROLL else ()
    return [PlanStep(move, wording.WORDING.instruction(view, move, translator)) for move in moves]


def _advised(solved: TrapAnswer) -> TrapLine:
    """A turn that is refuted is still advised as the best try, unless the user only asked about it."""
    return solved.solution.line or (() if solved.own_try or not solved.view.hand else solved.solution.tried)


def _two_turns(solved: TrapAnswer, translator: Translator) -> Explanation:
    view, solution, own_try, question = solved
    rolls = answers.given_rolls(question, translator)
    if solution.status == "forced":
        sentences = [translator("manor-explain-forced", rolls=rolls)]
    elif solution.stopped == "players":
        sentences = [translator("manor-answer-players")]
    elif own_try:
        sentences = [translator("manor-answer-none", own=1, rolls=rolls)]
    else:
        sentences = [translator("manor-explain-none", rolls=rolls)]
    if solution.status != "forced" and _advised(solved):
        sentences.append(translator("manor-explain-best-try"))
    refutation = answers.refutation(view, solution, translator) if solution.status != "forced" else ""
    if own_try and refutation:
        sentences.append(refutation)
    details = (
        "" if own_try else refutation,
        answers.estimate(view, solution, translator),
        translator("manor-assumes-defence"),
    )
    return Explanation(" ".join(sentences), "\n".join(filter(None, details)))
