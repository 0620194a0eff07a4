"""The trap solver's entry point.

A position asks one of three questions: which lines this roll has, which rolls would have a line, or whether a trap is
forced in two turns. The first two are answered here, and the third in `two_turns`.
"""

from collections.abc import Sequence

from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove
from solvers.manor.rules.deck import traps_sprung_by
from solvers.manor.rules.notation import Move
from solvers.manor.rules.question import TrapQuestion
from solvers.manor.rules.state import Phase, State, View
from solvers.manor.solve import replay
from solvers.manor.solve.dice import given_or_all, out_of_36
from solvers.manor.solve.fast_moves import MoveGenerator, layout_of, squares_of
from solvers.manor.solve.one_turn import LineFinder
from solvers.manor.solve.solution import Solution
from solvers.manor.solve.two_turns.context import TwoTurnContext
from solvers.manor.solve.two_turns.search import ProgressReporter, TwoTurnSearch

_AT_TRAP = (Phase.TRAP, Phase.DRAWN)
_BEFORE_THE_ROLL = (Phase.ROLL, Phase.DICE)


def solve(
    view: View,
    question: TrapQuestion,
    budget: Budget,
    report: ProgressReporter | None = None,
    first_turn: Sequence[Move] = (),
) -> Solution:
    """Find a forced trap line for the player to move.

    With `first_turn`, say instead whether those moves force a trap on the next turn; illegal ones raise. `report` is
    given partial answers during a two-turn search.
    """
    public = view.public
    if public.phase is Phase.OVER:
        return Solution("this-roll", status="none")
    if view.seat != public.seat or public.phase not in (*_BEFORE_THE_ROLL, Phase.MOVE, *_AT_TRAP, Phase.LATE_PORTRAIT):
        return Solution("this-roll", stopped="not-to-move")
    state, targets = replay.sample_state(view), question.targets.intersection(public.placement.living)
    context = context_for(view, question, budget)
    if public.phase in _BEFORE_THE_ROLL:
        if first_turn:
            raise IllegalMove("manor.turn", "manor-roll-first")
        return _before_the_roll(context.finder, state, targets)
    if first_turn:
        return TwoTurnSearch(context, state, targets, report).answer(replay.check_user_turn(state, first_turn))
    now = _this_roll(context, state, targets)
    return TwoTurnSearch(context, state, targets, report).answer(None) if question.two_turns and not now.lines else now


def context_for(view: View, question: TrapQuestion, budget: Budget) -> TwoTurnContext:
    """The searches for this view: only the traps that a card in hand can spring count."""
    placement = view.public.placement
    generator = MoveGenerator(placement)
    traps = placement.board.of_kind(*traps_sprung_by(view.hand))
    exit_mask = 0 if placement.portrait in view.mine else generator.door
    later = given_or_all(question.defender_roll), given_or_all(question.next_roll)
    return TwoTurnContext(generator, LineFinder(generator, traps), exit_mask, *later, budget)


def _before_the_roll(finder: LineFinder, state: State, targets: frozenset[int]) -> Solution:
    found = finder.by_roll(layout_of(state.public.placement, targets))
    by_roll = {roll: replay.replay_trap_line(replay.rolled(state, roll), targets, line) for roll, line in found.items()}
    rolls = out_of_36(by_roll)
    return Solution("before-the-roll", status="forced" if rolls == 36 else "none", rolls=rolls, by_roll=by_roll)


def _this_roll(context: TwoTurnContext, state: State, targets: frozenset[int]) -> Solution:
    """Every line with the dice that are left. A spent budget cuts the list short, but never before its first line."""
    public = state.public
    can_spring_now = public.phase in _AT_TRAP and public.moved[-1] in targets and replay.cheapest_card(state)
    lines = [replay.replay_trap_line(state, targets)] if can_spring_now else []
    seen, moved = set(), squares_of(public.placement, public.moved)
    for line in context.finder.all_lines(layout_of(public.placement, targets), public.dice, moved):
        if lines and context.budget.spent:
            return Solution("this-roll", "graph", "forced", 1, lines[0], tuple(lines), stopped=context.why_stopped)
        if (squares := tuple((start, end) for start, _, end in line)) not in seen:
            seen.add(squares)
            lines.append(replay.replay_trap_line(state, targets, line))
    if not lines:
        return Solution("this-roll", status="none")
    return Solution("this-roll", "graph", "forced", 1, lines[0], tuple(lines))
