"""Finding races, and their themes and grades."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import permutations
from random import Random

from solvers.chests.options import read_options
from solvers.chests.pieces import CHEST_RADIUS, CHESTS, Table
from solvers.chests.riddles.duel import Duel
from solvers.chests.riddles.study import Study
from solvers.chests.riddles.terms import STOP, Aim, Choice, after, choices, is_drawn, post
from solvers.chests.rules import VALUES
from solvers.chests.scoring import GOAL, Chest
from solvers.chests.state import Model, Phase, State, mustered
from solvers.core.budget import Budget
from solvers.core.errors import BadInput

_EFFORTS = (2, 3, 4, 6)  # the most for grades 1 to 4
_DRAWS = 500
_STUDIES = 12
_ROUND = 5
_PLACES = 4  # round a chest
_STAND_OFF = 0.6


def study(duel: Duel) -> Study:
    start = duel.start
    if not duel.holds(start):
        raise BadInput("chests-puzzle-no-solution")
    turns = [(state, choice) for state, choice in duel.line(start) if state.seat == duel.seat]
    effort = sum(_has_trap(duel, state) + (not _greed_works(duel, state)) for state, _ in turns)
    grade = 1 + bisect_left(_EFFORTS, effort)
    return Study(_key(start, duel.aim), _theme(turns), grade, _is_obvious(duel, grade))


def find(aim: Aim, grade: int, seed: int) -> State:
    chance, draws = Random(seed), 0
    found: list[tuple[int, State]] = []
    while not found or (draws < _DRAWS and len(found) < _STUDIES and found[-1][0]):
        draws += 1
        duel = Duel(_drawn(aim, grade, chance), aim, Budget())
        if duel.holds(duel.start) and not _is_obvious(duel, grade) and not (made := study(duel)).trivial:
            found.append((abs(made.grade - grade), duel.start))
    return min(found, key=lambda each: each[0])[1]


def _has_trap(duel: Duel, state: State) -> bool:
    return len(duel.answers(state)) < len(list(choices(state)))


def _greed_works(duel: Duel, state: State) -> bool:
    return any(duel.holds(after(state, choice)) for choice in duel.greedy(state))


def _is_obvious(duel: Duel, grade: int) -> bool:
    start = duel.start
    return (grade > 1 and _greed_works(duel, start)) or 2 * len(duel.answers(start)) > len(list(choices(start)))


def _theme(turns: Sequence[tuple[State, Choice]]) -> str:
    start, first = turns[0]
    picked = [state.chests[post(state.models[choice.model])] for state, choice in turns if choice.verb == "pick"]
    if first.verb != "pick":
        return "patience" if first == STOP else "tempo"
    if any(state.activation and choice.verb == "pick" for state, choice in turns):
        return "double-pick"
    if any(chest.value == 1 for chest in picked):
        return "opening"
    return "last-word" if picked[0].owner in (0, start.seat) else "theft"


def _key(state: State, aim: Aim) -> str:
    """Seats count from the solver's, and the chests come in the order that sorts first."""
    seats = state.clockwise(state.seat)
    models = [state.models[index] for index in state.standing if state.models[index].ap]

    def seen(order: Sequence[int]) -> str:
        groups: dict[tuple[int, int], list[tuple[int, int]]] = {}
        for model in models:
            card = -1 if (model.seat, model.card) in state.activated else model.card
            groups.setdefault((seats.index(model.seat), card), []).append((order.index(post(model)), model.ap))
        bands = sorted((seat, card < 0, sorted(group)) for (seat, card), group in groups.items())
        return repr(([(state.chests[n].value, [0, *seats].index(state.chests[n].owner)) for n in order], bands))

    score = [state.score[seat - 1] for seat in seats]
    return f"{aim} {score} {state.passes} {min(map(seen, permutations(range(len(CHESTS)))))}"


def _drawn(aim: Aim, grade: int, chance: Random) -> State:
    """A close finish. The higher the grade, the more models and AP."""
    players = chance.choice((3, 3, 4))
    rules, zones = read_options({}, players)
    seat = chance.randint(1, players)
    chests = tuple(_chest(first, players, grade, chance) for first in chance.sample(VALUES, len(VALUES)))
    fallen = tuple(model._replace(ap=0, wounds=sum(model.profile.life)) for model in mustered(rules.warbands))
    state = State(rules, Table(players, zones=zones), fallen, Phase.ACT, (), seat, turn=_ROUND, chests=chests)
    for _ in range(GOAL**2):
        score = (chance.randint(4 if other == seat else 3, GOAL - 1) for other in range(1, players + 1))
        state = state._replace(score=tuple(score))
        if aim == "win-race" or is_drawn(state):
            break
    if not any(chest.value for chest in chests) or (aim == "avoid-draw" and not is_drawn(state)):
        return _drawn(aim, grade, chance)
    return _manned(state, grade, chance)


def _chest(first: int, players: int, grade: int, chance: Random) -> Chest:
    value = 0 if chance.random() < 0.15 else chance.randint(1, min(first - 1, 2 + grade))
    return Chest(value, first, chance.randint(1, players))


def _manned(state: State, grade: int, chance: Random) -> State:
    extra = [chance.choice(state.clockwise(1)) for _ in range(chance.randint(grade // 3, (grade + 1) // 2))]
    # A lone model with 1 AP makes a puzzle of one move.
    lone = grade == 1 and chance.random() < 0.85
    seats = [*[state.seat] * (not lone), *state.clockwise(state.seat), *[state.seat] * (grade > 2), *extra]
    places = [(chest, place) for chest, each in enumerate(state.chests) if each.value for place in range(_PLACES)]
    cards = sorted({(model.seat, model.card) for model in state.models})
    activated = {card for card in cards if chance.random() > 0.1 * grade}
    for seat, (chest, place) in zip(seats, chance.sample(places, len(places)), strict=False):
        sturdy = [
            index
            for index, model in enumerate(state.models)
            if model.seat == seat and model.at is None and sum(model.profile.life) > state.chests[chest].first
        ]
        if sturdy:
            model = state.models[index := chance.choice(sturdy)]
            most = min(model.profile.ap, 1 + grade // 2 + (seat != state.seat))
            ap = chance.randint(1, most) if (seat, model.card) in activated else model.profile.ap
            state = state.with_model(index, model._replace(at=_beside(model, chest, place), wounds=0, ap=ap))
    present = {(model.seat, model.card) for model in state.models if model.at}
    return state._replace(activated=frozenset(activated & present))


def _beside(model: Model, chest: int, place: int) -> tuple[float, float]:
    reach, angle = CHEST_RADIUS + _STAND_OFF + model.disc.radius, 2 * math.pi * (place + 0.5) / _PLACES
    x, y = CHESTS[chest]
    return round(x + reach * math.cos(angle), 2), round(y + reach * math.sin(angle), 2)
