"""Finds race puzzles, and gives them their themes and grades."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from random import Random

from solvers.chests.puzzles.race_conditions import (
    STOP,
    RaceAim,
    RaceMove,
    after_move,
    is_drawn,
    nearest_chest,
    race_moves,
)
from solvers.chests.puzzles.race_search import RacePuzzleSearch
from solvers.chests.puzzles.rating import PuzzleRating
from solvers.chests.rules.cores import LIGHT
from solvers.chests.rules.options import read_options
from solvers.chests.rules.pieces import CHEST_RADIUS, CHESTS, Table
from solvers.chests.rules.referee import CHEST_VALUES
from solvers.chests.rules.scoring import WINNING_SCORE, Chest
from solvers.chests.rules.state import Model, Phase, State, in_range, undeployed_models
from solvers.chests.rules.verbs import PICK
from solvers.core.budget import Budget
from solvers.core.errors import BadInput
from solvers.core.game import Document

_DIFFICULTY_LIMITS = (2, 3, 4, 6)  # the most for grades 1 to 4
_MAX_DRAWS = 500
_MAX_RATED = 12
_ROUND = 5
_PLACES = 4  # round a chest
_STAND_OFF = 0.6


def rate(search: RacePuzzleSearch) -> PuzzleRating:
    """Rate a puzzle. It raises BadInput if the aim cannot be forced."""
    start = search.start
    if not search.holds(start):
        raise BadInput("chests-puzzle-no-solution")
    turns = [(state, move) for state, move in search.line(start) if state.seat == search.seat]
    difficulty = sum(_has_wrong_move(search, state) + (not _greed_works(search, state)) for state, _ in turns)
    grade = 1 + bisect_left(_DIFFICULTY_LIMITS, difficulty)
    return PuzzleRating(_key(start, search.aim), _theme(turns), grade, _is_obvious(search, grade))


def find(aim: RaceAim, grade: int, seed: int) -> State:
    """A random puzzle of this grade, or of the nearest grade that is found."""
    rng, draws = Random(seed), 0
    found: list[tuple[int, State]] = []
    while not found or (draws < _MAX_DRAWS and len(found) < _MAX_RATED and found[-1][0]):
        draws += 1
        search = RacePuzzleSearch(random_race(aim, grade, rng), aim, Budget())
        if search.holds(search.start) and not _is_obvious(search, grade) and not (rating := rate(search)).trivial:
            found.append((abs(rating.grade - grade), search.start))
    return min(found, key=lambda each: each[0])[1]


def from_battle(battle: State) -> State:
    """The race in a battle: the score, the chests, and the models that stand at a locked one with AP left.

    They are healed and set round their chests, on a table with no scenery.
    """
    fallen = tuple(
        model._replace(ap=0, wounds=sum(model.profile.life)) for model in undeployed_models(battle.rules.warbands)
    )
    table = Table(battle.players, zones=battle.table.zones)
    state = State(
        battle.rules, table, fallen, Phase.ACT, battle.score, battle.seat, turn=battle.turn, chests=battle.chests
    )
    places = Counter[int]()
    for index in battle.standing:
        model, chest = battle.models[index], nearest_chest(battle.models[index])
        if model.ap and battle.chests[chest].value and in_range(model, chest) and places[chest] < _PLACES:
            state = state.with_model(
                index, fallen[index]._replace(at=_place_by_chest(model, chest, places[chest]), wounds=0, ap=model.ap)
            )
            places[chest] += 1
    present = {(model.seat, model.card) for model in state.models if model.at}
    return state._replace(activated=battle.activated & present)


def _has_wrong_move(search: RacePuzzleSearch, state: State) -> bool:
    return len(search.right_moves(state)) < len(list(race_moves(state)))


def _greed_works(search: RacePuzzleSearch, state: State) -> bool:
    return any(search.holds(after_move(state, move)) for move in search.greedy(state))


def _is_obvious(search: RacePuzzleSearch, grade: int) -> bool:
    start = search.start
    return (grade > 1 and _greed_works(search, start)) or 2 * len(search.right_moves(start)) > len(
        list(race_moves(start))
    )


def _theme(turns: Sequence[tuple[State, RaceMove]]) -> str:
    start, first = turns[0]
    picked = [state.chests[nearest_chest(state.models[move.model])] for state, move in turns if move.kind == "pick"]
    if first.kind != "pick":
        return "patience" if first == STOP else "tempo"
    if any(state.activation and move.kind == "pick" for state, move in turns):
        return "double-pick"
    if any(chest.value == 1 for chest in picked):
        return "opening"
    return "last-word" if picked[0].owner in (0, start.seat) else "theft"


def _key(state: State, aim: RaceAim) -> str:
    """A key that is equal for symmetric races: seats count from the player's, and chests take the least order."""
    seats = state.clockwise(state.seat)
    models = [state.models[index] for index in state.standing if state.models[index].ap]

    def key_for(order: Sequence[int]) -> str:
        groups: dict[tuple[int, int], list[tuple[int, int]]] = {}
        for model in models:
            card = -1 if (model.seat, model.card) in state.activated else model.card
            groups.setdefault((seats.index(model.seat), card), []).append((order.index(nearest_chest(model)), model.ap))
        bands = sorted((seat, card < 0, sorted(group)) for (seat, card), group in groups.items())
        return repr(([(state.chests[n].value, [0, *seats].index(state.chests[n].owner)) for n in order], bands))

    score = [state.score[seat - 1] for seat in seats]
    rules = "" if state.core == LIGHT else f"{state.core.name} "  # released ids come from keys that name no rules
    return f"{rules}{aim} {score} {state.passes} {min(map(key_for, permutations(range(len(CHESTS)))))}"


