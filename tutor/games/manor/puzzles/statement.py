"""Words what a puzzle asks, with every condition that its answer depends on."""

from collections.abc import Iterable

from solvers.manor.puzzles.definition import ManorPuzzle
from tutor.core.results import Explanation
from tutor.core.translation import Translator
from tutor.games.manor import wording


def explanation(puzzle: ManorPuzzle, translator: Translator) -> Explanation:
    """One line of goal. The targets, the rolls and the cards are drawn, and the details have all of it in words."""
    board, heir = puzzle.view.public.board, puzzle.view.public.placement.portrait
    goal = translator(
        f"manor-puzzle-goal-{puzzle.kind}",
        count=len(puzzle.targets),
        target=wording.the_pawn(min(puzzle.targets, default=heir), translator, board),
        heir=wording.the_pawn(heir, translator, board),
        own=int(heir in puzzle.view.mine),
    )
    return Explanation(goal, statement(puzzle, translator))


def statement(puzzle: ManorPuzzle, translator: Translator) -> str:
    public = puzzle.view.public

    def named(pawns: Iterable[int]) -> str:
        return translator.listed(wording.pawn_name(pawn, translator) for pawn in sorted(pawns))

    rolls = {
        key: translator.listed(roll)
        for key, roll in zip(("rival", "next", "second", "third"), puzzle.rolls, strict=False)
    }
    goal = translator(
        f"manor-puzzle-{puzzle.kind}",
        targets=named(puzzle.targets),
        count=len(puzzle.targets),
        heir=named([public.placement.portrait]),
        cards=translator.listed(wording.card_name(card, translator) for card in puzzle.cards),
        own=int(not puzzle.may_leave),
        **rolls,
    )
    parts = [goal]
    if puzzle.kind == "defence" and public.placement.portrait not in puzzle.view.mine:
        parts.append(translator("manor-puzzle-keep-in", heir=named([public.placement.portrait])))
    if public.moved:
        parts.append(translator("manor-puzzle-one-die", pawn=named(public.moved), steps=public.dice[0]))
    return " ".join([*parts, translator("manor-puzzle-no-luck")])
