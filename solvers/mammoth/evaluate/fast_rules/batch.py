"""A batch of games, one in each row of NumPy arrays, and the dice and draws between two turns."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from solvers.mammoth.evaluate.fast_rules.tables import BADGE, CLOSED, DANGER, DANGERS, MAMMOTHS, Array, RuleTables
from solvers.mammoth.rules.referee import HERD_BONUS
from solvers.mammoth.rules.state import HAND_SIZE, MAX_HAND, ROOMS, State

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
    held: Array  # the part of `discard` that a reshuffle in this turn leaves out: the hand, and this turn's discards
    due: Array  # how many cards a played card has yet to draw; if any, the turn goes on with `hand`

    def rows(self, indices: Array) -> "GameBatch":
        return GameBatch(*(column.take(indices, axis=0) for column in self))


BatchKey = tuple[tuple[int, ...], ...]


def key_of(game: GameBatch) -> BatchKey:
    """A batch of one game, in a form that can be hashed. It is the same however the game came to be so."""
    hand = np.sort(game.hand[game.hand != blank_of(game)])
    # Once a turn is over, what is left of its hand is among the discards.
    game = game._replace(hand=hand) if game.due[0] else game._replace(hand=hand[:0], held=game.held * 0)
    return tuple(tuple(column.ravel().tolist()) for column in game)


def batch_from(key: BatchKey) -> GameBatch:
    turn, room, cells, escaped, *piles, due = (np.array([column], int) for column in key)
    return GameBatch._make([turn[0], room[0], cells.astype(np.uint8), escaped[0], *piles, due[0]])


def concatenated(parts: Iterable[GameBatch]) -> GameBatch:
    """Narrower hands are filled up with blanks."""
    listed = list(parts)
    width = max(part.hand.shape[1] for part in listed)
    padded = (part if part.hand.shape[1] == width else _with_hand_width(part, width) for part in listed)
    return GameBatch(*map(np.concatenate, zip(*padded, strict=True)))


def blank_of(games: GameBatch) -> int:
    """The kind of an empty hand slot, as in `RuleTables.blank`."""
    return int(games.draw.shape[1]) + 1


def _with_hand_width(games: GameBatch, width: int) -> GameBatch:
    blanks = np.full((len(games.hand), width - games.hand.shape[1]), blank_of(games))
    return games._replace(hand=np.hstack([games.hand, blanks]))


def batch_of(view: State) -> GameBatch:
    """A batch that holds one game."""
    kinds = [card.id for card in view.rules.cards]
    hand = np.array([sorted(map(kinds.index, view.hand))], int)
    piles = view.draw, view.discard + view.hand, view.lab, view.played + view.hand
    draw, discard, lab, held = (np.array([[pile.count(kind) for kind in kinds]]) for pile in piles)
    cells = np.array([[_cell(view, room) for room in ROOMS]], np.uint8)
    # A view does not say how its pile was made. The first is uniform; a later one left out at least the lab.
    absent = lab * (view.turn * HAND_SIZE > len(view.rules.starters))
    turn, room, escaped, due = np.array([[view.turn], [view.room - 1], [view.escaped], [view.draws_left]])
    return GameBatch(turn, room, cells, escaped, hand, draw, discard, lab, absent, held, due)


def _cell(view: State, room: int) -> int:
    mammoths, dangers = min(view.mammoths[room - 1], MAMMOTHS), min(view.dangers[room - 1] * DANGER, DANGERS)
    return mammoths + dangers + BADGE * (room in view.badges) + CLOSED * (room in view.closed)


def next_turn(tables: RuleTables, games: GameBatch, randoms: Array) -> GameBatch:
    """End the turn, bring the mammoths and draw. `randoms` holds RANDOMS_PER_TURN numbers in [0, 1) for each game."""
    games = _bring_herd(tables, games, (randoms[:, :_MOST_DICE] * 6).astype(int))
    count = len(games.turn)
    empty_handed = games._replace(
        turn=games.turn + 1,
        hand=np.zeros((count, 0), int),
        held=np.zeros_like(games.held),
        due=np.full(count, HAND_SIZE),
    )
    return _draw(empty_handed, randoms[:, _MOST_DICE:])


def draw_due(games: GameBatch, randoms: Array) -> GameBatch:
    """Draw the cards that are due in mid-turn. `randoms` holds a number in [0, 1) for each game and each such card."""
    games = _draw(games, randoms[:, : games.due.max()])
    return games._replace(hand=games.hand[:, : min(MAX_HAND, (games.hand != blank_of(games)).sum(axis=1).max())])


def stratified_randoms(count: int, seed: int, each: int = RANDOMS_PER_TURN) -> Array:
    """One turn's random numbers for `count` games, with every die and card spread evenly over its range."""
    rng = np.random.default_rng(seed)
    ranks = rng.permuted(np.tile(np.arange(count), (each, 1)), axis=1).T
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


def _draw(games: GameBatch, randoms: Array) -> GameBatch:
    draw, absent, held = games.draw.copy(), games.absent.copy(), games.held.copy()
    discard = games.discard - held
    drawn = np.full(randoms.shape, blank_of(games))
    for slot in range(randoms.shape[1]):
        is_due = games.due > slot
        empty = np.flatnonzero(is_due & ~draw.any(axis=1))
        draw[empty], absent[empty] = discard[empty], games.lab[empty] + held[empty]
        discard[empty] = 0
        # A pile follows an order of all the game's cards, so absent copies pull their name towards the top.
        weights = ((draw + absent) * (draw > 0)).cumsum(axis=1)
        rows = np.flatnonzero(weights[:, -1] * is_due)
        kinds = (weights > randoms[:, slot, None] * weights[:, -1:]).argmax(axis=1)[rows]
        drawn[rows, slot] = kinds
        draw[rows, kinds] -= 1
        held[rows, kinds] += 1
    hand = np.sort(np.hstack([games.hand, drawn]), axis=1)
    return games._replace(hand=hand, draw=draw, discard=discard + held, absent=absent, held=held, due=games.due * 0)
