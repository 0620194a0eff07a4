"""What the hand and the details are both drawn with. On a phone they shrink, so nothing here is small."""

import textwrap
from functools import lru_cache

from markupsafe import Markup

from solvers.chests.rules.dice import COLOURS
from solvers.chests.rules.state import Model
from tutor.core.drawing import Box, at, box, joined, label, ring

_LETTER = 7.4  # the usual width of one, at 13 units


def fitted(css: str, x: float, y: float, text: str, width: float) -> Markup:
    """A line that is squeezed a little to fit a width, and cut if that is not enough."""
    letters = int(width / _LETTER)
    most = int(1.25 * letters)
    return label(css, x, y, text if len(text) <= most else text[: most - 1] + "…", (letters, width))


@lru_cache(maxsize=256)
def button(key: str, place: Box, text: str, look: str = "") -> Markup:
    """With no key, it is the grey place of a button that cannot be used now. A long text takes two lines."""
    x, y, width, height = place
    lines = textwrap.wrap(text, int((width - 10) / _LETTER), break_long_words=False)
    lines = [lines[0], " ".join(lines[1:])] if len(lines) > 2 else lines
    top = height / 2 + 4.5 - 7.5 * (len(lines) - 1)
    captions = (fitted("ch-caption", width / 2, top + 15 * n, line, width - 8) for n, line in enumerate(lines))
    face = box("ch-face", 0.5, 0.5, width - 1, height - 1, 8)
    outline = ring(0, 0, width, height) if key else None
    return at(x, y, face, captions, outline, css=f"ch-button {look if key else 'ch-idle'}".strip(), key=key)


@lru_cache(maxsize=128)
def life_boxes(model: Model, x: float, y: float, width: float) -> Markup:
    """A box for each point of life, in the colour of the dice that go with it. Those that are lost are empty."""
    colours = [colour for colour, count in zip(COLOURS, model.profile.life, strict=True) for _ in range(count)]
    pitch = min(12, width / len(colours))
    return joined(
        box("ch-lost" if n < model.wounds else f"ch-die ch-{colour}", x + pitch * n, y, 0.8 * pitch, 12, 2)
        for n, colour in enumerate(colours)
    )
