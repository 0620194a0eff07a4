"""The rule reference: every rule with its source, its diagram and its two readings, under a search box.

A game's `diagrams` module offers `diagrams(words)`, a panel for some of the rules, and `READINGS`, which gives a rule
its option, the default value and the value for the other reading.
"""

from functools import cache
from importlib import import_module
from typing import NamedTuple

import ipywidgets as ipw
from markupsafe import Markup

from solvers.core.names import fold
from tutor.core.drawing import STYLE, Panel, element, joined
from tutor.core.registry import presenter_of
from tutor.core.translation import Translator, message
from tutor.ui.widgets.controls import Controls, is_shown, show

_STYLE = """
.tt-reference { padding: 6px 10px; border: 1px solid var(--jp-border-color1, #b4bec9); border-radius: 10px; }
.tt-ref-list { max-height: 30em; margin: 0; padding: 0; overflow-y: auto; list-style: none; line-height: 1.45; }
.tt-ref-list > li {
  display: flex; flex-wrap: wrap; gap: 6px 18px; padding: 9px 6px 9px 0;
  border-top: 1px solid var(--jp-border-color2, #d5dbe1);
}
.tt-ref-text { flex: 1 1 18em; }
.tt-reference p { margin: 0 0 4px; line-height: 1.45; }
.tt-ref-source { margin-right: 8px; padding: 0 6px; border: 1px solid; border-radius: 8px; font-size: 11px; }
.tt-ref-house { border-style: dashed; font-style: italic; }
.tt-ref-reading { padding-left: 9px; border-left: 3px solid var(--jp-brand-color1, #14599e); }
.tt-reference figure { flex: 0 1 300px; margin: 0; }
.tt-reference svg { display: block; width: 100%; height: auto; }
.tt-reference figcaption, .tt-ref-id { color: var(--jp-ui-font-color1, inherit); font-size: 11.5px; }
"""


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
        style = ipw.HTML(f"<style>{STYLE}{presenter_of(self._game).style}{_STYLE}</style>")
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
    module = import_module(f"tutor.games.{game}.diagrams")
    panels, entries = module.diagrams(translator), []
    for rule, source in presenter_of(game).game.rule_sources.items():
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
            _readings(rule, *module.READINGS[rule], translator=translator) if rule in module.READINGS else None,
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
    picture = element("svg", "tt-picture", panel.body, viewBox=size, role="img", aria_label=caption)
    return element("figure", "", picture, element("figcaption", "", caption, aria_hidden="true"))
