"""The player's shortest ways through a set of rooms in one turn, for the exhaustive search. They ignore mammoths."""

from collections.abc import Callable, Iterator

from solvers.core.tuples import without
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.plays import PlaysByCard
from solvers.mammoth.rules.state import ROOMS, Rules
from solvers.mammoth.solve.deck_graph import CardIds

PlayerState = tuple[int, int]
"""The player's room, and a mask with bit r for a badge in room r."""


class WalkSearch:
    """Memoised. `spend` is told of the work done, and may raise to stop the search."""

    def __init__(self, rules: Rules, plays: PlaysByCard, spend: Callable[[int], None]) -> None:
        self._rules, self._spend = rules, spend
        self._plays = {
            (card, here): [play for play in by_target.values() if here in play.origins]
            for card, by_target in plays.items()
            for here in ROOMS
        }
        self._steps: dict[tuple[PlayerState, CardIds], list[tuple[Move, PlayerState, CardIds]]] = {}
        self._ends: dict[tuple[PlayerState, CardIds, int], dict[PlayerState, int]] = {}

    def ends(self, player: PlayerState, cards: CardIds, rooms: int) -> dict[PlayerState, int]:
        """Where a turn that visits a mask of rooms can end, with the fewest moves.

        Worse ends are left out. So is a last walk that visits nothing, since it can as well begin the next turn.
        """
        rooms &= ~(1 << player[0])
        if (key := (player, cards, rooms)) not in self._ends:
            self._spend(1)
            found = {} if rooms else {player: 0}
            for _, after, left in self._next_steps(player, cards):
                may_wait = not rooms and left == cards
                for end, moves in self.ends(after, left, rooms).items():
                    if moves + 1 < found.get(end, moves + 2) and (moves or not may_wait):
                        found[end] = moves + 1
            self._ends[key] = undominated(found)
        return self._ends[key]

    def from_any(self, costs: dict[PlayerState, int], cards: CardIds, rooms: int) -> dict[PlayerState, int]:
        """Like `ends`, from the best of several starts, each given with the cost of reaching it."""
        found: dict[PlayerState, int] = {}
        for player, paid in costs.items():
            for end, moves in self.ends(player, cards, rooms).items():
                if end not in found or paid + moves < found[end]:
                    found[end] = paid + moves
        return found

    def moves(
        self, player: PlayerState, cards: CardIds, plays: dict[int, list[Move]], end: PlayerState
    ) -> Iterator[Move]:
        """A shortest way to one of the results of `ends`, with each room's plays made on the first visit."""
        while True:
            yield from plays.pop(player[0], ())
            rooms = sum(1 << room for room in plays)
            if not (length := self.ends(player, cards, rooms)[end]):
                return
            steps = self._next_steps(player, cards)
            move, player, cards = next(s for s in steps if self.ends(s[1], s[2], rooms).get(end) == length - 1)
            yield move

    def _next_steps(self, player: PlayerState, cards: CardIds) -> list[tuple[Move, PlayerState, CardIds]]:
        if (player, cards) not in self._steps:
            self._steps[player, cards] = list(self._steps_from(player, cards))
        return self._steps[player, cards]

    def _steps_from(self, player: PlayerState, cards: CardIds) -> Iterator[tuple[Move, PlayerState, CardIds]]:
        (here, badges), rules = player, self._rules
        if badges >> here & 1:
            yield from ((Move("walk", room), (room, badges ^ 1 << here), cards) for room in rules.neighbours[here])
        for name in dict.fromkeys(cards):
            left = without(cards, name)
            for play in self._plays[name, here]:
                after = play.target if play.moves_player else here, badges | play.lays_badge << play.target
                if after != player:
                    yield play.move, after, left


def undominated(costs: dict[PlayerState, int]) -> dict[PlayerState, int]:
    """Drop each entry for which another has the same room, all of its badges, and no higher cost."""
    if len(costs) < 2:
        return costs
    kept: dict[PlayerState, int] = {}
    by_room: dict[int, list[int]] = {}
    for cost, negated, room in sorted([(cost, -badges, room) for (room, badges), cost in costs.items()]):
        cheaper = by_room.setdefault(room, [])
        for badges in cheaper:
            if not -negated & ~badges:
                break
        else:
            cheaper.append(-negated)
            kept[room, -negated] = cost
    return kept
