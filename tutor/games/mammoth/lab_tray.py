"""Draws the lab's cards over the board, for Research to choose from."""

from collections import Counter
from functools import lru_cache

from markupsafe import Markup

from solvers.mammoth.rules.state import Rules
from tutor.core.drawing import at, box, element, label
from tutor.core.translation import Translator
from tutor.games.mammoth import cards
from tutor.games.mammoth.board import HEIGHT, WIDTH

_SCALE = 1.8  # so that a phone's board shows the cards as large as those in the hand


@lru_cache(32)
def lab_tray(rules: Rules, lab: tuple[str, ...], translator: Translator, *, is_open: bool) -> Markup:
    """While it is not open it is hidden, until the browser lights its cards. So it opens with no round trip."""
    copies = Counter(lab)
    size, across = cards.fitting(len(copies), full=6, half=12)
    pitch_x, pitch_y = _SCALE * (size.width + 8), _SCALE * (size.height + 5)
    top = (HEIGHT - pitch_y * -(-len(copies) // across)) / 2 + 24
    placed = []
    for n, (card, count) in enumerate(copies.items()):
        row, column = divmod(n, across)
        in_row = min(across, len(copies) - row * across)
        left = (WIDTH - pitch_x * in_row + _SCALE * 8) / 2
        corner = label("mm-hotkey tt-end", size.width - 3, 33, f"×{count}")
        face = cards.playing_card(rules.card[card], size, translator, corner)
        placed.append(at(left + pitch_x * column, top + pitch_y * row, face, key=f"lab:{card}", scale=_SCALE))
    return element(
        "g",
        "mm-tray mm-open" if is_open else "mm-tray",
        box("mm-shade", 0, 0, WIDTH, HEIGHT, 14),
        label("mm-tray-name", WIDTH / 2, top - 16, translator("mammoth-shelf")),
        placed,
    )
