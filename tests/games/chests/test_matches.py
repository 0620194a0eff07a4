"""What a bot may play, and that none can keep a match from ending."""

from functools import partial

import pytest

import tutor
from tests.games.chests.playing import position
from tutor.core import bot_game


def playing(stage: str, move: str):
    def bot(view, legal_moves):
        return move if any(stage in each for each in legal_moves) else legal_moves[0]

    return bot


@pytest.mark.parametrize(
    ("stage", "move", "rule"),
    [
        ("start 1", "2a wounds 9", "chests.referee"),
        ("start 1", "1a blessures 0", "chests.referee"),
        ("start 1", "1a place 12 9", "chests.referee"),
        ("scenery", "table 1 scenery 6 6 0", "chests.agreed-table"),
        ("token", "restart scenery", "chests.restart"),
    ],
)
@pytest.mark.parametrize("start", [partial(tutor.match, games=1), tutor.play], ids=["match", "play"])
def test_a_bot_may_not_play_what_is_for_people(start, stage: str, move: str, rule: str) -> None:
    with pytest.raises(tutor.IllegalMove, match="bot may") as caught:
        start("chests", players=[playing(stage, move)] * 3, seed=1)
    assert caught.value.rule == rule


def test_a_person_is_still_the_referee() -> None:
    game = tutor.load(position())
    game.play("2a wounds 9")
    assert next(model for model in game.position()["models"] if model["id"] == "2a")["wounds"] == 9


def test_bots_that_keep_making_dead_ends_get_no_winner(monkeypatch: pytest.MonkeyPatch) -> None:
    """Each dead end is made by hiding the free places."""
    monkeypatch.setattr("solvers.chests.rules.move_sample.next_scenery", lambda table, seat: ())
    moves = []

    def bot(view, legal_moves):
        moves.append(legal_moves[0] if view.get("scenery") else "scenery 12 6 0")
        return moves[-1]

    assert tutor.match("chests", [bot] * 3, games=1, seed=1).undecided == 1
    assert moves.count("restart scenery") == bot_game.MOST_FRESH_STARTS + 1


def test_a_game_with_no_limit_of_its_own_is_stopped(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(bot_game, "MOST_DECISIONS", 5)
    asked = []

    def bot(view, legal_moves):
        asked.append(view)
        return legal_moves[0]

    assert tutor.match("manor", [bot] * 2, games=1, seed=1, turn_limit=0).undecided == 1
    assert len(asked) == 6
