"""The chance of winning between two turns, for many positions at once.

The next roll is worked out over all 36 ways, since it may end the game. The rest is a logistic model.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from solvers.manor.advice.belief import ownership
from solvers.manor.advice.cards import Odds, worth
from solvers.manor.advice.ground import COUNTS, FAR, Flags, Floats, Ints, door_steps, exit_chances, ground
from solvers.manor.reach import OUT, Floor
from solvers.manor.state import View

MODEL_FILE = Path(__file__).parent.parent / "data" / "judge.json"

_LOW, _HIGH = np.triu_indices(6, 1)
_DOUBLES = [COUNTS.index(2 * die) for die in range(1, 7)]
_SECRECY = 0.04  # log odds of winning, for each unit of evidence that misleads the others


class Model(NamedTuple):
    weights: dict[str, float]
    error: float  # on its own scale, where it tells a close call from a mistake


@cache
def model() -> Model:
    return Model(**json.loads(MODEL_FILE.read_text(encoding="utf-8")))


class Outlook(NamedTuple):
    """What a turn changes. A portrait that is OUT has yet to be hung."""

    floor: Floor
    hand: tuple[str, ...]
    cover: float = 0.0  # the evidence of this turn that misleads, less the evidence that gives me away


class Camps(NamedTuple):
    """By outlook, with each pawn shared out by the belief."""

    mine: Floats  # by pawn
    theirs: Floats  # by pawn
    own_count: Floats
    rival_count: Floats  # the larger rivals count for more


class Terms(NamedTuple):
    """By outlook: the chance is `won + undecided * logistic(offset + weights · features)`."""

    won: Floats
    undecided: Floats
    offset: Floats
    features: dict[str, Floats]

    def chances(self, weights: dict[str, float]) -> Floats:
        odds = self.offset + sum(weights[name] * feature for name, feature in self.features.items())
        chances: Floats = self.won + self.undecided / (1 + np.exp(-odds))
        return chances


class Judge:
    def __init__(self, view: View) -> None:
        public, me = view.public, view.seat - 1
        self.view, self.odds, self.ground = view, Odds(view), ground(public.board)
        table = ownership(view)
        order = [(me + n) % public.players for n in range(1, public.players)]
        rivals = [seat for seat in order if seat + 1 not in public.out] or order
        self.own: Floats = table[:, me]
        self._theirs = table[:, rivals]
        self._rivals = len(rivals)
        self._side = self.own - (1 - self.own) / self._rivals
        # A rival who moves later may find that somebody has stopped their pawn.
        self._runs = self._theirs @ np.array([1.0, *[0.6] * (self._rivals - 1)])
        self._rival_cards = sum(public.cards[seat] for seat in rivals) / self._rivals
        self.rival_springs = self.odds.rival_springs(self._rival_cards)
        self.has_secrets = self._rivals > 1 or public.rules.face_down

    def chances(self, outlooks: Sequence[Outlook], my_roll: bool = False) -> Floats:
        return self.terms(outlooks, my_roll).chances(model().weights)

    def terms(self, outlooks: Sequence[Outlook], my_roll: bool) -> Terms:
        squares = np.array([outlook.floor.squares for outlook in outlooks])
        camps = self._camps(squares != OUT)
        trap_ends, trap_features = self._traps(outlooks, squares, camps, my_roll)
        door_ends, door_features = self._race(outlooks, squares, my_roll)
        features = {
            "pawns": np.sqrt(camps.own_count) - np.sqrt(camps.rival_count),
            "cards": np.array([_hand_worth(o.hand) for o in outlooks]) - _saturated(0.9 * self._rival_cards),
            "tempo": np.full(len(outlooks), (1 if my_roll else -1) / self._rivals),
        }
        ends = 1 - (1 - door_ends) * (1 - trap_ends)
        is_won = self._survives(camps, (squares != OUT).sum(axis=1))
        is_open = ~is_won & (camps.own_count > 0)
        offset = _SECRECY * np.array([outlook.cover for outlook in outlooks]) - np.log(self._rivals)
        won = np.where(is_open, ends * my_roll, is_won)
        return Terms(won, (1 - ends) * is_open, offset, features | trap_features | door_features)

    def _camps(self, alive: Flags) -> Camps:
        mine, counts = alive * self.own, alive @ self._theirs
        rival_count = (counts**2).sum(axis=1) / np.maximum(counts.sum(axis=1), 1e-9)
        return Camps(mine, alive * (1 - self.own), mine.sum(axis=1), rival_count)

    def _survives(self, camps: Camps, living: Ints) -> Flags:
        """Whether a trap has just ended the game in my favour."""
        public = self.view.public
        is_over = living < min(len(public.floor.living), 2 if public.rules.face_down else len(self.own))
        survives: Flags = is_over & (camps.own_count > 0) & ~camps.theirs.any(axis=1)
        return survives

    def _traps(
        self, outlooks: Sequence[Outlook], squares: Ints, camps: Camps, my_roll: bool
    ) -> tuple[Floats, dict[str, Floats]]:
        """The chance that the next roll traps a side's last pawn, and the features of the threats."""
        mine, theirs, count, _ = camps
        losses, kills = self._trapped(outlooks, squares, mine, theirs)
        my_stake, their_stake = _stake(count), _stake(theirs.sum(axis=1) / self._rivals) / self._rivals
        if my_roll:
            is_last, trapped, attack, answer = theirs.sum(axis=1) <= 1, kills, kills * their_stake, -losses * my_stake
        else:
            is_last, trapped, attack, answer = count <= 1, losses, -losses * my_stake, kills * their_stake
        seated, danger = _seated(outlooks), np.exp(-self.ground.trap_steps[squares] / 6)
        return np.minimum(trapped, 1) * is_last * (seated < 2), {
            "attack": attack * ~is_last * 0.75**seated,
            "answer": answer * 0.75 ** np.maximum(seated - 2, 0),
            "danger": (danger * theirs).sum(axis=1) * their_stake - (danger * mine).sum(axis=1) * my_stake,
        }

    def _race(self, outlooks: Sequence[Outlook], squares: Ints, my_roll: bool) -> tuple[Floats, dict[str, Floats]]:
        """The chance that the next roll takes its player's pawn out of the door, and the features of the portrait."""
        public = self.view.public
        hung, steps = self._portraits(outlooks, squares)
        exits = hung * exit_chances(public.rules.exact_door)[steps] * (_seated(outlooks) < 2)[:, None]
        near = hung * np.exp(-steps / 5)
        mine, theirs = near @ self.own, -near @ (1 - self.own)
        return exits @ (self.own if my_roll else self._runs), {
            "mover_near_door": mine if my_roll else theirs,
            "waiter_near_door": theirs if my_roll else mine,
            "portrait": hung @ self._side,
            "detective": hung @ self._side * np.exp((public.detective + 1 - public.rules.detective_steps) / 1.5),
        }

    def next_portraits(self, floor: Floor) -> list[int]:
        """The pawns whose portrait may be hung next."""
        living, below = floor.living, self.view.public.below
        unseen = [pawn for pawn in living if pawn not in below and pawn != floor.portrait]
        return unseen or [pawn for pawn in below if pawn in living][:1] or living

    def _portraits(self, outlooks: Sequence[Outlook], squares: Ints) -> tuple[Floats, Ints]:
        """By outlook and pawn: the chance that its portrait hangs, and its steps to the door."""
        hung, steps = np.zeros(squares.shape), self.ground.door_steps[squares]
        for row, (floor, *_) in enumerate(outlooks):
            if floor.portrait != OUT:
                hung[row, floor.portrait] = 1
                steps[row, floor.portrait] = door_steps(floor, floor.portrait)
            elif coming := self.next_portraits(floor):
                hung[row, coming] = 1 / len(coming)
        return hung, np.minimum(steps, FAR)

    def _trapped(
        self, outlooks: Sequence[Outlook], squares: Ints, mine: Floats, theirs: Floats
    ) -> tuple[Floats, Floats]:
        """How many of my pawns a rival's roll would trap on average, and how many of theirs mine would."""
        shut = np.bitwise_or.reduce(self.ground.shuts[squares], axis=1)
        hits = self.ground.hits(squares) & ~shut[:, None, None]
        springs = np.array([self.odds.own_springs(outlook.hand) for outlook in outlooks])
        own = springs[np.arange(len(outlooks))[:, None, None], hits]
        return _over_rolls(self.rival_springs[hits] * mine[:, :, None]), _over_rolls(own * theirs[:, :, None])


