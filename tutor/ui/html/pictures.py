"""A board as a still picture among the HTML, away from the real board."""

from markupsafe import Markup

from tutor.core.drawing import Box, Panel, element
from tutor.core.registry import spec_of


def still(panel: Panel, description: str, area: Box | None = None) -> Markup:
    """All of the panel, or one area of it."""
    area = area or (0, 0, panel.width, panel.height)
    size, style = " ".join(f"{each:g}" for each in area), f"--tt-units:{area[2]:g}"
    return element("svg", "tt-picture", panel.markup, viewBox=size, style=style, role="img", aria_label=description)


def style_of(game: str) -> Markup:
    """What the game's pictures need, on a page that may show no board of that game."""
    return element("style", "", Markup(spec_of(game).renderer.style))
