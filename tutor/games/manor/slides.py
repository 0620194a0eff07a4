"""The solver's lines on the board, as arrows to look through: the later turns, other lines, or each roll's line."""

from collections.abc import Iterable, Iterator, Sequence

from solvers.manor.rules.question import GoalName, Roll
from solvers.manor.rules.reach import Placement
from solvers.manor.rules.state import PublicState, View
from solvers.manor.solve.solution import LaterTurn, Solution, TrapLine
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


def slides(view: View, solution: Solution, goal: GoalName, translator: Translator) -> list[Slide]:
    if solution.by_roll:
        return list(_each_roll(view, solution, goal, translator))
    if solution.turns == 1:
        return list(_each_line(view, solution, translator)) if len(solution.lines) > 1 else []
    return list(_turn_by_turn(view, solution, goal, translator))


def _arrows(start: Placement, line: TrapLine, style: str) -> list[PathArrow]:
    walks = [line_move for line_move in line if line_move.path]
    return [
        PathArrow(start.squares[walk.move.pawn], walk.path, style, n if len(walks) > 1 else 0)
        for n, walk in enumerate(walks, 1)
    ]


def _slide(view: View, line: TrapLine, caption: str, translator: Translator, hand: Panel | None = None) -> Slide:
    style = "mine" if view.seat == view.public.seat else "theirs"
    return with_arrows(view, _arrows(view.public.placement, line, style), caption, translator, hand)


def with_arrows(
    view: View, arrows: Sequence[PathArrow], caption: str, translator: Translator, hand: Panel | None = None
) -> Slide:
    """Nothing is tapped on a slide, so a phone shows the whole board."""
    nothing = ManorSelection()
    board = draw_board(view, translator, nothing, arrows)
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


def _turn_by_turn(view: View, solution: Solution, goal: GoalName, translator: Translator) -> Iterator[Slide]:
    """Each turn as arrows, before it is played."""
    public = view.public
    first = solution.line or solution.tried
    if first:
        code = "manor-slide-try" if solution.question == "three-turns" or goal == "door" else "manor-slide-first"
        caption = translator("manor-slide-first" if solution.line else code, line=_in_short(view, first, translator))
        yield _slide(view._replace(public=public._replace(history=())), first, caption, translator)
    yield from later_turns(view, solution, translator)


def threat(view: View, first: TrapLine, threatened: LaterTurn, caption: str, translator: Translator) -> Slide:
    """The line that the attacker would have after the first turn, if no pawn moved in between."""
    public = _after(view.public, first)._replace(roll=threatened.roll, dice=threatened.roll)
    return _slide(view._replace(public=public), threatened.line, caption, translator)


def later_turns(view: View, solution: Solution, translator: Translator) -> Iterator[Slide]:
    """The turns after the first: the defender's and the attacker's alternately."""
    public = _after(view.public, solution.line or solution.tried)
    clockwise = ((public.seat + n) % public.players + 1 for n in range(public.players))
    attacker, defender = public.seat, next(seat for seat in clockwise if seat not in public.out)
    for number, (roll, line) in enumerate(solution.later):
        public = public._replace(seat=attacker if number % 2 else defender, roll=roll, dice=roll)
        code = "manor-slide-finish" if number % 2 else "manor-slide-defence"
        caption = translator(code, roll=wording.roll_text(roll), line=_in_short(view, line, translator))
        yield _slide(view._replace(public=public), line, caption, translator)
        public = _after(public, line)
    if solution.status == "none" and solution.next_roll:
        public = public._replace(seat=attacker, roll=solution.next_roll, dice=solution.next_roll)
        caption = translator("manor-slide-refuted", roll=wording.roll_text(solution.next_roll))
        yield _slide(view._replace(public=public), (), caption, translator)


def _after(public: PublicState, line: TrapLine) -> PublicState:
    placement = public.placement
    for walk in (line_move for line_move in line if line_move.path):
        placement = placement.moved(walk.move.pawn, walk.move.square)
    return public._replace(placement=placement, history=())


def _each_line(view: View, solution: Solution, translator: Translator) -> Iterator[Slide]:
    for line in solution.lines[:MAX_LINES]:
        yield _slide(view, line, translator("manor-slide-line", line=_in_short(view, line, translator)), translator)


def _each_roll(view: View, solution: Solution, goal: GoalName, translator: Translator) -> Iterator[Slide]:
    for roll, line in sorted(solution.by_roll.items()):
        caption = translator("manor-slide-roll", roll=wording.roll_text(roll), line=_in_short(view, line, translator))
        grid = roll_grid(solution.by_roll, roll, translator(f"manor-table-{goal}"))
        yield _slide(view, line, caption, translator, grid)


def roll_grid(rolls: Iterable[Roll], now: Roll, legend: str) -> Panel:
    """The 36 rolls, with a tick on each that has a line. It takes the hand's place."""
    hits = {roll for a, b in rolls for roll in ((a, b), (b, a))}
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
    parts.append(paragraph("mn-text tt-middle", 246, 112, legend, 20, 17))
    return Panel("rolls", HAND_WIDTH, HAND_HEIGHT, joined(parts))
