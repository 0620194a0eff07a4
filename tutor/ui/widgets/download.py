"""Hands a file to the browser to save. Binder forgets its disk, so this is how things are kept."""

import anywidget

from tutor.ui.widgets.assets import asset


class Download(anywidget.AnyWidget):
    """It shows nothing, but has to be on the page."""

    _esm = asset("download.js")

    def send_file(self, name: str, text: str) -> None:
        self.send({"name": name, "text": text})
