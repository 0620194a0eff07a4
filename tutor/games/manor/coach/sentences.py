"""Words the coach's facts."""

from solvers.core.errors import Fact
from solvers.manor.evaluate.ideas.contrast import Contrast
from solvers.manor.evaluate.ideas.result import TurnResult, Walk
from solvers.manor.rules.notation import Move
from solvers.manor.rules.state import View
from tutor.core.translation import Translator, capitalized
from tutor.games.manor import wording


def about(
    step: str,
    fact: Contrast,
    better: TurnResult,
    worse: TurnResult,
    translator: Translator,
    after: Contrast | None = None,
) -> str:
    """`step` is "opening", "place", "reason" or "miss". The action of the fact `after` is not named again."""
    act = _action(fact, better, worse, translator)
    if after and (act == _action(after, better, worse, translator) or not fact.walk):
        act = translator("manor-act-also")
    view, walk = better.view, fact.walk
    board, figures = view.public.board, {name: getattr(fact, name) for name in ("ours", "theirs", "now")}
    return translator(
        f"manor-{step}-{fact.kind}",
        **figures,
        **named(view, fact.pawn, translator),
        act=act,
        mover=wording.the_pawn(walk.pawn if walk else fact.pawn, translator, board),
        steps=walk.steps if walk else 0,
        trap=board.kinds[walk.end] if walk else "",
        card=wording.card_name(walk.card, translator) if walk and walk.card else "",
        needs_miss=int(fact.needs_miss),
    )


def named(view: View, pawn: int, translator: Translator) -> dict[str, Fact]:
    """`Pawn` is for the beginning of a sentence."""
    name = wording.the_pawn(pawn, translator, view.public.board)
    return {"pawn": name, "Pawn": capitalized(name)}


def walk_in_words(view: View, walk: Walk, translator: Translator) -> str:
    """A pawn's move, and what is done at its trap."""
    at_trap = Move("trap", card=walk.card) if walk.card else Move("draw") if walk.draws else Move("pass")
    if not walk.steps:
        return wording.instruction(view, at_trap, translator)
    move = wording.instruction(view, Move("move", walk.pawn, walk.steps, walk.end), translator)
    card = wording.card_name(walk.card, translator) if walk.card else ""
    return translator("manor-act", move=move, then=at_trap.verb, card=card)


def _action(fact: Contrast, better: TurnResult, worse: TurnResult, translator: Translator) -> str:
    """What the better turn does about a fact. It may only refrain from a move of the worse one."""
    view = better.view
    if fact.walk:
        return walk_in_words(view, fact.walk, translator)
    moved = {walk.pawn for walk in better.walks}
    left = [walk.pawn for walk in worse.walks if walk.pawn not in moved]
    if own := better.walk_of(fact.pawn):
        return walk_in_words(view, own, translator)
    if left:  # the other turn moves this pawn, or one that stands in its way
        return translator("manor-act-leave", **named(view, fact.pawn if fact.pawn in left else left[0], translator))
    differing = (walk for walk in better.walks if walk not in worse.walks)
    if walk := next(differing, None):
        return walk_in_words(view, walk, translator)
    return translator("manor-act-leave", **named(view, fact.pawn, translator))
