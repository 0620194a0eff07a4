"""The network's inputs. Seats are listed clockwise from the one to move, and every chest has the same inputs."""

from typing import NamedTuple

import numpy as np

from solvers.chests.evaluate.simulator import rules
from solvers.chests.evaluate.simulator.battles import NOBODY, Battles, Stage, Status
from solvers.chests.evaluate.simulator.roster import Floats, Indices, Roster
from solvers.chests.rules.scoring import WINNING_SCORE
from solvers.chests.rules.verbs import RUN

SEATS = 4
_NEVER = 99  # rounds
_FRAIL = 3.5  # life
_LOCKS = np.arange(8, dtype=np.float32)[:, None, None]
_ROUNDS = np.arange(1, 5, dtype=np.float32)[:, None, None]
_SCORES = np.arange(1, WINNING_SCORE, dtype=np.float32)[:, None, None]


class Features(NamedTuple):
    chests: Floats  # by input, chest and battle
    whole: Floats  # by input and battle


def features(battles: Battles) -> Features:
    count, players = len(battles), battles.roster.players
    order = (seat_order(battles) * count + np.arange(count)).ravel()
    at_chests, of_seats = _at_chests(battles), _of_seats(battles)
    kinds, chests = at_chests.shape[:2]
    by_chest = np.zeros((len(_LOCKS) + kinds * SEATS, chests, count), np.float32)
    by_chest[: len(_LOCKS)] = battles.locks >= _LOCKS + 1
    by_chest[len(_LOCKS) - 1] = battles.locks % 2
    rotated = at_chests.reshape(kinds, chests, -1).take(order, axis=-1).reshape(kinds, chests, players, count)
    by_chest[len(_LOCKS) :].reshape(SEATS, kinds, chests, count)[:players] = rotated.transpose(2, 0, 1, 3)
    seats = np.zeros((SEATS, len(of_seats), count), np.float32)
    seats[:players] = (
        of_seats.reshape(len(of_seats), -1).take(order, axis=-1).reshape(-1, players, count).swapaxes(0, 1)
    )
    return Features(by_chest, np.concatenate([seats.reshape(-1, count), _of_game(battles)]))


def seat_order(battles: Battles) -> Indices:
    """By place and battle: the seats, clockwise from the one to move."""
    players = battles.roster.players
    order: Indices = (np.arange(players)[:, None] + battles.seat.astype(np.intp)) % players
    return order


def rounds_to_win(battles: Battles) -> Floats:
    """By seat: the rounds, this one included, after which it has enough points if no chest changes hands."""
    income = rules.income(battles)
    rounds: Floats = np.where(income > 0, np.ceil((WINNING_SCORE - battles.score) / np.maximum(income, 1)), _NEVER)
    return rounds


def picks_left(battles: Battles) -> tuple[Floats, Floats]:
    """By chest, model and battle: the picks that it can still make there in this round, and in one activation."""
    roster, ap, halted = battles.roster, rules.usable_ap(battles), battles.halted > 0
    has_picked = (np.arange(roster.size)[:, None] == battles.actor) * battles.just_picked
    picks = _picks(roster, battles.inches, ap, has_picked)
    picks *= ~(halted & (battles.inches > 0))
    is_single = halted | (battles.status == Status.USED) if roster.rules.core.short_reactivation else halted
    return picks, np.minimum(picks, np.where(is_single, 1 - has_picked, ap))


def _picks(roster: Roster, inches: Floats, ap: Floats, has_picked: Floats | float) -> Floats:
    spare = ap - np.maximum(np.ceil(inches / roster.walk), has_picked)
    picks: Floats = np.maximum(np.ceil(spare * 0.5), (inches <= roster.run) & (ap > RUN.cost))
    return picks


def _best_activation(roster: Roster, together: Floats, alone: Floats | None = None) -> Floats:
    """By chest, seat and battle: the most picks of one profile card, or of one reactivated model."""
    by_card = roster.of_card @ together
    by_model = by_card[:, roster.card] if alone is None else np.maximum(by_card[:, roster.card], alone)
    return np.stack([by_model[:, roster.seat == seat].max(axis=1) for seat in range(roster.players)], axis=1)


