"""What a release promises, as plain data. `released.json` holds the values of the first release.

`python -m tests.golden.snapshots` prints today's values. Copy from it only what is new: a recorded value never changes.
"""

import contextlib
import dataclasses
import hashlib
import inspect
import io
import json
import re
import tempfile
from pathlib import Path
from random import Random

from ortools.sat.python import cp_model

import tutor
import tutor.openspiel
from solvers.core.files import read_document
from solvers.core.schema import validate
from tests.support.positions import AT_THE_CHEST, FILES, ONE_PIECE, THROUGH_A_PASSAGE, WIN_IN_ONE
from tutor import cli
from tutor.core import codes, registry
from tutor.learn.classroom.results_file import ResultsFile
from tutor.learn.lessons.course import RulesLesson, lesson_named
from tutor.learn.progress import Progress
from tutor.learn.puzzles.pack import Pack, shipped

RELEASED_GAMES = ("mammoth", "manor", "chests")
COMMANDS = ("", "solve", "hint", "check", "reach", "mine", "prove", "pack", "results")
DEALS = {
    "mammoth": ("mammoth", 1, {}),
    "mammoth, 6 doors": ("mammoth", 1, {"doors": 6, "room_cap": 4}),
    "manor, 2 players": ("manor", 2, {}),
    "manor, face down": ("manor", 2, {"face_down": True}),
    "manor, 5 players": ("manor", 5, {}),
    "chests, 3 players": ("chests", 3, {"core": "light"}),
    "chests, 4 players": ("chests", 4, {"core": "light"}),
}
SEEDS = (0, 7, -3, 2**62)


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def parameters(function):
    """Each parameter with its kind and default, and its place if it may be given by place."""
    return [
        f"{place if each.kind is each.POSITIONAL_OR_KEYWORD else each.kind.name} {each.replace(annotation=each.empty)}"
        for place, each in enumerate(inspect.signature(function).parameters.values())
    ]


def members(value):
    """The public names of an object, and the parameters of those that can be called."""
    names = {name for name in dir(value) if not name.startswith("_")}
    methods = {name for name in names if inspect.isfunction(getattr(type(value), name, None))}
    return {name: parameters(getattr(value, name)) if name in methods else [] for name in sorted(names)}


def results():
    """One of each kind of result that a public call gives."""
    lost = tutor.load({**WIN_IN_ONE, "seed": 1, "rules": {"turn_limit": 6}})
    what_if = lost.what_if("end")
    lost.play("end")
    review, fight = lost.review(), tutor.load(AT_THE_CHEST)
    fight.play(next(move for move in fight.legal_moves() if " charge " in move))
    return {
        "hint": tutor.load(WIN_IN_ONE).hint(),
        "what_if": what_if,
        "review": review,
        "decision": review.decisions[0],
        "turning point": review.turning_points[0],
        "match": tutor.match("mammoth", ["random"], games=1, seed=1),
        "door-closing plan": tutor.load(WIN_IN_ONE).solve(),
        "trap line": tutor.load(THROUGH_A_PASSAGE).solve(),
        "finished table": tutor.load(ONE_PIECE).solve(),
        "lock race": tutor.load(AT_THE_CHEST).solve(),
        "melee": fight.solve(),
        "odds": tutor.load(AT_THE_CHEST).odds(),
    }


def python_api():
    exported = {name: getattr(tutor, name) for name in tutor.__all__}
    objects = {f"{game} game": tutor.play(game, seed=1) for game in RELEASED_GAMES} | results()
    objects |= {"lesson": tutor.lesson("manor-moving"), "puzzle": tutor.puzzle("daily")}
    objects["real-table game"] = tutor.real_table("manor").game
    found = {name: members(value) for name, value in objects.items()}
    for name, screen in {"home": tutor.home(), "real table": tutor.real_table("manor")}.items():
        found[name] = {key: value for key, value in members(screen).items() if key in ("game", "close")}
        screen.close()
    found["functions"] = {name: parameters(each) for name, each in exported.items() if inspect.isfunction(each)}
    found["errors"] = {
        name: [base for base in tutor.__all__ if base in [parent.__name__ for parent in each.__mro__]]
        for name, each in exported.items()
        if inspect.isclass(each)
    }
    found["field order"] = {
        name: [f"{place} {field.name}" for place, field in enumerate(dataclasses.fields(value)) if field.name[0] != "_"]
        for name, value in objects.items()
        if dataclasses.is_dataclass(value)
    }
    return found


