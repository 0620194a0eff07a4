"""Fit the chests' chance of winning to games of the strong bot, and rewrite solvers/chests/data/chances.json."""

import json
from collections.abc import Sequence

import numpy as np

from benchmarks.calibration import CHESTS, strong_game
from benchmarks.fitting import Game, Trajectory, checked, fitted, held_out, played
from solvers.chests.evaluate.features import WinFeatures, features
from solvers.chests.evaluate.win_chance import MODEL_FILE, error_scale
from solvers.chests.rules.state import Phase, State
from tutor.core.session import Step

_EVERY = 3  # actions
_MEMORY = 0.95
_SOUND = 0.95  # the share of the bot's own moves whose jump is within the margin

Record = tuple[Game, list[Trajectory]]
"""Each seat's trajectory, and the mover's features before and after some actions."""


def recorded(steps: Sequence[Step[State]], seed: int) -> Record:
    end, actions = steps[-1].after, [step for step in steps if step.before.phase is Phase.ACT][seed % _EVERY :: _EVERY]

    def trajectory(states: Sequence[State], seat: int) -> Trajectory:
        return Trajectory(np.array([features(state, seat) for state in states]), end.winner == seat)

    seats = [trajectory([step.before for step in actions], seat) for seat in end.clockwise(1)]
    return seats, [
        trajectory([step.before, step.after], step.actor) for step in actions if step.after.phase is Phase.ACT
    ]


def play(seed: int) -> Record:
    return recorded(strong_game(CHESTS, seed).steps, seed)


def main() -> None:
    games, moves = zip(*played(__doc__, play, 360), strict=True)
    chances, weights = held_out(games, _MEMORY), fitted(games, _MEMORY)
    for seats in (3, 4):
        chosen = [n for n, game in enumerate(games) if len(game) == seats]
        checked(f"{seats} players", [games[n] for n in chosen], [chances[n] for n in chosen])
    # A true chance would not change over the bot's own move, so the estimate's jump is its noise.
    pairs = (move.chances(weights) for game in moves for move in game)
    jumps = [abs(before - after) / error_scale((before + after) / 2) for before, after in pairs]
    model = {
        "weights": dict(zip(WinFeatures._fields, weights.round(3).tolist(), strict=True)),
        "error": checked("All", games, chances),
        "margin": round(float(np.quantile(jumps, _SOUND)), 3),
    }
    MODEL_FILE.write_text(json.dumps(model, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
