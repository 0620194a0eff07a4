"""Whatever is given to a public function, it works or raises a TutorError with a message of a readable length."""

import itertools
import os

import numpy as np
import pytest

import tutor
from tests.support.positions import FILES, WIN_IN_ONE

SAVE = FILES / "manor-save-v1.json"


class BytesPath:
    def __init__(self, path):
        self._path = path

    def __fspath__(self):
        return os.fsencode(self._path)


ODD = {
    "long range": range(10**20),
    "huge number": 10**5000,
    "huge number in a list": [10**5000],
    "array": np.array([1, 2]),
    "long text": "x" * 5000,
    "long path": "x/" * 5000,
    "null": "a\0b",
    "surrogate": "\ud800",
    "bytes": b"\xff",
    "bytes path": BytesPath("nowhere"),
    "text of a save": SAVE.read_text(),
    "nan": float("nan"),
    "odd keys": {1: 2, None: 3},
    "set": {"human"},
    "object": object(),
}
CALLS = [
    *(lambda value, name=name: getattr(tutor, name)(value) for name in ("play", "load", "resume", "real_table")),
    *(lambda value, name=name: getattr(tutor, name)(value) for name in ("lesson", "puzzle", "lessons", "home")),
    *(
        lambda value, game=game, key=key: tutor.play(game, **{key: value})
        for game, option in [("mammoth", "cards"), ("mammoth", "map"), ("manor", "board"), ("chests", "warbands")]
        for key in ("players", "seed", "lang", option)
    ),
    lambda value: tutor.play("mammoth", doors=value),
    lambda value: tutor.play("manor", players=[value, value]),
    lambda value: tutor.load(WIN_IN_ONE, players=value),
    lambda value: tutor.load(SAVE, players=value),
    lambda value: tutor.load(WIN_IN_ONE, lang=value),
    lambda value: tutor.load(WIN_IN_ONE | {"game": value}),
    lambda value: tutor.load(WIN_IN_ONE, lang=value, lnag=1),
    lambda value: tutor.resume(lang=value),
    lambda value: tutor.home(lang=value),
]


@pytest.mark.parametrize("name", ODD)
def test_an_odd_argument_is_refused_in_a_few_lines(name, monkeypatch):
    monkeypatch.setattr("solvers.core.files.MAX_VALUES", 2000)  # a long range is read up to this limit
    refusals = []
    for call in CALLS:
        try:
            call(ODD[name])
        except tutor.TutorError as error:
            refusals.append(error.text)
    assert len(refusals) >= len(CALLS) - 4 and all(0 < len(text) < 1000 for text in refusals)


def test_an_endless_iterator_is_refused():
    with pytest.raises(tutor.TutorError, match="Expected a list"):
        tutor.play("manor", players=itertools.repeat("human"))


@pytest.mark.parametrize("name", ["manor-save-v1.json", "mammoth-position-v1.toml"])
def test_the_text_of_a_file_is_told_from_its_path(name):
    with pytest.raises(tutor.TutorError, match="what a file holds, not its path"):
        tutor.load((FILES / name).read_text())


def test_a_path_that_gives_bytes_works(tmp_path):
    game = tutor.load(BytesPath(SAVE))
    game.save(BytesPath(tmp_path / "été.json"))
    assert tutor.load(tmp_path / "été.json").position() == game.position()
    tutor.play("manor", board=BytesPath(FILES / "manor-board-v1.toml"))
    tutor.play("chests", warbands=[BytesPath(FILES / "chests-warband-v1.csv")] * 2)
