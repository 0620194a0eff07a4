"""Every way to play out the turn, for many games at once: a breadth-first search, so shorter lines come first."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from solvers.mammoth.evaluate.fast_rules.batch import GameBatch, concatenated
from solvers.mammoth.evaluate.fast_rules.tables import Array, RuleTables
from solvers.mammoth.evaluate.network.value_model import ValueModel

MOVE_COST = 1e-5
"""The share of its value that a line loses for each move: enough to break ties."""

_HASH = np.random.default_rng(0).integers(2**63, size=6, dtype=np.int64) | 1


class PartialTurns(NamedTuple):
    """Sequences of moves after which a turn could end, one in each row."""

    game: Array
    room: Array
    cells: Array
    playable: Array  # a bit for each slot of the hand, and a last one for walking
    gained: Array  # the cards researched: four bits a kind
    length: Array
    first_action: Array  # the first action, or -1
    action: Array  # the last action, or -1
    parent: Array  # the row before that action

    def rows(self, indices: Array) -> "PartialTurns":
        return PartialTurns(*(column.take(indices, axis=0) for column in self))


def partial_turns(
    value_model: ValueModel, games: GameBatch, width: int, *, by_first_action: bool = False
) -> PartialTurns:
    """Each game keeps its `width` best lines of each length.

    With `by_first_action`, lines that reach the same position by different first moves are all kept.
    """
    levels = list(_levels(value_model, games, width, by_first_action))
    return PartialTurns(*map(np.concatenate, zip(*levels, strict=True)))


def values_of(value_model: ValueModel, games: GameBatch, partials: PartialTurns) -> Array:
    """The value of ending the turn after each partial turn."""
    # Few partial turns differ in their cards, so each deck's features are computed once.
    changed = np.flatnonzero(partials.gained)
    keys = partials.gained[changed] * _HASH[0] + partials.game[changed] * _HASH[1]
    _, firsts, same = np.unique(keys, return_index=True, return_inverse=True)
    decks = concatenated([games, games_after(games, partials.rows(changed[firsts]))])
    deck = partials.game.copy()
    deck[changed] = len(games.turn) + same
    values: Array = value_model.evaluate(decks, deck, partials.room, partials.cells) * (1 - MOVE_COST * partials.length)
    return values


def best_per_game(partials: PartialTurns, values: Array) -> Array:
    """For each game, the first row with the highest value."""
    best = np.full(partials.game.max() + 1, -np.inf)
    np.maximum.at(best, partials.game, values)
    rows = np.flatnonzero(values == best[partials.game])
    return rows[np.unique(partials.game[rows], return_index=True)[1]]


def games_after(games: GameBatch, partials: PartialTurns) -> GameBatch:
    """The games as these partial turns leave them."""
    before = games.rows(partials.game)
    gained = (partials.gained[:, None] >> 4 * np.arange(games.lab.shape[1])) & 15
    return before._replace(
        room=partials.room, cells=partials.cells, discard=before.discard + gained, lab=before.lab - gained
    )


def _levels(value_model: ValueModel, games: GameBatch, width: int, by_first_action: bool) -> Iterator[PartialTurns]:
    count = len(games.turn)
    slots = np.column_stack([games.hand, np.full(count, value_model.tables.walk)])
    zero = np.zeros(count, int)
    everything = zero + 2 ** slots.shape[1] - 1
    level = PartialTurns(
        np.arange(count), games.room, games.cells, everything, zero, zero, zero - 1, zero - 1, zero - 1
    )
    start = 0
    while len(level.game):
        yield level
        following = _distinct(_expand(value_model.tables, games, slots, level), by_first_action)
        following = _keep_best(value_model, games, following, width)
        start, level = start + len(level.game), following._replace(parent=following.parent + start)


def _expand(tables: RuleTables, games: GameBatch, slots: Array, level: PartialTurns) -> PartialTurns:
    row, slot, action = _moves_to_try(tables, slots, level)
    before = level.cells.take(row, axis=0)
    cells = tables.changed.take(tables.change.take(action, axis=0) + before)
    legal = np.flatnonzero(tables.always_legal[action] | (_packed(cells) != _packed(before)))
    row, slot, action, cells = row[legal], slot[legal], action[legal], cells.take(legal, axis=0)
    game, gained, first_action = level.game[row], level.gained[row], level.first_action[row]
    playable = level.playable[row] & ~((slot < slots.shape[1] - 1) << slot)
    research = np.flatnonzero(tables.fetches[action] >= 0)
    kind = tables.fetches[action[research]]
    in_lab = np.ones(len(row), bool)
    in_lab[research] = games.lab[game[research], kind] > (gained[research] >> 4 * kind) & 15
    gained[research] += 1 << 4 * kind
    # Research commutes with every other move, so it is tried only at the end of a line.
    playable[research] &= tables.is_research[slots[game[research]]] @ (1 << np.arange(slots.shape[1]))
    playable[tables.doors_left(cells) <= 0] = 0
    first_action = np.where(first_action < 0, action, first_action)
    partials = PartialTurns(
        game, tables.destination[action], cells, playable, gained, level.length[row] + 1, first_action, action, row
    )
    return partials if in_lab.all() else partials.rows(np.flatnonzero(in_lab))


def _moves_to_try(tables: RuleTables, slots: Array, level: PartialTurns) -> tuple[Array, Array, Array]:
    """The row, slot and action of each move to try. Of two like cards, only the first is tried."""
    repeats = (slots[:, 1:] == slots[:, :-1]) @ (2 << np.arange(slots.shape[1] - 1))
    free = level.playable & ~(level.playable << 1 & repeats[level.game])
    row, slot = np.nonzero(free[:, None] & 1 << np.arange(slots.shape[1]))
    group = slots[level.game[row], slot] * 6 + level.room[row]
    count = tables.count.take(group)
    action = (tables.first.take(group) - count.cumsum() + count).repeat(count) + np.arange(count.sum())
    return row.repeat(count), slot.repeat(count), action


def _packed(cells: Array) -> Array:
    """Each board's six cells as one integer."""
    wide = np.zeros((len(cells), 8), np.uint8)
    wide[:, :6] = cells
    return wide.view("<i8")[:, 0]


def _distinct(level: PartialTurns, by_first_action: bool) -> PartialTurns:
    parts = (
        _packed(level.cells),
        level.game,
        level.room,
        level.playable,
        level.gained,
        level.first_action * by_first_action,
    )
    keys = np.sum([part * factor for part, factor in zip(parts, _HASH, strict=True)], axis=0)
    return level.rows(np.sort(np.unique(keys, return_index=True)[1]))


def _keep_best(value_model: ValueModel, games: GameBatch, level: PartialTurns, width: int) -> PartialTurns:
    crowded = np.bincount(level.game)[level.game] > width
    if not crowded.any():
        return level
    rows = np.flatnonzero(crowded)
    rows = rows[np.lexsort((-values_of(value_model, games, level.rows(rows)), level.game[rows]))]
    rank = np.arange(len(rows)) - np.searchsorted(level.game[rows], level.game[rows])
    crowded[rows[rank < width]] = False
    return level.rows(np.flatnonzero(~crowded))
