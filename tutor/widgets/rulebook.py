"""The rule catalogue as a page."""

from collections.abc import Mapping

from solvers.game import Source
from tutor.drawing import el
from tutor.locale import Words


def rulebook(catalogue: Mapping[str, Source], words: Words) -> str:
    entries = (
        el("li", "", el("span", f"tt-source tt-{source}", words(f"source-{source}")), " ", words.rule(rule), title=rule)
        for rule, source in catalogue.items()
    )
    return str(el("ul", "tt-rules", entries, lang=words.lang, tabindex=0, aria_label=words("button-rules")))
