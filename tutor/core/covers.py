"""Each game's picture on the home screen. It is stored as a file, so that the home screen need import no game."""

from functools import cache
from pathlib import Path

from markupsafe import Markup

from tutor.core import drawing, registry

WIDTH, HEIGHT = 300, 140


def path_of(game: str) -> Path:
    return registry.folder_of(game) / "cover.svg"


def drawn_afresh(game: str) -> str:
    """What the file should hold. `python -m docs.covers` writes it."""
    spec = registry.spec_of(game)
    return drawing.wordless_svg(spec.cover.get(), spec.renderer.style) + "\n"


def stored(game: str) -> str:
    return path_of(game).read_text(encoding="utf-8")


@cache
def thumbnail(game: str) -> Markup | None:
    return drawing.thumbnail(stored(game)) if path_of(game).exists() else None
