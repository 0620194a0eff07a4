"""Pig's picture: a track for each player, the die and two buttons."""

from solvers.core.game import CHANCE
from solvers.pig.rules import FACES, GAME, GOAL, State
from tutor.core.actions import Play
from tutor.core.drawing import Child, Panel, Picture, at, box, button, die, joined, label
from tutor.core.renderer import Renderer, Scene, Target
from tutor.core.session import Event
from tutor.core.translation import Translator
from tutor.games.pig.wording import prompt

_WIDTH, _HEIGHT, _TRACK = 440, 220, 400
_BUTTONS = {"roll": 20, "hold": 280}  # each move, and where its button begins


class PigRenderer(Renderer[State, None]):
    style = ".pig-held { fill: var(--tt-accent); } .pig-at-risk { fill: var(--tt-accent); opacity: .35; }"
    no_selection = None  # each click is a whole move

    def render(self, view: State, selection: None, translator: Translator, *, can_move: bool) -> Scene:
        legal = GAME.legal_moves(view)
        targets = {
            move: Target(translator(f"pig-{move}"), Play(move), legal=move in legal, hotkey=move[0])
            for move in _BUTTONS
        }
        tracks = [at(20, 70 * seat - 40, _track(view, seat, translator)) for seat in (1, 2)]
        buttons = [button(move, x, 160, 140, targets[move].label, 40) for move, x in _BUTTONS.items()]
        background = box("tt-panel", 0, 0, _WIDTH, _HEIGHT, 12)
        board = Panel("pig", _WIDTH, _HEIGHT, joined(tracks, buttons), background=background)
        return Scene([board], prompt(view, translator), targets)

    def pause(self, event: Event[State]) -> int:
        return 600 if event.actor == CHANCE else 0

    def frame(self, event: Event[State], translator: Translator) -> Picture:
        (board,) = self.picture(event.after, translator)
        return [board._replace(overlay=at(199, 159, die(FACES[event.move]), scale=1.5))]


def _track(view: State, seat: int, translator: Translator) -> Child:
    score = view.scores[seat - 1]
    at_risk = view.turn_points if seat == view.seat else 0
    bars = {"tt-card": GOAL, "pig-at-risk": score + at_risk, "pig-held": score}
    return (
        label("tt-strong", 0, 0, translator("pig-score", seat=seat, score=score)),
        [box(css, 0, 10, _TRACK * min(points / GOAL, 1), 24, 6) for css, points in bars.items()],
    )
