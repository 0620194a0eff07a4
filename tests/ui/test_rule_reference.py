import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest

import tutor
from solvers.manor.rules.board import Board
from tests.support.games import games_with
from tests.support.screen import Screen, open_widgets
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
        pages = [ElementTree.fromstring(page) for page in self.markup() if "data-rule" in page]
        return {item.get("data-rule"): item for page in pages for item in page.iter("li")}


def text_of(item):
    return "".join(item.itertext())


def test_it_is_built_once_when_first_shown_and_closes_with_its_game():
    before, game = open_widgets(), tutor.play("manor", seed=1)
    screen = Screen(game)
    assert "data-rule" not in str(screen.markup())
    screen.press("Rules")
    built = open_widgets()
    screen.press("Rules", "Rules")
    assert open_widgets() == built and "data-rule" in str(screen.markup())
    game.close()
    assert open_widgets() <= before


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_its_text_and_its_source(game, lang):
    found, translator, rule_sources = Reader(game, lang).found(), translator_for(lang), spec_of(game).game.rule_sources
    assert list(found) == list(rule_sources)
    for rule, source in rule_sources.items():
        assert translator.rule(rule) in text_of(found[rule])
        assert text_of(found[rule]).startswith(translator(f"source-{source}"))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", games_with("rule_notes"))
def test_eight_rules_have_a_styled_and_described_diagram(game, lang):
    reader = Reader(game, lang)
    pictures = [picture for item in reader.found().values() for picture in item.iter("svg")]
    assert len(pictures) == len(spec_of(game).rule_notes.get().diagrams(translator_for(lang))) >= 8
    assert len({picture.get("aria-label") for picture in pictures} - {None, ""}) == len(pictures)
    used = {name for picture in pictures for part in picture.iter() for name in part.get("class", "").split()}
    styles = "".join(text for text in reader.markup() if text.startswith("<style>"))
    assert used - {"mn-by-sofa"} <= set(re.findall(r"\.([\w-]+)", styles))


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
