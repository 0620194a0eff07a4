"""The deck as clauses, card by card. Slower to solve than the deck graph, but it stays small for any card set.

A reshuffle has one place for each card that it might hold, in that turn's order. A turn takes the first three places
that are filled.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.mammoth.rules.fixed_chance import MammothChance, arrange_pile
from solvers.mammoth.rules.state import HAND_SIZE, State
from solvers.mammoth.solve.cpsat.clauses import FALSE, TRUE, BoolLiteral, Clauses, Count, at_least, value, weighted
from solvers.mammoth.solve.cpsat.turn import TurnClauses
from solvers.mammoth.solve.deck_graph import CardIds, research_cards
from solvers.mammoth.solve.solution import check_budget


class _PileSlot(NamedTuple):
    card: str
    filled: BoolLiteral
    ordered: bool  # whether its rank in the pile is known


class _PileClauses(NamedTuple):
    places: list[_PileSlot]
    fewest: int  # cards left, if this is the draw pile
    most: int


class DeckByCard:
    def __init__(
        self, clauses: Clauses, state: State, fixed_chance: MammothChance, turns: list[TurnClauses], budget: Budget
    ) -> None:
        self._clauses, self._state, self._fixed_chance, self._budget = clauses, state, fixed_chance, budget
        top, rest = fixed_chance.draw_pile(state)
        places = [_PileSlot(card, TRUE, n < len(top)) for n, card in enumerate(top + rest)]
        self._piles = [_PileClauses(places, len(places), len(places))]
        self._discard = _certain(state.discard)
        self._hands = [_certain(state.hand)]
        self._fetched: list[dict[str, Count]] = []
        self._copies = Counter(state.hand + state.draw + state.discard + state.lab)
        self._fewest_cards = self._most_cards = self._copies.total() - len(state.lab)
        self.unknown = [FALSE]
        for number, turn in enumerate(turns[1:], 1):
            self._research()
            self._end_turn()
            self._draw(state.turn + number)
            for card, held in turn.hand.items():
                clauses.at_most(weighted(held) + weighted(self._hands[-1].get(card, []), -1), 0)
        self.research = [lit for fetched in self._fetched for count in fetched.values() for lit in count]
        for card, copies in Counter(state.lab).items():
            clauses.at_most(weighted(lit for fetched in self._fetched for lit in fetched[card]), copies)

    def forbid_fetch(self, turn: int, card: str) -> None:
        self._clauses.require(~at_least(self._fetched[turn][card], 1))

    def _research(self) -> None:
        hand = self._hands[-1]
        held = [lit for card in research_cards(self._state.rules, tuple(hand)) for lit in hand[card]]
        most = min(len(held), HAND_SIZE) if self._fetched else len(held)
        fetched = {card: self._clauses.new_count(min(most, n)) for card, n in Counter(self._state.lab).items()}
        self._clauses.at_most(weighted(lit for count in fetched.values() for lit in count) + weighted(held, -1), 0)
        self._fetched.append(fetched)
        self._most_cards = min(self._most_cards + most, self._copies.total())

    def _end_turn(self) -> None:
        for card, count in (*self._hands[-1].items(), *self._fetched[-1].items()):
            self._discard[card] = self._clauses.plus(self._discard.get(card, []), count, self._copies[card])

    def _draw(self, turn: int) -> None:
        self._hands.append({})
        self.unknown.append(FALSE)
        drawn: Count = []
        old, self._piles = self._piles, []
        for pile in old:
            places, drawn = self._take(pile.places, drawn)
            if pile.most >= HAND_SIZE:
                self._piles.append(_PileClauses(places, pile.fewest - HAND_SIZE, pile.most - HAND_SIZE))
        if all(pile.fewest >= HAND_SIZE for pile in old):
            return
        places, _ = self._take(self._reshuffle(turn, ~at_least(drawn, HAND_SIZE)), drawn)
        # After a reshuffle, every card is in the hand or the pile.
        self._piles.append(_PileClauses(places, self._fewest_cards - HAND_SIZE, max(0, self._most_cards - HAND_SIZE)))

    def _reshuffle(self, turn: int, happens: BoolLiteral) -> list[_PileSlot]:
        top, rest = arrange_pile(
            (card for card, count in self._discard.items() for _ in count), self._fixed_chance.card_order(turn)
        )
        copies = {card: iter(count) for card, count in self._discard.items()}
        self._discard = {
            card: [self._clauses.both(lit, ~happens) for lit in count] for card, count in self._discard.items()
        }
        return [
            _PileSlot(card, self._clauses.both(next(copies[card]), happens), n < len(top))
            for n, card in enumerate(top + rest)
        ]

    def _take(self, places: list[_PileSlot], drawn: Count) -> tuple[list[_PileSlot], Count]:
        """Fill the hand from a pile. Returns what is left of it, and the cards drawn so far."""
        clauses, hand = self._clauses, self._hands[-1]
        left = []
        for place in places:
            check_budget(self._budget)
            full = at_least(drawn, HAND_SIZE)
            taken = clauses.both(place.filled, ~full)
            hand[place.card] = clauses.plus(hand.get(place.card, []), [taken], min(HAND_SIZE, self._copies[place.card]))
            drawn = clauses.plus(drawn, [place.filled], HAND_SIZE)
            left.append(place._replace(filled=clauses.both(place.filled, full)))
        self.unknown[-1] = clauses.any_of(self.unknown[-1], self._order_matters(places, left))
        return [place for place in left if place.filled != FALSE], drawn

    def _order_matters(self, before: list[_PileSlot], after: list[_PileSlot]) -> BoolLiteral:
        """Whether some but not all of the unordered cards were drawn, and they are not all alike."""
        clauses = self._clauses
        unordered = [(was, now) for was, now in zip(before, after, strict=True) if not was.ordered]
        some = clauses.any_of(*(clauses.both(was.filled, ~now.filled) for was, now in unordered))
        not_all = clauses.any_of(*(now.filled for _, now in unordered))
        kinds: Count = []
        for card in dict.fromkeys(was.card for was, _ in unordered):
            kinds = clauses.plus(kinds, [clauses.any_of(*(was.filled for was, _ in unordered if was.card == card))], 2)
        return clauses.both(clauses.both(some, not_all), at_least(kinds, 2))

    def dealt(self, values: Sequence[int]) -> list[tuple[CardIds, CardIds]]:
        """Each turn's hand, and the cards that it fetches from the lab."""
        turns = zip(self._hands, [*self._fetched, {}], strict=True)
        return [(_cards(values, hand), _cards(values, fetched)) for hand, fetched in turns]


def _certain(cards: CardIds) -> dict[str, Count]:
    return {card: [TRUE] * copies for card, copies in Counter(cards).items()}


def _cards(values: Sequence[int], counts: dict[str, Count]) -> CardIds:
    return tuple(card for card, count in counts.items() for _ in range(value(values, count)))
