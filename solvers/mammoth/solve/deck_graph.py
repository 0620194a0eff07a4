"""The graph of the hands that can come. Only research changes them, so the graph does not depend on the board."""

from collections import Counter
from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.core.tuples import without
from solvers.mammoth.rules.effects import FetchCard, LayBadge, MovePlayer, RemoveDangers, RemoveMammoths
from solvers.mammoth.rules.fixed_chance import MammothChance, arrange_pile
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.plays import require_known_parts
from solvers.mammoth.rules.state import HAND_SIZE, Rules, State
from solvers.mammoth.solve.solution import check_budget

CardIds = tuple[str, ...]

# To cap memory, a link counts once more for every so many cards in the game.
_CARDS_PER_LINK = 24
# Of these, only FetchCard touches the deck. Another part might, so it is refused.
_KNOWN_PARTS = (RemoveMammoths, RemoveDangers, LayBadge, MovePlayer, FetchCard)


class DeckState(NamedTuple):
    """Where the cards lie once a turn's hand is drawn. All but `top` are sorted."""

    hand: CardIds
    top: CardIds  # of the draw pile, in known order
    rest: CardIds  # of the draw pile, in no known order
    discard: CardIds
    lab: CardIds


def deck_state(state: State, fixed_chance: MammothChance) -> DeckState:
    top, rest = fixed_chance.draw_pile(state)
    return DeckState(tuple(sorted(state.hand)), top, rest, tuple(sorted(state.discard)), tuple(sorted(state.lab)))


def research_cards(rules: Rules, hand: CardIds) -> CardIds:
    return tuple(card for card in hand if FetchCard in rules.card[card].definition.kinds)


def research_moves(rules: Rules, hand: CardIds, fetched: CardIds) -> tuple[Move, ...]:
    return tuple(Move(card, card=wanted) for card, wanted in zip(research_cards(rules, hand), fetched, strict=False))


def research_choices(rules: Rules, deck: DeckState) -> Iterator[CardIds]:
    """Each set of lab cards that the hand can fetch, the smallest first."""
    for size in range(min(len(research_cards(rules, deck.hand)), len(deck.lab)) + 1):
        yield from _multisets(deck.lab, size)


def _multisets(cards: CardIds, size: int) -> Iterator[CardIds]:
    if not size:
        yield ()
        return
    for card in dict.fromkeys(cards[: len(cards) - size + 1]):
        for others in _multisets(cards[cards.index(card) + 1 :], size - 1):
            yield (card, *others)


def next_deck(deck: DeckState, fetched: CardIds, order: CardIds) -> DeckState | None:
    """The next turn's deck, given that turn's order of cards. None if its hand does not follow."""
    _, top, rest, discard, lab = deck
    discard = tuple(sorted(discard + deck.hand + fetched))
    for card in fetched:
        lab = without(lab, card)
    hand: list[str] = []
    while len(hand) < HAND_SIZE and (top or rest or discard):
        if not top and not rest:
            (top, rest), discard = arrange_pile(discard, order), ()
        if top:
            hand.append(top[0])
            top = top[1:]
        elif rest[0] == rest[-1] or len(rest) <= HAND_SIZE - len(hand):
            hand.append(rest[0])
            rest = rest[1:]
        else:
            return None
    return DeckState(tuple(sorted(hand)), top, rest, discard, lab)


class DeckLink(NamedTuple):
    """An edge of the graph: the cards fetched in a turn, and the deck that the next turn then has."""

    fetched: CardIds
    to: int  # a place in the next layer


class DeckClass(NamedTuple):
    """A class of equivalent decks: they lead to the same hands for the same number of research moves."""

    hand: CardIds | None  # None if not known
    successors: frozenset[tuple[int, int]]  # (a class of the next turn, the fewest research moves that lead to it)


class MergedDecks(NamedTuple):
    classes: list[list[DeckClass]]  # by turn
    class_of: list[list[int]]  # by turn, then by deck


