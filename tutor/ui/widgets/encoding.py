"""A `ScreenState` as the plain data that the browser reads, kept small for a kernel that is far away."""

import re
from collections.abc import Mapping
from typing import Any

from tutor.core import drawing
from tutor.core.actions import Print, Select
from tutor.core.renderer import Target
from tutor.ui.controller.screen_state import ScreenState

Edit = list[str | list[int]]
"""A new text in parts: a string is new, and [start, end] repeats those chunks of the old text."""

_CHUNK_START = re.compile(r"(?!^)(?=<g |<text |\n)")  # js/layers.js splits in the same way


def layers(picture: drawing.Picture) -> dict[str, str]:
    """The layers of the board, and all the other panels as one more."""
    board, *others = picture
    markup = {
        "background": board.background,
        "hit_areas": board.hit_areas,
        "highlights": board.highlights,
        "pieces": board.body,
        "overlay": board.overlay,
        "panel": drawing.svg_elements(others),
    }
    return {name: str(text) for name, text in markup.items()}


def edits(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, Edit]:
    """For each layer that has changed, how to make it from the old one."""
    return {name: _edit(old[name], text) for name, text in new.items() if text != old[name]}


def _edit(old: str, new: str) -> Edit:
    chunks = _CHUNK_START.split(old)
    places = {chunk: place for place, chunk in reversed(list(enumerate(chunks)))}
    parts: Edit = []
    for chunk in _CHUNK_START.split(new):
        last = parts[-1] if parts else None
        if isinstance(last, list) and chunks[last[1] : last[1] + 1] == [chunk]:
            last[1] += 1
        elif chunk in places:
            parts.append([places[chunk], places[chunk] + 1])
        elif isinstance(last, str):
            parts[-1] = last + chunk
        else:
            parts.append(chunk)
    return parts


def targets(by_key: Mapping[str, Target]) -> list[dict[str, Any]]:
    """A board can have hundreds of targets, so those with the same flags share them. No move is sent: only keys."""
    groups: dict[tuple[tuple[str, object], ...], dict[str, Any]] = {}
    for key, target in by_key.items():
        flags = {
            "illegal": not target.legal,
            "selected": target.selected,
            "selects": isinstance(target.action, Select),
            "hotkey": target.hotkey,
            "unoutlined": not target.outlined,
            "repeats": target.repeats,
            "skipped": not target.tab_stop,
            "gesture": target.gesture,
            "sheet": target.action.svg if isinstance(target.action, Print) else "",
        }
        group = groups.setdefault(tuple((name, flag) for name, flag in flags.items() if flag), {})
        group[key] = [target.label, "|".join(target.preview)] if target.preview else target.label
    return [{**dict(flags), "keys": group} for flags, group in groups.items()]


def status(screen: ScreenState) -> dict[str, Any]:
    scene = screen.content.scene
    return {
        "revision": screen.revision,
        "lang": screen.lang,
        "board": _board(scene.picture),
        "prompt": scene.prompt,
        "preview": screen.is_preview,
        "cover": screen.cover,
        "marks": list(screen.marks),
    }


def events(screen: ScreenState, new_layers: Mapping[str, str]) -> dict[str, Any]:
    """What happens once: the news, the animation and the focus. A frame is sent as edits of the new layers."""
    change = screen.change
    frames = [
        {"board": _board(picture), "edits": edits(new_layers, layers(picture)), "prompt": prompt, "pause": pause}
        for picture, prompt, pause in (change.frames if change else ())
    ]
    news = list(change.news) if change else None
    return {"news": news, "frames": frames, "follows": bool(change and change.follows), "focus": screen.takes_focus}


def _board(picture: drawing.Picture) -> dict[str, Any]:
    return {"key": picture[0].key, "width": picture[0].width, "height": picture[0].height}
