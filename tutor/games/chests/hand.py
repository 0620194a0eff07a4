"""The hand: the score, the selected model or the choice to make, and the turn's buttons.

Each button has a place of its own in its phase, and is grey there while it cannot be used.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from markupsafe import Markup

from solvers.chests.rules import actions, alchemy, rounds
from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.dice import Face
from solvers.chests.rules.pieces import PIECES, TOKENS_EACH
from solvers.chests.rules.scoring import WINNING_SCORE, income
from solvers.chests.rules.state import SET_UP, Model, Phase, State
from solvers.chests.rules.verbs import CARD
from tutor.core.drawing import (
    HAND_HEIGHT,
    HAND_WIDTH,
    Box,
    Child,
    Panel,
    at,
    box,
    element,
    joined,
    label,
    path,
    ring,
)
from tutor.core.renderer import Target
from tutor.core.translation import Translator
from tutor.games.chests import art, model_card, wording
from tutor.games.chests.abilities import abilities
from tutor.games.chests.model_card import brief
from tutor.games.chests.panel_parts import button, fitted
from tutor.games.chests.selection import Selection, Tool

Dice = tuple[str, Sequence[Face]]  # their colour, and how they fell

_TOP, _HEIGHT = 37, model_card.HEIGHT  # of the middle row
_LEFT: Box = (0, 117, 168, 38)
_RIGHT: Box = (172, 117, 168, 38)
_ONE_ROW = 6  # models

# By key: the button's place, and the name of its grey caption if it has one.
_Places = Mapping[str, tuple[Box, str]]
_SET_UP: _Places = {
    "left": ((0, 32, 110, 38), ""),
    "right": ((114, 32, 110, 38), ""),
    "free": ((228, 32, 112, 38), ""),
    "size": ((0, 74, 76, 38), ""),
    "restart:scenery": ((80, 74, 128, 38), ""),
    "restart:tokens": ((212, 74, 128, 38), ""),
    "put": (_LEFT, "scenery"),
    "random": (_RIGHT, ""),
}
_TOKENS: _Places = {**_SET_UP, "put": (_LEFT, "token")}
_DEPLOY: _Places = {"put": (_LEFT, "deploy"), "free": (_RIGHT, "")}
_TURN: _Places = {
    "put": ((0, 117, 144, 38), "no-move"),
    "done": ((148, 117, 112, 38), "done"),
    "pass": ((264, 117, 76, 38), "pass"),
}
# "close" gives way to a grey button, so that one click too many plays nothing.
_TOOL: _Places = {"close": ((0, 117, 144, 38), ""), "print": ((148, 117, 192, 38), "")}
_REPLY: _Places = {"reply": ((0, _TOP, 168, _HEIGHT), ""), "decline": ((172, _TOP, 168, _HEIGHT), "")}
_REFEREE: _Places = {
    "special": ((172, 35, 168, 38), ""),
    "heal": ((0, 75, 168, 38), "heal"),
    "wound": ((172, 75, 168, 38), "wound"),
    "close": _TOOL["close"],
    "put": (_TOOL["print"][0], "place"),
}
_MAIN_KEYS = ("put", "print")


def hand(
    view: State, translator: Translator, selection: Selection, buttons: Mapping[str, Target], dice: Dice | None = None
) -> Panel:
    top = _score(view) if view.chests else _progress(view, selection, translator)
    body = joined(top, _middle(view, translator, selection, dice), _buttons(view, translator, selection, buttons))
    return Panel("hand", HAND_WIDTH, HAND_HEIGHT, body)


def _buttons(
    view: State, translator: Translator, selection: Selection, buttons: Mapping[str, Target]
) -> Iterator[Markup]:
    for key, (place, idle) in _places(view, selection).items():
        if target := buttons.get(key):
            is_main = key in _MAIN_KEYS or (key == "special" and selection.special)
            yield button(key, place, target.label, "ch-main" if is_main and target.legal else "")
        elif idle:
            yield button("", place, translator(f"chests-button-{idle}"))


def _places(view: State, selection: Selection) -> _Places:
    if selection.tool is not Tool.NONE:
        return _REFEREE if selection.tool is Tool.REFEREE else _TOOL
    if view.phase is Phase.NAME:
        width = (HAND_WIDTH + 4) / view.players
        starts = {f"start:{n + 1}": ((width * n, _TOP, width - 4, _HEIGHT), "") for n in range(view.players)}
        return starts | dict(_TURN)
    if view.fight or view.casting or view.ending:
        return _REPLY if view.phase is Phase.REPLY else {}
    if view.phase is Phase.TOKENS:
        return _TOKENS
    return _TURN if view.chests else _SET_UP if view.phase in SET_UP else _DEPLOY


def _middle(view: State, translator: Translator, selection: Selection, dice: Dice | None) -> Child:
    model = None if selection.model is None else view.models[selection.model]
    if selection.tool is Tool.REFEREE:
        return brief(model, 0, _TOP, 168 if view.core.ranged else HAND_WIDTH) if model else None
    if selection.tool is not Tool.NONE:
        return _notice(translator(f"chests-tool-{selection.tool}"))
    if opposed := view.fight or view.casting:
        fighters = (brief(view.models[index], 172 * n, 119, 168) for n, index in enumerate(opposed[:2]))
        return _dice(*dice) if dice else _melee(view, translator), fighters
    if dice:
        return _dice(*dice)
    if view.ending:
        return _notice(translator("chests-outcome", seat=view.winner or 0))
    if view.phase is Phase.DEPLOY:
        return _roster(view, "model", [index for index, each in enumerate(view.models) if each.at is None], translator)
    if view.phase is Phase.ACT and model:
        return at(0, _TOP, model_card.card(model, abilities(view, selection, translator), translator))
    return _roster(view, "roster", rounds.ready_models(view), translator) if view.phase is Phase.ACT else None


def _progress(view: State, selection: Selection, translator: Translator) -> Markup:
    table = view.table
    if view.phase not in SET_UP:
        text = translator("chests-reserve")
        if selection.model is not None:
            text = translator("at-place", place=text, text=wording.name(view, selection.model))
    elif view.phase is Phase.TOKENS:
        text = translator("chests-tokens-laid", count=len(table.tokens), total=TOKENS_EACH[view.players] * view.players)
    else:
        text = translator("chests-pieces-laid", count=len(table.scenery), total=PIECES)
    return joined(at(13, 14, art.seat_badge(view.seat)), fitted("ch-lead", 32, 19, text, 280))


def _score(view: State) -> Markup:
    gains = (0,) * view.players if view.ending else income(view.chests, view.players)
    return _score_row(view.score, gains, view.winner if view.ending else view.decider)


@lru_cache(maxsize=64)
def _score_row(score: tuple[int, ...], gains: tuple[int, ...], marked: int | None) -> Markup:
    """Each player's points, and what the chests would add if the round ended now."""
    width = (HAND_WIDTH + 4) / len(score) - 4
    pitch = (width - 34) / WINNING_SCORE

    def track(css: str, first: int, last: int) -> Markup:
        steps = range(first, min(last, WINNING_SCORE))
        return path(css, "".join(f"M{29 + pitch * n:.1f} 23h{pitch - 1.5:.1f}v6h-{pitch - 1.5:.1f}z" for n in steps))

    return joined(
        at(
            (width + 4) * n,
            0,
            box("ch-to-move" if n + 1 == marked else "tt-panel", 1, 1, width - 2, 32, 8),
            at(15, 17, art.seat_badge(n + 1)),
            element("text", "ch-points", str(points), element("tspan", "ch-soft", f"/{WINNING_SCORE}"), x=29, y=19),
            label("ch-gain", width - 4, 19, f"+{gain}") if gain else None,
            track("ch-track", points + gain, WINNING_SCORE),
            track("ch-coming", points, points + gain),
            track("ch-scored", 0, points),
            css=f"ch-seat-{n + 1}",
        )
        for n, (points, gain) in enumerate(zip(score, gains, strict=True))
    )


