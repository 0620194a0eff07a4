"""The rules as look-up tables, so that NumPy can play many games at once.

A room's mammoths, dangers, badge and door are packed into one byte, called its cell. Rooms count from 0 here, and a
card is its index in `rules.cards`.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.plays import CardAction, card_actions
from solvers.mammoth.rules.state import ROOMS, Card, Rules

Array = NDArray[Any]

MAMMOTHS, DANGER, DANGERS, BADGE, CLOSED = 0b111, 0b1000, 0b11000, 0b100000, 0b1000000
CELLS = np.arange(2 * CLOSED)


class _CellChange(NamedTuple):
    """What a move does to one room."""

    mammoths: int = 0  # the most removed
    dangers: int = 0  # likewise
    lays_badge: bool = False
    spends_badge: bool = False

    def cells_after(self) -> Array:
        """The result for every cell."""
        mammoths, dangers = CELLS & MAMMOTHS, (CELLS & DANGERS) // DANGER
        cells: Array = CELLS - np.minimum(mammoths, self.mammoths) - DANGER * np.minimum(dangers, self.dangers)
        cells |= CLOSED * ((mammoths > 0) & (mammoths <= self.mammoths)) | BADGE * self.lays_badge
        return cells & ~(BADGE * self.spends_badge)


@dataclass(frozen=True, eq=False)
class RuleTables:
    """An action is a move made from a given room. A kind is a card, or `walk`, or `blank` for an empty hand slot."""

    rules: Rules
    moves: tuple[Move, ...]  # by action
    first: Array  # [kind, room]: the first of its actions
    count: Array  # [kind, room]: how many there are
    change: Array  # [action, room]: add the room's cell to this, and look it up in `changed`
    changed: Array  # the cell after each kind of change
    destination: Array  # [action]: the player's room afterwards
    fetches: Array  # [action]: the card researched, or -1
    always_legal: Array  # [action]: legal although no cell changes
    needs_empty_lab: Array  # [action]: it skips its card's research
    is_research: Array  # [kind]: it does nothing else
    draws: Array  # [kind]: how many cards it draws
    leaves: Array  # [kind]: whether it leaves the game
    exits: Array  # [room]
    arrived: Array  # [cell]: the cell after a mammoth arrives
    escapes: Array  # [cell]: whether that mammoth escapes

    @property
    def walk(self) -> int:
        return len(self.rules.cards)

    @property
    def blank(self) -> int:
        return self.walk + 1

    def doors_left(self, cells: Array) -> Array:
        left = np.full(len(cells), self.rules.doors, np.int8)
        for room in self.rules.exits:
            left -= cells[:, room - 1] >= CLOSED
        return left


@dataclass(frozen=True)
class _TableAction:
    move: Move
    changes: dict[int, _CellChange]  # by room
    destination: int
    fetches: int = -1
    always_legal: bool = False
    needs_empty_lab: bool = False


@lru_cache(maxsize=16)
def tables_for(rules: Rules) -> RuleTables:
    """Raises UnsupportedEffect."""
    groups = [_card_actions(rules, card, here) for card in rules.cards for here in ROOMS]
    groups += [_walk_actions(rules, here) for here in ROOMS]
    groups += [[] for _ in ROOMS]
    actions = [action for group in groups for action in group]
    count = np.array([len(group) for group in groups])
    full, is_open = rules.room_cap <= (CELLS & MAMMOTHS), CELLS < CLOSED
    airlock_full = rules.airlock_cap * DANGER <= (CELLS & DANGERS)
    changes = [action.changes.get(room, _CellChange()) for action in actions for room in ROOMS]
    offsets = {change: n * len(CELLS) for n, change in enumerate(dict.fromkeys([_CellChange(), *changes]))}
    return RuleTables(
        rules,
        moves=tuple(action.move for action in actions),
        first=(count.cumsum() - count).reshape(-1, 6),
        count=count.reshape(-1, 6),
        change=np.array([offsets[change] for change in changes], np.int16).reshape(-1, 6),
        changed=np.concatenate([change.cells_after() for change in offsets]).astype(np.uint8),
        destination=np.array([action.destination - 1 for action in actions], int),
        fetches=np.array([action.fetches for action in actions], int),
        always_legal=np.array([action.always_legal for action in actions], bool),
        needs_empty_lab=np.array([action.needs_empty_lab for action in actions], bool),
        is_research=np.array([card.fetches and not card.later_effects for card in rules.cards] + [False, False]),
        draws=np.array([card.draws for card in rules.cards] + [0, 0]),
        leaves=np.array([card.leaves for card in rules.cards] + [False, False]),
        exits=np.array([room in rules.exits for room in ROOMS]),
        arrived=(CELLS + ~full + DANGER * (full & is_open & ~airlock_full)).astype(np.uint8),
        escapes=full & is_open & airlock_full,
    )


def _walk_actions(rules: Rules, here: int) -> list[_TableAction]:
    return [_TableAction(Move("walk", to), {here: _CellChange(spends_badge=True)}, to) for to in rules.neighbours[here]]


def _card_actions(rules: Rules, card: Card, here: int) -> list[_TableAction]:
    """A plain-text card has none: to the searches, it only takes up a place in the hand."""
    found = []
    for action in () if card.is_by_hand else card_actions(rules, card, here):
        changes, to = _changes(action), action.destination
        for kind, wanted in enumerate(rules.cards if card.fetches else ()):
            found.append(_TableAction(action.move(card, wanted.id), changes, to, fetches=kind, always_legal=True))
        if card.later_effects or not card.fetches:
            found.append(
                _TableAction(action.move(card), changes, to, always_legal=to != here, needs_empty_lab=card.fetches)
            )
    return found


def _changes(action: CardAction) -> dict[int, _CellChange]:
    return {room: _CellChange(action.mammoths[room], action.dangers[room], room in action.badges) for room in ROOMS}
