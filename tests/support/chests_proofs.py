"""Close finishes of the chests, and rivals who try to break what is proved about them."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random

from solvers.chests.evaluate import bots, next_move
from solvers.chests.rules import move_sample, notation, referee, rounds
from solvers.chests.rules.destinations import Destinations
from solvers.chests.rules.game import GAME
from solvers.chests.rules.movement.obstacles import CONTACT, GRID_STEP
from solvers.chests.rules.notation import Move
from solvers.chests.rules.options import BALANCED_WARBANDS, read_options
from solvers.chests.rules.pieces import CHESTS, Scenery, Table
from solvers.chests.rules.scoring import Chest
from solvers.chests.rules.state import Ending, Phase, State, undeployed_models
from solvers.chests.solve.race.conditions import Unless
from solvers.chests.solve.race.definitions import outcome_of
from solvers.chests.solve.race.guarantee import best_guarantee
from solvers.chests.solve.race.listed import listed_race
from solvers.chests.solve.settled import Settled, forced_win, settled
from solvers.core.budget import Budget
from solvers.core.game import CHANCE
from tests.support import playing

RIVALS = ("thief", "blocker", "easy", "random", "thief", "blocker", "strong")  # they take turns
FAULTS = ("broken", "lost on the way")
_SITES = ((2.5, 5.5), (12, 6.5), (21.5, 5.5), (2.5, 18.5), (12, 17.5), (21.5, 18.5))
_ATTACKS = ("attack", "charge", "shoot", "cast")


def close_finish(seed: int) -> State:
    """A late round, under either core, with a few models round the chests. Some are hurt, and some have acted."""
    rng = Random(seed)
    players, core = rng.choice((3, 3, 4)), rng.choice(("book", "light"))
    armed = [f"{name}-125" for name in rng.sample(BALANCED_WARBANDS, players)]
    rules, zones = read_options({"core": core, "warbands": armed if rng.random() < 0.6 else []}, players)
    scenery = tuple(Scenery(1, x, y, rng.uniform(0, 180)) for x, y in _SITES if rng.random() < 0.5)
    fallen = tuple(model._replace(ap=0, wounds=sum(model.profile.life)) for model in undeployed_models(rules.warbands))
    chests = tuple(Chest(rng.choice((0, 1, 1, 2, 2, 3, 5)), first, rng.randint(1, players)) for first in (5, 6, 7))
    seat, spread = rng.randint(1, players), rng.choice((2, 3, 5))
    score = tuple(rng.randint(4, 6) if each == seat else rng.randint(0, 6) for each in range(1, players + 1))
    state = State(rules, Table(players, scenery, zones=zones), fallen, Phase.ACT, score, seat, turn=4, chests=chests)
    is_new_round = rng.random() < 0.15
    activated = {(model.seat, model.card) for model in fallen if not is_new_round and rng.random() < 0.3}
    own = rng.choice([index for index, model in enumerate(fallen) if model.seat == seat])
    for index in dict.fromkeys([own, *rng.sample(range(len(fallen)), rng.randint(3, 8))]):
        model = fallen[index]
        places = iter(lambda: tuple(round(rng.gauss(middle, spread), 2) for middle in rng.choice(CHESTS)), None)
        x, y = next(place for place in places if not state.pathfinder(index).blocker((place[0], place[1])))
        has_acted = (model.seat, model.card) in activated
        ap = rng.randint(0, model.profile.ap) if has_acted else model.profile.ap
        halted = has_acted and core == "book" and rng.random() < 0.2
        wounds = rng.choice((0, 0, rng.randrange(model.wounds)))
        state = state.with_model(index, model._replace(at=(x, y), ap=ap, wounds=wounds, halted=halted))
    state = state._replace(activated=frozenset(activated))
    if is_new_round:
        return state._replace(phase=Phase.NAME)
    return state._replace(passes=rng.randrange(players)) if rounds.ready_models(state) else close_finish(seed + 10**9)


def ordinary_finish(seed: int) -> State:
    """In a game between easy bots, the first decision at which the result is settled, or else the end."""
    players, core = 3 + seed % 2, ("book", "book", "light")[seed % 3]
    options = {"core": core, "warbands": [f"{name}-125" for name in BALANCED_WARBANDS[:players]]}
    for state in playing.played_on(GAME, GAME.start(players, options, seed).state, [bots.easy] * players, seed):
        if state.phase in (Phase.NAME, Phase.ACT) and settled(state, state.seat):
            break
    return state


def attempts_to_break(seed: int, finish: Callable[[int], State] = close_finish) -> Counter[str]:
    """What was proved in a finish, the game that one kind of rival played against that, and its `FAULTS`."""
    state, rival = finish(seed), RIVALS[seed % len(RIVALS)]
    tally = Counter({"positions": 1})
    if not state.ending and (claim := settled(state, state.seat)):
        tally.update(["with a condition" if claim.unless else "proved", "games"])
        tally.update(faults(state, claim, rival, Random(f"{seed} {rival}")))
    return tally


def faults(state: State, claim: Settled, rival: str, rng: Random) -> Iterator[str]:
    """Play to the end. A player who forces the result follows the proof, which is made afresh at each move."""
    round, may_attack = state.turn, Unless.ATTACK not in claim.unless
    while (actor := referee.actor(state)) is not None and state.turn <= claim.round:
        if actor == CHANCE:
            outcomes, weights = zip(*referee.outcomes(state), strict=True)
            is_worst = state.phase is Phase.TRAP and rng.random() < 0.5
            move = outcomes[-1] if is_worst else rng.choices(outcomes, weights)[0]
        elif state.turn > round or claim.winner not in (None, actor):
            move = _rival_move(state, rival if state.turn == round else "random", may_attack, rng)
        elif not _upholds(proof := (forced_win if claim.winner else settled)(state, actor), claim):
            yield "lost on the way"
            return
        elif proof and proof.plan.turn:
            move = proof.plan.turn[0]
        elif state.phase is Phase.ACT:
            move = _rival_move(state, rival, may_attack, rng)
        else:
            move = move_sample.legal_moves(state)[-1]  # Inactive, or no shot back
        state = referee.apply(state, move)
    is_excused = Unless.WIPE_OUT in claim.unless and state.ending is Ending.ALONE
    if not (is_excused or (state.ending and state.winner == claim.winner)):
        yield "broken"


def attempts_on_solve(seed: int) -> Counter[str]:
    """The games against a player who follows Solve for a round, and those that end below what it first promised."""
    start = close_finish(seed)
    promise, tally = best_guarantee(start, Budget()), Counter[str]()
    assert promise.race.outcome
    for rival in ("thief", "blocker"):
        state, turn, rng = start, list(promise.plan.turn), Random(f"{seed} {rival}")
        may_attack = Unless.ATTACK not in promise.unless
        while (actor := referee.actor(state)) is not None and state.turn == start.turn:
            if actor == CHANCE:
                move = rng.choices(*zip(*referee.outcomes(state), strict=True))[0]
            elif actor != start.seat:
                move = _rival_move(state, rival, may_attack, rng)
            elif state.phase in (Phase.ACT, Phase.NAME):
                if not turn:  # Solve may now offer more, with a condition that the rivals then respect
                    latest = best_guarantee(state, Budget())
                    turn, may_attack = list(latest.plan.turn), may_attack and Unless.ATTACK not in latest.unless
                move = turn.pop(0) if turn else next_move.stop_move(state)
            else:
                move = move_sample.legal_moves(state)[-1]
            state = referee.apply(state, move)
        is_kept = outcome_of(listed_race(start, ()), state.chests).rank[:2] >= promise.race.outcome.rank[:2]
        tally.update({"games": 1, "broken": not is_kept})
    return tally


def _upholds(proof: Settled | None, claim: Settled) -> bool:
    """Whether a later proof has the same result, and needs the rivals to keep the peace only if the claim did."""
    return bool(proof and proof.winner == claim.winner and {*proof.unless} & {Unless.ATTACK} <= {*claim.unless})


def _rival_move(state: State, rival: str, may_attack: bool, rng: Random) -> Move:
    if state.phase is not Phase.ACT:
        return rng.choice(move_sample.legal_moves(state))
    if rival in bots.BOTS:
        wanted = [notation.parse(state, GAME.normalize_move(state, bots.BOTS[rival](state, (), rng)))]
    else:
        wanted = []
    moves = (move for each in (wanted, _spoilers(state, rival, rng)) for move in each)
    allowed = (move for move in moves if move and (may_attack or move.verb not in _ATTACKS))
    return next_move.first_legal(state, allowed) or next_move.stop_move(state)


def _spoilers(state: State, rival: str, rng: Random) -> Iterator[Move | None]:
    """A thief goes for any chest that it can. A blocker first stands next to a foe, or between a foe and a chest."""
    ready = rounds.ready_models(state)
    if not state.must_act and rng.random() < 0.1:
        return
    for index in rng.sample(ready, len(ready)):
        foes, model = state.foes(index), state.models[index]
        if rival == "blocker" and foes and rng.random() < 0.7:
            yield from (move for move in move_sample.moves_of(state, index) if move.verb in _ATTACKS)
            foe = state.models[rng.choice(foes)].disc
            x, y = min(CHESTS, key=lambda chest: math.dist(chest, foe[:2]))
            share = rng.choice((0, rng.random()))
            spot = foe._replace(x=foe.x + share * (x - foe.x), y=foe.y + share * (y - foe.y))
            for verb, limit in (("walk", model.profile.walk), ("run", model.profile.run)):
                end = Destinations(state, index).towards(spot, CONTACT + GRID_STEP * state.core.ranged, limit)
                yield Move(verb, index, point=end) if end else None
        locked = [number for number, chest in enumerate(state.chests) if chest.value]
        locked.sort(key=lambda number: math.dist(CHESTS[number], model.disc[:2]) * rng.uniform(0.3, 1))
        yield from (next_move.towards_pick(state, index, number) for number in locked)
        if state.must_act:
            yield from move_sample.moves_of(state, index)
