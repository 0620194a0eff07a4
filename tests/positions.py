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

# The maid is two steps from the passage on a1; the hop to q2 and three steps more put her on the stairs.
THROUGH_A_PASSAGE = {
    "game": "manor",
    "hand": ["stairs+fireplace"],
    "mine": ["cat", "chef"],
    "portrait": "chef",
    "roll": [6, 1],
    "pawns": {"cat": "f9", "chef": "c12", "maid": "b2", "doctor": "j13"},
}

TWO_TURNS = {
    "game": "manor",
    "hand": ["joker"],
    "mine": ["doctor"],
    "portrait": "coach",
    "roll": [3, 1],
    "pawns": {"doctor": "h9", "coach": "n4", "chef": "i10", "seer": "c15"},
}
