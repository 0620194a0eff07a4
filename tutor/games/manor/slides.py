"""Trap lines on the board, as arrows to look through: the defence and the finish, other lines, or each roll's line."""

from collections.abc import Iterator

from solvers.manor.rules.reach import Placement
from solvers.manor.rules.state import View
from solvers.manor.solve.solution import Solution, TrapLine
from tutor.core.advice import Slide
from tutor.core.drawing import HAND_HEIGHT, HAND_WIDTH, Panel, at, box, die, joined, label, paragraph, path
from tutor.core.translation import Translator
from tutor.games.manor import answers, wording
from tutor.games.manor.arrows import PathArrow
from tutor.games.manor.board import draw_board
from tutor.games.manor.details import draw_details
from tutor.games.manor.hand import BACKDROP, draw_hand
from tutor.games.manor.selection import ManorSelection

MAX_LINES = 41
_PITCH = 21


def slides(view: View, solution: Solution, translator: Translator) -> list[Slide]:
    if solution.by_roll:
        return list(_each_roll(view, solution, translator))
    if solution.turns == 1:
        return list(_each_line(view, solution, translator)) if len(solution.lines) > 1 else []
    return list(_turn_by_turn(view, solution, translator))


def _arrows(start: Placement, line: TrapLine, style: str) -> list[PathArrow]:
    walks = [line_move for line_move in line if line_move.path]
    return [
        PathArrow(start.squares[walk.move.pawn], walk.path, style, n if len(walks) > 1 else 0)
        for n, walk in enumerate(walks, 1)
    ]


def _slide(view: View, line: TrapLine, caption: str, translator: Translator, hand: Panel | None = None) -> Slide:
    """Nothing is tapped on a slide, so a phone shows the whole board."""
    nothing, style = ManorSelection(), "mine" if view.seat == view.public.seat else "theirs"
    board = draw_board(view, translator, nothing, _arrows(view.public.placement, line, style))
    picture = (
        board._replace(smallest_target=0),
        hand or draw_hand(view, translator, nothing, playing=False),
        draw_details(view, translator, nothing.overlay),
    )
    return Slide(picture, caption)


def _in_short(view: View, line: TrapLine, translator: Translator) -> str:
    board = view.public.board

    def told(moved: int, square: int) -> str:
        pawn = wording.pawn_name(moved, translator, board)
        return translator("manor-pawn-to", pawn=pawn, square=wording.square(board, square, translator))

    moves = [told(each.move.pawn, each.move.square) for each in line if each.path]
    return ", ".join(moves) or answers.line_text(view, line, translator)


def _turn_by_turn(view: View, solution: Solution, translator: Translator) -> Iterator[Slide]:
    """Each turn as arrows, before it is played: the first, the defence, and the finish."""
    public = view.public
    turns = (
        ("first", solution.line or solution.tried, public.seat, public.roll),
        ("defence", solution.defence or (), public.seat % public.players + 1, solution.defender_roll or ()),
        ("finish", solution.finish, public.seat, solution.next_roll or ()),
    )
    for name, line, seat, roll in turns:
        public = public._replace(seat=seat, roll=roll, dice=public.dice if name == "first" else roll, history=())
        is_refuted = name == "finish" and solution.status == "none" and solution.defence is not None and bool(roll)
        if line or is_refuted:
            code = f"manor-slide-{name if line else 'refuted'}"
            caption = translator(code, roll=answers.roll_text(roll), line=_in_short(view, line, translator))
            yield _slide(view._replace(public=public), line, caption, translator)
        for walk in (line_move for line_move in line if line_move.path):
            public = public._replace(placement=public.placement.moved(walk.move.pawn, walk.move.square))


def _each_line(view: View, solution: Solution, translator: Translator) -> Iterator[Slide]:
    for line in solution.lines[:MAX_LINES]:
        yield _slide(view, line, translator("manor-slide-line", line=_in_short(view, line, translator)), translator)


def _each_roll(view: View, solution: Solution, translator: Translator) -> Iterator[Slide]:
    for roll, line in sorted(solution.by_roll.items()):
        caption = translator("manor-slide-roll", roll=answers.roll_text(roll), line=_in_short(view, line, translator))
        yield _slide(view, line, caption, translator, _roll_grid(solution, roll, translator))


def _roll_grid(solution: Solution, now: tuple[int, int], translator: Translator) -> Panel:
    """The 36 rolls, with a tick on each that has a line. It takes the hand's place."""
    hits = {roll for a, b in solution.by_roll for roll in ((a, b), (b, a))}
    parts = [BACKDROP]
    for a in range(1, 7):
        parts += [at(8 + a * _PITCH, 5, die(a), scale=0.64), at(7, 6 + a * _PITCH, die(a), scale=0.64)]
        for b in range(1, 7):
            cell = box("mn-roll-hit" if (a, b) in hits else "tt-card", 0, 0, 18, 18, 4)
            tick = path("mn-roll-tick", "M5 9l3 4 5-8") if (a, b) in hits else None
            mark = box("mn-roll-now", -1, -1, 20, 20, 5) if sorted((a, b)) == sorted(now) else None
            parts.append(at(8 + b * _PITCH, 6 + a * _PITCH, cell, tick, mark))
    parts += [at(202 + 48 * n, 16, die(face), scale=1.45) for n, face in enumerate(now)]
    parts.append(label("tt-title", 246, 90, f"{len(hits)} / 36"))
    parts.append(paragraph("mn-text tt-middle", 246, 112, translator("manor-table"), 20, 17))
    return Panel("rolls", HAND_WIDTH, HAND_HEIGHT, joined(parts))
