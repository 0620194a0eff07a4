"""Who owns which pawn, from what each player has been seen to do."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from solvers.manor.evaluate.board_tables import FAR, Floats, tables_for
from solvers.manor.rules.board import Board
from solvers.manor.rules.notation import unknown_verb
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.state import ActionKind, PublicAction, View

EVIDENCE = {
    ActionKind.SPARE: 0.9,
    ActionKind.DRAW: -0.2,
    ActionKind.SWAP: -1.8,
    ActionKind.LEAVE: 1.2,
    ActionKind.IGNORE: -0.15,
}
PER_STEP_TO_DOOR = 0.3
PER_STEP_FROM_TRAP = 0.08
MAX_EVIDENCE = 4.0  # anybody may be bluffing, so no series of actions is proof
_ROUNDS = 300
_CLEAR_LEAD, _SURE = 0.05, 0.999


class Suspicion(NamedTuple):
    seat: int
    share: float  # the estimated chance that it owns the pawn


def beliefs(view: View) -> Mapping[int, Mapping[int, float]]:
    """For each living pawn, each seat's chance of owning it."""
    table = ownership(view)
    return {pawn: dict(enumerate(table[pawn].tolist(), 1)) for pawn in view.public.placement.living}


def suspicion_of(view: View, pawn: int) -> Suspicion | None:
    """The rival whose own play marks them as a pawn's likeliest owner. None if there is none, or the owner is known."""
    shares = ownership(view)[pawn]
    second, first = np.argsort(shares)[-2:].tolist()
    actions = (action for action in view.public.history if (action.seat, action.pawn) == (first + 1, pawn))
    has_shown_it = first + 1 != view.seat and sum(evidence_of(view.public.board, action) for action in actions) > 0
    is_clear = shares[second] + _CLEAR_LEAD <= shares[first] < _SURE
    return Suspicion(first + 1, float(shares[first])) if has_shown_it and is_clear else None


def evidence_of(board: Board, action: PublicAction) -> float:
    """The log of how much likelier an action is from the pawn's owner than from anybody else."""
    if action.kind in EVIDENCE:
        return EVIDENCE[action.kind]
    if action.kind is ActionKind.LEAD:
        nearer = board.door_distance.get(action.start, FAR) - board.door_distance.get(action.end, FAR)
        return PER_STEP_TO_DOOR * max(-6, min(6, nearer))
    if action.kind is not ActionKind.MOVE:
        raise unknown_verb(action.kind)
    steps = tables_for(board).trap_steps
    return PER_STEP_FROM_TRAP * max(-6, min(6, int(steps[action.end] - steps[action.start])))


def ownership(view: View) -> Floats:
    """The beliefs as a table of pawns by seats, with zeros for the eliminated."""
    public = view.public
    table = np.zeros((len(PAWNS), public.players))
    known = {pawn: view.seat if pawn in view.mine else public.owners[pawn] for pawn in public.placement.living}
    for pawn, seat in known.items():
        table[pawn, seat - 1] = bool(seat)
    if unknown := [pawn for pawn, seat in known.items() if not seat]:
        due = np.maximum(0, np.array(public.characters) - table.sum(axis=0))
        # The last column is for face-down characters, which may be anybody's and which no action points to.
        shares = _scaled(_likelihoods(view)[unknown], np.append(due, max(0, len(unknown) - due.sum())))
        table[unknown] = shares[:, :-1] + shares[:, -1:] / public.players
    return table


def _likelihoods(view: View) -> Floats:
    public = view.public
    evidence = np.zeros((len(PAWNS), public.players + 1))
    for action in public.history:
        evidence[action.pawn, action.seat - 1] += evidence_of(public.board, action)
    return np.exp(MAX_EVIDENCE * np.tanh(evidence / MAX_EVIDENCE))


def _scaled(table: Floats, counts: Floats) -> Floats:
    """Sinkhorn's scaling: each row comes to one, and each column to its count."""
    for _ in range(_ROUNDS):
        table = table * counts / np.maximum(table.sum(axis=0), 1e-12)
        table /= table.sum(axis=1, keepdims=True)
        if np.abs(table.sum(axis=0) - counts).max() < 1e-4:
            break
    return table
