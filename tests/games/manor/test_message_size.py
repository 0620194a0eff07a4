"""A click on the manor's board sends little to the browser, so that a kernel which is far away still feels quick."""

import json
from itertools import product
from random import Random

import pytest

import tutor
from solvers.manor.rules.floor_plan import default_board
from tests.support.screen import Screen
from tutor.core import jobs
from tutor.core.actions import Play
from tutor.ui.controller.board import SCREEN_LOCK

MOST_BYTES = 15_000
FREE_SQUARES = [name for name, kind in default_board().graph.nodes(data="kind") if kind not in ("chair", "door")]


class Wire:
    """Measures the messages that a board sends to a browser which is listening."""

    def __init__(self, game, monkeypatch):
        self.screen, self.sizes = Screen(game), []
        widget = self.screen.widget
        widget._handle_custom_msg({"listening": widget.layers_version}, [])
        monkeypatch.setattr(widget, "_send", self._measure)

    def _measure(self, message, buffers=None):
        self.sizes.append(len(json.dumps(message, ensure_ascii=False).encode()))

    def click(self, key):
        """The click's own messages count together. Each of the bots' replies counts alone, with its frames."""
        self.sizes.clear()
        with SCREEN_LOCK:  # the bots wait for it
            self.screen.click(key)
            own, self.sizes = sum(self.sizes), []
        assert jobs.wait_for_all(120)
        assert 0 < own < MOST_BYTES, key
        assert max(self.sizes, default=0) < MOST_BYTES, f"a reply to {key}"


def keys_of_a_move(game, screen, rng):
    moves = game.legal_moves()
    buttons = [key for key, target in screen.targets.items() if target.legal and isinstance(target.action, Play)]
    if buttons:
        return [rng.choice(buttons)]
    pawn, steps, square = rng.choice(moves).split()
    return [f"steps:{steps}", f"pawn:{pawn}", f"square:{square}"]


@pytest.mark.parametrize(
    ("seed", "lang", "bots", "moves"),
    [
        (1, "en", ["easy"], 24),
        (2, "fr", ["easy", "strong", "random"], 12),
        *(pytest.param(seed, "fr", ["easy"] * (seed - 2), 150, marks=pytest.mark.full) for seed in range(3, 8)),
    ],
)
def test_every_click_of_some_turns_is_small(seed, lang, bots, moves, monkeypatch):
    game, rng = tutor.play("manor", players=["human", *bots], seed=seed, lang=lang), Random(seed)
    game.legal_moves()
    wire = Wire(game, monkeypatch)
    for _ in range(moves):
        for key in keys_of_a_move(game, wire.screen, rng) if not game.over else ():
            wire.click(key)


@pytest.mark.parametrize(
    ("squares", "faces"),
    [(["q15", "a10", "i9"], [4, 5, 6]), pytest.param(FREE_SQUARES, [3, 4, 5, 6], marks=pytest.mark.full)],
    ids=["some", "all"],
)
def test_the_sum_of_a_double_in_an_empty_house_is_small(squares, faces, monkeypatch):
    """From a secret passage, a double six lights most of the board."""
    for square, face in product(squares, faces):
        pawns = {"cat": square, "maid": "h4"}
        position = {"game": "manor", "pawns": pawns, "mine": ["cat"], "portrait": "cat", "roll": [face, face]}
        game = tutor.load(position, players=["human", "easy"], lang="fr")
        wire = Wire(game, monkeypatch)
        for key in (f"steps:{2 * face}", "pawn:cat", f"steps:{face}", f"steps:{2 * face}"):
            wire.click(key)
        game.close()
