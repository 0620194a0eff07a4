"""Mending a typed file changes no string that is valid already, and a refusal blames the right line."""

import json
import random
import tomllib

import pytest

from solvers.core.errors import BadInput
from solvers.core.files import parse_document

PIECES = [*"«»“”„‘’'\"\\#=,[]{ \xa0\u202fé", "« Rouge »", "oui", " = 6,5", "\n"]
SLIPS = {"hero = oui": "oui", "hero = « a »": "a", "hero\xa0= “b”": "b", "héro = ‘c’": "c", "hero = 6,5": "6,5"}


def valid_lines(rng):
    text = "".join(rng.choices(PIECES, k=rng.randrange(8)))
    for quoted in (json.dumps(text, ensure_ascii=False), *(mark + text + mark for mark in ("'", "'''", '"', '"""'))):
        for line in (f"name = {quoted}", f"name = [{quoted}, {quoted}] # l'« été"):
            try:
                yield line, tomllib.loads(line)
            except tomllib.TOMLDecodeError:
                continue


def test_no_valid_string_is_touched():
    rng = random.Random(0)
    cases = [case for _ in range(400) for case in valid_lines(rng)]
    assert len(cases) > 2000
    for line, table in cases:
        slip, meant = rng.choice(list(SLIPS.items()))
        assert parse_document("\n".join(rng.sample([line, slip], 2))) == table | {"hero": meant}
        in_json = json.dumps(table, ensure_ascii=False)[:-1] + ", “hero”: oui}"
        assert parse_document(in_json) == table | {"hero": "oui"}


@pytest.mark.parametrize("name", ["'Le « Rouge »'", '"Le « Rouge »"', "“Le « Rouge »”", '"Le « Rouge »”'])
def test_the_line_at_fault_is_the_one_blamed_and_is_quoted_as_typed(name):
    text = f"name = {name}\nhero = oui\n"
    assert parse_document(text) == {"name": "Le « Rouge »", "hero": "oui"}
    with pytest.raises(BadInput) as refusal:
        parse_document(text + "life = “3” 3")
    assert (refusal.value.facts["line"], refusal.value.facts["text"]) == ("3", "life = “3” 3")


@pytest.mark.parametrize("text", ["junk", "[1, 2]", '<html lang="en">', "game: manor", "null"])
def test_junk_is_not_called_toml(text):
    with pytest.raises(BadInput, match="file-syntax-neither"):
        parse_document(text)
