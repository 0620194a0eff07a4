"""The trap solver's entry point.

The goal is a trap or the door. A position asks which lines this roll has, which rolls would have a line, or whether the
goal is forced in two or three turns. The first two are answered here, a trap in two turns in `two_turns`, and the rest
in `lookahead`.
"""

from collections.abc import Sequence
from dataclasses import replace

from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove
from solvers.manor.rules.deck import traps_sprung_by
from solvers.manor.rules.notation import Move
from solvers.manor.rules.question import TrapQuestion
from solvers.manor.rules.state import Phase, State, View
from solvers.manor.solve import replay
from solvers.manor.solve.dice import DISTINCT_ROLLS, given_or_all, out_of_36
from solvers.manor.solve.fast_moves import MoveGenerator, layout_of, squares_of
from solvers.manor.solve.lookahead.answer import Lookahead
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
    """Find a forced trap or exit for the player to move.

    With `first_turn`, say instead whether those moves force it, and give the defender's best reply; illegal ones raise.
    `report` is given partial answers during the search for a trap in two turns.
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
        if question.goal == "door":
            return _exits_before_the_roll(context.generator, state, view)
        return _before_the_roll(context.finder, state, targets)
    chosen = replay.check_user_turn(state, first_turn) if first_turn else None
    question = question._replace(two_turns=question.two_turns or chosen is not None)
    if question.goal == "door" and public.placement.portrait not in view.mine:
        return Solution(question.name, status="none")
    if chosen is None:
        now = _exit_now(context.generator, state) if question.goal == "door" else _this_roll(context, state, targets)
        if now.lines or question.turns == 1:
            return now
    if question.goal == "trap" and question.turns == 2:
        solution = TwoTurnSearch(context, state, targets, report).answer(chosen)
    else:
        solution = Lookahead(context, state, question).answer(chosen)
    is_forced_trap = question.goal == "trap" and solution.status == "forced"
    return replace(solution, may_walk_out=is_forced_trap and _may_walk_out(context, view, solution))


def _may_walk_out(context: TwoTurnContext, view: View, forced: Solution) -> bool:
    """Exact for two turns. In three, the proof does not say whether the defender's second turn can come to that."""
    placement = view.public.placement
    if placement.portrait not in view.mine:
        return False
    layout = layout_of(placement, ()).after(replay.fast_turn(placement, forced.line))
    return forced.turns == 3 or any(context.generator.must_leave(layout, roll) for roll in context.defender_rolls)


def lookahead_for(view: View, question: TrapQuestion, budget: Budget) -> Lookahead:
    """For judging many first turns of one position. The door as a goal needs the player's own portrait on the wall."""
    return Lookahead(context_for(view, question, budget), replay.sample_state(view), question)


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


def _exits_before_the_roll(generator: MoveGenerator, state: State, view: View) -> Solution:
    placement = view.public.placement
    rolls, layout = DISTINCT_ROLLS if placement.portrait in view.mine else (), layout_of(placement, ())
    found = ((roll, generator.escape(layout, roll)) for roll in rolls)
    by_roll = {roll: replay.replay_exit(replay.rolled(state, roll), line) for roll, line in found if line}
    count = out_of_36(by_roll)
    return Solution("before-the-roll", status="forced" if count == 36 else "none", rolls=count, by_roll=by_roll)


def _exit_now(generator: MoveGenerator, state: State) -> Solution:
    """A shortest way out with the dice that are left."""
    public = state.public
    found = generator.escape(layout_of(public.placement, ()), public.dice)
    if not found or public.placement.portrait in public.moved:
        return Solution("this-roll", status="none")
    line = replay.replay_exit(state, found)
    return Solution("this-roll", "graph", "forced", 1, line, (line,))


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
