"""Hands a file to the browser to save. Binder forgets its disk, so this is how things are kept."""

import anywidget

from tutor.ui.widgets.board import STATIC


class Download(anywidget.AnyWidget):
    """It shows nothing, but has to be on the page."""

    _esm = (STATIC / "courier" / "courier.js").read_text(encoding="utf-8")

    def download(self, name: str, text: str) -> None:
        self.send({"name": name, "text": text})
