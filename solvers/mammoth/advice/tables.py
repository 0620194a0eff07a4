"""The rules as look-up tables, so that NumPy can play many games at once.

A room is one byte, its cell. Rooms count from 0 here, and a card is its place in `rules.cards`.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.mammoth.notation import Move
from solvers.mammoth.state import ROOMS, Card, Effect, Rules

Array = NDArray[Any]

MAMMOTHS, DANGER, DANGERS, BADGE, CLOSED = 0b111, 0b1000, 0b11000, 0b100000, 0b1000000
CELLS = np.arange(2 * CLOSED)

# What a move can do to one cell. Change 1 to 5 removes that many mammoths.
_KEEP, _TICK, _SPEND, _FLUSH = 0, 6, 7, 8


def _removed(most: int) -> Array:
    there = CELLS & MAMMOTHS
    cells: Array = (CELLS - np.minimum(there, most)) | np.where((there > 0) & (there <= most), CLOSED, 0)
    return cells


CHANGED = np.concatenate([*map(_removed, range(6)), CELLS | BADGE, CELLS & ~BADGE, CELLS & ~DANGERS]).astype(np.uint8)


@dataclass(frozen=True, eq=False)
class Tables:
    """An action is a move made from a given room. A kind is a card, or `walk`, or `blank` for an empty slot."""

    rules: Rules
    moves: tuple[Move, ...]  # by action
    first: Array  # [kind, room]: the first of its actions
    count: Array  # [kind, room]: how many there are
    change: Array  # [action, room]: where to look the cell up in CHANGED
    lands: Array  # [action]: the player's room afterwards
    gains: Array  # [action]: the card researched, or -1
    always: Array  # [action]: legal although no cell changes
    researches: Array  # [kind]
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
class _Action:
    move: Move
    changes: dict[int, int]
    lands: int
    gains: int = -1


@lru_cache(maxsize=16)
def tables_of(rules: Rules) -> Tables:
    groups = [_plays(rules, card, here) for card in rules.cards for here in ROOMS]
    groups += [[_Action(Move("walk", to), {here: _SPEND}, to) for to in rules.neighbours[here]] for here in ROOMS]
    groups += [[] for _ in ROOMS]
    actions = [action for group in groups for action in group]
    count = np.array([len(group) for group in groups])
    full, is_open = rules.room_cap <= (CELLS & MAMMOTHS), CELLS < CLOSED
    jammed = rules.airlock_cap * DANGER <= (CELLS & DANGERS)
    changes = [[action.changes.get(room, _KEEP) * len(CELLS) for room in ROOMS] for action in actions]
    return Tables(
        rules,
        moves=tuple(action.move for action in actions),
        first=(count.cumsum() - count).reshape(-1, 6),
        count=count.reshape(-1, 6),
        change=np.array(changes, np.int16).reshape(-1, 6),
        lands=np.array([action.lands - 1 for action in actions], int),
        gains=np.array([action.gains for action in actions], int),
        always=np.array([not action.changes for action in actions], bool),
        researches=np.array([card.effect is Effect.RESEARCH for card in rules.cards] + [False, False]),
        exits=np.array([room in rules.exits for room in ROOMS]),
        arrived=(CELLS + ~full + DANGER * (full & is_open & ~jammed)).astype(np.uint8),
        escapes=full & is_open & jammed,
    )


def _plays(rules: Rules, card: Card, here: int) -> list[_Action]:
    match card.effect:
        case Effect.CATCH:
            return [_Action(Move(card.id), {here: card.power}, here)]
        case Effect.SNIPE:
            return [_Action(Move(card.id, room), {room: card.power}, here) for room in ROOMS]
        case Effect.SPRAY:
            return [_Action(Move(card.id), dict.fromkeys((here, *rules.neighbours[here]), card.power), here)]
        case Effect.BADGE:
            return [_Action(Move(card.id), {here: _TICK}, here)]
        case Effect.RESEARCH:
            return [_Action(Move(card.id, card=new.id), {}, here, kind) for kind, new in enumerate(rules.cards)]
        case Effect.RUN:
            return [_Action(Move(card.id, room), {}, room) for room in rules.within(here, card.power)]
        case Effect.FLUSH:
            return [_Action(Move(card.id), {here: _FLUSH}, here)]
