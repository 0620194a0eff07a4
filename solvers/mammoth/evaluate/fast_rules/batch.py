"""A batch of games, one in each row of NumPy arrays, and the dice and draws between two turns."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from solvers.mammoth.evaluate.fast_rules.tables import BADGE, CLOSED, DANGER, DANGERS, MAMMOTHS, Array, RuleTables
from solvers.mammoth.rules.referee import HERD_BONUS
from solvers.mammoth.rules.state import HAND_SIZE, ROOMS, State

_MOST_DICE = 1 + MAMMOTHS + HERD_BONUS
RANDOMS_PER_TURN = _MOST_DICE + HAND_SIZE
"""How many uniform numbers settle one turn's dice and draws."""


class GameBatch(NamedTuple):
    """Each field has one row for each game. A pile is a count for each kind of card."""

    turn: Array
    room: Array
    cells: Array
    escaped: Array
    hand: Array  # kinds, sorted
    draw: Array
    discard: Array  # the discards and the hand, which joins them whatever is played
    lab: Array
    absent: Array  # the game's cards that were left out of the draw pile when it was made

    def rows(self, indices: Array) -> "GameBatch":
        return GameBatch(*(column.take(indices, axis=0) for column in self))


def concatenated(parts: Iterable[GameBatch]) -> GameBatch:
    return GameBatch(*map(np.concatenate, zip(*parts, strict=True)))


def batch_of(view: State) -> GameBatch:
    """A batch that holds one game."""
    kinds = [card.id for card in view.rules.cards]
    hand = np.array([sorted(map(kinds.index, view.hand))], int)
    draw, discard, lab = (
        np.array([[pile.count(kind) for kind in kinds]]) for pile in (view.draw, view.discard + view.hand, view.lab)
    )
    cells = np.array([[_cell(view, room) for room in ROOMS]], np.uint8)
    # A view does not say how its pile was made. The first is uniform; a later one left out at least the lab.
    absent = lab * (view.turn * HAND_SIZE > len(view.rules.starters))
    turn, room, escaped = np.array([[view.turn], [view.room - 1], [view.escaped]])
    return GameBatch(turn, room, cells, escaped, hand, draw, discard, lab, absent)


def _cell(view: State, room: int) -> int:
    mammoths, dangers = min(view.mammoths[room - 1], MAMMOTHS), min(view.dangers[room - 1] * DANGER, DANGERS)
    return mammoths + dangers + BADGE * (room in view.badges) + CLOSED * (room in view.closed)


def next_turn(tables: RuleTables, games: GameBatch, randoms: Array) -> GameBatch:
    """End the turn, bring the mammoths and draw. `randoms` holds RANDOMS_PER_TURN numbers in [0, 1) for each game."""
    games = _bring_herd(tables, games, (randoms[:, :_MOST_DICE] * 6).astype(int))
    return _draw_hands(tables, games, randoms[:, _MOST_DICE:])._replace(turn=games.turn + 1)


def stratified_randoms(count: int, seed: int) -> Array:
    """One turn's random numbers for `count` games, with every die and card spread evenly over its range."""
    rng = np.random.default_rng(seed)
    ranks = rng.permuted(np.tile(np.arange(count), (RANDOMS_PER_TURN, 1)), axis=1).T
    randoms: Array = (ranks + rng.random(ranks.shape)) / count
    return randoms


def lost(tables: RuleTables, games: GameBatch) -> Array:
    over: Array = (games.escaped >= tables.rules.escape_limit) | (games.turn > tables.rules.turn_limit)
    return over


def _bring_herd(tables: RuleTables, games: GameBatch, dice: Array) -> GameBatch:
    cells, escaped = games.cells.flatten(), games.escaped.copy()
    places = dice + 6 * np.arange(len(dice))[:, None]
    herd = (cells[places[:, 0]] & MAMMOTHS) + HERD_BONUS
    for n in range(1, int(herd.max(initial=0)) + 1):
        comes = herd >= n
        before = cells[places[:, n]]
        escaped += comes & tables.escapes[before]
        cells[places[:, n]] = np.where(comes, tables.arrived[before], before)
    return games._replace(cells=cells.reshape(-1, 6), escaped=escaped)


def _draw_hands(tables: RuleTables, games: GameBatch, randoms: Array) -> GameBatch:
    draw, discard, absent = games.draw.copy(), games.discard.copy(), games.absent.copy()
    held = np.zeros_like(draw)
    hand = np.full((len(draw), HAND_SIZE), tables.blank)
    for slot in range(HAND_SIZE):
        empty = np.flatnonzero(~draw.any(axis=1))
        draw[empty], absent[empty] = discard[empty], games.lab[empty] + held[empty]
        discard[empty] = 0
        # A pile follows an order of all the game's cards, so absent copies pull their name towards the top.
        weights = ((draw + absent) * (draw > 0)).cumsum(axis=1)
        rows = np.flatnonzero(weights[:, -1])
        kinds = (weights > randoms[:, slot, None] * weights[:, -1:]).argmax(axis=1)[rows]
        hand[rows, slot] = kinds
        draw[rows, kinds] -= 1
        held[rows, kinds] += 1
    return games._replace(hand=np.sort(hand, axis=1), draw=draw, discard=discard + held, absent=absent)
