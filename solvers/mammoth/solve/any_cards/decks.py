"""Where the cards can lie as play goes on, as a graph that is built when it is needed. It ignores the board."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from solvers.core.tuples import without
from solvers.mammoth.rules.fixed_chance import MammothChance, arrange_pile
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.plays import card_actions
from solvers.mammoth.rules.referee import HERD_BONUS
from solvers.mammoth.rules.state import HAND_SIZE, MAX_HAND, ROOMS, Card, State
from solvers.mammoth.solve.deck_graph import CardIds


class Piles(NamedTuple):
    """All but `top` are sorted."""

    turn: int
    hand: CardIds
    top: CardIds  # of the draw pile, in known order
    rest: CardIds  # of the draw pile, in no known order
    discard: CardIds  # of earlier turns
    played: CardIds  # the discards of this turn
    lab: CardIds


class DeckPlay(NamedTuple):
    card: str
    wanted: str  # from the lab, if any
    moves_cards: bool  # it draws or fetches, so it is legal even if the board stays as it is
    after: "Deck | None"  # None if the cards that it draws are not known


class DeckEnd(NamedTuple):
    """One way to end the turn. Plain research changes nothing before then, so it is chosen here."""

    research: tuple[Move, ...]
    after: "Deck | None"  # None if the next hand is not known


class LazyDeck:
    """One state of the piles."""

    most_removed = math.inf

    def __init__(self, piles: Piles, decks: "Decks") -> None:
        self.piles, self._decks = piles, decks

    @cached_property
    def plays(self) -> list[DeckPlay]:
        return list(self._decks.plays_from(self.piles))

    @cached_property
    def ends(self) -> list[DeckEnd]:
        return list(self._decks.ends_from(self.piles))


@dataclass(frozen=True, eq=False)
class BoundedDeck:
    """All the states of the piles that allow the same moves up to a last turn."""

    plays: tuple[DeckPlay, ...]
    ends: tuple[DeckEnd, ...]
    most_removed: float  # an upper bound on the mammoths removed by then; infinite where chance may not be known


Deck = LazyDeck | BoundedDeck


class Decks:
    """`spend` is told of the work done, and may raise to stop the search."""

    def __init__(self, state: State, fixed_chance: MammothChance, spend: Callable[[int], None]) -> None:
        self._rules, self._fixed_chance, self._spend = state.rules, fixed_chance, spend
        self._decks: dict[Piles, LazyDeck] = {}
        self.removals = {card.id: self._most_removed_by(card) for card in state.rules.cards}
        hand, lab = tuple(sorted(state.hand)), tuple(sorted(state.lab))
        self.first = self._deck(
            Piles(state.turn, hand, *fixed_chance.draw_pile(state), state.old_discards, state.played, lab)
        )

    def _most_removed_by(self, card: Card) -> int:
        actions = (action for here in ROOMS for action in card_actions(self._rules, card, here))
        return max((sum(min(n, self._rules.room_cap) for n in each.mammoths.values()) for each in actions), default=0)

    def _deck(self, piles: Piles) -> LazyDeck:
        self._spend(1)
        if piles not in self._decks:
            self._decks[piles] = LazyDeck(piles, self)
        return self._decks[piles]

    def plays_from(self, piles: Piles) -> Iterator[DeckPlay]:
        for card in (self._rules.card[name] for name in dict.fromkeys(piles.hand)):
            if card.is_by_hand or _only_fetches(card):
                continue
            for wanted in dict.fromkeys(piles.lab) if card.fetches and piles.lab else [""]:
                played = _after_play(piles, card, wanted)
                drawn = self._after_draw(played, card.draws)
                yield DeckPlay(card.id, wanted, bool(wanted) or drawn != played, drawn and self._deck(drawn))

    def ends_from(self, piles: Piles) -> Iterator[DeckEnd]:
        """Those with the least research come first."""
        choices: dict[Piles, tuple[Move, ...]] = {piles: ()}
        for card in filter(_only_fetches, map(self._rules.card.__getitem__, piles.hand)):
            for before, research in list(choices.items()):
                self._spend(1)
                for wanted in dict.fromkeys(before.lab):
                    choices.setdefault(_after_play(before, card, wanted), (*research, Move(card.id, card=wanted)))
        for end, research in sorted(choices.items(), key=lambda choice: len(choice[1])):
            discard = tuple(sorted(end.discard + end.played + end.hand))
            drawn = self._after_draw(end._replace(turn=end.turn + 1, hand=(), discard=discard, played=()), HAND_SIZE)
            yield DeckEnd(research, drawn and self._deck(drawn))

    def _after_draw(self, piles: Piles, count: int) -> Piles | None:
        turn, hand, top, rest, discard, played, lab = piles
        for due in range(count, 0, -1):
            if len(hand) >= MAX_HAND or not (top or rest or discard):
                break
            if not top and not rest:
                (top, rest), discard = arrange_pile(discard, self._fixed_chance.card_order(turn)), ()
            if top:
                hand, top = (*hand, top[0]), top[1:]
            elif rest[0] == rest[-1] or len(rest) <= min(due, MAX_HAND - len(hand)):
                hand, rest = (*hand, rest[0]), rest[1:]
            else:
                return None
        return Piles(turn, tuple(sorted(hand)), top, rest, discard, played, lab)

    def up_to(self, last_turn: int) -> Deck:
        """The first deck, in a graph that ends with that turn and has its equivalent decks merged."""
        bounded: dict[Deck | None, BoundedDeck | None] = {None: None}
        merged: dict[object, BoundedDeck] = {}
        stack = [self.first]
        while stack:
            self._spend(1)
            deck = stack[-1]
            ends = deck.ends if deck.piles.turn < last_turn else []
            following = [*(play.after for play in deck.plays), *(end.after for end in ends)]
            if waiting := [each for each in following if isinstance(each, LazyDeck) and each not in bounded]:
                stack += waiting
                continue
            plays = {(p.card, p.moves_cards, bounded[p.after]): p.wanted for p in reversed(deck.plays)}
            cheapest = {bounded[end.after]: end.research for end in reversed(ends)}
            key = (
                tuple(DeckPlay(card, wanted, moves, after) for (card, moves, after), wanted in plays.items()),
                tuple(DeckEnd(research, after) for after, research in cheapest.items()),
            )
            if (deck.piles.turn, key) not in merged:
                merged[deck.piles.turn, key] = BoundedDeck(*key, self._bound(deck.piles.turn, *key))
            bounded[stack.pop()] = merged[deck.piles.turn, key]
        return bounded[self.first] or self.first

    def _bound(self, turn: int, plays: tuple[DeckPlay, ...], ends: tuple[DeckEnd, ...]) -> float:
        if ends and len(self._fixed_chance.rolls(turn + 1)) <= self._rules.room_cap + HERD_BONUS:
            return math.inf
        ways = [(self.removals[play.card], play.after) for play in plays] + [(0, end.after) for end in ends]
        return max((now + (after.most_removed if after else math.inf) for now, after in ways), default=0)


def _only_fetches(card: Card) -> bool:
    return card.fetches and not card.later_effects


def _after_play(piles: Piles, card: Card, wanted: str) -> Piles:
    played = (*piles.played, *[card.id] * (not card.leaves), *[wanted] * bool(wanted))
    lab = without(piles.lab, wanted) if wanted else piles.lab
    return piles._replace(hand=without(piles.hand, card.id), played=tuple(sorted(played)), lab=lab)
