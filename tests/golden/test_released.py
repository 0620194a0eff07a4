"""What the first release offered is still there. A release may add to it."""

import json
from pathlib import Path

import pytest

import tutor.openspiel
from tests.golden import snapshots

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text(encoding="utf-8"))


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
