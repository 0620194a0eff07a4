"""The hint: the search's best move and its next best, each with a reason."""

from dataclasses import dataclass

from solvers.core.game import NOBODY
from solvers.manor.advice.glance import standing
from solvers.manor.advice.judge import model
from solvers.manor.advice.reasons import Reason, why
from solvers.manor.advice.search import WIDTH, Plan, Search
from solvers.manor.advice.stated import error, stated, unsure
from solvers.manor.notation import Move
from solvers.manor.state import Phase, View

_DECISIONS = (Phase.MOVE, Phase.TRAP, Phase.DRAWN)


@dataclass(frozen=True)
class Choice:
    move: Move
    then: tuple[Move, ...]  # the rest of the turn, as far as it is known
    reason: Reason
    pawn: int  # the one that the reason is about, or OUT
    before: int  # see Reason
    after: int
    chance: float  # of winning: an estimate, unless the reason is WIN


@dataclass(frozen=True)
class Advice:
    best: Choice
    runner_up: Choice | None  # not the same turn in another order
    close: bool  # the judge cannot tell the two apart
    error: float  # the typical gap between stated chances and outcomes in the bots' games; 0 for a win


def advise(view: View, budget: int | None = None) -> Advice:
    """For the player to move. `budget` counts the first moves followed up, not time, so the advice is repeatable."""
    first, *others = Search(view).plans(WIDTH if budget is None else budget)
    best = _choice(view, first)
    other = next((plan for plan in others if _differs(plan, first)), None)
    runner_up = _choice(view, other) if other else None
    if best.reason is Reason.WIN:
        return Advice(best, runner_up, False, 0.0)
    return Advice(best, runner_up, other is not None and first.chance - other.chance <= model().error, error(view))


def win_chance(view: View) -> float:
    """A quick estimate for the view's seat. An onlooker has none, and a finished game has only onlookers."""
    public = view.public
    if view.seat == NOBODY or view.seat in public.out:
        return 0.0
    if public.phase in (Phase.SEAT, Phase.CONTEST):
        return 1 / public.players
    is_deciding = public.seat == view.seat and public.phase in _DECISIONS
    return stated(view, Search(view).plans(2)[0].chance if is_deciding else unsure(standing(view)))


def _differs(plan: Plan, best: Plan) -> bool:
    """A move that the best turn makes anyway, before or after a draw, is no alternative to it."""
    first = plan.moves[0]
    if first.verb != "move":
        return True
    return first not in best.moves and best.moves[0] not in plan.moves


def _choice(view: View, plan: Plan) -> Choice:
    reason, pawn, before, after = why(view, plan.moves)
    chance = 1.0 if reason is Reason.WIN else unsure(stated(view, plan.chance))
    return Choice(plan.moves[0], plan.moves[1:], reason, pawn, before, after, chance)
