"""The rules that a position breaks."""

from collections.abc import Iterator

from solvers.chests.rules import actions, alchemy, set_up, shooting
from solvers.chests.rules.state import NO_CHANGES, Ending, Phase, State
from solvers.chests.rules.table.checking import table_faults
from solvers.core.errors import Fact
from solvers.core.game import Fault
from solvers.core.schema import key_path


def position_faults(state: State) -> Iterator[Fault]:
    for fault in table_faults(state.table):
        code = "fault-" + fault.rule.replace(".", "-")
        yield Fault(fault.rule, code, key_path(fault.kind, fault.index), set_up.facts_of(fault))
    yield from _model_faults(state)
    for n, chest in enumerate(state.chests):
        if chest.value > chest.first or (chest.value == 0 and not chest.owner):
            yield _fault("open", "chest", key_path("chests", n), number=n + 1)
    if state.turn > state.rules.round_limit:
        yield _fault("end-details", "round", "turn", limit=state.rules.round_limit)
    if bool(state.winner) != (state.ending is Ending.WIN):
        yield _fault("win", "winner", "winner")
    if not _stage_fits(state):
        yield _fault("activation", "stage", "stage")


def _fault(rule: str, code: str, where: str, **facts: Fact) -> Fault:
    return Fault(f"chests.{rule}", f"fault-chests-{code}", where, facts)


def _model_faults(state: State) -> Iterator[Fault]:
    for index, model in enumerate(state.models):
        where, life = f"models.{model.name}", sum(model.profile.life)
        if model.at and model.standing and (refusal := set_up.overlap_error(state, index, model.at)):
            yield Fault(refusal.rule, refusal.code, where, refusal.facts)
        if model.wounds > life or (model.wounds and state.phase in (Phase.DEPLOY, Phase.VALUES)):
            yield Fault("chests.damage", "illegal-chests-damage", where, {"model": model.name, "life": life})
        if model.ap > model.profile.ap:
            yield _fault("ap", "ap", where, model=model.name, limit=model.profile.ap)
        uses_alchemy = model.components or model.concentration or model.cast or model.collected
        is_acting = state.activation is not None and state.activation.model == index
        if not state.core.ranged and (uses_alchemy or model.changes != NO_CHANGES or (model.halted and not is_acting)):
            yield Fault("chests.light", "illegal-chests-light", where, {})
        elif (uses_alchemy or model.stones) and not model.profile.alchemy:
            yield Fault("chests.alchemist", "illegal-chests-alchemist", where, {"model": model.name})
        elif max(model.cast, default=-1) >= (count := len(alchemy.formulas_of(model))):
            yield Fault("chests.alchemist", "chests-no-such-formula", where, {"model": model.name, "count": count})


def _stage_fits(state: State) -> bool:
    activation, fight = state.activation, state.fight
    if activation and (state.models[activation.model].seat != state.seat or state.phase in (Phase.NAME, Phase.OVER)):
        return False
    if state.phase not in (Phase.ATTACK, Phase.DEFEND, Phase.REPLY):
        late = activation is not None and activation.late and state.core.short_reactivation
        return not fight and not late and (state.phase is not Phase.NAME or bool(state.standing))
    if not (activation and fight and state.models[fight.attacker].standing):
        return False
    if state.phase is Phase.REPLY:
        is_shot = fight.defender in shooting.targets(state, fight.attacker) and not (fight.charge or fight.card)
        return is_shot and shooting.can_reply(state, fight.attacker, fight.defender)
    cards = actions.playable_cards(state._replace(phase=Phase.ATTACK)) if state.phase is Phase.DEFEND else []
    return fight.defender in state.engaged(fight.attacker) and fight.card in (None, *cards)
