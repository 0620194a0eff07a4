"""Sets up the simulator's games, and gathers their positions for training."""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks.manor_self_play.players import SAMPLE, STYLE, play_game, workspace
from benchmarks.manor_self_play.records import NO_SEAT, Array, Record, game_record, network_records, plan_record
from solvers.manor.evaluate.knowledge import MOST_SEATS
from solvers.manor.evaluate.network import NETWORKS, Network
from solvers.manor.rules import dealing
from solvers.manor.rules.board import squares_in
from solvers.manor.rules.floor_plan import default_board
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.state import Rules

MOST_TURNS = 200
USUAL_STYLE = (0.0, 1)
_PLAYERS = (2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 5, 6)


class Episodes(NamedTuple):
    """Positions in the order of play, each as one seat knew it."""

    networks: Array  # the number of the one that rates it
    features: list[Array]  # by network
    following: Array  # the place of the same seat's next position, or -1
    results: Array  # whether that seat won, or -1 if its game was cut short


@cache
def default_plan() -> Record:
    return plan_record(default_board())


def new_game(players: int, rules: Rules, rng: Random) -> Record:
    state = dealing.new_game(rules, default_board(), players)
    game, count = game_record(state), len(PAWNS)
    game["squares"], game["is_seated"] = rng.sample(list(squares_in(default_board().chairs)), count), 1
    game["owners"], game["seat"] = [pawn % players for pawn in range(count)], rng.randrange(players)
    game["is_face_down"][sum(state.public.characters) :] = 1
    return game


def varied_rules(players: int, rng: Random) -> Rules:
    """The usual rules in half the games, and in the others any mixture of the options."""
    if rng.random() < 0.5:
        return Rules()
    return Rules(
        face_down=players == 2 and rng.random() < 0.3,
        draw_with_match=rng.random() < 0.3,
        exact_door=rng.random() < 0.3,
        late_portrait=rng.random() < 0.3,
        detective_steps=rng.choice([13, 13, rng.randint(1, 12), rng.randint(8, 40)]),
        jokers=rng.choice([5, 5, 4, rng.randint(0, 3)]),
    )


def self_play(networks: Sequence[Network], seeds: Iterable[int]) -> Episodes:
    weights, styles = network_records(networks), np.array([USUAL_STYLE] * MOST_SEATS, STYLE)
    room, games, following, results = np.zeros(MOST_TURNS * MOST_SEATS, SAMPLE), [], [], []
    start = 0
    for seed in seeds:
        rng, players = Random(seed), _PLAYERS[seed % len(_PLAYERS)]
        game = new_game(players, varied_rules(players, rng), rng)
        samples = room[: play_game(default_plan(), weights, game, styles, seed, MOST_TURNS, room, workspace())].copy()
        seats, later = samples["seat"], np.full(len(samples), -1)
        for seat in range(players):
            places = np.flatnonzero(seats == seat)
            later[places[:-1]] = start + places[1:]
        is_open = (game["winner"] == NO_SEAT) & (game["is_out"][seats] == 0)
        games.append(samples)
        following.append(later)
        results.append(np.where(is_open, -1, seats == game["winner"]))
        start += len(samples)
    samples = np.concatenate(games)
    features = [samples["features"][samples["network"] == number] for number in range(NETWORKS)]
    return Episodes(samples["network"].copy(), features, np.concatenate(following), np.concatenate(results))
