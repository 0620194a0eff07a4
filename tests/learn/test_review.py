import threading
from xml.etree import ElementTree

import pytest

import tutor
from solvers.core.budget import Budget
from tests.support.games import begun
from tests.support.positions import AT_THE_CHEST, THROUGH_A_PASSAGE, VERDICTS, WIN_IN_ONE
from tests.support.screen import Screen, finish_jobs, open_widgets
from tutor.core.registry import spec_of
from tutor.learn import progress
from tutor.learn.review.analysis import analyse

# Sprint and Gas win at once, and one more escape loses.
ON_THE_BRINK = {**WIN_IN_ONE, "escaped": 8, "mammoths": [0, 3, 3, 1, 1, 0], "turn": 6, "seed": 1}
LAST_TURN = {**ON_THE_BRINK, "rules": {"turn_limit": 6}}


def thrown_away(lang="en"):
    game = tutor.load(LAST_TURN, lang=lang)
    game.play("end")
    assert game.over
    return game


def at_a_trap(seed, bots=2):
    """The turn's last move has led the maid to a trap. With two bots, whose she is depends on the seed."""
    pawns = THROUGH_A_PASSAGE["pawns"] | ({"coach": "n4", "seer": "c15"} if bots == 2 else {"doctor": "p6"})
    position = {**THROUGH_A_PASSAGE, "players": bots + 1, "pawns": pawns, "seed": seed}
    game = tutor.load(position, players=["human"] + ["easy"] * bots)
    game.play(f"doctor 1 {min(game.reach('doctor', 1))}")
    game.play(f"maid 6 {next(square for square in game.reach('maid', 6) if springs(game, square))}")
    return game


def springs(game, square):
    trial = game._session.fork()
    trial.play(f"maid 6 {square}")
    return any(move.startswith("trap") for move in trial.game.legal_moves(trial.state))


def test_a_win_thrown_away_is_the_turning_point_and_comes_back_as_a_drill():
    game = thrown_away()
    review = game.review()
    assert review.chances == (1, 0)
    assert [(point.number, point.kind) for point in review.turning_points] == [(1, "mistake")]
    assert review.skill < -0.9
    assert review.decisions[0].better == tutor.load(LAST_TURN).hint().move
    assert (review.optimum.status, review.optimum.turns) == ("optimal", 1)
    assert "A blunder on turn 6" in review.text and "Optimal, and proved" in review.text
    assert not game.helped
    assert [drill.position["hand"] for drill in progress.read().drills] == [tutor.load(LAST_TURN).position()["hand"]]


def test_the_review_shows_as_a_picture_in_the_games_language():
    review = thrown_away("fr").review()
    keys = {part.get("data-key") for part in ElementTree.fromstring(review._repr_svg_()).iter()}
    assert {"mark:0", "point:0"} <= keys
    assert "Une gaffe au tour 6" in review._repr_html_()


def test_luck_and_skill_add_up_to_what_happened():
    game = tutor.load(ON_THE_BRINK)
    while not game.over:
        game.play("end")
    review = game.review()
    assert review.luck != 0
    assert review.chances[0] + review.luck + review.skill == pytest.approx(review.chances[-1], abs=0.25)


def test_a_small_loss_is_no_mistake_and_a_bots_mistakes_are_no_drills():
    review = tutor.play("mammoth", players=["easy"], seed=2).review()
    gaps = [decision for decision in review.decisions if decision.better]
    assert {decision.mistake for decision in gaps} == {True, False}
    assert all(decision.mistake == (decision.loss >= 0.04) for decision in gaps)
    assert progress.read().drills == []


def test_an_unfinished_review_does_not_depend_on_secrets_or_coming_dice():
    games = [at_a_trap(seed) for seed in range(4)]
    assert len({game._session.state for game in games}) > 1
    assert len({game.review() for game in games}) == 1
    assert tutor.play("mammoth", seed=7).review().optimum is None


