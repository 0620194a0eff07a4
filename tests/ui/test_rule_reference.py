import re
from itertools import pairwise

import pytest

import tutor
from solvers.manor.rules.board import Board
from tests.support.games import games_with
from tests.support.screen import Screen, open_widgets
from tutor.core import drawing
from tutor.core.registry import GAMES, spec_of
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.manor.diagrams import _DIAGRAMS


class Reader(Screen):
    """A game's screen, with its rule reference open."""

    def __init__(self, game, lang="en"):
        super().__init__(tutor.play(game, seed=1, lang=lang))
        self._translator = translator_for(lang)
        self.press(self._translator("button-rules"))

    def found(self, query=None):
        if query is not None:
            self.fill(self._translator("reference-search"), query)
        return {item.get("data-id"): item for item in self.part("sheet").iter("li")}


def text_of(item):
    return "".join(item.itertext())


def test_it_is_sent_only_while_it_is_open_and_takes_no_widget():
    screen = Screen(tutor.play("manor", seed=1))
    before = open_widgets()
    assert "manor.passage" not in str(screen.markup())
    screen.press("Ask a rule")
    assert open_widgets() == before and "manor.passage" in screen.sheet
    screen.press("Close")
    assert "manor.passage" not in str(screen.markup())


def test_on_the_home_screen_it_has_every_game():
    home = Screen(tutor.home())
    home.press("Ask a rule", "The chests")
    assert "chests.damage" in home.sheet and "manor.passage" not in home.sheet


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_its_text_and_its_source(game, lang):
    found, translator, rule_sources = Reader(game, lang).found(), translator_for(lang), spec_of(game).game.rule_sources
    assert list(found) == list(rule_sources)
    for rule, source in rule_sources.items():
        assert translator.rule(rule) in text_of(found[rule])
        assert text_of(found[rule]).startswith(translator.source(source))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", games_with("rule_notes"))
def test_eight_rules_have_a_styled_and_described_diagram(game, lang):
    reader = Reader(game, lang)
    pictures = [picture for item in reader.found().values() for picture in item.iter("svg")]
    assert len(pictures) == len(spec_of(game).rule_notes.get().diagrams(translator_for(lang))) >= 8
    assert len({picture.get("aria-label") for picture in pictures} - {None, ""}) == len(pictures)
    used = {name for picture in pictures for part in picture.iter() for name in part.get("class", "").split()}
    styles = drawing.STYLE + reader.part("sheet").findtext(".//style")
    assert used - {"mn-by-sofa", "mm-mammoth"} <= set(re.findall(r"\.([\w-]+)", styles))


@pytest.mark.parametrize(
    ("game", "lang", "query", "rule"),
    [
        ("chests", "fr", "  DEGATS  jaune", "chests.damage"),
        ("chests", "fr", "Dégâts JAUNE", "chests.damage"),
        ("manor", "en", "MANOR.no-crossing", "manor.no-crossing"),
        ("manor", "en", "exact_door", "manor.door-count"),
        ("mammoth", "fr", "s'acheve", "mammoth.turn-limit"),
    ],
)
def test_a_search_ignores_case_accents_and_order(game, lang, query, rule):
    assert list(Reader(game, lang).found(query)) == [rule]


@pytest.mark.parametrize("query", ["<script>", "(.*", "tt-ref-text"])
def test_a_search_that_finds_nothing_says_so(query):
    reader = Reader("mammoth")
    assert not reader.found(query)
    assert "No rule" in reader.text


def test_a_change_of_language_keeps_the_search():
    reader = Reader("manor")
    reader.found("manor.passage")
    reader.press("Français")
    (item,) = reader.found().values()
    assert reader.value(translator_for("fr")("reference-search")) == "manor.passage"
    assert "passage secret" in text_of(item)


@pytest.mark.parametrize("game", ["mammoth", "manor"])
def test_each_reading_names_an_option_that_plays_it(game):
    found, referee = Reader(game).found(), spec_of(game).game
    for rule, (option, default, other) in spec_of(game).rule_notes.get().readings.items():
        assert [code.text for code in found[rule].iter("code")] == [rule, f"{option}={default}", f"{option}={other}"]
        starts = (referee.start(referee.seat_counts[0], {option: value}, 0) for value in (default, other))
        assert [referee.options(start.state) for start in starts] == [{}, {option: other}]


def test_the_manors_allowed_moves_use_their_dice():
    for rule, diagram in _DIAGRAMS.items():
        board, routes = Board(tuple(diagram.rows.split())), [route.split() for route in diagram.allowed]
        for route in routes:
            assert all(board.graph.has_edge(*step) for step in pairwise(route)), rule
            assert not set(route[1:]) & set(diagram.pawns.split()), rule
        assert (sum(len(route) - 1 for route in routes) == sum(diagram.dice)) == (rule != "door-count")
