"""Positions that several tests share."""

import json
from pathlib import Path

FILES = Path(__file__).parents[1] / "files"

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

TRAP_IN_THREE = {
    "game": "manor",
    "hand": ["stairs"],
    "mine": ["cat"],
    "portrait": "maid",
    "roll": [3, 4],
    "pawns": {"cat": "f9", "maid": "d9", "seer": "k9", "chef": "p6"},
}
TRAP_IN_THREE_ROLLS = {
    "defender_roll": [1, 2],
    "next_roll": [2, 3],
    "second_defender_roll": [1, 2],
    "third_roll": [4, 5],
}

NEAR_THE_DOOR = {
    "game": "manor",
    "mine": ["cat"],
    "portrait": "cat",
    "roll": [4, 5],
    "pawns": {"cat": "e12", "maid": "b2", "seer": "p12", "chef": "d6"},
}
DOOR_IN_THREE_ROLLS = {
    "defender_roll": [1, 2],
    "next_roll": [1, 3],
    "second_defender_roll": [1, 2],
    "third_roll": [3, 4],
}

ONE_PIECE = {"game": "chests", "players": 3, "scenery": [{"seat": 3, "x": 18.0, "y": 6.0, "angle": 30}], "seed": 1}

# Player 1's hero is in range of the middle chest, which is two picks from open, with a foe beside it.
AT_THE_CHEST = {
    "game": "chests",
    "players": 3,
    "turn": 3,
    "seed": 1,
    "scenery": [{"seat": 1, "x": 8.0, "y": 6.0, "angle": 30}, {"seat": 2, "x": 16.0, "y": 18.0}],
    "chests": [
        {"value": 4, "first": 5, "owner": 2},
        {"value": 2, "first": 6, "owner": 2},
        {"value": 0, "first": 7, "owner": 3},
    ],
    "score": [1, 3, 3],
    "models": [
        {"id": "1a", "x": 12.0, "y": 10.2},
        {"id": "1b", "x": 5.0, "y": 8.0},
        {"id": "2a", "x": 12.0, "y": 13.8, "ap": 1},
        {"id": "2b", "x": 4.0, "y": 13.6, "wounds": 4},
        {"id": "3a", "x": 19.0, "y": 14.0},
    ],
}

# Archer 1c has Gaucho 2c in the open and Diana 2a behind a chest. The ruins hide Druid 3b. Naiad 1b is near a token.
UNDER_FIRE = {
    "game": "chests",
    "players": 3,
    "turn": 2,
    "seed": 1,
    "rules": {"warbands": ["herons-125", "lynxes-125", "boars-125"]},
    "scenery": [{"seat": 1, "x": 7.5, "y": 5.5, "angle": 30}, {"seat": 2, "x": 16.0, "y": 7.5, "angle": 90}],
    "tokens": [{"seat": 1, "x": 6.62, "y": 7.02}, {"seat": 2, "x": 16.0, "y": 5.25}],
    "chests": [
        {"value": 4, "first": 5, "owner": 1},
        {"value": 4, "first": 6, "owner": 2},
        {"value": 6, "first": 7, "owner": 3},
    ],
    "score": [1, 2, 1],
    "models": [
        {"id": "1a", "x": 4.0, "y": 10.2, "wounds": 3},
        {"id": "1b", "x": 6.6, "y": 8.8, "components": 2, "concentration": 1},
        {"id": "1c", "x": 12.0, "y": 6.0},
        {"id": "2a", "x": 12.2, "y": 13.6},
        {"id": "2c", "x": 8.0, "y": 13.5},
        {"id": "3a", "x": 19.0, "y": 14.0},
        {"id": "3b", "x": 20.0, "y": 8.5},
    ],
}

# Positions of the chests, each with the fields of its verdict that are known independently.
VERDICTS = {
    case["id"]: case for case in map(json.loads, (FILES.parent / "cases/verdicts.jsonl").read_text().splitlines())
}
