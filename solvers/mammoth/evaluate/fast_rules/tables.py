"""The rules as look-up tables, so that NumPy can play many games at once.

A room's mammoths, dangers, badge and door are packed into one byte, called its cell. Rooms count from 0 here, and a
card is its index in `rules.cards`.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import ROOMS, Card, Effect, Rules

Array = NDArray[Any]

MAMMOTHS, DANGER, DANGERS, BADGE, CLOSED = 0b111, 0b1000, 0b11000, 0b100000, 0b1000000
CELLS = np.arange(2 * CLOSED)

# What a move can do to one cell. Change 1 to 5 removes that many mammoths.
_KEEP, _LAY_BADGE, _SPEND_BADGE, _CLEAR_DANGERS = 0, 6, 7, 8


def _removed(most: int) -> Array:
    there = CELLS & MAMMOTHS
    cells: Array = (CELLS - np.minimum(there, most)) | np.where((there > 0) & (there <= most), CLOSED, 0)
    return cells


CHANGED = np.concatenate([*map(_removed, range(6)), CELLS | BADGE, CELLS & ~BADGE, CELLS & ~DANGERS]).astype(np.uint8)


@dataclass(frozen=True, eq=False)
class RuleTables:
    """An action is a move made from a given room. A kind is a card, or `walk`, or `blank` for an empty hand slot."""

    rules: Rules
    moves: tuple[Move, ...]  # by action
    first: Array  # [kind, room]: the first of its actions
    count: Array  # [kind, room]: how many there are
    change: Array  # [action, room]: where to look the cell up in CHANGED
    destination: Array  # [action]: the player's room afterwards
    fetches: Array  # [action]: the card researched, or -1
    always_legal: Array  # [action]: legal although no cell changes
    is_research: Array  # [kind]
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
    changes: dict[int, int]
    destination: int
    fetches: int = -1


@lru_cache(maxsize=16)
def tables_for(rules: Rules) -> RuleTables:
    groups = [_plays(rules, card, here) for card in rules.cards for here in ROOMS]
    groups += [
        [_TableAction(Move("walk", to), {here: _SPEND_BADGE}, to) for to in rules.neighbours[here]] for here in ROOMS
    ]
    groups += [[] for _ in ROOMS]
    actions = [action for group in groups for action in group]
    count = np.array([len(group) for group in groups])
    full, is_open = rules.room_cap <= (CELLS & MAMMOTHS), CELLS < CLOSED
    airlock_full = rules.airlock_cap * DANGER <= (CELLS & DANGERS)
    changes = [[action.changes.get(room, _KEEP) * len(CELLS) for room in ROOMS] for action in actions]
    return RuleTables(
        rules,
        moves=tuple(action.move for action in actions),
        first=(count.cumsum() - count).reshape(-1, 6),
        count=count.reshape(-1, 6),
        change=np.array(changes, np.int16).reshape(-1, 6),
        destination=np.array([action.destination - 1 for action in actions], int),
        fetches=np.array([action.fetches for action in actions], int),
        always_legal=np.array([not action.changes for action in actions], bool),
        is_research=np.array([card.effect is Effect.RESEARCH for card in rules.cards] + [False, False]),
        exits=np.array([room in rules.exits for room in ROOMS]),
        arrived=(CELLS + ~full + DANGER * (full & is_open & ~airlock_full)).astype(np.uint8),
        escapes=full & is_open & airlock_full,
    )


def _plays(rules: Rules, card: Card, here: int) -> list[_TableAction]:
    match card.effect:
        case Effect.CATCH:
            return [_TableAction(Move(card.id), {here: card.power}, here)]
        case Effect.SNIPE:
            return [_TableAction(Move(card.id, room), {room: card.power}, here) for room in ROOMS]
        case Effect.SPRAY:
            return [_TableAction(Move(card.id), dict.fromkeys((here, *rules.neighbours[here]), card.power), here)]
        case Effect.BADGE:
            return [_TableAction(Move(card.id), {here: _LAY_BADGE}, here)]
        case Effect.RESEARCH:
            return [_TableAction(Move(card.id, card=new.id), {}, here, kind) for kind, new in enumerate(rules.cards)]
        case Effect.RUN:
            return [_TableAction(Move(card.id, room), {}, room) for room in rules.rooms_within(here, card.power)]
        case Effect.FLUSH:
            return [_TableAction(Move(card.id), {here: _CLEAR_DANGERS}, here)]
