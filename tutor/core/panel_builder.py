"""A panel of small controls. One pass gives both its picture and its targets, so that the two cannot disagree."""

import textwrap
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from tutor.core.actions import Play
from tutor.core.drawing import Child, Panel, Section, at, box, die, joined, label, ring, stacked
from tutor.core.renderer import Target
from tutor.core.translation import Translator

_MARGIN, _GAP, _STEP, _CAPTION = 8, 5, 24, 108


class PanelButton(NamedTuple):
    """A button. It shows `face`, drawn from its middle, or else `caption`, or else its target's label."""

    target: Target
    caption: str = ""
    face: Child = None
    on: bool = False


class NumberField(NamedTuple):
    """A number between − and +, which play the move "<verb> <the new number>"."""

    verb: str
    caption: str
    value: int
    span: range
    of: str = ""  # what it belongs to, for a screen reader


def die_buttons(translator: Translator, verb: str = "roll") -> dict[str, PanelButton]:
    """The six faces of a die, on the keys 1 to 6."""
    return {
        f"face:{n}": PanelButton(
            Target(translator("companion-face", face=n), Play(f"{verb} {n}"), hotkey=str(n)), face=at(-14, -14, die(n))
        )
        for n in range(1, 7)
    }


def one_above_other(upper: Panel, lower: Panel) -> Panel:
    """Two panels as one, which keeps the lower one's key."""
    below = upper.height + 8
    return Panel(lower.key, lower.width, below + lower.height, joined(upper.markup, at(0, below, lower.markup)))


class PanelBuilder:
    def __init__(self, translator: Translator, width: float = 336) -> None:
        self.translator = translator
        self.width = width
        self.targets: dict[str, Target] = {}
        self._sections: list[tuple[list[Child], float]] = []

    def section(self, heading: str) -> None:
        """Begin a box with a heading. Everything else goes on the last one."""
        self._sections.append(([], 4))
        self.add(label("tt-heading", 10, 14, heading, (int(self.width / 7.4), self.width - 20)), 21)

    def add(self, body: Child, height: float) -> None:
        parts, y = self._sections.pop()
        self._sections.append(([*parts, at(0, y, body)], y + height))

    def text(self, text: str) -> None:
        for line in textwrap.wrap(text, int((self.width - 20) / 6.3)):
            self.add(label("tt-caption", 10, 11, line), 15)
        self.add(None, 3)

    def buttons(self, buttons: Mapping[str, PanelButton], across: int = 3, height: float = 28) -> None:
        pitch = self._pitch(across)
        placed = [
            self._button(
                name, button, _MARGIN + pitch * (n % across), (height + _GAP) * (n // across), pitch - _GAP, height
            )
            for n, (name, button) in enumerate(buttons.items())
        ]
        self.add(placed, (height + _GAP) * -(-len(buttons) // across))

    def captioned_buttons(self, caption: str, buttons: Mapping[str, PanelButton], height: float = _STEP) -> None:
        """One row of buttons, after a caption."""
        pitch = (self.width - _CAPTION - _MARGIN + _GAP) / len(buttons)
        placed = [
            self._button(name, button, _CAPTION + pitch * n, 0, pitch - _GAP, height)
            for n, (name, button) in enumerate(buttons.items())
        ]
        self.add([label("tt-caption", 10, height / 2 + 4, caption, (15, _CAPTION - 16)), placed], height + _GAP)

    def number_fields(self, *fields: NumberField, across: int = 2) -> None:
        pitch = self._pitch(across)
        placed = [
            at(_MARGIN + pitch * (n % across), (_STEP + _GAP) * (n // across), self._number_field(field, pitch - _GAP))
            for n, field in enumerate(fields)
        ]
        self.add(placed, (_STEP + _GAP) * -(-len(fields) // across))

    def sections(self) -> list[Section]:
        return [(joined(parts), height + 3) for parts, height in self._sections]

    def panel(self, key: str) -> Panel:
        return stacked(key, self.width, self.sections())

    def _pitch(self, across: int) -> float:
        return (self.width - 2 * _MARGIN + _GAP) / across

    def _number_field(self, field: NumberField, width: float) -> Child:
        left, name = width - 2 * _STEP - 22, " ".join(filter(None, (field.of, field.caption)))
        parts: list[Child] = [
            label("tt-caption tt-end", left - 4, 16, field.caption, (int((left - 4) / 6), max(left - 4, 1))),
            label("tt-strong tt-middle", left + _STEP + 11, 17, field.value),
        ]
        for sign, step, x in (("−", -1, left), ("+", 1, width - _STEP)):
            # At its limit a button stays, doing nothing, so that the keyboard's focus is not lost.
            value = min(max(field.value + step, field.span[0]), field.span[-1])
            spoken = self.translator("companion-step", name=name, step=step, value=field.value)
            target = Target(spoken, Play(f"{field.verb} {value}"), legal=value != field.value, outlined=False)
            parts.append(
                self._button(f"{field.verb} {'+' if step > 0 else '-'}", PanelButton(target, sign), x, 0, _STEP, _STEP)
            )
        return parts

    def _button(self, name: str, button: PanelButton, x: float, y: float, width: float, height: float) -> Child:
        self.targets[name] = replace(button.target, repeats=True)
        css = "tt-button-text" if button.on else "tt-strong tt-middle"
        caption = label(css, 0, 4.5, button.caption or button.target.label, (int(width / 7.8), width - 8))
        return at(
            x,
            y,
            box("tt-button" if button.on else "tt-card", 0, 0, width, height, 7),
            at(width / 2, height / 2, button.face or caption),
            ring(-2, -2, width + 4, height + 4, 9),
            key=name,
        )
