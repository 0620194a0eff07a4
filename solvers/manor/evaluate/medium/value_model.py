"""The value model: the chance of winning between two turns, for many positions at once.

The next roll is worked out over all 36 ways, since it may end the game. The rest is a logistic model.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from solvers.manor.evaluate.belief import ownership
from solvers.manor.evaluate.board_tables import (
    FAR,
    STEP_COUNTS,
    Flags,
    Floats,
    Ints,
    door_steps,
    exit_chances,
    tables_for,
)
from solvers.manor.evaluate.medium.card_odds import CardOdds, card_value
from solvers.manor.rules.reach import OUT, Placement
from solvers.manor.rules.state import View

WEIGHTS_FILE = Path(__file__).parents[2] / "data" / "medium.json"

_LOW, _HIGH = np.triu_indices(6, 1)
_DOUBLES = [STEP_COUNTS.index(2 * die) for die in range(1, 7)]
_DECEPTION_WEIGHT = 0.04  # log odds of winning, for each unit of evidence that misleads the others


class ValueWeights(NamedTuple):
    weights: dict[str, float]
    error: float  # uncalibrated; a smaller gap between two moves is a close call, not a mistake


@cache
def fitted_weights() -> ValueWeights:
    return ValueWeights(**json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")))


class TurnResult(NamedTuple):
    """The parts of the game that a turn changes. A portrait that is OUT has yet to be hung."""

    placement: Placement
    hand: tuple[str, ...]
    deception: float = 0.0  # this turn's misleading evidence, less the evidence that reveals my pawns
    may_swap_late: bool = False  # the portrait can still be changed once the dice are used


class PawnShares(NamedTuple):
    """For each result, the living pawns, shared between me and my rivals by the chance of who owns each."""

    mine: Floats  # by pawn
    theirs: Floats  # by pawn
    own_count: Floats
    rival_count: Floats  # the larger rivals count for more


class ValueTerms(NamedTuple):
    """For each result, the chance is `won + undecided * logistic(offset + weights · features)`."""

    won: Floats
    undecided: Floats
    offset: Floats
    features: dict[str, Floats]

    def chances(self, weights: dict[str, float]) -> Floats:
        odds = self.offset + sum(weights[name] * feature for name, feature in self.features.items())
        chances: Floats = self.won + self.undecided / (1 + np.exp(-odds))
        return chances


class ValueModel:
    """Rates the results of a turn for the seat of one view."""

    def __init__(self, view: View) -> None:
        public, me = view.public, view.seat - 1
        self.view, self.odds, self.tables = view, CardOdds(view), tables_for(public.board)
        table = ownership(view)
        order = [(me + n) % public.players for n in range(1, public.players)]
        rivals = [seat for seat in order if seat + 1 not in public.out] or order
        self.own: Floats = table[:, me]
        self._theirs = table[:, rivals]
        self._rivals = len(rivals)
        self._side = self.own - (1 - self.own) / self._rivals
        # A rival who moves later may find that somebody has stopped their pawn.
        self._rival_exit_weight = self._theirs @ np.array([1.0, *[0.6] * (self._rivals - 1)])
        self._rival_cards = sum(public.cards[seat] for seat in rivals) / self._rivals
        self.rival_springs = self.odds.rival_springs(self._rival_cards)
        self.has_secrets = self._rivals > 1 or public.rules.face_down

    def chances(self, results: Sequence[TurnResult], my_roll: bool = False) -> Floats:
        """The uncalibrated chance of winning after each result. `my_roll` says whether this seat rolls next."""
        return self.terms(results, my_roll).chances(fitted_weights().weights)

    def terms(self, results: Sequence[TurnResult], my_roll: bool) -> ValueTerms:
        squares = np.array([result.placement.squares for result in results])
        shares = self._shares(squares != OUT)
        trap_ends, trap_features = self._trap_terms(results, squares, shares, my_roll)
        door_ends, door_features = self._door_terms(results, squares, my_roll)
        features = {
            "pawns": np.sqrt(shares.own_count) - np.sqrt(shares.rival_count),
            "cards": np.array([_hand_value(o.hand) for o in results]) - _saturated(0.9 * self._rival_cards),
            "tempo": np.full(len(results), (1 if my_roll else -1) / self._rivals),
        }
        ends = 1 - (1 - door_ends) * (1 - trap_ends)
        is_won = self._survives(shares, (squares != OUT).sum(axis=1))
        is_open = ~is_won & (shares.own_count > 0)
        offset = _DECEPTION_WEIGHT * np.array([result.deception for result in results]) - np.log(self._rivals)
        won = np.where(is_open, ends * my_roll, is_won)
        return ValueTerms(won, (1 - ends) * is_open, offset, features | trap_features | door_features)

    def has_survived(self, results: Sequence[TurnResult]) -> Flags:
        """For each result, whether the game is already won by survival."""
        alive = np.array([result.placement.squares for result in results]) != OUT
        return self._survives(self._shares(alive), alive.sum(axis=1))

    def _shares(self, alive: Flags) -> PawnShares:
        mine, counts = alive * self.own, alive @ self._theirs
        rival_count = (counts**2).sum(axis=1) / np.maximum(counts.sum(axis=1), 1e-9)
        return PawnShares(mine, alive * (1 - self.own), mine.sum(axis=1), rival_count)

    def _survives(self, shares: PawnShares, living: Ints) -> Flags:
        """Whether a trap has just ended the game in my favour."""
        public = self.view.public
        is_over = living < min(len(public.placement.living), 2 if public.rules.face_down else len(self.own))
        survives: Flags = is_over & (shares.own_count > 0) & ~shares.theirs.any(axis=1)
        return survives

    def _trap_terms(
        self, results: Sequence[TurnResult], squares: Ints, shares: PawnShares, my_roll: bool
    ) -> tuple[Floats, dict[str, Floats]]:
        """The chance that the next roll traps a side's last pawn, and the features of the threats."""
        mine, theirs, count, _ = shares
        losses, kills = self._trapped(results, squares, mine, theirs)
        my_stake, their_stake = (
            _marginal_value(count),
            _marginal_value(theirs.sum(axis=1) / self._rivals) / self._rivals,
        )
        if my_roll:
            is_last, trapped, attack, answer = theirs.sum(axis=1) <= 1, kills, kills * their_stake, -losses * my_stake
        else:
            is_last, trapped, attack, answer = count <= 1, losses, -losses * my_stake, kills * their_stake
        seated, danger = _seated(results), np.exp(-self.tables.trap_steps[squares] / 6)
        return np.minimum(trapped, 1) * is_last * (seated < 2), {
            "attack": attack * ~is_last * 0.75**seated,
            "answer": answer * 0.75 ** np.maximum(seated - 2, 0),
            "danger": (danger * theirs).sum(axis=1) * their_stake - (danger * mine).sum(axis=1) * my_stake,
        }

    def _door_terms(
        self, results: Sequence[TurnResult], squares: Ints, my_roll: bool
    ) -> tuple[Floats, dict[str, Floats]]:
        """The chance that the next roll takes its player's pawn out of the door, and the features of the portrait."""
        public = self.view.public
        hung, steps = self._portraits(results, squares)
        exits = hung * exit_chances(public.rules.exact_door)[steps] * (_seated(results) < 2)[:, None]
        near = hung * np.exp(-steps / 5)
        mine, theirs = near @ self.own, -near @ (1 - self.own)
        return exits @ (self.own if my_roll else self._rival_exit_weight), {
            "mover_near_door": mine if my_roll else theirs,
            "waiter_near_door": theirs if my_roll else mine,
            "portrait": hung @ self._side,
            "detective": hung @ self._side * np.exp((public.detective + 1 - public.rules.detective_steps) / 1.5),
        }

    def next_portraits(self, placement: Placement) -> list[int]:
        """The pawns whose portrait may be hung next."""
        living, below = placement.living, self.view.public.below
        unseen = [pawn for pawn in living if pawn not in below and pawn != placement.portrait]
        return unseen or [pawn for pawn in below if pawn in living][:1] or living

    def _portraits(self, results: Sequence[TurnResult], squares: Ints) -> tuple[Floats, Ints]:
        """By result and pawn: the chance that its portrait hangs, and its steps to the door."""
        hung, steps = np.zeros(squares.shape), self.tables.door_steps[squares]
        for row, (placement, *_) in enumerate(results):
            if placement.portrait != OUT:
                hung[row, placement.portrait] = 1
                steps[row, placement.portrait] = door_steps(placement, placement.portrait)
            elif coming := self.next_portraits(placement):
                hung[row, coming] = 1 / len(coming)
        return hung, np.minimum(steps, FAR)

    def _trapped(
        self, results: Sequence[TurnResult], squares: Ints, mine: Floats, theirs: Floats
    ) -> tuple[Floats, Floats]:
        """How many of my pawns a rival's roll would trap on average, and how many of theirs mine would."""
        shut = np.bitwise_or.reduce(self.tables.blocked_traps[squares], axis=1)
        hits = self.tables.traps_in_reach(squares) & ~shut[:, None, None]
        springs = np.array([self.odds.own_springs(result.hand) for result in results])
        own = springs[np.arange(len(results))[:, None, None], hits]
        return _over_rolls(self.rival_springs[hits] * mine[:, :, None]), _over_rolls(own * theirs[:, :, None])


