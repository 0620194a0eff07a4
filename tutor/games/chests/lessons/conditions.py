"""What an exercise's goal may ask for, and how a position falls short of it."""

import math
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from solvers.chests.rules import notation, pieces, scoring, set_up, sight
from solvers.chests.rules.movement.obstacles import gap
from solvers.chests.rules.pieces import CHEST_DISCS, SIDE
from solvers.chests.rules.state import PICK_RANGE, Phase, State, in_range
from solvers.chests.rules.table.counts import quarter
from solvers.core.errors import Fact
from solvers.core.schema import FileModel, Number, WholeNumber, Word
from tutor.games.chests import wording

LEARNER = 1
_TOLERANCE = 1e-9

_Chest = Annotated[WholeNumber, Field(ge=1, le=3)]
_Quarter = Annotated[WholeNumber, Field(ge=1, le=4)]
_Shortfall = tuple[str, dict[str, Fact]]  # the end of a message's code, and its facts


class _NearChest(FileModel):
    chest: _Chest
    inches: Number = PICK_RANGE


class _ChestValue(FileModel):
    chest: _Chest
    value: WholeNumber


class _Spent(FileModel):
    model: Word
    ap: WholeNumber


class GoalConditions(FileModel):
    scenery: list[_Quarter] = Field(default=[])  # a new piece of the learner's, in one of these quarters
    token: list[_Quarter] = Field(default=[])
    table: Literal["laid", "cleared"] | None = None
    deployed: list[Word] = Field(default=[])
    near: _NearChest | None = None  # any model of the learner's
    holds: list[_Chest] = Field(default=[])
    opens: list[_Chest] = Field(default=[])
    worn: _ChestValue | None = None  # down to this value, or lower
    wounded: list[Word] = Field(default=[])
    fallen: list[Word] = Field(default=[])
    unhurt: list[Word] = Field(default=[])
    healed: list[Word] = Field(default=[])
    sees: list[Word] = Field(default=[])  # any model of the learner's sees these
    hidden: list[Word] = Field(default=[])  # from every foe
    covered: list[Word] = Field(default=[])  # against every foe that has a weapon and sees them
    components: WholeNumber = 0  # at least, on one model of the learner's
    spent: _Spent | None = None  # exactly
    score: WholeNumber = 0  # at least, when the exercise's round ends
    ahead: bool = False  # the learner wins if nothing changes
    win: bool = False  # in the exercise's round
    referee: bool = False  # the referee's moves are allowed
    complete: bool = False  # the par is so tight that, after any first move, no place outside the sample can help

    @property
    def models(self) -> list[str]:
        """Every model that it names."""
        lists = self.deployed, self.wounded, self.fallen, self.unhurt, self.healed, self.sees, self.hidden, self.covered
        return [name for names in lists for name in names] + ([self.spent.model] if self.spent else [])


def shortfalls(conditions: GoalConditions, start: State, now: State) -> Iterator[_Shortfall]:
    if now.fight:
        yield "shot-at" if now.phase is Phase.REPLY else "fight", {}
    yield from _table_shortfalls(conditions, start.table, now.table)
    yield from _chest_shortfalls(conditions, now)
    yield from _model_shortfalls(conditions, start, now)
    yield from sight_shortfalls(conditions, now)
    yield from _resource_shortfalls(conditions, start, now)
    yield from _score_shortfalls(conditions, start, now)


def _table_shortfalls(conditions: GoalConditions, start: pieces.Table, now: pieces.Table) -> Iterator[_Shortfall]:
    scenery, tokens = now.scenery[len(start.scenery) :], now.tokens[len(start.tokens) :]
    for kind, wanted, placed in (("scenery", conditions.scenery, scenery), ("token", conditions.token, tokens)):
        quarters = [quarter(piece.x, piece.y) for piece in placed if piece.seat == LEARNER]
        if wanted and not set(quarters) & set(wanted):
            yield ("quarter", {"kind": kind, "quarter": quarters[-1]}) if quarters else ("unplaced", {})
    if conditions.table == "laid" and not set_up.is_complete(now):
        yield "unfinished", {"pieces": len(now.scenery)}
    if conditions.table == "cleared" and len(now.scenery) >= len(start.scenery):
        yield "uncleared", {}


