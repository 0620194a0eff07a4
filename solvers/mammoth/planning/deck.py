"""The hands that can come. Only research changes them, so they form a graph that knows nothing of the board."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.core.tuples import without
from solvers.mammoth.fate import Fate, laid_out
from solvers.mammoth.notation import Move
from solvers.mammoth.planning.solution import check
from solvers.mammoth.state import HAND_SIZE, Effect, Rules, State

Cards = tuple[str, ...]

# To cap memory, a link counts once more for every so many cards in the game.
_CARDS_A_LINK = 24


class Deck(NamedTuple):
    """Where the cards lie once a turn's hand is drawn. All but `top` are sorted."""

    hand: Cards
    top: Cards  # of the draw pile, in known order
    rest: Cards  # of the draw pile, in no known order
    discard: Cards
    lab: Cards


def deck_of(state: State, fate: Fate) -> Deck:
    top, rest = fate.draw_pile(state)
    return Deck(tuple(sorted(state.hand)), top, rest, tuple(sorted(state.discard)), tuple(sorted(state.lab)))


def researchers(rules: Rules, hand: Cards) -> Cards:
    return tuple(card for card in hand if rules.card[card].effect is Effect.RESEARCH)


def research_moves(rules: Rules, hand: Cards, fetched: Cards) -> tuple[Move, ...]:
    return tuple(Move(card, card=wanted) for card, wanted in zip(researchers(rules, hand), fetched, strict=False))


def research_choices(rules: Rules, deck: Deck) -> Iterator[Cards]:
    """Each set of lab cards that the hand can fetch, the smallest first."""
    for size in range(min(len(researchers(rules, deck.hand)), len(deck.lab)) + 1):
        yield from _choices(deck.lab, size)


def _choices(cards: Cards, size: int) -> Iterator[Cards]:
    if not size:
        yield ()
        return
    for card in dict.fromkeys(cards[: len(cards) - size + 1]):
        for others in _choices(cards[cards.index(card) + 1 :], size - 1):
            yield (card, *others)


def next_deck(deck: Deck, fetched: Cards, order: Cards) -> Deck | None:
    """The next turn's deck, given that turn's order of cards. None if its hand does not follow."""
    _, top, rest, discard, lab = deck
    discard = tuple(sorted(discard + deck.hand + fetched))
    for card in fetched:
        lab = without(lab, card)
    hand: list[str] = []
    while len(hand) < HAND_SIZE and (top or rest or discard):
        if not top and not rest:
            (top, rest), discard = laid_out(discard, order), ()
        if top:
            hand.append(top[0])
            top = top[1:]
        elif rest[0] == rest[-1] or len(rest) <= HAND_SIZE - len(hand):
            hand.append(rest[0])
            rest = rest[1:]
        else:
            return None
    return Deck(tuple(sorted(hand)), top, rest, discard, lab)


class Link(NamedTuple):
    fetched: Cards
    to: int  # a place in the next layer


class Future(NamedTuple):
    """What decks have in common when they offer the same hands at the same price."""

    hand: Cards | None  # None if not known
    onward: frozenset[tuple[int, int]]  # (a future of the next turn, the fewest research moves that lead to it)


class Merged(NamedTuple):
    futures: list[list[Future]]  # by turn
    future_of: list[list[int]]  # by turn, then by deck


class DeckGraph:
    """One layer of decks for each turn, from 0 for the current one. None stands for a hand that is not known."""

    def __init__(self, state: State, fate: Fate, most_links: int) -> None:
        self._state = state
        self._fate = fate
        self._room = most_links // (1 + len(fate.cards) // _CARDS_A_LINK)
        self._full = False
        self.layers: list[list[Deck | None]] = [[deck_of(state, fate)]]
        self.links: list[list[list[Link]]] = []

    def grow(self, turns: int, budget: Budget) -> bool:
        """Reach that many layers. False if they would take too many links."""
        while len(self.layers) < turns and not self._full:
            self._add_layer(budget)
        return len(self.layers) >= turns

    def _add_layer(self, budget: Budget) -> None:
        order = self._fate.order(self._state.turn + len(self.layers))
        places: dict[Deck | None, int] = {}
        links: list[list[Link]] = []
        for deck in self.layers[-1]:
            links.append([])
            if deck is None:
                continue
            for fetched in research_choices(self._state.rules, deck):
                check(budget)
                self._room -= 1
                if self._room < 0:
                    self._full = True
                    return
                links[-1].append(Link(fetched, places.setdefault(next_deck(deck, fetched, order), len(places))))
        self.links.append(links)
        self.layers.append(list(places))

    def hands(self, turn: int) -> list[Cards]:
        return sorted({deck.hand for deck in self.layers[turn] if deck})

    def most_copies(self, turn: int) -> Counter[str]:
        """No hand of that turn holds more of a card. This also holds past the last layer."""
        if turn >= len(self.layers):
            first = self._state
            cards = Counter(first.hand + first.draw + first.discard + first.lab)
            return Counter({card: min(copies, HAND_SIZE) for card, copies in cards.items()})
        most: Counter[str] = Counter()
        for hand in self.hands(turn):
            most |= Counter(hand)
        return most

    def may_be_unknown(self, turn: int) -> bool:
        return None in self.layers[turn] if turn < len(self.layers) else self._fate.seed is None

    def merged(self, turns: int, budget: Budget) -> Merged:
        """The first layers, with the decks that do not differ within them made one."""
        merged = Merged([], [])
        for turn in reversed(range(turns)):
            futures: dict[Future, int] = {}
            future_of = []
            for place, deck in enumerate(self.layers[turn]):
                check(budget)
                links = self.links[turn][place] if turn < turns - 1 else []
                # Links come smallest first, so backwards the cheapest is the one that stays.
                onward = {merged.future_of[0][link.to]: len(link.fetched) for link in reversed(links)}
                future = Future(deck.hand if deck else None, frozenset(onward.items()))
                future_of.append(futures.setdefault(future, len(futures)))
            merged.futures.insert(0, list(futures))
            merged.future_of.insert(0, future_of)
        return merged

    def research_for(self, merged: Merged, futures: list[int]) -> list[Cards]:
        """The cards to fetch in each turn, to pass through one future a turn."""
        place, research = 0, []
        for turn, future in enumerate(futures[1:]):
            fetched, place = next(
                link for link in self.links[turn][place] if merged.future_of[turn + 1][link.to] == future
            )
            research.append(fetched)
        return [*research, ()]
