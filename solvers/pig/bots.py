"""Pig's bots. A bot gets its seat's view, the legal moves and a seeded generator."""

from solvers.core.game import Bot
from solvers.pig.rules import GOAL, State


def _holding_at(points: int) -> Bot[State]:
    return lambda view, _moves, _rng: (
        "hold" if view.turn_points >= min(points, GOAL - view.scores[view.seat - 1]) else "roll"
    )


BOTS: dict[str, Bot[State]] = {
    "random": lambda _view, moves, rng: rng.choice(moves),
    "gentle": _holding_at(5),
    "easy": _holding_at(10),
    "medium": _holding_at(15),
    "strong": _holding_at(20),  # above 20 points, one more roll loses more on average than it gains
}