def _notice(text: str) -> Markup:
    return joined(box("tt-panel", 0, _TOP, HAND_WIDTH, _HEIGHT, 10), label("tt-title", HAND_WIDTH / 2, _TOP + 45, text))


def _dice(colour: str, faces: Sequence[Face]) -> Iterator[Markup]:
    left = (HAND_WIDTH - 62 * len(faces) + 8) / 2
    for n, face in enumerate(faces):
        yield at(left + 62 * n, _TOP + 12, art.die(colour, face), css="tt-pop", key=f"die:{n}", scale=1.5)


def _melee(view: State, translator: Translator) -> Child:
    """The cards to choose from, or the two that were played; or the weapon or the formula that is being rolled."""
    if view.casting:
        return _notice(alchemy.formula_of(view, view.casting).name)
    if view.shots and (weapon := view.shots[0].fighter.profile.weapon):
        return _notice(weapon.name)
    if view.phase in CARD.phases:
        return _cards(view, translator)
    cards = view.bout.cards if view.bout and not view.pending_move else ()  # leaving a fight takes no card
    return _notice(" – ".join(translator(f"chests-{card}") for card in cards)) if cards else None


def _cards(view: State, translator: Translator) -> Iterator[Markup]:
    offered = actions.playable_cards(view)
    for n, card in enumerate(CombatCard):
        lines = translator(f"chests-{card}-short").splitlines()
        yield at(
            68.5 * n,
            _TOP,
            box("tt-card", 0.5, 0.5, 65, _HEIGHT - 1, 7),
            box(f"ch-band ch-{card}", 0, 0, 66, 42, 7),
            at(33, 14, art.CARD_SIGNS[card]),
            fitted("ch-name", 33, 37, translator(f"chests-{card}"), 62),
            (fitted("ch-soft tt-middle", 33, 56 + 14 * row, line, 62) for row, line in enumerate(lines)),
            ring(0, 0, 66, _HEIGHT, 7),
            css="" if card in offered else "ch-faded",
            key=f"card:{card}",
        )


