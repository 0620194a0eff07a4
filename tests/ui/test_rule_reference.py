import re
from importlib import import_module
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from solvers.manor.board import Board
from tutor.core.registry import GAMES, presenter_of
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.manor.diagrams import _SCENES
from tutor.ui.widgets.controls import Controls, close_tree, show
from tutor.ui.widgets.rule_reference import RuleReference


class Reader:
    def __init__(self, game, lang):
        self.controls = Controls(translator_for(lang), lambda action: action())
        self.root = RuleReference(game, self.controls).root
        show(self.root, True)
        self.style, self.search, self.page = self.root.children

    def found(self, query=None):
        self.search.value = self.search.value if query is None else query
        return {item.get("data-rule"): item for item in ElementTree.fromstring(self.page.value).iter("li")}


@pytest.fixture
def opened():
    readers = []
    yield lambda game, lang="en": readers.append(Reader(game, lang)) or readers[-1]
    for reader in readers:
        close_tree(reader.root)


def text_of(item):
    return "".join(item.itertext())


def test_it_is_built_once_when_first_shown_and_closes_with_its_root():
    root = RuleReference("manor", Controls(translator_for("en"), lambda action: action())).root
    assert root.children == ()
    show(root, True)
    children = root.children
    show(root, False)
    show(root, True)
    assert root.children == children != ()
    close_tree(root)
    assert not any(child.comm for child in children)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_its_source_and_eight_have_a_styled_and_described_diagram(opened, game, lang):
    reader, translator, rule_sources = opened(game, lang), translator_for(lang), presenter_of(game).game.rule_sources
    found = reader.found()
    assert list(found) == list(rule_sources)
    for rule, source in rule_sources.items():
        assert translator.rule(rule) in text_of(found[rule])
        assert text_of(found[rule]).startswith(translator(f"source-{source}"))
    pictures = [picture for item in found.values() for picture in item.iter("svg")]
    assert len(pictures) == len(import_module(f"tutor.games.{game}.diagrams").diagrams(translator)) >= 8
    assert len({picture.get("aria-label") for picture in pictures} - {None, ""}) == len(pictures)
    used = {name for picture in pictures for part in picture.iter() for name in part.get("class", "").split()}
    assert used - {"mn-by-sofa"} <= set(re.findall(r"\.([\w-]+)", reader.style.value))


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
def test_a_search_ignores_case_accents_and_order(opened, game, lang, query, rule):
    assert list(opened(game, lang).found(query)) == [rule]


@pytest.mark.parametrize("query", ["<script>", "(.*", "tt-ref-text"])
def test_a_search_that_finds_nothing_says_so(opened, query):
    reader = opened("mammoth")
    assert not reader.found(query)
    assert "No rule" in reader.page.value


def test_a_change_of_language_keeps_the_search(opened):
    reader = opened("manor")
    reader.found("manor.passage")
    reader.controls.set_language(translator_for("fr"))
    (item,) = reader.found().values()
    assert "passage secret" in text_of(item)


@pytest.mark.parametrize("game", ["mammoth", "manor"])
def test_each_reading_names_an_option_that_plays_it(opened, game):
    found, referee = opened(game).found(), presenter_of(game).game
    for rule, (option, default, other) in import_module(f"tutor.games.{game}.diagrams").READINGS.items():
        assert [code.text for code in found[rule].iter("code")] == [rule, f"{option}={default}", f"{option}={other}"]
        starts = (referee.start(referee.seat_counts[0], {option: value}, 0) for value in (default, other))
        assert [referee.options(opening.state) for opening in starts] == [{}, {option: other}]


def test_the_manors_allowed_moves_use_their_dice():
    for rule, scene in _SCENES.items():
        board, routes = Board(tuple(scene.rows.split())), [route.split() for route in scene.allowed]
        for route in routes:
            assert all(board.graph.has_edge(*step) for step in pairwise(route)), rule
            assert not set(route[1:]) & set(scene.pawns.split()), rule
        assert (sum(len(route) - 1 for route in routes) == sum(scene.dice)) == (rule != "door-count")
