"""Plays the worked turn of each game's page, and draws its pictures: `python -m docs.worked_turns`.

The pages under docs/play/ describe these positions and moves, so read them again after a change here.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import tutor

FOLDER = Path(__file__).parent / "pictures"

MANOR = {
    "game": "manor",
    "seed": 1,
    "turn": 15,
    "roll": [6, 3],
    "hand": ["stairs+fireplace"],
    "mine": ["cat", "chef", "doctor", "coach", "gardener", "butler"],
    "portrait": "chef",
    "detective": 2,
    "discard": ["detective", "detective"],
    "pawns": {
        "butler": "f3",
        "maid": "b2",
        "doctor": "j13",
        "friend": "m6",
        "chauffeur": "k9",
        "coach": "d6",
        "boyfriend": "o8",
        "hairdresser": "i3",
        "seer": "n10",
        "gardener": "b8",
        "chef": "d12",
        "cat": "g9",
    },
}

CHESTS = {
    "game": "chests",
    "players": 3,
    "seed": 1,
    "turn": 2,
    "score": [1, 1, 1],
    "scenery": [
        {"seat": 1, "x": 11.5, "y": 3.0},
        {"seat": 2, "x": 10.0, "y": 18.5, "angle": 45},
        {"seat": 3, "x": 21.0, "y": 3.5, "angle": 45},
        {"seat": 1, "x": 1.75, "y": 18.25, "angle": 105},
        {"seat": 2, "x": 19.75, "y": 17.5},
        {"seat": 3, "x": 2.5, "y": 6.25, "angle": 60},
    ],
    "chests": [
        {"value": 4, "first": 5, "owner": 1},
        {"value": 2, "first": 6, "owner": 2},
        {"value": 5, "first": 7, "owner": 3},
    ],
    "models": [
        {"id": "1a", "x": 10.0, "y": 7.0},
        {"id": "1b", "x": 4.5, "y": 10.2},
        {"id": "1c", "x": 6.5, "y": 7.0},
        {"id": "1d", "x": 6.5, "y": 3.5},
        {"id": "2a", "x": 12.0, "y": 13.8},
        {"id": "2b", "x": 4.0, "y": 14.8},
        {"id": "2c", "x": 10.5, "y": 13.2},
        {"id": "2d", "x": 6.5, "y": 18.0},
        {"id": "3a", "x": 19.0, "y": 13.6},
        {"id": "3b", "x": 16.0, "y": 16.0},
        {"id": "3c", "x": 22.5, "y": 14.6},
        {"id": "3d", "x": 15.5, "y": 20.0},
    ],
}


def drawn(name: str, game: Any, *stages: list[str]) -> Iterator[tuple[Path, str]]:
    """A picture of the game as it is, and one more after each list of moves."""
    for number, moves in enumerate(([], *stages), 1):
        for move in moves:
            game.play(move)
        yield FOLDER / f"{name}-turn-{number}.svg", game._repr_svg_() + "\n"


def pictures() -> Iterator[tuple[Path, str]]:
    """Each picture's path, and the SVG that belongs there."""
    mammoth = tutor.play("mammoth", seed=7)
    yield from drawn("mammoth", mammoth, ["walk 6", "dart"], ["badge", "research net", "end"])

    manor = tutor.load(MANOR, players=["human", "easy"])
    yield from drawn("manor", manor, ["maid 6 n2"], ["trap stairs+fireplace"])
    manor.play("chef 3 g12")  # the page's last move has no picture, since the bot answers it at once

    chests = tutor.load(CHESTS)
    yield from drawn("chests", chests, ["1a walk 12 10", "1a pick 2"], ["1a walk 12.5 10.1", "1a pick 2"])


if __name__ == "__main__":
    for path, svg in pictures():
        path.write_text(svg, encoding="utf-8", newline="\n")
