"""Finishing a table: the model's constraints, the proofs and the answers."""

import random

import numpy as np
import pytest
import shapely

from solvers.chests.rules.pieces import PIECES, TOKENS_EACH, Scenery, Table, Token, Zone
from solvers.chests.rules.table.checking import table_faults
from solvers.chests.rules.table.counts import quarter
from solvers.chests.rules.table.shapes import outline
from solvers.chests.rules.table.token_spots import COARSE, FINE, TokenSpots, too_close
from solvers.chests.solve.table.cpsat_model import TableModel
from solvers.chests.solve.table.fairness import fair_completion, unfairness
from solvers.chests.solve.table.finishing import finish_table
from solvers.chests.solve.table.impossibility import cells, no_room_for_scenery, no_room_for_tokens
from solvers.core.budget import Budget
from tests.games.chests.playing import quick_and_full
from tests.support.chests_samples import careless_tables

SOUTH_WALL, NORTH_WALL = Scenery(1, 12, 5, 0, 23, 3), Scenery(2, 12, 19, 0, 23, 3)
PEBBLES = Table(3, tuple(Scenery(n // 2 + 1, 4 + 8 * (n // 2), 6 + 12 * (n % 2), 0, 1, 1) for n in range(PIECES)))


def assert_finishes(table, finished):
    assert not table_faults(finished)
    assert (len(finished.scenery), len(finished.tokens)) == (PIECES, table.players * TOKENS_EACH[table.players])
    assert finished.scenery[: len(table.scenery)] == table.scenery
    assert finished.tokens[: len(table.tokens)] == table.tokens


def solvable(table, candidates=(), turns=(), points=(), owners=None):
    """Whether the model can take the turns and put a token on every point."""
    centres = np.array(points, dtype=float).reshape(-1, 2)
    quarters = np.array([quarter(*point) for point in points])
    model = TableModel(
        table, candidates, TokenSpots(centres, np.array(owners or []), quarters, too_close(centres, centres))
    )
    model.require_pieces(turns)
    model.require_tokens(len(points))
    return model.run(Budget()).found


@pytest.mark.parametrize(("x", "allowed"), [(11.51, True), (11.5, False)])
def test_model_keeps_pieces_apart(x, allowed):
    assert solvable(Table(4), [Scenery(1, 5, 5), Scenery(2, x, 5)], (1, 2)) == allowed


@pytest.mark.parametrize(("turns", "allowed"), [((1,), True), ((2,), False), ((1, 1), False)])
def test_model_counts_pieces_by_seat(turns, allowed):
    assert solvable(Table(4), [Scenery(1, 5, 5)], turns) == allowed


@pytest.mark.parametrize(("x", "allowed"), [(7, True), (6.99, False)])
def test_model_keeps_tokens_apart(x, allowed):
    assert solvable(Table(4), points=[(2, 2), (x, 2)], owners=[0, 1]) == allowed


@pytest.mark.parametrize(("turns", "allowed"), [((1,), True), ((), False)])
def test_model_puts_tokens_only_by_chosen_pieces(turns, allowed):
    assert solvable(Table(4), [Scenery(1, 5, 5)], turns, [(7.25, 5)], [0]) == allowed


@pytest.mark.parametrize(("count", "allowed"), [(2, True), (3, False)])
def test_model_puts_two_tokens_at_most_by_a_card(count, allowed):
    table = Table(4, (Scenery(1, 5, 5),))
    assert solvable(table, points=[(2, 2), (8, 2), (2, 8)][:count], owners=[0] * count) == allowed


@pytest.mark.parametrize(("last", "allowed"), [((2, 20), True), ((20, 8), False)])
def test_model_keeps_the_quarters(last, allowed):
    # Of three players' tokens only three may go in nobody's quarter.
    assert solvable(Table(3), points=[(14, 2), (20, 2), (14, 8), last], owners=[0, 1, 2, 3]) == allowed


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("seed", quick_and_full([5], [1, 6]))
def test_every_stage_of_a_careless_set_up(players, seed):
    statuses = []
    for table in careless_tables(players, random.Random(seed)):
        answer = finish_table(table, Budget(), seed)
        statuses.append(answer.status)
        if answer.status == "feasible":
            assert_finishes(table, answer.table)
        for kind, index in answer.in_the_way[:1]:
            things = getattr(table, kind)
            assert finish_table(table._replace(**{kind: things[:index] + things[index + 1 :]}), Budget()).table
    assert statuses[0] == "feasible"
    assert "impossible" not in statuses or "feasible" not in statuses[statuses.index("impossible") :]


@pytest.mark.parametrize("seed", range(6))
def test_no_proof_holds_for_part_of_a_finished_table(seed):
    whole = finish_table(Table(3 + seed % 2), Budget(), seed).table
    for count in (0, 4, len(whole.tokens) - 1):
        assert not no_room_for_tokens(whole._replace(tokens=whole.tokens[:count]), COARSE, Budget())
    assert not no_room_for_scenery(whole._replace(scenery=whole.scenery[:-1], tokens=()), Budget())


@pytest.mark.parametrize("resolution", [COARSE, FINE])
def test_cells_cover_the_band_of_contact(resolution):
    piece = Scenery(1, 6, 6, 37, 5, 1)
    band = outline(piece).buffer(0.55, 64) - outline(piece).buffer(0.4501, 64)
    assert (band - shapely.union_all(shapely.polygons(cells(piece, resolution)))).area < 1e-9


def test_a_finished_table_needs_no_search():
    whole = finish_table(Table(4), Budget()).table
    answer = finish_table(whole, Budget(0))
    assert (answer.status, answer.table, answer.engine) == ("feasible", whole, "geometry")


def test_other_sizes_and_zones():
    zones = (Zone(0, 0, 4, 4), Zone(0, 20, 4, 24), Zone(20, 20, 24, 24))
    table = Table(3, (Scenery(1, 6, 5, 10, 7, 1),), zones=zones)
    assert_finishes(table, finish_table(table, Budget()).table)


def test_a_table_with_faults_is_impossible():
    table = Table(4, (Scenery(1, 5, 5), Scenery(2, 12, 12)))
    answer = finish_table(table, Budget())
    assert (answer.status, answer.faults) == ("impossible", tuple(table_faults(table)))
    assert answer.in_the_way == (("scenery", 1),)


def test_no_room_for_the_tokens_is_proved():
    answer = finish_table(PEBBLES, Budget())
    assert (answer.status, answer.engine, answer.faults, answer.table) == ("impossible", "cp-sat", (), None)


def test_no_ground_for_a_piece_is_proved():
    answer = finish_table(Table(4, (SOUTH_WALL, NORTH_WALL)), Budget())
    assert (answer.status, answer.engine, answer.faults) == ("impossible", "geometry", ())


def test_finding_nothing_is_unknown():
    # There is ground for one more piece but not for four, which no proof covers.
    answer = finish_table(Table(3, (SOUTH_WALL._replace(x=8, width=16), NORTH_WALL)), Budget())
    assert (answer.status, answer.stopped) == ("unknown", "grid")


def test_time_and_cancelling():
    cancelled = Budget()
    cancelled.cancel()
    for budget, stopped in ((Budget(0), "time"), (cancelled, "cancelled")):
        for answer in (finish_table(Table(3), budget), fair_completion(Table(3), 1, budget)):
            assert (answer.status, answer.stopped, answer.table) == ("unknown", stopped, None)


@pytest.mark.parametrize("players", [3, 4])
def test_a_fair_table_repeats_and_is_more_even_than_most(players):
    table = Table(players, (Scenery(1, 5, 6),))
    first, again, other = (fair_completion(table, seed, Budget()).table for seed in (1, 1, 2))
    assert_finishes(table, first)
    assert first == again != other
    assert unfairness(first) < np.median([unfairness(finish_table(table, Budget(), seed).table) for seed in range(9)])


def test_tokens_at_home_count_towards_unfairness():
    assert unfairness(Table(4)) == 0
    assert unfairness(Table(4, (), (Token(1, 5, 5),))) == 1
