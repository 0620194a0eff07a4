"""Stores each game's picture for the home screen again: `python -m docs.covers`."""

from tutor.core import covers
from tutor.core.registry import LISTED_GAMES

if __name__ == "__main__":
    for game in LISTED_GAMES:
        covers.path_of(game).write_text(covers.drawn_afresh(game), encoding="utf-8")
