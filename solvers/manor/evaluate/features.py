"""The network's inputs, for many positions at once. `benchmarks/manor_self_play/features.py` is its compiled twin."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from solvers.manor.evaluate.board_tables import STEP_COUNTS, Ints
from solvers.manor.evaluate.knowledge import HandFacts, Knowledge
from solvers.manor.evaluate.square_tables import (
    BLOCKABLE,
    DOOR_NEARNESS,
    NEARNESS,
    ON_TRAP,
    RISK,
    SHIFTS,
    TRAP_SETS,
    Singles,
    SquareTables,
    door_facts,
    square_tables_for,
)
from solvers.manor.rules.pieces import PAWNS, TRAPS
from solvers.manor.rules.reach import OUT

FEATURES = 105
DOUBLES = np.array([STEP_COUNTS.index(2 * die) for die in range(1, 7)])
EVERY_COUNT = int((1 << SHIFTS).sum())
"""Times a set of traps, this repeats it for every step count."""

_LONE_TRAPS = 1 << np.arange(len(TRAPS))
_ANY_TRAP = TRAP_SETS.max(axis=1)
_NEVER = 99  # the place in the queue of a portrait that cannot come


class Batch(NamedTuple):
    """Positions between two turns. Each array has a row for each."""

    squares: Ints  # by pawn
    portrait: Ints  # OUT while the next one has yet to be hung
    queue: Ints  # by pawn: 0 if its portrait has not been seen, or else its place among those sent to the bottom
    seated: Ints  # how many pawns
    draws: Ints  # the cards drawn since the view
    hand: Ints  # a place in `hands`
    hands: Sequence[HandFacts]


def features(known: Knowledge, batch: Batch) -> Singles:
    """A row for each position."""
    tables = square_tables_for(known.view.public.board)
    tables.fill(batch.squares)
    alive = (batch.squares != OUT).astype(np.float32)
    counts, seated = known.owners.T @ alive.T, batch.seated
    shut = np.bitwise_or.reduce(tables.blocked_traps[batch.squares.T])
    hand = HandFacts(*map(np.array, zip(*batch.hands, strict=True)))
    coming = _coming_portraits(batch)
    hung = np.where(batch.portrait[:, None] == OUT, coming, batch.portrait[:, None] == np.arange(len(PAWNS)))
    threats, door = _threats(known, tables, batch, shut, hand), _door(known, tables, batch, hung, coming)
    arrivals = known.arrivals[batch.draws].T
    my_portrait, my_exit, rival_exit, my_trap, rival_trap = door[0], door[1], door[7], threats[3], threats[0]
    if known.is_my_roll:
        endings = my_exit, my_trap * (counts[1:].sum(axis=0) < 1.01)
    else:
        endings = rival_exit, rival_trap * (counts[0] < 1.01)
    columns = [
        *_pawn_counts(counts),
        *threats / (1 + 0.3 * seated),
        *_exposure(known, tables, batch, hung, shut, hand),
        *door,
        *(-np.log(1 - 0.98 * np.minimum(ending, 1) * (seated < 2)) for ending in endings),
        *arrivals,
        *arrivals * (2 * my_portrait - 1),
        *hand.summary[batch.hand].T,
        *(seated / 12, seated > 1, seated == 1, seated // 2 % 2, batch.portrait == OUT),
    ]
    table = np.empty((FEATURES, len(seated)), np.float32)
    table[: len(columns)], table[len(columns) :] = columns, known.constants[:, None]
    return table.T


def _pawn_counts(counts: Singles) -> list[Singles]:
    """Mine, the first rival's and the largest rival's, and then all the rivals' together."""
    mine, rivals = counts[0], counts[1:]
    theirs = rivals.sum(axis=0)
    sides = mine, rivals[0], rivals.max(axis=0)
    return [
        *(column for count in sides for column in (count / 6, np.maximum(2 - count, 0), np.maximum(3 - count, 0) / 2)),
        theirs / 10,
        np.minimum(rivals, 1).sum(axis=0) / 5,
        np.minimum(rivals, 2).sum(axis=0) / 10,
        np.log((mine + 0.1) / (theirs + 0.1)),
    ]