def test_another_seats_review_waits_for_the_end():
    with pytest.raises(tutor.TutorError, match="would show their secrets"):
        at_a_trap(0).review(seat=2)


@pytest.mark.parametrize("seat", [0, 2, True, "one"])
def test_a_seat_that_is_not_there_is_refused(seat):
    with pytest.raises(tutor.TutorError, match="from 1 to 1"):
        thrown_away().review(seat=seat)


def test_a_retry_in_an_unfinished_game_has_other_dice():
    game = tutor.play("mammoth", seed=7)
    game.play("end")
    retry = analyse(game._spec, game._session, 1, Budget()).retry(1)
    assert retry.view == tutor.play("mammoth", seed=7)._session.view
    retry.play("end")
    assert retry.view != game._session.view


@pytest.mark.parametrize("position", [ON_THE_BRINK, THROUGH_A_PASSAGE, AT_THE_CHEST], ids=lambda p: p["game"])
def test_what_if_plays_nothing_and_passes_the_hints_move(position):
    game = tutor.load(position)
    before, answer = game.position(), game.what_if(game.hint().move)
    assert answer.close and answer.chance <= answer.best
    assert game.position() == before
    game.play(answer.move)
    assert [decision.mistake for decision in game.review().decisions] == [False]


def test_what_if_shows_no_coming_dice_and_no_secret():
    (answer,) = {tutor.load({**ON_THE_BRINK, "seed": seed}).what_if("end") for seed in range(3)}
    assert not answer.close and answer.chance < answer.best == 1
    games = [at_a_trap(seed) for seed in range(4)]
    trap = next(move for move in games[0].legal_moves() if move.startswith("trap"))
    assert len({game.what_if(trap) for game in games}) == 1


def test_what_if_refuses_what_play_would():
    with pytest.raises(tutor.IllegalMove):
        tutor.load(ON_THE_BRINK).what_if("walk 4")
    with pytest.raises(tutor.TutorError, match="is a string"):
        tutor.load(ON_THE_BRINK).what_if(3)
    with pytest.raises(tutor.TutorError, match="is over"):
        thrown_away().what_if("end")


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([], "list of 1 to 100"),
        (["end"] * 101, "list of 1 to 100"),
        (["walk 2", 3], "is a string"),
        ({"end"}, "is a string"),
        (["end", "end"], "End the list there"),
    ],
)
def test_what_if_refuses_a_list_that_is_no_turn(moves, cause):
    with pytest.raises(tutor.TutorError, match=cause):
        tutor.load(ON_THE_BRINK).what_if(moves)


def test_what_if_names_the_rule_that_a_later_move_breaks():
    with pytest.raises(tutor.IllegalMove) as refusal:
        tutor.load(ON_THE_BRINK).what_if(["walk 2", "walk 5"])
    assert refusal.value.rule.startswith("mammoth.walk")


@pytest.mark.parametrize("n", [0, -1, 1.5, True, None, "many", float("inf")])
def test_a_number_of_candidates_that_is_none_is_refused(n):
    with pytest.raises(tutor.TutorError, match="whole number from 1"):
        tutor.load(ON_THE_BRINK).candidates(n)


def test_a_finished_game_has_a_verdict_and_no_candidates():
    verdict = thrown_away().verdict()
    assert (verdict.win, verdict.draw, verdict.proved, verdict.text) == (0, 0, True, "The game is lost.")
    with pytest.raises(tutor.TutorError, match="is over"):
        thrown_away().candidates()


@pytest.mark.parametrize("helper", ["Hint", "Warn me of blunders"])
def test_the_review_reuses_what_a_hint_or_the_coach_worked_out(helper, monkeypatch):
    game = tutor.load(LAST_TURN)
    Screen(game).press(helper)
    game.play("end")
    finish_jobs()
    monkeypatch.setattr(type(spec_of("mammoth").evaluator.get()), "analysis", None)
    assert game.review().decisions[0].grade == "blunder"


