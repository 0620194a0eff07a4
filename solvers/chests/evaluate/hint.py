"""The hint: the best turn of the analysis, with the reason for its first move, and the next best."""

from dataclasses import replace

from solvers.chests.evaluate.evaluator import EVALUATOR, ChestsTurn
from solvers.chests.evaluate.reasons import Advice, RunnerUp, explain
from solvers.chests.rules import notation, referee
from solvers.chests.rules.state import State
from solvers.core.analysis import USUAL


def advise(view: State, effort: float = USUAL) -> Advice:
    """The same view always gets the same advice. It raises ValueError if chance is to move or the game is over."""
    if view.ending or not (referee.actor(view) or referee.card_unknown(view)):
        raise ValueError("no seat has a decision to make")
    analysis = EVALUATOR.analysis(view, effort)
    best = analysis.best
    assert isinstance(best, ChestsTurn)
    advice = explain(view, notation.parse(view, best.moves[0]), best.chest, best.forces_win)
    advice = replace(advice, proved=best.forces_win, plan=best.moves, outlook=analysis.verdict)
    # A turn that wins more often but draws much less would seem to contradict the hint, so it is not its next best.
    others = (analysis.compared(turn) for turn in analysis.turns if turn.moves[0] not in best.moves)
    other = next((each for each in others if each.turn.outlook.win <= best.outlook.win), None)
    if other is None or analysis.verdict.proved:
        return advice
    move, is_close = notation.parse(view, other.turn.moves[0]), other.loss <= other.error
    return replace(advice, runner_up=RunnerUp(move, other.turn.outlook.win, is_close))
