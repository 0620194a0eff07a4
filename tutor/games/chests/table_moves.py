"""The move that finishes the set-up in one go, from a table that a solver has completed."""

from solvers.chests.rules import notation
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import Scenery, Table, Token
from solvers.chests.rules.state import State
from solvers.chests.solve.table.fairness import fair_completion
from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from tutor.core import new_game


def layout_moves(view: State, table: Table | None) -> tuple[str, ...]:
    """The move that lays what a finished table adds, or no move if it adds nothing."""
    added: tuple[Scenery | Token, ...] = ()
    if table:
        added = (*table.scenery[len(view.table.scenery) :], *table.tokens[len(view.table.tokens) :])
    return (notation.format_move(view, Move("table", layout=added)),) if added else ()


def random_table_move(view: State, seed: int | None, budget: Budget) -> str:
    """The move that finishes the table at random, fairly. It raises a TutorError if no table is found."""
    for move in layout_moves(view, fair_completion(view.table, new_game.checked_seed(seed), budget).table):
        return move
    raise TutorError("chests-no-table")
