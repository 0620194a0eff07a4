"""Positions at the documented limits, and games that each have a floor plan, cards or warbands of their own."""

from itertools import combinations, product
from random import Random
from typing import Any

from solvers.manor.rules.board import square_name
from solvers.manor.rules.pieces import PAWNS

Position = dict[str, Any]

_STATS = {"cost": 25, "ap": 2, "mind": 7, "reflexes": 3, "combat": 4, "defence": 10}
_TROOPER = {"name": "Trooper", **_STATS, "life": [3, 3, 3], "damage": [1, 2, 2, 3, 3, 4], "base": 1.2}


def longest_mammoth_game() -> Position:
    """99 turns, with the most cards and the most to choose from."""
    cards = {f"card-{letter}": {"effect": "research", "starter": 12, "lab": 12} for letter in "abcdefghijklmnop"}
    rules = {"turn_limit": 99, "escape_limit": 99, "doors": 6, "cards": {"cards": cards}}
    piles = {"hand": list(cards)[:3], "draw": list(cards) * 24, "lab": list(cards) * 24}
    return {"game": "mammoth", "room": 1, "closed": [2, 3, 4, 5, 6], "rules": rules, **piles}


def among_3000_traps() -> Position:
    rows = ["c" * 12 + "." * 47 + "D", *["." * 60] * 9, *["SBEFL" * 12] * 50]
    pawns = {pawn: square_name(30 + n % 3, 24 + n) for n, pawn in enumerate(PAWNS)}
    secrets = {"mine": list(PAWNS[:6]), "hand": ["joker"]}
    return {"game": "manor", "board": {"rows": rows}, "pawns": pawns, "portrait": "cat", **secrets}


def crowded_table(seed: int = 0) -> Position:
    """48 models that move and charge across the whole table."""
    band = {"name": "Crowd", "profiles": [{**_TROOPER, "count": 12, "walk": 24, "charge": 24, "run": 24}]}
    rng, names = Random(seed), [f"{seat}{letter}" for seat in range(1, 5) for letter in "abcdefghijkl"]
    places = rng.sample([(2 + 2 * x, y) for x, y in product(range(11), (4, 6, 8, 10, 14, 16, 18, 20))], len(names))
    models = [
        {"id": name, "x": round(x + rng.uniform(-0.3, 0.3), 2), "y": round(y + rng.uniform(-0.3, 0.3), 2)}
        for name, (x, y) in zip(names, places, strict=True)
    ]
    return {"game": "chests", "players": 4, "rules": {"warbands": [band] * 4}, "models": models}


def game_of_its_own(game: str, number: int) -> Position:
    """For each number, a position with another deck and map, another large floor plan, or other warbands."""
    rng = Random(number)
    if game == "mammoth":
        name = "card-" + "".join(chr(ord("a") + int(digit)) for digit in str(number))
        cards = {name: {"effect": "catch", "starter": 3}, "badge": {"effect": "badge", "starter": 2}}
        touching = [list(pair) for pair in rng.sample(list(combinations(range(1, 7), 2)), 7)]
        rules = {"turn_limit": 3, "doors": 2, "cards": {"cards": cards}, "map": {"touching": touching}}
        return {"game": game, "seed": number, "room": 1, "mammoths": [1] * 6, "hand": [name, "badge"], "rules": rules}
    if game == "manor":
        furnished = ["".join("#" if rng.random() < 0.14 else "." for _ in range(60)) for _ in range(56)]
        rows = ["c" * 12 + "." * 48, "." * 60, "S" + "." * 58 + "D", "." * 60, *furnished]
        pawns = {"cat": "c2", "maid": "e2", "chef": "g3"}
        return {
            "game": game,
            "board": {"rows": rows},
            "pawns": pawns,
            "mine": ["cat"],
            "portrait": "cat",
            "roll": [3, 4],
        }
    band = {"name": f"Band {number}", "profiles": [{**_TROOPER, "count": 2, "base": 1 + number / 500}]}
    models = [{"id": f"{seat}a", "x": 6 * seat, "y": 8 + number / 100} for seat in (1, 2, 3)]
    return {"game": game, "players": 3, "rules": {"warbands": [band] * 3}, "models": models}
