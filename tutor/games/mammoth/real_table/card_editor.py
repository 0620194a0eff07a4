"""The card editor: the set on the board, and the controls of the selected card beside it."""

import math
from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from solvers.core.budget import Budget
from solvers.core.errors import BadInput
from solvers.core.game import Document, StartingPoint
from solvers.core.intervals import wilson
from solvers.core.schema import validate
from solvers.mammoth.editing import card_edits
from solvers.mammoth.editing.card_edits import CardDraft
from solvers.mammoth.rules import card_set, edits
from solvers.mammoth.rules.difficulty import PRESETS
from solvers.mammoth.rules.effects import EFFECTS
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.options import read_rules, write_rules
from solvers.mammoth.rules.state import Card, Rules
from tutor.core.actions import Play
from tutor.core.control_panel import ControlPanel, NumberField, PanelButton
from tutor.core.drawing import Panel, at, box, joined, label, paragraph, ring
from tutor.core.renderer import Renderer, Scene, Target
from tutor.core.spec import EditorFile, TextField
from tutor.core.translation import Message, Translator
from tutor.core.wording import Wording
from tutor.games.mammoth import cards, wording
from tutor.games.mammoth.board import HEIGHT, WIDTH
from tutor.games.mammoth.renderer import STYLE
from tutor.learn.real_table.variants import Editor

TRIAL_GAMES = 200
_GAMES_PER_REPORT = 20
_CAPTION = 34  # under a card, for its copies
_READABLE = 36  # a phone zooms until this much of a card is as wide as a finger, and its text can then be read


class CardEditor(Editor[CardDraft]):
    def start(self, seats: int, options: Document, seed: int, /) -> StartingPoint[CardDraft]:
        return StartingPoint(CardDraft(read_rules(options)))

    def read(self, position: Document, /) -> StartingPoint[CardDraft]:
        """A position, of which only the rules are kept, or a file of cards."""
        if {"room", "rules"} & position.keys():
            opening = GAME.read(position)
            return StartingPoint(CardDraft(opening.state.rules), position_to_store=opening.position_to_store)
        table = {key: value for key, value in position.items() if key != "game"}
        card_set.read_cards(validate(card_set.CardSetFile, table))  # so that a refusal names the file's own keys
        return StartingPoint(CardDraft(read_rules({"cards": table})))

    def write(self, view: CardDraft) -> dict[str, Any]:
        return GAME.write(edits.empty_lab(view.rules))

    def options(self, state: CardDraft) -> dict[str, Any]:
        return write_rules(state.rules)

    def players(self, state: CardDraft) -> int:
        return 1

    def with_options(self, state: CardDraft, options: Document) -> Document:
        return self.write(CardDraft(read_rules(options)))

    def apply(self, state: CardDraft, move: str) -> CardDraft:
        return card_edits.apply_edit(state, move)


def _name_field(language: str) -> TextField:
    return TextField(
        f"mammoth-cards-name-{language}",
        lambda draft: dict(draft.card.names).get(language, ""),
        lambda name: f"name {language} {name}",
    )


TEXT_FIELDS = (
    _name_field("en"),
    _name_field("fr"),
    TextField("mammoth-cards-text", lambda draft: draft.card.text, lambda text: f"text {text}"),
)
FILE = EditorFile(
    "cards.toml", lambda draft: card_edits.as_toml(draft.rules.cards), lambda _: True, card_set.read_card_file
)


def trial(options: Document, budget: Budget) -> Iterator[Message]:
    """How often the strong bot wins with these options, told again as its games add up."""
    from solvers.mammoth.evaluate.win_rate import finished_games

    rules, wins, games = read_rules(options), 0, 0
    for games, end in enumerate(finished_games(rules, range(TRIAL_GAMES), budget), 1):
        wins += end.won
        if games % _GAMES_PER_REPORT == 0:
            yield _win_rate(rules, wins, games, is_final=False)
    yield _win_rate(rules, wins, games, is_final=True)


def _win_rate(rules: Rules, wins: int, games: int, *, is_final: bool) -> Message:
    def worded(translator: Translator) -> str:
        if not games:
            return translator("mammoth-cards-trial-none")
        centre, half = wilson(wins, games)
        low, high = (translator.percent(round(end, 6)) for end in (centre - half, centre + half))
        share = translator.percent(wins / games)
        lines = [translator("mammoth-cards-trial", share=share, games=games, low=low, high=high, final=int(is_final))]
        limits = {"doors": rules.doors, "turn_limit": rules.turn_limit, "escape_limit": rules.escape_limit}
        lines.append(translator("mammoth-cards-trial-limits", **limits))
        if by_hand := [wording.card_name(card, translator) for card in rules.cards if card.is_by_hand]:
            lines.append(translator("mammoth-cards-trial-by-hand", cards=translator.listed(by_hand)))
        return "\n".join(lines)

    return worded


class CardEditorRenderer(Renderer[CardDraft, None]):
    style = STYLE
    no_selection = None

    def render(self, view: CardDraft, selection: None, translator: Translator, *, can_move: bool) -> Scene:
        panel = ControlPanel(translator)
        _add_card_controls(panel, view)
        _add_effect_controls(panel, view)
        _add_difficulties(panel, view.rules)
        targets = {
            f"kind:{n}": Target(
                wording.card_name(card, translator),
                Play(f"select {n + 1}"),
                selected=n == view.selected,
                outlined=n == view.selected,
            )
            for n, card in enumerate(view.rules.cards)
        }
        if len(targets) < card_set.MAX_KINDS:
            targets["add"] = Target(translator("mammoth-cards-add"), Play("add"), hotkey="n", outlined=False)
        prompt = _described(view.card, translator)
        return Scene((_set_panel(view.rules, translator),), prompt, panel.targets | targets, controls=panel.markup)


