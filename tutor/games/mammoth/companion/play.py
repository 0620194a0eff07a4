"""A game in which the user clicks in each die and card."""

from collections.abc import Mapping
from dataclasses import replace

from solvers.core.budget import Budget
from solvers.core.game import Document, StartingPoint
from solvers.mammoth.advice import Advice
from solvers.mammoth.fate import Fate
from solvers.mammoth.game import GAME
from solvers.mammoth.planning import Solution
from solvers.mammoth.state import ROOMS, Phase, State
from tutor.core.drawing import Picture
from tutor.core.panel_builder import PanelBuilder, PanelButton, dice, one_above_other
from tutor.core.presenter import Event, Target
from tutor.core.results import Answer
from tutor.core.translation import Translator
from tutor.games.mammoth import wording
from tutor.games.mammoth.presenter import MammothPresenter
from tutor.learn.real_table.variants import RealDice


class _RealLab(RealDice[State, State]):
    """The planner wants a fate, so it gets one that knows nothing."""

    def start(self, seats: int, options: Document, seed: int, /) -> StartingPoint[State]:
        return replace(super().start(seats, options, seed), fixed_chance=Fate(()))

    def read(self, position: Document, /) -> StartingPoint[State]:
        return replace(super().read(position), fixed_chance=Fate(()))


_GAME = _RealLab(GAME, "play")


class PlayPresenter(MammothPresenter):
    game = _GAME  # type: ignore[assignment]  # the same protocol, though not the same class
    peeks = False

    def picture(self, view: State, translator: Translator, focus: str = "") -> Picture:
        floor, desk = super().picture(view, translator, focus)
        if view.phase is Phase.ACT:
            return floor, desk
        return floor, one_above_other(_pad(view, translator).panel("pad"), desk)

    def targets(self, view: State, translator: Translator, focus: str) -> Mapping[str, Target]:
        if view.phase is Phase.ACT:
            return super().targets(view, translator, focus)
        rooms = {
            f"room:{room}": Target(translator("companion-face", face=room), f"roll {room}", plain=True, minor=True)
            for room in ROOMS
            if view.phase is not Phase.DRAW
        }
        return _pad(view, translator).targets | rooms

    def prompt(self, view: State, translator: Translator, focus: str) -> str:
        if view.phase is Phase.ACT:
            return super().prompt(view, translator, focus)
        return translator("companion-mammoth-prompt", phase=view.phase, due=view.due, turn=view.turn)

    def pause(self, event: Event[State]) -> int:
        """A click during an animation would only skip it, and a die would be lost."""
        return 0

    def advise(self, view: State, budget: Budget) -> Advice:
        _GAME.refuse_before_dice(view)
        return super().advise(view, budget)

    def answer(self, solution: Solution, translator: Translator) -> Answer:
        answer = super().answer(solution, translator)
        found = translator("companion-mammoth-unsettled") if solution.stopped == "dice" else answer.text
        answer.text = f"{translator('companion-mammoth-blind')}\n{found}"
        return answer


def _pad(view: State, translator: Translator) -> PanelBuilder:
    pad = PanelBuilder(translator)
    if view.phase is Phase.DRAW:
        names = wording.names(view, translator)
        pad.section(translator("companion-mammoth-drawn"))
        cards = enumerate(dict.fromkeys(view.draw), 1)
        pad.keys({f"draw:{card}": _card(names[card], card, str(n) if n < 10 else "") for n, card in cards}, height=40)
    else:
        pad.section(translator("companion-rolled"))
        pad.keys(dice(translator), across=6, height=40)
    return pad


def _card(name: str, card: str, hotkey: str) -> PanelButton:
    return PanelButton(Target(name, f"draw {card}", hotkey=hotkey), f"{hotkey} · {name}" if hotkey else name)
