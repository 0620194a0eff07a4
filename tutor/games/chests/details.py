"""The details' tab: the tools, the whole profile of a selected or fighting model, and the warbands."""

import textwrap
from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from solvers.chests.rules.combat import DAMAGE_COLUMNS
from solvers.chests.rules.pieces import Warband
from solvers.chests.rules.state import Model, State
from tutor.core.drawing import HAND_WIDTH, Panel, Section, at, joined, label, stacked
from tutor.core.translation import Translator
from tutor.games.chests import art, wording
from tutor.games.chests.panel_parts import button, fitted, life_boxes
from tutor.games.chests.selection import Selection, Tool, tools_for

_LETTERS = 44  # in a line
_STATS = ("ap", "mind", "reflexes", "combat", "defence")
_TOOLS = (Tool.RULER, Tool.PLAN, Tool.REFEREE)


def details(view: State, translator: Translator, selection: Selection, lookup: Sequence[Section] = ()) -> Panel:
    """`lookup` stands under the tools, in place of the profiles and the warbands."""
    offered = tools_for(view, selection)
    tools = (
        button(f"tool:{tool}" * (tool in offered), (4 + 112 * n, 4, 108, 38), translator(f"chests-tool-{tool}"))
        for n, tool in enumerate(_TOOLS)
        if tool in offered or not selection.only_locks
    )
    shown = view.fight[:2] if view.fight else [i for i in (selection.model, selection.foe) if i is not None]
    lookup = lookup or [
        *(_profile(view.models[index], translator) for index in shown),
        *(_warband(seat, band, translator) for seat, band in enumerate(view.rules.warbands, 1)),
    ]
    return stacked("details", HAND_WIDTH, [(joined(tools), 46), *lookup])


@lru_cache(maxsize=64)
def _profile(model: Model, translator: Translator) -> Section:
    profile = model.profile
    stats = (
        _figure(38 + 66 * n, 54, translator(f"chests-stat-{name}"), getattr(profile, name))
        for n, name in enumerate(_STATS)
    )
    columns = enumerate(zip(DAMAGE_COLUMNS, profile.damage, strict=True))
    damage = (
        joined(
            (at(92 + 42 * n + 14 * k, 90, art.SYMBOLS[sign], css="ch-inked") for k, sign in enumerate(column)),
            label("tt-strong tt-middle", 99 + 42 * n, 113, amount),
        )
        for n, (column, amount) in columns
    )
    lines = [wording.profile_lines(profile, translator)[1], *textwrap.wrap(profile.notes, _LETTERS)]
    return joined(
        at(22, 20, art.portrait(model)),
        fitted("tt-strong", 44, 25, wording.full_name(model), 150),
        life_boxes(model, 200, 14, 134),
        stats,
        label("ch-soft", 10, 105, translator("chests-damage")),
        damage,
        (fitted("ch-soft", 10, 134 + 16 * n, text, 320) for n, text in enumerate(lines)),
    ), 128 + 16 * len(lines)


def _figure(x: float, y: float, name: str, value: int) -> Markup:
    return joined(label("ch-soft tt-middle", x, y, name), label("tt-strong tt-middle", x, y + 17, value))


@lru_cache(maxsize=32)
def _warband(seat: int, band: Warband, translator: Translator) -> Section:
    members = ", ".join(f"{card.count}\xa0×\xa0{card.name}" if card.count > 1 else card.name for card in band.profiles)
    lines = textwrap.wrap(members, _LETTERS - 4)
    return joined(
        at(20, 19, art.seat_badge(seat)),
        fitted("tt-strong", 38, 20, translator("chests-band", name=band.name, cost=band.cost), 290),
        (fitted("ch-soft", 38, 37 + 16 * n, text, 296) for n, text in enumerate(lines)),
    ), 30 + 16 * len(lines)
