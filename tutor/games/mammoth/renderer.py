"""Puts the board, the side panel and the targets together as a scene."""

from collections.abc import Sequence
from pathlib import Path

from solvers.mammoth.rules import referee
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import Phase, State
from tutor.core.renderer import Renderer, Scene
from tutor.core.session import Event
from tutor.core.translation import Translator
from tutor.games.mammoth import targets, wording
from tutor.games.mammoth.board import board_panel
from tutor.games.mammoth.selection import HandCard
from tutor.games.mammoth.side_panel import side_panel

STYLE = (Path(__file__).parent / "picture.css").read_text(encoding="utf-8")

_PAUSES = {Phase.ACT: 0, Phase.HERD: 1100, Phase.ARRIVE: 700, Phase.DRAW: 220}
_SET_UP_PAUSE = 300


class MammothRenderer(Renderer[State, HandCard | None]):
    style = STYLE
    no_selection = None

    def render(self, view: State, selection: HandCard | None, translator: Translator, *, can_move: bool) -> Scene:
        return Scene(
            (board_panel(view, translator), side_panel(view, translator, selection)),
            _prompt(view, selection, translator),
            targets.click_targets(view, translator, selection) if can_move else {},
        )

    def pause(self, event: Event[State]) -> int:
        return _PAUSES.get(event.before.phase, _SET_UP_PAUSE)

    def keys_of(self, view: State, move: str) -> Sequence[str]:
        return targets.keys_of_move(view, move)


def _prompt(view: State, selection: HandCard | None, translator: Translator) -> str:
    if view.over:
        return wording.ending(view, translator)
    if selection:
        return translator(f"mammoth-prompt-{view.rules.card[selection.id].effect}")
    stuck = referee.legal_moves(view) == [Move("end")]
    return translator("mammoth-prompt-stuck" if stuck else "mammoth-prompt", room=view.room)
