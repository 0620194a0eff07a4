"""The card of the selected model, in the middle row of the hand."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from markupsafe import Markup

from solvers.chests.rules.pieces import STATISTICS
from solvers.chests.rules.state import Model
from solvers.chests.rules.verbs import MOVING_VERBS
from tutor.core.drawing import HAND_WIDTH, Child, at, box, disc, joined, label, ring
from tutor.core.translation import Translator
from tutor.games.chests import art, wording
from tutor.games.chests.abilities import Ability
from tutor.games.chests.panel_parts import fitted, life_boxes

HEIGHT = 76
_BUTTON_HEIGHT = 38


def brief(model: Model, x: float, y: float, width: float) -> Markup:
    """The portrait, the name and the life."""
    name = fitted("tt-strong", 38, 14, wording.full_name(model), width - 44)
    return at(x, y, at(17, 17, art.portrait(model)), name, life_boxes(model, 38, 20, width - 42))


def card(model: Model, row: Sequence[Ability], translator: Translator) -> Markup:
    """The buttons of a shooter or an alchemist take the place of its distances."""
    return joined(_short_card(model, translator), _buttons(row)) if row else _whole_card(model, translator)


@lru_cache(maxsize=64)
def _whole_card(model: Model, translator: Translator) -> Markup:
    return joined(
        box("tt-panel", 0, 0, HAND_WIDTH, HEIGHT, 10),
        at(28, 26, art.portrait(model), scale=1.35),
        fitted("ch-lead", 56, 21, wording.full_name(model), 180),
        label("ch-lead tt-end", 332, 21, _ap_left(model, translator)),
        life_boxes(model, 56, 31, 108),
        fitted("ch-soft tt-end", 332, 42, _fighting(model, translator), 164),
        _distances(model, translator),
    )


@lru_cache(maxsize=64)
def _short_card(model: Model, translator: Translator) -> Markup:
    held = translator("chests-card-supplies", components=model.components, stones=model.stones)
    return joined(
        box("tt-panel", 0, 0, HAND_WIDTH, HEIGHT - _BUTTON_HEIGHT - 2, 8),
        at(18, 18, art.portrait(model)),
        fitted("ch-lead", 38, 15, wording.full_name(model), 200),
        label("ch-lead tt-end", 334, 15, _ap_left(model, translator)),
        life_boxes(model, 38, 20, 100),
        fitted("ch-soft tt-end", 334, 31, held if model.profile.alchemy else _fighting(model, translator), 190),
    )


def _ap_left(model: Model, translator: Translator) -> str:
    return translator("chests-ap-left", left=model.ap, all=model.profile.ap)


def _fighting(model: Model, translator: Translator) -> str:
    """An arrow marks a statistic that is changed for this round."""
    changes = dict(zip(STATISTICS, model.changes, strict=True))
    return " · ".join(
        f"{translator(f'chests-stat-{name}')} {getattr(model.fighter.profile, name)}"
        + ("↑" if changes[name] > 0 else "↓" if changes[name] else "")
        for name in ("combat", "defence")
    )


def _distances(model: Model, translator: Translator) -> Child:
    if model.halted:
        return fitted("ch-soft", 8, 66, translator("chests-card-halted"), 324)
    return (
        at(
            8 + 111 * n,
            66,
            disc(f"ch-legend ch-{verb.name}", 6, -4.5, 5.5),
            fitted("ch-soft", 17, 0, translator(f"chests-reach-{verb.name}", inches=verb.reach(model.profile)), 90),
        )
        for n, verb in enumerate(MOVING_VERBS)
        if verb.reach(model.profile)
    )


def _buttons(row: Sequence[Ability]) -> Iterator[Markup]:
    width = (HAND_WIDTH + 4) / len(row) - 4
    for n, (key, name, note, target) in enumerate(row):
        yield at(
            (width + 4) * n,
            HEIGHT - _BUTTON_HEIGHT,
            box("ch-face", 0.5, 0.5, width - 1, _BUTTON_HEIGHT - 1, 8),
            fitted("ch-caption", width / 2, 16, name, width - 6),
            fitted("ch-soft tt-middle", width / 2, 31, note, width - 6),
            ring(0, 0, width, _BUTTON_HEIGHT) if target else None,
            css="ch-button ch-ability" + " ch-idle" * (not (target and target.legal)),
            key=key if target else "",
        )
