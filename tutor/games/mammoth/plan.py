"""A door-closing plan as slides: the position after each move, with a timeline of the doors."""

from collections.abc import Sequence
from itertools import groupby

from solvers.mammoth.rules import notation, referee
from solvers.mammoth.rules.fixed_chance import MammothChance
from solvers.mammoth.rules.state import ROOMS, State
from tutor.core.advice import Slide
from tutor.core.drawing import Panel, at, box, joined, label, path
from tutor.core.translation import Translator
from tutor.games.mammoth import art, wording
from tutor.games.mammoth.board import board_panel
from tutor.games.mammoth.side_panel import side_panel

_WIDTH, _LEFT, _TOP, _ROW = 620, 78, 46, 22


def slides(start: State, fixed_chance: MammothChance, plan: Sequence[str], translator: Translator) -> list[Slide]:
    if not plan:
        return []
    states, captions = [start], [translator("mammoth-slide-first", total=len(plan))]
    for n, text in enumerate(plan, 1):
        before, move = states[-1], notation.parse(start.rules, text)
        after = fixed_chance.advance(referee.apply(before, move))
        assert after is not None
        states.append(after)
        step = wording.narrate(before, move, after, translator)
        if move.verb == "end":
            source, *arrivals = fixed_chance.rolls(after.turn)
            herd = arrivals[: before.mammoths[source - 1] + referee.HERD_BONUS]
            step = translator("mammoth-slide-dice", room=source, rooms=", ".join(map(str, herd)))
        captions.append(translator("slide", place=n, total=len(plan), text=step))
    return [
        Slide(
            (board_panel(state, translator), side_panel(state, translator, None), _timeline(states, n, translator)),
            caption,
        )
        for n, (state, caption) in enumerate(zip(states, captions, strict=True))
    ]


def _timeline(states: Sequence[State], now: int, translator: Translator) -> Panel:
    """A row for each door that the plan closes, with a padlock at the step that closes it."""
    closed_at = {room: next((n for n, s in enumerate(states) if room in s.closed), 0) for room in ROOMS}
    rooms = sorted((room for room in ROOMS if closed_at[room]), key=closed_at.__getitem__)
    pitch, height = (_WIDTH - _LEFT - 10) / len(states), _TOP + _ROW * len(rooms) + 6
    parts = [box("tt-panel", 0, 0, _WIDTH, height, 12), label("tt-heading", 10, 18, translator("mammoth-timeline"))]
    for turn, steps in groupby(range(len(states)), lambda n: states[n].turn):
        first, *others = steps
        x, width = _LEFT + pitch * first, pitch * (1 + len(others)) - 2
        name = translator("mammoth-timeline-turn", turn=turn) if width > 44 else turn
        parts += [box("tt-card", x, 24, width, height - 30, 5), label("tt-small tt-middle", x + width / 2, 38, name)]
    for n, room in enumerate(rooms):
        x, y = _LEFT + pitch * (closed_at[room] + 0.5) - 1, _TOP + _ROW * n
        parts += [
            label("", 10, y + 13, translator("mammoth-timeline-door", room=room)),
            box("mm-ticked mm-doors", x, y + 6, _WIDTH - 14 - x, 6, 3),
            at(x - 7, y - 1, art.PADLOCK, scale=0.9),
        ]
    cursor = path("mm-cursor", f"M0 42V{height - 7}")
    parts.append(at(_LEFT + pitch * (now + 0.5) - 1, 0, cursor, css="tt-glide", key="cursor"))
    return Panel("timeline", _WIDTH, height, joined(parts))
