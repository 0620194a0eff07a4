import json

import pytest

import tutor
from tests.support.screen import Screen
from tutor.cli.commands import main
from tutor.core.registry import LISTED_GAMES, spec_of
from tutor.core.translation import LANGUAGES, translator_for
from tutor.learn.questions.aid import aid
from tutor.learn.questions.answers import GameRules
from tutor.learn.questions.topics import questions_of

BOX = "Your question about the rules"
LEADS = {"en": {"yes": "Yes. ", "no": "No. "}, "fr": {"yes": "Oui. ", "no": "Non. "}}


@pytest.mark.parametrize(
    ("question", "game", "lang", "rule", "begins"),
    [
        ("peut-on passer par la trappe ?", "manor", "fr", "manor.passage", "Oui. "),
        ("PEUT ON PASSER PAR LA TRAPE", "manoir", "en", "manor.passage", "Yes. "),
        ("can i move diagonaly", None, "en", "manor.exact-steps", "No. "),
        ("what does the wild card do", "manor", "en", "manor.trap-card", "A joker"),
        ("combien de de\u0301s lance-t-on", "mammoth", "fr", "mammoth.herd", "À chaque tour"),
        ("how far do minis move", "chests", "en", "chests.moving", "Walk 4″"),
    ],
)
def test_the_answer_comes_first(question, game, lang, rule, begins):
    best = tutor.ask(question, game=game, lang=lang)[0]
    assert best.rule == rule and best.text.startswith(begins)


@pytest.mark.parametrize(
    ("question", "game"),
    [
        ("Do the mammoths play before me?", "mammoth"),
        ("Can I steal a chest?", "chests"),
        ("Can we play with five?", "manor"),
        ("Can I turn?", "manor"),
        ("Puis-je bouger mon pion ?", "manor"),
        ("Is it forbidden to move diagonally?", "manor"),
    ],
)
def test_a_question_that_is_only_like_a_common_one_gets_no_yes_or_no(question, game):
    assert not tutor.ask(question, game)[0].text.startswith(("Yes.", "No."))


@pytest.mark.parametrize("question", ["", " ?! ", "what is the capital of France", '" OR * NOT(', "\0\ud800"])
def test_nothing_fits(question):
    assert tutor.ask(question) == []


@pytest.mark.parametrize(
    ("question", "game", "cause"), [(3, None, "as a text"), ("a" * 301, None, "300"), ("win", "chess", "manor")]
)
def test_bad_input_is_refused(question, game, cause):
    with pytest.raises(tutor.TutorError, match=cause):
        tutor.ask(question, game)


def test_a_source_has_its_heading_or_its_page():
    assert tutor.ask("secret passage", "manor")[0].source == "Rule sheet, “Cases Passage Secret”"
    assert tutor.ask("parry", "chests")[0].source == "Rule book, p.\N{NO-BREAK SPACE}27"
    assert tutor.ask("two badges in a room", "mammoth")[0].source == "House ruling"


@pytest.mark.parametrize(
    ("game", "options", "question", "usual", "changed"),
    [
        ("manor", {"exact_door": True}, "Do I need the exact number to get out of the door?", "No.", "Yes."),
        ("mammoth", {"doors": 6}, "How many doors do I have to close?", "Close 4", "Close 6"),
        ("chests", {"core": "light"}, "Can I walk into contact with an enemy?", "No.", "Yes."),
        ("chests", {"core": "light"}, "Can I shoot back?", "Yes.", "This game uses the light rules"),
    ],
)
def test_a_games_options_change_the_answer(game, options, question, usual, changed):
    assert tutor.ask(question, game)[0].text.startswith(usual)
    assert tutor.play(game, seed=1, **options).ask(question)[0].text.startswith(changed)


@pytest.mark.parametrize("game", LISTED_GAMES)
def test_the_file_agrees_with_the_game(game):
    spec, common = spec_of(game), questions_of(game)
    sources = spec.game.rule_sources
    assert {topic.rule for topic in common.topics} == set(sources)
    headed = {rule for rules in common.sheet_headings.values() for rule in rules}
    assert headed == {rule for rule, source in sources.items() if source.kind == "sheet"}
    assert {rule for part in common.aid for rule in part.rules} == {each.rule for each in common.topics if each.on_aid}
    view = spec.game.view(spec.game.start(spec.game.seat_counts[0], {}, 0).state, 0)
    assert spec.wording.rule_options(view) == common.default_options
    for lang in LANGUAGES:
        assert all(list(topic.questions(lang)) for topic in common.topics)
        assert aid(GameRules.by_default(game), translator_for(lang)).count("<p>") == sum(
            each.on_aid for each in common.topics
        )


@pytest.mark.full
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", LISTED_GAMES)
def test_every_common_question_finds_its_rule_and_never_the_opposite_reply(game, lang):
    for topic in questions_of(game).topics:
        for question, reply in topic.questions(lang):
            answers = tutor.ask(question, game, lang=lang)
            assert topic.rule in [answer.rule for answer in answers], question
            assert not any(answers[0].text.startswith(lead) for each, lead in LEADS[lang].items() if each != reply), (
                question
            )


def test_the_command(capsys):
    assert main(["ask", "peut-on passer par la trappe ?", "--game", "manoir", "--lang", "fr", "--json"]) == 0
    best = json.loads(capsys.readouterr().out)["answers"][0]
    assert best["rule"] == "manor.passage" and best["text"].startswith("Oui.") and "Fiche" in best["source"]
    assert main(["ask", "how", "old", "is", "Napoleon"]) == 0
    assert "No rule fits" in capsys.readouterr().out


def test_on_the_screen_a_rule_is_tried_and_the_game_comes_back():
    screen = Screen(tutor.play("manor", seed=1))
    game = screen.controller.session
    screen.press("Ask a rule")
    screen.fill(BOX, "can I use the trapdoor?")
    assert "Yes. Hopping" in screen.sheet and "Cases Passage Secret" in screen.sheet
    assert screen.part("sheet").find(".//figure") is not None
    screen.send(control="try:manor.passage", value=None)
    assert "secret passage" in screen.answer and screen.controller.session is not game
    screen.press("Back to the game")
    assert screen.controller.session is game


def test_on_the_home_screen_the_question_chooses_the_game():
    home = Screen(tutor.home())
    home.press("Ask a rule")
    home.fill(BOX, "who controls a chest?")
    assert "The last player to pick a chest" in home.sheet
