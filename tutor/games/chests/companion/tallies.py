"""The controls that the score keeper and the editor share."""

from collections.abc import Iterable

from solvers.chests import editing
from solvers.chests.rules import VALUES
from solvers.chests.state import State
from tutor.core.panel_builder import NumberField, PanelBuilder, PanelButton
from tutor.core.presenter import Target


def choices(pad: PanelBuilder, verb: str, caption: str, numbers: Iterable[int], chosen: int, of: str = "") -> None:
    """A row of numbers of which one is in force."""
    keys = {
        f"{verb} {n}": PanelButton(
            Target(f"{of} {caption} {n}".strip(), f"{verb} {n}", picked=on, plain=True), str(n), on=on
        )
        for n in numbers
        for on in [n == chosen]
    }
    pad.captioned(caption, keys)


def dealt(pad: PanelBuilder, battle: State, number: int) -> None:
    translator, first = pad.translator, battle.chests[number - 1].first
    name = translator("companion-chests-chest", number=number)
    choices(pad, f"first {number}", translator("companion-chests-first"), VALUES, first, name)


def lock(pad: PanelBuilder, battle: State, number: int) -> None:
    translator, chest = pad.translator, battle.chests[number - 1]
    name = translator("companion-chests-chest", number=number)
    pad.counters(
        *(
            NumberField(f"{what} {number}", translator(f"companion-chests-{what}"), now, span, name)
            for what, now in (("value", chest.value), ("owner", chest.owner))
            for span in [editing.lock_span(battle, chest, what)]
        )
    )


def score(pad: PanelBuilder, battle: State) -> None:
    translator = pad.translator
    pad.section(translator("chests-score"))
    pad.counters(
        *(
            NumberField(
                f"score {seat}", translator("player", seat=seat), points, editing.SCORES, translator("chests-score")
            )
            for seat, points in enumerate(battle.score, 1)
        )
    )
    pad.counters(
        NumberField("turn", translator("companion-chests-round"), battle.turn, range(1, battle.rules.round_limit + 1)),
        NumberField("players", translator("companion-chests-players"), battle.players, editing.PLAYERS),
    )
    choices(pad, "seat", translator("companion-chests-seat"), battle.clockwise(1), battle.seat)
