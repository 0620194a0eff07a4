"""The rule reference: every rule with its source, its diagram and its two readings, under a search box."""

from functools import cache
from typing import NamedTuple

import ipywidgets as ipw
from markupsafe import Markup

from solvers.core.names import fold
from tutor.core.drawing import STYLE, Panel, element, joined
from tutor.core.registry import spec_of
from tutor.core.spec import RuleNotes
from tutor.core.translation import Translator, message
from tutor.ui.widgets.assets import asset
from tutor.ui.widgets.controls import Controls, is_shown, show


class _Entry(NamedTuple):
    searched: str
    markup: Markup


class RuleReference:
    """`root` starts hidden and empty, and fills itself when it is first shown. `close_tree(root)` closes it all."""

    def __init__(self, game_name: str, controls: Controls) -> None:
        self._game, self._controls = game_name, controls
        self.root = ipw.VBox()
        self.root.add_class("tt-reference")
        show(self.root, False)
        self.root.layout.observe(lambda _: self._fill(), "display")

    def _fill(self) -> None:
        if self.root.children or not is_shown(self.root):
            return
        controls = self._controls
        search = controls.named(
            controls.text(ipw.Text(), "placeholder", message("reference-example")), message("reference-search")
        )

        def listed(translator: Translator) -> str:
            return _page(self._game, search.value, translator)

        page = controls.text(ipw.HTML(), "value", listed)

        def searched() -> None:
            controls.text(page, "value", listed)
            controls.announce(_count(self._game, search.value, controls.translator))

        search.observe(lambda _: controls.guarded(searched), "value")
        style = ipw.HTML(f"<style>{STYLE}{spec_of(self._game).renderer.style}{asset('rule_reference.css')}</style>")
        show(style, False)
        self.root.children = (style, search, page)


def _found(game: str, query: str, translator: Translator) -> list[Markup]:
    terms = fold(query).split()
    return [entry.markup for entry in _entries(game, translator) if all(term in entry.searched for term in terms)]


def _count(game: str, query: str, translator: Translator) -> str:
    return translator(
        "reference-count", count=len(_found(game, query, translator)), total=len(_entries(game, translator))
    )


def _page(game: str, query: str, translator: Translator) -> str:
    found, count = _found(game, query, translator), element("p", "", _count(game, query, translator))
    rules = element("ul", "tt-ref-list", found, tabindex=0, aria_label=translator("reference-title")) if found else None
    return str(element("div", "", count, rules, lang=translator.lang))


@cache
def _entries(game: str, translator: Translator) -> tuple[_Entry, ...]:
    spec = spec_of(game)
    notes = spec.rule_notes.get() if spec.rule_notes else RuleNotes(lambda _: {}, {})
    panels, entries = notes.diagrams(translator), []
    for rule, source in spec.game.rule_sources.items():
        text = joined(
            element(
                "p",
                "",
                element("span", f"tt-ref-source tt-ref-{source}", translator(f"source-{source}")),
                " ",
                _id(rule),
            ),
            " ",
            element("p", "", translator.rule(rule)),
            _readings(rule, *notes.readings[rule], translator=translator) if rule in notes.readings else None,
        )
        caption = translator(_code("diagram", rule)) if rule in panels else ""
        figure = _figure(panels[rule], caption) if caption else None
        markup = element("li", "", element("div", "tt-ref-text", text), figure, data_rule=rule)
        entries.append(_Entry(fold(f"{text.striptags()} {caption}"), markup))
    return tuple(entries)


def _code(kind: str, rule: str) -> str:
    return f"{kind}-{rule.replace('.', '-')}"


def _id(text: str) -> Markup:
    return element("code", "tt-ref-id", text)


def _readings(rule: str, option: str, *values: object, translator: Translator) -> Markup:
    lines = []
    for which, value in zip(("default", "other"), values, strict=True):
        heading, reading = translator(f"reference-{which}"), translator(f"{_code('reading', rule)}-{which}")
        lines += [
            " ",
            element("p", "tt-ref-reading", element("b", "", heading), f" {reading} ", _id(f"{option}={value}")),
        ]
    return joined(lines)


def _figure(panel: Panel, caption: str) -> Markup:
    """The caption is the text alternative, so a screen reader is spared hearing it twice."""
    size = f"0 0 {panel.width:g} {panel.height:g}"
    picture = element("svg", "tt-picture", panel.markup, viewBox=size, role="img", aria_label=caption)
    return element("figure", "", picture, element("figcaption", "", caption, aria_hidden="true"))
