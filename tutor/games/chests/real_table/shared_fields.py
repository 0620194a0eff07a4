"""The fields that the score sheet and the battle editor share."""

from collections.abc import Iterable

from solvers.chests.editing.battle import PLAYERS, SCORES, chest_field_range
from solvers.chests.rules.referee import CHEST_VALUES
from solvers.chests.rules.state import State
from tutor.core.actions import Play
from tutor.core.panel_builder import NumberField, PanelBuilder, PanelButton
from tutor.core.renderer import Target


def number_row(
    builder: PanelBuilder, verb: str, caption: str, numbers: Iterable[int], chosen: int, of: str = ""
) -> None:
    """A row of numbers, of which one is chosen."""
    buttons = {
        f"{verb} {n}": PanelButton(
            Target(f"{of} {caption} {n}".strip(), Play(f"{verb} {n}"), selected=on, outlined=False), str(n), on=on
        )
        for n in numbers
        for on in [n == chosen]
    }
    builder.captioned_buttons(caption, buttons)


def dealt_value(builder: PanelBuilder, battle: State, number: int) -> None:
    translator, first = builder.translator, battle.chests[number - 1].first
    name = translator("companion-chests-chest", number=number)
    number_row(builder, f"first {number}", translator("companion-chests-first"), CHEST_VALUES, first, name)


def value_and_owner(builder: PanelBuilder, battle: State, number: int) -> None:
    translator, chest = builder.translator, battle.chests[number - 1]
    name = translator("companion-chests-chest", number=number)
    builder.number_fields(
        *(
            NumberField(f"{what} {number}", translator(f"companion-chests-{what}"), now, span, name)
            for what, now in (("value", chest.value), ("owner", chest.owner))
            for span in [chest_field_range(battle, chest, what)]
        )
    )


def score(builder: PanelBuilder, battle: State) -> None:
    translator = builder.translator
    builder.section(translator("chests-score"))
    builder.number_fields(
        *(
            NumberField(f"score {seat}", translator("player", seat=seat), points, SCORES, translator("chests-score"))
            for seat, points in enumerate(battle.score, 1)
        )
    )
    builder.number_fields(
        NumberField("turn", translator("companion-chests-round"), battle.turn, range(1, battle.rules.round_limit + 1)),
        NumberField("players", translator("companion-chests-players"), battle.players, PLAYERS),
    )
    number_row(builder, "seat", translator("companion-chests-seat"), battle.clockwise(1), battle.seat)
