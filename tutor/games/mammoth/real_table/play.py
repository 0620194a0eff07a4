"""A game in which the user clicks in each die and card."""

from dataclasses import replace

from solvers.core.game import Document, StartingPoint
from solvers.mammoth.rules.fixed_chance import MammothChance
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.state import ROOMS, Card, Phase, State
from tutor.core.actions import Play
from tutor.core.control_panel import ControlPanel, PanelButton, die_buttons
from tutor.core.drawing import at
from tutor.core.renderer import Scene, Target
from tutor.core.session import Event
from tutor.core.translation import Translator
from tutor.games.mammoth import art, wording
from tutor.games.mammoth.renderer import MammothRenderer, Selection, picture_of
from tutor.learn.real_table.variants import RealDice


class _RealDiceLab(RealDice[State, State]):
    """The solver needs a `MammothChance`, so this game has one that knows no die and no card."""

    def start(self, seats: int, options: Document, seed: int, /) -> StartingPoint[State]:
        return replace(super().start(seats, options, seed), fixed_chance=MammothChance(()))

    def read(self, position: Document, /) -> StartingPoint[State]:
        return replace(super().read(position), fixed_chance=MammothChance(()))


REAL_DICE_GAME = _RealDiceLab(GAME)


class RealDiceRenderer(MammothRenderer):
    def render(self, view: State, selection: Selection, translator: Translator, *, can_move: bool) -> Scene:
        if view.phase is Phase.ACT:
            return super().render(view, selection, translator, can_move=can_move)
        panel = _chance_panel(view, translator)
        prompt = translator("companion-mammoth-prompt", phase=view.phase, due=view.rolls_left, turn=view.turn)
        targets = panel.targets | _rooms_as_dice(view, translator)
        return Scene(picture_of(view, translator), prompt, targets, controls=panel.markup)

    def pause(self, event: Event[State]) -> int:
        """A click during an animation would only skip it, and a die would be lost."""
        return 0


class RealDiceWording(wording.MammothWording):
    def narrate(self, event: Event[State], translator: Translator) -> str:
        """Each card is told as it is entered."""
        if event.before.phase is not Phase.DRAW:
            return super().narrate(event, translator)
        return translator("mammoth-log-draw", cards=wording.cards(event.after, event.after.hand[-1:], translator))


def _rooms_as_dice(view: State, translator: Translator) -> dict[str, Target]:
    """A click on a room enters a roll of its number."""
    return {
        f"room:{room}": Target(
            translator("companion-face", face=room), Play(f"roll {room}"), outlined=False, tab_stop=False, repeats=True
        )
        for room in ROOMS
        if view.phase is not Phase.DRAW
    }


def _chance_panel(view: State, translator: Translator) -> ControlPanel:
    panel = ControlPanel(translator)
    if view.phase is Phase.DRAW:
        panel.section(translator("companion-mammoth-drawn"))
        # Every card of the deck keeps its button and its key, even when the pile has run out of it.
        deck = enumerate((card for card in view.rules.cards if card.id in view.hand + view.draw + view.discard), 1)
        panel.buttons({f"draw:{card.id}": _card_button(view, card, n, translator) for n, card in deck}, across=2)
    else:
        panel.section(translator("companion-rolled"))
        panel.buttons(die_buttons(translator), across=6)
    return panel


def _card_button(view: State, card: Card, place: int, translator: Translator) -> PanelButton:
    name, hotkey = wording.card_name(card, translator), str(place) if place < 10 else ""
    target = Target(name, Play(f"draw {card.id}"), legal=card.id in view.draw, hotkey=hotkey, repeats=True)
    return PanelButton(
        target, name, at(-12, -12, art.icon(card.effect, card.power), css=f"mm-{card.effect}", scale=0.55)
    )