def _roster(view: State, prefix: str, offered: Sequence[int], translator: Translator) -> Iterator[Markup]:
    """The warband of the player to move. A model keeps its place when the others have acted or fallen."""
    own = [(index, model) for index, model in enumerate(view.models) if model.seat == view.seat]
    own = [(index, model) for index, model in own if model.at or view.phase is Phase.DEPLOY]
    across = min(max(len(own), 4), _ONE_ROW)
    width, height = (HAND_WIDTH + 3) / across - 3, _HEIGHT if len(own) <= _ONE_ROW else 37
    for n, (index, model) in enumerate(own):
        key = f"{prefix}:{model.name}" if index in offered else ""
        extra = rounds.reactivation_cost(view, index) if key else 0
        note = translator("chests-chip-reactivate", cost=extra) if extra else ""
        yield _chip(model, key, note, ((width + 3) * (n % across), _TOP + 39 * (n // across), width, height))


@lru_cache(maxsize=128)
def _chip(model: Model, key: str, note: str, place: Box) -> Markup:
    """The note, which is the cost of a reactivation, stands over the portrait."""
    x, y, width, height = place
    if height < _HEIGHT:
        face = at(17, 17, art.portrait(model), scale=0.9), label("ch-caption", 43, 23, model.name)
    else:
        name = fitted("ch-soft tt-middle", width / 2, 55, model.profile.name, width - 4)
        face = at(width / 2, 21, art.portrait(model), scale=1.1), name + label("ch-caption", width / 2, 70, model.name)
    tag = (
        (
            box("ch-tag", 2, height / 2 - 9, width - 4, 15, 5),
            fitted("ch-tag-text", width / 2, height / 2 + 3, note, width - 6),
        )
        if note and height == _HEIGHT
        else None
    )
    body = box("tt-card", 0.5, 0.5, width - 1, height - 1, 8), face, tag, ring(0, 0, width, height) if key else None
    return at(x, y, body, css="" if key else "ch-faded", key=key)
