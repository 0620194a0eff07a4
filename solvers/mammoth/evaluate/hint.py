"""The hint: the best turn of the analysis, and the next best."""

from dataclasses import dataclass

from solvers.core.analysis import USUAL, Turn
from solvers.core.errors import IllegalMove
from solvers.mammoth.evaluate.evaluator import EVALUATOR
from solvers.mammoth.evaluate.turn_choices import after_moves
from solvers.mammoth.rules import notation, referee
from solvers.mammoth.rules.state import Phase, State


@dataclass(frozen=True)
class AdvisedTurn(Turn):
    """Its last move is "end", unless it wins or draws cards."""

    wins_now: bool

    @property
    def stops_at_draw(self) -> bool:
        """Whether the turn goes on after these moves, with cards that nobody has seen yet."""
        return not self.wins_now and self.moves[-1] != "end"


@dataclass(frozen=True)
class Advice:
    best: AdvisedTurn
    runner_up: AdvisedTurn | None  # the best turn with another result
    close: bool  # the two differ by no more than the error


def advise(view: State, effort: float = USUAL) -> Advice:
    """The same view always gets the same advice. Raises IllegalMove unless the player is to act."""
    if view.over:
        raise IllegalMove(referee.ending_rule(view), "game-over")
    if view.phase is not Phase.ACT:
        raise IllegalMove("mammoth.turn-order", "chance-first")
    if view.by_hand:
        raise referee.unfinished_card(view)
    analysis = EVALUATOR.analysis(view, effort)
    best = _advised(view, Turn(analysis.best.moves, analysis.verdict))
    if len(analysis.turns) == 1:
        return Advice(best, None, close=False)
    other = analysis.candidates()[1]
    return Advice(best, _advised(view, other.turn), not best.outlook.proved and other.loss <= other.error)


def _advised(view: State, turn: Turn) -> AdvisedTurn:
    after = after_moves(view, (notation.parse(view.rules, move) for move in turn.moves))
    return AdvisedTurn(turn.moves, turn.outlook, after.won)
