"""Faults, shaded ground and sample placements."""

import json
import random
from pathlib import Path

import pytest
import shapely

from solvers.chests.rules.pieces import DECIMALS, PIECES, TOKENS_EACH, Scenery, Table, Token
from solvers.chests.rules.table.checking import TableFault, table_faults
from solvers.chests.rules.table.counts import may_place_scenery, tokens_left
from solvers.chests.rules.table.samples import next_scenery, next_tokens
from solvers.chests.rules.table.shapes import allowed_for_token, forbidden_for_scenery, outline, snap_token

CASES = [json.loads(line) for line in (Path(__file__).parents[2] / "cases/chests-table.jsonl").read_text().splitlines()]
ONE = Table(4, (Scenery(1, 5, 5),))


def rules(table):
    return {fault.rule.removeprefix("chests.") for fault in table_faults(table)}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case_gives_exactly_its_faults(case):
    position = case["position"]
    scenery = tuple(Scenery(**piece) for piece in position["scenery"])
    table = Table(position["players"], scenery, tuple(Token(**token) for token in position["tokens"]))
    assert {fault.rule for fault in table_faults(table)} == set(case["expect"]["faults"])


def test_a_gap_is_measured_and_drawn_edge_to_edge():
    assert table_faults(Table(4, (Scenery(1, 4, 8),))) == [
        TableFault("chests.scenery-chest-gap", "scenery", 0, 0, 2.25, ((4, 9.25), (4, 11.5)))
    ]
    assert table_faults(ONE._replace(tokens=(Token(1, 2.75, 5), Token(2, 7.25, 5)))) == [
        TableFault("chests.token-gap", "tokens", 1, 0, 3.5, ((6.75, 5), (3.25, 5)))
    ]


@pytest.mark.parametrize(("x", "touches"), [(7.19, False), (7.2, True), (7.3, True), (7.31, False)])
def test_limits_of_contact(x, touches):
    assert rules(ONE._replace(tokens=(Token(1, x, 5),))) == (set() if touches else {"token-contact"})


def test_tokens_in_one_place_and_without_scenery():
    assert rules(Table(4, (), (Token(1, 5, 5), Token(2, 5, 5)))) == {"token-contact", "token-gap"}


def test_counts():
    table = Table(4, tuple(Scenery(seat, 0, 0) for seat in (1, 2, 3, 1, 2)), (Token(1, 0, 0),))
    assert [may_place_scenery(table, seat) for seat in (1, 2, 3, 4)] == [False, False, False, True]
    assert [tokens_left(table, seat) for seat in (1, 2)] == [1, 2]


def test_shading_agrees_with_the_check():
    rng = random.Random(1)
    table = Table(4, (Scenery(1, 5, 5, 30), Scenery(2, 12, 19, 100, 5, 1)))
    table = table._replace(tokens=(Token(1, *snap_token(table, (9, 5))),))
    forbidden, allowed = forbidden_for_scenery(table, 3), allowed_for_token(table, 1)
    for _ in range(200):
        x, y = rng.uniform(2.2, 21.8), rng.uniform(2.2, 21.8)
        piece, token = Scenery(3, x, y, rng.randrange(180)), Token(1, *snap_token(table, (x, y)))
        assert forbidden.intersects(outline(piece)) == bool(rules(table._replace(scenery=(*table.scenery, piece))))
        faults = rules(table._replace(tokens=(*table.tokens, token)))
        assert "token-contact" not in faults
        assert allowed.intersects(shapely.Point(token[1:])) == (not faults)


def test_snapping():
    assert snap_token(Table(3), (1.234, 5)) == (1.234, 5)
    assert snap_token(ONE, (6.5, 5)) == snap_token(ONE, (20, 5)) == (7.25, 5)
    assert allowed_for_token(Table(3), 1).is_empty


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("seed", range(20))
def test_random_set_up_by_the_samples_finishes(players, seed):
    rng, table = random.Random(seed), Table(players)
    for turn in range(PIECES):
        sample = next_scenery(table, (seed + turn) % players + 1)
        assert 1 <= len(set(sample)) == len(sample) <= 6
        assert not any(table_faults(table._replace(scenery=(*table.scenery, piece))) for piece in sample)
        table = table._replace(scenery=(*table.scenery, rng.choice(sample)))
    for turn in range(players * TOKENS_EACH[players]):
        seat = (seed - 1 + turn) % players + 1
        sample = next_tokens(table, seat)
        assert sample == next_tokens(table, seat)
        assert not any(table_faults(table._replace(tokens=(*table.tokens, token))) for token in sample)
        table = table._replace(tokens=(*table.tokens, rng.choice(sample)))
    assert all(round(each, DECIMALS) == each for thing in (*table.scenery, *table.tokens) for each in thing)
    assert next_scenery(table, 1) == next_tokens(table, 1) == []


def test_tokens_wait_for_the_scenery():
    assert next_tokens(ONE, 1) == []
