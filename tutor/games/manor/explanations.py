"""Words the trap solver's answer for the screen, where the plan and the slides show its moves."""

from solvers.manor.rules.state import Phase
from solvers.manor.solve.solution import TrapLine
from tutor.core.results import Explanation, PlanStep
from tutor.core.translation import Translator
from tutor.games.manor import answers, verdicts, wording
from tutor.games.manor.answers import TrapAnswer


def explain(solved: TrapAnswer, translator: Translator) -> Explanation:
    view, solution = solved.view, solved.solution
    if verdicts.applies_to(solved.question, solution) and not view.public.ending:
        return _door_or_three_turns(solved, translator)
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
    """A refuted turn is still advised if it has the best chance of a trap in two, and the user did not choose it."""
    view, solution, own_try, question = solved
    is_best_try = view.hand and not own_try and not verdicts.applies_to(question, solution)
    return solution.line or (solution.tried if is_best_try else ())


def _door_or_three_turns(solved: TrapAnswer, translator: Translator) -> Explanation:
    view, solution, own_try, question = solved
    verdict = verdicts.verdict(view, question, solution, own_try, translator)
    if own_try and (refutation := verdicts.refutation(view, solution, translator)):
        return Explanation(f"{verdict} {refutation}")
    return Explanation(verdict, translator("manor-ahead-again") if solution.line and solution.turns != 1 else "")


def _two_turns(solved: TrapAnswer, translator: Translator) -> Explanation:
    view, solution, own_try, question = solved
    rolls = verdicts.given_rolls(question, 2, translator)
    if solution.status == "forced":
        unless = verdicts.unless_walked_out(view, solution, translator)
        sentences = [translator("manor-explain-forced", rolls=rolls, unless=unless)]
    elif solution.stopped == "players":
        sentences = [translator("manor-answer-players")]
    elif own_try:
        sentences = [translator("manor-answer-none", own=1, rolls=rolls)]
    else:
        sentences = [translator("manor-explain-none", rolls=rolls)]
    if solution.status != "forced" and _advised(solved):
        sentences.append(translator("manor-explain-best-try"))
    refutation = verdicts.refutation(view, solution, translator)
    if own_try and refutation:
        sentences.append(refutation)
    details = (
        "" if own_try else refutation,
        answers.estimate(view, solution, translator),
        translator("manor-assumes-defence"),
    )
    return Explanation(" ".join(sentences), "\n".join(filter(None, details)))