@pytest.mark.parametrize("name", ["manor/play", "chests/play"])
def test_a_real_table_has_the_games_own_verdict(name):
    table = begun(name)
    game = tutor.load(table.position())
    assert table.verdict().win == game.verdict().win == table.what_if(table.hint().plan).chance
    assert table.candidates() == game.candidates()


def test_a_followed_game_judges_a_turn_that_goes_on_after_a_pawn_of_an_unknown_owner():
    position = THROUGH_A_PASSAGE | {"players": 3, "pawns": THROUGH_A_PASSAGE["pawns"] | {"coach": "n4", "seer": "c15"}}
    table = tutor.load(
        {"version": 1, "game": "manor/play", "players": ["human"], "seed": 0, "log": [], "position": position}
    )
    assert table.what_if(table.hint().plan).grade == "best"
    assert table.candidates() == tutor.load(position).candidates()


def test_a_real_table_has_no_verdict_before_its_dice_and_no_review_of_them():
    game = tutor.real_table("mammoth").game
    for call in (game.verdict, game.candidates, lambda: game.what_if(game.legal_moves()[0])):
        with pytest.raises(tutor.TutorError, match="First enter what was rolled"):
            call()
    with pytest.raises(tutor.TutorError, match="cannot be reviewed"):
        game.review()


def test_the_gauge_and_the_review_show_a_proved_draw():
    game = tutor.load(VERDICTS["settled-draw"]["position"], players=["human", "easy", "easy"])
    screen = Screen(game)
    screen.pause()
    assert "A proved draw." in screen.widget.gauge and "--tt-not-lost:1.000" in screen.widget.gauge
    while not game.over:
        game.play(game.hint().move)
    screen.press("Review")
    assert "The draw was proved from the start." in screen.answer
    assert "tt-curve-draws" in screen.widget.footer


def test_a_turning_point_shows_why_and_is_retried_and_all_is_freed():
    open_before = open_widgets()
    game = thrown_away()
    screen = Screen(game)
    assert screen.stands_out("Review")
    screen.press("Review")
    assert "luck played little part" in screen.answer and "Try this turn again" not in screen.offered
    screen.press("Next turning point")
    assert screen.notice.startswith("This misses a win") and "Better: Play Sprint" in screen.notice
    game.lang = "fr"
    assert "Vous avez joué" in screen.notice
    game.lang = "en"
    screen.press("Try this turn again")
    screen.do_task()
    assert screen.tone == "success"
    screen.press("Back to the review")
    assert screen.can_press("Try this turn again")
    assert game.over
    game.close()
    assert open_widgets() <= open_before


def test_a_retry_goes_on_to_the_end_of_the_turn():
    screen = Screen(thrown_away())
    screen.press("Review", "Next turning point", "Try this turn again")
    screen.play(screen.task.solution()[0])
    assert (screen.task.done, screen.notice) == (False, "Good. Now finish the turn.")
    screen.do_task()
    assert screen.game.winner == 1


def test_each_of_the_players_moves_has_its_verdict():
    game = tutor.load(LAST_TURN)
    game.play(game.hint().move)
    screen = Screen(game)
    screen.press("Review", "One move back", "One move forward")
    assert "As good as any move that was found" in screen.prompt


def test_the_review_closes_when_the_game_changes():
    game = thrown_away()
    screen = Screen(game)
    screen.press("Review")
    assert screen.can_press("Next turning point")
    game.undo()
    assert "end" in screen.targets and "Back to the game" not in screen.offered


def test_the_review_shows_as_it_goes_and_a_stopped_one_leaves_nothing(monkeypatch):
    game, reached, go_on = thrown_away(), threading.Event(), threading.Event()

    def held(*_):
        reached.set()
        go_on.wait(60)

    monkeypatch.setattr(type(spec_of("mammoth").solver.get()), "solve", held)
    screen = Screen(game)
    screen.press("Review", wait=False)
    assert reached.wait(60)
    assert 0 < float(screen.part("answer").find(".//progress").get("value")) < 1
    assert "A blunder on turn 6" in screen.answer and "tt-curve-line" in screen.widget.footer
    screen.press("Stop the review", wait=False)
    go_on.set()
    finish_jobs()
    assert screen.can_press("Review") and "Stop the review" not in screen.offered
    assert progress.read().drills == []


