"""Checks what a user really sees in the window: nothing is scrolled to first."""

from pathlib import Path

_FAULTS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").rstrip(";\n")


def layout_faults(screen):
    """What is outside the window, covered or cut; on a phone, also what is too small to read or to tap."""
    page = screen.root.page
    page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return sorted(set(screen.root.evaluate(_FAULTS, page.viewport_size["width"] < 600)))
