"""A door-closing plan on the screen: its steps in words, and the position after each as a slide."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from solvers.mammoth.rules import notation, referee
from solvers.mammoth.rules.fixed_chance import MammothChance
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import ROOMS, State
from tutor.core.advice import Slide
from tutor.core.drawing import HAND_WIDTH, Section, at, box, joined, label, path
from tutor.core.results import PlanStep
from tutor.core.translation import Translator
from tutor.games.mammoth import art, wording
from tutor.games.mammoth.board import board_panel
from tutor.games.mammoth.details import details_panel
from tutor.games.mammoth.hand import hand_panel

_LEFT, _TOP, _ROW = 66, 48, 22  # of the timeline


class PlayedMove(NamedTuple):
    before: State
    move: Move
    after: State  # at the next decision


def played_out(start: State, fixed_chance: MammothChance, plan: Sequence[str]) -> Iterator[PlayedMove]:
    before = start
    for text in plan:
        move = notation.parse(start.rules, text)
        after = fixed_chance.advance(referee.apply(before, move))
        assert after is not None
        yield PlayedMove(before, move, after)
        before = after


def steps(moves: Sequence[PlayedMove], fixed_chance: MammothChance, translator: Translator) -> list[PlanStep]:
    """Each turn's first step has a heading. For a turn that is still to come, it tells where the mammoths arrive."""
    found, heading = [], translator("mammoth-turn", turn=moves[0].before.turn) if moves else ""
    for played in moves:
        before, move, after = played
        text = wording.with_closed_doors(wording.instruction(before, move, translator), before, after, translator)
        found.append(PlanStep(str(move), text, heading))
        heading = (
            translator("mammoth-plan-turn", turn=after.turn, rooms=_arrivals(played, fixed_chance))
            if move.verb == "end"
            else ""
        )
    return found


def slides(moves: Sequence[PlayedMove], fixed_chance: MammothChance, translator: Translator) -> list[Slide]:
    states = [played.before for played in moves[:1]] + [played.after for played in moves]
    found = []
    for n, played in enumerate(moves, 1):
        before, move, after = played
        caption = wording.narrate(before, move, after, translator)
        if move.verb == "end":
            caption = translator("mammoth-slide-dice", move=caption, rooms=_arrivals(played, fixed_chance))
        details = details_panel(after, translator, _timeline(states, n, translator))
        found.append(Slide((board_panel(after, translator), hand_panel(after, translator), details), caption))
    return found


def _arrivals(end: PlayedMove, fixed_chance: MammothChance) -> str:
    """The rooms that the herd comes to, after the end of a turn."""
    source, *arrivals = fixed_chance.rolls(end.after.turn)
    return ", ".join(map(str, arrivals[: end.before.mammoths[source - 1] + referee.HERD_BONUS]))


def _timeline(states: Sequence[State], now: int, translator: Translator) -> Section:
    """A row for each door that the plan closes, with a padlock at the step that closes it."""
    closed_at = {room: next((n for n, s in enumerate(states) if room in s.closed), 0) for room in ROOMS}
    rooms = sorted((room for room in ROOMS if closed_at[room]), key=closed_at.__getitem__)
    pitch, height = (HAND_WIDTH - _LEFT - 10) / len(states), _TOP + _ROW * len(rooms) + 6
    parts = [
        label("mm-heading", 10, 19, translator("mammoth-timeline")),
        label("mm-track-name", 10, 41, translator("mammoth-score-turns")),
    ]
    for turn, places in groupby(range(len(states)), lambda n: states[n].turn):
        first, *others = places
        x, width = _LEFT + pitch * first, pitch * (1 + len(others)) - 2
        parts.append(box("tt-card", x, 27, max(width, 1), height - 33, 5))
        if width > 8 * len(str(turn)):
            parts.append(label("mm-track-name tt-middle", x + width / 2, 41, turn))
    for n, room in enumerate(rooms):
        x, y = _LEFT + pitch * (closed_at[room] + 0.5) - 1, _TOP + _ROW * n
        parts += [
            label("", 10, y + 13, translator("mammoth-timeline-door", room=room)),
            box("mm-shut", x, y + 6, HAND_WIDTH - 10 - x, 6, 3),
            at(x - 7, y - 1, art.PADLOCK, scale=0.9),
        ]
    cursor = path("mm-cursor", f"M0 45V{height - 7}")
    parts.append(at(_LEFT + pitch * (now + 0.5) - 1, 0, cursor, css="tt-glide", key="cursor"))
    return joined(parts), height