def random_race(aim: RaceAim, grade: int, rng: Random, options: Document | None = None) -> State:
    """A random close finish. The higher the grade, the more models and AP. With `options`, it is for three."""
    players = 3 if options else rng.choice((3, 3, 4))
    rules, zones = read_options(options or {}, players)
    seat = rng.randint(1, players)
    chests = tuple(_random_chest(first, players, grade, rng) for first in rng.sample(CHEST_VALUES, len(CHEST_VALUES)))
    fallen = tuple(model._replace(ap=0, wounds=sum(model.profile.life)) for model in undeployed_models(rules.warbands))
    state = State(rules, Table(players, zones=zones), fallen, Phase.ACT, (), seat, turn=_ROUND, chests=chests)
    for _ in range(WINNING_SCORE**2):
        score = (rng.randint(4 if other == seat else 3, WINNING_SCORE - 1) for other in range(1, players + 1))
        state = state._replace(score=tuple(score))
        if aim == "win-race" or is_drawn(state):
            break
    if not any(chest.value for chest in chests) or (aim == "avoid-draw" and not is_drawn(state)):
        return random_race(aim, grade, rng, options)
    return _with_models(state, grade, rng)


def _random_chest(first: int, players: int, grade: int, rng: Random) -> Chest:
    value = 0 if rng.random() < 0.15 else rng.randint(1, min(first - 1, 2 + grade))
    return Chest(value, first, rng.randint(1, players))


def _with_models(state: State, grade: int, rng: Random) -> State:
    """The position with models placed at its locked chests."""
    extra = [rng.choice(state.clockwise(1)) for _ in range(rng.randint(grade // 3, (grade + 1) // 2))]
    # A lone model with one pick makes a puzzle of one move.
    lone = grade == 1 and rng.random() < 0.85
    seats = [*[state.seat] * (not lone), *state.clockwise(state.seat), *[state.seat] * (grade > 2), *extra]
    places = [(chest, place) for chest, each in enumerate(state.chests) if each.value for place in range(_PLACES)]
    cards = sorted({(model.seat, model.card) for model in state.models})
    activated = {card for card in cards if rng.random() > 0.1 * grade}
    for seat, (chest, place) in zip(seats, rng.sample(places, len(places)), strict=False):
        sturdy = [
            index
            for index, model in enumerate(state.models)
            if model.seat == seat and model.at is None and sum(model.profile.life) > state.chests[chest].first
        ]
        if sturdy:
            model = state.models[index := rng.choice(sturdy)]
            least = PICK.cost + state.core.reactivation_cost
            most = min(model.profile.ap, least + grade // 2 + (seat != state.seat))
            ap = rng.randint(least, most) if (seat, model.card) in activated else model.profile.ap
            state = state.with_model(index, model._replace(at=_place_by_chest(model, chest, place), wounds=0, ap=ap))
    present = {(model.seat, model.card) for model in state.models if model.at}
    return state._replace(activated=frozenset(activated & present))


def _place_by_chest(model: Model, chest: int, place: int) -> tuple[float, float]:
    reach, angle = CHEST_RADIUS + _STAND_OFF + model.disc.radius, 2 * math.pi * (place + 0.5) / _PLACES
    x, y = CHESTS[chest]
    return round(x + reach * math.cos(angle), 2), round(y + reach * math.sin(angle), 2)
