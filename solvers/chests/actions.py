"""What a model does with its AP: moving, picking and fighting, and the dice that follow."""

import math

from solvers.chests import combat, rounds, setting
from solvers.chests.combat import Card
from solvers.chests.dice import Face
from solvers.chests.ground import CONTACT, gap
from solvers.chests.melee import attacker_cards, defender_cards
from solvers.chests.notation import Move
from solvers.chests.pieces import CHEST_DISCS, Point
from solvers.chests.scoring import Chest
from solvers.chests.state import Activation, Fight, Journey, Phase, State, in_contact, in_range
from solvers.core.errors import IllegalMove
from solvers.core.tuples import replaced

COSTS = {"walk": 1, "charge": 1, "run": 2, "pick": 1, "attack": 1}


def act(state: State, move: Move) -> State:
    index = move.model
    assert index is not None
    activation, model, cost = permit(state, index, move.verb), state.models[index], COSTS[move.verb]
    spent = state.with_model(index, model._replace(ap=model.ap - cost))._replace(
        activation=activation._replace(
            just_picked=move.verb == "pick", halted=activation.halted or move.verb in ("charge", "run")
        ),
        activated=state.activated | {(model.seat, model.card)},
        must_act=False,
        passes=0,
    )
    if move.verb == "pick":
        return _pick(spent, index, move.number - 1)
    if move.verb == "attack":
        target = _foe(state, index, move)
        if target not in state.engaged(index):
            raise _apart(state, index, target)
        return spent._replace(phase=Phase.ATTACK, fight=Fight(index, target))
    end = _destination(state, index, move)
    there = model._replace(at=end).disc
    left = tuple(foe for foe in state.engaged(index) if not in_contact(there, state.models[foe].disc))
    return _travelled(spent, index, Journey(end, left, move.target))


def permit(state: State, index: int, verb: str) -> Activation:
    """The activation in which a model may do this kind of thing now. It raises if there is none."""
    activation, model, cost = rounds.activation_of(state, index), state.models[index], COSTS[verb]
    if cost > model.ap:
        raise IllegalMove("chests.ap", model=model.name, cost=cost, ap=model.ap)
    if cost > 1 and activation.late:
        raise IllegalMove("chests.late", model=model.name)
    if verb == "pick" and activation.just_picked:
        raise IllegalMove("chests.pick-twice", model=model.name)
    if verb in ("walk", "run", "charge") and activation.halted:
        raise IllegalMove("chests.moving", "chests-halted", model=model.name)
    return activation


def may(state: State, index: int, verb: str) -> bool:
    try:
        permit(state, index, verb)
    except IllegalMove:
        return False
    return True


def charge_point(state: State, index: int, target: int) -> Point | None:
    """Where the shortest charge at a foe ends."""
    model, foe = state.models[index], state.models[target]
    if (
        not model.standing
        or not foe.standing
        or index == target
        or gap(model.disc, foe.disc) > model.profile.charge + CONTACT
    ):
        return None
    route = state.ground(index).approach(foe.disc, CONTACT, model.profile.charge)
    return route.points[-1] if route else None


def cards(state: State) -> list[Card]:
    """The combat cards that the player to choose may play."""
    assert state.fight
    if state.phase is Phase.ATTACK:
        return list(attacker_cards(state.fight.charge))
    return list(defender_cards(state.models[state.fight.defender].ap))


def choose(state: State, card: Card) -> State:
    fight = state.fight
    assert fight
    defender = state.models[fight.defender]
    if card not in cards(state):
        if state.phase is Phase.DEFEND:
            raise IllegalMove("chests.ap", model=defender.name, cost=1, ap=0)
        raise IllegalMove("chests.charge" if fight.charge else "chests.melee-details", "chests-must-attack", card=card)
    if state.phase is Phase.ATTACK:
        state = state._replace(phase=Phase.DEFEND, fight=fight._replace(card=card))
        return state if defender.ap else choose(state, Card.INACTIVE)
    assert fight.card
    state = state.with_model(fight.defender, defender._replace(ap=defender.ap - (card is not Card.INACTIVE)))
    bout = combat.melee(state.models[fight.attacker].fighter, defender.fighter, fight.card, card, fight.charge)
    return fought(state._replace(bout=bout))


def rolled(state: State, faces: tuple[Face, ...]) -> State:
    assert state.bout
    return fought(state._replace(bout=state.bout.after(faces)))


def trapped(state: State, maces: int) -> State:
    for index, model in enumerate(state.models):
        if in_range(model, state.opened):
            state = state.wounded(index, model.wounds + maces)
    return rounds.carried_on(state)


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
    return rounds.carried_on(state) if chest.value > 1 else state._replace(phase=Phase.TRAP, opened=number)


def _foe(state: State, index: int, move: Move) -> int:
    assert move.target is not None
    if move.target not in state.foes(index):
        raise IllegalMove("chests.melee", "chests-no-foe", model=state.models[move.target].name)
    return move.target


def _apart(state: State, index: int, target: int, end: Point | None = None) -> IllegalMove:
    model, foe = state.models[index], state.models[target]
    distance = round(gap(model._replace(at=end or model.at).disc, foe.disc), 2)
    return IllegalMove("chests.contact", model=model.name, foe=foe.name, distance=distance)


def _destination(state: State, index: int, move: Move) -> Point:
    model, end = state.models[index], move.point
    limit = float(getattr(model.profile, move.verb))
    if move.verb == "charge":
        target = _foe(state, index, move)
        if target in state.engaged(index):
            raise IllegalMove("chests.charge", "chests-in-contact", model=model.name, foe=state.models[target].name)
        if end is None:
            route = state.ground(index).approach(state.models[target].disc, CONTACT)
            raise _out_of_reach(model.name, move.verb, limit, route.length if route else None)
        if not in_contact(model._replace(at=end).disc, state.models[target].disc):
            raise _apart(state, index, target, end)
    assert end is not None
    if end == model.at:
        raise IllegalMove("chests.round-details", "chests-no-length")
    if refusal := setting.blocked(state, index, end):
        raise refusal
    if not state.ground(index).route(end, limit):
        route = state.ground(index).route(end)
        raise _out_of_reach(model.name, move.verb, limit, route.length if route else None)
    return end


def _out_of_reach(model: str, verb: str, limit: float, length: float | None) -> IllegalMove:
    if length is None:
        return IllegalMove("chests.obstacles", "chests-no-way", model=model)
    distance = math.ceil(length * 100) / 100
    return IllegalMove("chests.moving", model=model, verb=verb, limit=limit, distance=distance)


def _travelled(state: State, index: int, journey: Journey) -> State:
    model = state.models[index]
    if not model.standing:
        return rounds.carried_on(state)
    if journey.foes:
        bout = combat.leaving(model.fighter, state.models[journey.foes[0]].fighter)
        return state._replace(phase=Phase.BOUT, journey=journey, fight=Fight(index, journey.foes[0]), bout=bout)
    state = state.with_model(index, model._replace(at=journey.end))
    if journey.target is None:
        return rounds.carried_on(state)
    return state._replace(phase=Phase.ATTACK, fight=Fight(index, journey.target, charge=True), bout=None, journey=None)


def fought(state: State) -> State:
    fight, bout, journey = state.fight, state.bout, state.journey
    assert fight and bout
    for index, fighter in zip((fight.attacker, fight.defender), bout.fighters, strict=True):
        state = state.wounded(index, fighter.wounds)
    if bout.due:
        return state._replace(phase=Phase.BOUT)
    if journey:
        return _travelled(state, fight.attacker, journey._replace(foes=journey.foes[1:]))
    return rounds.carried_on(state)
