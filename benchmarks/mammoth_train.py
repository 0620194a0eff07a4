"""Trains the mammoth lab's value network by self-play, and writes solvers/mammoth/data/value.npz.

    OPENBLAS_NUM_THREADS=1 python -m benchmarks.mammoth_train [--rounds N]

The method is TD(λ) on ended turns, with Adam and a replay memory. Most rounds play the standard game with four or six
doors; the rest draw their options, map and cards at random. Losses are rare, so some games begin with escapes.
"""

import argparse
from dataclasses import replace
from itertools import combinations, count
from random import Random
from typing import Any

import numpy as np

from solvers.mammoth.evaluate import turn_search
from solvers.mammoth.evaluate.fast_rules.batch import (
    RANDOMS_PER_TURN,
    GameBatch,
    batch_of,
    concatenated,
    lost,
    next_turn,
)
from solvers.mammoth.evaluate.fast_rules.tables import Array
from solvers.mammoth.evaluate.network import features
from solvers.mammoth.evaluate.network.value_model import DELAY_UNIT, ESCAPE_DELAY, WEIGHTS, Network, ValueModel, sigmoid
from solvers.mammoth.evaluate.rollouts import WIDTH
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.options import default_rules
from solvers.mammoth.rules.state import ROOMS, Phase, Rules

HIDDEN = 128, 32
GAMES, SET_UPS = 256, 32
STEPS, BATCH, MEMORY = 24, 384, 300_000
RATE, LAMBDA, EXPLORE = 2e-3, 0.4, 0.03
HANDICAPPED = 0.4


def random_rules(rng: Random) -> Rules:
    rules = replace(default_rules(), doors=rng.choice((4, 6)))
    if rng.random() < 0.82:
        return rules
    exits = frozenset(rng.sample(ROOMS, rng.choice((2, 3, 4, 4, 5, 6, 6, 6))))
    rules = replace(rules, exits=exits, doors=min(len(exits), rng.randint(3, 6)))
    rules = replace(rules, room_cap=rng.choice((3, 3, 4)), airlock_cap=rng.choice((1, 2, 2)))
    rules = replace(rules, escape_limit=rng.choice((2, 5, 9, 9, 15)), turn_limit=rng.choice((5, 8, 12, 18, 18)))
    if rng.random() < 0.4:
        rules = replace(rules, touching=frozenset(rng.sample(list(combinations(ROOMS, 2)), rng.randint(4, 10))))
    if rng.random() < 0.6:
        cards = [replace(c, starter=c.starter + rng.choice((0, 0, 0, 1)), lab=rng.randint(0, 3)) for c in rules.cards]
        cards = [replace(c, power=rng.choice((1, 1, 2, 3))) if c.definition.takes_power else c for c in cards]
        rules = replace(rules, cards=tuple(cards))
    return rules


def set_up(rules: Rules, rng: Random) -> GameBatch:
    state = referee.new_game(replace(rules, escape_limit=99))  # so that no game is lost in its set-up
    while state.phase is not Phase.HERD:
        state = referee.apply(state, rng.choice(referee.outcomes(state))[0])
    return batch_of(state._replace(turn=0))


def inputs(value_model: ValueModel, games: GameBatch) -> Array:
    rooms = value_model.rooms[games.room[:, None], np.arange(6), games.cells].sum(axis=1)
    doors = features.DOORS[value_model.tables.doors_left(games.cells)]
    return np.hstack([rooms, doors, features.context_features(value_model.tables.rules, value_model.cards, games)])


