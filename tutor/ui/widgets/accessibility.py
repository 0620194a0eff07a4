"""What a panel of ipywidgets lacks for the keyboard and for a screen reader. static/usher/ does the work."""

import anywidget
import traitlets

from tutor.ui.widgets.board import STATIC, script


class Accessibility(anywidget.AnyWidget):
    """It shows nothing, and looks after the box that it is a child of."""

    _esm = script(STATIC / "announce.js", *sorted(STATIC.glob("usher/*.js")))
    _css = (STATIC / "usher" / "usher.css").read_text(encoding="utf-8")
    languages = traitlets.List(traitlets.Unicode()).tag(sync=True)  # the panel's, and that of its language button
    cut_off = traitlets.Unicode().tag(sync=True)  # what to say once the kernel is gone
    said = traitlets.Tuple(default_value=(0, "")).tag(sync=True)  # with a count, so that a text can be said twice

    def announce(self, text: str) -> None:
        self.said = (self.said[0] + 1, text)