def readable_model():
    model = tutor.play("mammoth", seed=7).model(turns=3)
    names = sorted(variable.name for variable in model.variables.values())
    inherited = dir(cp_model.CpModel())
    return {
        "members": {name: found for name, found in members(model).items() if name not in inherited},
        "variable forms": sorted({re.sub(r"\d+", "N", name) for name in names}),
        "variables": digest(names),
    }


def command_options():
    def options(command):
        with contextlib.redirect_stdout(io.StringIO()) as printed, contextlib.suppress(SystemExit):
            cli.main([*command.split(), "--help"])
        return sorted(set(re.findall(r"--[a-z-]+", printed.getvalue())))

    return {command: options(command) for command in COMMANDS}


def rule_sources(game):
    return registry.spec_of(game).game.rule_sources


def ids():
    return {
        "rules": {game: list(rule_sources(game)) for game in RELEASED_GAMES},
        "modes": {game: list(registry.modes_of(game)) for game in RELEASED_GAMES},
        # Progress counts a lesson's exercises by their place.
        "lessons": {
            name: [f"{n} {digest([each.position, each.goal])}" for n, each in enumerate(lesson.exercises, 1)]
            for name in tutor.lessons()
            if isinstance(lesson := lesson_named(name), RulesLesson)
        },
        "puzzles": {name: digest([shipped()[name].position, shipped()[name].goal]) for name in shipped()},
        "code dictionary": hashlib.sha256(codes._DICTIONARY).hexdigest(),
    }


def saved_log(game):
    with tempfile.TemporaryDirectory() as folder:
        game.save(Path(folder) / "game.json")
        return json.loads((Path(folder) / "game.json").read_bytes())["log"]


def new_deal(name, seed):
    game, seats, options = DEALS[name]
    return tutor.play(game, players=["human"] * seats, seed=seed, **options)


def random_moves(name, seed, count=60):
    game, rng, moves = new_deal(name, seed), Random(seed), []
    while len(moves) < count and not game.over:
        moves.append(rng.choice(game.legal_moves()))
        game.play(moves[-1])
    return moves


def deal(name, seed, moves):
    """Every die and card that a seed gives along these moves, and where they lead."""
    game = new_deal(name, seed)
    for move in moves:
        game.play(move)
    return {"moves": ", ".join(moves), "log": digest(saved_log(game)), "position": digest(game.position())}


def match_deals():
    """The positions that a user's bot is shown in a seeded match."""
    shown = []

    def idle(position, _legal_moves):
        shown.append(position)
        return "end"

    tutor.match("mammoth", [idle], games=3, seed=1)
    return digest(shown)


def stored_files():
    """What each stored file holds once it is read. test_stored_files.py has the saves."""
    options = {
        "mammoth-cards-v1.toml": lambda path: {"cards": path},
        "mammoth-map-v1.toml": lambda path: {"map": path},
        "manor-board-v1.toml": lambda path: {"board": path},
        "chests-warband-v1.toml": lambda path: {"warbands": [path, "", ""], "core": "light"},
        "chests-warband-v1.csv": lambda path: {"warbands": [path, "", ""], "core": "light"},
    }
    read = {}
    for name, option in options.items():
        game = name.partition("-")[0]
        people = ["human"] * {"mammoth": 1, "manor": 2, "chests": 3}[game]
        read[name] = tutor.play(game, players=people, seed=1, **option(FILES / name)).position()
    for name in (*(f"{game}-position-v1.toml" for game in RELEASED_GAMES), "chests-battle-v1.json"):
        read[name] = tutor.load(FILES / name).position()
    for name, model in {"pack-v1.json": Pack, "progress-v1.json": Progress, "results-v1.json": ResultsFile}.items():
        read[name] = validate(model, read_document(FILES / name)).model_dump(mode="json")
    return {name: {key: digest(value) for key, value in table.items()} for name, table in read.items()}


def everything():
    return {
        "python": python_api(),
        "model": readable_model(),
        "commands": command_options(),
        "openspiel": list(tutor.openspiel.NAMES),
        "ids": ids(),
        "files": stored_files(),
        "deals": {name: {seed: deal(name, seed, random_moves(name, seed)) for seed in SEEDS} for name in DEALS},
        "match deals": match_deals(),
    }


if __name__ == "__main__":
    print(json.dumps(everything(), indent=1))