def _chest_shortfalls(conditions: GoalConditions, now: State) -> Iterator[_Shortfall]:
    for number in (*conditions.holds, *conditions.opens):
        value, _, owner = now.chests[number - 1]
        if value and number in conditions.opens:
            yield "locked", {"chest": number, "value": value}
        elif owner != LEARNER:
            yield "lost" if value else "gone", {"chest": number, "owner": owner}
    if conditions.worn and (value := now.chests[conditions.worn.chest - 1].value) > conditions.worn.value:
        yield "locked", {"chest": conditions.worn.chest, "value": value}


def _model_shortfalls(conditions: GoalConditions, start: State, now: State) -> Iterator[_Shortfall]:
    if near := conditions.near:
        gaps = [gap(now.models[index].disc, CHEST_DISCS[near.chest - 1]) for index in now.models_of(LEARNER)]
        if (least := min(gaps, default=SIDE)) > near.inches + _TOLERANCE:
            yield "far", {"chest": near.chest, "distance": math.ceil(least * 100) / 100, "limit": near.inches}
    for before, model in zip(start.models, now.models, strict=True):
        name, lost = wording.full_name(model), model.wounds - before.wounds
        if model.name in conditions.deployed and not model.standing:
            yield "waiting", {"model": name}
        if model.name in conditions.wounded and lost <= 0:
            yield "untouched", {"model": name}
        if model.name in conditions.healed and lost >= 0:
            yield "unhealed", {"model": name}
        if model.name in conditions.fallen and model.standing:
            yield "standing", {"model": name, "life": model.fighter.life_left}
        if model.name in conditions.unhurt and lost > 0:
            yield "hurt", {"model": name, "lost": lost, "life": model.fighter.life_left}
        for number in conditions.opens if model.name in conditions.unhurt else ():
            if now.chests[number - 1].value and in_range(model, number - 1):
                yield "exposed", {"model": name, "chest": number}


def sight_shortfalls(conditions: GoalConditions, now: State) -> Iterator[_Shortfall]:
    for name in (*conditions.sees, *conditions.hidden, *conditions.covered):
        index = notation.model_named(now, name)
        model = wording.full_name(now.models[index])
        watchers = [foe for foe in now.foes(index) if sight.sees(now, foe, index)]
        if name in conditions.sees and all(now.models[foe].seat != LEARNER for foe in watchers):
            yield "unseen", {"model": model}
        for foe in watchers:
            facts: dict[str, Fact] = {"model": model, "foe": wording.full_name(now.models[foe])}
            if name in conditions.hidden:
                yield "seen", facts
            if name in conditions.covered and now.models[foe].profile.weapon and not sight.cover_of(now, foe, index):
                yield "uncovered", facts


def _resource_shortfalls(conditions: GoalConditions, start: State, now: State) -> Iterator[_Shortfall]:
    most = max((now.models[index].components for index in now.models_of(LEARNER)), default=0)
    if most < conditions.components:
        yield "components", {"count": most, "wanted": conditions.components}
    if conditions.spent:
        index = notation.model_named(now, conditions.spent.model)
        if (spent := start.models[index].ap - now.models[index].ap) != conditions.spent.ap:
            yield "spent", {"model": wording.full_name(now.models[index]), "ap": spent, "wanted": conditions.spent.ap}


def _score_shortfalls(conditions: GoalConditions, start: State, now: State) -> Iterator[_Shortfall]:
    rounds, points = now.turn - start.turn + bool(now.ending), now.score[LEARNER - 1]
    if (conditions.score or conditions.win) and not rounds:
        yield "round-on", {"gain": scoring.income(now.chests, now.players)[LEARNER - 1]}
    elif (conditions.score or conditions.win) and rounds > 1:
        yield "late", {}
    elif points < conditions.score or (conditions.win and now.winner != LEARNER):
        yield "score", {"points": points}
        for number, (value, _, owner) in enumerate(now.chests, 1):
            if owner not in (scoring.NEUTRAL, LEARNER):
                yield "lost" if value else "gone", {"chest": number, "owner": owner}
    if conditions.ahead and now.winner != LEARNER:
        ahead = scoring.forecast(now.score, now.chests, now.turn, now.rules.round_limit)
        if now.ending:
            yield "score", {"points": points}
        elif ahead.seats != (LEARNER,):
            yield "ahead", {"count": len(ahead.seats), "round": ahead.round or 0}
