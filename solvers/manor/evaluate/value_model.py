"""Rates positions between two turns for one seat, many at once: by the rules if the game is over, else by a network."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from solvers.core.analysis import MOST_ESTIMATED
from solvers.manor.evaluate.board_tables import Floats
from solvers.manor.evaluate.features import Batch, features
from solvers.manor.evaluate.knowledge import Knowledge
from solvers.manor.evaluate.network import network_number, shipped_networks
from solvers.manor.evaluate.square_tables import Singles
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.reach import OUT, Placement
from solvers.manor.rules.state import PublicState, View

WIN, DRAW, PAWN_LEAD, CARD_COUNT = range(4)
"""The columns of prospects. The lead is the seat's pawns, less those of its average rival."""


class Position(NamedTuple):
    """The parts of the game that a turn changes. A portrait that is OUT has yet to be hung."""

    placement: Placement
    hand: tuple[str, ...]  # see `Knowledge.hand`
    below: tuple[int, ...]
    draws: int = 0

    def moved(self, pawn: int, square: int) -> "Position":
        return Position(self.placement.moved(pawn, square), self.hand, self.below, self.draws)

    def without_pawn(self, pawn: int) -> "Position":
        after = self.moved(pawn, OUT)
        is_hung = self.placement.portrait == pawn
        return after._replace(placement=after.placement._replace(portrait=OUT)) if is_hung else after

    def next_portraits(self) -> list["Position"]:
        """One for each portrait that may come next: after a swap, or on a wall that is bare."""
        living, hung = self.placement.living, self.placement.portrait
        below = [pawn for pawn in (*self.below, hung) if pawn in living]
        return [
            self._replace(
                placement=self.placement._replace(portrait=pawn), below=tuple(each for each in below if each != pawn)
            )
            for pawn in [pawn for pawn in living if pawn not in below] or below[:1]
        ]


class Moves(NamedTuple):
    """The positions that follow from one of a list when a pawn moves to each of some squares."""

    place: int
    pawn: int
    ends: Sequence[int]


def position_of(view: View) -> Position:
    return Position(view.public.placement, view.hand, view.public.below)


def next_seat(public: PublicState) -> int:
    clockwise = ((public.seat + n) % public.players + 1 for n in range(public.players))
    return next((seat for seat in clockwise if seat not in public.out), public.seat)


class ValueModel:
    """For positions in which `mover` is the next to roll. With `is_final`, the turn limit lets nobody roll again."""

    def __init__(self, view: View, mover: int, is_final: bool = False) -> None:
        self.view, self.known, self._is_final = view, Knowledge(view, mover), is_final
        self.network = shipped_networks()[network_number(self.known.rivals, self.known.is_my_roll)]
        self.own: Floats = self.known.owners[:, 0].astype(float)  # by pawn, the chance that it is the seat's

    def prospects(self, positions: Sequence[Position], moves: Sequence[Moves] = ()) -> Floats:
        """A row for each position, and then for each end of the moves. An estimate is never 0 or 1."""
        batch, sizes = self._batch(positions, moves)
        alive, public = batch.squares != OUT, self.view.public
        living, mine = alive.sum(axis=1), alive @ self.own
        has_one_owner = (mine == living) & (not public.rules.face_down)
        is_over = (mine == 0) | ((living < len(public.placement.living)) & ((living == 1) | has_one_owner))
        estimates = np.clip(self.network.chances(features(self.known, batch)), 1 - MOST_ESTIMATED, MOST_ESTIMATED)
        is_all_mine = (mine == living) & public.rules.face_down
        estimates[is_all_mine] = MOST_ESTIMATED
        win = np.where(is_over, mine / np.maximum(living, 1), estimates * (not self._is_final))
        lead = mine - (living - mine) / self.known.rivals
        # With only the seat's own pawns, a face-down game goes on until one is left, so each that goes is a gain.
        lead[is_all_mine] = 2 * len(self.view.mine) - living[is_all_mine]
        return np.column_stack([win, ~is_over & self._is_final, lead, sizes])

    def chance(self, position: Position) -> float:
        return float(self.prospects([position])[0, WIN])

    def features(self, positions: Sequence[Position]) -> Singles:
        return features(self.known, self._batch(positions, ())[0])

    def ending(self, position: Position, heirs: Sequence[int]) -> Floats:
        """The prospects when the game ends here, won by the owner of one of these pawns."""
        living = position.placement.living
        mine = sum(self.own[living].tolist())
        lead = mine - (len(living) - mine) / self.known.rivals
        return np.array([sum(self.own[list(heirs)].tolist()) / len(heirs), 0.0, lead, len(position.hand)])

    def _batch(self, positions: Sequence[Position], moves: Sequence[Moves]) -> tuple[Batch, Floats]:
        """With the size of each row's hand."""
        hands = {hand: place for place, hand in enumerate(dict.fromkeys(each.hand for each in positions))}
        queues = {below: _queue(below) for below in {each.below for each in positions}}
        table = np.array(
            [
                (*placement.squares, *queues[below], placement.portrait, len(placement.seated), draws, hands[hand])
                for placement, hand, below, draws in positions
            ]
        )
        if moves:
            starts = [(place, pawn, pawn in positions[place].placement.seated) for place, pawn, _ in moves]
            places, pawns, was_seated = np.repeat(starts, [len(each.ends) for each in moves], axis=0).T
            moved = table[places]
            moved[np.arange(len(moved)), pawns] = list(chain.from_iterable(each.ends for each in moves))
            moved[:, -3] -= was_seated
            table = np.concatenate([table, moved])
        squares, queue = table[:, : len(PAWNS)].copy(), table[:, len(PAWNS) : 2 * len(PAWNS)]
        portrait, seated, draws, hand = table[:, -4:].T.copy()
        batch = Batch(squares, portrait, queue, seated, draws, hand, [self.known.hand(each) for each in hands])
        return batch, np.array([len(each) for each in hands], float)[hand]


def _queue(below: tuple[int, ...]) -> list[int]:
    return [below.index(pawn) + 1 if pawn in below else 0 for pawn in range(len(PAWNS))]
