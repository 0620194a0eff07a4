"""The facts that explain the trap solver's answer, in words and on the board."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.state import View
from solvers.manor.solve.solution import LaterTurn
from solvers.manor.solve.why import PawnThreat, Reasons
from tutor.core.advice import Slide
from tutor.core.results import Fact
from tutor.core.translation import Translator
from tutor.games.manor import answers, slides, verdicts, wording
from tutor.games.manor.answers import TrapAnswer


def facts(solved: TrapAnswer, reasons: Reasons, translator: Translator) -> list[Fact]:
    view, solution, own_try, _ = solved
    if solution.status == "unknown" or view.public.ending:
        return []
    threats = [_threat(solved, threat, translator) for threat in _main_threats(reasons)]
    if solution.turns == 1 and solution.line[-1].path:
        return [_line(solved, translator)]
    if (solution.turns or 0) > 1:
        return [*threats, _no_defence(solved, reasons, translator), *_defences(solved, reasons, translator)]
    searched = Fact(kind="search", text=answers.text(solved, translator).partition("\n")[0])
    if not solution.later or (solved.question.goal == "trap" and not view.hand):
        return threats or [searched]
    return [*(threats if own_try else [searched]), _refutation(solved, translator)]


def pictures(solved: TrapAnswer, reasons: Reasons, translator: Translator) -> list[Slide]:
    """Each threat, and then each defence with what follows it. A refuted turn of the solver's own comes first."""
    view, solution, own_try, question = solved
    if solution.by_roll or solution.turns == 1:
        return []
    if solution.status == "none" and not own_try:
        return slides.slides(view, solution, question.goal, translator)
    first = solution.line or solution.tried
    found = [
        slides.threat(view, first, threat.example, _threat(solved, threat, translator).text, translator)
        for threat in _main_threats(reasons)
    ]
    for later in reasons.defences or [solution.later]:
        found += slides.later_turns(view, replace(solution, later=tuple(later)), translator)
    return found


def _main_threats(reasons: Reasons) -> list[PawnThreat]:
    """A threat that a forced trap can do without is not told."""
    return [threat for threat in reasons.threats if threat.pawn in reasons.needed_targets or not reasons.needed_targets]


def _turn_fields(view: View, turn: LaterTurn) -> dict[str, object]:
    return {"roll": list(turn.roll), "moves": [answers.move_fields(view, each) for each in turn.line]}


def _line(solved: TrapAnswer, translator: Translator) -> Fact:
    board, last = solved.view.public.board, solved.solution.line[-1]
    text = translator(
        f"manor-proof-line-{solved.question.goal}",
        moves=verdicts.moves_text(solved.view, solved.solution.line, translator),
        card=wording.card_name(last.card, translator) if last.card else "",
    )
    return Fact(kind="line", text=text, pawn=PAWNS[last.move.pawn], to=board.names[last.move.square])


def _threat(solved: TrapAnswer, threat: PawnThreat, translator: Translator) -> Fact:
    view, (roll, line) = solved.view, threat.example
    if threat.rolls is None:
        moves = verdicts.moves_text(view, line, translator)
        text = translator("manor-proof-threat", moves=moves, roll=wording.roll_text(roll))
    else:
        code = "manor-proof-rolls" if solved.solution.by_roll else "manor-proof-threat-rolls"
        pawn = wording.the_pawn(threat.pawn, translator, view.public.board)
        text = translator(code, goal=solved.question.goal, pawn=pawn, rolls=threat.rolls)
    return Fact(
        kind="threat", text=text, pawn=PAWNS[threat.pawn], rolls=threat.rolls, **_turn_fields(view, threat.example)
    )


def _no_defence(solved: TrapAnswer, reasons: Reasons, translator: Translator) -> Fact:
    view, solution, _, question = solved
    placement, needed = view.public.placement, sorted(reasons.needed_targets)
    pawns = translator.listed(
        wording.the_pawn(pawn, translator, placement.board) for pawn in needed or [placement.portrait]
    )
    if question.goal == "trap" and not needed:
        roll = wording.roll_text(question.defender_roll) or "any"
        return Fact(kind="walk-out", text=translator("manor-proof-walk-out", pawn=pawns, roll=roll))
    text = translator(
        f"manor-proof-no-defence-{question.goal}",
        pawns=pawns,
        count=len(needed),
        rolls=verdicts.given_rolls(question, solution.turns or 2, translator),
        unless=verdicts.unless_walked_out(view, solution, translator),
    )
    return Fact(kind="no-defence", text=text, targets=[PAWNS[pawn] for pawn in needed])


def _defences(solved: TrapAnswer, reasons: Reasons, translator: Translator) -> Iterator[Fact]:
    lines: Sequence[Sequence[LaterTurn]] = reasons.defences or [solved.solution.later]
    for later in lines:
        if len(later) > 1:
            defence, reply = later[:2]
            text = translator(
                "manor-proof-defence",
                roll=wording.roll_text(defence.roll),
                count=len(defence.line),
                moves=verdicts.moves_text(solved.view, defence.line, translator),
                next=wording.roll_text(reply.roll),
                traps=int(any(each.card for each in reply.line)),
                reply_count=len(reply.line),
                reply=verdicts.moves_text(solved.view, reply.line, translator),
            )
            yield Fact(kind="failed-defence", text=text, turns=[_turn_fields(solved.view, turn) for turn in later])


def _refutation(solved: TrapAnswer, translator: Translator) -> Fact:
    view, solution, own_try, _ = solved
    text = verdicts.refutation(view, solution, translator)
    if solution.tried and not own_try:
        text = f"{translator('manor-proof-try', moves=verdicts.moves_text(view, solution.tried, translator))} {text}"
    return Fact(kind="refutation", text=text, **_turn_fields(view, solution.later[0]))
