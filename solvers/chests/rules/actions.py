"""The referee's rules for what a model does with its AP: moving, picking and fighting, and the dice that follow.

Shots and formulas are paid for here, and carried out in `shooting` and `alchemy`.
"""

import math
from functools import lru_cache

from solvers.chests.rules import alchemy, combat, rounds, set_up, shooting, sight
from solvers.chests.rules.combat import CombatCard, attacker_cards, defender_cards
from solvers.chests.rules.dice import COLOURS, Face
from solvers.chests.rules.movement.obstacles import CONTACT, gap
from solvers.chests.rules.movement.pathfinder import Pathfinder
from solvers.chests.rules.movement.routes import TableRoute
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHEST_DISCS, Disc, Point, Scenery
from solvers.chests.rules.scoring import Chest
from solvers.chests.rules.state import Activation, Casting, Fight, PendingMove, Phase, State, in_contact, in_range
from solvers.chests.rules.verbs import UnknownVerb
from solvers.core.errors import IllegalMove
from solvers.core.tuples import replaced

COSTS = {"walk": 1, "charge": 1, "run": 2, "pick": 1, "attack": 1, "shoot": 1, "concentrate": 1, "cast": 1}
_MOVES = ("walk", "run", "charge")
_RANGED = ("shoot", "concentrate", "cast")


def act(state: State, move: Move) -> State:
    """Check a model's action, pay its AP, and carry it out as far as the next card or roll."""
    index = move.model
    assert index is not None
    if move.verb == "charge" and move.target in state.engaged(index):
        names = {"model": state.models[index].name, "foe": state.models[move.target].name}
        raise IllegalMove("chests.charge", "chests-in-contact", **names)
    activation = check_allowed(state, index, move.verb)
    paid = with_action_paid(state, index, activation, COSTS[move.verb], picks=move.verb == "pick")
    if move.verb in ("charge", "run"):
        paid = paid.with_model(index, paid.models[index]._replace(halted=True))
    if move.verb == "shoot":
        return shooting.shoot(paid, index, _checked_foe(state, index, move))
    if move.verb == "concentrate":
        return alchemy.concentrate(paid, index)
    if move.verb == "cast":
        assert move.target is not None
        return alchemy.cast(paid, Casting(index, move.target, move.number - 1))
    if move.verb == "pick":
        return _pick(paid, index, move.number - 1)
    if move.verb == "attack":
        target = _checked_foe(state, index, move)
        if target not in state.engaged(index):
            raise _no_contact_error(state, index, target)
        return paid._replace(phase=Phase.ATTACK, fight=Fight(index, target))
    if move.verb not in _MOVES:
        raise UnknownVerb(f"the referee cannot carry out {move.verb!r}")
    end = _checked_destination(state, index, move)
    return _continue_move(paid, index, PendingMove(end, foes_left_behind(state, index, end), move.target))


def with_action_paid(state: State, index: int, activation: Activation, cost: int, picks: bool = False) -> State:
    """The state in which a model has begun an action, and paid for it and for any reactivation."""
    model = state.models[index]
    paid = state.with_model(index, model._replace(ap=model.ap - cost - rounds.reactivation_cost(state, index)))
    return rounds.with_activation(paid, activation._replace(just_picked=picks))._replace(
        activated=state.activated | {(model.seat, model.card)}, must_act=False, passes=0
    )


def foes_left_behind(state: State, index: int, end: Point) -> tuple[int, ...]:
    """The foes that a model must get away from to move there. If one roll decides, it is against the first."""
    moved_base = state.models[index]._replace(at=end).disc
    foes = [foe for foe in state.engaged(index) if not in_contact(moved_base, state.models[foe].disc)]
    if state.core.one_roll_to_leave:
        fighters = {foe: state.models[foe].fighter for foe in foes}
        foes.sort(key=lambda foe: (-fighters[foe].profile.reflexes, COLOURS.index(fighters[foe].colour)))
    return tuple(foes)


def foe_in_the_way(state: State, index: int, end: Point) -> int | None:
    """A foe that forbids a walk or a run to end there, since the model would be in contact with it."""
    moved_base = state.models[index]._replace(at=end).disc
    foes = () if state.core.free_contact else state.foes(index)
    return next((foe for foe in foes if in_contact(moved_base, state.models[foe].disc)), None)


def check_core(state: State) -> None:
    """Refuse what the light rules do not have."""
    if not state.core.ranged:
        raise IllegalMove("chests.light")


def check_payable(state: State, index: int, cost: int) -> Activation:
    """The activation in which the model may spend this many AP now. It raises IllegalMove if there is none."""
    activation, model = rounds.activation_of(state, index), state.models[index]
    if cost > model.ap:
        raise IllegalMove("chests.ap", model=model.name, cost=cost, ap=model.ap)
    if (total := cost + rounds.reactivation_cost(state, index)) > model.ap:
        raise IllegalMove("chests.late", "chests-reactivation-ap", model=model.name, cost=total, ap=model.ap)
    if cost > 1 and activation.late and state.core.short_reactivation:
        raise IllegalMove("chests.late", model=model.name)
    return activation


