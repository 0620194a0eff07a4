"""The simulator's rules: which actions are legal, and what they do. With no generator, every roll gives its mean."""

import numpy as np
from numpy.random import Generator

from solvers.chests.evaluate.simulator.battles import NOBODY, Battles, Stage, Status
from solvers.chests.evaluate.simulator.roster import QUANTILES, Flags, Floats, Indices, Kind, Strike
from solvers.chests.rules.pieces import CHESTS
from solvers.chests.rules.scoring import MAX_SCORE, WINNING_SCORE
from solvers.chests.rules.verbs import ALCHEMY, BEFORE_THE_ACTIONS, CORRECTIONS, RUN, VerbCoverage

COVERAGE = VerbCoverage(
    "the simulator",
    modelled={
        **{name: {"cost": 1, "halts": False} for name in ("pick", "walk", "attack", "shoot", "card")},
        "charge": {"cost": 1, "halts": True},
        "run": {"halts": True},
        **{name: {} for name in ("done", "pass", "start", "roll", "maces")},
    },
    left_out={
        "it begins after them": tuple(name for name in BEFORE_THE_ACTIONS if name != "start"),
        "the evaluator plays them through the referee, in the turn that it judges": (*ALCHEMY, "reply", "decline"),
        "no card is secret here": ("secret",),
        "they are not moves of a player": CORRECTIONS,
    },
)

CHEST_X, CHEST_Y = np.array(CHESTS, np.float32).T
_FURTHEST = 15.0  # inches: nobody sets out for a further chest while a nearer one is locked
_FALLEN = 0.35  # the life below which a model falls, since mean damage leaves fractions
FRAIL_LIFE = 3  # a defender with so little life always pays for a combat card
_MACE = 1 / 6
_SHOTS_LANDING = 0.85  # allows for cover
_CAUGHT = 0.4  # the chance of a free strike at a model that leaves a fight, allowing for its weaker damage


def usable_ap(battles: Battles) -> Floats:
    """The AP that each model can spend on actions, after any that a reactivation would cost."""
    cost = np.float32(battles.roster.rules.core.reactivation_cost)
    ap: Floats = np.maximum(battles.ap - cost * (battles.status == Status.USED), 0)
    return ap


def legal(battles: Battles) -> Flags:
    """By action of the roster, and battle."""
    COVERAGE.check()
    roster, core, count = battles.roster, battles.roster.rules.core, len(battles)
    ap, locked = usable_ap(battles), (battles.locks > 0)[:, None]
    is_acting = battles.stage == Stage.ACT
    ready = (roster.seat[:, None] == battles.seat) & (ap > 0) & is_acting
    ready &= (battles.actor == NOBODY) | (battles.status == Status.ACTING)
    mobile, is_free = ready & (battles.halted == 0), battles.foe == NOBODY
    nearest = np.where(locked, battles.inches, np.inf).min(axis=0)
    there = locked & (battles.inches == 0)
    going = locked & (battles.inches > 0) & (battles.inches <= np.maximum(nearest, _FURTHEST)) & mobile
    can_run = (ap >= RUN.cost) & ~((battles.status == Status.USED) & core.short_reactivation)
    has_picked = (np.arange(roster.size)[:, None] == battles.actor) & (battles.just_picked > 0)
    gaps = np.hypot(battles.x[:, None] - battles.x, battles.y[:, None] - battles.y)
    gaps -= (roster.radius + roster.radius.T)[..., None]
    targets = roster.is_foe[..., None] & (battles.life > 0) & ready[:, None]
    touching = battles.foe[:, None] == np.arange(roster.size)[:, None]
    in_charge = (gaps < roster.charge[..., None]) & (mobile & is_free)[:, None]
    actions = np.concatenate(
        [
            part.reshape(-1, count)
            for part in (
                is_acting,
                (battles.stage == Stage.NAME) & (roster.of_seat @ battles.life > 0),
                going & (roster.walk > 1e-2),
                going & can_run & (np.minimum(battles.inches, roster.run) > RUN.cost * roster.walk),
                there & ready & ~has_picked,
                there.any(axis=0) & mobile & (roster.walk > 1e-2),
                targets & (touching | touching.transpose(1, 0, 2) | in_charge),
                targets & (gaps <= roster.range[..., None]) & is_free[:, None],
            )
        ]
    )
    actions[Kind.STOP] &= (battles.must_act == 0) | ~actions[1:].any(axis=0)
    return actions


def play(battles: Battles, actions: Indices, rng: Generator | None = None) -> None:
    """Play one legal action in each battle, in place."""
    roster = battles.roster
    kinds, models, arguments = roster.kind[actions], roster.model[actions], roster.argument[actions]
    named = np.flatnonzero(kinds == Kind.NAME)
    battles.must_act[:] = 0
    battles.must_act[named] = battles.seat[named] != arguments[named]
    battles.seat[named], battles.stage[named] = arguments[named], Stage.ACT
    is_action, is_pass = kinds > Kind.NAME, (kinds == Kind.STOP) & (battles.actor == NOBODY)
    is_short = _pay(battles, np.flatnonzero(is_action), models[is_action], kinds[is_action])
    for kind, effect in _EFFECTS.items():
        if len(columns := np.flatnonzero(kinds == kind)):
            effect(battles, columns, models[columns], arguments[columns], rng)
    _remove_fallen(battles)
    can_go_on = ((battles.status == Status.ACTING) & (battles.ap > 0)).any(axis=0) & ~is_short
    battles.passes[:] = np.where(is_pass, battles.passes + 1, 0)
    _end_turns(battles, (kinds == Kind.STOP) | (is_action & ~can_go_on))


