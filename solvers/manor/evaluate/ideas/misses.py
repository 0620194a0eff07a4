"""What a turn exactly missed, and the rolls that punish it. These facts hold whatever the estimates say."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from solvers.core.analysis import Turn
from solvers.manor.evaluate.ideas.contrast import Contrast, Kind, contrast
from solvers.manor.evaluate.ideas.result import TurnResult
from solvers.manor.evaluate.ideas.scores import Idea, scored
from solvers.manor.rules.pieces import TRAPS
from solvers.manor.rules.question import Roll
from solvers.manor.rules.reach import OUT, Placement
from solvers.manor.rules.state import View
from solvers.manor.solve.dice import out_of_36
from solvers.manor.solve.fast_moves import FastTurn
from solvers.manor.solve.roll_counts import door_lines, trap_lines

_NEEDLESS_ROLLS = 12  # of 36: so many more than after the best turn, and than before it, make an exposure needless


class Punishment(NamedTuple):
    """The next player's rolls that put a pawn of the player's on a trap square, or take another's out of the door."""

    pawn: int
    is_door: bool
    placement: Placement  # after the turn
    lines: Mapping[Roll, FastTurn]
    best_rolls: int  # of 36, after the best turn
    needs_miss: bool  # the turn draws for a pawn, which is taken to stay


def exact_miss(view: View, turn: Turn, best: Turn) -> tuple[Idea, Contrast] | None:
    """The gravest of: a win, a certain kill, a rival let out of the door, and a pawn exposed for nothing."""
    ours, theirs = scored(view, best).result, scored(view, turn).result
    for idea in Idea.WIN, Idea.KILL, Idea.HOLD_BACK, Idea.SAFETY, Idea.RESCUE:
        match fact := contrast(view, idea, best, turn):
            case Contrast(Kind.EXIT | Kind.LAST_TRAP | Kind.SPARE):
                return idea, fact
            case Contrast(Kind.KILL) if len(ours.kills) > len(theirs.kills) and not theirs.wins:
                return idea, fact
            case Contrast(Kind.BAR_DOOR) if fact.theirs - fact.ours >= _NEEDLESS_ROLLS:
                return idea, fact
            case Contrast(Kind.RISK) if fact.theirs - max(fact.ours, fact.now) >= _NEEDLESS_ROLLS:
                if not any(walk.pawn == fact.pawn and walk.draws for walk in theirs.walks):  # a card pays for it
                    return idea, fact
    return None


def punishments(view: View, turn: Turn, best: Turn) -> list[Punishment]:
    """Those that the best turn allows less often: the door first, then by the size of the gap."""
    ours, theirs = scored(view, best).result, scored(view, turn).result
    if theirs.is_over or view.public.turns_left == 0 or any(each.dice and each.has_swapped for each in (ours, theirs)):
        return []
    found = [each for each in _threats(theirs, ours) if out_of_36(each.lines) > each.best_rolls]
    return sorted(found, key=lambda each: (not each.is_door, each.best_rolls - out_of_36(each.lines)))


def _threats(result: TurnResult, best: TurnResult) -> Iterator[Punishment]:
    placement, mine, heir = result.placement, result.view.mine, result.placement.portrait
    needs_miss = any(walk.draws and walk.pawn not in mine for walk in result.walks)
    if heir not in (OUT, *mine):
        is_safe = best.is_over or best.placement.portrait != heir
        rolls = 0 if is_safe else out_of_36(door_lines(best.placement))
        yield Punishment(heir, True, placement, door_lines(placement), rolls, needs_miss)
    for pawn in sorted(mine.intersection(placement.living, best.placement.living)):
        rolls = 0 if best.is_over else out_of_36(trap_lines(best.placement, [pawn], TRAPS))
        yield Punishment(pawn, False, placement, trap_lines(placement, [pawn], TRAPS), rolls, needs_miss)