def _at_chests(battles: Battles) -> Floats:
    """By input, chest, seat and battle. Only the owner is told of an open chest."""
    roster, by_seat, locks = battles.roster, battles.roster.of_seat, battles.locks[:, None]
    standing, is_used, locked = battles.life > 0, battles.status == Status.USED, locks > 0
    picks, at_once = picks_left(battles)
    later = _picks(roster, battles.inches, roster.ap * standing, 0)
    inches = battles.inches + np.float32(_NEVER) * ~locked
    is_nearest = (inches == inches.min(axis=0)) & standing
    is_acting = battles.status == Status.ACTING
    total, later_total = by_seat @ picks, by_seat @ later
    burst, later_burst = _best_activation(roster, at_once * ~is_used, at_once), _best_activation(roster, later)
    now = by_seat @ (at_once * is_acting)
    found = np.stack(
        [
            total / 4,
            np.minimum(total, 1),
            total >= locks,
            burst / 2,
            burst >= locks,
            burst + 1 >= locks,
            now / 2,
            now >= locks,
            by_seat @ (picks * is_nearest) / 4,
            by_seat @ np.minimum(picks, 1) / 2,
            by_seat @ (later * is_nearest) / 4,
            later_total / 4,
            later_burst / 2,
            later_burst >= locks,
            later_burst + 1 >= locks,
            by_seat @ ((inches == 0) * np.minimum(battles.life, 6)) / 12,
            by_seat @ (standing / (1 + inches * np.float32(0.25))) / 2,
            battles.owners[:, None] == np.arange(roster.players)[:, None],
        ],
        dtype=np.float32,
    )
    found[:-1] *= locked
    return found


def _of_seats(battles: Battles) -> Floats:
    """By input, seat and battle."""
    roster, by_seat, ap = battles.roster, battles.roster.of_seat, rules.usable_ap(battles)
    standing, rounds = (battles.life > 0).astype(np.float32), rounds_to_win(battles)
    health = battles.life / roster.life
    is_fresh = (battles.status == Status.FRESH) * standing
    is_soonest = (rounds == rounds.min(axis=0)) & (rounds < _NEVER)
    counts = [
        by_seat @ ap / 8,
        roster.cards_of_seat @ np.minimum(roster.of_card @ is_fresh, 1) / 2,
        by_seat @ (np.minimum(ap, 1) * (battles.status == Status.USED)) / 2,
        by_seat @ (standing * roster.ap) / 10,
        by_seat @ (np.sqrt(battles.life) * roster.ap) / 30,
        by_seat @ ((battles.life < _FRAIL) * standing * roster.ap) / 4,
        by_seat @ (health * roster.melee_power * roster.ap) / 16,
        by_seat @ (health * roster.shot_power) / 2,
        by_seat @ ((battles.foe != NOBODY) * roster.ap) / 6,
        battles.score / WINNING_SCORE,
        rules.income(battles) / 4,
        is_soonest,
        is_soonest & (is_soonest.sum(axis=0) == 1),
    ]
    return np.concatenate([np.stack(counts, dtype=np.float32), rounds <= _ROUNDS, battles.score >= _SCORES])


def _of_game(battles: Battles) -> Floats:
    roster, ones = battles.roster, np.ones(len(battles), np.float32)
    return np.stack(
        [
            battles.stage == Stage.INITIATIVE,
            battles.stage == Stage.NAME,
            battles.actor != NOBODY,
            battles.must_act,
            battles.passes >= 1,
            battles.passes >= roster.players - 2,
            battles.passes >= roster.players - 1,
            np.maximum(0, 1 - (roster.rules.round_limit - battles.turn) / 5),
            rounds_to_win(battles).min(axis=0) + battles.turn > roster.rules.round_limit + 1,
            battles.turn == roster.rules.round_limit,
            ones * (roster.players - 3),
            ones * roster.rules.core.short_reactivation,
            ones,
        ],
        dtype=np.float32,
    )