def check_allowed(state: State, index: int, verb: str) -> Activation:
    """The activation in which the model may use this verb now. It raises IllegalMove if there is none."""
    if verb not in COSTS:
        raise UnknownVerb(f"the referee knows no action {verb!r}")
    if verb in _RANGED:
        check_core(state)
    activation, model = check_payable(state, index, COSTS[verb]), state.models[index]
    if verb in _MOVES and model.halted:
        raise IllegalMove("chests.moving", "chests-halted", model=model.name)
    if verb == "pick" and activation.just_picked:
        raise IllegalMove("chests.pick-twice", model=model.name)
    if verb in _MOVES and not getattr(model.profile, verb):
        raise IllegalMove("chests.moving", "chests-no-such-move", model=model.name, verb=verb)
    if verb == "charge" and not state.core.free_contact and state.engaged(index):
        raise IllegalMove("chests.leaving", "chests-charge-from-fight", model=model.name)
    return activation


def is_allowed(state: State, index: int, verb: str) -> bool:
    """Whether the model has the turn and the AP for this verb. Its target or destination is not checked."""
    try:
        check_allowed(state, index, verb)
    except IllegalMove:
        return False
    return True


def charge_point(state: State, index: int, target: int) -> Point | None:
    """Where the shortest charge at a foe ends, or None if the foe is out of reach or out of sight."""
    route = charge_route(state, index, target)
    return route.points[-1] if route else None


def charge_points(state: State, index: int) -> dict[int, Point]:
    """The same for each foe that a standing model can charge. The searches share one pathfinder, and so its graph."""
    pathfinder, limit, engaged = state.pathfinder(index), state.models[index].profile.charge, state.engaged(index)
    if not limit or (engaged and not state.core.free_contact):
        return {}
    foes = (foe for foe in state.foes(index) if foe not in engaged and sight.sees(state, index, foe))
    routes = {foe: pathfinder.approach(state.models[foe].disc, CONTACT, limit) for foe in foes}
    return {foe: route.points[-1] for foe, route in routes.items() if route}


def charge_route(state: State, index: int, target: int) -> TableRoute | None:
    model, foe = state.models[index], state.models[target]
    if (
        not model.standing
        or not foe.standing
        or index == target
        or gap(model.disc, foe.disc) > model.profile.charge + CONTACT
        or not sight.sees(state, index, target)
    ):
        return None
    pathfinder = state.pathfinder(index)
    return _shortest_charge(pathfinder.scenery, pathfinder.discs, model.disc, foe.disc, model.profile.charge)


@lru_cache(maxsize=256)  # the board, the odds and the referee ask about the same charges
def _shortest_charge(
    scenery: tuple[Scenery, ...], discs: tuple[Disc, ...], mover: Disc, foe: Disc, limit: float
) -> TableRoute | None:
    return Pathfinder(scenery, discs, mover).approach(foe, CONTACT, limit)


def playable_cards(state: State) -> list[CombatCard]:
    """The combat cards that the player to choose may play."""
    assert state.fight
    if state.phase is Phase.ATTACK:
        return list(attacker_cards(state.fight.charge))
    return list(defender_cards(state.models[state.fight.defender].ap))


def play_card(state: State, card: CombatCard) -> State:
    """Play a combat card for the attacker, or for the defender, which begins the rolls."""
    fight = state.fight
    assert fight
    defender = state.models[fight.defender]
    if card not in playable_cards(state):
        if state.phase is Phase.DEFEND:
            raise IllegalMove("chests.ap", model=defender.name, cost=1, ap=0)
        raise IllegalMove("chests.charge" if fight.charge else "chests.melee-details", "chests-must-attack", card=card)
    if state.phase is Phase.ATTACK:
        state = state._replace(phase=Phase.DEFEND, fight=fight._replace(card=card))
        return state if defender.ap else play_card(state, CombatCard.INACTIVE)
    assert fight.card
    state = state.with_model(fight.defender, defender._replace(ap=defender.ap - (card is not CombatCard.INACTIVE)))
    attacker = state.models[fight.attacker]
    bout = combat.melee_bout(attacker.fighter, defender.fighter, fight.card, card, fight.charge, state.core)
    return continue_bout(state._replace(bout=bout))


def apply_roll(state: State, faces: tuple[Face, ...]) -> State:
    """Apply one roll of the bout under way."""
    assert state.bout
    bout = state.bout.after(faces)
    if bout.last and bout.last.result in ("away", "caught"):
        return after_roll_to_leave(state._replace(bout=bout), caught=bout.last.result == "caught")
    return continue_bout(state._replace(bout=bout))


def after_roll_to_leave(state: State, caught: bool) -> State:
    """Go on once the Reflexes roll to leave a fight is decided."""
    bout, pending_move = state.bout, state.pending_move
    assert bout and pending_move
    if state.core.one_roll_to_leave:
        pending_move = pending_move._replace(caught=True) if caught else pending_move._replace(foes=())
    bout = bout._replace(pending=bout.rolls_if_quicker(int(caught)))
    return continue_bout(state._replace(bout=bout, pending_move=pending_move))


