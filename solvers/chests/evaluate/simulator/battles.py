"""Many simulated battles between the same warbands, and how to make them from the referee's states."""

from collections.abc import Sequence

import numpy as np

from solvers.chests.evaluate.simulator.distances import inches_to_chests
from solvers.chests.evaluate.simulator.roster import Flags, Floats, Indices, Roster, roster_for
from solvers.chests.rules.pieces import CHESTS
from solvers.chests.rules.state import Phase, State, in_contact, in_range

NOBODY = -1
_CHESTS = len(CHESTS)


class Stage:
    ACT = 0
    INITIATIVE = 1  # between two rounds, before the roll
    NAME = 2
    OVER = 3


class Status:
    FRESH = 0  # its card has yet to be activated
    ACTING = 1  # it may act in the activation under way
    USED = 2  # it needs a reactivation


class Battles:
    """The attributes are views of two arrays, so that choosing some of the battles copies only those two."""

    def __init__(self, roster: Roster, models: Floats, games: Floats) -> None:
        self.roster, self._models, self._games = roster, models, games
        # By model and battle. `foe` is one that it is in contact with.
        self.x, self.y, self.ap, self.life, self.halted, self.status, self.foe = models[:-_CHESTS]
        self.inches = models[-_CHESTS:]  # by chest too: still to go to its range
        # By battle. `actor` is the model that acted last in the activation under way.
        self.stage, self.seat, self.turn, self.passes, self.must_act, self.actor, self.just_picked = games[:7]
        self.locks, self.dealt, self.owners = games[7 : 7 + 3 * _CHESTS].reshape(3, _CHESTS, -1)
        self.score = games[7 + 3 * _CHESTS :]

    def __len__(self) -> int:
        return len(self.stage)

    def take(self, columns: Indices) -> "Battles":
        """A copy of these battles. One may be taken several times."""
        return Battles(self.roster, self._models.take(columns, axis=-1), self._games.take(columns, axis=-1))

    def put(self, columns: Indices, others: "Battles") -> None:
        self._models[..., columns], self._games[..., columns] = others._models, others._games

    @property
    def is_decided(self) -> Flags:
        """Whether the game is over, or every chest is open so that only the counting is left."""
        decided: Flags = (self.stage == Stage.OVER) | ~self.locks.any(axis=0)
        return decided


_STAGES = {Phase.ACT: Stage.ACT, Phase.NAME: Stage.NAME, Phase.INITIATIVE: Stage.INITIATIVE, Phase.OVER: Stage.OVER}


def battles_of(states: Sequence[State]) -> Battles:
    """From states of one game that are between two actions or two rounds, or over."""
    models = np.array([[_model(state, index) for index in range(len(state.models))] for state in states], np.float32)
    games = np.array([_game(state) for state in states], np.float32)
    return Battles(roster_for(states[0].rules), np.ascontiguousarray(models.T), np.ascontiguousarray(games.T))


def _game(state: State) -> list[float]:
    activation = state.activation
    return [
        *(_STAGES[state.phase], state.seat - 1, state.turn, state.passes, state.must_act),
        *((activation.model, activation.just_picked) if activation else (NOBODY, False)),
        *(chest.value for chest in state.chests),
        *(chest.first for chest in state.chests),
        *(chest.owner - 1 for chest in state.chests),
        *state.score,
    ]


def _model(state: State, index: int) -> list[float]:
    model = state.models[index]
    if not model.standing:
        return [0, 0, 0, 0, False, Status.USED, NOBODY, 0, 0, 0]
    disc = model.disc
    near = (
        n
        for n, other in enumerate(state.models)
        if other.seat != model.seat and other.at and abs(other.at[0] - disc.x) + abs(other.at[1] - disc.y) < _FAR
    )
    foe = next((n for n in near if state.models[n].standing and in_contact(disc, state.models[n].disc)), NOBODY)
    # The referee has the last word on who is in range.
    inches = [
        0 if each < 1 and in_range(model, chest) else max(each, 0.01)
        for chest, each in enumerate(inches_to_chests(state.table.scenery, disc))
    ]
    life = sum(model.profile.life) - model.wounds
    return [disc.x, disc.y, model.ap, life, model.halted, _status(state, index), foe, *inches]


_FAR = 4.5  # east and north added up: no two bases touch from further


def _status(state: State, index: int) -> int:
    model, activation = state.models[index], state.activation
    if activation and index not in activation.finished:
        acting = state.models[activation.model]
        if index == activation.model or (
            not activation.late and (model.seat, model.card) == (acting.seat, acting.card)
        ):
            return Status.ACTING
    return Status.USED if (model.seat, model.card) in state.activated else Status.FRESH
