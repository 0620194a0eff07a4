"""The rules as look-up tables, so that NumPy can play many games at once.

A room's mammoths, dangers, badge and door are packed into one byte, called its cell. Rooms count from 0 here, and a
card is its index in `rules.cards`.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.mammoth.rules.effects import FetchCard, LayBadge, MovePlayer, RemoveDangers, RemoveMammoths
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.plays import CardPlay, PlaysByCard, card_plays
from solvers.mammoth.rules.state import ROOMS, Card, Rules

Array = NDArray[Any]

MAMMOTHS, DANGER, DANGERS, BADGE, CLOSED = 0b111, 0b1000, 0b11000, 0b100000, 0b1000000
CELLS = np.arange(2 * CLOSED)

_KNOWN_PARTS = (RemoveMammoths, RemoveDangers, LayBadge, MovePlayer, FetchCard)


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
    changes: dict[int, _CellChange]  # by room
    destination: int
    fetches: int = -1
    always_legal: bool = False


@lru_cache(maxsize=16)
def tables_for(rules: Rules) -> RuleTables:
    """Raises UnsupportedEffect."""
    plays = card_plays(rules, "the NumPy copy of the rules", _KNOWN_PARTS)
    groups = [_card_actions(rules, plays, card, here) for card in rules.cards for here in ROOMS]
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
        is_research=np.array([FetchCard in card.definition.kinds for card in rules.cards] + [False, False]),
        exits=np.array([room in rules.exits for room in ROOMS]),
        arrived=(CELLS + ~full + DANGER * (full & is_open & ~airlock_full)).astype(np.uint8),
        escapes=full & is_open & airlock_full,
    )


def _walk_actions(rules: Rules, here: int) -> list[_TableAction]:
    return [_TableAction(Move("walk", to), {here: _CellChange(spends_badge=True)}, to) for to in rules.neighbours[here]]


def _card_actions(rules: Rules, plays: PlaysByCard, card: Card, here: int) -> list[_TableAction]:
    if FetchCard in card.definition.kinds:
        return [
            _TableAction(Move(card.id, card=wanted.id), {}, here, fetches=kind, always_legal=True)
            for kind, wanted in enumerate(rules.cards)
        ]
    return [_play_action(play, here) for play in plays[card.id].values() if here in play.origins]


def _play_action(play: CardPlay, here: int) -> _TableAction:
    changes = {
        room: _CellChange(
            play.mammoths.get(room, 0), play.dangers.get(room, 0), play.lays_badge and room == play.target
        )
        for room in (play.target, *play.mammoths, *play.dangers)
    }
    destination = play.target if play.moves_player else here
    return _TableAction(play.move, changes, destination, always_legal=destination != here)
