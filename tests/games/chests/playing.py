"""Small battles, random play, and a check of the table that shares no geometry with the referee."""

import json
import math
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations
from pathlib import Path
from random import Random
from typing import Any

import pytest
import shapely
from shapely import affinity

from solvers.chests.rules import move_sample, rounds
from solvers.chests.rules.game import GAME
from solvers.chests.rules.notation import format_move
from solvers.chests.rules.pieces import Profile, Scenery, Warband
from solvers.chests.rules.state import Model, Phase, State
from solvers.chests.rules.warbands import write_warband
from solvers.core.errors import IllegalMove
from solvers.core.game import CHANCE

CASES = [
    json.loads(line) for line in (Path(__file__).parents[2] / "cases" / "chests-table.jsonl").read_text().splitlines()
]
HERO = Profile("Hero", 1, 44, 4, 8, 4, 5, 11, (4, 3, 3), (2, 2, 3, 3, 4, 4), hero=True)
TROOPERS = Profile("Trooper", 2, 25, 2, 7, 3, 4, 10, (3, 3, 3), (1, 2, 2, 3, 3, 4))
HOMES = {1: (4.0, 1.0), 2: (4.0, 23.0), 3: (16.0, 23.0), 4: (16.0, 1.0)}
CHEST_CENTRES = ((4, 12), (12, 12), (20, 12))
SLACK = 1e-6


def warband_table(*profiles: Profile) -> dict[str, Any]:
    return write_warband(Warband("Testers", profiles))


def finished_tables(players: int) -> list[dict[str, Any]]:
    legal = (case["position"] for case in CASES if not case["expect"]["faults"])
    size = (players, 6, {3: 9, 4: 8}[players])
    return [table for table in legal if (table["players"], len(table["scenery"]), len(table["tokens"])) == size]


def position(at: dict[str, Any] | None = None, players: int = 3, **keys: Any) -> dict[str, Any]:
    """A hero `a` and troopers `b` and `c` for each seat, at home unless `at` gives (x, y, wounds, ap) or None."""
    homes = {
        f"{seat}{letter}": (HOMES[seat][0] + 2 * n, HOMES[seat][1])
        for seat in range(1, players + 1)
        for n, letter in enumerate("abc")
    }
    models = [
        {"id": name, **dict(zip(("x", "y", "wounds", "ap"), spot, strict=False))}
        for name, spot in (homes | (at or {})).items()
        if spot
    ]
    rules = {"warbands": [warband_table(HERO, TROOPERS)] * players} | keys.pop("rules", {})
    return {"game": "chests", "players": players, "rules": rules, "models": models, **keys}


def loaded(document: dict[str, Any]) -> State:
    start = GAME.read(document)
    assert not start.faults
    return start.state


def battle(at: dict[str, Any] | None = None, players: int = 3, **keys: Any) -> State:
    return loaded(position(at, players, **keys))


def chests(*each: tuple[int, int, int]) -> list[dict[str, int]]:
    return [dict(zip(("value", "first", "owner"), chest, strict=True)) for chest in each]


def model(state: State, name: str) -> Model:
    return next(each for each in state.models if each.name == name)


def played(state: State, *moves: str) -> State:
    """`low` and `high` stand for the worst and the best roll."""
    for move in moves:
        if move in ("low", "high"):
            move = GAME.outcomes(state)[0 if move == "low" else -1][0]
        state = GAME.apply(state, move)
    return state


def refusal(state: State, move: str) -> IllegalMove:
    with pytest.raises(IllegalMove) as caught:
        GAME.apply(state, move)
    assert caught.value.rule in GAME.rule_sources
    return caught.value


def broken_rule(state: State, move: str) -> str:
    return refusal(state, move).rule.removeprefix("chests.")


def random_steps(state: State, rng: Random) -> Iterator[tuple[str, State]]:
    """Each step of a random game, with the state after it."""
    while (actor := GAME.actor(state)) is not None:
        if actor == CHANCE:
            steps, weights = zip(*GAME.outcomes(state), strict=True)
            move = rng.choices(steps, weights)[0]
        elif state.phase is Phase.ACT and (ready := rounds.ready_models(state)):
            move, state = _random_action(state, rng.choice(ready), rng)
            yield move, state
            continue
        else:
            move = rng.choice(GAME.legal_moves(state))
        state = GAME.apply(state, move)
        yield move, state


