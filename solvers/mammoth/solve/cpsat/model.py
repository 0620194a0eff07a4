"""The CP-SAT model that the solver proves with. It is grown one turn at a time, and queried after each."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from solvers.core import cpsat
from solvers.core.budget import Budget
from solvers.mammoth.rules.fixed_chance import MammothChance
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import HAND_SIZE, State
from solvers.mammoth.solve.cpsat.clauses import FALSE, BoolLiteral, Clauses, Terms, weighted
from solvers.mammoth.solve.cpsat.deck_by_card import DeckByCard
from solvers.mammoth.solve.cpsat.deck_by_graph import DeckByGraph
from solvers.mammoth.solve.cpsat.turn import BoardLiterals, HerdClauses, TurnClauses, add_herd, board_of, modelled_plays
from solvers.mammoth.solve.deck_graph import DeckGraph
from solvers.mammoth.solve.removal_bound import fewest_removals, most_removed_by_card, most_removed_by_deck
from solvers.mammoth.solve.solution import END, BudgetSpent, WinningPlan, check_budget, replay, turns_left

# These models are small and nearly all clauses: everything but the plain search costs more than it saves.
TUNING = {
    "cp_model_presolve": False,
    "cp_model_probing_level": 0,
    "linearization_level": 0,
    "symmetry_level": 0,
    "use_sat_inprocessing": False,
}
# Past this size of deck graph, the deck is modelled card by card.
_MOST_LINKS = 10_000
# For the shortcuts to "impossible", in CP-SAT's deterministic seconds: they can be harder than going turn by turn.
_SURVIVAL_SECONDS = 0.05
_LONG_GAME_SECONDS = 2.0


class Query(NamedTuple):
    """A copy of the model, with the deck added, to put one question to."""

    clauses: Clauses
    deck: DeckByGraph | DeckByCard


def deck_graph(state: State, fixed_chance: MammothChance) -> DeckGraph:
    return DeckGraph(state, fixed_chance, _MOST_LINKS)


class HorizonModel:
    """Its solutions are the lines that reach the last turn through known dice and cards, and survive its herd."""

    def __init__(
        self, state: State, fixed_chance: MammothChance, budget: Budget, graph: DeckGraph | None = None
    ) -> None:
        self._state, self._fixed_chance, self._budget = state, fixed_chance, budget
        self._clauses = Clauses()
        self._turns: list[TurnClauses] = []
        self._escapes: list[BoolLiteral] = []
        self._short_of_dice = FALSE
        self._graph = graph or deck_graph(state, fixed_chance)
        self._most_removed = most_removed_by_card(state.rules, modelled_plays(state.rules))

    @property
    def turns(self) -> int:
        return len(self._turns)

    def grow(self) -> None:
        """Add one turn."""
        check_budget(self._budget)
        rules, number = self._state.rules, self.turns
        self._graph.grow(number + 1, self._budget)
        self._clauses.require(~self._short_of_dice)
        if number:
            herd = add_herd(
                self._clauses, rules, self._turns[-1].after, self._fixed_chance.rolls(self._state.turn + number)
            )
        else:
            herd = HerdClauses(board_of(self._state), [], FALSE)
        self._escapes += herd.escapes
        self._short_of_dice = herd.short_of_dice
        hand_size = HAND_SIZE if number else len(self._state.hand)
        self._turns.append(TurnClauses(self._clauses, rules, self._graph.most_copies(number), hand_size, herd.board))

    def find_wins(
        self, to_beat: WinningPlan | None, found: Callable[[WinningPlan], None], *, has_fewest_moves: bool = False
    ) -> None:
        """Report ever better wins in the last turn. On return, it is proved that none is better still.

        `has_fewest_moves` says that no plan with the escapes of `to_beat` is shorter, so only fewer escapes beat it.
        """
        if self.has_too_few_removals() or (to_beat and has_fewest_moves and to_beat.escaped == self._state.escaped):
            return
        query = self._new_query()
        self._require_known_last_turn(query)
        self._require_win(query.clauses)
        if isinstance(query.deck, DeckByGraph):
            query.deck.limit_removals(self._turns, self._most_removed)
        if to_beat and has_fewest_moves:
            query.clauses.at_most(weighted(self._escapes), to_beat.escaped - 1 - self._state.escaped)
        elif to_beat:
            self._cost_at_most(query, to_beat.escaped, to_beat.moves - 1)
        query.clauses.minimize(self._cost(query, len(self._moves(query)) + 1))
        self._solve(query, lambda values: found(replay(self._state, self._fixed_chance, self._line(query, values))))

    def has_too_few_removals(self) -> bool:
        """Whether no known hands up to the last turn can remove as many mammoths as a win takes."""
        most = self.most_removals()
        return most is not None and most < fewest_removals(self._state)

    def most_removals(self) -> int | None:
        """A bound on the mammoths that the known hands up to the last turn remove. None past the deck graph."""
        if self.turns > len(self._graph.layers):
            return None
        return most_removed_by_deck(self._most_removed, self._graph.merged(self.turns, self._budget).classes)[0][0]

    def reaches_unknown(self, to_equal: WinningPlan | None = None) -> bool:
        """Whether some line meets unknown dice or cards in the last turn, and might do as well there as `to_equal`."""
        if self._short_of_dice == FALSE and not self._graph.may_be_unknown(self.turns - 1):
            return False
        query = self._new_query()
        query.clauses.require(self._short_of_dice, query.deck.unknown[-1])
        query.clauses.at_most(weighted(self._doors(self._turns[-1].before)), self._state.rules.doors - 1)
        if to_equal:
            self._cost_at_most(query, to_equal.escaped, to_equal.moves - 1)  # winning takes one more move
        return self._solve(query)

    def ends_every_line(self) -> bool:
        """Whether a short search proves that no line gets to play the last turn."""
        query = self._new_query()
        self._require_known_last_turn(query)
        return self._refutes(query.clauses, _SURVIVAL_SECONDS)

    def rules_out_any_win(self) -> bool:
        """Whether a short search proves that no line wins by the last turn, even if escapes were free.

        Doors stay closed, so this covers the earlier turns too. Turns past the deck graph may hold any hand.
        """
        clauses = Clauses(self._clauses)
        DeckByGraph(clauses, self._graph, self._turns[: len(self._graph.layers)], self._budget)
        self._require_win(clauses)
        return self._refutes(clauses, _LONG_GAME_SECONDS)

    def _refutes(self, clauses: Clauses, seconds: float) -> bool:
        return (
            cpsat.run(clauses.model, self._budget, deterministic_limit=seconds, parameters=TUNING).status
            == "infeasible"
        )

    def _new_query(self, unfetched: tuple[int, str] | None = None) -> Query:
        """`unfetched` is a turn, from 0, and a lab card that may not be fetched in it."""
        clauses = Clauses(self._clauses)
        deck: DeckByGraph | DeckByCard
        if self.turns <= len(self._graph.layers):
            graph = self._graph.without_fetch(*unfetched) if unfetched else self._graph
            deck = DeckByGraph(clauses, graph, self._turns, self._budget)
        else:
            deck = DeckByCard(clauses, self._state, self._fixed_chance, self._turns, self._budget)
            if unfetched:
                deck.forbid_fetch(*unfetched)
        for unknown in deck.unknown[:-1]:
            clauses.require(~unknown)
        clauses.at_most(weighted(self._escapes), self._state.rules.escape_limit - 1 - self._state.escaped)
        return Query(clauses, deck)

    def _require_known_last_turn(self, query: Query) -> None:
        query.clauses.require(~self._short_of_dice)
        query.clauses.require(~query.deck.unknown[-1])

    def _doors(self, board: BoardLiterals) -> list[BoolLiteral]:
        return [board.closed[room] for room in sorted(self._state.rules.exits)]

    def _require_win(self, clauses: Clauses) -> None:
        clauses.at_most(weighted(self._doors(self._turns[-1].after), -1), -self._state.rules.doors)

    def _moves(self, query: Query) -> list[BoolLiteral]:
        return [literal for turn in self._turns for literal in turn.move_literals] + query.deck.research

    def _cost(self, query: Query, escape_price: int) -> Terms:
        return weighted(self._escapes, escape_price) + weighted(self._moves(query))

    def _cost_at_most(self, query: Query, escaped: int, moves: int) -> None:
        price = max(len(self._moves(query)), moves) + 1
        query.clauses.at_most(self._cost(query, price), (escaped - self._state.escaped) * price + moves)

    def _line(self, query: Query, values: Sequence[int]) -> Iterator[Move]:
        for turn, (hand, fetched) in zip(self._turns, query.deck.dealt(values), strict=True):
            yield from turn.moves(values, hand, fetched)
            yield END

    def _solve(self, query: Query, on_values: Callable[[Sequence[int]], None] | None = None) -> bool:
        outcome = cpsat.run(
            query.clauses.model,
            self._budget,
            on_solution=(lambda now: on_values(list(now.response_proto.solution))) if on_values else None,
            workers=1,
            parameters=TUNING,
        )
        if not outcome.proved:
            raise BudgetSpent
        return outcome.found


def is_hopeless(state: State, fixed_chance: MammothChance, budget: Budget) -> bool:
    """Try to prove a whole seeded game lost at once, which is far quicker than one turn after another."""
    if fixed_chance.seed is None:
        return False
    horizon = HorizonModel(state, fixed_chance, budget)
    while horizon.turns < turns_left(state):
        horizon.grow()
    return horizon.rules_out_any_win()


def known_turns(state: State, fixed_chance: MammothChance, most: int, budget: Budget) -> int:
    """How many turns, up to `most`, are known on every line that comes to them."""
    if fixed_chance.seed is not None:
        return most
    horizon = HorizonModel(state, fixed_chance, budget)
    while horizon.turns < most:
        horizon.grow()
        if horizon.reaches_unknown():
            return horizon.turns - 1
    return most
