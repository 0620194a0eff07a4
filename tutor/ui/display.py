"""Something that a notebook shows. Its screen is made when it is shown, freed when it is closed, and can come back."""

from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

import ipywidgets as ipw

from tutor.ui import kernel
from tutor.ui.widgets.controls import Controls


class Screen(Protocol):
    root: ipw.VBox
    controls: Controls

    def close(self) -> None: ...


SomeScreen = TypeVar("SomeScreen", bound=Screen, covariant=True)


class Display(Generic[SomeScreen]):
    def __init__(self, make_screen: Callable[[], SomeScreen]) -> None:
        self._make_screen = make_screen
        self._screen: SomeScreen | None = None

    @property
    def screen(self) -> SomeScreen:
        self._screen = self._screen or self._make_screen()
        return self._screen

    def show(self) -> dict[str, Any]:
        """The widget's part of a cell's output."""
        kernel.shown(self)
        return dict(self.screen.root._repr_mimebundle_())

    def close(self) -> None:
        if self._screen:
            self._screen.close()
            self._screen = None
