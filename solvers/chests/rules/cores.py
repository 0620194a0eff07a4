"""The two sets of core rules, as one table of switches. `light` keeps what the first release stored playable."""

from typing import NamedTuple


class Core(NamedTuple):
    name: str
    reactivation_cost: int  # AP, on top of the actions
    short_reactivation: bool  # a reactivation is one action of 1 AP
    halts_for_round: bool  # after a run or a charge; otherwise for that activation only
    free_contact: bool  # a walk or a run may end in contact, and a charge may leave a fight
    one_roll_to_leave: bool  # otherwise one for each foe
    beaten_parry_hits: bool  # whatever the Defence
    ranged: bool  # there is sight, shooting and alchemy


BOOK = Core(
    "book",
    reactivation_cost=1,
    short_reactivation=False,
    halts_for_round=True,
    free_contact=False,
    one_roll_to_leave=True,
    beaten_parry_hits=True,
    ranged=True,
)
LIGHT = Core(
    "light",
    reactivation_cost=0,
    short_reactivation=True,
    halts_for_round=False,
    free_contact=True,
    one_roll_to_leave=False,
    beaten_parry_hits=False,
    ranged=False,
)
CORES = {core.name: core for core in (BOOK, LIGHT)}
