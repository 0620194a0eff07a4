"""A game in which the user clicks in each die and card."""

from collections.abc import Mapping
from dataclasses import replace

from solvers.core.budget import Budget
from solvers.core.game import Document, StartingPoint
from solvers.mammoth.evaluate.hint import Advice
from solvers.mammoth.rules.fixed_chance import MammothChance
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.state import ROOMS, Phase, State
from solvers.mammoth.solve.solution import Solution
from tutor.core.drawing import Picture
from tutor.core.panel_builder import PanelBuilder, PanelButton, dice, one_above_other
from tutor.core.presenter import Event, Target
from tutor.core.results import Answer
from tutor.core.translation import Translator
from tutor.games.mammoth import wording
from tutor.games.mammoth.presenter import MammothPresenter
from tutor.learn.real_table.variants import RealDice


class _RealDiceLab(RealDice[State, State]):
    """The solver needs a `MammothChance`, so this game has one that knows no die and no card."""

    def start(self, seats: int, options: Document, seed: int, /) -> StartingPoint[State]:
        return replace(super().start(seats, options, seed), fixed_chance=MammothChance(()))

    def read(self, position: Document, /) -> StartingPoint[State]:
        return replace(super().read(position), fixed_chance=MammothChance(()))


_GAME = _RealDiceLab(GAME, "play")


class PlayPresenter(MammothPresenter):
    game = _GAME  # type: ignore[assignment]  # the same protocol, though not the same class
    peeks = False

    def picture(self, view: State, translator: Translator, focus: str = "") -> Picture:
        board, side = super().picture(view, translator, focus)
        if view.phase is Phase.ACT:
            return board, side
        return board, one_above_other(_panel_builder(view, translator).panel("pad"), side)

    def targets(self, view: State, translator: Translator, focus: str) -> Mapping[str, Target]:
        if view.phase is Phase.ACT:
            return super().targets(view, translator, focus)
        rooms = {
            f"room:{room}": Target(translator("companion-face", face=room), f"roll {room}", plain=True, minor=True)
            for room in ROOMS
            if view.phase is not Phase.DRAW
        }
        return _panel_builder(view, translator).targets | rooms

    def prompt(self, view: State, translator: Translator, focus: str) -> str:
        if view.phase is Phase.ACT:
            return super().prompt(view, translator, focus)
        return translator("companion-mammoth-prompt", phase=view.phase, due=view.rolls_left, turn=view.turn)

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


def _panel_builder(view: State, translator: Translator) -> PanelBuilder:
    builder = PanelBuilder(translator)
    if view.phase is Phase.DRAW:
        names = wording.names(view, translator)
        builder.section(translator("companion-mammoth-drawn"))
        cards = enumerate(dict.fromkeys(view.draw), 1)
        builder.keys(
            {f"draw:{card}": _card(names[card], card, str(n) if n < 10 else "") for n, card in cards}, height=40
        )
    else:
        builder.section(translator("companion-rolled"))
        builder.keys(dice(translator), across=6, height=40)
    return builder


def _card(name: str, card: str, hotkey: str) -> PanelButton:
    return PanelButton(Target(name, f"draw {card}", hotkey=hotkey), f"{hotkey} · {name}" if hotkey else name)
