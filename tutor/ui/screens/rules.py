"""The rule reference: every rule with its source, its diagram and its two readings, under a search box."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from markupsafe import Markup

from solvers.core.game import RuleSource
from solvers.core.names import fold
from tutor.core.drawing import Child, Panel, element, joined
from tutor.core.registry import spec_of
from tutor.core.spec import RuleNotes
from tutor.core.translation import Translator
from tutor.ui.html.answers import cited_rule
from tutor.ui.html.controls import Controls, row
from tutor.ui.html.fields import text_input
from tutor.ui.screens.page import Sheet


class _Entry(NamedTuple):
    searched: str
    markup: Markup


class RulesSheet(Sheet):
    """With several games, one is chosen at a time. Beside a board, it lists the rules that are `in_force` there."""

    def __init__(self, games: Sequence[str], in_force: Mapping[str, RuleSource] | None = None) -> None:
        self._in_force = in_force
        self._games, self._game, self._query = games, games[0], ""

    def title(self, translator: Translator) -> str:
        return translator("reference-title")

    def body(self, controls: Controls) -> Child:
        translator, rules = controls.translator, self._in_force or spec_of(self._game).game.rule_sources
        entries = _entries(self._game, tuple(rules.items()), translator)
        terms = fold(self._query).split()
        found = [entry.markup for entry in entries if all(term in entry.searched for term in terms)]
        search = text_input(
            "query",
            self._query,
            type="search",
            placeholder=translator("reference-example"),
            aria_label=translator("reference-search"),
            data_takes_focus="",
            **controls.on_change("rule-search", partial(setattr, self, "_query")),
        )
        games = [
            controls.custom(
                f"rules:{game}",
                partial(setattr, self, "_game", game),
                "",
                translator(f"{game}-title"),
                aria_pressed=str(game == self._game).lower(),
            )
            for game in self._games
        ]
        count = element(
            "p", "tt-quiet-text", translator("reference-count", count=len(found), total=len(entries)), role="status"
        )
        return (
            element("style", "", Markup(spec_of(self._game).renderer.style)),
            element(
                "div",
                "tt-rule-search",
                element("div", "tt-choices", row(games)) if len(games) > 1 else None,
                search,
                count,
            ),
            element("ul", "tt-rules", found, data_id=self._game) if found else None,
        )


@cache
def _entries(game: str, rules: tuple[tuple[str, RuleSource], ...], translator: Translator) -> tuple[_Entry, ...]:
    spec = spec_of(game)
    notes = spec.rule_notes.get() if spec.rule_notes else RuleNotes(lambda _: {}, {})
    panels, entries = notes.diagrams(translator), []
    for rule, source in rules:
        text = joined(
            element("p", "", cited_rule(rule, source, translator), " ", _id(rule)),
            _readings(rule, *notes.readings[rule], translator=translator) if rule in notes.readings else None,
        )
        caption = translator(_code("diagram", rule)) if rule in panels and not source.variant else ""
        markup = element("li", "", text, _figure(panels[rule], caption) if caption else None, data_id=rule)
        entries.append(_Entry(fold(f"{text.striptags()} {caption}"), markup))
    return tuple(entries)


def _code(kind: str, rule: str) -> str:
    return f"{kind}-{rule.replace('.', '-')}"


def _id(text: str) -> Markup:
    return element("code", "", text)


def _readings(rule: str, option: str, *values: object, translator: Translator) -> Markup:
    lines = []
    for which, value in zip(("default", "other"), values, strict=True):
        heading, reading = translator(f"reference-{which}"), translator(f"{_code('reading', rule)}-{which}")
        lines += [" ", element("p", "tt-reading", element("b", "", heading), f" {reading} ", _id(f"{option}={value}"))]
    return joined(lines)


def _figure(panel: Panel, caption: str) -> Markup:
    """The caption is the text alternative, so a screen reader is spared hearing it twice."""
    size = f"0 0 {panel.width:g} {panel.height:g}"
    picture = element("svg", "tt-picture", panel.markup, viewBox=size, role="img", aria_label=caption)
    return element("figure", "", picture, element("figcaption", "", caption, aria_hidden="true"))
