"""Plays the dice and the cards that a state is waiting for through the referee, in every way that they can fall."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from solvers.chests.evaluate.simulator.rules import FRAIL_LIFE
from solvers.chests.rules import actions, mind_rolls, referee, rounds, shooting
from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.state import Phase, State, in_range
from solvers.chests.solve import odds, ranged_odds

Outcome = tuple[float, State]

_AT_REST = (Phase.ACT, Phase.NAME, Phase.INITIATIVE, Phase.OVER)


def outcomes(state: State, chance: float = 1.0) -> Iterator[Outcome]:
    """The states at the next action or the round's end, with their chances. A choice on the way is the usual one."""
    if state.phase in _AT_REST:
        yield chance, state
    else:
        for share, after in _next_step(state):
            if share:
                yield from outcomes(after, chance * share)


def with_initiative(found: Iterable[Outcome]) -> Iterator[Outcome]:
    """The same, with the roll for the initiative played too."""
    for chance, state in found:
        if state.phase is not Phase.INITIATIVE:
            yield chance, state
            continue
        seats = [seat for seat, _ in state.contest]
        shares = odds.initiative([mind_rolls.roller_of(state, seat) for seat in seats])
        for seat, share in zip(seats, shares, strict=True):
            yield chance * float(share), state._replace(phase=Phase.NAME, seat=seat, contest=())


def grouped(found: Iterable[Outcome]) -> list[list[Outcome]]:
    """Together, those that differ only in the wounds of models that still stand."""
    groups: defaultdict[object, list[Outcome]] = defaultdict(list)
    for chance, state in found:
        models = tuple((model.standing, model.ap, model.changes) for model in state.models)
        groups[models, state.phase, state.seat, state.chests].append((chance, state))
    return list(groups.values())


def needs_its_ap(state: State, index: int) -> bool:
    """Whether paying 1 AP on a rival's turn would cost a model a pick."""
    model = state.models[index]
    usable = model.ap - rounds.reactivation_cost(state._replace(activation=None), index)
    at_a_lock = any(chest.value and in_range(model, number) for number, chest in enumerate(state.chests))
    return at_a_lock and usable % 2 == 1


def _next_step(state: State) -> Iterator[Outcome]:
    fight, bout = state.fight, state.bout
    if fight and state.phase in (Phase.ATTACK, Phase.DEFEND):
        # The attacker's card, even if it is chosen, may be a secret from the seat that asks.
        defender = state.models[fight.defender]
        pays = defender.ap and (defender.fighter.life_left <= FRAIL_LIFE or not needs_its_ap(state, fight.defender))
        chosen = state._replace(phase=Phase.DEFEND, fight=fight._replace(card=CombatCard.NORMAL))
        yield 1.0, actions.play_card(chosen, CombatCard.NORMAL if pays else CombatCard.INACTIVE)
    elif fight and state.phase is Phase.REPLY:
        yield 1.0, shooting.answer(state, shoots_back=not needs_its_ap(state, fight.defender))
    elif state.phase in (Phase.SHOT, Phase.CAST):
        yield from ((float(share), after) for share, after in ranged_odds.after_dice(state))
    elif bout and state.pending_move and bout.opposed:
        away = float(odds.wins_reflexes(bout))
        rolled = state._replace(bout=bout._replace(first_half=()))
        yield away, actions.after_roll_to_leave(rolled, caught=False)
        yield 1 - away, actions.after_roll_to_leave(rolled, caught=True)
    elif bout:
        first, second = bout.fighters
        for (lost, dealt), share in odds.bout_outcomes(bout._replace(first_half=(), last=None)).items():
            ended = bout._replace(fighters=(first.hurt(lost), second.hurt(dealt)), pending=(), first_half=())
            yield float(share), actions.continue_bout(state._replace(bout=ended))
    else:
        steps = referee.outcomes(state)
        total = sum(weight for _, weight in steps)
        yield from ((weight / total, referee.apply(state, move)) for move, weight in steps)
