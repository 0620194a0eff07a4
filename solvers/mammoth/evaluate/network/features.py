"""The value network's inputs.

Rooms are described by their distance from the player and cards by their roles, so any map and card set fit.
"""

from functools import lru_cache

import numpy as np

from solvers.mammoth.evaluate.fast_rules.batch import GameBatch
from solvers.mammoth.evaluate.fast_rules.tables import BADGE, CELLS, CLOSED, DANGER, DANGERS, MAMMOTHS, Array
from solvers.mammoth.rules.effects import CardRole, UnsupportedEffect
from solvers.mammoth.rules.state import HAND_SIZE, ROOMS, Rules

_BLOCK = 64
_FAR = 3
_SINGLE_USE = 0.5
# The shipped network has an input for each of these, in this order.
_REMOVAL_ROLES = (CardRole.REMOVES_HERE, CardRole.REMOVES_FROM_AFAR, CardRole.REMOVES_AROUND)
_ROLES = (*_REMOVAL_ROLES, CardRole.LAYS_BADGE, CardRole.FETCHES_CARD, CardRole.MOVES_PLAYER, CardRole.REMOVES_DANGERS)
_TURNS = np.array([1, 2, 3, 4, 6, 9, 13, 18])
_ESCAPES = np.array([2, 3, 4, 5, 7, 9])
_PILES = np.arange(6)
_TRAITS = 3  # the last features of a card
_TURNS_LEFT, _ESCAPES_LEFT = np.arange(1, 11), np.arange(1, 7)
DOORS = np.tri(7, 6, -1, dtype=np.float32)
"""The features of each number of doors left to close."""


def matmul(rows: Array, weights: Array) -> Array:
    """`rows @ weights`, in blocks too small for BLAS to start threads, which stall for seconds on a busy machine."""
    padded = np.zeros((len(rows) + -len(rows) % _BLOCK, len(weights)), np.float32)
    padded[: len(rows)] = rows
    return (padded.reshape(-1, _BLOCK, len(weights)) @ weights).reshape(len(padded), -1)[: len(rows)]


@lru_cache(maxsize=8)
def room_features(rules: Rules) -> Array:
    """[player's room, room, cell, feature]. A board's features are the sum over its rooms."""
    return np.array([[_room(rules, here, room) for room in ROOMS] for here in ROOMS])


def _distance(rules: Rules, here: int, room: int) -> int:
    return next((steps for steps in range(_FAR) if room in (here, *rules.rooms_within(here, steps))), _FAR)