def roll_initiative(battles: Battles, rng: Generator) -> None:
    """Give it to any seat that has models, in the battles that wait for it."""
    draws = rng.random((battles.roster.players, len(battles))) + (battles.roster.of_seat @ battles.life > 0)
    waiting = battles.stage == Stage.INITIATIVE
    battles.seat[waiting], battles.stage[waiting] = draws.argmax(axis=0)[waiting], Stage.NAME


def income(battles: Battles) -> Floats:
    """By seat: the points that it would score if the round ended now."""
    owned = battles.owners == np.arange(battles.roster.players)[:, None, None]
    points: Floats = (owned * np.where(battles.locks > 0, np.float32(1), np.float32(2))).sum(axis=1)
    return points


def place(battles: Battles, columns: Indices, models: Indices, x: Floats, y: Floats) -> None:
    battles.x[models, columns], battles.y[models, columns] = x, y
    apart = np.hypot(x - CHEST_X[:, None], y - CHEST_Y[:, None])
    battles.inches[:, models, columns] = np.maximum(apart - battles.roster.reach[models, 0], 0)


def _pay(battles: Battles, columns: Indices, models: Indices, kinds: Indices) -> Flags:
    """Begin the actions. It gives the battles in which the action is the whole of a short reactivation."""
    roster, core = battles.roster, battles.roster.rules.core
    status, actor = battles.status[models, columns], battles.actor[columns].astype(np.intp)
    changes = (actor != NOBODY) & (actor != models)
    battles.status[actor[changes], columns[changes]] = Status.USED
    card = np.full(len(battles), NOBODY)
    card[columns] = np.where(status == Status.FRESH, roster.card[models], NOBODY)
    battles.status[(roster.card[:, None] == card) & (battles.status == Status.FRESH)] = Status.ACTING
    battles.status[models, columns] = Status.ACTING
    cost = np.where(kinds == Kind.RUN, RUN.cost, 1) + core.reactivation_cost * (status == Status.USED)
    battles.ap[models, columns] -= cost
    battles.actor[columns], battles.just_picked[columns] = models, kinds == Kind.PICK
    is_short = np.zeros(len(battles), bool)
    is_short[columns] = (status == Status.USED) & core.short_reactivation
    return is_short


def _damage(
    battles: Battles,
    columns: Indices,
    strikers: Indices,
    targets: Indices,
    strike: Indices | int,
    rng: Generator | None,
) -> Floats:
    roster, life = battles.roster, battles.life[strikers, columns]
    colour = (life <= roster.yellow[strikers]).astype(np.intp) + (life <= roster.red[strikers])
    blow = strike, colour, strikers, targets
    damage: Floats = roster.damage[*blow, rng.integers(QUANTILES, size=len(life))] if rng else roster.mean_damage[blow]
    return damage


def _happens(chance: float, count: int, rng: Generator | None) -> Flags | float:
    return chance if rng is None else rng.random(count) < chance


def _step(battles: Battles, columns: Indices, models: Indices, _: Indices, rng: Generator | None) -> None:
    """Leave any fight."""
    foes = battles.foe[models, columns].astype(np.intp)
    if (engaged := foes != NOBODY).any():
        columns, models, foes = columns[engaged], models[engaged], foes[engaged]
        blow = _damage(battles, columns, foes, models, Strike.PLAIN, rng)
        battles.life[models, columns] -= blow * _happens(_CAUGHT, len(columns), rng)
        _leave(battles, columns, models)


def _leave(battles: Battles, columns: Indices, models: Indices) -> None:
    battles.foe[models, columns] = NOBODY
    foes = battles.foe[:, columns]
    battles.foe[:, columns] = np.where(foes == models, NOBODY, foes)


def _travel(battles: Battles, columns: Indices, models: Indices, chests: Indices, speed: Floats) -> None:
    x, y, left = battles.x[models, columns], battles.y[models, columns], battles.inches[chests, models, columns]
    inches, east, north = np.minimum(left, speed[models, 0]), CHEST_X[chests] - x, CHEST_Y[chests] - y
    share = inches / left * (1 - battles.roster.reach[models, 0] / np.hypot(east, north))
    place(battles, columns, models, x + east * share, y + north * share)
    battles.inches[chests, models, columns] = left - inches


def _walk(battles: Battles, columns: Indices, models: Indices, chests: Indices, rng: Generator | None) -> None:
    _step(battles, columns, models, chests, rng)
    _travel(battles, columns, models, chests, battles.roster.walk)


def _run(battles: Battles, columns: Indices, models: Indices, chests: Indices, rng: Generator | None) -> None:
    _step(battles, columns, models, chests, rng)
    _travel(battles, columns, models, chests, battles.roster.run)
    battles.halted[models, columns] = 1


