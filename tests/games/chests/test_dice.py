from collections import Counter
from itertools import product

import pytest

from solvers.chests.rules.dice import COLOURS, Face, Throw, faces_of, mace_outcomes, parse_face, throw_outcomes


def test_the_faces_are_those_of_the_rules():
    faces = [" ".join(map(str, faces_of(colour))) for colour in COLOURS]
    assert faces == ["1A 2S 3S 4A 5S 6M", "1A 2S 3S 4A 4A 5S", "1S 2S 3S 3S 4A 4A"]


@pytest.mark.parametrize("colour", COLOURS)
@pytest.mark.parametrize("count", range(5))
def test_throws_count_every_roll_in_ascending_order(colour, count):
    rolls = Counter(tuple(sorted(faces)) for faces in product(faces_of(colour), repeat=count))
    assert throw_outcomes(Throw(colour, count)) == sorted(rolls.items())


def test_a_face_is_read_in_any_case():
    assert parse_face("4a") == parse_face("4A") == Face(4, "A")


@pytest.mark.parametrize("text", ["", "4", "A", "A4", "0A", "7S", "4X", "44A", "4AA", "٤A", "4ſ"])
def test_what_is_not_a_face(text):
    assert parse_face(text) is None


def test_maces():
    assert mace_outcomes(2) == [(0, 25), (1, 10), (2, 1)]
    assert sum(ways for _, ways in mace_outcomes(7)) == 6**7
