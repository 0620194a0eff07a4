"""A model's weapon, alchemy and present condition, in words. The card, the details and the description share them."""

from collections.abc import Iterator

from solvers.chests.rules import alchemy
from solvers.chests.rules.combat import DAMAGE_COLUMNS
from solvers.chests.rules.pieces import STATISTICS, Element, Formula, Profile, Weapon
from solvers.chests.rules.state import Model, State
from tutor.core.translation import Translator


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def amount_of(formula: Formula) -> str:
    return signed(formula.amount) if formula.effect in STATISTICS else str(formula.amount)


def damage_row(damage: tuple[int, ...]) -> str:
    return "  ".join(f"{column} {amount}" for column, amount in zip(DAMAGE_COLUMNS, damage, strict=True))


def element_name(element: Element | None, translator: Translator) -> str:
    return translator("chests-element", element=element or "none")


def weapon_line(weapon: Weapon, translator: Translator) -> str:
    return translator("chests-weapon", name=weapon.name, value=weapon.value, range=weapon.range)


def formula_line(formula: Formula, translator: Translator) -> str:
    is_statistic = formula.effect in STATISTICS
    return translator(
        "chests-formula",
        name=formula.name,
        effect=formula.effect,
        statistic=translator(f"chests-stat-{formula.effect}") if is_statistic else "",
        amount=amount_of(formula),
        range=formula.range,
        components=formula.components,
        concentration=formula.concentration,
        automatic=int(formula.automatic),
    )


def alchemy_lines(profile: Profile, translator: Translator) -> Iterator[str]:
    if profile.alchemy:
        element = element_name(profile.alchemy.element, translator)
        yield translator("chests-alchemist", element=element, circle=profile.alchemy.circle)
        yield from (formula_line(formula, translator) for formula in profile.alchemy.formulas)


def supplies(view: State, model: Model, translator: Translator) -> Iterator[str]:
    """What an alchemist holds, and what it has used in this round."""
    if not (view.core.ranged and model.profile.alchemy):
        return
    yield translator(
        "chests-supplies", components=model.components, concentration=model.concentration, stones=model.stones
    )
    if model.cast:
        names = (alchemy.formulas_of(model)[place].name for place in sorted(model.cast))
        yield translator("chests-has-cast", formulas=translator.listed(names))
    if model.collected:
        yield translator("chests-has-collected")


def conditions(view: State, model: Model, translator: Translator) -> Iterator[str]:
    """What lasts only for now: changed statistics, and the halt after a run or a charge."""
    changed = [
        f"{translator(f'chests-stat-{name}')} {getattr(model.fighter.profile, name)} ({signed(change)})"
        for name, change in zip(STATISTICS, model.changes, strict=True)
        if change
    ]
    if changed:
        yield translator("chests-changed", changes=", ".join(changed))
    if model.halted:
        yield translator("chests-is-halted", round=int(view.core.halts_for_round))
