"""The buttons and number fields of a real table. One pass gives their HTML and their targets, so the two agree."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from tutor.core.actions import Play
from tutor.core.drawing import Child, at, die, element, joined
from tutor.core.renderer import Target
from tutor.core.translation import Translator


class PanelButton(NamedTuple):
    """It shows `face`, an SVG drawing 30 across around its origin, and `caption`; or else its target's label."""

    target: Target
    caption: str = ""
    face: Child = None
    on: bool = False
    is_main: bool = False  # the one that is most likely wanted next


class NumberField(NamedTuple):
    """A number between − and +, which play the move "<verb> <the new number>"."""

    verb: str
    caption: str
    value: int
    span: range
    of: str = ""  # what it belongs to, for a screen reader


def die_buttons(translator: Translator, verb: str = "roll") -> dict[str, PanelButton]:
    """The six faces of a die, on the keys 1 to 6. Two dice may show the same, so a double click counts twice."""
    return {
        f"face:{n}": PanelButton(
            Target(translator("companion-face", face=n), Play(f"{verb} {n}"), hotkey=str(n), repeats=True),
            face=at(-14, -14, die(n)),
        )
        for n in range(1, 7)
    }


class ControlPanel:
    """Give `markup` to `Scene.controls`, and add `targets` to the scene's."""

    def __init__(self, translator: Translator) -> None:
        self.translator = translator
        self.targets: dict[str, Target] = {}
        self._sections: list[list[Child]] = []

    @property
    def markup(self) -> Markup:
        return joined(element("div", "tt-section", parts) for parts in self._sections)

    def section(self, heading: str) -> None:
        """Begin a box with a heading. Everything else goes in the last one."""
        self._sections.append([element("p", "tt-section-name", heading)])

    def add(self, html: Child) -> None:
        self._sections[-1].append(html)

    def text(self, text: str) -> None:
        self.add(element("p", "", text))

    def buttons(self, buttons: Mapping[str, PanelButton], across: int = 3) -> None:
        self.add(self._grid(across, [self._button(key, button) for key, button in buttons.items()]))

    def captioned_buttons(self, caption: str, buttons: Mapping[str, PanelButton]) -> None:
        """One row of buttons, after a caption."""
        row = [self._button(key, button) for key, button in buttons.items()]
        self.add(element("div", "tt-captioned", element("span", "", caption), row))

    def number_fields(self, *fields: NumberField, across: int = 2) -> None:
        self.add(self._grid(across, [self._number_field(field) for field in fields]))

    def number_field_with_button(self, field: NumberField, key: str, button: PanelButton) -> None:
        self.add(self._grid(2, [self._number_field(field), self._button(key, button)]))

    def _grid(self, across: int, cells: Child) -> Markup:
        return element("div", "tt-grid", cells, style=f"--tt-across:{across}")

    def _number_field(self, field: NumberField) -> Markup:
        name = " ".join(filter(None, (field.of, field.caption)))

        def step_button(sign: str, step: int) -> Markup:
            # At its limit a button stays, doing nothing, so that the keyboard's focus is not lost.
            value = min(max(field.value + step, field.span[0]), field.span[-1])
            spoken = self.translator("companion-step", name=name, step=step, value=field.value)
            target = Target(spoken, Play(f"{field.verb} {value}"), legal=value != field.value, repeats=True)
            return self._button(f"{field.verb} {'+' if step > 0 else '-'}", PanelButton(target, sign))

        caption, value = element("span", "", field.caption), element("b", "", str(field.value))
        return element("div", "tt-number", caption, step_button("−", -1), value, step_button("+", 1))

    def _button(self, key: str, button: PanelButton) -> Markup:
        self.targets[key] = replace(button.target, selected=button.on or button.target.selected)
        face = button.face and element("svg", "tt-picture", button.face, viewBox="-15 -15 30 30", aria_hidden="true")
        caption = button.caption or (None if face else button.target.label)
        return element("button", "tt-primary" if button.is_main else "", face, caption, key=key, type="button")