class DeckGraph:
    """One layer of decks for each turn, from 0 for the current one. None stands for a hand that is not known."""

    def __init__(self, state: State, fixed_chance: MammothChance, max_links: int) -> None:
        require_known_parts(state.rules, "the deck graph", _KNOWN_PARTS)
        self._state = state
        self._fixed_chance = fixed_chance
        self._links_left = max_links // (1 + len(fixed_chance.cards) // _CARDS_PER_LINK)
        self._full = False
        self.layers: list[list[DeckState | None]] = [[deck_state(state, fixed_chance)]]
        self.links: list[list[list[DeckLink]]] = []

    def grow(self, turns: int, budget: Budget) -> bool:
        """Extend the graph to that many layers. False if they would take too many links."""
        while len(self.layers) < turns and not self._full:
            self._add_layer(budget)
        return len(self.layers) >= turns

    def _add_layer(self, budget: Budget) -> None:
        order = self._fixed_chance.card_order(self._state.turn + len(self.layers))
        places: dict[DeckState | None, int] = {}
        links: list[list[DeckLink]] = []
        for deck in self.layers[-1]:
            links.append([])
            if deck is None:
                continue
            for fetched in research_choices(self._state.rules, deck):
                check_budget(budget)
                self._links_left -= 1
                if self._links_left < 0:
                    self._full = True
                    return
                links[-1].append(DeckLink(fetched, places.setdefault(next_deck(deck, fetched, order), len(places))))
        self.links.append(links)
        self.layers.append(list(places))

    def without_fetch(self, turn: int, card: str) -> "DeckGraph":
        """A copy, which must not be grown, without the links that fetch this card in this turn."""
        graph = copy(self)
        graph.links = list(self.links)
        graph.links[turn] = [[link for link in links if card not in link.fetched] for links in self.links[turn]]
        return graph

    def hands(self, turn: int) -> list[CardIds]:
        return sorted({deck.hand for deck in self.layers[turn] if deck})

    def most_copies(self, turn: int) -> Counter[str]:
        """For each card, an upper bound on its copies in that turn's hand. It also works past the last layer."""
        if turn >= len(self.layers):
            first = self._state
            cards = Counter(first.hand + first.draw + first.discard + first.lab)
            return Counter({card: min(copies, HAND_SIZE) for card, copies in cards.items()})
        most: Counter[str] = Counter()
        for hand in self.hands(turn):
            most |= Counter(hand)
        return most

    def may_be_unknown(self, turn: int) -> bool:
        return None in self.layers[turn] if turn < len(self.layers) else self._fixed_chance.seed is None

    def merged(self, turns: int, budget: Budget) -> MergedDecks:
        """The first `turns` layers, with the decks that are equivalent over those turns merged into classes."""
        merged = MergedDecks([], [])
        for turn in reversed(range(turns)):
            classes: dict[DeckClass, int] = {}
            class_of = []
            for place, deck in enumerate(self.layers[turn]):
                check_budget(budget)
                links = self.links[turn][place] if turn < turns - 1 else []
                # Links come smallest first, so backwards the cheapest is the one that stays.
                successors = {merged.class_of[0][link.to]: len(link.fetched) for link in reversed(links)}
                deck_class = DeckClass(deck.hand if deck else None, frozenset(successors.items()))
                class_of.append(classes.setdefault(deck_class, len(classes)))
            merged.classes.insert(0, list(classes))
            merged.class_of.insert(0, class_of)
        return merged

    def research_for(self, merged: MergedDecks, classes: list[int]) -> list[CardIds]:
        """The cards to fetch in each turn, so as to pass through the given class in each turn."""
        place, research = 0, []
        for turn, deck_class in enumerate(classes[1:]):
            fetched, place = next(
                link for link in self.links[turn][place] if merged.class_of[turn + 1][link.to] == deck_class
            )
            research.append(fetched)
        return [*research, ()]
