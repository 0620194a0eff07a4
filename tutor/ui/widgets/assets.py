"""The style sheets, and the scripts that `npm run build` bundles from ../js."""

from pathlib import Path


def asset(name: str) -> str:
    """A file's text. anywidget never frees a widget whose script is given as a path."""
    return (Path(__file__).parents[1] / "static" / name).read_text(encoding="utf-8")
