"""What cards, walks and dice do to the board, with each result remembered."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.plays import CardAction, card_actions
from solvers.mammoth.rules.referee import HERD_BONUS
from solvers.mammoth.rules.state import ROOMS, Rules
from solvers.mammoth.solve.exhaustive.rooms import CLOSED, DANGER, MAMMOTHS
from solvers.mammoth.solve.exhaustive.walks import PlayerState

Cells = tuple[int, ...]
"""For each room its mammoths, plus DANGER for each danger, plus CLOSED.

Dangers behind a closed door are kept: to clear them can be what makes a card legal, and so lets it leave the game.
"""


class Way(NamedTuple):
    """One way to play a card from a room."""

    rooms: tuple[int, ...]  # those chosen
    destination: int
    badges: int  # a mask of those that it lays


class CardResult(NamedTuple):
    needed: int
    cells: Cells
    ways: dict[int, list[Way]]  # by the player's room


class BoardRules:
    """`spend` is told of the work done, and may raise to stop the search."""

    def __init__(self, rules: Rules, spend: Callable[[int], None]) -> None:
        self._rules, self._spend = rules, spend
        self.needed, self.results, self.walks = cache(self._needed), cache(self._results), cache(self._walks)
        self.arrived, self._actions = cache(self._arrived), cache(self._grouped_actions)

    def _needed(self, cells: Cells) -> int:
        """A lower bound on the mammoths that a win must remove. It is 0 only for a win."""
        sizes = (0 if cells[room - 1] >= CLOSED else cells[room - 1] & MAMMOTHS or 1 for room in self._rules.exits)
        return sum(sorted(sizes)[: self._rules.doors])

    def _grouped_actions(self, card: str) -> list[tuple[CardAction, dict[int, list[Way]]]]:
        """The ways to play a card, grouped by what they remove."""
        groups: dict[object, tuple[CardAction, dict[int, list[Way]]]] = {}
        for here in ROOMS:
            for action in card_actions(self._rules, self._rules.card[card], here):
                key = frozenset(action.mammoths.items()), frozenset(action.dangers.items())
                way = Way(action.rooms, action.destination, sum(1 << room for room in action.badges))
                groups.setdefault(key, (action, {}))[1].setdefault(here, []).append(way)
        return list(groups.values())

    def _results(self, cells: Cells, card: str) -> list[CardResult]:
        """What a card can make of the rooms. Those that leave the fewest removals needed come first."""
        results = []
        for action, ways in self._actions(card):
            changed = list(cells)
            for room, most in action.mammoths.items():
                if there := changed[room - 1] & MAMMOTHS:
                    changed[room - 1] = changed[room - 1] - min(most, there) | CLOSED * (there <= most)
            for room, most in action.dangers.items():
                changed[room - 1] -= DANGER * min(most, changed[room - 1] % CLOSED // DANGER)
            results.append(CardResult(self.needed(after := tuple(changed)), after, ways))
        self._spend(len(results))
        return sorted(results, key=lambda result: result.needed)

    def _walks(self, player: PlayerState) -> list[tuple[PlayerState, tuple[Move, ...]]]:
        """Everywhere that the player can walk to, staying included, with the moves."""
        here, badges = player
        found: dict[PlayerState, tuple[Move, ...]] = {player: ()}
        for room in self._rules.neighbours[here] if badges >> here & 1 else ():
            for end, moves in self.walks((room, badges ^ 1 << here)):
                found.setdefault(end, (Move("walk", room), *moves))
        return list(found.items())

    def _arrived(self, cells: Cells, rolls: tuple[int, ...]) -> tuple[Cells | None, int]:
        """The rooms after a turn's herd, or None if its dice run out; and the escapes as far as they are known."""
        self._spend(1)
        if not rolls:
            return None, 0
        size, after, escapes = (cells[rolls[0] - 1] & MAMMOTHS) + HERD_BONUS, list(cells), 0
        for room in rolls[1 : size + 1]:
            cell = after[room - 1]
            if cell & MAMMOTHS < self._rules.room_cap:
                after[room - 1] += 1
            elif cell < self._rules.airlock_cap * DANGER:
                after[room - 1] += DANGER
            elif cell < CLOSED:
                escapes += 1
        return tuple(after) if size < len(rolls) else None, escapes
