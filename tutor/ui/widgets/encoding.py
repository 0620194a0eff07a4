"""The app's drawing as the plain data that the browser reads, kept small for a kernel that is far away."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from tutor.core import drawing
from tutor.core.actions import Print, Select
from tutor.core.renderer import Target
from tutor.core.translation import Translator
from tutor.ui.app import Drawing
from tutor.ui.controller.screen_state import ScreenState
from tutor.ui.html.controls import unbroken

Edit = list[str | list[int]]
"""A new text in parts: a string is new, and [start, end] repeats those chunks of the old text."""

_CHUNK_START = re.compile(r"<(?=g |text |li|button |section|div )")  # js/layers.js splits in the same way
_NO_PICTURE = [drawing.Panel("", 1, 1, drawing.joined())]
_LABELS = (
    *("skip", "barred", "marked", "name", "zoom-in", "zoom-out", "confirm"),
    *("no-answer", "download-progress", "download-game"),
)


def layers(drawn: Drawing) -> dict[str, str]:
    scene = drawn.board.scene if drawn.board else None
    return (
        drawn.html
        | picture_layers(scene.picture if scene else _NO_PICTURE)
        | {"controls": str(scene.controls if scene else "")}
    )


def picture_layers(picture: drawing.Picture) -> dict[str, str]:
    board = picture[0]
    markup = {
        "background": board.background,
        "highlights": board.highlights,
        "hit_areas": board.hit_areas,
        "pieces": board.body,
        "overlay": board.overlay,
        "hand": drawing.svg_elements(picture[1:2]),
        "details": drawing.svg_elements(picture[2:]),
    }
    return {name: str(text) for name, text in markup.items()}


def edits(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, Edit]:
    """For each layer that has changed, how to make it from the old one."""
    return {name: _edit(old[name], text) for name, text in new.items() if text != old[name]}


@lru_cache(32)  # one frame's new text is the next one's old text
def _chunks(text: str) -> list[str]:
    """The pattern takes the "<", since a search that begins with a lookahead is many times slower."""
    first, *rest = _CHUNK_START.split(text)
    chunks = ["<" + chunk for chunk in rest]
    return [first, *chunks] if first or not chunks else chunks


def _edit(old: str, new: str) -> Edit:
    chunks = _chunks(old)
    places = {chunk: place for place, chunk in reversed(list(enumerate(chunks)))}
    parts: Edit = []
    for chunk in _chunks(new):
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
    groups: dict[tuple[object, ...], tuple[Target, dict[str, Any]]] = {}
    for key, target in by_key.items():
        action = target.action
        kind = action if isinstance(action, Print) else type(action)
        alike = (
            kind,
            target.legal,
            target.selected,
            target.hotkey,
            target.outlined,
            target.repeats,
            target.tab_stop,
            target.gesture,
            target.needs_confirming,
        )
        entry: Any = target.label
        if target.preview or target.lights:
            entry = [target.label, "|".join(target.preview), *([_by_prefix(target.lights)] if target.lights else ())]
        groups.setdefault(alike, (target, {}))[1][key] = entry
    return [{**_flags(first), "keys": keys} for first, keys in groups.values()]


def _flags(target: Target) -> dict[str, Any]:
    flags = {
        "illegal": not target.legal,
        "selected": target.selected,
        "selects": isinstance(target.action, Select),
        "hotkey": target.hotkey,
        "unoutlined": not target.outlined,
        "repeats": target.repeats,
        "skipped": not target.tab_stop,
        "confirms": target.needs_confirming,
        "gesture": target.gesture,
        "sheet": target.action.svg if isinstance(target.action, Print) else "",
    }
    return {name: flag for name, flag in flags.items() if flag}


def _by_prefix(keys: Sequence[str]) -> dict[str, str]:
    """As {"square:": "a1,b2"}."""
    groups: dict[str, list[str]] = {}
    for key in keys:
        cut = key.find(":") + 1
        groups.setdefault(key[:cut], []).append(key[cut:])
    return {prefix: ",".join(rest) for prefix, rest in groups.items()}


def status(drawn: Drawing) -> dict[str, Any]:
    board = drawn.board
    return {
        "page": drawn.page_number,
        "lang": drawn.translator.lang,
        "layout": "page" if not board else "tall-panel" if drawn.has_tall_panel else "game",
        "wantsIdle": drawn.has_idle_work,
        "revision": board.revision if board else 0,
        "board": _board(board.scene.picture if board else _NO_PICTURE),
        "prompt": unbroken(board.scene.prompt) if board else "",
        "preview": bool(board and board.is_preview),
        "cover": board.cover if board else "",
        "marks": list(board.marks) if board else [],
    }


@cache
def labels(translator: Translator) -> dict[str, str]:
    """The few texts that the browser puts on the screen by itself."""
    return {name: translator(f"board-{name}") for name in _LABELS}


def events(board: ScreenState | None, new_layers: Mapping[str, str]) -> dict[str, Any]:
    """What happens once: the news, the animation and the focus. Each frame is sent as edits of the one before it."""
    change, frames, last = board.change if board else None, [], new_layers
    for picture, prompt, pause in change.frames if change else ():
        shown = picture_layers(picture)
        frames.append({"board": _board(picture), "edits": edits(last, shown), "prompt": prompt, "pause": pause})
        last = shown
    news = list(change.news) if change else None
    return {
        "news": news,
        "frames": frames,
        "follows": bool(change and change.follows),
        "focus": bool(board and board.takes_focus),
    }


def _board(picture: drawing.Picture) -> dict[str, Any]:
    board = picture[0]
    return {
        "key": board.key,
        "width": board.width,
        "height": board.height,
        "smallest": board.smallest_target,
        "action": board.action_area,
    }