class CardEditorWording(Wording[CardDraft]):
    def describe(self, view: CardDraft, translator: Translator) -> str:
        return "\n".join(
            f"{_described(card, translator)} ({', '.join(_copies(card, translator))})" for card in view.rules.cards
        )


def _described(card: Card, translator: Translator) -> str:
    return translator("at-place", place=wording.card_name(card, translator), text=wording.card_text(card, translator))


def _copies(card: Card, translator: Translator) -> list[str]:
    piles = {"starter": card.starter, "lab": card.lab}
    return [f"{translator(f'companion-mammoth-card-{pile}')} × {copies}" for pile, copies in piles.items() if copies]


def _set_panel(rules: Rules, translator: Translator) -> Panel:
    width, height = cards.FULL
    tiles = {f"kind:{n}": _tile(card, translator) for n, card in enumerate(rules.cards)}
    if len(tiles) < card_set.MAX_KINDS:
        caption = paragraph("mm-card-text", width / 2, 80, translator("mammoth-cards-add"), 10, 14)
        plus = label("tt-title tt-middle", width / 2, 52, "+")
        tiles["add"] = joined(box("tt-card", 0, 0, width, height, 8), plus, caption, ring(0, 0, width, height))
    across = max(5, math.ceil(len(tiles) / 3))
    pitch_x, pitch_y, rows = width + 10, height + _CAPTION + 6, math.ceil(len(tiles) / across)
    scale = min((WIDTH - 16) / (across * pitch_x), (HEIGHT - 16) / (rows * pitch_y))
    left, top = (WIDTH - scale * (across * pitch_x - 10)) / 2, (HEIGHT - scale * (rows * pitch_y - 6)) / 2
    placed = (
        at(left + scale * pitch_x * (n % across), top + scale * pitch_y * (n // across), tile, key=key, scale=scale)
        for n, (key, tile) in enumerate(tiles.items())
    )
    body = joined(box("mm-snow", 0, 0, WIDTH, HEIGHT, 14), placed)
    return Panel("cards", WIDTH, HEIGHT, body, smallest_target=_READABLE * scale)


def _tile(card: Card, translator: Translator) -> Markup:
    width, height = cards.FULL
    copies = (
        label("mm-card-text", width / 2, height + 17 + 14 * n, line) for n, line in enumerate(_copies(card, translator))
    )
    return joined(cards.playing_card(card, cards.FULL, translator), copies)


def _edit_button(draft: CardDraft, name: str, edit: str, *, caption: str = "", on: bool = False) -> PanelButton:
    """An edit that would be refused is dimmed. A click on it says why."""
    try:
        card_edits.apply_edit(draft, edit)
    except BadInput:
        return PanelButton(Target(name, Play(edit), legal=False), caption)
    return PanelButton(Target(name, Play(edit)), caption, on=on)


def _add_card_controls(panel: ControlPanel, draft: CardDraft) -> None:
    translator, card, copies = panel.translator, draft.card, range(card_set.MAX_COPIES + 1)
    panel.section(wording.card_name(card, translator))
    panel.number_fields(
        NumberField("starter", translator("companion-mammoth-card-starter"), card.starter, copies),
        NumberField("lab", translator("companion-mammoth-card-lab"), card.lab, copies),
    )
    buttons = {
        "leaves": _edit_button(draft, translator("mammoth-cards-leaves"), "leaves", on=card.leaves),
        "delete": _edit_button(draft, translator("mammoth-cards-delete"), "delete"),
    }
    panel.buttons(buttons, across=2)


def _add_effect_controls(panel: ControlPanel, draft: CardDraft) -> None:
    translator, powers = panel.translator, range(1, card_set.MAX_POWER + 1)
    panel.section(translator("mammoth-cards-effects"))
    for n, step in enumerate(draft.card.steps, 1):
        name = translator(f"mammoth-effect-name-{step.effect}")
        drop = _edit_button(
            draft,
            translator("mammoth-cards-drop", effect=name),
            f"drop {n}",
            caption=translator("mammoth-cards-drop-short"),
        )
        field = NumberField(
            f"power {n}", f"{n}. {name}", step.power, powers if step.definition.takes_power else range(1, 2)
        )
        panel.number_field_with_button(field, f"drop:{n}", drop)
    buttons = {}
    for effect in EFFECTS:
        name = translator(f"mammoth-effect-name-{effect}")
        spoken = translator("mammoth-cards-add-effect", effect=translator(f"mammoth-effect-{effect}", power=1))
        buttons[f"effect:{effect}"] = _edit_button(draft, spoken, f"effect {effect}", caption=f"+ {name}")
    panel.buttons(buttons)


def _add_difficulties(panel: ControlPanel, rules: Rules) -> None:
    translator, buttons = panel.translator, {}
    for name, preset in PRESETS.items():
        is_on = all(getattr(rules, option) == value for option, value in preset.items())
        target = Target(translator(f"mammoth-difficulty-{name}"), Play(f"difficulty {name}"))
        buttons[f"difficulty:{name}"] = PanelButton(target, on=is_on)
    panel.section(translator("new-game-difficulty"))
    panel.buttons(buttons, across=len(buttons))
