"""The exact chance of being able to win next turn, over all its dice and draws.

What a hand can remove from each room does not depend on the mammoths, so hands and dice are worked out apart.
"""

import math
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from solvers.core.tuples import added
from solvers.mammoth.evaluate.fast_rules.batch import BatchKey, batch_from, key_of
from solvers.mammoth.evaluate.fast_rules.tables import BADGE, CLOSED, DANGER, DANGERS, MAMMOTHS, Array, tables_for
from solvers.mammoth.evaluate.turn_choices import TurnChoices
from solvers.mammoth.rules.effects import ALL
from solvers.mammoth.rules.plays import card_actions
from solvers.mammoth.rules.referee import HERD_BONUS
from solvers.mammoth.rules.state import HAND_SIZE, ROOMS, Card, Rules, State

_MOST_WAYS = 5_000  # to play all the hands that can come after one turn
_MOST_WAYS_IN_ALL = 400_000  # after all the turns of one position
_DICE_WAYS = 6 ** (1 + MAMMOTHS + HERD_BONUS)  # every outcome of the dice is a whole number of these
_CANNOT_CLOSE = 99  # in place of a room's mammoths

Pile = tuple[int, ...]  # a count for each kind of card
Hand = tuple[int, ...]  # kinds, sorted


class _Play(NamedTuple):
    removal: int  # the most mammoths removed, in four bits for each room
    badges: int  # those laid, in a bit for each room
    destination: int


