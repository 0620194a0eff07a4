"""A game in which the user clicks in each die and card."""

from collections.abc import Mapping
from dataclasses import replace

from solvers.budget import Budget
from solvers.game import Document, Opening
from solvers.mammoth.advice import Advice
from solvers.mammoth.fate import Fate
from solvers.mammoth.game import GAME
from solvers.mammoth.planning import Solution
from solvers.mammoth.state import ROOMS, Phase, State
from tutor.companion.pad import Key, Pad, dice, over
from tutor.companion.variants import RealDice
from tutor.drawing import Picture
from tutor.games.mammoth import wording
from tutor.games.mammoth.presenter import MammothPresenter
from tutor.games.presenter import Event, Target
from tutor.locale import Words
from tutor.results import Answer


class _RealLab(RealDice[State, State]):
    """The planner wants a fate, so it gets one that knows nothing."""

    def start(self, seats: int, options: Document, seed: int, /) -> Opening[State]:
        return replace(super().start(seats, options, seed), fate=Fate(()))

    def read(self, position: Document, /) -> Opening[State]:
        return replace(super().read(position), fate=Fate(()))


_GAME = _RealLab(GAME, "play")


class PlayPresenter(MammothPresenter):
    game = _GAME  # type: ignore[assignment]  # the same protocol, though not the same class
    peeks = False

    def picture(self, view: State, words: Words, focus: str = "") -> Picture:
        floor, desk = super().picture(view, words, focus)
        if view.phase is Phase.ACT:
            return floor, desk
        return floor, over(_pad(view, words).panel("pad"), desk)

    def targets(self, view: State, words: Words, focus: str) -> Mapping[str, Target]:
        if view.phase is Phase.ACT:
            return super().targets(view, words, focus)
        rooms = {
            f"room:{room}": Target(words("companion-face", face=room), f"roll {room}", plain=True, minor=True)
            for room in ROOMS
            if view.phase is not Phase.DRAW
        }
        return _pad(view, words).targets | rooms

    def prompt(self, view: State, words: Words, focus: str) -> str:
        if view.phase is Phase.ACT:
            return super().prompt(view, words, focus)
        return words("companion-mammoth-prompt", phase=view.phase, due=view.due, turn=view.turn)

    def pause(self, event: Event[State]) -> int:
        """A click during an animation would only skip it, and a die would be lost."""
        return 0

    def advise(self, view: State, budget: Budget) -> Advice:
        _GAME.refuse_before_dice(view)
        return super().advise(view, budget)

    def answer(self, solution: Solution, words: Words) -> Answer:
        answer = super().answer(solution, words)
        found = words("companion-mammoth-unsettled") if solution.stopped == "dice" else answer.text
        answer.text = f"{words('companion-mammoth-blind')}\n{found}"
        return answer


def _pad(view: State, words: Words) -> Pad:
    pad = Pad(words)
    if view.phase is Phase.DRAW:
        names = wording.names(view, words)
        pad.section(words("companion-mammoth-drawn"))
        cards = enumerate(dict.fromkeys(view.draw), 1)
        pad.keys({f"draw:{card}": _card(names[card], card, str(n) if n < 10 else "") for n, card in cards}, height=40)
    else:
        pad.section(words("companion-rolled"))
        pad.keys(dice(words), across=6, height=40)
    return pad


def _card(name: str, card: str, hotkey: str) -> Key:
    return Key(Target(name, f"draw {card}", hotkey=hotkey), f"{hotkey} · {name}" if hotkey else name)
