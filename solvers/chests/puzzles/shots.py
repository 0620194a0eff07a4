"""The puzzle of the shot or the formula that wins a race. The race is lost as it stands, and won if one rival falls."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random
from typing import NamedTuple

from solvers.chests.puzzles import race_conditions, races
from solvers.chests.puzzles.race_search import RacePuzzleSearch
from solvers.chests.rules import actions, alchemy, rounds, shooting
from solvers.chests.rules.notation import Move
from solvers.chests.rules.options import BALANCED_WARBANDS
from solvers.chests.rules.pieces import SIDE
from solvers.chests.rules.state import Phase, State, in_range
from solvers.chests.solve import ranged_odds
from solvers.core.budget import Budget
from solvers.core.errors import BadInput

_LEAST_GAP = Fraction(1, 10)


class Option(NamedTuple):
    falls: Fraction  # the chance that the target does
    wins: bool  # the race, if it does

    @property
    def chance(self) -> Fraction:
        return self.falls * self.wins


def options(state: State, budget: Budget) -> dict[Move, Option]:
    """Every shot and harmful formula of the models that stand at no chest. Raises BadInput for an unfair puzzle."""
    shooters = _shooters(state)
    if not shooters or any(state.models[index].ap != 1 for index in shooters):
        raise BadInput("chests-puzzle-no-shooter")
    race = _without(state, shooters)
    _check_race(race)
    search = RacePuzzleSearch(race, "win-race", budget)
    after = race._replace(seat=race.clockwise(race.seat)[1], passes=0)  # a shot is the player's turn
    if search.holds(race) or search.holds(after):
        raise BadInput("chests-puzzle-no-need")
    found = {}
    for index in shooters:
        for move, falls in _ranged_moves(state, index):
            assert move.target is not None
            found[move] = Option(
                falls, search.holds(after.with_model(move.target, after.models[move.target]._replace(ap=0)))
            )
    best, *others = sorted((each.chance for each in found.values()), reverse=True) or [Fraction()]
    if not others or best - others[0] < _LEAST_GAP:
        raise BadInput("puzzle-no-clear-answer")
    return found


def random_position(rng: Random) -> State:
    """A close finish with wounded rivals, and one of the player's armed models some way off."""
    state = races.random_race(
        "win-race", 2, rng, {"warbands": [f"{name}-125" for name in rng.sample(BALANCED_WARBANDS, 3)]}
    )
    chests = tuple(chest._replace(value=chest.first - 1) if chest.value else chest for chest in state.chests)
    state = state._replace(chests=chests)
    for index in state.standing:
        if (model := state.models[index]).seat != state.seat:
            state = state.with_model(index, model._replace(wounds=sum(model.profile.life) - rng.randint(1, 4)))
    for index, model in enumerate(state.models):
        is_armed = model.profile.weapon or model.profile.alchemy
        if model.seat == state.seat and model.at is None and is_armed and rng.random() < 0.7:
            at = rng.randint(4, int(SIDE) - 4), rng.choice((6, 7, 8, 16, 17, 18))
            state = state.with_model(
                index, model._replace(at=at, ap=1, wounds=0, concentration=2 * bool(model.profile.alchemy))
            )
            state = state._replace(activated=state.activated - {(model.seat, model.card)})
    return state


def _shooters(state: State) -> list[int]:
    ready = rounds.ready_models(state) if state.phase is Phase.ACT else []
    return [
        index
        for index in ready
        if not in_range(state.models[index], race_conditions.nearest_chest(state.models[index]))
    ]


def _without(state: State, shooters: list[int]) -> State:
    """With 1 AP, a model that is out of range can pick no lock."""
    for index in shooters:
        state = state.with_model(index, state.models[index]._replace(at=None, ap=0))
    return state


def _check_race(race: State) -> None:
    """Wounded models may stand at a chest, provided that too few picks are left to spring its trap."""
    healed = race
    for index in race.standing:
        healed = healed.with_model(index, race.models[index]._replace(wounds=0))
    race_conditions.check(healed, "win-race")
    for number, chest in enumerate(race.chests):
        near = [race.models[index] for index in race.standing if in_range(race.models[index], number)]
        if 0 < chest.value <= sum((model.ap + 1) // 2 for model in near):
            raise BadInput("chests-puzzle-frail", model=min(near, key=lambda model: model.fighter.life_left).name)


def _ranged_moves(state: State, index: int) -> Iterator[tuple[Move, Fraction]]:
    if actions.is_allowed(state, index, "shoot"):
        for target in shooting.targets(state, index):
            yield (
                Move("shoot", index, target=target),
                ranged_odds.shot_odds(state, shooting.declared(state, index, target)).falls,
            )
    for casting in alchemy.useful_castings(state, index):
        if (formula := alchemy.formula_of(state, casting)).effect == "damage":
            fells = formula.amount >= state.models[casting.target].fighter.life_left
            move = Move("cast", index, target=casting.target, numbers=(casting.formula + 1,))
            yield move, ranged_odds.casting_chance(state, casting) * fells
