"""The manor's one analysis, which the hint, the review and the strong bot read."""

from random import Random

from solvers.core.analysis import USUAL, Analysis, Evaluator, Measure, Outlook, Turn, estimated, ranked
from solvers.manor.evaluate.calibration import calibrated, calibrated_error
from solvers.manor.evaluate.luck import luck
from solvers.manor.evaluate.reasons import Reason, reason_for
from solvers.manor.evaluate.roll_values import current_chance
from solvers.manor.evaluate.turn_search import WIDTH, TurnPlan, TurnSearch
from solvers.manor.rules import notation, referee
from solvers.manor.rules.board_cache import board_cache
from solvers.manor.rules.game import GAME
from solvers.manor.rules.state import Phase, State, View

_PAWN_WORTH, _CARD_WORTH = 0.03, 0.004
_GAP_ERROR = 0.02


class ManorEvaluator(Evaluator[State, View]):
    def __init__(self) -> None:
        super().__init__(GAME)
        self._kept = board_cache(64, lambda view: view.public.board)(self.search)

    def analysis(self, view: View, effort: float = USUAL) -> Analysis:
        """Kept on the board, so that a closed game's floor plan is freed."""
        return self._kept(view, effort)

    def search(self, view: View, effort: float, /) -> Analysis:
        plans = TurnSearch(view).plans(max(2, round(WIDTH * effort)))
        turns = {frozenset(plan.moves): plan for plan in reversed(plans)}
        return ranked((_turn(view, plan) for plan in plans if plan in turns.values()), _GAP_ERROR)

    def best_turn_from(self, view: View, moves: tuple[str, ...], effort: float, /) -> Turn:
        *made, last = (notation.parse(view.public.board, move) for move in moves)
        state = GAME.sample(view, Random(0))
        for move in made:
            state = referee.apply(state, move)
        referee.apply(state, last)
        plan = TurnSearch(referee.view(state, view.seat)).plan_after(last)
        return _turn(view, plan._replace(moves=(*made, *plan.moves)))

    def outlook(self, view: View, seat: int, /) -> Outlook:
        public = view.public
        if seat in public.out:
            return Outlook(0.0, proved=True)
        if public.phase in (Phase.SEAT, Phase.CONTEST):
            return Outlook(1 / public.players, error=calibrated_error(view))
        return Outlook(estimated(calibrated(view, estimated(current_chance(view)))), error=calibrated_error(view))

    def final_outlook(self, view: View, seat: int, /) -> Outlook:
        winner = view.public.winner
        return Outlook(float(winner == seat), float(winner is None), proved=True)

    def luck(self, before: State, after: State, seat: int, /) -> float:
        is_set_up = before.dealing or before.public.phase in (Phase.SEAT, Phase.CONTEST)
        if is_set_up or seat in before.public.out:
            return 0.0
        return luck(referee.view(before, seat), referee.view(after, seat))


def _turn(view: View, plan: TurnPlan) -> Turn:
    public = view.public
    lead, cards, pawn = 2 * len(view.mine) - len(public.placement.living), len(view.hand), (-1, *public.moved)[-1]
    for move in plan.moves:
        pawn = move.pawn if move.verb == "move" else pawn
        lead += (move.verb == "trap") * (-1 if pawn in view.mine else 1)
        cards += (move.verb == "draw") - (move.verb == "trap")
    measures = Measure("pawns", lead, _PAWN_WORTH), Measure("cards", cards, _CARD_WORTH)
    if plan.chance > 0.99 and reason_for(view, plan.moves).reason is Reason.WIN:
        outlook = Outlook(1.0, proved=True)
    else:
        is_last = public.turns_left == 0 and public.phase is not Phase.ROLL
        chance = estimated(plan.chance if is_last else calibrated(view, plan.chance))
        outlook = Outlook(chance, error=calibrated_error(view), measures=measures)
    return Turn(tuple(notation.format_move(public.board, move) for move in plan.moves), outlook)


EVALUATOR = ManorEvaluator()
