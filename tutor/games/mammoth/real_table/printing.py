"""The game on paper: a board to mark with a pencil, and pages of cards to cut out."""

from markupsafe import Markup

from solvers.mammoth.rules.state import Card, Phase, Rules, State
from tutor.core import drawing
from tutor.core.actions import Print
from tutor.core.drawing import Panel, Picture, at, box, element, joined, label, paragraph
from tutor.core.panel_builder import PanelBuilder, PanelButton, one_above_other
from tutor.core.renderer import Renderer, Scene, Target
from tutor.core.translation import Translator
from tutor.core.wording import Wording
from tutor.games.mammoth import art, wording
from tutor.games.mammoth.board import board_panel
from tutor.games.mammoth.renderer import STYLE

_SUMMARY = ("goal", "set-up", "herd", "arrival", "turn", "door", "house")
_CARD_WIDTH, _CARD_HEIGHT = 118, 166
_CARDS_PER_ROW, _CARDS_PER_PAGE = 8, 32
_BOXES_PER_ROW = 18


class PrintRenderer(Renderer[State, None]):
    style = STYLE
    no_selection = None

    def render(self, view: State, selection: None, translator: Translator, *, can_move: bool) -> Scene:
        sheets = _sheets(view.rules, translator)
        builder = _print_buttons(sheets, translator)
        picture = (builder.panel("pad"), *(panel for sheet in sheets for panel in sheet))
        return Scene(picture, translator("companion-mammoth-print-prompt"), builder.targets)


class PrintWording(Wording[State]):
    def describe(self, view: State, translator: Translator) -> str:
        return "\n".join(_summary(view.rules, translator))


def _print_buttons(sheets: list[Picture], translator: Translator) -> PanelBuilder:
    builder, buttons = PanelBuilder(translator, _CARDS_PER_ROW * _CARD_WIDTH + 4), {}
    for page, sheet in enumerate(sheets):
        name = translator("companion-mammoth-print-page", page=page)
        target = Target(name, Print(drawing.standalone_svg(sheet, STYLE, name)), hotkey=str(page + 1), outlined=False)
        buttons[f"print:{page}"] = PanelButton(target, on=True)
    builder.section(translator("companion-mammoth-print"))
    builder.buttons(buttons, across=4, height=40)
    return builder


def _sheets(rules: Rules, translator: Translator) -> list[Picture]:
    """The board, then each page of cards."""
    cards = [(rules.card[card], "starter") for card in rules.starters]
    cards += [(rules.card[card], "lab") for card in rules.lab_cards]
    pages = [(_cards(n, cards[n : n + _CARDS_PER_PAGE], translator),) for n in range(0, len(cards), _CARDS_PER_PAGE)]
    return [(_board(rules, translator), _rules(rules, translator)), *pages]


def _board(rules: Rules, translator: Translator) -> Panel:
    plan = board_panel(State(rules, Phase.PLACE_MAMMOTHS), translator)
    builder = PanelBuilder(translator, plan.width)
    for track, limit in (("turns", rules.turn_limit), ("escapes", rules.escape_limit), ("doors", rules.doors)):
        builder.section(translator(f"mammoth-track-{track}"))
        for first in range(0, limit, _BOXES_PER_ROW):
            numbers = range(first + 1, min(limit, first + _BOXES_PER_ROW) + 1)
            builder.add([at(10 + 32.4 * n, 0, _box(number)) for n, number in enumerate(numbers)], 28)
    return one_above_other(plan, builder.panel("board"))


def _box(number: int) -> Markup:
    return joined(box("tt-card", 0, 0, 29, 24, 4), label("tt-small tt-middle", 14.5, 16, number))


def _summary(rules: Rules, translator: Translator) -> list[str]:
    facts = {name: getattr(rules, name) for name in ("doors", "escape_limit", "turn_limit", "room_cap", "airlock_cap")}
    exits = translator.listed(sorted(rules.exits))
    return [translator(f"companion-mammoth-summary-{part}", exits=exits, **facts) for part in _SUMMARY]


def _rules(rules: Rules, translator: Translator) -> Panel:
    builder = PanelBuilder(translator)
    builder.section(translator("mammoth-title"))
    for text in _summary(rules, translator):
        builder.text(text)
        builder.add(None, 6)
    return builder.panel("rules")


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
    return joined(
        box("tt-card", 0, 0, _CARD_WIDTH, _CARD_HEIGHT),
        element("g", f"mm-{card.effect}", band, icon),
        label("mm-card-name", middle, 24, wording.card_name(card, translator), (12, _CARD_WIDTH - 20)),
        paragraph("mm-card-text", middle, 100, wording.card_text(card, translator), 16, 12),
        label("tt-small tt-strong tt-middle", middle, _CARD_HEIGHT - 8, translator(f"companion-mammoth-card-{pile}")),
    )
