"""The proved facts that explain a solution: what a turn threatens, and which targets no defence saves together."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.manor.rules.question import Roll, TrapQuestion
from solvers.manor.rules.state import Phase, State, View
from solvers.manor.solve import replay
from solvers.manor.solve.dice import DISTINCT_ROLLS, out_of_36
from solvers.manor.solve.fast_moves import FastTurn, layout_of
from solvers.manor.solve.lookahead.answer import Lookahead
from solvers.manor.solve.solution import LaterTurn, Solution
from solvers.manor.solve.solver import context_for
from solvers.manor.solve.two_turns.context import TrapSearchStopped, TwoTurnContext, TwoTurnRefutation
from solvers.manor.solve.two_turns.defence import DefenceSearch
from solvers.manor.solve.two_turns.search import TwoTurnSearch


class PawnThreat(NamedTuple):
    """The attacker's next roll could trap this pawn, or take it out of the door, if no pawn moved before then."""

    pawn: int
    rolls: int | None  # of 36; None if the next roll is given
    example: LaterTurn


class PartialDefence(NamedTuple):
    """A defence that saves all the needed targets but one, and the line that then traps that one."""

    defence: LaterTurn
    finish: LaterTurn


class Reasons(NamedTuple):
    threats: tuple[PawnThreat, ...] = ()
    needed_targets: frozenset[int] = frozenset()  # a later trap is still forced with these targets alone
    defences: tuple[PartialDefence, ...] = ()


def reasons_for(view: View, question: TrapQuestion, solution: Solution, budget: Budget) -> Reasons:
    """If the budget runs out, every target counts as needed, which the solution itself has proved."""
    if not solution.by_roll and not solution.later and (solution.turns or 0) < 2:
        return Reasons()
    context, state = context_for(view, question, budget), replay.sample_state(view)
    if solution.by_roll:
        return Reasons(tuple(_threats(context, state, question, DISTINCT_ROLLS)))
    first = replay.fast_turn(view.public.placement, solution.line or solution.tried)
    after = replay.replay_turn(state, first)[1]
    again = after._replace(public=after.public._replace(seat=view.seat))
    threats = () if after.public.phase is Phase.OVER else tuple(_threats(context, again, question, context.next_rolls))
    if solution.status != "forced" or question.goal == "door":
        return Reasons(threats)
    targets, threatened = question.targets.intersection(view.public.placement.living), {each.pawn for each in threats}
    order = sorted(targets, key=lambda pawn: (pawn in threatened, pawn))  # the likeliest to be spare come first
    with suppress(TrapSearchStopped):
        if solution.turns == 2:
            return Reasons(threats, *_needed_in_two(context, state, first, order))
        return Reasons(threats, _needed_in_three(context, state, question, first, order))
    return Reasons(threats, targets)


def _threats(
    context: TwoTurnContext, state: State, question: TrapQuestion, rolls: tuple[Roll, ...]
) -> Iterator[PawnThreat]:
    placement, is_door = state.public.placement, question.goal == "door"
    find = context.generator.escape if is_door else context.finder.find
    for pawn in [placement.portrait] if is_door else sorted(question.targets.intersection(placement.living)):
        layout = layout_of(placement, [pawn])
        if lines := {roll: line for roll in rolls if (line := find(layout, roll))}:
            roll = min(lines, key=lambda each: len(lines[each]))
            rolled = replay.rolled(state, roll)
            shown = (
                replay.replay_exit(rolled, lines[roll])
                if is_door
                else replay.replay_trap_line(rolled, frozenset([pawn]), lines[roll])
            )
            yield PawnThreat(pawn, out_of_36(lines) if len(rolls) > 1 else None, LaterTurn(roll, shown))


def _needed_in_two(
    context: TwoTurnContext, state: State, first: FastTurn, targets: list[int]
) -> tuple[frozenset[int], tuple[PartialDefence, ...]]:
    """Drops each target without which the trap is still forced. CP-SAT then proves it for those that are left."""
    placement, needed = state.public.placement, frozenset(targets)
    refutations: list[TwoTurnRefutation] = []
    for pawn in targets:
        context.check_budget()
        if refutation := DefenceSearch(context).refute(layout_of(placement, needed - {pawn}).after(first)):
            refutations.append(refutation)
        else:
            needed -= {pawn}
    if needed and len(needed) < len(targets):
        escaped = TwoTurnSearch(context, state, needed, None).refutation(first)
        assert escaped is None, "a defence escaped the search"
    if len(needed) < 2:
        return needed, ()
    after, layout, defences = replay.replay_turn(state, first)[1], layout_of(placement, needed).after(first), []
    for roll, defence, next_roll in refutations:
        shown, defended = replay.replay_turn(replay.rolled(after, roll), defence)
        finish = context.finder.find(layout.after(defence), next_roll)
        assert finish, "a defence escaped the proof"
        last = replay.replay_trap_line(replay.rolled(defended, next_roll), needed, finish)
        defences.append(PartialDefence(LaterTurn(roll, shown), LaterTurn(next_roll, last)))
    return needed, tuple(defences)


def _needed_in_three(
    context: TwoTurnContext, state: State, question: TrapQuestion, first: FastTurn, targets: list[int]
) -> frozenset[int]:
    needed = frozenset(targets)
    for pawn in targets:
        context.check_budget()
        fewer = needed - {pawn}
        if fewer and Lookahead(context, state, question._replace(targets=fewer)).turns_needed(first):
            needed = fewer
    return needed