def self_play(value_model: ValueModel, games: GameBatch, generator: np.random.Generator) -> Array:
    """One row for each ended turn: its inputs, then the λ-returns of its chance and its delay."""
    tables, live, history = value_model.tables, np.arange(GAMES), []
    while len(live):
        seen, after = (
            inputs(value_model, games),
            next_turn(tables, games, generator.random((len(live), RANDOMS_PER_TURN))),
        )
        kept, cost = ~lost(tables, after), 1 + ESCAPE_DELAY * (after.escaped - games.escaped)
        partials = turn_search.partial_turns(value_model, after, WIDTH)
        values = turn_search.values_of(value_model, after, partials)
        best = turn_search.best_per_game(partials, values)
        ends = turn_search.games_after(after, partials.rows(best))
        estimate = np.column_stack(value_model.predict(ends, np.arange(len(live)), ends.room, ends.cells))
        noise = (generator.random(len(live)) < EXPLORE)[partials.game] * generator.random(len(values))
        chosen = turn_search.best_per_game(partials, values + noise)
        games = turn_search.games_after(after, partials.rows(chosen))
        unfinished = kept & (tables.doors_left(games.cells) > 0)
        history.append((live, seen, kept, cost, estimate, LAMBDA * (unfinished & (chosen == best))[:, None]))
        games, live = games.rows(np.flatnonzero(unfinished)), live[unfinished]
    returns, rows = np.zeros((GAMES, 2)), []
    for live, seen, kept, cost, estimate, trace in reversed(history):
        returns[live] = kept[:, None] * ((1 - trace) * estimate + trace * returns[live])
        returns[live, 1] += cost
        rows.append(np.column_stack([seen, returns[live]]))
    return np.vstack(rows, dtype=np.float32)


def gradients(layers: list[Array], rows: Array) -> list[Array]:
    """Of the chance's cross-entropy and the delay's squared error, for each layer's weights and bias."""
    seen = rows[:, :-2]
    first = np.maximum(seen @ layers[0] + layers[1], 0)
    second = np.maximum(first @ layers[2] + layers[3], 0)
    logit, delay = (second @ layers[4] + layers[5]).T
    error = np.column_stack([sigmoid(logit) - rows[:, -2], (delay - rows[:, -1] / DELAY_UNIT) / 2]) / len(rows)
    at_second = error @ layers[4].T * (second > 0)
    at_first = at_second @ layers[2].T * (first > 0)
    pairs = (seen, at_first), (first, at_second), (second, error)
    return [part for below, above in pairs for part in (below.T @ above, above.sum(axis=0))]


def network_of(layers: list[Array]) -> Network:
    rooms = features.room_features(default_rules()).shape[-1]
    return Network(*np.split(layers[0], [rooms, rooms + features.DOORS.shape[1]]), *layers[1:])


def first_layers(generator: np.random.Generator) -> list[Array]:
    rules = default_rules()
    context = features.context_features(rules, features.card_features(rules), set_up(rules, Random(0)))
    sizes = features.room_features(rules).shape[-1] + features.DOORS.shape[1] + context.shape[1], *HIDDEN, 2
    shapes = [(sizes[n], sizes[n + 1]) for n in range(3)]
    return [part.astype(np.float32) for a, b in shapes for part in (generator.normal(0, a**-0.5, (a, b)), np.zeros(b))]


def train(rounds: int) -> Network:
    rng, generator, steps = Random(0), np.random.default_rng(0), count(1)
    layers = first_layers(generator)
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    memory, stored = np.zeros((MEMORY, len(layers[0]) + 2), np.float32), 0
    for done in range(rounds):
        rules = random_rules(rng)
        games = concatenated(set_up(rules, rng) for _ in range(SET_UPS)).rows(np.arange(GAMES) % SET_UPS)
        escaped = generator.integers(rules.escape_limit, size=GAMES) * (generator.random(GAMES) < HANDICAPPED)
        rows = self_play(ValueModel(rules, network_of(layers)), games._replace(escaped=escaped), generator)
        memory[(stored + np.arange(len(rows))) % MEMORY] = rows
        stored += len(rows)
        for _ in range(STEPS):
            rate = RATE * min(1, 1.2 * (1 - done / rounds)) * (1 - 0.999 ** next(steps)) ** 0.5
            slopes = gradients(layers, memory[generator.integers(min(stored, MEMORY), size=BATCH)])
            for layer, mean, square, slope in zip(layers, means, squares, slopes, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.001 * (slope**2 - square)
                layer -= rate * mean / (np.sqrt(square) + 1e-8)
    return network_of(layers)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the mammoth lab's value network.")
    parser.add_argument("--rounds", type=int, default=4000)
    network = train(parser.parse_args().rounds)
    layers: dict[str, Any] = {name: layer.astype(np.float16) for name, layer in network._asdict().items()}
    np.savez_compressed(WEIGHTS, **layers)


if __name__ == "__main__":
    main()
