"""Draws the moment at which a trap is sprung: the house darkens, and the trap falls on its victim."""

import math

from solvers.manor.rules.state import PublicState
from tutor.core.drawing import Panel, at, box, element, joined, label, path
from tutor.core.translation import Translator
from tutor.games.manor import icons, wording
from tutor.games.manor.action_area import around
from tutor.games.manor.background import centre, special_tile

_SPIKES = 24
_BURST = "M{}z".format(
    "L".join(
        f"{radius * math.cos(math.tau * n / _SPIKES):.0f} {radius * math.sin(math.tau * n / _SPIKES):.0f}"
        for n, radius in enumerate((58, 36, 50, 36) * (_SPIKES // 4))
    )
)


def with_sprung_trap(panel: Panel, before: PublicState, translator: Translator) -> Panel:
    """`before` is the position in which the card was played."""
    board, victim = before.board, before.moved[-1]
    square = before.placement.squares[victim]
    x, y = centre(board, square)
    crash = (
        path("mn-burst", _BURST),
        element("g", "mn-victim", at(0, 0, icons.pawn(victim), scale=1.5)),
        element("g", "mn-special mn-falling", at(0, 0, special_tile(before.trap), scale=1.2)),
    )
    name = wording.pawn_name(victim, translator, board)
    plate = box("mn-plate-of-name", -58, -13, 116, 26, 13), label("mn-victim-name", 0, 5, name, (12, 100))
    plate_x, plate_y = min(max(x, 62), panel.width - 62), y + 62 if y + 80 < panel.height else y - 66
    moment = (
        box("mn-dusk", 0, 0, panel.width, panel.height, 10),
        at(x, y, crash),
        at(plate_x, plate_y, element("g", "mn-legible", plate)),
    )
    left, top, width, height = around(board, [square])
    return panel._replace(
        overlay=joined(panel.overlay, element("g", "mn-marks", moment, key=f"sprung:{victim}")),
        action_area=(left - 55, top - 55, width + 110, height + 110),
    )
