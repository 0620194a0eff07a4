"""Positions that several tests share."""

from pathlib import Path

FILES = Path(__file__).parent / "files"

WIN_IN_ONE = {
    "game": "mammoth",
    "turn": 6,
    "room": 1,
    "mammoths": [0, 3, 2, 1, 1, 0],
    "badges": [1],
    "closed": [1, 6],
    "escaped": 7,
    "hand": ["net", "sprint", "gas"],
}

# A long game with a thin deck: a plan comes at once, and its proof does not come for minutes.
LONG_SEARCH = {
    "game": "mammoth",
    "room": 1,
    "mammoths": [4] * 6,
    "hand": ["research", "badge", "dart"],
    "draw": ["badge", "flush"] * 9 + ["dart", "research", "sprint"] * 3,
    "seed": 3,
    "rules": {"doors": 6, "room_cap": 4, "escape_limit": 99, "turn_limit": 60},
}
