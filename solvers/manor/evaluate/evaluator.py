"""The manor's one analysis, which the hint, the review and the strong bot read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from solvers.core.analysis import USUAL, Analysis, Evaluator, Measure, Outlook, Turn, estimated, ranked
from solvers.manor.evaluate.board_tables import Floats
from solvers.manor.evaluate.deep_search import DISTINCT_ROLLS, correction
from solvers.manor.evaluate.luck import luck
from solvers.manor.evaluate.plays import DRAW_CARD, SWAP
from solvers.manor.evaluate.roll_values import chance_before_roll, current_chance
from solvers.manor.evaluate.turn_search import WIDTH, Plan, TurnSearch
from solvers.manor.evaluate.value_model import CARD_COUNT, DRAW, PAWN_LEAD, WIN
from solvers.manor.rules import notation, referee
from solvers.manor.rules.board_cache import board_cache
from solvers.manor.rules.game import GAME
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import Phase, State, View

ERROR = 0.025
"""The typical gap between a stated chance and the share of games won."""

_DEEP, _DEEP_TURNS = 10, 3  # the effort from which the search is deep, and the turns that it then checks
_LEAST_TURNS = 3
_LIKELY = 0.85  # before the roll, a lower chance is not worth trying to prove
_KILL_FIRST = 0.004  # a turn that leaves a certain kill for later must gain more than this by it


@dataclass(frozen=True)
class ManorTurn(Turn):
    later: tuple[str, ...] = ()  # the use of the other die, unless the card drawn or the next portrait changes it


class ManorEvaluator(Evaluator[State, View]):
    def __init__(self) -> None:
        super().__init__(GAME)
        self._kept = board_cache(64, lambda view: view.public.board)(self.search)

    def analysis(self, view: View, effort: float = USUAL) -> Analysis:
        """Kept on the board, so that a closed game's floor plan is freed."""
        return self._kept(view, effort)

    def search(self, view: View, effort: float, /) -> Analysis:
        if view.public.phase is Phase.ROLL:
            return ranked([Turn(("roll",), _before_roll(view))], ERROR)
        search, width = TurnSearch(view), round(WIDTH * effort)
        plans = list(_distinct(search.plans(width), search.rater.worth))
        if len(plans) < _LEAST_TURNS and len(view.public.dice) == 2:
            plans = list(_distinct(search.plans(4 * WIDTH), search.rater.worth))
        # Beside a certain win, pawns and cards are worth nothing.
        worth = search.rater.worth * ([1, 1, 0, 0] if plans[0].prospects[WIN] == 1 else 1)
        return ranked(
            (_turn(view, plan, worth, effort) for plan in plans[: _DEEP_TURNS if effort >= _DEEP else None]), ERROR
        )

    def best_turn_from(self, view: View, moves: tuple[str, ...], effort: float, /) -> Turn:
        parsed, best = (
            tuple(notation.parse(view.public.board, move) for move in moves),
            self.analysis(view, effort).best,
        )
        referee.apply(GAME.sample(view, Random(0)), parsed[0])  # the referee refuses an illegal move
        if view.public.phase is Phase.ROLL:
            return best
        worth = np.array([1, best.outlook.draw_worth, *(measure.worth for measure in best.outlook.measures)])
        turn = _turn(view, TurnSearch(view, worth).plan_from(parsed), worth, effort)
        return Turn(moves, turn.outlook) if len(moves) > len(turn.moves) else turn

    def outlook(self, view: View, seat: int, /) -> Outlook:
        public = view.public
        if seat in public.out:
            return Outlook(0.0, proved=True)
        if public.phase in (Phase.SEAT, Phase.CONTEST):
            return Outlook(1 / public.players, error=ERROR)
        return Outlook(estimated(current_chance(view)), error=ERROR)

    def final_outlook(self, view: View, seat: int, /) -> Outlook:
        winner = view.public.winner
        return Outlook(float(winner == seat), float(winner is None), proved=True)

    def luck(self, before: State, after: State, seat: int, /) -> float:
        is_set_up = before.dealing or before.public.phase in (Phase.SEAT, Phase.CONTEST)
        if is_set_up or seat in before.public.out:
            return 0.0
        return luck(referee.view(before, seat), referee.view(after, seat))


def _before_roll(view: View) -> Outlook:
    def wins_with(roll: tuple[int, ...]) -> bool:
        rolled = view._replace(public=view.public._replace(phase=Phase.MOVE, roll=roll, dice=roll))
        return bool(TurnSearch(rolled).plans(1)[0].prospects[WIN] == 1)

    chance = chance_before_roll(view)
    if chance > _LIKELY and view.public.placement.portrait != OUT and all(map(wins_with, DISTINCT_ROLLS)):
        return Outlook(1.0, proved=True)
    return Outlook(estimated(chance), error=ERROR)


def _distinct(plans: Sequence[Plan], worth: Floats) -> Iterator[Plan]:
    """One order of each turn. Where it costs next to nothing, that is the order which springs a trap first."""
    kills = {plan.moves[:2]: plan for plan in reversed(plans) if plan.moves[1:2] and plan.moves[1].verb == "trap"}
    seen = set()
    for plan in plans:
        whole = plan.moves + plan.later
        sooner = None if whole[:2] in kills else next((kills[each] for each in kills if each[0] in whole), None)
        if sooner and plan.prospects[WIN] < 1 and (plan.prospects - sooner.prospects) @ worth < _KILL_FIRST:
            continue
        if (result := frozenset(whole)) not in seen:
            seen.add(result)
            yield plan


def _turn(view: View, plan: Plan, worth: Floats, effort: float) -> Turn:
    public, (win, draw) = view.public, plan.prospects[[WIN, DRAW]].tolist()
    is_known = not plan.later and DRAW_CARD not in plan.moves and SWAP not in plan.moves
    is_proved = win == 1 or (win == 0 and is_known)
    if not is_proved:
        if effort >= _DEEP and public.turns_left != 0:
            win += correction(view, plan.moves, round((effort / _DEEP) ** 0.7))
        win = estimated(win)
        draw = min(draw, estimated(1 - win) if public.turns_left == 0 else 0.0)
    measures = tuple(
        Measure(name, float(plan.prospects[column]), float(worth[column]))
        for name, column in (("pawns", PAWN_LEAD), ("cards", CARD_COUNT))
    )
    outlook = Outlook(win, draw, 0.0 if is_proved else ERROR, is_proved, measures, float(worth[DRAW]))
    moves, later = (tuple(notation.format_move(public.board, move) for move in part) for part in plan[1:])
    return ManorTurn(moves, outlook, later)


EVALUATOR = ManorEvaluator()
