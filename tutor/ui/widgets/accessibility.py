"""What a box of ipywidgets lacks for the keyboard and for a screen reader. js/accessibility.js does the work."""

import anywidget
import traitlets

from tutor.ui.widgets.assets import asset


class Accessibility(anywidget.AnyWidget):
    """It shows nothing, and looks after the box that it is a child of."""

    _esm = asset("accessibility.js")
    _css = asset("accessibility.css")

    languages = traitlets.List(traitlets.Unicode()).tag(sync=True)  # the screen's, and that of its language button
    disconnected_text = traitlets.Unicode().tag(sync=True)  # what to say once the kernel is gone
    announcement = traitlets.Tuple(default_value=(0, "")).tag(sync=True)  # numbered, so that a text can be said twice

    def announce(self, text: str) -> None:
        self.announcement = (self.announcement[0] + 1, text)
