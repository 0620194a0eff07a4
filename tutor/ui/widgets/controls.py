"""Small ipywidgets helpers: texts that follow the language, rows, and closing a whole tree."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import ipywidgets as ipw

from tutor.core.translation import Message, Translator, message
from tutor.ui.widgets.accessibility import Accessibility

Widget = TypeVar("Widget", bound=ipw.DOMWidget)


class Controls:
    """Makes the controls of one screen, and keeps their texts in its language."""

    def __init__(self, translator: Translator, guarded: Callable[[Callable[[], object]], None]) -> None:
        self.translator = translator
        self.guarded = guarded
        self.on_language: Callable[[Translator], None] = lambda _: None  # lets the screen around this one follow
        self._texts: dict[tuple[ipw.Widget, str], Callable[[Translator], object]] = {}
        self._accessibility: Accessibility | None = None

    def screen(self, *children: ipw.DOMWidget) -> ipw.VBox:
        """The screen's outermost box. Its last child must stay in it."""
        self._accessibility = self.text(
            Accessibility(), "languages", lambda translator: [translator.lang, translator.other.lang]
        )
        self.text(self._accessibility, "disconnected_text", message("cut-off"))
        root = ipw.VBox([*children, self._accessibility])
        root.add_class("tt-screen")
        return root

    def announce(self, text: str) -> None:
        """Have a screen reader say something that has appeared away from the focus."""
        if self._accessibility and text:
            self._accessibility.announce(text)

    def text(self, widget: Widget, trait: str, text: Callable[[Translator], object]) -> Widget:
        self._texts[widget, trait] = text
        setattr(widget, trait, text(self.translator))
        return widget

    def set_language(self, translator: Translator) -> None:
        if translator is not self.translator:
            self.translator = translator
            for widget, trait in self._texts:
                self.reword(widget, trait)
            self.on_language(translator)

    def reword(self, widget: ipw.Widget, trait: str) -> None:
        chosen = getattr(widget, "index", None)
        setattr(widget, trait, self._texts[widget, trait](self.translator))
        if trait == "options":
            widget.index = chosen

    def named(self, field: Widget, name: Message) -> Widget:
        field.style.description_width = "initial"
        field.layout.width = "auto"
        return self.text(field, "description", name)

    def dropdown(self, choices: Sequence[Any], chosen: Any, wording: Callable[[Any, Translator], str]) -> ipw.Dropdown:
        """Its `index` is the place in `choices`."""
        field = self.text(
            ipw.Dropdown(), "options", lambda translator: [wording(choice, translator) for choice in choices]
        )
        field.index = choices.index(chosen)
        return field

    def button(self, code: str, action: Callable[[], object], style: str = "", *, repeats: bool = False) -> ipw.Button:
        """A double click, or a key that is held, counts once unless the button `repeats`."""
        button = ipw.Button(button_style=style, layout={"width": "auto", "flex": "none"})
        if repeats:
            button.add_class("tt-repeats")
        button.on_click(lambda _: self.guarded(action))
        return self.text(button, "description", message(code))

    def language_button(self, set_language: Callable[[Translator], None]) -> ipw.Button:
        button = self.button("button-language", lambda: set_language(self.translator.other))
        button.add_class("tt-other-language")
        return button

    def toggle(self, code: str, switched: Callable[[bool], None]) -> ipw.ToggleButton:
        """A button that stays down. Its messages are `code` and `code-tip`. A tick shows that it is on."""
        button = ipw.ToggleButton(layout={"width": "auto", "flex": "none"})
        button.add_class("tt-toggle")
        button.observe(lambda _: switch(button, button.value), "value")
        button.observe(lambda _: self.guarded(lambda: switched(button.value)), "value")
        self.text(button, "tooltip", message(f"{code}-tip"))
        return self.text(button, "description", message(code))

    def opener(self, code: str, panel: ipw.DOMWidget) -> ipw.Button:
        """A button that shows and hides a panel, which begins hidden."""
        button = self.button(code, lambda: show(panel, not is_shown(panel)))
        button.add_class("tt-opener")
        show(panel, False)
        panel.layout.observe(lambda _: switch(button, is_shown(panel)), "display")
        return button

    def note(self, text: Message) -> ipw.Label:
        label = ipw.Label()
        label.add_class("tt-note")
        return self.text(label, "value", text)


def row(*children: ipw.DOMWidget) -> ipw.HBox:
    return ipw.HBox(children, layout={"flex_flow": "row wrap", "align_items": "center", "overflow": "visible"})


def show(widget: ipw.DOMWidget, visible: bool) -> None:
    widget.layout.display = None if visible else "none"


def switch(button: ipw.DOMWidget, on: bool) -> None:
    """Give the state of a `tt-toggle` or a `tt-opener`."""
    (button.add_class if on else button.remove_class)("tt-on")


def is_shown(widget: ipw.DOMWidget) -> bool:
    return bool(widget.layout.display != "none")


def close_tree(widget: ipw.Widget) -> None:
    """Closing a box would leave its children, layouts and styles open."""
    for part in (*getattr(widget, "children", ()), getattr(widget, "layout", None), getattr(widget, "style", None)):
        if isinstance(part, ipw.Widget):
            close_tree(part)
    widget.close()
