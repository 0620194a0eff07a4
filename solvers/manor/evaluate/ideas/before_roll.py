"""What is at stake in a roll, for the hint that has no move to advise yet."""

from typing import NamedTuple

from solvers.manor.evaluate.ideas.figures import traps_against
from solvers.manor.evaluate.ideas.scores import Idea
from solvers.manor.rules.pieces import TRAPS
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import View
from solvers.manor.solve.dice import out_of_36
from solvers.manor.solve.roll_counts import door_lines, trap_lines


class Stake(NamedTuple):
    idea: Idea
    rolls: int  # of 36, that allow it
    pawn: int = OUT


def stake_of(view: View) -> Stake:
    """The greatest of: the player's way out, a rival's, a certain kill and a draw."""
    placement = view.public.placement
    others, heir = [pawn for pawn in placement.living if pawn not in view.mine], placement.portrait
    if len(placement.seated) > 1:
        return Stake(Idea.OPENING, 0)
    if heir != OUT and (rolls := out_of_36(door_lines(placement))):
        return Stake(Idea.WIN if heir in view.mine else Idea.HOLD_BACK, rolls, heir)
    if rolls := out_of_36(trap_lines(placement, others, traps_against(False, view.hand))):
        return Stake(Idea.KILL, rolls)
    return Stake(Idea.DRAW, out_of_36(trap_lines(placement, others, TRAPS)))
