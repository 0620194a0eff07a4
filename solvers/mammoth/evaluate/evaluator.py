"""The mammoth lab's judge: the analysis of a turn, the prospects between two turns, and the luck of the dice."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random

import numpy as np

from solvers.core import chance
from solvers.core.analysis import USUAL, Analysis, Comparison, Evaluator, Outlook, Turn, ranked
from solvers.mammoth.evaluate import blend
from solvers.mammoth.evaluate.fast_rules.batch import (
    GameBatch,
    batch_of,
    concatenated,
    lost,
    next_turn,
    stratified_randoms,
)
from solvers.mammoth.evaluate.fast_rules.tables import Array
from solvers.mammoth.evaluate.lookahead import Lookahead
from solvers.mammoth.evaluate.network.value_model import ESCAPES, WIN, mean_prospects, value_model_for
from solvers.mammoth.evaluate.next_turn_win import next_turn_wins
from solvers.mammoth.evaluate.rollouts import play_turn
from solvers.mammoth.evaluate.turn_choices import TurnChoices
from solvers.mammoth.rules import notation, referee
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.state import Phase, State

_SAMPLES = 192


class MammothEvaluator(Evaluator[State, State]):
    def search(self, view: State, effort: float, /) -> Analysis:
        if not view.by_hand:
            return _lookahead(view, effort).analysis()
        done = f"{view.by_hand} {notation.DONE}"
        after = self.analysis(GAME.apply(view, done), effort)
        return ranked((Turn((done, *turn.moves), turn.outlook) for turn in after.turns), after.error)

    def best_turn_from(self, view: State, moves: tuple[str, ...], effort: float, /) -> Turn:
        cards = (view.rules.card.get(notation.parse(view.rules, move).verb) for move in moves)
        if any(card and card.is_by_hand for card in cards):  # only its player knows what it does, so it is not judged
            return Turn(moves, self.analysis(view, effort).best.outlook)
        return _lookahead(view, effort).best_turn_from(moves)

    def judge(
        self, view: State, moves: Sequence[str], effort: float = USUAL, *, known: Analysis | None = None
    ) -> Comparison:
        """An analysis lists each result in one order of its moves. So a lesser turn may begin as the best one could."""
        analysis, begun = known or self.analysis(view, effort), tuple(moves)
        if analysis.best.moves[: len(begun)] == begun or any(turn.moves == begun for turn in analysis.turns):
            return super().judge(view, moves, effort, known=analysis)
        return analysis.compared(self.best_turn_from(view, begun, effort))

    def outlook(self, view: State, seat: int, /) -> Outlook:
        prospects = _expected_prospects(view)
        return blend.outlook_of(view, prospects, blend.turn_worth(prospects[WIN]))

    def final_outlook(self, view: State, seat: int, /) -> Outlook:
        measures = blend.measures(0, view.escaped, blend.turn_worth(1)) if view.won else ()
        return Outlook(float(view.won), proved=True, measures=measures)

    def luck(self, before: State, after: State, seat: int, /) -> float:
        return float(
            _expected_prospects(GAME.view(after, seat))[WIN] - _expected_prospects(GAME.view(before, seat))[WIN]
        )

    def verdict_fields(self, view: State, /) -> Mapping[str, float | None]:
        """`win_by_next_turn` is the exact chance of winning in this turn or the next, with play for that alone."""
        if view.over:
            return {"win_by_next_turn": float(view.won)}
        is_open = view.phase is Phase.ACT and not view.by_hand
        best = next_turn_wins(view.rules).best_choice(view, TurnChoices(view)) if is_open else None
        return {"win_by_next_turn": float(best[1]) if best else None}


EVALUATOR = MammothEvaluator(GAME)
_lookahead = lru_cache(maxsize=2)(Lookahead)


@lru_cache(maxsize=256)
def _expected_prospects(view: State) -> Array:
    """The mean prospects at the next decision.

    The same search values what was rolled and what might have been, so the measure of luck has no bias.
    """
    if view.over:
        return np.array([view.won, 0.0, 0.0])
    value_model = value_model_for(view.rules)
    count = 1 if view.phase is Phase.ACT else _SAMPLES
    games = (
        _sample_by_fast_rules(view) if view.phase is Phase.HERD and not view.hand else _sample_by_referee(view, count)
    )
    prospects, alive = np.zeros((count, 3)), np.flatnonzero(~lost(value_model.tables, games))
    if len(alive):
        prospects[alive] = value_model.prospects(play_turn(value_model, games.rows(alive))[0])
    prospects[:, ESCAPES] += games.escaped - view.escaped
    return mean_prospects(prospects)


def _sample_by_fast_rules(view: State) -> GameBatch:
    """Samples of the position after a turn's dice and draws."""
    starts = batch_of(view._replace(turn=view.turn - 1)).rows(np.zeros(_SAMPLES, int))
    return next_turn(value_model_for(view.rules).tables, starts, stratified_randoms(_SAMPLES, _seed(view)))


def _sample_by_referee(view: State, count: int) -> GameBatch:
    """Samples of the next decision, from phases that the fast rules cannot start in, such as the set-up."""
    rng = Random(_seed(view))
    return concatenated(batch_of(_at_decision(view, rng)) for _ in range(count))


def _at_decision(state: State, rng: Random) -> State:
    while steps := referee.outcomes(state):
        moves, weights = zip(*steps, strict=True)
        state = referee.apply(state, rng.choices(moves, weights)[0])
    return state


def _seed(view: State) -> int:
    return chance.number(view.turn, "appraisal", view.room, view.mammoths, view.dangers, view.draw)
