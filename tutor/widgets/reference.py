"""The rule reference: every rule with its source, its diagram and its two readings, under a search box.

A game's `diagrams` module offers `diagrams(words)`, a panel for some of the rules, and `READINGS`, which gives a rule
its option, the default value and the value for the other reading.
"""

from functools import cache
from importlib import import_module
from typing import NamedTuple

import ipywidgets as ipw
from markupsafe import Markup

from solvers.names import fold
from tutor.drawing import STYLE, Panel, el, joined
from tutor.games import presenter_of
from tutor.locale import Words, phrase
from tutor.widgets.parts import Kit, is_shown, show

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


class Reference:
    """`root` starts hidden and empty, and fills itself when it is first shown. `close_tree(root)` closes it all."""

    def __init__(self, game_name: str, kit: Kit) -> None:
        self._game, self._kit = game_name, kit
        self.root = ipw.VBox()
        self.root.add_class("tt-reference")
        show(self.root, False)
        self.root.layout.observe(lambda _: self._fill(), "display")

    def _fill(self) -> None:
        if self.root.children or not is_shown(self.root):
            return
        kit = self._kit
        search = kit.named(kit.text(ipw.Text(), "placeholder", phrase("reference-example")), phrase("reference-search"))

        def listed(words: Words) -> str:
            return _page(self._game, search.value, words)

        page = kit.text(ipw.HTML(), "value", listed)

        def searched() -> None:
            kit.text(page, "value", listed)
            kit.announce(_count(self._game, search.value, kit.words))

        search.observe(lambda _: kit.guarded(searched), "value")
        style = ipw.HTML(f"<style>{STYLE}{presenter_of(self._game).style}{_STYLE}</style>")
        show(style, False)
        self.root.children = (style, search, page)


def _found(game: str, query: str, words: Words) -> list[Markup]:
    terms = fold(query).split()
    return [entry.markup for entry in _entries(game, words) if all(term in entry.searched for term in terms)]


def _count(game: str, query: str, words: Words) -> str:
    return words("reference-count", count=len(_found(game, query, words)), total=len(_entries(game, words)))


def _page(game: str, query: str, words: Words) -> str:
    found, count = _found(game, query, words), el("p", "", _count(game, query, words))
    rules = el("ul", "tt-ref-list", found, tabindex=0, aria_label=words("reference-title")) if found else None
    return str(el("div", "", count, rules, lang=words.lang))


@cache
def _entries(game: str, words: Words) -> tuple[_Entry, ...]:
    module = import_module(f"tutor.games.{game}.diagrams")
    panels, entries = module.diagrams(words), []
    for rule, source in presenter_of(game).game.catalogue.items():
        text = joined(
            el("p", "", el("span", f"tt-ref-source tt-ref-{source}", words(f"source-{source}")), " ", _id(rule)),
            " ",
            el("p", "", words.rule(rule)),
            _readings(rule, *module.READINGS[rule], words=words) if rule in module.READINGS else None,
        )
        caption = words(_code("diagram", rule)) if rule in panels else ""
        figure = _figure(panels[rule], caption) if caption else None
        markup = el("li", "", el("div", "tt-ref-text", text), figure, data_rule=rule)
        entries.append(_Entry(fold(f"{text.striptags()} {caption}"), markup))
    return tuple(entries)


def _code(kind: str, rule: str) -> str:
    return f"{kind}-{rule.replace('.', '-')}"


def _id(text: str) -> Markup:
    return el("code", "tt-ref-id", text)


def _readings(rule: str, option: str, *values: object, words: Words) -> Markup:
    lines = []
    for which, value in zip(("default", "other"), values, strict=True):
        heading, reading = words(f"reference-{which}"), words(f"{_code('reading', rule)}-{which}")
        lines += [" ", el("p", "tt-ref-reading", el("b", "", heading), f" {reading} ", _id(f"{option}={value}"))]
    return joined(lines)


def _figure(panel: Panel, caption: str) -> Markup:
    """The caption is the text alternative, so a screen reader is spared hearing it twice."""
    size = f"0 0 {panel.width:g} {panel.height:g}"
    picture = el("svg", "tt-picture", panel.body, viewBox=size, role="img", aria_label=caption)
    return el("figure", "", picture, el("figcaption", "", caption, aria_hidden="true"))
