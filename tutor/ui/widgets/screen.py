"""The widget. It shows the app's drawing, and passes the browser's messages back. js/types.d.ts has their forms."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from tutor.core import drawing, host, jobs
from tutor.ui.app import App, Drawing
from tutor.ui.controller.board import SCREEN_LOCK
from tutor.ui.html.controls import Upload
from tutor.ui.widgets import copy_sync, encoding
from tutor.ui.widgets.polling import Polling

_STATIC = Path(__file__).parents[1] / "static"


class ScreenWidget(anywidget.AnyWidget):
    """The traits hold the whole screen, for a reloaded page or a second view.

    A change sends only the traits that differ. Of a layer it sends even less: once the browser has said that it is
    listening, `update` carries the edits that turn the last text into the new one.
    """

    # Given as texts, since anywidget never frees a widget whose script is given as a path.
    _esm = (_STATIC / "screen.js").read_text(encoding="utf-8")
    _css = drawing.STYLE + (_STATIC / "screen.css").read_text(encoding="utf-8")

    header = traitlets.Unicode().tag(sync=True)
    body = traitlets.Unicode().tag(sync=True)
    sheet = traitlets.Unicode().tag(sync=True)
    toolbar = traitlets.Unicode().tag(sync=True)
    footer = traitlets.Unicode().tag(sync=True)
    gauge = traitlets.Unicode().tag(sync=True)
    tabs = traitlets.Unicode().tag(sync=True)
    answer = traitlets.Unicode().tag(sync=True)
    moves = traitlets.Unicode().tag(sync=True)
    actions = traitlets.Unicode().tag(sync=True)
    background = traitlets.Unicode().tag(sync=True)
    highlights = traitlets.Unicode().tag(sync=True)
    hit_areas = traitlets.Unicode().tag(sync=True)
    pieces = traitlets.Unicode().tag(sync=True)
    overlay = traitlets.Unicode().tag(sync=True)
    controls = traitlets.Unicode().tag(sync=True)
    hand = traitlets.Unicode().tag(sync=True)
    details = traitlets.Unicode().tag(sync=True)
    layers_version = traitlets.Int().tag(sync=True)  # the update that the layers belong to

    targets = traitlets.List(traitlets.Dict()).tag(sync=True)
    status = traitlets.Dict().tag(sync=True)
    labels = traitlets.Dict().tag(sync=True)
    game_style = traitlets.Unicode().tag(sync=True)
    update = traitlets.Dict().tag(sync=True)

    def __init__(self, app: App) -> None:
        self.app = app
        self._layers: dict[str, str] = {}
        self._sends_edits = False
        self._is_new = True
        super().__init__()
        self.on_msg(lambda _widget, received, buffers: self._receive(received, buffers))
        app.on_draw = self._show
        is_polled = jobs.are_queued() or host.is_colab()
        self._polling = Polling(app, self.send) if is_polled else None
        app.redraw()

    def output(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """Its part of a cell's output, and the metadata that Colab needs. A new output scrolls itself into view."""
        self._is_new = True
        bundle: Any = self._repr_mimebundle_()
        return dict(bundle[0]), dict(bundle[1])

    def close(self) -> None:
        if self.comm:
            self.app.close()
            self.layout.close()
            if self._polling:
                self._polling.close()
        super().close()

    def send_state(self, key: str | Iterable[str] | None = None) -> None:
        """With no key, the browser has asked for everything."""
        if key is not None and self._sends_edits:
            key = {*([key] if isinstance(key, str) else key)} - {*self._layers, "layers_version"}
        super().send_state(key)

    def _show(self, drawn: Drawing) -> None:
        layers, version, board = encoding.layers(drawn), self.layers_version + 1, drawn.board
        changed = {name: text for name, text in layers.items() if text != self._layers.get(name)}
        edits = encoding.edits(self._layers, changed) if self._sends_edits else {}
        self._layers = layers
        with self.hold_sync():
            for name, text in changed.items():
                setattr(self, name, text)
            self.layers_version = version
            self.targets = encoding.targets(board.scene.targets) if board else []
            self.status = encoding.status(drawn)
            self.labels = encoding.labels(drawn.translator)
            self.game_style = drawn.game_style
            self.update = {"version": version, "edits": edits, **encoding.events(board, layers)}
        for download in drawn.downloads:
            self.send({"download": download._asdict()})
        if drawn.forgets_user:
            self.send({"forget": True})

    def _receive(self, received: Any, buffers: Sequence[bytes]) -> None:
        if self._polling:
            self._polling.heard(received)
        with SCREEN_LOCK:
            match received:
                case {"listening": int(version)}:
                    self._sends_edits = True
                    if version != self.layers_version:
                        self.send_state()
                case {"view": {"address_lang": address_lang, "browser_lang": browser_lang}}:
                    self.app.greet(address_lang, browser_lang)
                    if self._is_new:
                        self._is_new = False
                        self.send({"reveal": True})
                case {"poll": True}:
                    pass
                case {"copy": question}:
                    self.send({"copy": copy_sync.answer(self.app, question)})
                case {"forget": True}:  # the user has asked for it in another tab
                    self.app.guarded(self.app.forget_user)
                case {"link": dict(link)}:
                    self.app.follow_link(link)
                case {"file": str(name)}:
                    self.app.receive({**received, "value": Upload(name, bytes(buffers[0]) if buffers else None)})
                case _:
                    self.app.receive(received)
