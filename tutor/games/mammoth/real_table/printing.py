"""The game on paper: a board to mark with a pencil, and pages of cards to cut out."""

import textwrap
from functools import lru_cache
from itertools import count

from markupsafe import Markup

from solvers.mammoth.rules.state import Card, Phase, Rules, State
from tutor.core import drawing
from tutor.core.actions import Print
from tutor.core.control_panel import ControlPanel, PanelButton
from tutor.core.drawing import HAND_WIDTH, Panel, Picture, Section, at, box, element, joined, label, paragraph, stacked
from tutor.core.renderer import Renderer, Scene, Target
from tutor.core.translation import Translator
from tutor.core.wording import Wording
from tutor.games.mammoth import art, wording
from tutor.games.mammoth.board import HEIGHT, WIDTH, board_panel
from tutor.games.mammoth.renderer import STYLE

_SUMMARY = ("goal", "set-up", "herd", "arrival", "turn", "door", "house")
_CARD_WIDTH, _CARD_HEIGHT = 118, 166
_CARDS_PER_ROW, _CARDS_PER_PAGE = 8, 32
_CARD_LINES = 5  # under the icon
_BOXES_PER_ROW = 18
_LETTERS, _LEADING = 40, 16  # of the rules


class PrintRenderer(Renderer[State, None]):
    style = STYLE
    no_selection = None

    def render(self, view: State, selection: None, translator: Translator, *, can_move: bool) -> Scene:
        return _scene(view.rules, translator)


class PrintWording(Wording[State]):
    def describe(self, view: State, translator: Translator) -> str:
        return "\n".join(_summary(view.rules, translator))


@lru_cache(4)
def _scene(rules: Rules, translator: Translator) -> Scene:
    sheets, panel, buttons = _sheets(rules, translator), ControlPanel(translator), {}
    for page, sheet in enumerate(sheets):
        name = translator("companion-mammoth-print-page", page=page)
        target = Target(
            name, Print(drawing.standalone_svg(sheet, STYLE, name)), hotkey=str(page + 1) if page < 9 else ""
        )
        buttons[f"print:{page}"] = PanelButton(target, is_main=True)
    panel.section(translator("companion-mammoth-print"))
    panel.buttons(buttons, across=1)
    panel.section(translator("companion-mammoth-print-rules"))
    for text in _summary(rules, translator):
        panel.text(text)
    prompt = translator("companion-mammoth-print-prompt")
    return Scene((_preview(sheets),), prompt, panel.targets, controls=panel.markup)


def _preview(sheets: list[Picture]) -> Panel:
    """The board's sheet over the first page of cards. Their texts would be too small to read, and are hidden."""
    (board, rules), (cards,) = sheets[:2]
    beside = joined(board.markup, at(board.width + 12, 0, rules.markup))
    first = _paper(14, 290, beside, board.width + 12 + rules.width, max(board.height, rules.height))
    second = _paper(316, 170, cards.markup, cards.width, cards.height)
    return Panel("sheets", WIDTH, HEIGHT, joined(box("mm-snow", 0, 0, WIDTH, HEIGHT, 14), first, second))


def _paper(top: float, most_height: float, markup: Markup, width: float, height: float) -> Markup:
    scale = min((WIDTH - 28) / (width + 40), most_height / (height + 40))
    sheet = box("mm-sheet", 0, 0, width + 40, height + 40, 10)
    return at((WIDTH - scale * (width + 40)) / 2, top, sheet, at(20, 20, markup), css="mm-preview", scale=scale)


def _sheets(rules: Rules, translator: Translator) -> list[Picture]:
    """The board, then each page of cards."""
    cards = [(rules.card[card], "starter") for card in rules.starters]
    cards += [(rules.card[card], "lab") for card in rules.lab_cards]
    pages = [(_cards(n, cards[n : n + _CARDS_PER_PAGE], translator),) for n in range(0, len(cards), _CARDS_PER_PAGE)]
    return [(_board(rules, translator), _rules(rules, translator)), *pages]


