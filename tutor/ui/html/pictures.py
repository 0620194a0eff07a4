"""A board as a still picture among the HTML, away from the real board."""

from markupsafe import Markup

from tutor.core.drawing import Panel, element
from tutor.core.registry import spec_of


def still(panel: Panel, description: str) -> Markup:
    size = f"0 0 {panel.width:g} {panel.height:g}"
    return element("svg", "tt-picture", panel.markup, viewBox=size, role="img", aria_label=description)


def style_of(game: str) -> Markup:
    """What the game's pictures need, on a page that may show no board of that game."""
    return element("style", "", Markup(spec_of(game).renderer.style))
