"""A game in which the user clicks in each die and card."""

from dataclasses import replace

from solvers.core.game import Document, StartingPoint
from solvers.mammoth.rules.fixed_chance import MammothChance
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.state import ROOMS, Phase, State
from tutor.core.actions import Play
from tutor.core.panel_builder import PanelBuilder, PanelButton, die_buttons, one_above_other
from tutor.core.renderer import Scene, Target
from tutor.core.session import Event
from tutor.core.translation import Translator
from tutor.games.mammoth import wording
from tutor.games.mammoth.board import board_panel
from tutor.games.mammoth.renderer import MammothRenderer
from tutor.games.mammoth.selection import HandCard
from tutor.games.mammoth.side_panel import side_panel
from tutor.learn.real_table.variants import RealDice


class _RealDiceLab(RealDice[State, State]):
    """The solver needs a `MammothChance`, so this game has one that knows no die and no card."""

    def start(self, seats: int, options: Document, seed: int, /) -> StartingPoint[State]:
        return replace(super().start(seats, options, seed), fixed_chance=MammothChance(()))

    def read(self, position: Document, /) -> StartingPoint[State]:
        return replace(super().read(position), fixed_chance=MammothChance(()))


REAL_DICE_GAME = _RealDiceLab(GAME)


class RealDiceRenderer(MammothRenderer):
    def render(self, view: State, selection: HandCard | None, translator: Translator, *, can_move: bool) -> Scene:
        if view.phase is Phase.ACT:
            return super().render(view, selection, translator, can_move=can_move)
        builder = _chance_panel(view, translator)
        side = one_above_other(builder.panel("pad"), side_panel(view, translator, selection))
        prompt = translator("companion-mammoth-prompt", phase=view.phase, due=view.rolls_left, turn=view.turn)
        return Scene((board_panel(view, translator), side), prompt, builder.targets | _rooms_as_dice(view, translator))

    def pause(self, event: Event[State]) -> int:
        """A click during an animation would only skip it, and a die would be lost."""
        return 0


def _rooms_as_dice(view: State, translator: Translator) -> dict[str, Target]:
    """A click on a room enters a roll of its number."""
    return {
        f"room:{room}": Target(
            translator("companion-face", face=room), Play(f"roll {room}"), outlined=False, tab_stop=False
        )
        for room in ROOMS
        if view.phase is not Phase.DRAW
    }


def _chance_panel(view: State, translator: Translator) -> PanelBuilder:
    builder = PanelBuilder(translator)
    if view.phase is Phase.DRAW:
        names = wording.names(view, translator)
        builder.section(translator("companion-mammoth-drawn"))
        cards = enumerate(dict.fromkeys(view.draw), 1)
        builder.buttons(
            {f"draw:{card}": _card(names[card], card, str(n) if n < 10 else "") for n, card in cards}, height=40
        )
    else:
        builder.section(translator("companion-rolled"))
        builder.buttons(die_buttons(translator), across=6, height=40)
    return builder


def _card(name: str, card: str, hotkey: str) -> PanelButton:
    return PanelButton(Target(name, Play(f"draw {card}"), hotkey=hotkey), f"{hotkey} · {name}" if hotkey else name)
