"""Trap lines on the board, as arrows to step through."""

from collections.abc import Iterator
from dataclasses import replace

from solvers.manor.rules.reach import Placement
from solvers.manor.rules.state import View
from solvers.manor.solve.solution import Solution, TrapLine
from tutor.core.advice import Slide
from tutor.core.drawing import Panel, Picture, at, box, die, joined, label
from tutor.core.translation import Translator
from tutor.games.manor import answers
from tutor.games.manor.arrows import PathArrow
from tutor.games.manor.board import draw_board
from tutor.games.manor.selection import ManorSelection
from tutor.games.manor.side_panel import WIDTH, draw_side_panel

MAX_OTHER_LINES = 40
_PITCH = 42


def slides(view: View, solution: Solution, translator: Translator) -> list[Slide]:
    if solution.by_roll:
        found = list(_each_roll(view, solution, translator))
    elif solution.turns == 1:
        found = [*_move_by_move(view, solution, translator), *_other_lines(view, solution, translator)]
    else:
        found = list(_move_by_move(view, solution, translator))
    return [
        replace(slide, caption=translator("slide", place=n, total=len(found), text=slide.caption))
        for n, slide in enumerate(found, 1)
    ]


def _arrows(start: Placement, line: TrapLine, style: str = "mine") -> list[PathArrow]:
    walks = [line_move for line_move in line if line_move.path]
    return [
        PathArrow(start.squares[line_move.move.pawn], line_move.path, style, n) for n, line_move in enumerate(walks, 1)
    ]


def _picture(view: View, arrows: list[PathArrow], translator: Translator) -> Picture:
    return draw_board(view, translator, ManorSelection(), arrows), draw_side_panel(
        view, translator, ManorSelection(trial=())
    )


def _move_by_move(view: View, solution: Solution, translator: Translator) -> Iterator[Slide]:
    """Each move as an arrow, before it is made: the first turn, the defence, and the finish."""
    public, first = view.public, solution.line or solution.tried
    turns = (
        ("first", first, public.seat, public.roll),
        ("defence", solution.defence or (), public.seat % public.players + 1, solution.defender_roll or ()),
        ("finish", solution.finish, public.seat, solution.next_roll or ()),
    )
    for name, line, seat, roll in turns:
        public = public._replace(seat=seat, roll=roll, dice=public.dice if name == "first" else roll)
        arrows = _arrows(public.placement, line, "theirs" if name == "defence" else "mine")
        for n, line_move in enumerate(line, 1):
            caption = translator(
                f"manor-slide-{name}",
                roll=answers.roll_text(roll),
                line=answers.line_text(view, (line_move,), translator),
            )
            moves = answers.moves(view, first[:n] if name == "first" else first)
            yield Slide(_picture(view._replace(public=public), arrows[:n], translator), caption)
            if line_move.path:
                public = public._replace(placement=public.placement.moved(line_move.move.pawn, line_move.move.square))


def _other_lines(view: View, solution: Solution, translator: Translator) -> Iterator[Slide]:
    others = [line for line in solution.lines if line != solution.line][:MAX_OTHER_LINES]
    for n, line in enumerate(others, 2):
        caption = translator(
            "manor-slide-other", place=n, total=len(solution.lines), line=answers.line_text(view, line, translator)
        )
        yield Slide(_picture(view, _arrows(view.public.placement, line), translator), caption)


def _each_roll(view: View, solution: Solution, translator: Translator) -> Iterator[Slide]:
    for roll, line in sorted(solution.by_roll.items()):
        picture = (
            draw_board(view, translator, ManorSelection(), _arrows(view.public.placement, line)),
            _roll_grid(solution, roll, translator),
        )
        yield Slide(
            picture,
            translator(
                "manor-slide-roll", roll=answers.roll_text(roll), line=answers.line_text(view, line, translator)
            ),
        )


def _roll_grid(solution: Solution, now: tuple[int, int], translator: Translator) -> Panel:
    """The 36 rolls, with a tick on each that has a line."""
    hits = {roll for a, b in solution.by_roll for roll in ((a, b), (b, a))}
    height = 7 * _PITCH + 44
    parts = [
        box("tt-panel", 0, 0, WIDTH, height, 12),
        label("tt-heading", 10, 20, translator("manor-table", rolls=len(hits))),
    ]
    for a in range(1, 7):
        parts += [at(22 + a * _PITCH, 38, die(a)), at(22, 38 + a * _PITCH, die(a))]
        for b in range(1, 7):
            cell = box("mn-roll-hit" if (a, b) in hits else "tt-card", 0, 0, 36, 36, 6)
            tick = label("mn-roll-tick", 18, 23, "✓") if (a, b) in hits else None
            mark = box("mn-roll-now", -2, -2, 40, 40, 8) if sorted((a, b)) == sorted(now) else None
            parts.append(at(18 + b * _PITCH, 34 + a * _PITCH, cell, tick, mark))
    return Panel("rolls", WIDTH, height, joined(parts))
