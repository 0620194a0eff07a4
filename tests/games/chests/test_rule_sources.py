"""Every rule is cited with its true source, and a game under the light rules is told only the rules that hold there."""

import re

import pytest

import tutor
from solvers.chests.rules.rule_sources import LIGHT_RULE_SOURCES, RULE_SOURCES
from tests.support.screen import Screen
from tutor.core.loading import check
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.chests.rule_notes import RULE_NOTES
from tutor.learn.lessons.course import course

HALTED = {
    "game": "chests",
    "players": 3,
    "models": [{"id": "1a", "x": 12, "y": 8, "ap": 2}, {"id": "2a", "x": 12, "y": 20}],
    "activation": {"model": "1a", "halted": True},
}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_rule_has_its_source_its_diagram_and_its_lesson(lang):
    translator = translator_for(lang)
    taught = {rule for lesson in course("chests") for exercise in lesson.exercises for rule in exercise.rules}
    assert set(RULE_SOURCES) == set(RULE_NOTES.diagrams(translator)) == taught
    assert all(translator(f"diagram-{rule.replace('.', '-')}") for rule in RULE_SOURCES)


def test_the_referee_judges_each_diagram_as_its_caption_says():
    captioned = {
        "open": "no",
        "activation": "yes yes",
        "no-contact": "yes no",
        "obstacles": "yes",
        "short-charge": "no",
        "leaving": "yes",
        "sight": "no yes",
        "scenery-size": "yes no",
        "shooting": "yes no",
        "close-shot": "yes",
        "cover": "yes",
        "cover-details": "no yes",
        "casting": "yes",
    }
    diagrams = RULE_NOTES.diagrams(translator_for("en"))
    for rule, verdicts in captioned.items():
        signs = re.findall('class="ch-(yes|remove)"', diagrams[f"chests.{rule}"].markup)
        assert " ".join(signs).replace("remove", "no") == verdicts, rule


def test_the_books_rules_have_a_page_and_no_other_has():
    for rule, source in (*RULE_SOURCES.items(), *LIGHT_RULE_SOURCES.items()):
        assert bool(re.fullmatch(r"\d+((–|, )\d+)*", source.pages)) == (source.kind == "book"), rule


@pytest.mark.parametrize(
    ("core", "lang", "cited"),
    [
        ("book", "en", r"\[Rule book, pp.\s19–21: .* in this round"),
        ("book", "fr", r"\[Livre de règles, p.\s19–21\s: .* de tout le tour"),
        ("light", "en", r"\[House ruling: .* light rules, .* in that activation"),
        ("light", "fr", r"\[Règle maison\s: .* règles allégées, .* cette activation"),
    ],
)
def test_a_refusal_cites_the_rule_of_its_own_game(core, lang, cited):
    with pytest.raises(tutor.IllegalMove, match=cited) as refusal:
        tutor.load(HALTED | {"core": core}, lang=lang).play("1a walk 12 9")
    assert refusal.value.rule == "chests.moving"


def test_a_check_and_a_match_cite_the_light_rules_too():
    too_many_ap = HALTED | {"version": 1, "models": [{"id": "1a", "x": 12, "y": 8, "ap": 9}]}
    (fault,) = check(too_many_ap, translator_for("en"))
    assert "[House ruling: " in fault["text"] and "shooting" not in fault["text"]

    def leaper(position, moves):
        walk = next((move for move in moves if " walk " in move), None)
        return f"{walk[:2]} walk 12 14" if walk else moves[0]

    with pytest.raises(tutor.IllegalMove, match="Under the light rules"):
        tutor.match("chests", [leaper] * 3, games=1, seed=1, core="light")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_rules_sheet_of_a_light_game_has_its_own_rules(lang):
    translator, screen = translator_for(lang), Screen(tutor.load(HALTED | {"version": 1}, lang=lang))
    screen.press(translator("button-rules"))
    shown = {item.get("data-id"): "".join(item.itertext()) for item in screen.part("sheet").iter("li")}
    assert not {"chests.sight", "chests.shooting", "chests.casting", "chests.leaving-roll"} & set(shown)
    for rule in ("chests.late", "chests.moving", "chests.no-contact", "chests.leaving", "chests.parry"):
        assert shown[rule].startswith(f"{translator('source-house')} {translator.rule(rule, 'light')}")
        assert translator.rule(rule) not in shown[rule]


def test_a_finished_exercise_cites_its_rules():
    screen = Screen(tutor.lesson("chests-reactivating"))
    assert "Rule book" not in screen.text
    screen.do_task()
    assert "Rule book, p.\N{NO-BREAK SPACE}19" in "".join(screen.part("answer").itertext())
