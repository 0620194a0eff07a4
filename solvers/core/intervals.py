"""95 % intervals for estimates."""

import math

Z = 1.96


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The centre and the half-width of Wilson's interval for a share of wins."""
    centre = (wins + Z**2 / 2) / (games + Z**2)
    return centre, Z * math.sqrt(wins * (1 - wins / games) + Z**2 / 4) / (games + Z**2)
