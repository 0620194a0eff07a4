"""Finds the positions of the strategy lessons in bots' games, and writes `tutor/games/<game>/strategy/`.

Run as `python -m benchmarks.strategy_positions GAME GAMES [IDEA ...]`, when a change of the evaluator or of the ideas
makes `tests/learn/test_strategy.py` fail. With some ideas named, only their lessons are written.
"""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

from benchmarks.run import Run
from solvers.core.analysis import LEAST_LOSS, Grade
from solvers.core.budget import Budget
from solvers.core.game import Document
from solvers.manor.rules.floor_plan import default_board
from solvers.manor.rules.pieces import PAWNS, TRAPS
from tutor.core import loading
from tutor.core.registry import folder_of, spec_of
from tutor.core.translation import translator_for
from tutor.learn.coaching.advisor import Advisor
from tutor.learn.lessons.course import STRATEGY, TurnExercise
from tutor.learn.lessons.strategy import StrategyTask

EXERCISES = 2  # of a lesson
_CLEAR_LOSS = 0.08  # a larger loss makes no better lesson
_LEAST_LOSS = 1.2 * LEAST_LOSS[Grade.GOOD]  # with a margin for another machine's rounding
_SCATTERED = 60  # positions for a seed
_EN = translator_for("en")

_DRAWING_CARDS = {
    "version": 2,
    "cards": {
        "dart": {"effect": "catch", "power": 1, "starter": 3, "name": {"en": "Dart", "fr": "Fléchette"}},
        "badge": {"effect": "badge", "starter": 2, "name": {"en": "Badge", "fr": "Badge"}},
        "coffee": {"effect": "draw", "power": 2, "starter": 1, "name": {"en": "Coffee", "fr": "Café"}},
    },
}
_OPTIONS: dict[str, Sequence[Document]] = {
    "mammoth": ({}, {}, {}, {"difficulty": "hard"}, {"difficulty": "expert"}, {}, {}, {"cards": _DRAWING_CARDS}),
    "chests": (
        {},
        {"warbands": ["herons-125", "lynxes-125", "boars-125"]},
        {},
        {"warbands": ["hares-125", "boars-125", "herons-125"]},
    ),
}


class Found(NamedTuple):
    idea: str
    merit: float
    seed: int
    position: Document


def positions_of(name: str, seed: int) -> list[Found]:
    views = _scattered_pawns(seed) if name == "manor" and seed % 4 else _views(name, seed)
    return [found for view in views if (found := _exercise(name, seed, view))]


def _views(name: str, seed: int) -> Iterator[Any]:
    """Of the idea bot's decisions. Every third game is an easy bot's, which gets into other kinds of trouble."""
    spec, options = spec_of(name), _OPTIONS.get(name, ({},))
    session = loading.start(name, None, seed, dict(options[seed % len(options)]), _EN).session
    bot = spec.coach.get().ideas.bot() if seed % 3 else spec.bots["easy"]
    session.bots = {**spec.bots, "strong": bot}
    session.restart(replace(session.setup, players=("strong", *session.setup.players[1:])))
    session.advance()
    return (spec.game.view(step.before, 1) for step in session.steps if step.actor == 1)


def _scattered_pawns(seed: int) -> Iterator[Any]:
    """Manor positions with a few pawns, which are easier to read than most of those in a game."""
    rng, board, game = Random(seed), default_board(), spec_of("manor").game
    floor = [name for name, letter in zip(board.names, "".join(board.rows), strict=True) if letter == "."]
    for _ in range(_SCATTERED):
        pawns = rng.sample(PAWNS, 2 * rng.randint(1, 3))
        position = {
            "pawns": dict(zip(pawns, rng.sample(floor, len(pawns)), strict=True)),
            "mine": pawns[::2],
            "portrait": rng.choice(pawns),
            "hand": rng.sample(TRAPS, rng.choice((0, 0, 1))),
            "detective": rng.choice((0, 0, 12)),
            "roll": [rng.randint(1, 6), rng.randint(1, 6)],
        }
        yield game.view(game.read(position).state, 1)


def _exercise(name: str, seed: int, view: Any) -> Found | None:
    """The position, if its hint has one clear point, and the lesson takes back the tempting turn."""
    spec = spec_of(name)
    advice = Advisor(spec, view).advise(Budget())
    if not advice.ideas or not advice.tempting or advice.analysis.compared(advice.tempting).loss < _LEAST_LOSS:
        return None
    position = {key: value for key, value in spec.game.write(view).items() if key not in ("game", "history")}
    task = StrategyTask(name, TurnExercise(position=position), _EN)
    advice, point = task.advice, task.point(_EN)
    if point.is_plain or not point.is_specific or not advice.tempting:
        return None
    loss, best = advice.analysis.compared(advice.tempting).loss, advice.analysis.best
    answers = (task.attempt(move).kind for move in advice.tempting.moves)
    if loss < _LEAST_LOSS or next((kind for kind in answers if kind != "continue"), "") != "wrong":
        return None
    is_usual = "rules" not in position
    merit = 3 * min(loss, _CLEAR_LOSS) / _CLEAR_LOSS + (len(advice.ideas) == 1) + is_usual - 0.1 * len(best.moves)
    merit -= 0.05 * len(position.get("pawns", ())) + ("moved" in position or "activation" in position)
    return Found(point.idea, merit + (best.outlook.win > 0.1) - 0.5 * best.outlook.proved, seed, position)


def main(name: str, games: str, *only: str) -> None:
    run, folder = Run(tuning=True, workers=os.cpu_count() or 1), folder_of(name) / STRATEGY
    found = [each for game in run.map(partial(positions_of, name), run.seeds(int(games))) for each in game]
    folder.mkdir(exist_ok=True)
    for number, idea in enumerate(spec_of(name).coach.get().ideas.names, 1):
        by_merit = sorted((each for each in found if each.idea == idea), key=lambda each: each.merit)
        chosen = sorted({each.seed: each for each in by_merit}.values(), key=lambda each: -each.merit)[:EXERCISES]
        print(f"{idea}: {len(by_merit)} positions")
        if chosen and (idea in only or not only):
            exercises = ",\n".join(json.dumps({"position": each.position}, ensure_ascii=False) for each in chosen)
            text = f'{{"version": 1, "exercises": [\n{exercises}\n]}}\n'
            (folder / f"{number:02}-{idea}.json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
