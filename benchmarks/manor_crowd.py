"""Fit the manor's stated chance against several rivals, and rewrite that part of solvers/manor/data/judge.json."""

import json

import numpy as np

from benchmarks.calibration import MANOR, strong_game
from benchmarks.fitting import Game, Trail, checked, fitted, held_out, played
from solvers.manor import rules
from solvers.manor.advice.judge import MODEL_FILE, model
from solvers.manor.advice.search import Search
from solvers.manor.advice.stated import Features, features, rivals_of
from solvers.manor.state import View

_EVERY = 4  # moves
_MEMORY = 0.95


def value(view: View) -> float:
    search = Search(view)
    return search.plans()[0].chance if view.public.seat == view.seat else search.before_roll()


def play(seed: int) -> Game:
    """A table of two has nothing to tell, and is not played."""
    seats, _ = MANOR.tables[seed % len(MANOR.tables)]
    if seats == 2:
        return []
    session = strong_game(MANOR, seed)
    states = [step.before for step in session.steps if step.actor][seed % _EVERY :: _EVERY]
    trails = []
    for seat in range(1, seats + 1):
        views = (rules.view(state, seat) for state in states if seat not in state.public.out)
        if rows := [features(view, value(view)) for view in views if rivals_of(view) > 1]:
            trails.append(Trail(np.array(rows), session.state.public.winner == seat))
    return trails


def main() -> None:
    games = [game for game in played(__doc__, play, 72) if game]
    weights = dict(zip(Features._fields, fitted(games, _MEMORY).round(3).tolist(), strict=True))
    if min(weights["edge"], weights["clear_edge"]) < 0:
        raise SystemExit(f"{weights} would show a better move as a worse one: fit to more games")
    refitted = model()._replace(crowd=weights, crowd_error=checked("3 to 6 players", games, held_out(games, _MEMORY)))
    MODEL_FILE.write_text(json.dumps(refitted._asdict(), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
