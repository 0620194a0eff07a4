"""Setting up the table: its faults, the ground left, sample placements, and finishing it."""

from solvers.chests.table.checking import Breach, breaches
from solvers.chests.table.counts import may_place_scenery, tokens_left
from solvers.chests.table.fairness import fair
from solvers.chests.table.finishing import Finish, finish
from solvers.chests.table.ground import allowed_for_token, forbidden_for_scenery, outline, snap_token
from solvers.chests.table.samples import next_scenery, next_tokens

__all__ = [
    "Breach",
    "Finish",
    "allowed_for_token",
    "breaches",
    "fair",
    "finish",
    "forbidden_for_scenery",
    "may_place_scenery",
    "next_scenery",
    "next_tokens",
    "outline",
    "snap_token",
    "tokens_left",
]
