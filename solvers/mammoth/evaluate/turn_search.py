"""Every way to play out the turn, for many games at once: a breadth-first search, so shorter lines come first.

The search never looks at a card that is yet to be drawn. A line may go on past a card that draws, with the cards that
were in hand before, and gains a little value for what it draws. It is followed only up to its first draw.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from solvers.mammoth.evaluate.fast_rules.batch import GameBatch, blank_of, concatenated
from solvers.mammoth.evaluate.fast_rules.tables import Array, RuleTables
from solvers.mammoth.evaluate.network.value_model import ValueModel
from solvers.mammoth.rules.state import MAX_HAND, ROOMS

MOVE_COST = 1e-5
"""The share of its value that a line loses for each move: enough to break ties."""

_DRAW_VALUE = 0.1  # of a card drawn, as a share of what the line lacks to a sure win
_LATE_DRAW = 0.98  # a line keeps this share of that for each move made before it sees the card

_MOST_TRIES = 400  # moves tried at each length in a simulated game, with cards that have many choices
_STRIDE = 1009  # a prime above any number of ways, so that stepping by it meets each once

_HASH = np.random.default_rng(0).integers(2**63, size=7, dtype=np.int64) | 1


class PartialTurns(NamedTuple):
    """Sequences of moves after which a turn could end, one in each row."""

    game: Array
    room: Array
    cells: Array
    playable: Array  # a bit for each slot of the hand, and a last one for walking
    gained: Array  # the cards researched: four bits a kind
    gone: Array  # the cards that left the game, likewise
    draws: Array  # how many cards the line draws; 0 if it wins without them
    drawn_at: Array  # its length at the first draw, or 0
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
    changed = np.flatnonzero(partials.gained | partials.gone)
    keys = partials.gained[changed] * _HASH[0] + partials.game[changed] * _HASH[1] + partials.gone[changed] * _HASH[2]
    _, firsts, same = np.unique(keys, return_index=True, return_inverse=True)
    decks = concatenated([games, games_after(games, partials.rows(changed[firsts]))])
    deck = partials.game.copy()
    deck[changed] = len(games.turn) + same
    values = value_model.evaluate(decks, deck, partials.room, partials.cells)
    if partials.draws.any():
        share = (1 - (1 - _DRAW_VALUE) ** partials.draws) * _LATE_DRAW**partials.drawn_at
        values += share * (1 - values) * np.maximum(values, 0.01)
    values *= 1 - MOVE_COST * partials.length
    return values


def up_to_first_draw(partials: PartialTurns, rows: Array) -> Array:
    """Each of these lines, cut after its first move that draws."""
    while (is_longer := (partials.draws[rows] > 0) & (partials.length[rows] > partials.drawn_at[rows])).any():
        rows = np.where(is_longer, partials.parent[rows], rows)
    return rows


def best_per_game(partials: PartialTurns, values: Array) -> Array:
    """For each game, the first row with the highest value."""
    best = np.full(partials.game.max() + 1, -np.inf)
    np.maximum.at(best, partials.game, values)
    rows = np.flatnonzero(values == best[partials.game])
    return rows[np.unique(partials.game[rows], return_index=True)[1]]


def games_after(games: GameBatch, partials: PartialTurns) -> GameBatch:
    """The games as these partial turns leave them."""
    before = games.rows(partials.game)
    gained, gone = (_unpacked(cards, games) for cards in (partials.gained, partials.gone))
    hand = before.hand
    if partials.draws.any():
        hand = np.where(_unplayed(partials.playable, hand), hand, blank_of(games))
    return before._replace(
        room=partials.room,
        cells=partials.cells,
        hand=hand,
        discard=before.discard + gained - gone,
        lab=before.lab - gained,
        held=before.held + gained - gone,
        due=partials.draws,
    )


def _unpacked(cards: Array, games: GameBatch) -> Array:
    counts: Array = (cards[:, None] >> 4 * np.arange(games.lab.shape[1])) & 15
    return counts


def _unplayed(playable: Array, hand: Array) -> Array:
    flags: Array = (playable[:, None] >> np.arange(hand.shape[1]) & 1).astype(bool)
    return flags


def _levels(value_model: ValueModel, games: GameBatch, width: int, by_first_action: bool) -> Iterator[PartialTurns]:
    count = len(games.turn)
    slots = np.column_stack([games.hand, np.full(count, value_model.tables.walk)])
    zero = np.zeros(count, int)
    everything = zero + 2 ** slots.shape[1] - 1
    level = PartialTurns(
        np.arange(count),
        games.room,
        games.cells,
        everything,
        zero,
        zero,
        zero,
        zero,
        zero,
        zero - 1,
        zero - 1,
        zero - 1,
    )
    start, thins = 0, not by_first_action and count > 1 and not value_model.tables.rules.has_simple_cards
    while len(level.game):
        yield level
        following = _distinct(_expand(value_model.tables, games, slots, level, thins), by_first_action)
        following = _keep_best(value_model, games, following, width)
        start, level = start + len(level.game), following._replace(parent=following.parent + start)


def _expand(tables: RuleTables, games: GameBatch, slots: Array, level: PartialTurns, thins: bool) -> PartialTurns:
    row, slot, action = _moves_to_try(tables, slots, level, thins)
    before = level.cells.take(row, axis=0)
    cells = tables.changed.take(tables.change.take(action, axis=0) + before)
    kind = slots[level.game[row], slot]
    drawn = np.minimum(tables.draws[kind], _drawable(games, level)[row]) if tables.draws.any() else row * 0
    legal = np.flatnonzero(tables.always_legal[action] | (_packed(cells) != _packed(before)) | (drawn > 0))
    row, slot, action, kind, drawn = (column[legal] for column in (row, slot, action, kind, drawn))
    game, gained, cells = level.game[row], level.gained[row], cells.take(legal, axis=0)
    lab_allows = _lab_allows(tables, games, game, gained, action)
    fetching = np.flatnonzero(tables.fetches[action] >= 0)
    gained[fetching] += 1 << 4 * tables.fetches[action[fetching]]
    playable = level.playable[row] & ~((slot < slots.shape[1] - 1) << slot)
    # Research commutes with every other move, so it is tried only at the end of a line.
    research = np.flatnonzero(tables.is_research[kind])
    playable[research] &= tables.is_research[slots[game[research]]] @ (1 << np.arange(slots.shape[1]))
    goes_on, length = tables.doors_left(cells) > 0, level.length[row] + 1
    partials = PartialTurns(
        game,
        tables.destination[action],
        cells,
        playable * goes_on,
        gained,
        gone=level.gone[row] + (tables.leaves[kind].astype(int) << 4 * kind),
        draws=(level.draws[row] + drawn) * goes_on,
        drawn_at=np.where(level.draws[row] > 0, level.drawn_at[row], length * (drawn > 0)),
        length=length,
        first_action=np.where(length == 1, action, level.first_action[row]),
        action=action,
        parent=row,
    )
    return partials if lab_allows.all() else partials.rows(np.flatnonzero(lab_allows))


def _drawable(games: GameBatch, level: PartialTurns) -> Array:
    """The most cards that the next card of each line can draw, by what the piles hold and the hand can take."""
    in_piles, hand = (games.draw + games.discard - games.held).sum(axis=1)[level.game], games.hand[level.game]
    in_hand = (_unplayed(level.playable, hand) & (hand != blank_of(games))).sum(axis=1) - 1
    most: Array = np.minimum(in_piles, MAX_HAND - in_hand) - level.draws
    return most


def _lab_allows(tables: RuleTables, games: GameBatch, game: Array, gained: Array, action: Array) -> Array:
    allows = np.ones(len(game), bool)
    rows = np.flatnonzero(tables.fetches[action] >= 0)
    kind = tables.fetches[action[rows]]
    allows[rows] = games.lab[game[rows], kind] > (gained[rows] >> 4 * kind) & 15
    if len(rows := np.flatnonzero(tables.needs_empty_lab[action])):
        allows[rows] = (games.lab[game[rows]] == _unpacked(gained[rows], games)).all(axis=1)
    return allows


def _moves_to_try(tables: RuleTables, slots: Array, level: PartialTurns, thins: bool) -> tuple[Array, Array, Array]:
    """The row, slot and action of each move to try. Of two like cards, only the first is tried.

    With `thins`, a game with too many moves tries only a sample of the ways to play each card that has many.
    """
    repeats = (slots[:, 1:] == slots[:, :-1]) @ (2 << np.arange(slots.shape[1] - 1))
    free = level.playable & ~(level.playable << 1 & repeats[level.game])
    row, slot = np.nonzero(free[:, None] & 1 << np.arange(slots.shape[1]))
    group = slots[level.game[row], slot] * 6 + level.room[row]
    count = tables.count.take(group)
    if thins:
        share = np.minimum(_MOST_TRIES / np.maximum(np.bincount(level.game[row], count), 1), 1)[level.game[row]]
        kept = np.maximum(np.minimum(count, len(ROOMS)), (count * share).astype(int))
        nth = np.arange(kept.sum()) - (kept.cumsum() - kept).repeat(kept)
        row, slot, group, count = (column.repeat(kept) for column in (row, slot, group, count))
        return row, slot, tables.first.take(group) + (nth * _STRIDE + row) % count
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
        level.playable + (level.draws << 16) + (level.drawn_at << 32),
        level.gained,
        level.gone,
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