def apply_trap(state: State, maces: int) -> State:
    """Wound every model in range of the chest that was just opened, once for each mace rolled."""
    for index, model in enumerate(state.models):
        if in_range(model, state.opened):
            state = state.with_damage(index, maces)
    return rounds.after_action(state)


def _pick(state: State, index: int, number: int) -> State:
    model = state.models[index]
    if not 0 <= number < len(state.chests):
        raise IllegalMove("chests.table", "chests-no-such-chest", number=number + 1)
    chest = state.chests[number]
    if not chest.value:
        raise IllegalMove("chests.open", number=number + 1)
    if not in_range(model, number):
        distance = math.ceil(gap(model.disc, CHEST_DISCS[number]) * 100) / 100
        raise IllegalMove("chests.pick", model=model.name, number=number + 1, distance=distance)
    state = state._replace(chests=replaced(state.chests, number, Chest(chest.value - 1, chest.first, model.seat)))
    return rounds.after_action(state) if chest.value > 1 else state._replace(phase=Phase.TRAP, opened=number)


def _checked_foe(state: State, index: int, move: Move) -> int:
    assert move.target is not None
    if move.target not in state.foes(index):
        rule = "chests.shooting" if move.verb == "shoot" else "chests.melee"
        raise IllegalMove(rule, "chests-no-foe", model=state.models[move.target].name)
    return move.target


def _no_contact_error(state: State, index: int, target: int, end: Point | None = None) -> IllegalMove:
    model, foe = state.models[index], state.models[target]
    distance = round(gap(model._replace(at=end or model.at).disc, foe.disc), 2)
    return IllegalMove("chests.contact", model=model.name, foe=foe.name, distance=distance)


def _checked_destination(state: State, index: int, move: Move) -> Point:
    model, end = state.models[index], move.point
    limit = float(getattr(model.profile, move.verb))
    if move.verb == "charge":
        target = _checked_foe(state, index, move)
        if not sight.sees(state, index, target):
            raise IllegalMove("chests.sight", model=model.name, foe=state.models[target].name)
        if end is None:
            route = state.pathfinder(index).approach(state.models[target].disc, CONTACT)
            raise _out_of_reach_error(model.name, move.verb, limit, route.length if route else None)
        if not in_contact(model._replace(at=end).disc, state.models[target].disc):
            raise _no_contact_error(state, index, target, end)
    assert end is not None
    if end == model.at:
        raise IllegalMove("chests.round-details", "chests-no-length")
    if refusal := set_up.overlap_error(state, index, end):
        raise refusal
    if not state.pathfinder(index).route(end, limit):
        route = state.pathfinder(index).route(end)
        raise _out_of_reach_error(model.name, move.verb, limit, route.length if route else None)
    if move.verb != "charge" and (foe := foe_in_the_way(state, index, end)) is not None:
        raise IllegalMove("chests.no-contact", model=model.name, foe=state.models[foe].name)
    return end


def _out_of_reach_error(model: str, verb: str, limit: float, length: float | None) -> IllegalMove:
    if length is None:
        return IllegalMove("chests.obstacles", "chests-no-way", model=model)
    distance = math.ceil(length * 100) / 100
    return IllegalMove("chests.moving", model=model, verb=verb, limit=limit, distance=distance)


def _continue_move(state: State, index: int, pending_move: PendingMove) -> State:
    """Roll against the next foe in contact. When none is left, make the move, and begin a charge's melee."""
    model = state.models[index]
    if not model.standing:
        return rounds.after_action(state)
    if pending_move.foes:
        begin = combat.free_strike_bout if pending_move.caught else combat.leaving_bout
        bout = begin(model.fighter, state.models[pending_move.foes[0]].fighter)
        return state._replace(
            phase=Phase.BOUT, pending_move=pending_move, fight=Fight(index, pending_move.foes[0]), bout=bout
        )
    state = state.with_model(index, model._replace(at=pending_move.end))
    if pending_move.target is None:
        return rounds.after_action(state)
    return state._replace(
        phase=Phase.ATTACK, fight=Fight(index, pending_move.target, charge=True), bout=None, pending_move=None
    )


def continue_bout(state: State) -> State:
    """Copy the bout's wounds to the models, then wait for its next roll or go on with the activation."""
    fight, bout, pending_move = state.fight, state.bout, state.pending_move
    assert fight and bout
    for index, fighter in zip((fight.attacker, fight.defender), bout.fighters, strict=True):
        state = state.with_damage(index, fighter.wounds - state.models[index].wounds)
    if bout.due:
        return state._replace(phase=Phase.BOUT)
    if pending_move:
        return _continue_move(state, fight.attacker, pending_move._replace(foes=pending_move.foes[1:]))
    return rounds.after_action(state)
