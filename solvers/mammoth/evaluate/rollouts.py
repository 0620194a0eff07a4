"""Rollouts: simulated games with random dice, in which every turn is the one that the network values most."""

import math

import numpy as np

from solvers.mammoth.evaluate import turn_search
from solvers.mammoth.evaluate.fast_rules.batch import (
    GameBatch,
    concatenated,
    draw_due,
    lost,
    next_turn,
    stratified_randoms,
)
from solvers.mammoth.evaluate.fast_rules.tables import Array
from solvers.mammoth.evaluate.network.value_model import ESCAPES, TURNS, ValueModel, mean_prospects
from solvers.mammoth.rules.state import MAX_HAND

_DRAW_SAMPLES = 32
_MOST_DRAWS = 6  # times that a simulated turn stops to draw; later cards that draw bring nothing
_MOST_DRAWS_IN_SAMPLE = 2


def roll_out(value_model: ValueModel, start: GameBatch, count: int, turns: int, seed: int) -> Array:
    """The prospects of `count` games from one turn that has ended or is about to draw, after `turns` more turns.

    Their turns and escapes count from the start. With one seed, the nth game has the same dice from any start.
    """
    tables, live = value_model.tables, np.arange(count)
    games = start.rows(live * 0)
    cards_rng = np.random.default_rng([seed, 1])  # draws in mid-turn differ in number, so they leave the dice alone
    if start.due[0]:
        games = play_turn(value_model, draw_due(games, stratified_randoms(count, seed, MAX_HAND)), cards_rng)[0]
    prospects = np.tile([1.0, 0.0, 0.0], (count, 1))
    for played in range(1, turns + 1):
        unfinished = np.flatnonzero(tables.doors_left(games.cells) > 0)
        live = live[unfinished]
        games = next_turn(tables, games.rows(unfinished), stratified_randoms(count, seed + played)[live])
        prospects[live] = 0, played, 0
        unfinished = np.flatnonzero(~lost(tables, games))
        if not len(unfinished):
            break
        live, games = live[unfinished], play_turn(value_model, games.rows(unfinished), cards_rng)[0]
        prospects[live] = value_model.prospects(games)
        prospects[live, TURNS] += played
        prospects[live, ESCAPES] += games.escaped - start.escaped
    return prospects


def play_turn(
    value_model: ValueModel, games: GameBatch, rng: np.random.Generator | None = None, draws: int = _MOST_DRAWS
) -> tuple[GameBatch, Array, int]:
    """The games after the network's best turn, their values, and the number of partial turns evaluated.

    `rng` deals the cards that are drawn in mid-turn, which happens at most `draws` times.
    """
    partials = turn_search.partial_turns(value_model, games, value_model.width)
    values = turn_search.values_of(value_model, games, partials)
    best = turn_search.best_per_game(partials, values)
    if not draws:
        ends = turn_search.games_after(games, partials.rows(best))
        return ends._replace(due=ends.due * 0), values[best], len(values)
    best = turn_search.up_to_first_draw(partials, best)
    after = turn_search.games_after(games, partials.rows(best))
    ends, end_values, more = _finish_turn(value_model, after, values[best], rng, draws)
    return ends, end_values, len(values) + more


def _finish_turn(
    value_model: ValueModel, games: GameBatch, values: Array, rng: np.random.Generator | None, draws: int
) -> tuple[GameBatch, Array, int]:
    """As `play_turn`, for those of the games that have cards due. The others keep their values."""
    if not len(rows := np.flatnonzero(games.due)):
        return games, values, 0
    rng = rng or np.random.default_rng(0)
    drawn = draw_due(games.rows(rows), rng.random((len(rows), MAX_HAND)))
    ends, end_values, evaluated = play_turn(value_model, drawn, rng, draws - 1)
    places = np.arange(len(values))
    places[rows] = len(values) + np.arange(len(rows))
    return (
        concatenated([games, ends]).rows(places),
        np.concatenate([values, end_values])[places],
        evaluated,
    )


def before_draw(value_model: ValueModel, games: GameBatch) -> tuple[Array, Array]:
    """For games that have cards due, the mean value and prospects of the turn's best end, over the same samples."""
    count = len(games.turn)
    randoms = np.tile(stratified_randoms(_DRAW_SAMPLES, 0, MAX_HAND), (count, 1))
    drawn = draw_due(games.rows(np.arange(count).repeat(_DRAW_SAMPLES)), randoms)
    ends, values, _ = play_turn(value_model, drawn, draws=_MOST_DRAWS_IN_SAMPLE)
    most = math.sqrt(value_model.turn_discount)  # a win in every sample ranks below a certain one
    prospects = value_model.prospects(ends).reshape(count, _DRAW_SAMPLES, -1)
    return np.minimum(values.reshape(count, -1).mean(axis=1), most), mean_prospects(prospects)
