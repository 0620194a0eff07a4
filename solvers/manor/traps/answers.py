"""Which of the three questions a position asks, and the answers to the two that one turn settles."""

from collections.abc import Sequence

from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove
from solvers.manor.notation import Move
from solvers.manor.pieces import TRAPS, springs
from solvers.manor.question import Question
from solvers.manor.state import Phase, State, View
from solvers.manor.traps import replay
from solvers.manor.traps.dice import given_or_all, out_of_36
from solvers.manor.traps.duel import Duel
from solvers.manor.traps.lines import Lines
from solvers.manor.traps.moves import Mover, layout_of, squares_of
from solvers.manor.traps.solution import Solution
from solvers.manor.traps.two_turns import Report, TwoTurns

_AT_TRAP = (Phase.TRAP, Phase.DRAWN)
_BEFORE_THE_ROLL = (Phase.ROLL, Phase.DICE)


def solve(
    view: View, question: Question, budget: Budget, report: Report | None = None, first_turn: Sequence[Move] = ()
) -> Solution:
    """The forced trap line of the player to move. With `first_turn`, whether that turn forces one in two."""
    public = view.public
    if public.phase is Phase.OVER:
        return Solution("this-roll", status="none")
    if view.seat != public.seat or public.phase not in (*_BEFORE_THE_ROLL, Phase.MOVE, *_AT_TRAP):
        return Solution("this-roll", stopped="not-to-move")
    state, targets = replay.stand_in(view), question.targets.intersection(public.floor.living)
    duel = duel_of(view, question, budget)
    if public.phase in _BEFORE_THE_ROLL:
        if first_turn:
            raise IllegalMove("manor.turn", "manor-roll-first")
        return _before_the_roll(duel.lines, state, targets)
    if first_turn:
        return TwoTurns(duel, state, targets, report).answer(replay.typed(state, first_turn))
    now = _this_roll(duel, state, targets)
    return TwoTurns(duel, state, targets, report).answer(None) if question.two_turns and not now.lines else now


def duel_of(view: View, question: Question, budget: Budget) -> Duel:
    floor = view.public.floor
    mover = Mover(floor)
    traps = floor.board.of_kind(*(trap for trap in TRAPS if any(springs(card, trap) for card in view.hand)))
    way_out = 0 if floor.portrait in view.mine else mover.door
    later = given_or_all(question.defender_roll), given_or_all(question.next_roll)
    return Duel(mover, Lines(mover, traps), way_out, *later, budget)


def _before_the_roll(lines: Lines, state: State, targets: frozenset[int]) -> Solution:
    found = lines.by_roll(layout_of(state.public.floor, targets))
    by_roll = {roll: replay.sprung(replay.rolled(state, roll), targets, line) for roll, line in found.items()}
    rolls = out_of_36(by_roll)
    return Solution("before-the-roll", status="forced" if rolls == 36 else "none", rolls=rolls, by_roll=by_roll)


def _this_roll(duel: Duel, state: State, targets: frozenset[int]) -> Solution:
    """A budget that runs out cuts the list short, but never before its first line."""
    public = state.public
    at_hand = public.phase in _AT_TRAP and public.moved[-1] in targets and replay.cheapest_card(state)
    lines = [replay.sprung(state, targets)] if at_hand else []
    seen, moved = set(), squares_of(public.floor, public.moved)
    for line in duel.lines.every(layout_of(public.floor, targets), public.dice, moved):
        if lines and duel.budget.spent:
            return Solution("this-roll", "graph", "forced", 1, lines[0], tuple(lines), stopped=duel.why_stopped)
        if (squares := tuple((start, end) for start, _, end in line)) not in seen:
            seen.add(squares)
            lines.append(replay.sprung(state, targets, line))
    if not lines:
        return Solution("this-roll", status="none")
    return Solution("this-roll", "graph", "forced", 1, lines[0], tuple(lines))
