"""A toolbar button that stays down."""

from collections.abc import Callable

import ipywidgets as ipw

from tutor.core.translation import message
from tutor.ui.widgets.controls import Controls, switch


def toggle(controls: Controls, code: str, switched: Callable[[], None]) -> ipw.ToggleButton:
    """The messages are `code` and `code-tip`. A tick shows that it is on, so that colour need not."""
    button = ipw.ToggleButton(layout={"width": "auto", "flex": "none"})
    button.add_class("tt-toggle")

    def changed() -> None:
        switch(button, button.value)
        switched()

    button.observe(lambda _: controls.guarded(changed), "value")
    controls.text(button, "tooltip", message(f"{code}-tip"))
    return controls.text(button, "description", message(code))
