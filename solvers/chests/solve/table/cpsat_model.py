"""The CP-SAT model: which of the candidate pieces and token spots to use."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import combinations
from typing import TYPE_CHECKING

import numpy as np

from solvers.chests.rules.pieces import Point, Scenery, Table
from solvers.chests.rules.table.counts import QUARTERS, assign_tokens, token_needs
from solvers.chests.rules.table.shapes import SCENERY_GAP, TOLERANCE, outline
from solvers.chests.rules.table.token_spots import TokenSpots, capacity
from solvers.core import cpsat
from solvers.core.budget import Budget

if TYPE_CHECKING:
    from ortools.sat.python.cp_model import IntVar

_DETERMINISTIC_LIMIT = 0.4  # CP-SAT's deterministic time, so that answers repeat
# On a model of this size, presolve and the linear relaxation cost more than the search.
_PARAMETERS = {"cp_model_presolve": False, "linearization_level": 0, "symmetry_level": 0, "cp_model_probing_level": 0}


class TableModel:
    """Chooses among candidate pieces, each of which must be legal on its own, and among token spots.

    The spots are numbered by the piece that they touch: the table's pieces first, then the candidates.
    """

    def __init__(self, table: Table, candidates: Sequence[Scenery], spots: TokenSpots) -> None:
        from ortools.sat.python import cp_model

        self._table, self._candidates, self._spots = table, candidates, spots
        self._model = cp_model.CpModel()
        self._pieces = [self._model.new_bool_var("") for _ in candidates]
        self._tokens = [self._model.new_bool_var("") for _ in spots.points]
        self._keep_pieces_apart()
        self._keep_tokens_by_pieces()
        self._keep_quarters()

    def require_pieces(self, turns: Sequence[int]) -> None:
        owners = [piece.seat for piece in self._candidates]
        for seat in sorted({*turns, *owners}):
            own = [used for used, owner in zip(self._pieces, owners, strict=True) if owner == seat]
            self._model.add(sum(own) == turns.count(seat))

    def require_tokens(self, least: int) -> None:
        self._model.add(sum(self._tokens) >= least)

    def hint(self, pieces: Collection[Scenery], points: Collection[Point]) -> None:
        for used, piece in zip(self._pieces, self._candidates, strict=True):
            self._model.add_hint(used, piece in pieces)
        for spot, used in enumerate(self._tokens):
            self._model.add_hint(used, self._spots.point(spot) in points)

    def run(self, budget: Budget, seed: int = 0) -> cpsat.SolverRun:
        # The bulk of the model is added here, where the budget can cut it short.
        for spot, used in enumerate(self._tokens):
            if budget.spent:
                break
            earlier = np.flatnonzero(self._spots.clashes[spot, :spot]).tolist()
            self._model.add_bool_and([~self._tokens[other] for other in earlier]).only_enforce_if(used)
        parameters = {**_PARAMETERS, "random_seed": seed}
        return cpsat.run(self._model, budget, deterministic_limit=_DETERMINISTIC_LIMIT, parameters=parameters)

    def table(self, run: cpsat.SolverRun, turns: Sequence[int]) -> Table:
        """The solution, with its pieces in the order of the turns."""
        pieces = [piece for piece, used in zip(self._candidates, self._pieces, strict=True) if run.solver.value(used)]
        added = tuple(pieces.pop([piece.seat for piece in pieces].index(seat)) for seat in turns)
        points = [self._spots.point(spot) for spot, used in enumerate(self._tokens) if run.solver.value(used)]
        return assign_tokens(self._table._replace(scenery=self._table.scenery + added), points)

    def _keep_pieces_apart(self) -> None:
        for (one, piece), (other, other_piece) in combinations(zip(self._pieces, self._candidates, strict=True), 2):
            if outline(piece).distance(outline(other_piece)) <= SCENERY_GAP + TOLERANCE:
                self._model.add_at_most_one(one, other)

    def _keep_tokens_by_pieces(self) -> None:
        present: list[IntVar | int] = [*[1] * len(self._table.scenery), *self._pieces]
        for index, piece in enumerate((*self._table.scenery, *self._candidates)):
            touching = [self._tokens[spot] for spot in np.flatnonzero(self._spots.pieces == index)]
            self._model.add(sum(touching) <= capacity(piece) * present[index])

    def _keep_quarters(self) -> None:
        """By Hall's theorem, the seats can share the tokens if no group of quarters holds more than may go there."""
        needs = [set(need) for _, need in token_needs(self._table)]
        for size in range(1, len(QUARTERS) + 1):
            for group in combinations(QUARTERS, size):
                inside = [self._tokens[spot] for spot in np.flatnonzero(np.isin(self._spots.quarters, group))]
                self._model.add(sum(inside) <= sum(not need.isdisjoint(group) for need in needs))
