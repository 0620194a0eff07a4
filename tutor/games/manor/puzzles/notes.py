"""Why a right move works, for a puzzle's annotated solution."""

from solvers.manor.puzzles.definition import ManorPuzzle
from solvers.manor.puzzles.goal_solvers import DefenceSolver, GoalSolver, ScoringMoveSolver, TurnState
from solvers.manor.puzzles.grading import overlooked_rules
from solvers.manor.puzzles.stored import harmful_rolls
from solvers.manor.rules.board import squares_in
from solvers.manor.rules.question import Roll
from solvers.manor.rules.state import PublicState
from solvers.manor.solve.dice import out_of_36
from solvers.manor.solve.fast_moves import FastTurn
from tutor.core.translation import Translator
from tutor.games.manor import wording


def note_on(
    puzzle: ManorPuzzle, public: PublicState, solver: GoalSolver, line: FastTurn, translator: Translator
) -> str:
    """About the first move of `line`, which is the rest of a right turn."""
    before = puzzle.turn_state(public)
    layout, after, is_last = before.layout, before.layout.after(line[:1]), len(line) == 1
    if isinstance(solver, ScoringMoveSolver):
        if is_last:
            way = next(iter(overlooked_rules(layout, line)), "plain" if line[0][1] in before.dice else "double")
            return translator("manor-note-scores", way=way, steps=line[0][1])
        return translator("manor-note-clears", pawn=_name(public, line[1][0], translator), steps=line[1][1])
    if puzzle.kind == "safest":
        was, now = (out_of_36(harmful_rolls(each, puzzle.may_leave)) for each in (layout, after))
        return translator("manor-note-rolls", was=was, now=now, is_less=int(now < was))
    if isinstance(solver, DefenceSolver):
        was, now = (solver.reply(each) is not None for each in (layout, after))
        return translator("manor-note-defence", state="half" if now else "saves" if was else "spare")
    if not is_last:
        return translator("manor-note-prepares")
    turns_gone = public.turn - puzzle.view.public.turn
    return _threat(puzzle, public, before.after(line[0]), puzzle.rolls[turns_gone:], line, translator)


def _threat(
    puzzle: ManorPuzzle,
    public: PublicState,
    after: TurnState,
    rolls: tuple[Roll, ...],
    line: FastTurn,
    translator: Translator,
) -> str:
    """What the learner threatens, once the turn is whole."""
    facts = {"rival": translator.listed(rolls[0]), "next": translator.listed(rolls[1])}
    if puzzle.kind == "force-door":
        return translator("manor-note-door-forced", **facts)
    if len(rolls) > 2:
        return translator("manor-note-three-forced", **facts)
    (start, _, end), layout = line[0], after.layout
    threatened = [square for square in squares_in(layout.targets) if puzzle.finder.find(layout, rolls[1], 1 << square)]
    names = [_name(public, start if square == end else square, translator) for square in threatened]
    return translator("manor-note-threats", pawns=translator.listed(names), count=len(names), **facts)


def _name(public: PublicState, square: int, translator: Translator) -> str:
    return wording.the_pawn(public.placement.squares.index(square), translator, public.board)