def _random_action(state: State, index: int, rng: Random) -> tuple[str, State]:
    """Half the moves are tries at a point near the model, which the referee has to check."""
    actor, draw = state.models[index], rng.random()
    if draw < 0.15 and not state.must_act:
        move = "done" if state.activation else "pass"
        return move, GAME.apply(state, move)
    if draw < 0.55:
        verb, length = rng.choice([("walk", 1.5), ("walk", 4.2), ("run", 10.2)])
        turn, far = rng.uniform(0, 2 * math.pi), rng.uniform(0, length)
        move = (
            f"{actor.name} {verb} {actor.disc.x + far * math.cos(turn):.2f} {actor.disc.y + far * math.sin(turn):.2f}"
        )
        try:
            return GAME.normalize_move(state, move), GAME.apply(state, move)
        except IllegalMove as error:
            assert error.rule in GAME.rule_sources
    # The sample begins with picks, attacks and charges, and is costly to list to its end.
    chosen = None
    for chosen in move_sample.moves_of(state, index):  # noqa: B007
        if rng.random() < 0.7:
            break
    move = format_move(state, chosen) if chosen else rng.choice(GAME.legal_moves(state))
    return move, GAME.apply(state, move)


@cache
def _blocks(scenery: tuple[Scenery, ...]) -> shapely.Geometry:
    boxes = (
        affinity.rotate(shapely.box(x - width / 2, y - depth / 2, x + width / 2, y + depth / 2), angle)
        for _, x, y, angle, width, depth, _ in scenery
    )
    return shapely.union_all([*boxes, shapely.box(0, 0, 24, 24).exterior])


def overlaps(scenery: tuple[Scenery, ...], bases: list[tuple[float, float, float]]) -> bool:
    """Whether a base meets another, a chest, the scenery or the edge."""
    if not bases:
        return False
    discs = [*bases, *((x, y, 0.5) for x, y in CHEST_CENTRES)]
    clearances = shapely.distance(_blocks(scenery), shapely.points([base[:2] for base in bases]))
    return any(
        clearance < radius - SLACK or not (0 < x < 24 and 0 < y < 24)
        for clearance, (x, y, radius) in zip(clearances, bases, strict=True)
    ) or any(math.dist(one[:2], other[:2]) < one[2] + other[2] - SLACK for one, other in combinations(discs, 2))


def bases_of(state: State) -> list[tuple[float, float, float]]:
    return [(*each.at, each.profile.base / 2) for each in state.models if each.at and each.standing]


def skirmish(rng: Random) -> State:
    """A short battle on a finished table: few models, many of them hurt, crowded round a chest or two."""
    players = rng.choice((3, 4))
    table = rng.choice(finished_tables(players))
    scenery = tuple(Scenery(**piece) for piece in table["scenery"])
    centres = rng.sample(CHEST_CENTRES, rng.choice((1, 1, 2)))
    at: dict[str, Any] = {f"{seat}{letter}": None for seat in range(1, players + 1) for letter in "abc"}
    bases: list[tuple[float, float, float]] = []
    for name in rng.sample(sorted(at), rng.randint(3, 4)):
        while not at[name]:
            x, y = (round(middle + rng.gauss(0, 2), 2) for middle in rng.choice(centres))
            if not overlaps(scenery, [*bases, (x, y, 0.61)]):
                bases.append((x, y, 0.61))
                at[name] = (x, y, rng.choice((0, 5, 8, 8)))
    return battle(
        at,
        players,
        scenery=table["scenery"],
        tokens=table["tokens"],
        seat=rng.randint(1, players),
        stage="name",
        chests=chests(*((rng.randint(1, 3), first, rng.randint(1, players)) for first in (5, 6, 7))),
        score=[rng.randint(2, 6) for _ in range(players)],
        rules={"round_limit": rng.choice((1, 1, 1, 2))},
    )


def quick_and_full(quick: Iterable[Any], full: Iterable[Any]) -> list[Any]:
    """A test's parameters: some that always run, and some that run only under `--full`."""
    return [*quick, *(pytest.param(value, marks=pytest.mark.full) for value in full)]