class NextTurnWins:
    """Its chances are None where a card that draws or has plain text could come, or there are too many ways to play."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._tables = rules, tables_for(rules)
        self._plays = [[_plays_of(rules, card, room) for room in ROOMS] for card in rules.cards]
        self._most_plays = [max(1, *map(len, by_room)) for by_room in self._plays]
        self._most_rooms_hit = [
            max((np.count_nonzero(_unpacked(play.removal)) for plays in by_room for play in plays), default=0)
            for by_room in self._plays
        ]
        self._removals = lru_cache(4096)(self._find_removals)
        self._boards = lru_cache(64)(self._find_boards)
        self._winning_dice = lru_cache(4096)(self._count_winning_dice)

    def chance(self, end: BatchKey, *, is_seeded: bool = False) -> Fraction | None:
        """After a turn that has ended. The shuffles are fair, or with `is_seeded`, as in the fast rules."""
        game = batch_from(end)
        if game.due[0]:
            return None
        if game.turn[0] >= self._rules.turn_limit:
            return Fraction(0)
        hands = self._hands(end, is_seeded)
        if self._ways(hands) > _MOST_WAYS:
            return None
        cells, doors = game.cells[0], int(self._tables.doors_left(game.cells)[0])
        badges = sum(1 << room for room, cell in enumerate(cells) if cell & BADGE)
        position = int(game.room[0]), badges, (cells & ~np.uint8(BADGE)).tobytes(), int(game.escaped[0]), doors
        able = (hand for hand in hands if sum(self._most_rooms_hit[kind] for kind in hand) >= doors)
        return Fraction(sum(hands[hand] * self._winning_dice(hand, *position) for hand in able), _DICE_WAYS)

    def best_choice(self, view: State, choices: TurnChoices) -> tuple[int, Fraction] | None:
        """The choice with the highest chance of winning in this turn or the next, and that chance."""
        if choices.wins.any():
            return int(choices.wins.argmax()), Fraction(1)
        if not choices.is_complete or any(view.rules.card[name].is_by_hand for name in view.hand):
            return None
        ends = {key_of(choices.ends([row])): row for row in choices.ranked()}
        if sum(self._ways(self._hands(end, is_seeded=False)) for end in ends) > _MOST_WAYS_IN_ALL:
            return None
        chances = [(row, chance) for end, row in ends.items() if (chance := self.chance(end)) is not None]
        return max(chances, key=lambda each: each[1]) if len(chances) == len(ends) else None

    def _hands(self, end: BatchKey, is_seeded: bool) -> dict[Hand, Fraction]:
        game = batch_from(end)
        draw, discard, absent, lab = (
            tuple(pile[0].tolist()) for pile in (game.draw, game.discard, game.absent, game.lab)
        )
        return _next_hands(draw, discard, (absent, lab) if is_seeded else None)

    def _ways(self, hands: dict[Hand, Fraction]) -> float:
        cards = (self._rules.cards[kind] for kind in set().union(*hands))
        if any(card.draws or card.is_by_hand for card in cards):
            return math.inf
        return sum(math.prod(self._most_plays[kind] for kind in hand) for hand in hands)

    def _count_winning_dice(self, hand: Hand, room: int, badges: int, cells: bytes, escaped: int, doors: int) -> int:
        removals = _unpacked(np.array(list(self._removals(hand, room, badges))))
        removals = removals[np.count_nonzero(removals, axis=1) >= doors]
        boards, ways = self._boards(cells, escaped)
        return int(((boards[:, None] <= removals).sum(axis=2) >= doors).any(axis=1) @ ways)

    def _find_removals(self, hand: Hand, room: int, badges: int) -> frozenset[int]:
        """Everything that the hand can remove. To play a card that changes nothing is as good as to skip it."""
        found = {0}
        if not any(self._most_rooms_hit[kind] for kind in hand):
            return frozenset(found)
        for to in self._rules.neighbours[room + 1] if badges >> room & 1 else ():
            found |= self._removals(hand, to - 1, badges ^ 1 << room)
        for slot, kind in enumerate(hand):
            for play in self._plays[kind][room]:
                later = self._removals(hand[:slot] + hand[slot + 1 :], play.destination, badges | play.badges)
                found.update(play.removal + each for each in later)
        return frozenset(found)

    def _find_boards(self, packed_cells: bytes, escaped: int) -> tuple[Array, Array]:
        """The mammoths to remove from each room after dice that do not lose the game, and the ways to roll each."""
        rules, cells = self._rules, np.frombuffer(packed_cells, np.uint8).astype(int)
        mammoths, is_open = cells & MAMMOTHS, cells < CLOSED
        herds = Counter((mammoths + HERD_BONUS).tolist())
        arrived = np.vstack([_arrivals(herd)[0] for herd in herds])
        ways = np.concatenate([_arrivals(herd)[1] * rooms for herd, rooms in herds.items()])
        staying = np.minimum(arrived, rules.room_cap - mammoths)
        escapes = np.maximum(arrived - staying - rules.airlock_cap + (cells & DANGERS) // DANGER, 0) @ is_open
        ways *= escaped + escapes < rules.escape_limit
        boards = (mammoths + staying) * (is_open & self._tables.exits)
        _, firsts, same = np.unique(boards @ 16 ** np.arange(6), return_index=True, return_inverse=True)
        return np.where(boards, boards, _CANNOT_CLOSE)[firsts], np.bincount(same, ways).astype(int)


next_turn_wins = lru_cache(maxsize=2)(NextTurnWins)


def _plays_of(rules: Rules, card: Card, here: int) -> set[_Play]:
    return {
        _Play(
            sum(min(most, ALL) << 4 * (room - 1) for room, most in action.mammoths.items()),
            sum(1 << room - 1 for room in action.badges),
            action.destination - 1,
        )
        for action in card_actions(rules, card, here)
    }


def _unpacked(removals: Array | int) -> Array:
    by_room: Array = np.asarray(removals)[..., None] >> 4 * np.arange(6) & 15
    return by_room


@cache
def _arrivals(herd: int) -> tuple[Array, Array]:
    """Each way to share a herd among the rooms, and how many of the _DICE_WAYS give it after one first die."""
    shares = [np.bincount(dice, minlength=6) for dice in combinations_with_replacement(range(6), herd)]
    orders = [math.factorial(herd) // math.prod(map(math.factorial, share)) for share in shares]
    return np.array(shares), np.array(orders) * (_DICE_WAYS // 6 ** (1 + herd))


@lru_cache(maxsize=32)
def _next_hands(draw: Pile, discard: Pile, absent_and_lab: tuple[Pile, Pile] | None) -> dict[Hand, Fraction]:
    """A seeded shuffle favours the cards of which it left copies out: `absent` ones, or at a reshuffle the lab's."""
    nothing = (0,) * len(draw)
    absent, lab = absent_and_lab or (nothing, nothing)
    if sum(draw) >= HAND_SIZE:
        return _drawn((), draw, absent)
    left_out = tuple(map(sum, zip(lab, draw, strict=True))) if absent_and_lab else nothing
    return _drawn(tuple(kind for kind, count in enumerate(draw) for _ in range(count)), discard, left_out)


def _drawn(first: Hand, pile: Pile, absent: Pile) -> dict[Hand, Fraction]:
    chances = {(first, pile): Fraction(1)}
    for _ in range(min(HAND_SIZE - len(first), sum(pile))):
        before, chances = chances, {}
        for (hand, rest), chance in before.items():
            for kind, share in _top_card(rest, absent):
                after = tuple(sorted((*hand, kind))), added(rest, kind, -1)
                chances[after] = chances.get(after, 0) + chance * share
    return {hand: chance for (hand, _), chance in chances.items()}


def _top_card(pile: Pile, absent: Pile) -> Iterator[tuple[int, Fraction]]:
    weights = {kind: count + absent[kind] for kind, count in enumerate(pile) if count}
    return ((kind, Fraction(weight, sum(weights.values()))) for kind, weight in weights.items())
