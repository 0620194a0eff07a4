"""Native HTML controls. Making one also notes what it does, so only what is on the screen can be used."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from markupsafe import Markup

from solvers.core.errors import BadInput, Fact
from solvers.core.files import MAX_BYTES, decode, error_location
from solvers.core.names import short_text
from tutor.core.drawing import Child, element
from tutor.core.jobs import Callback
from tutor.core.translation import Translator
from tutor.ui.html.icons import icon as icon_named

Handler = Callable[[Any], object]
"""It is given what the browser sent with the control: a field's text, a form's values, an `Upload`, or None."""

Style = Literal["", "primary", "quiet", "danger"]

_SPACED_MARK = re.compile(r" (?=[?!:;»](?:\s|[.,]|$))|(?<=«) ")


class Upload(NamedTuple):
    name: str
    content: bytes | None  # None if it is too big to be sent

    def whole_content(self) -> bytes:
        if self.content is None:
            raise BadInput("file-too-big", limit=MAX_BYTES)
        return self.content

    def text(self) -> str:
        with error_location(short_text(self.name)):
            return decode(self.whole_content())


class Controls:
    """The controls of one drawing of a screen. The browser names one by its key, which is its message's unless given.

    A control that stays in place while its meaning changes, such as Next, has that meaning in its key. Then a second
    click, sent before the redraw, does nothing.
    """

    def __init__(self, translator: Translator) -> None:
        self.translator = translator
        self.handlers: dict[str, Handler] = {}

    def button(
        self,
        code: str,
        action: Callback | None,
        style: Style = "",
        *,
        key: str = "",
        icon: str = "",
        icon_only: bool = False,
        repeats: bool = False,
        takes_focus: bool = False,
        facts: Mapping[str, Fact] | None = None,
    ) -> Markup:
        """With no action it is disabled. A double click counts once, unless the button `repeats`."""
        name = self.translator(code, **facts or {})
        if action:
            self.handlers[key or code] = lambda _: action()
        return _button(key or code, name, style, icon, icon_only, action is not None, repeats, takes_focus)

    def custom(self, key: str, action: Callback, css: str, *content: Child, **attributes: str | None) -> Markup:
        """A button with any content."""
        self.handlers[key] = lambda _: action()
        return element("button", css, *content, key="", type="button", data_control=key, **attributes)

    def switch(self, code: str, is_on: bool, set_on: Callable[[bool], object]) -> Markup:
        name, tip = self.translator(code), self.translator(f"{code}-tip")
        return self.custom(
            code, lambda: set_on(not is_on), "tt-switch", name, aria_pressed=str(is_on).lower(), title=tip
        )

    def form(self, key: str, on_submit: Callable[[Mapping[str, Any]], object], *content: Child) -> Markup:
        """Its values come by the names of its fields. Enter submits it."""
        self.handlers[key] = lambda values: _is_form(values) and on_submit(values)
        return element("form", "tt-form", *content, data_control=key, novalidate="")

    def submit(self, code: str, style: Style = "primary", *, value: str = "") -> Markup:
        """Of several in one form, the one that was pressed sends its `value` as "button"."""
        return element("button", _css(style), self.translator(code), type="submit", name="button", value=value)

    def upload(self, key: str, name: str, on_file: Callable[[Upload], object], *, several: bool = False) -> Markup:
        self.handlers[key] = lambda file: isinstance(file, Upload) and on_file(file)
        field = element(
            "input", "tt-unseen", type="file", data_control=key, data_limit=MAX_BYTES, multiple="" if several else None
        )
        return element("label", "tt-upload", icon_named("folder"), name, field)

    def on_number(self, key: str, handler: Callable[[int], object]) -> dict[str, str]:
        """The attributes for a control whose value is a whole number."""
        return self.on_change(key, lambda text: text.isdecimal() and len(text) < 10 and handler(int(text)))

    def on_change(self, key: str, handler: Callable[[str], object]) -> dict[str, str]:
        """The attributes for a field that reports its text by itself."""
        self.handlers[key] = lambda text: isinstance(text, str) and handler(text)
        return {"data_control": key}


def _is_form(values: object) -> bool:
    return isinstance(values, Mapping) and all(isinstance(value, str | bool) for value in values.values())


def _css(style: Style) -> str:
    return f"tt-{style}" if style else ""


@lru_cache(512)
def _button(
    key: str, name: str, style: Style, icon: str, icon_only: bool, enabled: bool, repeats: bool, takes_focus: bool
) -> Markup:
    # A disabled button would lose the keyboard's focus, so it is only marked as one.
    return element(
        "button",
        _css(style) + " tt-icon-only" * icon_only,
        icon_named(icon) if icon else None,
        element("span", "tt-unseen" if icon_only else "tt-name", name),
        type="button",
        data_control=key,
        title=name if icon_only else None,
        aria_disabled=None if enabled else "true",
        data_repeats="" if repeats else None,
        data_takes_focus="" if takes_focus else None,
    )


def row(*content: Child) -> Markup:
    return element("div", "tt-row", *content)


def paragraphs(text: str, css: str = "") -> Child:
    return [element("p", css, unbroken(line)) for line in text.splitlines() if line]


def unbroken(text: str) -> str:
    """French puts a space before some marks and inside quotes, where a line must not break."""
    return _SPACED_MARK.sub("\N{NO-BREAK SPACE}", text)


def folded(summary: str, *content: Child, id: str = "", is_open: bool = False) -> Markup:
    """Content behind a control that opens it. The user's choice lasts for as long as `id` stays the same."""
    return element(
        "details", "", element("summary", "", summary), *content, data_id=id or None, open="" if is_open else None
    )


def progress_bar(done: float, total: float, name: str) -> Markup:
    return element("progress", value=done, max=total, aria_label=name)