def _pick(battles: Battles, columns: Indices, models: Indices, chests: Indices, rng: Generator | None) -> None:
    battles.locks[chests, columns] -= 1
    battles.owners[chests, columns] = battles.roster.seat[models]
    opened = battles.locks[chests, columns] == 0
    columns, chests = columns[opened], chests[opened]
    dice = battles.dealt[chests, columns]
    maces = dice * _MACE if rng is None else rng.binomial(dice.astype(np.intp), _MACE)
    battles.life[:, columns] -= (battles.inches[chests, :, columns].T == 0) * maces


def _fight(battles: Battles, columns: Indices, models: Indices, foes: Indices, rng: Generator | None) -> None:
    """The defender strikes back, unless that AP is one that it needs to pick a lock."""
    roster = battles.roster
    charges = battles.foe[models, columns] == NOBODY
    at, chargers, charged = columns[charges], models[charges], foes[charges]
    x, y = battles.x[charged, at], battles.y[charged, at]
    east, north = battles.x[chargers, at] - x, battles.y[chargers, at] - y
    share = (roster.radius[chargers, 0] + roster.radius[charged, 0]) / np.maximum(np.hypot(east, north), 1e-3)
    place(battles, at, chargers, x + east * share, y + north * share)
    battles.halted[chargers, at], battles.foe[chargers, at] = 1, charged
    battles.foe[charged, at] = np.where(battles.foe[charged, at] == NOBODY, chargers, battles.foe[charged, at])
    ap, life = battles.ap[foes, columns], battles.life[foes, columns]
    usable = ap - roster.rules.core.reactivation_cost * (battles.status[foes, columns] == Status.USED)
    at_a_lock = ((battles.inches[:, foes, columns] == 0) & (battles.locks[:, columns] > 0)).any(axis=0)
    pays = (ap > 0) & (~at_a_lock | (usable % 2 == 0) | (life <= FRAIL_LIFE))
    dealt = _damage(battles, columns, models, foes, charges.astype(np.intp), rng)
    returned = _damage(battles, columns, foes, models, Strike.PLAIN, rng)
    battles.ap[foes, columns] -= pays
    battles.life[foes, columns] -= dealt
    battles.life[models, columns] -= returned * pays


def _shoot(battles: Battles, columns: Indices, models: Indices, foes: Indices, rng: Generator | None) -> None:
    dealt = _damage(battles, columns, models, foes, Strike.SHOT, rng)
    battles.life[foes, columns] -= dealt * _happens(_SHOTS_LANDING, len(columns), rng)


_EFFECTS = {
    Kind.WALK: _walk,
    Kind.RUN: _run,
    Kind.PICK: _pick,
    Kind.STEP: _step,
    Kind.FIGHT: _fight,
    Kind.SHOOT: _shoot,
}


def _remove_fallen(battles: Battles) -> None:
    fallen = battles.life < _FALLEN
    battles.life[fallen] = battles.ap[fallen] = 0
    models, columns = np.nonzero(battles.foe != NOBODY)
    parted = fallen[models, columns] | fallen[battles.foe[models, columns].astype(np.intp), columns]
    battles.foe[models[parted], columns[parted]] = NOBODY


def _end_turns(battles: Battles, ends: Flags) -> None:
    """End these activations or passes, and give the turn to the next seat that can act."""
    roster, players = battles.roster, battles.roster.players
    battles.status[(battles.status == Status.ACTING) & ends] = Status.USED
    if not roster.rules.core.halts_for_round:
        battles.halted[:] *= np.arange(roster.size)[:, None] == np.where(ends, NOBODY, battles.actor)
    battles.actor[ends], battles.just_picked[ends] = NOBODY, 0
    can_act, columns = roster.of_seat @ usable_ap(battles) > 0, np.arange(len(battles))
    seat = (battles.seat.astype(np.intp) + ends) % players
    for _ in range(players):
        is_stuck = (battles.actor == NOBODY) & ~can_act[seat, columns] & (battles.passes < players)
        if not is_stuck.any():
            break
        battles.passes[:] += is_stuck
        battles.must_act[is_stuck] = 0
        seat = (seat + is_stuck) % players
    battles.seat[:] = seat
    if len(over := np.flatnonzero(battles.passes >= players)):
        ended = battles.take(over)
        _end_round(ended)
        battles.put(over, ended)


def _end_round(battles: Battles) -> None:
    roster = battles.roster
    battles.score[:] = np.minimum(battles.score + income(battles), MAX_SCORE)
    is_alone = (roster.of_seat @ battles.life > 0).sum(axis=0) <= 1
    is_over = (battles.score.max(axis=0) >= WINNING_SCORE) | is_alone | (battles.turn >= roster.rules.round_limit)
    battles.stage[:] = np.where(is_over, Stage.OVER, Stage.INITIATIVE)
    battles.turn[:] += ~is_over
    battles.ap[:] = roster.ap * (battles.life > 0)
    battles.passes[:] = battles.halted[:] = 0
    battles.status[:] = Status.FRESH
