"""The board widget. It holds no rules: it shows a scene, and sends back what was clicked."""

import re
from functools import cache
from pathlib import Path

import anywidget
import traitlets

from tutor.core import drawing

STATIC = Path(__file__).parents[1] / "static"


def script(*files: Path) -> str:
    """Browser modules as one. A string, since anywidget never frees a widget whose script is a path."""
    modules = (file.read_text(encoding="utf-8") for file in files)
    return re.sub(r'(?m)^import .* from "\.\.?/.*";$', "", "\n".join(modules))


@cache
def board_class(style: str) -> type["BoardWidget"]:
    """The board with one game's style. anywidget shares a style sheet between the widgets of a class."""
    sheet = drawing.STYLE + (STATIC / "board.css").read_text(encoding="utf-8") + style
    return type(f"Board{board_class.cache_info().currsize}", (BoardWidget,), {"_css": sheet})


class BoardWidget(anywidget.AnyWidget):
    """Both traits reach the browser, so they hold only what the viewer may see. static/types.d.ts has their form."""

    _esm = script(*sorted(STATIC.glob("*.js")))
    scene = traitlets.Dict().tag(sync=True)
    notice = traitlets.Dict().tag(sync=True)
