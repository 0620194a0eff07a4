"""The complete model of the first turns, grown a turn at a time, and the questions that CP-SAT answers about it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from solvers.core import cpsat
from solvers.core.budget import Budget
from solvers.mammoth.fate import Fate
from solvers.mammoth.notation import Move
from solvers.mammoth.planning.clauses import FALSE, Clauses, Lit, Terms, weighted
from solvers.mammoth.planning.deck import DeckGraph
from solvers.mammoth.planning.hands import Hands
from solvers.mammoth.planning.piles import Piles
from solvers.mammoth.planning.solution import END, BudgetSpent, Win, check, replay, turns_left
from solvers.mammoth.planning.turn import Board, Herd, Turn, board_of, herd
from solvers.mammoth.state import State

# These models are small and nearly all clauses: everything but the plain search costs more than it saves.
_TUNING = {
    "cp_model_presolve": False,
    "cp_model_probing_level": 0,
    "linearization_level": 0,
    "symmetry_level": 0,
    "use_sat_inprocessing": False,
}
# Past this size of deck graph, the deck is modelled card by card.
_MOST_LINKS = 10_000
# For the shortcuts to "impossible", in CP-SAT's deterministic seconds: they can be harder than the long way round.
_SURVIVAL_EFFORT = 0.05
_LONG_GAME_EFFORT = 2.0


class _Question(NamedTuple):
    clauses: Clauses
    hands: Hands | Piles


def deck_graph(state: State, fate: Fate) -> DeckGraph:
    return DeckGraph(state, fate, _MOST_LINKS)


class Horizon:
    """Every line that comes to the last turn through known dice and cards, and survives its mammoths."""

    def __init__(self, state: State, fate: Fate, budget: Budget, graph: DeckGraph | None = None) -> None:
        self._state, self._fate, self._budget = state, fate, budget
        self._clauses = Clauses()
        self._turns: list[Turn] = []
        self._escapes: list[Lit] = []
        self._short_of_dice = FALSE
        self._graph = graph or deck_graph(state, fate)

    @property
    def turns(self) -> int:
        return len(self._turns)

    def grow(self) -> None:
        check(self._budget)
        rules, number = self._state.rules, self.turns
        self._graph.grow(number + 1, self._budget)
        self._clauses.require(~self._short_of_dice)
        if number:
            came = herd(self._clauses, rules, self._turns[-1].after, self._fate.rolls(self._state.turn + number))
        else:
            came = Herd(board_of(self._state), [], FALSE)
        self._escapes += came.escapes
        self._short_of_dice = came.short_of_dice
        self._turns.append(Turn(self._clauses, rules, self._graph.most_copies(number), came.board))

    def find_wins(self, to_beat: Win | None, found: Callable[[Win], None]) -> None:
        """Report ever better wins in the last turn. On return, it is proved that none is better still."""
        question = self._question()
        self._know_last_turn(question)
        self._win(question.clauses)
        if to_beat:
            self._cost_at_most(question, to_beat.escaped, to_beat.moves - 1)
        question.clauses.minimize(self._cost(question, len(self._moves(question)) + 1))
        self._solve(question, lambda values: found(replay(self._state, self._fate, self._line(question, values))))

    def reaches_unknown(self, to_equal: Win | None = None) -> bool:
        """Whether a line finds the last turn unknown, and could then do as well as a win in that turn."""
        if self._short_of_dice == FALSE and not self._graph.may_be_unknown(self.turns - 1):
            return False
        question = self._question()
        question.clauses.require(self._short_of_dice, question.hands.unknown[-1])
        question.clauses.at_most(weighted(self._doors(self._turns[-1].before)), self._state.rules.doors - 1)
        if to_equal:
            self._cost_at_most(question, to_equal.escaped, to_equal.moves - 1)  # winning takes one more move
        return self._solve(question)

    def ends_every_line(self) -> bool:
        """Whether a short search proves that no line gets to play the last turn."""
        question = self._question()
        self._know_last_turn(question)
        return self._refutes(question.clauses, _SURVIVAL_EFFORT)

    def rules_out_any_win(self) -> bool:
        """Whether a short search proves that no line wins by the last turn, even if escapes were free.

        Doors stay closed, so this covers the earlier turns too. Turns past the deck graph may hold any hand.
        """
        clauses = Clauses(self._clauses)
        Hands(clauses, self._graph, self._turns[: len(self._graph.layers)], self._budget)
        self._win(clauses)
        return self._refutes(clauses, _LONG_GAME_EFFORT)

    def _refutes(self, clauses: Clauses, effort: float) -> bool:
        return (
            cpsat.run(clauses.model, self._budget, deterministic_limit=effort, parameters=_TUNING).status
            == "infeasible"
        )

    def _question(self) -> _Question:
        clauses = Clauses(self._clauses)
        hands = (
            Hands(clauses, self._graph, self._turns, self._budget)
            if self.turns <= len(self._graph.layers)
            else Piles(clauses, self._state, self._fate, self._turns, self._budget)
        )
        for unknown in hands.unknown[:-1]:
            clauses.require(~unknown)
        clauses.at_most(weighted(self._escapes), self._state.rules.escape_limit - 1 - self._state.escaped)
        return _Question(clauses, hands)

    def _know_last_turn(self, question: _Question) -> None:
        question.clauses.require(~self._short_of_dice)
        question.clauses.require(~question.hands.unknown[-1])

    def _doors(self, board: Board) -> list[Lit]:
        return [board.closed[room] for room in sorted(self._state.rules.exits)]

    def _win(self, clauses: Clauses) -> None:
        clauses.at_most(weighted(self._doors(self._turns[-1].after), -1), -self._state.rules.doors)

    def _moves(self, question: _Question) -> list[Lit]:
        return [literal for turn in self._turns for literal in turn.paid] + question.hands.research

    def _cost(self, question: _Question, escape_price: int) -> Terms:
        return weighted(self._escapes, escape_price) + weighted(self._moves(question))

    def _cost_at_most(self, question: _Question, escaped: int, moves: int) -> None:
        price = max(len(self._moves(question)), moves) + 1
        question.clauses.at_most(self._cost(question, price), (escaped - self._state.escaped) * price + moves)

    def _line(self, question: _Question, values: Sequence[int]) -> Iterator[Move]:
        for turn, (hand, fetched) in zip(self._turns, question.hands.dealt(values), strict=True):
            yield from turn.moves(values, hand, fetched)
            yield END

    def _solve(self, question: _Question, on_values: Callable[[Sequence[int]], None] | None = None) -> bool:
        outcome = cpsat.run(
            question.clauses.model,
            self._budget,
            on_solution=(lambda now: on_values(list(now.response_proto.solution))) if on_values else None,
            workers=1,
            parameters=_TUNING,
        )
        if not outcome.proved:
            raise BudgetSpent
        return outcome.found


def is_hopeless(state: State, fate: Fate, budget: Budget) -> bool:
    """Try to refute a whole seeded game at once, which is far quicker than one horizon after another."""
    if fate.seed is None:
        return False
    horizon = Horizon(state, fate, budget)
    while horizon.turns < turns_left(state):
        horizon.grow()
    return horizon.rules_out_any_win()


def known_turns(state: State, fate: Fate, most: int) -> int:
    """How many turns, up to `most`, are known on every line that comes to them."""
    if fate.seed is not None:
        return most
    horizon = Horizon(state, fate, Budget())
    while horizon.turns < most:
        horizon.grow()
        if horizon.reaches_unknown():
            return horizon.turns - 1
    return most
