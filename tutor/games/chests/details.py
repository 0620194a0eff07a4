"""The details' tab: the tools, the whole profile of a selected or fighting model, and the warbands."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from markupsafe import Markup

from solvers.chests.rules.combat import DAMAGE_COLUMNS
from solvers.chests.rules.pieces import Element, Warband
from solvers.chests.rules.state import Model, State
from tutor.core.drawing import HAND_WIDTH, Panel, Section, at, joined, label, stacked
from tutor.core.translation import Translator
from tutor.games.chests import art, model_texts, referee_tool, wording
from tutor.games.chests.board import token_element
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
    shown = view.fight[:2] if view.fight else [i for i in (selection.model, selection.target) if i is not None]
    lookup = lookup or [
        *_referee(view, selection, translator),
        *(_model(view, view.models[index], translator) for index in dict.fromkeys(shown)),
        *([] if view.core.ranged else [_lines([translator("chests-light-note")], 20)]),
        *(
            _warband(seat, band, token_element(view, seat), translator)
            for seat, band in enumerate(view.rules.warbands, 1)
        ),
    ]
    return stacked("details", HAND_WIDTH, [(joined(tools), 46), *lookup])


def _referee(view: State, selection: Selection, translator: Translator) -> Iterator[Section]:
    """The numbers that the referee can change, and the effects of the special action so far."""
    if fields := referee_tool.fields(view, selection, translator):
        steppers = (at(4 + 168 * (n % 2), 4 + 42 * (n // 2), _stepper(field)) for n, field in enumerate(fields))
        yield joined(steppers), 4 + 42 * ((len(fields) + 1) // 2)
    if selection.special and selection.special.effects:
        yield _lines([wording.instruction(view, effect, translator) for effect in selection.special.effects], 20)


def _stepper(field: referee_tool.Field) -> Markup:
    return joined(
        button(f"{field.name} -", (0, 0, 38, 38), "−"),
        fitted("ch-soft tt-middle", 82, 15, field.caption, 84),
        label("tt-strong tt-middle", 82, 32, field.value),
        button(f"{field.name} +", (126, 0, 38, 38), "+"),
    )


def _lines(texts: Iterable[str], top: float) -> Section:
    lines = [line for text in texts for line in textwrap.wrap(text, _LETTERS - 1, subsequent_indent="\xa0\xa0")]
    return joined(fitted("ch-soft", 10, top + 16 * n, line, 320) for n, line in enumerate(lines)), top - 6 + 16 * len(
        lines
    )


def _model(view: State, model: Model, translator: Translator) -> Section:
    now = *model_texts.supplies(view, model, translator), *model_texts.conditions(view, model, translator)
    return _profile(model, now, view.core.ranged, translator)


@lru_cache(maxsize=64)
def _profile(model: Model, now: tuple[str, ...], is_ranged: bool, translator: Translator) -> Section:
    profile = model.fighter.profile
    names, weapon = (*_STATS, "size") if is_ranged else _STATS, profile.weapon if is_ranged else None
    columns = (20, 62, 122, 186, 250, 310) if is_ranged else range(38, 340, 66)
    stats = (
        _figure(x, 54, translator(f"chests-stat-{name}"), getattr(profile, name))
        for x, name in zip(columns, names, strict=True)
    )
    symbols = (
        at(92 + 42 * n + 14 * k, 90, art.SYMBOLS[sign], css="ch-inked")
        for n, column in enumerate(DAMAGE_COLUMNS)
        for k, sign in enumerate(column)
    )
    rows = [(translator("chests-damage"), profile.damage), *([(weapon.name, weapon.damage)] if weapon else [])]
    damage = (
        (
            fitted("ch-soft", 10, 113 + 18 * row, name, 74),
            [label("tt-strong tt-middle", 99 + 42 * n, 113 + 18 * row, amount) for n, amount in enumerate(amounts)],
        )
        for row, (name, amounts) in enumerate(rows)
    )
    texts = [
        *([model_texts.weapon_line(weapon, translator)] if weapon else []),
        wording.profile_lines(profile, translator)[1],
        *now,
        *(model_texts.alchemy_lines(profile, translator) if is_ranged else ()),
        profile.notes,
    ]
    lines, height = _lines(texts, 116 + 18 * len(rows))
    heading = at(22, 20, art.portrait(model)), fitted("tt-strong", 44, 25, wording.full_name(model), 150)
    return joined(heading, life_boxes(model, 200, 14, 134), stats, symbols, damage, lines), height


def _figure(x: float, y: float, name: str, value: int) -> Markup:
    return joined(label("ch-soft tt-middle", x, y, name), label("tt-strong tt-middle", x, y + 17, value))


@lru_cache(maxsize=32)
def _warband(seat: int, band: Warband, element: Element | None, translator: Translator) -> Section:
    members = ", ".join(f"{card.count}\xa0×\xa0{card.name}" if card.count > 1 else card.name for card in band.profiles)
    lines = textwrap.wrap(members, _LETTERS - 4)
    lines += (
        [translator("chests-band-tokens", element=model_texts.element_name(element, translator))] if element else []
    )
    return joined(
        at(20, 19, art.seat_badge(seat)),
        at(20, 16 + 16 * len(lines), art.token(element), scale=0.8) if element else None,
        fitted("tt-strong", 38, 20, translator("chests-band", name=band.name, cost=band.cost), 290),
        (fitted("ch-soft", 38, 37 + 16 * n, text, 296) for n, text in enumerate(lines)),
    ), 30 + 16 * len(lines)
