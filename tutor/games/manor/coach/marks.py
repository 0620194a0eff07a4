"""A fact on the board, and the rolls that punish a turn as a slide."""

from markupsafe import Markup

from solvers.manor.evaluate.ideas.contrast import Contrast, Kind
from solvers.manor.evaluate.ideas.misses import Punishment
from solvers.manor.evaluate.ideas.result import TurnResult
from solvers.manor.rules.board import Board
from solvers.manor.rules.reach import OUT, reach
from solvers.manor.rules.state import Phase, View
from solvers.manor.solve.dice import out_of_36
from tutor.core.advice import Slide
from tutor.core.drawing import Child, at, box, disc, element, label
from tutor.core.translation import Translator
from tutor.games.manor import slides, wording
from tutor.games.manor.arrows import PathArrow, arrow
from tutor.games.manor.background import centre
from tutor.games.manor.coach.sentences import named
from tutor.games.manor.squares import square_key

_ROLL_COUNTS = {Kind.RISK, Kind.BLOCK, Kind.THREAT, Kind.BAR_DOOR}
_DOOR_STEPS = {Kind.RUN, Kind.HOLD_BACK, Kind.WAIT, Kind.PUSH_BACK}


def place_keys(view: View, fact: Contrast) -> list[str]:
    """The pawn that the second step of a hint speaks of, and the trap or the door if it names one."""
    board, walk = view.public.board, fact.walk
    if walk and (walk.uses_trap or walk.end == board.door) and walk.pawn == fact.pawn:
        return [wording.pawn_key(fact.pawn), square_key(board, walk.end)]
    return [wording.pawn_key(fact.pawn)]


def overlay(fact: Contrast, better: TurnResult, worse: TurnResult) -> Markup:
    """The better turn's walks, and the pawn's figure where each turn leaves it, the worse one in red."""
    board, walks = better.placement.board, [walk for walk in better.walks if walk.path]
    parts: list[Child] = [
        arrow(board, PathArrow(walk.start, walk.path, "way-out" if walk == fact.walk else "hinted")) for walk in walks
    ]
    ours, theirs = (each.placement.squares[fact.pawn] for each in (better, worse))
    if fact.kind in _ROLL_COUNTS | _DOOR_STEPS and OUT not in (ours, theirs):
        form = "{}/36" if fact.kind in _ROLL_COUNTS else "→{}"
        parts.append(tag(board, theirs, form.format(fact.theirs), "danger", is_above=ours == theirs))
        parts.append(tag(board, ours, form.format(fact.ours), "door"))
    elif fact.walk and fact.walk.uses_trap:
        parts.append(disc("mn-sights", *centre(board, fact.walk.end), 20))
    return element("g", "mn-marks", parts, key="reason")


def tag(board: Board, square: int, text: str, tone: str, *, is_above: bool = False) -> Markup:
    x, y = centre(board, square)
    tag = box(f"mn-tag mn-{tone}", -24, 0, 48, 17, 8), label("mn-tag-text", 0, 13, text)
    return at(x, y - 28 if is_above else y + 9, element("g", "mn-legible", tag))


def punishment_slide(view: View, punishment: Punishment, translator: Translator) -> Slide:
    """The position after the turn, with the line of one roll, and every such roll in place of the hand."""
    roll, line = min(punishment.lines.items(), key=lambda each: (len(each[1]), each[0][0] == each[0][1], each[0]))
    placement, arrows = punishment.placement, []
    for start, steps, end in line:
        pawn = placement.squares.index(start)
        arrows.append(PathArrow(start, reach(placement, pawn, steps)[end], "theirs"))
        placement = placement.moved(pawn, end)
    kind = "door" if punishment.is_door else "trap"
    caption = translator(
        f"manor-punish-{kind}",
        **named(view, punishment.pawn, translator),
        rolls=out_of_36(punishment.lines),
        best=punishment.best_rolls,
        roll=wording.roll_text(roll),
        needs_miss=int(punishment.needs_miss),
    )
    after = view.public._replace(placement=punishment.placement, phase=Phase.ROLL, dice=(), history=())
    grid = slides.roll_grid(punishment.lines, roll, translator(f"manor-table-punish-{kind}"))
    return slides.with_arrows(view._replace(public=after), arrows, caption, translator, grid)