def _board(rules: Rules, translator: Translator) -> Panel:
    plan = board_panel(State(rules, Phase.PLACE_MAMMOTHS), translator)
    limits = {"turns": rules.turn_limit, "escapes": rules.escape_limit, "doors": rules.doors}
    tracks = stacked("tracks", WIDTH, (_track(name, limit, translator) for name, limit in limits.items()))
    return Panel("board", WIDTH, HEIGHT + 8 + tracks.height, joined(plan.markup, at(0, HEIGHT + 8, tracks.markup)))


def _track(name: str, limit: int, translator: Translator) -> Section:
    boxes = (at(10 + 32.4 * (n % _BOXES_PER_ROW), 26 + 28 * (n // _BOXES_PER_ROW), _box(n + 1)) for n in range(limit))
    heading = label("tt-heading", 10, 18, translator(f"mammoth-track-{name}"))
    return joined(heading, boxes), 30 + 28 * -(-limit // _BOXES_PER_ROW)


def _box(number: int) -> Markup:
    return joined(box("tt-card", 0, 0, 29, 24, 4), label("tt-small tt-middle", 14.5, 16, number))


def _summary(rules: Rules, translator: Translator) -> list[str]:
    facts = {name: getattr(rules, name) for name in ("doors", "escape_limit", "turn_limit", "room_cap", "airlock_cap")}
    exits = translator.listed(sorted(rules.exits))
    return [translator(f"companion-mammoth-summary-{part}", exits=exits, **facts) for part in _SUMMARY]


def _rules(rules: Rules, translator: Translator) -> Panel:
    parts, top = [label("tt-heading", 10, 18, translator("mammoth-title"))], 40
    for text in _summary(rules, translator):
        parts.append(paragraph("", 10, top, text, _LETTERS, _LEADING))
        top += _LEADING * len(textwrap.wrap(text, _LETTERS)) + 8
    return stacked("rules", HAND_WIDTH, [(joined(parts), top - 8)])


def _cards(first: int, cards: list[tuple[Card, str]], translator: Translator) -> Panel:
    placed = (
        at(
            2 + _CARD_WIDTH * (n % _CARDS_PER_ROW),
            2 + _CARD_HEIGHT * (n // _CARDS_PER_ROW),
            _card(card, pile, translator),
        )
        for n, (card, pile) in enumerate(cards)
    )
    rows = -(-len(cards) // _CARDS_PER_ROW)
    return Panel(f"cards:{first}", _CARDS_PER_ROW * _CARD_WIDTH + 4, rows * _CARD_HEIGHT + 4, joined(placed))


def _card(card: Card, pile: str, translator: Translator) -> Markup:
    """One card. Adjacent cards share their edges, so that one cut separates them."""
    middle = _CARD_WIDTH / 2
    band, icon = box("mm-band", 6, 6, _CARD_WIDTH - 12, 26, 6), at(middle - 22, 40, art.icon(card.effect, card.power))
    text = wording.card_text(card, translator)
    words = paragraph("mm-paper-text", middle, 100, text, 16, 12)
    if len(textwrap.wrap(text, 16)) > _CARD_LINES:  # it takes the icon's place, in smaller letters if need be
        letters = next(n for n in count(16) if len(textwrap.wrap(text, n)) * 16 / n <= 2 * _CARD_LINES - 1)
        icon, words = Markup(), at(middle, 46, paragraph("mm-paper-text", 0, 0, text, letters, 12), scale=16 / letters)
    return joined(
        box("tt-card", 0, 0, _CARD_WIDTH, _CARD_HEIGHT),
        element("g", f"mm-{card.effect}", band, icon),
        label("mm-card-name", middle, 24, wording.card_name(card, translator), (12, _CARD_WIDTH - 20)),
        words,
        label("tt-small tt-strong tt-middle", middle, _CARD_HEIGHT - 8, translator(f"companion-mammoth-card-{pile}")),
    )
