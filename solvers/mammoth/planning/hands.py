"""The deck graph as clauses: one future a turn, which says what the turn's hand holds."""

from collections.abc import Sequence

from solvers.core.budget import Budget
from solvers.mammoth.planning.clauses import FALSE, Clauses, Lit, holds
from solvers.mammoth.planning.deck import Cards, DeckGraph
from solvers.mammoth.planning.solution import check
from solvers.mammoth.planning.turn import Turn


class Hands:
    def __init__(self, clauses: Clauses, graph: DeckGraph, turns: list[Turn], budget: Budget) -> None:
        self._clauses, self._graph, self._budget = clauses, graph, budget
        self._merged = graph.merged(len(turns), budget)
        self._chosen = [[clauses.new() for _ in futures] for futures in self._merged.futures]
        self.research: list[Lit] = []
        self.unknown = [self._deal(number, turn) for number, turn in enumerate(turns)]
        for number in range(len(turns) - 1):
            self._link(number)

    def _deal(self, number: int, turn: Turn) -> Lit:
        """Returns whether the hand is unknown."""
        dealt_by: dict[Cards | None, list[Lit]] = {}
        for future, chosen in zip(self._merged.futures[number], self._chosen[number], strict=True):
            dealt_by.setdefault(future.hand, []).append(chosen)
        dealt = {}
        for hand, futures in dealt_by.items():
            check(self._budget)
            dealt[hand] = self._clauses.any_of(*futures)
        self._clauses.exactly_one(self._chosen[number])
        for card, held in turn.hand.items():
            for copy, literal in enumerate(held):
                hands = [lit for hand, lit in dealt.items() if hand and hand.count(card) > copy]
                self._clauses.require(~literal, *hands)
                for hand_literal in hands:
                    self._clauses.require(~hand_literal, literal)
        return dealt.get(None, FALSE)

    def _link(self, number: int) -> None:
        futures, following = self._merged.futures[number], self._chosen[number + 1]
        dearest = max((price for future in futures for _, price in future.onward), default=0)
        research = self._clauses.new_count(dearest)
        self.research += research
        sources: list[list[Lit]] = [[] for _ in following]
        for future, chosen in zip(futures, self._chosen[number], strict=True):
            check(self._budget)
            for paid, pays_more in enumerate([*research, FALSE]):
                self._clauses.require(
                    ~chosen, pays_more, *(following[to] for to, price in future.onward if price <= paid)
                )
            for to, _ in future.onward:
                sources[to].append(chosen)
        for chosen, before in zip(following, sources, strict=True):
            check(self._budget)
            self._clauses.require(~chosen, *before)

    def dealt(self, values: Sequence[int]) -> list[tuple[Cards, Cards]]:
        """Each turn's hand, and the cards that it fetches from the lab."""
        path = [next(n for n, chosen in enumerate(layer) if holds(values, chosen)) for layer in self._chosen]
        hands = [futures[n].hand or () for futures, n in zip(self._merged.futures, path, strict=True)]
        return list(zip(hands, self._graph.research_for(self._merged, path), strict=True))
