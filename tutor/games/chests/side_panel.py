"""The side panel: the buttons, the dice, the combat cards, the score and the selected model's profile."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from markupsafe import Markup

from solvers.chests.rules import actions
from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.dice import COLOURS, Face
from solvers.chests.rules.pieces import Profile
from solvers.chests.rules.scoring import WINNING_SCORE, income
from solvers.chests.rules.state import Model, Phase, State
from solvers.chests.rules.verbs import CARD
from tutor.core.drawing import Panel, Section, at, box, button, disc, joined, label, paragraph, ring, stacked, toggle
from tutor.core.translation import Translator
from tutor.games.chests import art, wording
from tutor.games.chests.selection import Selection, Tool, undeployed

WIDTH = 330
TOOLS = (Tool.RULER, Tool.PLAN, Tool.REFEREE)
Dice = tuple[str, Sequence[Face]]  # their colour, and how they fell


def side_panel(
    view: State, translator: Translator, selection: Selection, buttons: Mapping[str, str], dice: Dice | None = None
) -> Panel:
    """The whole panel. `buttons` holds the buttons' captions, by key."""
    sections = [_turn(view, translator, buttons, dice)]
    if view.phase in CARD.phases:
        sections.append(_cards(view, translator))
    if view.phase is Phase.DEPLOY:
        sections.append(_reserve(view, translator))
    sections.append(_score(view, translator))
    shown = (
        (view.fight.attacker, view.fight.defender)
        if view.fight
        else ()
        if selection.model is None
        else (selection.model,)
    )
    sections += [_profile(view.models[index], translator) for index in shown]
    tools = (
        toggle(f"tool:{tool}", 6 + 107 * n, 6, 104, translator(f"chests-tool-{tool}"), tool is selection.tool)
        for n, tool in enumerate(TOOLS)
    )
    return stacked("side-panel", WIDTH, [*sections, (joined(tools), 38)])


def _turn(view: State, translator: Translator, buttons: Mapping[str, str], dice: Dice | None) -> Section:
    heading = translator("chests-heading", round=view.turn if view.chests else 0, seat=view.decider)
    placed = (
        button(key, 8 + 160 * (n % 2), 28 + 40 * (n // 2), 154, text, 32)
        for n, (key, text) in enumerate(buttons.items())
    )
    rows = max(1, -(-len(buttons) // 2))
    return joined(label("tt-heading", 10, 19, heading), placed, _dice(*dice) if dice else None), 30 + 40 * rows


def _dice(colour: str, faces: Sequence[Face]) -> Iterator[Markup]:
    for n, face in enumerate(faces):
        yield at(10 + 42 * n, 27, art.die(colour, face), css="tt-pop", key=f"die:{n}")


def _cards(view: State, translator: Translator) -> Section:
    offered = actions.playable_cards(view)
    cards = (
        at(
            7,
            7 + 42 * n,
            box("tt-card", 0, 0, WIDTH - 14, 38, 7),
            box(f"ch-band ch-{card}", 0, 0, 86, 38, 7),
            label("ch-name ch-large", 43, 24, translator(f"chests-{card}")),
            paragraph("tt-small", 94, 16, translator(f"chests-{card}-text"), 35, 13),
            ring(0, 0, WIDTH - 14, 38, 7),
            css="" if card in offered else "ch-faded",
            key=f"card:{card}",
        )
        for n, card in enumerate(CombatCard)
    )
    return joined(cards), 10 + 42 * len(CombatCard)


def _reserve(view: State, translator: Translator) -> Section:
    models = [view.models[index] for index in undeployed(view)]
    chips = (
        at(
            26 + 40 * (n % 8),
            44 + 40 * (n // 8),
            art.model(model._replace(profile=_usual_base(model))),
            ring(-18, -18, 36, 36, 18),
            key=f"model:{model.name}",
        )
        for n, model in enumerate(models)
    )
    return joined(label("tt-heading", 10, 18, translator("chests-reserve")), chips), 28 + 40 * -(-len(models) // 8)


def _usual_base(model: Model) -> Profile:
    return replace(model.profile, base=Profile.base)


def _score(view: State, translator: Translator) -> Section:
    gains = income(view.chests, view.players)
    rows = (
        at(
            0,
            26 + 24 * n,
            disc("ch-figure", 19, 9, 9),
            label("ch-name", 19, 13, n + 1),
            label("tt-caption" + " tt-strong" * (n + 1 == view.decider), 34, 13, band.name, (18, 128)),
            (
                box("ch-figure" if point < view.score[n] else "tt-card", 168 + 15 * point, 2, 12, 14, 3)
                for point in range(WINNING_SCORE)
            ),
            label("tt-strong tt-end", 294, 14, view.score[n]),
            label("tt-small", 299, 14, f"+{gains[n]}") if gains[n] else None,
            css=f"ch-seat-{n + 1}",
        )
        for n, band in enumerate(view.rules.warbands)
    )
    return joined(label("tt-heading", 10, 18, translator("chests-score")), rows), 30 + 24 * view.players


def _profile(model: Model, translator: Translator) -> Section:
    profile = model.profile
    figures = {
        "ap": f"{model.ap}/{profile.ap}",
        **{name: getattr(profile, name) for name in ("mind", "reflexes", "combat", "defence")},
    }
    stats = (
        joined(
            label("tt-small tt-middle", 38 + 63 * n, 36, translator(f"chests-stat-{name}")),
            label("tt-strong tt-middle", 38 + 63 * n, 51, figure),
        )
        for n, (name, figure) in enumerate(figures.items())
    )
    colours = [colour for colour, count in zip(COLOURS, profile.life, strict=True) for _ in range(count)]
    pitch = min(13, 150 / len(colours))
    life = (
        box("ch-lost" if n < model.wounds else f"ch-die ch-{colour}", 170 + pitch * n, 8, pitch - 2, 13, 2)
        for n, colour in enumerate(colours)
    )
    notes = textwrap.wrap(profile.notes, 52)
    lines = (
        label("tt-small", 10, 68 + 14 * n, text)
        for n, text in enumerate([wording.life(model, translator), *wording.profile_lines(profile, translator), *notes])
    )
    name = label("tt-strong", 10, 19, wording.model(model), (19, 154))
    return joined(name, life, stats, lines), 104 + 14 * len(notes)
