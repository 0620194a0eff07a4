"""Turns the trap solver's answer into the fields and the text of a public `Answer`."""

from typing import Any, NamedTuple

from solvers.manor.rules import notation, turn
from solvers.manor.rules.board import Board
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.question import TrapQuestion
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import Phase, View
from solvers.manor.solve.solution import LineMove, Solution, TrapLine
from tutor.core.results import Answer
from tutor.core.translation import Translator
from tutor.games.manor import verdicts, wording


class TrapAnswer(NamedTuple):
    """A solution with the view that it is for. `own_try` says that the user chose the first turn."""

    view: View
    solution: Solution
    own_try: bool
    question: TrapQuestion


def moves(view: View, line: TrapLine) -> tuple[str, ...]:
    """A line as the moves that play it: one that stops on a trap square springs it, or passes.

    A whole turn that could still change the portrait ends with the pass that leaves it up.
    """
    board = view.public.board
    waiting = view.public.phase in (Phase.TRAP, Phase.DRAWN) and bool(line) and bool(line[0].path)
    played = ["pass"] * waiting
    for line_move in line:
        played += [notation.format_move(board, line_move.move)] * bool(line_move.path)
        if line_move.card:
            played.append(f"trap {line_move.card}")
        elif line_move.path and board.traps >> line_move.move.square & 1:
            played.append("pass")
    public = view.public
    is_whole_turn = bool(line) and not line[-1].card and line[-1].move.square != board.door
    return (*played, "pass") if is_whole_turn and public.may_swap_late and turn.can_swap(public) else tuple(played)


def line_text(view: View, line: TrapLine, translator: Translator) -> str:
    def move_text(line_move: LineMove) -> str:
        walk = [wording.instruction(view, line_move.move, translator)] if line_move.path else []
        spring = (
            [translator("manor-do-trap", card=wording.card_name(line_move.card, translator))] if line_move.card else []
        )
        return " → ".join(walk + spring)

    return " → ".join(map(move_text, line)) or translator("manor-no-move")


def answer(solved: TrapAnswer, translator: Translator) -> Answer:
    view, solution = solved.view, solved.solution

    def fields(line: TrapLine) -> list[dict[str, Any]]:
        return [move_fields(view, line_move) for line_move in line]

    return Answer(
        question=solution.question,
        goal=solved.question.goal,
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
        later=[
            {"player": "attacker" if number % 2 else "defender", "roll": list(roll), "moves": fields(line)}
            for number, (roll, line) in enumerate(solution.later)
        ],
        chance=solution.chance,
        error=solution.error,
        stopped=solution.stopped,
        text=text(solved, translator),
    )


def move_fields(view: View, line_move: LineMove) -> dict[str, Any]:
    public = view.public
    board: Board = public.board
    pawn = line_move.move.pawn if line_move.move.pawn != OUT else public.moved[-1]
    end = line_move.path[-1] if line_move.path else public.placement.squares[pawn]
    walk = {"pawn": PAWNS[pawn], "steps": line_move.move.steps, "to": board.names[end]}
    return (
        walk
        | {"path": [board.names[square] for square in line_move.path]}
        | ({"card": line_move.card} if line_move.card else {})
    )


def text(solved: TrapAnswer, translator: Translator) -> str:
    view, solution = solved.view, solved.solution
    if view.public.ending:
        return translator("game-over")
    if verdicts.applies_to(solved.question, solution):
        return "\n".join(filter(None, _door_or_three_turns(solved, translator)))
    if solution.status == "unknown" and solution.stopped != "players":
        why = translator(f"stopped-{solution.stopped}") if solution.stopped in ("time", "cancelled") else ""
        stage = solution.engine if solution.total else "start"
        progress = translator("manor-answer-unknown", stage=stage, done=solution.done, total=solution.total)
        return f"{why} {progress}".strip()
    if solution.question == "before-the-roll":
        headline = translator(
            "manor-answer-rolls", rolls=solution.rolls or 0, share=translator.percent((solution.rolls or 0) / 36)
        )
        return f"{headline}\n{translator('manor-assumes-line')}"
    if solution.question == "this-roll" or solution.turns == 1:
        code = "manor-answer-now-stopped" if solution.stopped else "manor-answer-now"
        headline = translator(code, count=len(solution.lines), line=line_text(view, solution.line, translator))
        return f"{headline}\n{translator('manor-assumes-line')}"
    if solution.too_late:
        return translator("manor-answer-too-late")
    return "\n".join([*_two_turns(solved, translator), translator("manor-assumes-defence")])


def _door_or_three_turns(solved: TrapAnswer, translator: Translator) -> list[str]:
    view, solution, own_try, question = solved
    sentences = [verdicts.verdict(view, question, solution, own_try, translator)]
    if solution.line:
        sentences.append(translator("manor-ahead-line", line=line_text(view, solution.line, translator)))
    elif solution.tried and (own_try or question.goal == "door" or view.hand):
        tried = line_text(view, solution.tried, translator)
        sentences.append(translator("manor-ahead-tried", own=int(own_try), line=tried))
        sentences.append(verdicts.refutation(view, solution, translator))
    return sentences


def _two_turns(solved: TrapAnswer, translator: Translator) -> list[str]:
    view, solution, own_try, question = solved
    rolls = verdicts.given_rolls(question, 2, translator)
    if solution.status == "forced":
        line, unless = (
            line_text(view, solution.line, translator),
            verdicts.unless_walked_out(view, solution, translator),
        )
        return [translator("manor-answer-forced", rolls=rolls, line=line, unless=unless)]
    code = "manor-answer-players" if solution.stopped == "players" else "manor-answer-none"
    lines = [translator(code, own=int(own_try), rolls=rolls)]
    if solution.tried:
        lines.append(
            translator("manor-answer-tried", own=int(own_try), line=line_text(view, solution.tried, translator))
        )
    return [
        *lines,
        *filter(None, (verdicts.refutation(view, solution, translator), estimate(view, solution, translator))),
    ]


def estimate(view: View, solution: Solution, translator: Translator) -> str:
    if solution.chance is None:
        return ""
    odds = {"chance": translator.percent(solution.chance), "error": translator.percent(solution.error or 0)}
    return translator("manor-answer-chance", players=view.public.players, **odds)
