"""A toolbar button that stays down."""

from collections.abc import Callable

import ipywidgets as ipw

from tutor.locale import phrase
from tutor.widgets.parts import Kit, switch


def toggle(kit: Kit, code: str, switched: Callable[[], None]) -> ipw.ToggleButton:
    """The messages are `code` and `code-tip`. A tick shows that it is on, so that colour need not."""
    button = ipw.ToggleButton(layout={"width": "auto", "flex": "none"})
    button.add_class("tt-toggle")

    def changed() -> None:
        switch(button, button.value)
        switched()

    button.observe(lambda _: kit.guarded(changed), "value")
    kit.text(button, "tooltip", phrase(f"{code}-tip"))
    return kit.text(button, "description", phrase(code))
