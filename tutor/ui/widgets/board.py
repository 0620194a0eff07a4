"""The board widget. It shows the controller's `ScreenState`, and passes clicks back. js/types.d.ts has the forms."""

from collections.abc import Iterable
from typing import Any

import anywidget
import traitlets

from tutor.core import drawing
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.roles import Observer
from tutor.ui.controller.screen_state import ScreenState
from tutor.ui.widgets import encoding
from tutor.ui.widgets.assets import asset

_LAYERS = ("background", "hit_areas", "highlights", "pieces", "overlay", "panel", "move_log", "position_text")


class BoardWidget(anywidget.AnyWidget, Observer):
    """The traits hold the whole screen, for a reloaded page or a second view.

    A change sends only the traits that differ. Of a layer it sends even less: once the browser has said that it is
    listening, `update` carries the edits that turn the last text into the new one.
    """

    _esm = asset("board.js")
    _css = drawing.STYLE + asset("board.css") + asset("review.css")

    background = traitlets.Unicode().tag(sync=True)
    hit_areas = traitlets.Unicode().tag(sync=True)
    highlights = traitlets.Unicode().tag(sync=True)
    pieces = traitlets.Unicode().tag(sync=True)
    overlay = traitlets.Unicode().tag(sync=True)
    panel = traitlets.Unicode().tag(sync=True)
    move_log = traitlets.Unicode().tag(sync=True)
    position_text = traitlets.Unicode().tag(sync=True)
    layers_version = traitlets.Int().tag(sync=True)  # the update that the layers belong to

    targets = traitlets.List(traitlets.Dict()).tag(sync=True)
    message = traitlets.Dict().tag(sync=True)
    status = traitlets.Dict().tag(sync=True)
    labels = traitlets.Dict().tag(sync=True)
    game_style = traitlets.Unicode().tag(sync=True)
    update = traitlets.Dict().tag(sync=True)

    def __init__(self, controller: BoardController, extra_style: str = "") -> None:
        self._controller, self._extra_style = controller, extra_style
        self._sends_edits = False
        self._shown: ScreenState | None = None
        super().__init__()
        self.on_msg(lambda _widget, received, _buffers: self._receive(received))
        with controller.lock:
            controller.observe(self)
            self.screen_changed()

    def screen_changed(self) -> None:
        screen = self._controller.screen
        if screen == self._shown and not screen.change and not screen.takes_focus:
            return
        self._shown, content, version = screen, screen.content, self.layers_version + 1
        layers = encoding.layers(content.scene.picture) | {
            "move_log": "\n".join(content.log),
            "position_text": content.text,
        }
        edits = encoding.edits({name: getattr(self, name) for name in _LAYERS}, layers) if self._sends_edits else {}
        with self.hold_sync():
            for name in _LAYERS:
                setattr(self, name, layers[name])
            self.layers_version = version
            self.targets = encoding.targets(content.scene.targets)
            self.message = screen.notice._asdict()
            self.status = encoding.status(screen)
            self.labels = dict(content.labels)
            self.game_style = self._controller.spec.renderer.style + self._extra_style
            self.update = {"version": version, "edits": edits, **encoding.events(screen, layers)}

    def send_state(self, key: str | Iterable[str] | None = None) -> None:
        """With no key, the browser has asked for everything."""
        if key is not None and self._sends_edits:
            key = {*([key] if isinstance(key, str) else key)} - {*_LAYERS, "layers_version"}
        super().send_state(key)

    def _receive(self, received: Any) -> None:
        match received:
            case {"listening": int(version)}:
                with self._controller.lock:
                    self._sends_edits = True
                    if version != self.layers_version:
                        self.send_state()
            case _:
                self._controller.receive(received)
