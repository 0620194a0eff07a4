"""The games from which the mammoth lab's network learns, under rules that are drawn at random."""

from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np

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
from solvers.mammoth.evaluate.network.value_model import ESCAPES, TURNS, WIN, Network, ValueModel
from solvers.mammoth.evaluate.rollouts import play_turn
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.effects import BY_HAND, DRAW, EFFECTS
from solvers.mammoth.rules.options import default_rules
from solvers.mammoth.rules.state import ROOMS, Card, Phase, Rules

GAMES, OWNERS_GAMES, SET_UPS = 512, 96, 64  # an owner's cards are slower to simulate
LAMBDA = 0.4
HANDICAPPED = 0.15  # the share of games that begin with escapes
SLIPS = 0.06  # the share of turns that are thrown away, or followed by a random research, as a learner's may be


def random_rules(rng: Random) -> Rules:
    """Mostly the standard cards and map, with limits in the range of the difficulties."""
    rules = replace(default_rules(), doors=rng.choice((4, 4, 4, 6)))
    if rng.random() < 0.75:
        rules = replace(rules, doors=rng.choice((5, 6, 6, 6)))
        rules = replace(rules, escape_limit=rng.randint(5, 7), turn_limit=rng.randint(8, 12))
    kind = rng.random()
    if kind < 0.08:
        return _with_odd_options(rules, rng)
    return _with_owners_cards(rules, rng) if kind < 0.38 else rules


def _with_odd_options(rules: Rules, rng: Random) -> Rules:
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


def _with_owners_cards(rules: Rules, rng: Random) -> Rules:
    """The standard starters, and a few of the lab's cards, with some cards that draw, leave or do two things."""
    kept = [card for card in rules.cards if card.starter or rng.random() < 0.6]
    return replace(rules, cards=(*kept, *(_owners_card(f"own-{n}", rng) for n in range(rng.randint(2, 4)))))


def _owners_card(name: str, rng: Random) -> Card:
    starter, lab = rng.choice((0, 0, 1)), rng.randint(1, 2)
    if rng.random() < 0.05:
        return Card(name, BY_HAND, 1, starter, lab, ())
    effects = rng.sample([*(each for each in EFFECTS if each != BY_HAND), "catch", DRAW], rng.choice((1, 2, 2)))
    first, *later = ((each, rng.choice((1, 1, 2)) if EFFECTS[each].takes_power else 1) for each in effects)
    return Card(name, *first, starter, lab, (), tuple(later), leaves=rng.random() < 0.35)


def _set_up(rules: Rules, rng: Random) -> GameBatch:
    state = referee.new_game(replace(rules, escape_limit=99))  # so that no game is lost in its set-up
    while state.phase is not Phase.HERD:
        state = referee.apply(state, rng.choice(referee.outcomes(state))[0])
    return batch_of(state._replace(turn=0))


def _inputs(value_model: ValueModel, games: GameBatch) -> Array:
    rooms = value_model.rooms[games.room[:, None], np.arange(6), games.cells].sum(axis=1)
    doors = features.DOORS[value_model.tables.doors_left(games.cells)]
    return np.hstack([rooms, doors, features.context_features(value_model.tables.rules, value_model.cards, games)])


def _with_slips(before: GameBatch, ends: GameBatch, generator: np.random.Generator) -> tuple[GameBatch, Array]:
    """Some turns are played badly, so that the network also learns the positions that it avoids. Flags those turns."""
    count = len(ends.turn)
    slips, is_idle = generator.random(count) < SLIPS, generator.random(count) < 0.3
    taken, other = before.lab - ends.lab, generator.integers(before.lab.shape[1], size=count)
    swaps = slips & ~is_idle & taken.any(axis=1) & (before.lab[np.arange(count), other] > 0)
    change = swaps[:, None] * (np.eye(before.lab.shape[1], dtype=int)[other] - taken)
    ends = ends._replace(lab=ends.lab - change, discard=ends.discard + change)
    return concatenated([ends, before]).rows(np.arange(count) + count * (slips & is_idle)), swaps | slips & is_idle


def self_play(network: Network, seed: int) -> Array:
    """A row for each ended turn: its inputs, then the λ-returns of its prospects.

    In those, the turns and escapes are multiplied by the chance of winning, so that they can be averaged.
    """
    rng, generator = Random(seed), np.random.default_rng(seed)
    rules = random_rules(rng)
    value_model, count = ValueModel(rules, network), GAMES if rules.has_simple_cards else OWNERS_GAMES
    tables, live, history = value_model.tables, np.arange(count), []
    games = concatenated(_set_up(rules, rng) for _ in range(SET_UPS)).rows(live % SET_UPS)
    handicaps = generator.integers(rules.escape_limit, size=count) * (generator.random(count) < HANDICAPPED)
    games = games._replace(escaped=handicaps)
    while len(live):
        dealt = next_turn(tables, games, generator.random((len(live), RANDOMS_PER_TURN)))
        ends, is_alive = play_turn(value_model, dealt, generator)[0], ~lost(tables, dealt)
        estimate = value_model.prospects(ends) * is_alive[:, None]
        estimate[:, TURNS:] *= estimate[:, :TURNS]
        ends, has_slipped = _with_slips(dealt, ends, generator)
        goes_on = is_alive & (tables.doors_left(ends.cells) > 0) & (ends.turn < rules.turn_limit)
        trace = LAMBDA * (goes_on & ~has_slipped)[:, None]
        history.append((live, _inputs(value_model, games), dealt.escaped - games.escaped, estimate, trace))
        games, live = ends.rows(np.flatnonzero(goes_on)), live[goes_on]
    returns, rows = np.zeros((count, 3)), []
    for live, inputs, escapes, estimate, trace in reversed(history):
        returns[live] = (1 - trace) * estimate + trace * returns[live]
        returns[live, TURNS] += returns[live, WIN]
        returns[live, ESCAPES] += returns[live, WIN] * escapes
        rows.append(np.column_stack([inputs, returns[live]]))
    return np.vstack(rows, dtype=np.float32)
