"""On a screen that people share, nothing but a player's own turn shows their secrets."""

import pytest

import tutor
from tests.support.home import Home
from tests.support.positions import THROUGH_A_PASSAGE
from tests.support.screen import Screen, finish_jobs
from tutor.learn import progress

# Two deals that look the same to an onlooker.
DEALS = [
    THROUGH_A_PASSAGE | {"seed": 1, "mine": mine, "hand": [card]}
    for mine, card in ((["cat", "chef"], "stairs+fireplace"), (["maid", "doctor"], "joker"))
]


def end_turn(game):
    for pawn, steps in (("doctor", 1), ("cat", 6)):
        game.play(f"{pawn} {steps} {min(game.reach(pawn, steps))}")
    assert game._session.actor == 2


def test_the_cover_sends_the_browser_nothing_of_either_player():
    def sent(deal):
        game = tutor.load(deal)
        screen = Home(game)
        states = [screen.synced()]
        screen.uncover()
        screen.pause()
        assert "%" in screen.widget.gauge
        screen.press("Hint", "Tell me more", "Tell me more")
        assert screen.plan
        end_turn(game)
        screen.pause()
        assert screen.state.cover and not screen.plan and "%" not in screen.widget.gauge
        for button in ("The position as text", "To the first move", "Home"):
            screen.press(button)
            states.append((screen.text, screen.picture, screen.widget.body, screen.widget.targets))
        return states

    first = sent(DEALS[0])
    assert sent(DEALS[1]) == first


def test_a_plan_that_was_left_is_drawn_again_once_its_player_lifts_the_cover():
    game = tutor.load(DEALS[0])
    game.play(f"doctor 1 {min(game.reach('doctor', 1))}")
    screen = Screen(game)
    screen.uncover()
    screen.press("Hint", "Tell me more", "Tell me more")
    plan, marks = screen.plan, screen.marks
    game.play(f"cat 6 {min(game.reach('cat', 6))}")
    assert game._session.actor == 2
    screen.press("Undo")
    assert screen.state.cover and (screen.plan, screen.marks) == ([], [])
    screen.uncover()
    assert marks and (screen.plan, screen.marks) == (plan, marks)


def test_the_gauge_and_a_plan_do_not_depend_on_what_the_bots_hold():
    def shown(seed):
        pawns = THROUGH_A_PASSAGE["pawns"] | {"coach": "n4", "seer": "c15"}
        position = THROUGH_A_PASSAGE | {"players": 3, "pawns": pawns, "seed": seed}
        screen = Screen(tutor.load(position, players=["human", "easy", "easy"]))
        screen.pause()
        screen.press("Hint", "Tell me more", "Tell me more")
        return screen.controller.session.state, (screen.text, screen.picture)

    deals, screens = zip(*map(shown, range(3)), strict=True)
    assert len(set(deals)) > 1 and len(set(screens)) == 1 and "%" in screens[0][0]


def test_the_list_of_moves_names_a_drawn_card_only_to_its_player():
    game = tutor.load(THROUGH_A_PASSAGE | {"hand": [], "roll": [6, 1], "seed": 1})
    screen = Screen(game)
    screen.uncover()
    game.play("maid 6 n2")
    game.play("draw")
    own = screen.log
    while game._session.actor == 1:
        game.play(game.legal_moves()[-1])
    covered = screen.log[: len(own)]
    screen.uncover()
    assert covered != own and screen.log[: len(own)] != own


@pytest.mark.parametrize("button", ["Save", "Download"])
def test_a_file_that_holds_the_deal_needs_a_yes(button, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    screen = Screen(tutor.load(DEALS[0]))
    assert (screen.download(button), [*tmp_path.iterdir()]) == ({}, [])
    assert "every player's secrets" in screen.answer
    assert len([*screen.download("Keep a copy anyway"), *tmp_path.iterdir()]) == 1


@pytest.mark.parametrize(("rival", "drills"), [("human", 0), ("easy", 1)])
def test_a_review_in_mid_game_makes_no_drill_that_a_rival_could_open(rival, drills):
    game = tutor.load(DEALS[0] | {"pawns": DEALS[0]["pawns"] | {"chef": "i14"}}, players=["human", rival])
    game.play(f"chef 6 {min(game.reach('chef', 6))}")  # one step would have won
    screen = Screen(game)
    if rival == "human":
        screen.press("Review")
        assert "Lift the cover first" in screen.notice
        screen.uncover()
    screen.press("Review")
    finish_jobs()
    assert "A blunder on turn 1" in screen.answer and len(progress.read().drills) == drills
