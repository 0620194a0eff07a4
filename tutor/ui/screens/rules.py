"""“Ask a rule”: a box for a question, its answers, and every rule with its source, diagram and two readings."""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from markupsafe import Markup

from solvers.core.game import RuleSource
from solvers.core.names import fold
from tutor.core.drawing import Child, element, joined
from tutor.core.registry import spec_of
from tutor.core.translation import Translator, message
from tutor.learn.lessons.course import Exercise
from tutor.learn.lessons.exercise import ExerciseTask
from tutor.learn.questions.aid import aid
from tutor.learn.questions.answers import LONGEST_QUESTION, GameRules, ask
from tutor.ui.controller.practice import Practice
from tutor.ui.html.answers import cited_rule
from tutor.ui.html.controls import Controls, row
from tutor.ui.html.fields import text_input
from tutor.ui.html.pictures import style_of
from tutor.ui.html.rule_answers import answer_cards, diagrams
from tutor.ui.screens.page import Navigator, Sheet, Way
from tutor.ui.screens.practice import PracticePage


class _Entry(NamedTuple):
    searched: str
    markup: Markup


class RulesSheet(Sheet):
    """Of several games, it shows the one that was chosen, or else the one that answers the question best."""

    def __init__(self, app: Navigator, games: Sequence[GameRules], way_back: Way) -> None:
        self._app, self._games, self._way_back = app, games, way_back
        self._chosen: GameRules | None = None
        self._query = ""

    def title(self, translator: Translator) -> str:
        return translator("reference-title")

    def body(self, controls: Controls) -> Child:
        translator = controls.translator
        rules = self._chosen or self._best_game(translator)
        answers = ask(self._query, [rules], translator) if self._query else []
        entries, terms = _entries(rules.game, tuple(rules.sources.items()), translator), fold(self._query).split()
        found = [entry.markup for entry in entries if all(term in entry.searched for term in terms)]
        count = translator("reference-count", count=len(found), total=len(entries))
        return (
            style_of(rules.game),
            element("div", "tt-rule-search", self._game_buttons(rules, controls), self._box(rules, controls)),
            answer_cards(answers, rules, controls, self._try) if answers else None,
            None if terms else _print_button(rules, translator),
            element("p", "tt-quiet-text", count, role="status") if found or not answers else None,
            element("ul", "tt-rules", found, data_id=rules.game) if found else None,
        )

    def _best_game(self, translator: Translator) -> GameRules:
        answers = ask(self._query, self._games, translator) if self._query and len(self._games) > 1 else []
        return next(rules for rules in self._games if not answers or rules.game == answers[0].game)

    def _box(self, rules: GameRules, controls: Controls) -> Child:
        return text_input(
            "query",
            self._query,
            type="search",
            maxlength=str(LONGEST_QUESTION),
            placeholder=controls.translator("reference-example", game=rules.game),
            aria_label=controls.translator("reference-search"),
            data_takes_focus="",
            **controls.on_change("rule-search", lambda text: setattr(self, "_query", text[:LONGEST_QUESTION])),
        )

    def _game_buttons(self, shown: GameRules, controls: Controls) -> Child:
        buttons = [
            controls.custom(
                f"rules:{rules.game}",
                partial(setattr, self, "_chosen", rules),
                "",
                controls.translator(f"{rules.game}-title"),
                aria_pressed=str(rules is shown).lower(),
            )
            for rules in self._games
        ]
        return element("div", "tt-choices", row(buttons)) if len(buttons) > 1 else None

    def _try(self, game: str, exercise: Exercise) -> None:
        practice = Practice([partial(ExerciseTask, game, exercise)], self._app.translator)
        self._app.open(PracticePage(self._app, practice, message("ask-try"), way_back=self._way_back))


def _print_button(rules: GameRules, translator: Translator) -> Child:
    """The browser prints it with no message to the kernel."""
    page = str(aid(rules, translator))
    return row(element("button", "", translator("aid-print"), type="button", data_print=page)) if page else None


@cache
def _entries(game: str, rules: tuple[tuple[str, RuleSource], ...], translator: Translator) -> tuple[_Entry, ...]:
    notes, entries = spec_of(game).rule_notes, []
    readings = notes.get().readings if notes else {}
    for rule, source in rules:
        content = joined(
            element("p", "", cited_rule(rule, source, translator), " ", _id(rule)),
            _readings(rule, *readings[rule], translator=translator) if rule in readings else None,
            None if source.variant else diagrams(game, translator).get(rule),
        )
        searched = " ".join(map(fold, content.striptags().split()))
        entries.append(_Entry(searched, element("li", "", content, data_id=rule)))
    return tuple(entries)


def _id(text: str) -> Markup:
    return element("code", "", text)


def _readings(rule: str, option: str, *values: object, translator: Translator) -> Markup:
    lines = []
    for which, value in zip(("default", "other"), values, strict=True):
        heading, reading = translator(f"reference-{which}"), translator(f"reading-{rule.replace('.', '-')}-{which}")
        lines += [" ", element("p", "tt-reading", element("b", "", heading), f" {reading} ", _id(f"{option}={value}"))]
    return joined(lines)
