"""Random races, tables and crowds for the chests' solvers."""

import random
from collections.abc import Iterator

from solvers.chests.rules.movement.pathfinder import Pathfinder
from solvers.chests.rules.pieces import (
    CHEST_DISCS,
    DECIMALS,
    PIECES,
    SIDE,
    TOKENS_EACH,
    Disc,
    Picker,
    Scenery,
    Table,
    Token,
)
from solvers.chests.rules.scoring import Chest
from solvers.chests.rules.table.checking import table_faults
from solvers.chests.rules.table.shapes import snap_token
from solvers.chests.solve.race.definitions import Race

TRIES = 1000
MODELS = 28
RADIUS = 0.6


def random_race(seed: int) -> Race:
    """Three or four players with 2 to 5 pickers each, and locks of 1 to 7."""
    rng = random.Random(seed)
    players = rng.choice((3, 4))
    chests = tuple(random_chest(rng, first, players) for first in rng.sample((5, 6, 7), 3))
    pickers = tuple(picker for seat in range(1, players + 1) for picker in random_band(rng, seat))
    score = tuple(rng.randint(0, 6) for _ in range(players))
    spare = tuple(rng.randint(0, 4) for _ in range(players))
    return Race(players, chests, score, rng.randint(1, players), pickers, spare=spare)


def random_chest(rng: random.Random, first: int, players: int) -> Chest:
    value = rng.randint(1, first)
    return Chest(value, first, rng.randint(1, players) if value < first else 0)


def random_band(rng: random.Random, seat: int) -> Iterator[Picker]:
    """A hero on card 0 and troopers on two more, at the two chests nearest to the seat's zone."""
    activated = [rng.random() < 0.3 for _ in range(3)]
    for model in range(rng.randint(2, 5)):
        card = rng.randint(1, 2) if model else 0
        ap = rng.choice((2, 2, 3)) if model else rng.choice((3, 4))
        chest = rng.choice((0, 1) if seat <= 2 else (1, 2))
        yield Picker(seat, chest, ap, rng.choice((0, 0, 1)), None if activated[card] else card)


def careless_tables(players: int, rng: random.Random) -> Iterator[Table]:
    """Each stage of a set-up by players who make any legal placement, until it is done or one finds no place."""
    table, first = Table(players), rng.randrange(players)
    turns = [*range(PIECES), *range(-1, players * TOKENS_EACH[players] - 1)]
    for turn in turns:
        yield table
        tries = (_placed_anywhere(table, (first + turn) % players + 1, rng) for _ in range(TRIES))
        legal = next((each for each in tries if not table_faults(each)), None)
        if legal is None:
            return
        table = legal


def _placed_anywhere(table: Table, seat: int, rng: random.Random) -> Table:
    x, y = (round(rng.uniform(0, SIDE), DECIMALS) for _ in range(2))
    if len(table.scenery) < PIECES:
        return table._replace(scenery=(*table.scenery, Scenery(seat, x, y, rng.randrange(180))))
    return table._replace(tokens=(*table.tokens, Token(seat, *snap_token(table, (x, y)))))


def scatter(rng: random.Random, scenery: tuple[Scenery, ...]) -> tuple[Disc, ...]:
    """Models as in the middle of a game: thickest along the line of the chests."""
    models: tuple[Disc, ...] = ()
    while len(models) < MODELS:
        model = Disc(round(rng.uniform(0, SIDE), 2), round(rng.gauss(SIDE / 2, 5), 2), RADIUS)
        if Pathfinder(scenery, CHEST_DISCS + models, model).blocker((model.x, model.y)) is None:
            models += (model,)
    return models