def _over_rolls(gains: Floats) -> Floats:
    """The mean over all rolls of the best use of two dice on two pawns. `gains` is by result, pawn and steps."""
    ranked, chosen = np.sort(gains, axis=1), gains.argmax(axis=1)
    best, second = ranked[:, -1], ranked[:, -2]
    shared = np.maximum(best[:, _LOW] + second[:, _HIGH], second[:, _LOW] + best[:, _HIGH])
    mixed = np.where(chosen[:, _LOW] == chosen[:, _HIGH], shared, best[:, _LOW] + best[:, _HIGH])
    doubles = np.maximum(best[:, :6] + second[:, :6], best[:, _DOUBLES])
    mean: Floats = (2 * mixed.sum(axis=1) + doubles.sum(axis=1)) / 36
    return mean


def _seated(results: Sequence[TurnResult]) -> Ints:
    return np.array([len(result.placement.seated) for result in results])


def _marginal_value(count: Floats) -> Floats:
    """How much the square root of a count of pawns falls when one is lost."""
    stake: Floats = np.sqrt(count) - np.sqrt(np.maximum(count - 1, 0))
    return stake


def _hand_value(hand: tuple[str, ...]) -> float:
    return _saturated(sum(map(card_value, hand)))


def _saturated(cards: float) -> float:
    """Only two cards can be played in a turn, so a large hand gains little from one more."""
    return cards / (1 + cards / 6)
