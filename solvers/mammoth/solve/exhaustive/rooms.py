"""What cards do to the rooms, for the exhaustive search. It does not track where the player is."""

from collections.abc import Callable
from functools import cache

from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.plays import CardPlay, PlaysByCard
from solvers.mammoth.rules.state import ROOMS, Rules, State
from solvers.mammoth.solve.deck_graph import CardIds
from solvers.mammoth.solve.removal_bound import most_removed_by_card

RoomCells = int
"""Six bits for each room: its mammoths, plus DANGER for each danger, or plus CLOSED, as dangers then do not matter."""

Plays = tuple[tuple[int, Move], ...]
"""Each move, after the room that the player makes it from, or ANYWHERE."""

CardUse = tuple[RoomCells, int, Plays]
"""One way to use a hand's cards: the rooms afterwards, a mask of the rooms to visit, and the plays."""

ANYWHERE = 0
MAMMOTHS, DANGER, CLOSED, CELL = 7, 8, 32, 63
SHIFTS = {room: (room - 1) * CELL.bit_length() for room in ROOMS}

_ALL_BUT_DANGERS = sum((MAMMOTHS | CLOSED) << shift for shift in SHIFTS.values())

_SingleUse = tuple[int, RoomCells, int, Plays]  # of one card: the removals then needed, and the fields of a CardUse


def rooms_of(state: State) -> RoomCells:
    return sum(
        (state.mammoths[room - 1] + (CLOSED if room in state.closed else DANGER * state.dangers[room - 1])) << shift
        for room, shift in SHIFTS.items()
    )


class RoomSearch:
    """Memoised. `spend` is told of the work done, and may raise to stop the search."""

    def __init__(self, rules: Rules, plays: PlaysByCard, spend: Callable[[int], None]) -> None:
        self._rules, self._spend = rules, spend
        self._exit_shifts = [SHIFTS[room] for room in rules.exits]
        self.most_removed = most_removed_by_card(rules, plays)
        self._ways = {
            card: [(_changes(play), *way) for play in by_target.values() for way in _ways_to_make(play)]
            for card, by_target in plays.items()
        }
        self._hand_uses: dict[tuple[RoomCells, CardIds, int], list[CardUse]] = {}
        self._single_uses: dict[tuple[RoomCells, str], list[_SingleUse]] = {}
        self._needed: dict[RoomCells, int] = {}

    def needed(self, rooms: RoomCells) -> int:
        """As `removal_bound.fewest_removals`."""
        rooms &= _ALL_BUT_DANGERS
        if (needed := self._needed.get(rooms)) is None:
            sizes = [0 if rooms >> shift & CLOSED else rooms >> shift & MAMMOTHS or 1 for shift in self._exit_shifts]
            needed = self._needed[rooms] = sum(sorted(sizes)[: self._rules.doors])
        return needed

    def uses(self, rooms: RoomCells, cards: CardIds, spare: int) -> list[CardUse]:
        """The ways to use some of the cards that leave no more than `spare` removals needed."""
        if not cards:
            return [(rooms, 0, ())] if self.needed(rooms) <= spare else []
        if (key := (rooms, cards, spare)) not in self._hand_uses:
            card, found = cards[-1], dict[tuple[RoomCells, int], CardUse]()
            earlier = self.uses(rooms, cards[:-1], spare + self.most_removed[card])
            for before, visits, plays in earlier:
                for needed, after, visit, play in self._card_uses(before, card):
                    if needed > spare:
                        break
                    old = found.get((after, visits | visit))
                    if old is None or len(plays) + len(play) < len(old[2]):
                        found[after, visits | visit] = after, visits | visit, plays + play
            self._spend(1 + len(earlier))
            self._hand_uses[key] = list(found.values())
        return self._hand_uses[key]

    def _card_uses(self, rooms: RoomCells, name: str) -> list[_SingleUse]:
        """The ways to use one card, or to leave it unplayed. Those that leave the fewest removals needed come first."""
        if (uses := self._single_uses.get((rooms, name))) is None:
            uses = self._single_uses[rooms, name] = [(self.needed(rooms), rooms, 0, ())]
            for changes, visits, plays in self._ways[name]:
                after = rooms
                for shift, change in changes:
                    after += change[rooms >> shift & CELL] << shift
                if after != rooms:
                    uses.append((self.needed(after), after, visits, plays))
            uses.sort()
        return uses


def _changes(play: CardPlay) -> list[tuple[int, tuple[int, ...]]]:
    """The shift of each room that a play touches, and what it adds to each value of that room's cell."""
    return [
        (SHIFTS[room], _cell_changes(play.mammoths.get(room, 0), play.dangers.get(room, 0)))
        for room in {*play.mammoths, *play.dangers}
    ]


@cache
def _cell_changes(mammoths_removed: int, dangers_removed: int) -> tuple[int, ...]:
    def change(cell: int) -> int:
        mammoths, dangers = cell & MAMMOTHS, cell % CLOSED // DANGER
        if 0 < mammoths <= mammoths_removed:
            return CLOSED - cell
        return -min(mammoths, mammoths_removed) - DANGER * min(dangers, dangers_removed)

    return tuple(map(change, range(CELL + 1)))


def _ways_to_make(play: CardPlay) -> list[tuple[int, Plays]]:
    """The `visits` and `plays` of a CardUse, for each room that a play can be made from."""
    if play.from_anywhere:
        return [(0, ((ANYWHERE, play.move),))]
    return [(1 << room, ((room, play.move),)) for room in play.origins]
