"""What cards and dice do to the rooms, for the exhaustive search. It does not track where the player is."""

from collections.abc import Callable
from typing import NamedTuple

from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.plays import CardPlay, PlaysByCard
from solvers.mammoth.rules.referee import HERD_BONUS
from solvers.mammoth.rules.state import ROOMS, Rules, State
from solvers.mammoth.solve.deck_graph import CardIds

RoomCells = tuple[int, ...]
"""For each room its mammoths, plus DANGER for each danger, or plus CLOSED, since dangers then do not matter."""

Plays = tuple[tuple[int, Move], ...]
"""Each move, after the room that the player makes it from, or ANYWHERE."""

ANYWHERE = 0
MAMMOTHS, DANGER, CLOSED = 7, 8, 32
UNKNOWN_ESCAPES = 1000


class CardUse(NamedTuple):
    """One way to use a hand's cards on the rooms."""

    rooms: RoomCells
    visits: int  # a mask of the rooms that the player has to be in
    plays: Plays


_SingleUse = tuple[int, RoomCells, int, Plays]  # of one card: the removals then needed, and the fields of a CardUse


def rooms_of(state: State) -> RoomCells:
    return tuple(
        state.mammoths[room - 1] + (CLOSED if room in state.closed else DANGER * state.dangers[room - 1])
        for room in ROOMS
    )


class RoomSearch:
    """Memoised. `spend` is told of the work done, and may raise to stop the search."""

    def __init__(self, rules: Rules, plays: PlaysByCard, spend: Callable[[int], None]) -> None:
        self._rules, self._spend = rules, spend
        self._exits = [room - 1 for room in sorted(rules.exits)]
        self._most = {
            card: max(sum(min(most, rules.room_cap) for most in play.mammoths.values()) for play in by_target.values())
            for card, by_target in plays.items()
        }
        # Each play with the ways to make it: the `visits` and `plays` of a CardUse.
        self._ways = {
            card: [(play, _ways_to_make(play)) for play in by_target.values()] for card, by_target in plays.items()
        }
        self._hand_uses: dict[tuple[RoomCells, CardIds, int], list[CardUse]] = {}
        self._single_uses: dict[tuple[RoomCells, str], list[_SingleUse]] = {}
        self._needed: dict[RoomCells, int] = {}

    @staticmethod
    def closed(rooms: RoomCells) -> int:
        """A mask of the closed doors, with bit 0 for room 1."""
        return sum(1 << n for n, cell in enumerate(rooms) if cell >= CLOSED)

    def most_removed(self, cards: CardIds) -> int:
        """An upper bound on the mammoths that these cards remove."""
        return sum(self._most[name] for name in cards)

    def needed(self, rooms: RoomCells) -> int:
        """A lower bound on the mammoths that a win must remove.

        An empty room must gain one before its door can close.
        """
        if (needed := self._needed.get(rooms)) is None:
            sizes = sorted([0 if rooms[n] >= CLOSED else rooms[n] & MAMMOTHS or 1 for n in self._exits])
            needed = self._needed[rooms] = sum(sizes[: self._rules.doors])
        return needed

    def uses(self, rooms: RoomCells, cards: CardIds, spare: int) -> list[CardUse]:
        """The ways to use some of the cards that leave no more than `spare` removals needed."""
        if not cards:
            return [CardUse(rooms, 0, ())] if self.needed(rooms) <= spare else []
        if (key := (rooms, cards, spare)) not in self._hand_uses:
            card, found = cards[-1], dict[tuple[RoomCells, int], CardUse]()
            earlier = self.uses(rooms, cards[:-1], spare + self._most[card])
            for use in earlier:
                for needed, after, visit, play in self._card_uses(use.rooms, card):
                    if needed > spare:
                        break
                    old = found.get((after, use.visits | visit))
                    if old is None or len(use.plays) + len(play) < len(old.plays):
                        found[after, use.visits | visit] = CardUse(after, use.visits | visit, use.plays + play)
            self._spend(1 + len(earlier))
            self._hand_uses[key] = list(found.values())
        return self._hand_uses[key]

    def _card_uses(self, rooms: RoomCells, name: str) -> list[_SingleUse]:
        """The ways to use one card, or to leave it unplayed. Those that leave the fewest removals needed come first."""
        if (uses := self._single_uses.get((rooms, name))) is None:
            uses = self._single_uses[rooms, name] = [(self.needed(rooms), rooms, 0, ())]
            for play, ways in self._ways[name]:
                cells = list(rooms)
                for room, most in play.mammoths.items():
                    if there := cells[room - 1] & MAMMOTHS:
                        cells[room - 1] = cells[room - 1] - most if there > most else CLOSED
                for room, most in play.dangers.items():
                    if cells[room - 1] < CLOSED:
                        cells[room - 1] -= DANGER * min(most, cells[room - 1] // DANGER)
                if (after := tuple(cells)) != rooms:
                    for visits, plays in ways:
                        uses.append((self.needed(after), after, visits, plays))
            uses.sort()
        return uses

    def arrived(self, rooms: RoomCells, rolls: tuple[int, ...]) -> tuple[RoomCells, int]:
        """The rooms after a turn's herd, and how many mammoths escape: UNKNOWN_ESCAPES if the dice are not known."""
        if not rolls or (size := (rooms[rolls[0] - 1] & MAMMOTHS) + HERD_BONUS) >= len(rolls):
            return rooms, UNKNOWN_ESCAPES
        cells, escapes = list(rooms), 0
        for room in rolls[1 : size + 1]:
            cell = cells[room - 1]
            if cell & MAMMOTHS < self._rules.room_cap:
                cells[room - 1] += 1
            elif cell < self._rules.airlock_cap * DANGER:
                cells[room - 1] += DANGER
            elif cell < CLOSED:
                escapes += 1
        return tuple(cells), escapes


def _ways_to_make(play: CardPlay) -> list[tuple[int, Plays]]:
    if play.from_anywhere:
        return [(0, ((ANYWHERE, play.move),))]
    return [(1 << room, ((room, play.move),)) for room in play.origins]
