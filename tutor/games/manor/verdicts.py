"""Says what is proved about the door or about three turns, and words the rolls and defences of any later turn."""

from solvers.manor.rules.question import TrapQuestion
from solvers.manor.rules.state import View
from solvers.manor.solve.solution import Solution, TrapLine
from tutor.core.translation import Translator
from tutor.games.manor import wording


def applies_to(question: TrapQuestion, solution: Solution) -> bool:
    is_in_three = solution.question == "three-turns"
    return solution.stopped != "not-to-move" and (question.goal == "door" or is_in_three)


def verdict(view: View, question: TrapQuestion, solution: Solution, own_try: bool, translator: Translator) -> str:
    """What is proved, with its conditions in the same sentence."""
    goal, placement = question.goal, view.public.placement
    if goal == "door" and placement.portrait not in view.mine:
        return translator("manor-door-not-yours")
    if goal == "trap" and not view.hand and solution.status == "none":
        return translator("manor-explain-no-card")
    pawn = wording.the_pawn(placement.portrait, translator, placement.board) if goal == "door" else ""
    if solution.question == "before-the-roll":
        return translator("manor-door-rolls", rolls=solution.rolls or 0, pawn=pawn)
    if solution.question == "this-roll" or solution.turns == 1:
        return translator("manor-door-now" if solution.line else "manor-door-not-now", pawn=pawn)
    if solution.stopped == "players":
        return translator("manor-ahead-players")
    if solution.turns:
        rolls = given_rolls(question, solution.turns, translator)
        unless = unless_walked_out(view, solution, translator)
        return translator("manor-ahead-forced", goal=goal, pawn=pawn, turns=solution.turns, rolls=rolls, unless=unless)
    if solution.status == "none" and own_try and solution.ruled_out == 1 and not solution.too_late:
        return translator("manor-ahead-walks-out")
    sentences = []
    if solution.stopped:
        sentences += [translator(f"stopped-{solution.stopped}"), translator("manor-ahead-undecided")]
    if (turns := solution.ruled_out) > 1:
        rolls = given_rolls(question, turns, translator)
        sentences.append(translator("manor-ahead-none", goal=goal, turns=turns, own=int(own_try), rolls=rolls))
    if solution.too_late and not solution.stopped:
        sentences.append(translator("manor-ahead-too-late", turns=turns))
    return " ".join(sentences)


def given_rolls(question: TrapQuestion, turns: int, translator: Translator) -> str:
    """The later rolls for which an answer about so many turns holds, as a clause."""
    if turns == 2:
        defender, following = (wording.roll_text(roll) or "any" for roll in question.later_rolls[:2])
        return translator("manor-explain-given", roll=defender, next=following)
    a, b, c, d = (wording.roll_text(roll) or translator("manor-ahead-any") for roll in question.later_rolls)
    return translator("manor-ahead-given", roll=a, next=b, second=c, third=d)


def unless_walked_out(view: View, solution: Solution, translator: Translator) -> str:
    """The clause that ends the sentence of a forced trap, if the game may be won by the door instead."""
    if not solution.may_walk_out:
        return ""
    placement = view.public.placement
    return translator("manor-unless-walked-out", pawn=wording.the_pawn(placement.portrait, translator, placement.board))


def moves_text(view: View, line: TrapLine, translator: Translator) -> str:
    """Such as "the Cat to f9 and the Maid to the stairs (n2)"."""
    board = view.public.board
    return translator.listed(
        f"{wording.the_pawn(move.pawn, translator, board)} {wording.destination(board, move.square, translator)}"
        for move in (line_move.move for line_move in line)
    )


def refutation(view: View, solution: Solution, translator: Translator) -> str:
    if solution.status != "none" or solution.defence is None:
        return ""
    facts = {"roll": wording.roll_text(solution.defender_roll), "moves": moves_text(view, solution.defence, translator)}
    if solution.next_roll:
        following = wording.roll_text(solution.next_roll)
        return translator("manor-answer-refuted", count=len(solution.defence), next=following, **facts)
    return translator("manor-ahead-refuted", count=len(solution.defence), **facts)
