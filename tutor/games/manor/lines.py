"""The trap solver's answer as fields and words."""

from typing import Any, NamedTuple

from solvers.manor import notation
from solvers.manor.board import Board
from solvers.manor.pieces import PAWNS
from solvers.manor.reach import OUT
from solvers.manor.state import Phase, View
from solvers.manor.traps import Line, Solution, Step
from tutor.core.results import Answer
from tutor.core.translation import Translator
from tutor.games.manor import wording


class Solved(NamedTuple):
    view: View
    solution: Solution
    own_try: bool


def moves(view: View, line: Line) -> tuple[str, ...]:
    """A line as the moves that play it: one that stops on a trap square springs it, or passes."""
    board = view.public.board
    waiting = view.public.phase in (Phase.TRAP, Phase.DRAWN) and bool(line) and bool(line[0].path)
    played = ["pass"] * waiting
    for step in line:
        played += [notation.written(board, step.move)] * bool(step.path)
        if step.card:
            played.append(f"trap {step.card}")
        elif step.path and board.traps >> step.move.square & 1:
            played.append("pass")
    return tuple(played)


def said(view: View, line: Line, translator: Translator) -> str:
    def step_said(step: Step) -> str:
        walk = [wording.order(view, step.move, translator)] if step.path else []
        spring = [translator("manor-do-trap", card=wording.card_name(step.card, translator))] if step.card else []
        return " → ".join(walk + spring)

    return " → ".join(map(step_said, line)) or translator("manor-no-move")


def roll_said(roll: tuple[int, ...] | None) -> str:
    return "–".join(map(str, roll or ()))


def answer(solved: Solved, translator: Translator) -> Answer:
    view, solution, _ = solved

    def fields(line: Line) -> list[dict[str, Any]]:
        return [_fields(view, step) for step in line]

    return Answer(
        question=solution.question,
        engine=solution.engine,
        status=solution.status,
        turns=solution.turns,
        line=fields(solution.line),
        plan=list(moves(view, solution.line)),
        lines=[fields(line) for line in solution.lines],
        rolls=solution.rolls,
        by_roll={f"{a}-{b}": fields(line) for (a, b), line in solution.by_roll.items()},
        tried=fields(solution.tried),
        defender_roll=solution.defender_roll and list(solution.defender_roll),
        defence=None if solution.defence is None else fields(solution.defence),
        next_roll=solution.next_roll and list(solution.next_roll),
        finish=fields(solution.finish),
        chance=solution.chance,
        error=solution.error,
        stopped=solution.stopped,
        text=_text(solved, translator),
    )


def _fields(view: View, step: Step) -> dict[str, Any]:
    public = view.public
    board: Board = public.board
    pawn = step.move.pawn if step.move.pawn != OUT else public.moved[-1]
    end = step.path[-1] if step.path else public.floor.squares[pawn]
    walk = {"pawn": PAWNS[pawn], "steps": step.move.steps, "to": board.names[end]}
    return walk | {"path": [board.names[square] for square in step.path]} | ({"card": step.card} if step.card else {})


def _text(solved: Solved, translator: Translator) -> str:
    view, solution, own_try = solved
    if view.public.ending:
        return translator("game-over")
    if solution.status == "unknown" and solution.stopped != "players":
        why = translator(f"stopped-{solution.stopped}") if solution.stopped in ("time", "cancelled") else ""
        return f"{why} {translator('manor-answer-unknown', done=solution.done, total=solution.total)}".strip()
    if solution.question == "before-the-roll":
        verdict = translator(
            "manor-answer-rolls", rolls=solution.rolls or 0, share=translator.percent((solution.rolls or 0) / 36)
        )
        return f"{verdict}\n{translator('manor-assumes-line')}"
    if solution.question == "this-roll" or solution.turns == 1:
        verdict = translator("manor-answer-now", count=len(solution.lines), line=said(view, solution.line, translator))
        return f"{verdict}\n{translator('manor-assumes-line')}"
    return "\n".join([*_two_turns(view, solution, own_try, translator), translator("manor-assumes-defence")])


def _two_turns(view: View, solution: Solution, own_try: bool, translator: Translator) -> list[str]:
    if solution.status == "forced":
        return [translator("manor-answer-forced", line=said(view, solution.line, translator))]
    lines = [
        translator("manor-answer-players" if solution.stopped == "players" else "manor-answer-none", own=int(own_try))
    ]
    if solution.tried:
        lines.append(translator("manor-answer-tried", own=int(own_try), line=said(view, solution.tried, translator)))
    if solution.defence is not None:
        rolls = {"roll": roll_said(solution.defender_roll), "next": roll_said(solution.next_roll)}
        lines.append(translator("manor-answer-refuted", line=said(view, solution.defence, translator), **rolls))
    if solution.chance is not None:
        odds = {"chance": translator.percent(solution.chance), "error": translator.percent(solution.error or 0)}
        lines.append(translator("manor-answer-chance", players=view.public.players, **odds))
    return lines
