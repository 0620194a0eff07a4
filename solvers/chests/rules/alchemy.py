"""The referee's rules for alchemy: taking tokens, concentrating and casting."""

from solvers.chests.rules import rounds, shooting
from solvers.chests.rules.combat import kept_sum
from solvers.chests.rules.dice import Face, Throw
from solvers.chests.rules.pieces import STATISTICS, Circle, Formula, Token
from solvers.chests.rules.state import Casting, Model, Phase, State
from solvers.core.errors import IllegalMove
from solvers.core.tuples import replaced

MAX_COMPONENTS = 12
MAX_CONCENTRATION = 4
STONES_FOR_A_COMPONENT = 2
_OWN_ELEMENT_YIELD = {Circle.OUTER: 4, Circle.INNER: 6}
_OTHER_ELEMENT_YIELD = 2


def formulas_of(model: Model) -> tuple[Formula, ...]:
    return model.profile.alchemy.formulas if model.profile.alchemy else ()


def components_from(state: State, index: int, token: Token) -> int:
    """What a token is worth to an alchemist."""
    alchemy = state.models[index].profile.alchemy
    assert alchemy
    is_own = state.rules.warbands[token.seat - 1].element == alchemy.element
    return _OWN_ELEMENT_YIELD[alchemy.circle] if is_own else _OTHER_ELEMENT_YIELD


def collect(state: State, index: int) -> State:
    """Take the best token in reach. It is free, and must follow an action of that model."""
    model = _alchemist(state, index)
    if model.collected:
        raise IllegalMove("chests.components", "chests-collected", model=model.name)
    if not (tokens := state.tokens_in_reach(index)):
        raise IllegalMove("chests.components", "chests-no-token", model=model.name)
    if not state.activation or state.activation.model != index:
        raise IllegalMove("chests.components", "chests-collect-after-action", model=model.name)
    token = max(tokens, key=lambda each: components_from(state, index, each))
    components = min(MAX_COMPONENTS, model.components + components_from(state, index, token))
    state = state.with_model(index, model._replace(components=components, collected=True))
    left = tuple(each for each in state.table.tokens if each is not token)
    return rounds.after_action(state._replace(table=state.table._replace(tokens=left)))


def concentrate(state: State, index: int) -> State:
    model = _alchemist(state, index)
    if model.concentration >= MAX_CONCENTRATION:
        raise IllegalMove("chests.concentration", model=model.name, limit=MAX_CONCENTRATION)
    return rounds.after_action(state.with_model(index, model._replace(concentration=model.concentration + 1)))


def stones_needed(model: Model, formula: Formula) -> int:
    """The stones that make up for the components that a model lacks."""
    return STONES_FOR_A_COMPONENT * max(0, formula.components - model.components)


def formula_refusal(model: Model, place: int) -> IllegalMove | None:
    """Why a model may not cast one of its formulas, whatever its AP and its target. None if it may."""
    formulas = formulas_of(model)
    if not 0 <= place < len(formulas):
        return IllegalMove("chests.alchemist", "chests-no-such-formula", model=model.name, count=len(formulas))
    formula = formulas[place]
    if place in model.cast:
        code, facts = "chests-cast-already", {}
    elif model.concentration < formula.concentration:
        code, facts = "chests-not-concentrated", {"needed": formula.concentration, "has": model.concentration}
    elif stones_needed(model, formula) > model.stones:
        facts = {"needed": formula.components, "has": model.components, "stones": model.stones}
        code = "chests-no-components"
    else:
        return None
    return IllegalMove("chests.casting", code, model=model.name, formula=formula.name, **facts)


def refusal(state: State, casting: Casting) -> IllegalMove | None:
    """Why a formula may not be cast at a target, whatever the caster's AP. None if it may."""
    model, target = state.models[casting.caster], state.models[casting.target]
    if error := formula_refusal(model, casting.formula):
        return error
    if not target.standing:
        return IllegalMove("chests.damage", "chests-fallen", model=target.name)
    limit = formula_of(state, casting).range
    return shooting.range_refusal(state, casting.caster, casting.target, limit, "chests.casting")


def useful_castings(state: State, index: int) -> list[Casting]:
    """What a model could cast from where it stands, whatever its AP: harm at foes, and help at friends who need it."""
    model = state.models[index]
    found = []
    for place, formula in enumerate(formulas_of(model) if state.core.ranged else ()):
        if not formula_refusal(model, place):
            aims = state.foes(index) if formula.is_hostile else state.models_of(model.seat)
            found += [
                Casting(index, aim, place) for aim in aims if formula.effect != "heal" or state.models[aim].wounds
            ]
    return [casting for casting in found if not refusal(state, casting)]


def formula_of(state: State, casting: Casting) -> Formula:
    return formulas_of(state.models[casting.caster])[casting.formula]


def cast(state: State, casting: Casting) -> State:
    """Pay a formula's components, and carry it out or wait for its roll."""
    model = _alchemist(state, casting.caster)
    if error := refusal(state, casting):
        raise error
    formula = formula_of(state, casting)
    paid = model._replace(
        components=max(0, model.components - formula.components),
        stones=model.stones - stones_needed(model, formula),
        cast=model.cast | {casting.formula},
    )
    state = state.with_model(casting.caster, paid)._replace(phase=Phase.CAST, casting=casting)
    return end_casting(state, succeeded=True) if formula.automatic else state


def due_throw(caster: Model) -> Throw:
    return caster.fighter.throw(_bonus_dice(caster))


def roll_total(caster: Model, faces: tuple[Face, ...]) -> int:
    return kept_sum(faces, _bonus_dice(caster)) + caster.concentration


def succeeds(state: State, casting: Casting, faces: tuple[Face, ...]) -> bool:
    return roll_total(state.models[casting.caster], faces) >= state.models[casting.target].fighter.profile.mind


def apply_roll(state: State, faces: tuple[Face, ...]) -> State:
    assert state.casting
    return end_casting(state, succeeds(state, state.casting, faces))


def end_casting(state: State, succeeded: bool) -> State:
    assert state.casting
    if succeeded:
        state = _with_effect(state, state.casting.target, formula_of(state, state.casting))
    return rounds.after_action(state)


def _with_effect(state: State, index: int, formula: Formula) -> State:
    model = state.models[index]
    if formula.effect == "damage":
        return state.with_damage(index, formula.amount)
    if formula.effect == "heal":
        return state.with_wounds(index, max(0, model.wounds - formula.amount))
    place = STATISTICS.index(formula.effect)
    changes = replaced(model.changes, place, model.changes[place] + formula.amount)
    return state.with_model(index, model._replace(changes=changes))


def _bonus_dice(caster: Model) -> int:
    return int(caster.profile.alchemy is not None and caster.profile.alchemy.circle is Circle.INNER)


def _alchemist(state: State, index: int) -> Model:
    model = state.models[index]
    if not model.profile.alchemy:
        raise IllegalMove("chests.alchemist", model=model.name)
    return model
