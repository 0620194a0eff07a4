"""What cards and dice do to the rooms, for the direct search. It knows nothing of where the player is."""

from collections.abc import Callable
from typing import NamedTuple

from solvers.mammoth.planning.deck import Cards
from solvers.mammoth.planning.turn import rooms_hit
from solvers.mammoth.rules import HERD_BONUS
from solvers.mammoth.state import ROOMS, Effect, Rules, State

Rooms = tuple[int, ...]
"""For each room its mammoths, plus DANGER for each danger, or plus CLOSED: behind a closed door dangers are moot."""

Plays = tuple[tuple[str, int], ...]
"""Each card, with the room that it is played in or aimed at."""

MAMMOTHS, DANGER, CLOSED = 7, 8, 32
NEVER = 1000


class Hit(NamedTuple):
    """One way to use a hand's cards on the rooms."""

    rooms: Rooms
    visits: int  # a mask of the rooms that the player has to be in
    plays: Plays


_Use = tuple[int, Rooms, int, Plays]  # of one card: the removals then needed, and the parts of a Hit


def rooms_of(state: State) -> Rooms:
    return tuple(
        state.mammoths[room - 1] + (CLOSED if room in state.closed else DANGER * state.dangers[room - 1])
        for room in ROOMS
    )


class Herds:
    def __init__(self, rules: Rules, spend: Callable[[int], None]) -> None:
        self._rules, self._spend = rules, spend
        self._exits = [room - 1 for room in sorted(rules.exits)]
        self._reach = {
            card.id: [[hit - 1 for hit in rooms_hit(rules, card, room)] for room in ROOMS] for card in rules.cards
        }
        self._most = {c.id: min(c.power, rules.room_cap) * max(map(len, self._reach[c.id])) for c in rules.cards}
        self._hits: dict[tuple[Rooms, Cards, int], list[Hit]] = {}
        self._used: dict[tuple[Rooms, str], list[_Use]] = {}
        self._needed: dict[Rooms, int] = {}

    @staticmethod
    def closed(rooms: Rooms) -> int:
        return sum(1 << n for n, cell in enumerate(rooms) if cell >= CLOSED)

    def most_removed(self, cards: Cards) -> int:
        return sum(self._most[name] for name in cards)

    def needed(self, rooms: Rooms) -> int:
        """No win removes fewer mammoths. An empty room has to gain one before its door can close."""
        if (needed := self._needed.get(rooms)) is None:
            herds = sorted([0 if rooms[n] >= CLOSED else rooms[n] & MAMMOTHS or 1 for n in self._exits])
            needed = self._needed[rooms] = sum(herds[: self._rules.doors])
        return needed

    def hits(self, rooms: Rooms, cards: Cards, spare: int) -> list[Hit]:
        """The ways to use some of the cards that leave no more than `spare` removals needed."""
        if not cards:
            return [Hit(rooms, 0, ())] if self.needed(rooms) <= spare else []
        if (key := (rooms, cards, spare)) not in self._hits:
            card, found = cards[-1], dict[tuple[Rooms, int], Hit]()
            earlier = self.hits(rooms, cards[:-1], spare + self._most[card])
            for hit in earlier:
                for needed, after, visit, play in self._uses(hit.rooms, card):
                    if needed > spare:
                        break
                    old = found.get((after, hit.visits | visit))
                    if old is None or len(hit.plays) + len(play) < len(old.plays):
                        found[after, hit.visits | visit] = Hit(after, hit.visits | visit, hit.plays + play)
            self._spend(1 + len(earlier))
            self._hits[key] = list(found.values())
        return self._hits[key]

    def _uses(self, rooms: Rooms, name: str) -> list[_Use]:
        """Leaving the card unplayed too. Those that leave least to do come first."""
        if (uses := self._used.get((rooms, name))) is None:
            card = self._rules.card[name]
            uses = self._used[rooms, name] = [(self.needed(rooms), rooms, 0, ())]
            for room, reach in zip(ROOMS, self._reach[name], strict=True):
                cells = list(rooms)
                for n in reach:
                    if there := cells[n] & MAMMOTHS:
                        cells[n] = cells[n] - card.power if there > card.power else CLOSED
                if card.effect is Effect.FLUSH:
                    cells[room - 1] &= MAMMOTHS | CLOSED
                if (after := tuple(cells)) != rooms:
                    uses.append((self.needed(after), after, (card.effect is not Effect.SNIPE) << room, ((name, room),)))
            uses.sort()
        return uses

    def arrived(self, rooms: Rooms, rolls: tuple[int, ...]) -> tuple[Rooms, int]:
        """The rooms after a turn's mammoths, and how many escape: NEVER if the dice are not known."""
        if not rolls or (size := (rooms[rolls[0] - 1] & MAMMOTHS) + HERD_BONUS) >= len(rolls):
            return rooms, NEVER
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
