"""The hint: the search's best move and its next best, each with a reason."""

from dataclasses import dataclass, replace

from solvers.core.analysis import USUAL, Turn
from solvers.manor.evaluate.belief import Suspicion, suspicion_of
from solvers.manor.evaluate.evaluator import EVALUATOR
from solvers.manor.evaluate.reasons import Reason, reason_for
from solvers.manor.rules.notation import Move, parse
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import Phase, View

_DECISIONS = (Phase.MOVE, Phase.TRAP, Phase.DRAWN, Phase.LATE_PORTRAIT)


@dataclass(frozen=True)
class AdvisedMove:
    """A move with its reason. `before` and `after` are the figure that the reason is about, as `Reason` lists."""

    move: Move
    then: tuple[Move, ...]  # the rest of the turn, as far as it is known
    reason: Reason
    pawn: int  # the one that the reason is about, or OUT
    before: int  # see Reason
    after: int
    chance: float  # of winning: an estimate, unless it is 0 or 1


@dataclass(frozen=True)
class Advice:
    best: AdvisedMove
    runner_up: AdvisedMove | None  # not the same turn in another order
    close: bool  # the two chances differ by no more than `error`
    error: float  # the typical gap between stated chances and outcomes in the bots' games; 0 for a proof
    suspicion: Suspicion | None = None  # about the owner of the best move's pawn
    ignores_turn_limit: bool = False  # there is one, and the chances are those of a game without it


def advise(view: View, effort: float = USUAL) -> Advice:
    """The advice for the player to move."""
    analysis = EVALUATOR.analysis(view, effort)
    best = _advised_move(view, analysis.best)
    other = next((turn for turn in analysis.turns if turn.moves[0] not in analysis.best.moves), None)
    runner_up = _advised_move(view, analysis.compared(other).turn) if other else None
    if runner_up:
        runner_up = replace(runner_up, chance=min(runner_up.chance, best.chance))
    if analysis.best.outlook.is_proved_win:
        return Advice(best, runner_up, False, 0.0)
    error = analysis.error
    return Advice(
        best,
        runner_up,
        runner_up is not None and best.chance - runner_up.chance <= error,
        error,
        suspicion_of(view, best.pawn) if best.pawn != OUT else None,
        view.public.turns_left is not None and not _is_last_decision(view),
    )


def _is_last_decision(view: View) -> bool:
    """Whether the search sees to the end of the game, so that its chances need no correction."""
    return view.public.turns_left == 0 and view.public.phase in _DECISIONS


def _advised_move(view: View, turn: Turn) -> AdvisedMove:
    moves = tuple(parse(view.public.board, move) for move in turn.moves)
    return AdvisedMove(moves[0], moves[1:], *reason_for(view, moves), turn.outlook.win)
