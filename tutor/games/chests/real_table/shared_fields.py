"""The fields that the score sheet and the battle editor share."""

from collections.abc import Iterable
from dataclasses import dataclass

from solvers.chests.editing.battle import CHEST_NUMBERS, PLAYERS, SCORES, chest_field_range
from solvers.chests.rules.referee import CHEST_VALUES
from solvers.chests.rules.state import State
from tutor.core.actions import Play, Select
from tutor.core.control_panel import ControlPanel, NumberField, PanelButton
from tutor.core.renderer import Target


@dataclass(frozen=True)
class RemovingPlayer:
    """The selection while the panel asks whether the last player is to leave, with their score and their chests."""


def number_row(panel: ControlPanel, verb: str, caption: str, numbers: Iterable[int], chosen: int) -> None:
    """A row of numbers, of which one is chosen."""
    buttons = {
        f"{verb} {n}": PanelButton(
            Target(f"{caption} {n}", Play(f"{verb} {n}"), outlined=False), str(n), on=n == chosen
        )
        for n in numbers
    }
    panel.captioned_buttons(caption, buttons)


def dealt_values(panel: ControlPanel, battle: State) -> None:
    translator = panel.translator
    panel.section(translator("companion-chests-first"))
    for number, chest in zip(CHEST_NUMBERS, battle.chests, strict=True):
        number_row(panel, f"first {number}", translator("chests-chest-name", number=number), CHEST_VALUES, chest.first)


def values_and_owners(panel: ControlPanel, battle: State) -> None:
    translator = panel.translator
    for number, chest in zip(CHEST_NUMBERS, battle.chests, strict=True):
        name = translator("chests-chest-name", number=number)
        panel.section(name)
        panel.number_fields(
            *(
                NumberField(f"{what} {number}", translator(f"companion-chests-{what}"), now, span, name)
                for what, now in (("value", chest.value), ("owner", chest.owner))
                for span in [chest_field_range(battle, chest, what)]
            )
        )


def players(panel: ControlPanel, battle: State, *, would_lose: bool, is_asking: bool, cancel: Select[object]) -> None:
    """If the last player `would_lose` something by leaving, the panel asks first."""
    translator, caption = panel.translator, panel.translator("companion-chests-players")
    buttons = {}
    for count in PLAYERS:
        action: Play | Select[object] = Play(f"players {count}")
        if count == battle.players:
            action = cancel
        elif count < battle.players and would_lose:
            action = Select(RemovingPlayer())
        target = Target(f"{caption} {count}", action, outlined=False)
        buttons[f"players {count}"] = PanelButton(target, str(count), on=count == battle.players)
    panel.captioned_buttons(caption, buttons)
    if is_asking:
        remove = Target(translator("companion-chests-leave"), Play(f"players {PLAYERS[0]}"), outlined=False)
        keep = Target(translator("companion-chests-stay"), cancel, outlined=False)
        panel.buttons({"leave": PanelButton(remove), "stay": PanelButton(keep, is_main=True)}, across=2)


def score(panel: ControlPanel, battle: State) -> None:
    translator, rounds = panel.translator, range(1, battle.rules.round_limit + 1)
    panel.section(translator("chests-score"))
    panel.number_fields(
        *(
            NumberField(f"score {seat}", translator("player", seat=seat), points, SCORES, translator("chests-score"))
            for seat, points in enumerate(battle.score, 1)
        ),
        NumberField("turn", translator("companion-chests-round"), battle.turn, rounds),
    )
    number_row(panel, "seat", translator("companion-chests-seat"), battle.clockwise(1), battle.seat)
