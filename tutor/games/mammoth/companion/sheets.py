"""The game on paper: a board to mark with a pencil, and pages of cards to cut out."""

from collections.abc import Mapping

from markupsafe import Markup

from solvers.mammoth.game import GAME
from solvers.mammoth.state import Card, Phase, Rules, State
from tutor import drawing
from tutor.companion.pad import Key, Pad, over
from tutor.companion.variants import EditorPresenter
from tutor.drawing import Panel, Picture, at, box, el, joined, label, paragraph
from tutor.games.mammoth import art, wording
from tutor.games.mammoth.companion.editor import LabEditor
from tutor.games.mammoth.floor import floor
from tutor.games.mammoth.presenter import MammothPresenter
from tutor.games.presenter import Target
from tutor.locale import Words

_SUMMARY = ("goal", "set-up", "herd", "arrival", "turn", "door", "house")
_CARD_WIDTH, _CARD_HEIGHT = 118, 166
_ACROSS, _A_PAGE = 8, 32
_BOXES_A_ROW = 18


class PrintPresenter(EditorPresenter[State]):
    game = LabEditor(GAME, "print")
    style = MammothPresenter.style
    editable = False

    def picture(self, view: State, words: Words, focus: str = "") -> Picture:
        return self._pad(view, words).panel("pad"), *(panel for sheet in _sheets(view.rules, words) for panel in sheet)

    def targets(self, view: State, words: Words, focus: str) -> Mapping[str, Target]:
        return self._pad(view, words).targets

    def prompt(self, view: State, words: Words, focus: str) -> str:
        return words("companion-mammoth-print-prompt")

    def describe(self, view: State, words: Words) -> str:
        return "\n".join(_summary(view.rules, words))

    def _pad(self, view: State, words: Words) -> Pad:
        pad, keys = Pad(words, _ACROSS * _CARD_WIDTH + 4), {}
        for page, sheet in enumerate(_sheets(view.rules, words)):
            name = words("companion-mammoth-print-page", page=page)
            printed = drawing.still(sheet, self.style, name)
            keys[f"print:{page}"] = Key(Target(name, hotkey=str(page + 1), sheet=printed, plain=True), on=True)
        pad.section(words("companion-mammoth-print"))
        pad.keys(keys, across=4, height=40)
        return pad


def _sheets(rules: Rules, words: Words) -> list[Picture]:
    """The board, then each page of cards."""
    cards = [(rules.card[card], "starter") for card in rules.starters]
    cards += [(rules.card[card], "lab") for card in rules.lab_cards]
    pages = [(_cards(n, cards[n : n + _A_PAGE], words),) for n in range(0, len(cards), _A_PAGE)]
    return [(_board(rules, words), _rules(rules, words)), *pages]


def _board(rules: Rules, words: Words) -> Panel:
    plan = floor(State(rules, Phase.STOCK), words)
    pad = Pad(words, plan.width)
    for track, limit in (("turns", rules.turn_limit), ("escapes", rules.escape_limit), ("doors", rules.doors)):
        pad.section(words(f"mammoth-track-{track}"))
        for first in range(0, limit, _BOXES_A_ROW):
            numbers = range(first + 1, min(limit, first + _BOXES_A_ROW) + 1)
            pad.add([at(10 + 32.4 * n, 0, _box(number)) for n, number in enumerate(numbers)], 28)
    return over(plan, pad.panel("board"))


def _box(number: int) -> Markup:
    return joined(box("tt-card", 0, 0, 29, 24, 4), label("tt-small tt-middle", 14.5, 16, number))


def _summary(rules: Rules, words: Words) -> list[str]:
    facts = {name: getattr(rules, name) for name in ("doors", "escape_limit", "turn_limit", "room_cap", "airlock_cap")}
    exits = words.listed(sorted(rules.exits))
    return [words(f"companion-mammoth-summary-{part}", exits=exits, **facts) for part in _SUMMARY]


def _rules(rules: Rules, words: Words) -> Panel:
    pad = Pad(words)
    pad.section(words("mammoth-title"))
    for text in _summary(rules, words):
        pad.text(text)
        pad.add(None, 6)
    return pad.panel("rules")


def _cards(first: int, cards: list[tuple[Card, str]], words: Words) -> Panel:
    placed = (
        at(2 + _CARD_WIDTH * (n % _ACROSS), 2 + _CARD_HEIGHT * (n // _ACROSS), _card(card, pile, words))
        for n, (card, pile) in enumerate(cards)
    )
    rows = -(-len(cards) // _ACROSS)
    return Panel(f"cards:{first}", _ACROSS * _CARD_WIDTH + 4, rows * _CARD_HEIGHT + 4, joined(placed))


def _card(card: Card, pile: str, words: Words) -> Markup:
    """Neighbours share their edges, so that one cut parts them."""
    middle = _CARD_WIDTH / 2
    band, icon = box("mm-band", 6, 6, _CARD_WIDTH - 12, 26, 6), at(middle - 22, 40, art.icon(card.effect, card.power))
    return joined(
        box("tt-card", 0, 0, _CARD_WIDTH, _CARD_HEIGHT),
        el("g", f"mm-{card.effect}", band, icon),
        label("mm-card-name", middle, 24, wording.card_name(card, words), (12, _CARD_WIDTH - 20)),
        paragraph("mm-card-text", middle, 100, wording.card_text(card, words), 16, 12),
        label("tt-small tt-strong tt-middle", middle, _CARD_HEIGHT - 8, words(f"companion-mammoth-card-{pile}")),
    )
