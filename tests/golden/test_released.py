"""What the first release offered is still there. A release may add to it."""

import json
from pathlib import Path

import pytest

import tutor.openspiel
from tests.golden import snapshots

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text(encoding="utf-8"))

# These exercises of the chests spent a single leftover AP in a later activation, which the rule book forbids:
# reactivating costs 1 AP by itself. Each keeps its place and its goal, in a position with the AP that the book needs.
CORRECTED_EXERCISES = [  # the lesson, then the exercise's place and digest as released and as corrected
    ("chests-last-pick", "1 4bdc350a63298808", "1 cd3c6d384b7a4b0d"),
    ("chests-last-pick", "2 cd65a30558c8773c", "2 eba26c1dafea14f6"),
    ("chests-last-pick", "3 2ad2074963287a11", "3 547213c926e85770"),
    ("chests-trap", "2 170a6ccc5d909203", "2 7f2aaa841abea8ae"),
    ("chests-fights", "3 0d907c60bd571622", "3 14d777dddec6c009"),
    ("chests-endgame", "3 f6821f23b50a9d40", "3 93804f828ee1c73e"),
]
for lesson, as_released, as_corrected in CORRECTED_EXERCISES:
    exercises = RELEASED["ids"]["lessons"][lesson]
    exercises[exercises.index(as_released)] = as_corrected


def lost(released, now, place=""):
    """The released keys, entries and values that are gone or changed."""
    if isinstance(released, dict):
        for key, value in released.items():
            yield from lost(value, now[key], f"{place}/{key}") if key in now else [f"{place}/{key}"]
    elif isinstance(released, list):
        yield from (f"{place}: {entry}" for entry in released if entry not in now)
    elif released != now:
        yield f"{place}: {released} is now {now}"


def test_a_loss_is_noticed_and_an_addition_is_not():
    released = {"play": ["0 game"], "deal": "ab", "load": []}
    assert not list(lost(released, {"play": ["0 game", "1 seed"], "deal": "ab", "load": [], "ask": []}))
    assert len(list(lost(released, {"play": ["1 game"], "deal": "ba"}))) == 3


@pytest.mark.parametrize(
    ("part", "snapshot"),
    [
        ("python", snapshots.python_api),
        ("model", snapshots.readable_model),
        ("commands", snapshots.command_options),
        ("openspiel", lambda: tutor.openspiel.NAMES),
        ("ids", snapshots.ids),
        ("files", snapshots.stored_files),
        ("match deals", snapshots.match_deals),
    ],
)
def test_nothing_that_was_released_is_lost(part, snapshot):
    assert list(lost(RELEASED[part], snapshot())) == []


@pytest.mark.parametrize("name", snapshots.DEALS)
def test_a_seed_gives_the_released_dice_and_cards(name):
    for seed, released in RELEASED["deals"][name].items():
        assert snapshots.deal(name, int(seed), released["moves"].split(", ")) == released