def _over_rolls(gains: Floats) -> Floats:
    """From gains by outlook, pawn and count: the mean over the rolls of the best use of two dice on two pawns."""
    ranked, chosen = np.sort(gains, axis=1), gains.argmax(axis=1)
    best, second = ranked[:, -1], ranked[:, -2]
    shared = np.maximum(best[:, _LOW] + second[:, _HIGH], second[:, _LOW] + best[:, _HIGH])
    mixed = np.where(chosen[:, _LOW] == chosen[:, _HIGH], shared, best[:, _LOW] + best[:, _HIGH])
    doubles = np.maximum(best[:, :6] + second[:, :6], best[:, _DOUBLES])
    mean: Floats = (2 * mixed.sum(axis=1) + doubles.sum(axis=1)) / 36
    return mean


def _seated(outlooks: Sequence[Outlook]) -> Ints:
    return np.array([len(outlook.floor.seated) for outlook in outlooks])


def _stake(count: Floats) -> Floats:
    """What one pawn adds to the square root of so many."""
    stake: Floats = np.sqrt(count) - np.sqrt(np.maximum(count - 1, 0))
    return stake


def _hand_worth(hand: tuple[str, ...]) -> float:
    return _saturated(sum(map(worth, hand)))


def _saturated(cards: float) -> float:
    """Only two cards can be played in a turn, so a large hand gains little from one more."""
    return cards / (1 + cards / 6)
