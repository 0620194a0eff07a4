"""What stands around every page: the header with its menu, the panel's tabs, and the frame of a sheet."""

from tutor.core.drawing import Child, element, joined
from tutor.core.jobs import Callback
from tutor.core.translation import Translator
from tutor.ui.html.controls import Controls
from tutor.ui.html.fields import error_line, has_error_line
from tutor.ui.html.icons import icon
from tutor.ui.screens.page import Page, PageView, Sheet

LANGUAGE_KEY = "language"


def header(page: Page, view: PageView, controls: Controls, *, ask_rule: Callback, switch_language: Callback) -> Child:
    translator, back = controls.translator, page.way_back()
    other = translator.other
    language = element("span", "", other.lang.upper(), aria_hidden="true")
    menu = _browser_button("menu", translator, aria_haspopup="true"), element("div", "tt-menu", view.menu)
    return (
        back and controls.button(back[0], back[1], "quiet", key="back", icon="back"),
        element("h2", "", view.title, element("small", "", view.subtitle) if view.subtitle else None),
        view.header,
        controls.button("button-rules", ask_rule, "quiet", icon="book"),
        _browser_button("full-screen", translator),
        menu if view.menu else None,
        controls.custom(
            LANGUAGE_KEY,
            switch_language,
            "tt-quiet tt-icon-only",
            language,
            lang=other.lang,
            aria_label=translator("button-language"),
            title=translator("button-language"),
        ),
    )


def tabs(view: PageView, game: str, has_details: bool, translator: Translator) -> Child:
    """The browser switches between them by itself."""
    details = f"{game}-tab" if translator.has(f"{game}-tab") else "tab-details"
    found = [("answer", "coach", "tab-coach")]
    found += [("moves", "list", "tab-moves")] if view.moves else []
    found += [("details", "details", details)] if has_details else []
    return [
        element(
            "button",
            "",
            icon(name),
            element("span", "tt-name", translator(code)),
            type="button",
            role="tab",
            data_tab=tab,
            aria_label=translator(code),
        )
        for tab, name, code in found
    ]


def sheet(shown: Sheet, controls: Controls, close: Callback) -> Child:
    title = shown.title(controls.translator)
    top = element(
        "div",
        "tt-sheet-top",
        element("h3", "", title),
        controls.button("button-close", close, "quiet", icon="close", icon_only=True),
    )
    content = joined(shown.body(controls))
    error = controls.translator.refusal(shown.error) if shown.error and not has_error_line(content) else ""
    body = element("div", "tt-sheet-body", error_line(error), content, tabindex=0, role="group", aria_label=title)
    return element("div", "tt-sheet", top, body, role="dialog", aria_label=title, data_id=f"sheet {id(shown)}")


def _browser_button(name: str, translator: Translator, **attributes: str) -> Child:
    """It does its work with no message to the kernel."""
    label = translator(f"button-{name}")
    return element(
        "button",
        "tt-quiet tt-icon-only",
        icon(name),
        key="",
        type="button",
        data_does=name,
        aria_label=label,
        title=label,
        **attributes,
    )
