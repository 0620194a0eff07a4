"""The player's ways through some rooms in one turn, for the direct search. They know nothing of mammoths."""

from collections.abc import Callable, Iterator

from solvers.core.tuples import without
from solvers.mammoth.notation import Move
from solvers.mammoth.planning.deck import Cards
from solvers.mammoth.state import Effect, Rules

Spot = tuple[int, int]
"""The player's room, and a mask with bit r for a badge in room r."""


class Tours:
    def __init__(self, rules: Rules, spend: Callable[[int], None]) -> None:
        self._rules, self._spend = rules, spend
        self._steps: dict[tuple[Spot, Cards], list[tuple[Move, Spot, Cards]]] = {}
        self._ends: dict[tuple[Spot, Cards, int], dict[Spot, int]] = {}

    def ends(self, spot: Spot, cards: Cards, rooms: int) -> dict[Spot, int]:
        """Where a turn that visits a mask of rooms can end, with the fewest moves. Worse ends are left out."""
        rooms &= ~(1 << spot[0])
        if (key := (spot, cards, rooms)) not in self._ends:
            self._spend(1)
            found = {} if rooms else {spot: 0}
            for _, after, left in self._following(spot, cards):
                for end, moves in self.ends(after, left, rooms).items():
                    if moves + 1 < found.get(end, moves + 2):
                        found[end] = moves + 1
            self._ends[key] = undominated(found)
        return self._ends[key]

    def from_any(self, costs: dict[Spot, int], cards: Cards, rooms: int) -> dict[Spot, int]:
        """The same from several spots, each with what it cost to come there."""
        found: dict[Spot, int] = {}
        for spot, paid in costs.items():
            for end, moves in self.ends(spot, cards, rooms).items():
                if end not in found or paid + moves < found[end]:
                    found[end] = paid + moves
        return found

    def moves(self, spot: Spot, cards: Cards, plays: dict[int, list[Move]], end: Spot) -> Iterator[Move]:
        """A shortest way to one of those ends, with each room's plays on the first visit."""
        while True:
            yield from plays.pop(spot[0], ())
            rooms = sum(1 << room for room in plays)
            if not (length := self.ends(spot, cards, rooms)[end]):
                return
            steps = self._following(spot, cards)
            move, spot, cards = next(s for s in steps if self.ends(s[1], s[2], rooms).get(end) == length - 1)
            yield move

    def _following(self, spot: Spot, cards: Cards) -> list[tuple[Move, Spot, Cards]]:
        if (spot, cards) not in self._steps:
            self._steps[spot, cards] = list(self._steps_from(spot, cards))
        return self._steps[spot, cards]

    def _steps_from(self, spot: Spot, cards: Cards) -> Iterator[tuple[Move, Spot, Cards]]:
        (here, badges), rules = spot, self._rules
        if badges >> here & 1:
            yield from ((Move("walk", room), (room, badges ^ 1 << here), cards) for room in rules.neighbours[here])
        for name in dict.fromkeys(cards):
            card, left = rules.card[name], without(cards, name)
            if card.effect is Effect.RUN:
                yield from ((Move(name, room), (room, badges), left) for room in rules.within(here, card.power))
            elif not badges >> here & 1:
                yield Move(name), (here, badges | 1 << here), left


def undominated(costs: dict[Spot, int]) -> dict[Spot, int]:
    """In the same room, more badges at no more cost are never worse."""
    if len(costs) < 2:
        return costs
    kept: dict[Spot, int] = {}
    by_room: dict[int, list[int]] = {}
    for cost, fewer, room in sorted([(cost, -badges, room) for (room, badges), cost in costs.items()]):
        cheaper = by_room.setdefault(room, [])
        for badges in cheaper:
            if not -fewer & ~badges:
                break
        else:
            cheaper.append(-fewer)
            kept[room, -fewer] = cost
    return kept
