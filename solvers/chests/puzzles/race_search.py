"""Solves a race puzzle move by move, for one seat against all the others.

Between two turns it asks the race solver for its rules. Within a turn it tries each move.
"""

from collections.abc import Hashable, Iterator

from solvers.chests.puzzles.book_race import BookRaceSearch
from solvers.chests.puzzles.race_conditions import (
    COVERAGE,
    STOP,
    RaceAim,
    RaceMove,
    after_move,
    nearest_chest,
    race_moves,
)
from solvers.chests.rules import scoring
from solvers.chests.rules.pieces import Picker
from solvers.chests.rules.state import State
from solvers.chests.rules.verbs import PICK, WALK
from solvers.chests.solve.race.budget import OutOfTime
from solvers.chests.solve.race.definitions import Race
from solvers.chests.solve.race.search import RaceProblem
from solvers.core.budget import Budget, PositionBudget
from solvers.core.errors import TutorError

_POSITIONS = 60_000


class RacePuzzleSearch:
    """The search for one puzzle. The player is the seat that moves at the start."""

    def __init__(self, start: State, aim: RaceAim, budget: Budget) -> None:
        COVERAGE.check()
        self.start, self.aim, self.seat = start, aim, start.seat
        self._chest_of = {index: nearest_chest(start.models[index]) for index in start.standing}
        self._known: dict[Hashable, bool] = {}
        self._book_race = BookRaceSearch(
            start, self._chest_of, lambda chests: self._meets_aim(scoring.score_after_round(start.score, chests))
        )
        self.reset_budget(budget)

    def reset_budget(self, budget: Budget) -> None:
        """Give the search a new budget, and a new count of positions."""
        self._budget = PositionBudget(_POSITIONS, budget)

    def is_over(self, state: State) -> bool:
        return state.ending is not None or state.turn > self.start.turn

    def holds(self, state: State) -> bool:
        """Whether the player can force the puzzle's aim."""
        if self.is_over(state):
            return self._meets_aim(state.score)
        stock = tuple(state.models[index].ap for index in self._chest_of)
        key = stock, state.chests, state.seat, state.passes, state.activated, state.activation
        if key not in self._known:
            try:
                self._known[key] = self._search(state)
            except OutOfTime:
                raise TutorError("chests-puzzle-unproved") from None
        return self._known[key]

    def right_moves(self, state: State) -> list[RaceMove]:
        """The moves after which the player can still force the aim."""
        return [move for move in race_moves(state) if self.holds(after_move(state, move))]

    def defence(self, state: State) -> RaceMove:
        """A refutation if there is one, and else the move that leaves the player the most ways to go wrong."""
        offered = list(race_moves(state))
        if not self.holds(state):
            return next(move for move in offered if not self.holds(after_move(state, move)))
        # An idle step only throws AP away, and one after a pick prepares the next.
        useful = [move for move in offered if move.kind != "step" or prepares_a_pick(state, move)]
        return (
            useful[0]
            if len(useful) == 1
            else max(useful, key=lambda move: self._wrong_move_count(after_move(state, move)))
        )

    def greedy(self, state: State) -> list[RaceMove]:
        """The picks that would do most for the lead of the seat to move, if the round ended at once."""
        leads = {move: self._lead(state, move) for move in race_moves(state) if move.kind == "pick"}
        return [move for move, lead in leads.items() if lead == max(leads.values())] or [STOP]

    def line(self, state: State) -> Iterator[tuple[State, RaceMove]]:
        """The rest of the round. A player who has no right move left plays greedily."""
        while not self.is_over(state):
            mine = state.seat == self.seat
            move = (self.right_moves(state) or self.greedy(state))[0] if mine else self.defence(state)
            yield state, move
            state = after_move(state, move)

    def _search(self, state: State) -> bool:
        if self._budget.spent:
            raise OutOfTime
        if state.activation or state.passes:
            results = (self.holds(after_move(state, move)) for move in race_moves(state))
            return any(results) if state.seat == self.seat else all(results)
        if not state.core.short_reactivation:
            return self._book_race.holds(state, self._budget)
        problem = RaceProblem(
            Race(state.players, state.chests, state.score, self.seat, self._pickers(state)), self._budget
        )
        scores = (scoring.score_after_round(state.score, ending) for ending in problem.endings)
        goal = sum(1 << index for index, score in enumerate(scores) if self._meets_aim(score))
        return problem.searches[goal].holds(problem.locks, problem.stock, (state.seat - self.seat - 1) % state.players)

    def _pickers(self, state: State) -> tuple[Picker, ...]:
        models = ((state.models[index], chest) for index, chest in self._chest_of.items() if state.chests[chest].value)
        return tuple(
            Picker(model.seat, chest, model.ap, 0, None if (model.seat, model.card) in state.activated else model.card)
            for model, chest in models
        )

    def _meets_aim(self, score: tuple[int, ...]) -> bool:
        leaders = scoring.seats_at_winning_score(score)
        return leaders == (self.seat,) or (self.aim == "avoid-draw" and not leaders)

    def _wrong_move_count(self, state: State) -> int:
        """The number of the player's wrong moves at the next turn, if the rivals before it are greedy."""
        while not self.is_over(state) and state.seat != self.seat:
            state = after_move(state, self.greedy(state)[0])
        return 0 if self.is_over(state) else len(list(race_moves(state))) - len(self.right_moves(state))

    def _lead(self, state: State, pick: RaceMove) -> int:
        chests, number = list(state.chests), self._chest_of[pick.model]
        chests[number] = chests[number]._replace(value=chests[number].value - 1, owner=state.seat)
        score = list(scoring.score_after_round(state.score, chests))
        return score.pop(state.seat - 1) - max(score)


def prepares_a_pick(state: State, step: RaceMove) -> bool:
    """Whether a step lets a model that has just picked pick again."""
    activation, model = state.activation, state.models[step.model]
    just_picked = activation is not None and activation.model == step.model and activation.just_picked
    return just_picked and model.ap >= WALK.cost + PICK.cost and state.chests[nearest_chest(model)].value > 0
