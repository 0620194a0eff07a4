"""One seat against all the others, move by move. Between two turns, the race solver says who has the better of it."""

from collections.abc import Hashable, Iterator

from solvers.chests import scoring
from solvers.chests.race import Picker, Race
from solvers.chests.race.search import Arena, OutOfTime
from solvers.chests.riddles.terms import STOP, Aim, Choice, after, choices, post
from solvers.chests.state import State
from solvers.core.budget import Budget
from solvers.core.errors import TutorError

_POSITIONS = 60_000


class _Allowance(Budget):
    """The caller's budget, and a count of positions that bounds the work alike on any machine."""

    def __init__(self, budget: Budget) -> None:
        super().__init__()
        self._budget, self._left = budget, _POSITIONS

    @property
    def spent(self) -> bool:
        self._left -= 1
        return self._left < 0 or self._budget.spent


class Duel:
    """The solver is the seat that moves at the start."""

    def __init__(self, start: State, aim: Aim, budget: Budget) -> None:
        self.start, self.aim, self.seat = start, aim, start.seat
        self._posts = {index: post(start.models[index]) for index in start.standing}
        self._known: dict[Hashable, bool] = {}
        self.allow(budget)

    def allow(self, budget: Budget) -> None:
        """Begin a new piece of work."""
        self._budget = _Allowance(budget)

    def is_over(self, state: State) -> bool:
        return state.ending is not None or state.turn > self.start.turn

    def holds(self, state: State) -> bool:
        """Whether the solver can force its aim."""
        if self.is_over(state):
            return self._suits(state.score)
        stock = tuple(state.models[index].ap for index in self._posts)
        key = stock, state.chests, state.seat, state.passes, state.activated, state.activation
        if key not in self._known:
            try:
                self._known[key] = self._searched(state)
            except OutOfTime:
                raise TutorError("chests-puzzle-unproved") from None
        return self._known[key]

    def answers(self, state: State) -> list[Choice]:
        return [choice for choice in choices(state) if self.holds(after(state, choice))]

    def defence(self, state: State) -> Choice:
        """A refutation if there is one, and else the move that leaves the solver the most ways to go wrong."""
        offered = list(choices(state))
        if not self.holds(state):
            return next(choice for choice in offered if not self.holds(after(state, choice)))
        # An idle step only throws AP away, and one after a pick prepares the next.
        useful = [choice for choice in offered if choice.verb != "step" or _prepares(state, choice)]
        return useful[0] if len(useful) == 1 else max(useful, key=lambda choice: self._danger(after(state, choice)))

    def greedy(self, state: State) -> list[Choice]:
        """The picks that would do most for the lead of the seat to move, if the round ended at once."""
        leads = {choice: self._lead(state, choice) for choice in choices(state) if choice.verb == "pick"}
        return [choice for choice, lead in leads.items() if lead == max(leads.values())] or [STOP]

    def line(self, state: State) -> Iterator[tuple[State, Choice]]:
        """The rest of the round. A solver who has no right move left plays greedily."""
        while not self.is_over(state):
            mine = state.seat == self.seat
            choice = (self.answers(state) or self.greedy(state))[0] if mine else self.defence(state)
            yield state, choice
            state = after(state, choice)

    def _searched(self, state: State) -> bool:
        if self._budget.spent:
            raise OutOfTime
        if state.activation or state.passes:
            results = (self.holds(after(state, choice)) for choice in choices(state))
            return any(results) if state.seat == self.seat else all(results)
        arena = Arena(Race(state.players, state.chests, state.score, self.seat, self._pickers(state)), self._budget)
        scores = (scoring.scored(state.score, ending) for ending in arena.endings)
        goal = sum(1 << index for index, score in enumerate(scores) if self._suits(score))
        return arena.searches[goal].holds(arena.locks, arena.stock, (state.seat - self.seat - 1) % state.players)

    def _pickers(self, state: State) -> tuple[Picker, ...]:
        models = ((state.models[index], chest) for index, chest in self._posts.items() if state.chests[chest].value)
        return tuple(
            Picker(model.seat, chest, model.ap, 0, None if (model.seat, model.card) in state.activated else model.card)
            for model, chest in models
        )

    def _suits(self, score: tuple[int, ...]) -> bool:
        leaders = scoring.leaders(score)
        return leaders == (self.seat,) or (self.aim == "avoid-draw" and not leaders)

    def _danger(self, state: State) -> int:
        """The solver's wrong moves at its next turn, if the rivals before it are greedy."""
        while not self.is_over(state) and state.seat != self.seat:
            state = after(state, self.greedy(state)[0])
        return 0 if self.is_over(state) else len(list(choices(state))) - len(self.answers(state))

    def _lead(self, state: State, pick: Choice) -> int:
        chests, number = list(state.chests), self._posts[pick.model]
        chests[number] = chests[number]._replace(value=chests[number].value - 1, owner=state.seat)
        score = list(scoring.scored(state.score, chests))
        return score.pop(state.seat - 1) - max(score)


def _prepares(state: State, step: Choice) -> bool:
    going, model = state.activation, state.models[step.model]
    just_picked = going is not None and going.model == step.model and going.just_picked
    return just_picked and model.ap > 1 and state.chests[post(model)].value > 0
