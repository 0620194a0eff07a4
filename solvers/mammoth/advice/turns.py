"""Every way to play out the turn, for many games at once: a breadth-first search, so shorter lines come first."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from solvers.mammoth.advice.batch import Games, joined
from solvers.mammoth.advice.tables import CHANGED, Array, Tables
from solvers.mammoth.advice.value import Judge

MOVE_COST = 1e-5
"""The share of its worth that a line loses for each move: enough to break ties."""

_HASH = np.random.default_rng(0).integers(2**63, size=6, dtype=np.int64) | 1


class Stops(NamedTuple):
    """Points at which a turn can stop, one a row."""

    game: Array
    room: Array
    cells: Array
    playable: Array  # a bit for each slot of the hand, and a last one for walking
    gained: Array  # the cards researched: four bits a kind
    length: Array
    opening: Array  # the first action, or -1
    action: Array  # the last action, or -1
    parent: Array  # the row before that action

    def rows(self, chosen: Array) -> "Stops":
        return Stops(*(column.take(chosen, axis=0) for column in self))


def stops_of(judge: Judge, games: Games, width: int, *, by_opening: bool = False) -> Stops:
    """Each game keeps its `width` best lines of each length. `by_opening` keeps transposed first moves apart."""
    levels = list(_levels(judge, games, width, by_opening))
    return Stops(*map(np.concatenate, zip(*levels, strict=True)))


def worths(judge: Judge, games: Games, stops: Stops) -> Array:
    # Few stops differ in their cards, so each deck is judged once.
    changed = np.flatnonzero(stops.gained)
    keys = stops.gained[changed] * _HASH[0] + stops.game[changed] * _HASH[1]
    _, firsts, same = np.unique(keys, return_index=True, return_inverse=True)
    decks = joined([games, stopped(games, stops.rows(changed[firsts]))])
    deck = stops.game.copy()
    deck[changed] = len(games.turn) + same
    worth: Array = judge.worth(decks, deck, stops.room, stops.cells) * (1 - MOVE_COST * stops.length)
    return worth


def best_of_each(stops: Stops, worth: Array) -> Array:
    """For each game, the first row of the highest worth."""
    best = np.full(stops.game.max() + 1, -np.inf)
    np.maximum.at(best, stops.game, worth)
    rows = np.flatnonzero(worth == best[stops.game])
    return rows[np.unique(stops.game[rows], return_index=True)[1]]


def stopped(games: Games, stops: Stops) -> Games:
    """The games as they stand at these stops."""
    before = games.rows(stops.game)
    gained = (stops.gained[:, None] >> 4 * np.arange(games.lab.shape[1])) & 15
    return before._replace(room=stops.room, cells=stops.cells, spent=before.spent + gained, lab=before.lab - gained)


def _levels(judge: Judge, games: Games, width: int, by_opening: bool) -> Iterator[Stops]:
    count = len(games.turn)
    slots = np.column_stack([games.hand, np.full(count, judge.tables.walk)])
    zero = np.zeros(count, int)
    everything = zero + 2 ** slots.shape[1] - 1
    level = Stops(np.arange(count), games.room, games.cells, everything, zero, zero, zero - 1, zero - 1, zero - 1)
    start = 0
    while len(level.game):
        yield level
        following = _distinct(_following(judge.tables, games, slots, level), by_opening)
        following = _narrowed(judge, games, following, width)
        start, level = start + len(level.game), following._replace(parent=following.parent + start)


def _following(tables: Tables, games: Games, slots: Array, level: Stops) -> Stops:
    row, slot, action = _tries(tables, slots, level)
    before = level.cells.take(row, axis=0)
    cells = CHANGED.take(tables.change.take(action, axis=0) + before)
    legal = np.flatnonzero(tables.always[action] | (_packed(cells) != _packed(before)))
    row, slot, action, cells = row[legal], slot[legal], action[legal], cells.take(legal, axis=0)
    game, gained, opening = level.game[row], level.gained[row], level.opening[row]
    playable = level.playable[row] & ~((slot < slots.shape[1] - 1) << slot)
    research = np.flatnonzero(tables.gains[action] >= 0)
    kind = tables.gains[action[research]]
    in_lab = np.ones(len(row), bool)
    in_lab[research] = games.lab[game[research], kind] > (gained[research] >> 4 * kind) & 15
    gained[research] += 1 << 4 * kind
    # Research commutes with every other move, so it is tried only at the end of a line.
    playable[research] &= tables.researches[slots[game[research]]] @ (1 << np.arange(slots.shape[1]))
    playable[tables.doors_left(cells) <= 0] = 0
    opening = np.where(opening < 0, action, opening)
    stops = Stops(game, tables.lands[action], cells, playable, gained, level.length[row] + 1, opening, action, row)
    return stops if in_lab.all() else stops.rows(np.flatnonzero(in_lab))


def _tries(tables: Tables, slots: Array, level: Stops) -> tuple[Array, Array, Array]:
    """The row, slot and action of each move to try. Of two like cards, only the first is tried."""
    twins = (slots[:, 1:] == slots[:, :-1]) @ (2 << np.arange(slots.shape[1] - 1))
    free = level.playable & ~(level.playable << 1 & twins[level.game])
    row, slot = np.nonzero(free[:, None] & 1 << np.arange(slots.shape[1]))
    group = slots[level.game[row], slot] * 6 + level.room[row]
    count = tables.count.take(group)
    action = (tables.first.take(group) - count.cumsum() + count).repeat(count) + np.arange(count.sum())
    return row.repeat(count), slot.repeat(count), action


def _packed(cells: Array) -> Array:
    wide = np.zeros((len(cells), 8), np.uint8)
    wide[:, :6] = cells
    return wide.view("<i8")[:, 0]


def _distinct(level: Stops, by_opening: bool) -> Stops:
    parts = _packed(level.cells), level.game, level.room, level.playable, level.gained, level.opening * by_opening
    keys = np.sum([part * factor for part, factor in zip(parts, _HASH, strict=True)], axis=0)
    return level.rows(np.sort(np.unique(keys, return_index=True)[1]))


def _narrowed(judge: Judge, games: Games, level: Stops, width: int) -> Stops:
    crowded = np.bincount(level.game)[level.game] > width
    if not crowded.any():
        return level
    rows = np.flatnonzero(crowded)
    rows = rows[np.lexsort((-worths(judge, games, level.rows(rows)), level.game[rows]))]
    rank = np.arange(len(rows)) - np.searchsorted(level.game[rows], level.game[rows])
    crowded[rows[rank < width]] = False
    return level.rows(np.flatnonzero(~crowded))
