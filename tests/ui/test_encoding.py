"""The browser is sent only what has changed, and can rebuild the rest."""

import json
import re
from random import Random

import pytest
from hypothesis import strategies as st

import tutor
from tests.support.fuzzing import fuzz
from tests.support.screen import PAGE_PARTS, PICTURE_PARTS, Screen, finish_jobs
from tutor.core.actions import Play
from tutor.core.registry import GAMES
from tutor.ui.widgets import encoding

PARTS = st.sampled_from(["<g ", "<text ", "<li", "<div ", "</g>", "<g>", "<", "a", "b", "é🐘"])
TEXTS = st.lists(PARTS, max_size=20).map("".join)
LAYERS = (*PAGE_PARTS, *PICTURE_PARTS, "tabs")


def edited(layers, edits):
    """As `edited` in js/layers.js."""

    def applied(old, edit):
        chunks = re.split(r"(?!^)(?=<(?:g |text |li|button |section|div ))", old)
        return "".join(part if isinstance(part, str) else "".join(chunks[slice(*part)]) for part in edit)

    return layers | {name: applied(layers[name], edit) for name, edit in edits.items()}


@fuzz(1000, old=TEXTS, other=TEXTS, inserted=TEXTS)
def test_the_edits_turn_the_old_text_into_the_new_one(old, other, inserted):
    before = dict.fromkeys(("other", "changed", "same"), old)
    after = {"other": other, "changed": old[: len(other)] + inserted + old[len(other) + 3 :], "same": old}
    edits = json.loads(json.dumps(encoding.edits(before, after)))
    assert edited(before, edits) == after
    assert set(edits) == {name for name in after if after[name] != old}


def test_what_stays_is_named_and_not_sent():
    old, new = "<g a/><g b/><g c/><g d/>", "<g a/><g b/><g x/><g y/><g d/><g a/>"
    assert encoding.edits({"pieces": old}, {"pieces": new}) == {"pieces": [[0, 2], "<g x/><g y/>", [3, 4], [0, 1]]}


def test_a_click_sends_only_the_traits_that_changed():
    screen = Screen(tutor.play("mammoth", seed=7))
    sent = screen.listen()
    screen.click("room:2")
    (refusal,) = sent
    assert (set(refusal), set(refusal["update"]["edits"])) == ({"update"}, {"answer"})
    screen.click("end")
    _, move = sent
    assert {"status", "update"} <= set(move) <= {"status", "update", "targets"}
    assert "pieces" in move["update"]["edits"] and "background" not in move["update"]["edits"]
    screen.send(key="end", revision=0)
    assert (set(sent[2]), sent[2]["update"]["edits"]) == ({"update"}, {})  # every message is answered


def test_a_manor_click_sends_under_15_kb():
    screen = Screen(tutor.play("manor", players=["human", "easy"], seed=1))
    sent = screen.listen()
    screen.click(next(key for key in screen.legal_keys if key.startswith("pawn:")))
    screen.click(next(key for key in screen.legal_keys if isinstance(screen.targets[key].action, Play)))
    assert [len(json.dumps(traits)) < 15_000 for traits in sent] == [True, True]


@pytest.mark.parametrize("name", GAMES)
def test_a_browser_that_applies_every_update_has_what_a_reloaded_page_gets(name):
    screen, rng = Screen(tutor.play(name, seed=1)), Random(0)
    sent, board = screen.listen(), screen.widget
    layers, version = board.get_state(LAYERS), board.layers_version
    for _ in range(12):
        screen.click(*rng.sample(screen.legal_keys, min(1, len(screen.legal_keys))))
        finish_jobs()
    for traits in sent:
        version += 1
        assert traits["update"]["version"] == version
        layers = edited(layers, traits["update"]["edits"])
    assert sent and layers == board.get_state(LAYERS)


def test_a_browser_that_has_missed_an_update_is_sent_everything():
    screen = Screen(tutor.play("mammoth", seed=7))
    sent = screen.listen()
    screen.send_raw({"listening": screen.widget.layers_version - 1})
    (everything,) = sent
    assert set(everything) >= {*LAYERS, "layers_version", "targets", "status"}
