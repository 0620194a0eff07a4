"""Who owns which pawn, from what each player has been seen to do."""

from collections.abc import Mapping

import numpy as np

from solvers.manor.advice.ground import FAR, Floats, ground
from solvers.manor.board import Board
from solvers.manor.pieces import PAWNS
from solvers.manor.state import Act, Deed, View

_TELLS = {Act.SPARE: 0.9, Act.DRAW: -0.2, Act.SWAP: -1.8, Act.LEAVE: 1.2, Act.IGNORE: -0.15}
_PER_STEP_TO_DOOR = 0.3
_PER_STEP_FROM_TRAP = 0.08
_SUREST = 4.0  # anybody may be bluffing, so no run of deeds is proof
_ROUNDS = 300


def beliefs(view: View) -> Mapping[int, Mapping[int, float]]:
    """For each living pawn, each seat's chance of owning it."""
    table = ownership(view)
    return {pawn: dict(enumerate(table[pawn].tolist(), 1)) for pawn in view.public.floor.living}


def tell(board: Board, deed: Deed) -> float:
    """The log of how much likelier a deed is from the pawn's owner than from anybody else."""
    if deed.act in _TELLS:
        return _TELLS[deed.act]
    if deed.act is Act.LEAD:
        nearer = board.door_distance.get(deed.start, FAR) - board.door_distance.get(deed.end, FAR)
        return _PER_STEP_TO_DOOR * max(-6, min(6, nearer))
    steps = ground(board).trap_steps
    return _PER_STEP_FROM_TRAP * max(-6, min(6, int(steps[deed.end] - steps[deed.start])))


def ownership(view: View) -> Floats:
    """The beliefs as a table of pawns by seats, with zeros for the eliminated."""
    public = view.public
    table = np.zeros((len(PAWNS), public.players))
    known = {pawn: view.seat if pawn in view.mine else public.owners[pawn] for pawn in public.floor.living}
    for pawn, seat in known.items():
        table[pawn, seat - 1] = bool(seat)
    if unknown := [pawn for pawn, seat in known.items() if not seat]:
        due = np.maximum(0, np.array(public.characters) - table.sum(axis=0))
        # The last column is for face-down characters, which are anybody's and which no deed can point to.
        shares = _scaled(_likelihoods(view)[unknown], np.append(due, max(0, len(unknown) - due.sum())))
        table[unknown] = shares[:, :-1] + shares[:, -1:] / public.players
    return table


def _likelihoods(view: View) -> Floats:
    public = view.public
    evidence = np.zeros((len(PAWNS), public.players + 1))
    for deed in public.history:
        evidence[deed.pawn, deed.seat - 1] += tell(public.board, deed)
    return np.exp(_SUREST * np.tanh(evidence / _SUREST))


def _scaled(table: Floats, counts: Floats) -> Floats:
    """Sinkhorn's scaling: each row comes to one, and each column to its count."""
    for _ in range(_ROUNDS):
        table = table * counts / np.maximum(table.sum(axis=0), 1e-12)
        table /= table.sum(axis=1, keepdims=True)
        if np.abs(table.sum(axis=0) - counts).max() < 1e-4:
            break
    return table