def test_the_what_if_toggle_answers_a_move_until_it_is_played():
    game = tutor.load(ON_THE_BRINK)
    screen, before = Screen(game), game.position()
    screen.press("What if?")
    screen.play("end")
    assert game.position() == before
    assert screen.state.is_preview and "A blunder." in screen.notice
    screen.press("Try another move")
    screen.play("walk 2")
    screen.press("Play this move")
    assert game.position()["room"] == 2
    assert not screen.is_on("What if?")


@pytest.mark.parametrize("coached", [True, False])
def test_only_the_coach_offers_a_take_back(coached):
    screen = Screen(tutor.load(LAST_TURN))
    screen.press(*["Warn me of blunders"] * coached)
    screen.play("end")
    assert ("Take it back" in screen.offered) == coached


def test_the_coach_is_silent_after_a_good_move():
    game = tutor.load(LAST_TURN)
    screen = Screen(game)
    screen.press("Warn me of blunders")
    screen.play(game.hint().move)
    assert "Take it back" not in screen.offered


def test_a_take_back_undoes_the_bots_answers_too():
    game = at_a_trap(0, bots=1)
    screen, before = Screen(game), game.position()
    screen.press("Warn me of blunders")
    screen.play("pass")
    assert any(step.actor == 2 for step in game._session.steps)
    screen.press("Take it back")
    assert game.position() == before
    assert "Take it back" not in screen.offered


def test_a_game_at_a_real_table_has_no_restart_and_no_coaching():
    offered = Screen(tutor.real_table("mammoth")).offered
    assert "Hint" in offered and not offered & {"New game…", "Options", "Review", "What if?", "Warn me of blunders"}


def test_a_review_has_a_story_an_accuracy_and_graded_turns():
    review = thrown_away().review()
    assert review.story.count(". ") == 2 and "let a certain win slip" in review.story
    assert (review.accuracy, review.grades["blunder"]) == (0, 1)
    assert [(turn.grade, turn.miss, turn.idea) for turn in review.turns] == [("blunder", True, "win")]
    assert (review.decisions[0].idea, "This misses a win" in review.decisions[0].text) == ("win", True)


def test_following_the_hint_is_fully_accurate():
    game = tutor.load(LAST_TURN)
    for move in game.hint().plan:
        game.play(move)
    assert (game.review().accuracy, len(game.review().turns)) == (100, 1)


def test_a_mistake_leads_to_its_ideas_lesson_and_back():
    screen = Screen(thrown_away())
    screen.press("Review", "A blunder on turn 6")
    better = screen.picture
    screen.press("As played")
    assert screen.picture != better
    screen.press("Take the win", "Practise this idea")
    assert screen.title.startswith("Take the win")
    screen.press("Back to the review")
    assert "This misses a win" in screen.notice
    screen.press("Summary")
    assert "0 accuracy out of 100" in screen.answer


def test_the_progress_page_shows_each_reviewed_game_once_and_the_ideas_missed_most():
    for seed in 1, 1, 2:
        game = tutor.load(LAST_TURN | {"seed": seed})
        game.play("end")
        game.review()
    screen = Screen(tutor.home())
    screen.press("My progress")
    assert "the oldest game first: 0 and 0" in screen.widget.body
    assert "Ideas that you miss most\nTake the win\n×2" in screen.text
    assert progress.read().document()["version"] == 2


def test_a_drill_names_its_idea_only_once_it_has_been_tried():
    thrown_away().review()
    screen = Screen(tutor.home())
    screen.widget.app.open_drills("mammoth")
    assert "Take the win" not in screen.offered
    screen.play("end")
    assert screen.can_press("Take the win")
