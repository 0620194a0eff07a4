"""Line icons, each a path on a square of 24."""

from functools import cache

from markupsafe import Markup

from tutor.core.drawing import element, path

_PATHS = {
    "again": "M5 12a7 7 0 1 0 2.4-5.3M7 3v4h4",
    "back": "M15 5l-7 7 7 7",
    "book": "M12 6c-2-1.6-5-2-8-1.5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-13c-3-.5-6-.1-8 1.5v13",
    "chart": "M4 4v16h16M8 15l3.5-4 3 2.5L19 7",
    "check": "M5 12.5l4.5 4.5L19 7",
    "close": "M6 6l12 12M18 6L6 18",
    "coach": "M4 5h16v11H11l-4.5 4v-4H4z",
    "compare": "M3.5 5h4.5v14H3.5zM9.8 5h4.5v14H9.8zM16 5h4.5v14H16z",
    "details": "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
    "dice": "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
    "first": "M6 5v14M18 5l-8 7 8 7",
    "folder": "M3 6h6l2 2.5h10V19H3z",
    "forward": "M9 5l7 7-7 7",
    "full-screen": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "hint": "M9.5 20.5h5M9 17c0-3-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 4.5-3 7.5z",
    "last": "M18 5v14M6 5l8 7-8 7",
    "list": "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
    "menu": "M5 11a1 1 0 1 0 .1 0M12 11a1 1 0 1 0 .1 0M19 11a1 1 0 1 0 .1 0",
    "redo": "M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13",
    "target": "M12 3.5a8.5 8.5 0 1 0 .1 0M12 8a4 4 0 1 0 .1 0M12 12h.1",
    "undo": "M9 5l-5 5 5 5M4 10h10.5a5 5 0 0 1 0 10H11",
}


@cache
def icon(name: str) -> Markup:
    return element("svg", "tt-icon", path("", _PATHS[name]), viewBox="0 0 24 24", aria_hidden="true")