def _threats(known: Knowledge, tables: SquareTables, batch: Batch, shut: Ints, hand: HandFacts) -> Singles:
    """For eight kinds of threat, the chance that a roll carries one out, and then the chance that both dice can."""
    reach, free = tables.reach[batch.squares.T], ~(shut * EVERY_COUNT)
    mine, theirs = np.bitwise_or.reduce(reach[known.is_mine]), np.bitwise_or.reduce(reach[~known.is_mine])
    mine_open, mine_all, theirs_open, theirs_all = (
        bits >> SHIFTS[:, None] & len(TRAP_SETS) - 1 for bits in (mine & free, mine, theirs & free, theirs)
    )
    row = batch.hand * len(TRAP_SETS)
    chances = np.array(
        [
            known.first_springs.take(mine_open),
            known.later_springs.take(mine_open),
            known.first_springs.take(mine_all),
            hand.springs.take(row + theirs_open),
            hand.springs.take(row + theirs_all),
            known.first_springs.take(theirs_open),
            hand.draws.take(row + mine_open),
            _ANY_TRAP.take(theirs_open),
        ]
    )
    dice = chances[:, :6]
    total = dice.sum(axis=1)
    both = total**2 - (dice**2).sum(axis=1)
    doubles = np.maximum(dice, chances[:, DOUBLES]).sum(axis=1)
    return np.concatenate([(10 * total - both + doubles) / 36, both / 30])


def _exposure(
    known: Knowledge, tables: SquareTables, batch: Batch, hung: Singles, shut: Ints, hand: HandFacts
) -> list[Singles]:
    """How near the traps and the door are to my pawns, to the others and to the portrait's, added up over pawns."""
    own = known.owners[:, 0]
    weights = np.empty((len(hung), 4, len(PAWNS)), np.float32)
    weights[:, 0], weights[:, 1], weights[:, 2], weights[:, 3] = own, 1 - own, hung * own, hung * (1 - own)
    mine, theirs, my_heir, their_heir = (weights @ tables.facts.take(batch.squares, axis=0)).transpose(1, 2, 0).copy()
    closed = TRAP_SETS[shut].T
    rival, me = known.first_springs[_LONE_TRAPS, None], hand.springs[:, _LONE_TRAPS][batch.hand].T
    rival_open, me_open = rival * (1 - closed), me * (1 - closed)
    by_trap = [
        *(mine[RISK] * rival_open, mine[RISK] * rival, mine[NEARNESS] * rival, mine[NEARNESS] / 2),
        *(theirs[RISK] * me_open, theirs[RISK] * me, theirs[NEARNESS] * me, theirs[NEARNESS] / 2),
        *(theirs[RISK] * rival_open, my_heir[RISK] * rival_open, their_heir[RISK] * me_open),
        *(their_heir[RISK] * rival_open, closed * me, closed * rival),
    ]
    return [*np.sum(by_trap, axis=1), mine[DOOR_NEARNESS], theirs[DOOR_NEARNESS], mine[ON_TRAP], theirs[ON_TRAP]]


def _coming_portraits(batch: Batch) -> Singles:
    """By pawn, the chance that its portrait is the next one."""
    can_come = (batch.squares != OUT) & (batch.portrait[:, None] != np.arange(len(PAWNS)))
    places = np.where(can_come, batch.queue, _NEVER).T.copy()
    is_next = ((places == places.min(axis=0)) & can_come.T).astype(np.float32)
    return np.asarray((is_next / np.maximum(is_next.sum(axis=0), 1)).T)


def _door(known: Knowledge, tables: SquareTables, batch: Batch, hung: Singles, coming: Singles) -> Singles:
    """The door facts of the portrait's pawn, and three of the next one's, as mine, the first rival's and another's."""
    sides = np.array([known.owners[:, 0], known.owners[:, 1], known.owners[:, 2:].sum(axis=1)])
    facts = door_facts(known.view.public.rules.exact_door).take(_door_steps(tables, batch), axis=0)
    now, later = (hung[:, None] * sides) @ facts, (coming[:, None] * sides) @ facts[:, :, :3]
    return np.concatenate([now.reshape(len(hung), -1).T, later.reshape(len(hung), -1).T])


def _door_steps(tables: SquareTables, batch: Batch) -> Ints:
    """By pawn. The portrait's pawn has to go round those that are nearer to the door."""
    steps, rows = tables.door_steps[batch.squares], np.arange(len(batch.portrait))
    heir_steps = steps[rows, batch.portrait]
    is_ahead = steps < heir_steps[:, None]
    rows = rows[(batch.portrait != OUT) & (heir_steps <= BLOCKABLE) & is_ahead.any(axis=1)]
    heirs = batch.portrait[rows]
    cases = np.column_stack([batch.squares[rows, heirs], np.where(is_ahead[rows], batch.squares[rows], OUT)])
    keys = list(map(tuple, cases.tolist()))
    found = {key: tables.steps_round(key[0], list(key[1:])) for key in set(keys)}
    steps[rows, heirs] = [found[key] for key in keys]
    return steps