def _room(rules: Rules, here: int, room: int) -> Array:
    mammoths, closed, badge = np.minimum(CELLS & MAMMOTHS, 4), CELLS >= CLOSED, (CELLS & BADGE) > 0
    open_exit = ~closed & (room in rules.exits)
    space = np.clip(rules.room_cap - mammoths, 0, 3)
    airlock = np.clip(rules.airlock_cap - (CELLS & DANGERS) // DANGER, 0, 2)
    escape_risk = ~closed * np.maximum(3 - space - airlock, 0) / 2
    counts = [*(open_exit & (mammoths == n) for n in range(5)), ~open_exit, ~open_exit * mammoths / 3]
    local = np.array([*counts, badge, badge & open_exit, escape_risk])
    # On the ring, a room's rank tells its side too, so that chains of badges can be followed.
    ranked = sorted(ROOMS, key=lambda other: (_distance(rules, here, other), (other - here) % len(ROOMS)))
    by_distance = [local * (_distance(rules, here, room) == steps) for steps in range(_FAR + 1)]
    by_rank = [local * (room == other) for other in ranked[1:]]
    risks = [~closed & (space == free) & (airlock == n) for free in range(4) for n in range(3)]
    return np.vstack([*by_distance, *by_rank, *counts, badge, *risks, mammoths / 4, closed]).T.astype(np.float32)


def card_features(rules: Rules) -> Array:
    """[kind, feature]: its roles; for each role that removes mammoths, how many beyond one; and then its traits.

    The traits are how many cards it draws, whether it leaves the game, and how many mammoths it removes if it does.
    In its roles, a card also counts as the average starter cards that it draws, and for less if it leaves.
    """
    for card in rules.cards:
        if unknown := set(card.roles).difference(_ROLES):
            raise UnsupportedEffect(f"the network has no input for {min(unknown)}, in the effect {card.effect!r}")
    rows = np.array(
        [
            [role in card.roles for role in _ROLES] + [min(card.roles.get(role, 1) - 1, 2) for role in _REMOVAL_ROLES]
            for card in rules.cards
        ],
        float,
    )
    rows[[card.is_by_hand for card in rules.cards]] = 0  # the searches never play it
    average = np.average(rows, axis=0, weights=[card.starter for card in rules.cards])
    rows += np.outer([min(card.draws, HAND_SIZE) * (not card.is_by_hand) for card in rules.cards], average)
    rows[[card.leaves for card in rules.cards]] *= _SINGLE_USE
    traits = [
        (
            min(card.draws, HAND_SIZE),
            card.leaves,
            card.leaves * min(3, sum(card.roles.get(r, 0) for r in _REMOVAL_ROLES)),
        )
        for card in rules.cards
    ]
    is_played = np.array([[not card.is_by_hand] for card in rules.cards])
    return np.hstack([rows, is_played * traits]).astype(np.float32)


def context_features(rules: Rules, cards: Array, games: GameBatch) -> Array:
    """The features other than the board's, once the turn is over: the next hand, deck, lab, turns and escapes."""
    draw, discard, lab = (matmul(pile, cards) for pile in (games.draw, games.discard, games.lab))
    in_draw, in_spent = (pile.sum(axis=1, keepdims=True).astype(np.float32) for pile in (games.draw, games.discard))
    from_draw = np.minimum(in_draw, HAND_SIZE)
    next_hand = draw * (from_draw / np.maximum(in_draw, 1)) + discard * (
        (HAND_SIZE - from_draw) / np.maximum(in_spent, 3)
    )
    average_hand = (draw + discard) * (HAND_SIZE / np.maximum(in_draw + in_spent, HAND_SIZE))
    sizes = np.minimum(in_draw, 9) / 6, np.minimum(in_draw + in_spent, 15) / 6 - 1, from_draw / HAND_SIZE
    turns = np.minimum((rules.turn_limit - games.turn)[:, None] / _TURNS, 1) * 2 - 2
    escapes = np.minimum((rules.escape_limit - games.escaped)[:, None] / _ESCAPES, 1) * 2 - 2
    piles = next_hand, 2 * average_hand, np.minimum(draw, 3) / 2, np.minimum(lab, 2) / 2
    likely_hand = matmul(_likely(games.draw, games.absent, from_draw), cards)
    likely_hand += matmul(_likely(games.discard, games.lab, HAND_SIZE - from_draw), cards)
    return np.hstack(
        [
            *(pile[:, :-_TRAITS] for pile in piles),
            *sizes,
            in_draw == _PILES,
            turns,
            escapes,
            *(pile[:, -_TRAITS:] for pile in piles),
            likely_hand - next_hand,
            (rules.turn_limit - games.turn)[:, None] == _TURNS_LEFT,
            (rules.escape_limit - games.escaped)[:, None] == _ESCAPES_LEFT,
        ],
        dtype=np.float32,
    )


def _likely(pile: Array, absent: Array, count: Array) -> Array:
    """About how many of each kind are among a pile's top cards, given that absent copies pull their name up."""
    weights = (pile + absent) * (pile > 0)
    likely: Array = np.minimum(pile, weights * count / np.maximum(weights.sum(axis=1, keepdims=True), 1))
    return np.where(pile.sum(axis=1, keepdims=True) <= count, pile, likely)
