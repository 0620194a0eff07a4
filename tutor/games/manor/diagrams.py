"""Small pictures of the rules, each on a tiny floor plan, and the options for rules that can be read two ways."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from markupsafe import Markup

from solvers.manor.rules.board import Board
from solvers.manor.rules.deck import CARDS, cheapest
from solvers.manor.rules.pieces import PAWNS
from tutor.core.drawing import Panel, at, box, die, element, joined, path
from tutor.core.spec import Reading, RuleNotes
from tutor.core.translation import Translator
from tutor.games.manor import icons
from tutor.games.manor.arrows import PathArrow, arrow
from tutor.games.manor.background import centre, draw_background, size

_READINGS = {
    "manor.door-count": Reading("exact_door", False, True),
    "manor.trap-draw": Reading("draw_with_match", False, True),
    "manor.face-down": Reading("face_down", False, True),
    "manor.late-portrait": Reading("late_portrait", False, True),
    "manor.jokers": Reading("jokers", 5, 4),
}

_SIDE = 54  # the strip that holds the dice
_PAWNS = ("cat", "doctor", "gardener")


class _RuleDiagram(NamedTuple):
    rows: str
    pawns: str  # their squares, in the order of _PAWNS
    dice: tuple[int, ...]
    allowed: tuple[str, ...]
    refused: tuple[str, ...] = ()
    portrait: bool = False  # whether the first pawn's portrait hangs
    shows_card: bool = False  # the simplest card for the trap on its floor plan


_DIAGRAMS = {
    "win-door": _RuleDiagram("...... .....D ......", "c2", (3,), ("c2 d2 e2 f2",), portrait=True),
    "turn": _RuleDiagram("...... ...... ......", "a1 b3", (4, 2), ("a1 b1 c1 d1 e1", "b3 c3 d3")),
    "double": _RuleDiagram("...... ...... ......", "a1", (3, 3), ("a1 b1 c1 d1 d2 e2 f2",)),
    "exact-steps": _RuleDiagram("...... ...... ......", "c2", (3,), ("c2 d2 e2 e1",), ("c2 b3",)),
    "no-crossing": _RuleDiagram("...... ...... ......", "a1 e1", (4,), ("a1 a2 a3 b3 c3",), ("e1 f1 f2 e2 e1",)),
    "obstacles": _RuleDiagram("..#... ...... ......", "b2 c2", (4,), ("b2 b3 c3 d3 d2",), ("b2 b1 c1",)),
    "chairs": _RuleDiagram("..##.. ..cc.. ......", "b2", (3,), ("b2 b3 c3 d3",), ("b2 c2",)),
    "passage": _RuleDiagram(".P.... ...... ....P.", "a1", (3,), ("a1 b1 e3 f3",)),
    "door": _RuleDiagram("...... ...D.. ......", "b2 f2", (2,), ("b2 c2 d2",), ("f2 e2 d2",), portrait=True),
    "door-count": _RuleDiagram("...... ....D. ......", "c2", (5,), ("c2 d2 e2",), portrait=True),
    "trap-card": _RuleDiagram("...... ....S. ......", "b2", (3,), ("b2 c2 d2 e2",), shows_card=True),
}


def diagrams(translator: Translator) -> Mapping[str, Panel]:
    return {f"manor.{rule}": _drawn(rule, diagram, translator) for rule, diagram in _DIAGRAMS.items()}


def _drawn(rule: str, diagram: _RuleDiagram, translator: Translator) -> Panel:
    board = Board(tuple(diagram.rows.split()))
    width, height = size(board)
    body = joined(
        box("tt-panel", 0, 0, width + _SIDE, height, 10),
        draw_background(board, translator),
        (_allowed(board, route) for route in diagram.allowed),
        _pawns(board, diagram),
        (_refused(board, route) for route in diagram.refused),
        (at(width + 9, 24 + 36 * n, die(face)) for n, face in enumerate(diagram.dice)),
        at(width + 23, 98, _card_for(board), css="mn-card-icons") if diagram.shows_card else None,
    )
    return Panel(rule, width + _SIDE, height, body)


def _card_for(board: Board) -> Markup:
    card = cheapest(card for card in CARDS if board.of_kind(*CARDS[card].traps))
    assert card, "the diagram has no trap"
    return joined(box("tt-card", -17, -23, 34, 46, 5), map(icons.icon, CARDS[card].symbols))


def _allowed(board: Board, route: str) -> Markup:
    start, *entered = map(board.square, route.split())
    return arrow(board, PathArrow(start, tuple(entered), "way-out"))


def _pawns(board: Board, diagram: _RuleDiagram) -> Iterator[Markup]:
    for n, square in enumerate(diagram.pawns.split()):
        frame = box("mn-frame", -17, -17, 34, 34, 3) if diagram.portrait and not n else None
        yield at(*centre(board, board.square(square)), frame, icons.pawn(PAWNS.index(_PAWNS[n])))


def _refused(board: Board, route: str) -> Markup:
    """Dotted, and crossed out on its last step, so that it is not told by its colour alone."""
    points = [centre(board, board.index[square]) for square in route.split()]
    (ax, ay), (bx, by) = points[-2:]
    line, cross = "M" + "L".join(f"{x:g} {y:g}" for x, y in points), "M-5-5l10 10M5-5l-10 10"
    mark = at((ax + bx) / 2, (ay + by) / 2, path("mn-halo", cross), path("mn-shaft", cross))
    return element("g", "mn-arrow mn-theirs", path("mn-shaft mn-hop", line), mark)


RULE_NOTES = RuleNotes(diagrams, _READINGS)
