"""What every game's coach must do, from Python and on the screen."""

from random import Random

import pytest

import tutor
from tests.support.games import full, games_with
from tests.support.screen import Screen, finish_jobs
from tutor.core.registry import spec_of
from tutor.core.translation import LANGUAGES, translator_for
from tutor.learn import first_game
from tutor.learn.lessons.course import strategy_course

COACHED = games_with("coach")
EN = translator_for("en")


def game_at(lesson, lang="en", **keys):
    """The first position of a strategy lesson, where the hint has a clear point."""
    position = {"game": lesson.game, **lesson.exercises[0].position, **keys}
    seats, mover = position.get("players", 1), tutor.load(position)._session.actor
    return tutor.load(position, players=["human" if n == mover else "easy" for n in range(1, seats + 1)], lang=lang)


LESSONS = [
    pytest.param(lesson, id=lesson.id) if place < 2 else full(lesson, id=lesson.id)
    for game in COACHED
    for place, lesson in enumerate(strategy_course(game))
]


@pytest.mark.parametrize("name", COACHED)
def test_a_game_has_at_least_ten_ideas_each_with_a_title_and_a_text(name):
    assert len(set(tutor.ideas(name))) >= 10
    for translator in map(translator_for, LANGUAGES):
        texts = [translator(f"idea-{name}-{idea}{part}") for idea in tutor.ideas(name) for part in ("", "-text")]
        assert len(set(texts)) == len(texts)


@pytest.mark.parametrize("call", [tutor.ideas, tutor.first_game])
def test_an_unknown_game_is_refused(call):
    with pytest.raises(tutor.TutorError, match="chess"):
        call("chess")


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("lesson", LESSONS)
def test_each_step_of_a_hint_adds_something_and_only_the_last_gives_the_turn(lesson, lang):
    game = game_at(lesson, lang)
    first, second, last = (game.hint(level) for level in (1, 2, 3))
    assert {first.idea, second.idea, last.idea, last.reasons[0].idea} == {lesson.idea}
    assert first.text not in second.text and second.text not in last.text and last.reasons[0].text in last.text
    assert (first.plan, first.reasons, second.move) == ((), (), None)
    assert game.what_if(list(last.plan)).grade == "best"


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_hint_and_a_why_not_do_not_depend_on_secrets_or_coming_dice(lesson):
    games = [game_at(lesson, seed=seed) for seed in (1, 2)]
    worst = list(games[0].candidates(5)[-1].moves)
    assert games[0].hint() == games[1].hint()
    assert games[0].what_if(worst) == games[1].what_if(worst)


@pytest.mark.parametrize("name", COACHED)
def test_a_hint_names_its_idea_draws_its_reason_and_leads_to_its_lesson_and_back(name):
    lesson = strategy_course(name)[0]
    game = game_at(lesson)
    screen, before, title = Screen(game), game.position(), lesson.title(EN)
    screen.press("Hint")
    assert screen.marks == [] and screen.can_press(title)
    screen.press("Tell me more")
    assert screen.marks
    plain = screen.picture
    screen.press("Tell me more")
    assert screen.plan and screen.picture != plain
    screen.press(title)
    assert lesson.opening(EN) in screen.sheet
    screen.press("Practise this idea")
    screen.do_task()
    screen.press("Back to the game")
    assert screen.game.position() == before


@pytest.mark.parametrize("name", COACHED)
def test_the_best_three_turns_stand_side_by_side_and_one_can_be_played(name):
    game = game_at(strategy_course(name)[0])
    screen, turns = Screen(game), game.candidates(3)
    screen.whole_hint()
    screen.press("Compare turns")
    assert len(list(screen.part("body").iter("svg"))) == len(turns) == 3
    assert all(reason.text in screen.text for turn in turns for reason in turn.reasons)
    screen.inside("1. Best found").press("Play this turn")
    assert tuple(step.move for step in game._session.steps if step.actor)[: len(turns[0].moves)] == turns[0].moves


@pytest.mark.parametrize("name", COACHED)
def test_a_whole_turn_is_tried_move_by_move_and_then_played(name):
    games = map(game_at, strategy_course(name))
    game, turn = next((game, turn) for game in games for turn in game.candidates(3)[1:] if len(turn.moves) > 1)
    screen, before = Screen(game), game.position()
    screen.whole_hint()
    screen.press("Why not…?")
    for move in turn.moves:
        screen.play(move)
    assert game.position() == before
    assert screen.notice == "\n".join(
        game.what_if(list(turn.moves)).text.splitlines()[: len(screen.notice.splitlines())]
    )
    screen.press("Play these moves")
    assert tuple(step.move for step in game._session.steps if step.actor)[: len(turn.moves)] == turn.moves


@pytest.mark.parametrize(("name", "idea"), [("mammoth", "door"), ("manor", "rescue"), ("chests", "no-gift")])
def test_what_punishes_a_turn_is_shown_on_the_board(name, idea):
    game = game_at(next(lesson for lesson in strategy_course(name) if lesson.idea == idea))
    screen = Screen(game)
    answer = next(answer for turn in game.candidates(40) if (answer := game.what_if(list(turn.moves))).punishment)
    screen.press("What if?")
    for move in answer.moves:
        screen.play(move)
    screen.press("See the risk")
    assert answer.punishment.startswith(screen.prompt)


@pytest.mark.parametrize("name", [name if name == "mammoth" else full(name) for name in games_with("guide")])
def test_the_first_game_explains_each_rule_once_on_the_screen_and_in_python(name):
    game, told, rng = tutor.first_game(name), [], Random(0)
    screen, spec = Screen(game), spec_of(name)
    while not game.over:
        finish_jobs()
        notes, shown = game.guide(), []
        for _ in notes:
            shown.append(screen.answer)
            screen.press(next(button for button in screen.offered if button.startswith(("Got it", "Next ("))))
        for note in notes:
            assert any(f"{note.text} {note.source}".replace("\xa0", " ") in " ".join(each.split()) for each in shown)
            assert note.text != first_game.explanation(note.rule, translator_for("fr"))
            told.append(note.rule)
        assert "Got it" not in screen.offered
        game.play(spec.bots["easy"](game._session.view, game.legal_moves(), rng))
    assert len(told) == len(set(told)) >= 8


def test_only_the_first_game_is_guided_and_it_still_is_when_it_is_resumed(tmp_path):
    game = tutor.first_game("mammoth")
    game.save(tmp_path / "first.json")
    assert tutor.load(tmp_path / "first.json").guide() == game.guide() != []
    assert tutor.play("mammoth", seed=1).guide() == tutor.play("mammoth", seed=first_game.SEED, doors=6).guide() == []


@pytest.mark.parametrize("name", games_with("guide"))
def test_the_course_leads_to_the_first_game(name):
    screen = Screen(tutor.home())
    screen.inside(EN(f"{name}-title")).press("Learn")
    screen.press("Guided first game")
    assert tutor.first_game(name).guide()[0].text in screen.answer
