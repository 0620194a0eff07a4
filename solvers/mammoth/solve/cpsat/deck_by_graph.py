"""The deck as clauses, from the deck graph. One class of deck is chosen for each turn, and fixes that turn's hand."""

from collections.abc import Sequence

from solvers.core.budget import Budget
from solvers.mammoth.solve.cpsat.clauses import FALSE, BoolLiteral, Clauses, at_least, holds, weighted
from solvers.mammoth.solve.cpsat.turn import TurnClauses
from solvers.mammoth.solve.deck_graph import CardIds, DeckGraph
from solvers.mammoth.solve.removal_bound import most_removed_by_deck
from solvers.mammoth.solve.solution import check_budget


class DeckByGraph:
    def __init__(self, clauses: Clauses, graph: DeckGraph, turns: list[TurnClauses], budget: Budget) -> None:
        self._clauses, self._graph, self._budget = clauses, graph, budget
        self._merged = graph.merged(len(turns), budget)
        self._chosen = [[clauses.new() for _ in classes] for classes in self._merged.classes]
        self.research: list[BoolLiteral] = []
        self.unknown = [self._deal(number, turn) for number, turn in enumerate(turns)]
        for number in range(len(turns) - 1):
            self._link(number)

    def _deal(self, number: int, turn: TurnClauses) -> BoolLiteral:
        """Tie a turn's hand to its chosen class. Returns the literal for "the hand is not known"."""
        dealt_by: dict[CardIds | None, list[BoolLiteral]] = {}
        for deck_class, chosen in zip(self._merged.classes[number], self._chosen[number], strict=True):
            dealt_by.setdefault(deck_class.hand, []).append(chosen)
        dealt = {}
        for hand, classes in dealt_by.items():
            check_budget(self._budget)
            dealt[hand] = self._clauses.any_of(*classes)
        self._clauses.exactly_one(self._chosen[number])
        for card, held in turn.hand.items():
            for copy, literal in enumerate(held):
                hands = [lit for hand, lit in dealt.items() if hand and hand.count(card) > copy]
                self._clauses.require(~literal, *hands)
                for hand_literal in hands:
                    self._clauses.require(~hand_literal, literal)
        return dealt.get(None, FALSE)

    def _link(self, number: int) -> None:
        """Require the next turn's class to follow from this one's, and count the research moves that it takes."""
        classes, following = self._merged.classes[number], self._chosen[number + 1]
        most_research = max((price for deck_class in classes for _, price in deck_class.successors), default=0)
        research = self._clauses.new_count(most_research)
        self.research += research
        sources: list[list[BoolLiteral]] = [[] for _ in following]
        for deck_class, chosen in zip(classes, self._chosen[number], strict=True):
            check_budget(self._budget)
            for paid, pays_more in enumerate([*research, FALSE]):
                self._clauses.require(
                    ~chosen, pays_more, *(following[to] for to, price in deck_class.successors if price <= paid)
                )
            for to, _ in deck_class.successors:
                sources[to].append(chosen)
        for chosen, before in zip(following, sources, strict=True):
            check_budget(self._budget)
            self._clauses.require(~chosen, *before)

    def limit_removals(self, turns: list[TurnClauses], by_card: dict[str, int]) -> None:
        """From each turn on, the rooms that end up closed hold no more mammoths than the cards to come can remove.

        This follows from the other clauses if every hand is known, so it rules out no plan. But CP-SAT is slow to
        count, and would otherwise learn it again for each way to share the cards among the rooms.
        """
        clauses, most_by_turn = self._clauses, most_removed_by_deck(by_card, self._merged.classes)
        for turn, most, classes in zip(turns, most_by_turn, self._chosen, strict=True):
            check_budget(self._budget)
            needed = []
            for room, closed in turns[-1].after.closed.items():
                closes = clauses.both(closed, ~turn.before.closed[room])
                needed += [closes, *(clauses.both(closes, more) for more in turn.before.mammoths[room][1:])]
            least = min(most, default=0)
            extra = clauses.new_count(min(max(most, default=0), len(needed)) - least)
            for chosen, removed in zip(classes, most, strict=True):
                clauses.require(~chosen, ~at_least(extra, removed - least + 1))
            clauses.at_most(weighted(needed) + weighted(extra, -1), least)

    def dealt(self, values: Sequence[int]) -> list[tuple[CardIds, CardIds]]:
        """Each turn's hand, and the cards that it fetches from the lab."""
        path = [next(n for n, chosen in enumerate(layer) if holds(values, chosen)) for layer in self._chosen]
        hands = [classes[n].hand or () for classes, n in zip(self._merged.classes, path, strict=True)]
        return list(zip(hands, self._graph.research_for(self._merged, path), strict=True))
