"""The goals of the chests' exercises: a table of conditions, all of which must hold."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, product
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from solvers.chests import notation, pieces, sample, scoring, setting
from solvers.chests.ground import gap
from solvers.chests.notation import Move
from solvers.chests.pieces import CHEST_DISCS, CHESTS, SIDE, Point
from solvers.chests.state import PICK_RANGE, SET_UP, Model, Phase, State, in_range
from solvers.chests.table import finish, snap_token
from solvers.chests.table.counts import quarter
from solvers.core.budget import Budget
from solvers.core.errors import Fact, TutorError
from solvers.core.game import Document
from solvers.core.schema import FileModel, Number, WholeNumber, Word, validate
from tutor.core.goals import GoalChecker
from tutor.core.translation import Translator
from tutor.games.chests import answers, wording
from tutor.games.chests.controls import refusal

_LEARNER = 1
_RETREAT = 2.0
_SLACK = 1e-9
_TABLE_SECONDS = 10

_Chest = Annotated[WholeNumber, Field(ge=1, le=3)]
_Quarter = Annotated[WholeNumber, Field(ge=1, le=4)]
_Miss = tuple[str, dict[str, Fact]]  # the end of a message's code, and its facts


class _Near(FileModel):
    chest: _Chest
    inches: Number = PICK_RANGE


class _Worn(FileModel):
    chest: _Chest
    value: WholeNumber


class Conditions(FileModel):
    scenery: list[_Quarter] = Field(default=[])  # a new piece of the learner's, in one of these quarters
    token: list[_Quarter] = Field(default=[])
    table: Literal["laid", "cleared"] | None = None
    deployed: list[Word] = Field(default=[])
    near: _Near | None = None  # any model of the learner's
    holds: list[_Chest] = Field(default=[])
    opens: list[_Chest] = Field(default=[])
    worn: _Worn | None = None  # down to this value, or lower
    wounded: list[Word] = Field(default=[])
    fallen: list[Word] = Field(default=[])
    unhurt: list[Word] = Field(default=[])
    score: WholeNumber = 0  # at least, when the exercise's round ends
    ahead: bool = False  # the learner wins if nothing changes
    win: bool = False  # in the exercise's round
    referee: bool = False  # the referee's moves are allowed
    complete: bool = False  # the par is so tight that, after any first move, no place outside the sample can help


class Goal(NamedTuple):
    asks: Conditions
    start: State


class ChestsGoals(GoalChecker[State, Goal]):
    def read(self, table: Document, start: State) -> Goal:
        asks = validate(Conditions, table)
        for name in (*asks.deployed, *asks.wounded, *asks.fallen, *asks.unhurt):
            notation.model_named(start, name)
        return Goal(asks, start)

    def admit(self, goal: Goal, now: State, move: str) -> None:
        """The referee could put any goal in place, and a position does not show that this was done."""
        if not goal.asks.referee and notation.parse(now, move).verb in ("wounds", "place"):
            raise TutorError("chests-goal-no-referee")

    def met(self, goal: Goal, start: State, now: State) -> bool:
        return not any(_misses(goal.asks, start, now))

    def candidates(self, goal: Goal, now: State, left: int) -> Sequence[str]:
        if goal.asks.table == "laid" and now.phase in SET_UP:
            return list(answers.laying(now, _finished(now.table)))
        return [notation.written(now, move) for move in _moves(goal, now, left)]

    def shortfall(self, goal: Goal, start: State, now: State, translator: Translator) -> str:
        misses = [translator(f"chests-goal-{code}", **facts) for code, facts in _misses(goal.asks, start, now)]
        return " ".join(dict.fromkeys([wording.ending(now, translator), *misses] if now.ending else misses))

    def is_complete(self, goal: Goal) -> bool:
        return goal.asks.complete


def _misses(asks: Conditions, start: State, now: State) -> Iterator[_Miss]:
    if now.fight:
        yield "fight", {}
    yield from _of_table(asks, start.table, now.table)
    yield from _of_chests(asks, now)
    yield from _of_models(asks, start, now)
    yield from _of_score(asks, start, now)


def _of_table(asks: Conditions, start: pieces.Table, now: pieces.Table) -> Iterator[_Miss]:
    scenery, tokens = now.scenery[len(start.scenery) :], now.tokens[len(start.tokens) :]
    for kind, wanted, placed in (("scenery", asks.scenery, scenery), ("token", asks.token, tokens)):
        quarters = [quarter(piece.x, piece.y) for piece in placed if piece.seat == _LEARNER]
        if wanted and not set(quarters) & set(wanted):
            yield ("quarter", {"kind": kind, "quarter": quarters[-1]}) if quarters else ("unplaced", {})
    if asks.table == "laid" and not setting.is_complete(now):
        yield "unfinished", {"pieces": len(now.scenery)}
    if asks.table == "cleared" and len(now.scenery) >= len(start.scenery):
        yield "uncleared", {}


def _of_chests(asks: Conditions, now: State) -> Iterator[_Miss]:
    for number in (*asks.holds, *asks.opens):
        value, _, owner = now.chests[number - 1]
        if value and number in asks.opens:
            yield "locked", {"chest": number, "value": value}
        elif owner != _LEARNER:
            yield "lost" if value else "gone", {"chest": number, "owner": owner}
    if asks.worn and (value := now.chests[asks.worn.chest - 1].value) > asks.worn.value:
        yield "locked", {"chest": asks.worn.chest, "value": value}


def _of_models(asks: Conditions, start: State, now: State) -> Iterator[_Miss]:
    if near := asks.near:
        gaps = [gap(now.models[index].disc, CHEST_DISCS[near.chest - 1]) for index in now.band(_LEARNER)]
        if (least := min(gaps, default=SIDE)) > near.inches + _SLACK:
            yield "far", {"chest": near.chest, "distance": math.ceil(least * 100) / 100, "limit": near.inches}
    for before, model in zip(start.models, now.models, strict=True):
        name, lost = wording.model(model), model.wounds - before.wounds
        if model.name in asks.deployed and not model.standing:
            yield "waiting", {"model": name}
        if model.name in asks.wounded and lost <= 0:
            yield "untouched", {"model": name}
        if model.name in asks.fallen and model.standing:
            yield "standing", {"model": name, "life": model.fighter.life_left}
        if model.name in asks.unhurt and lost > 0:
            yield "hurt", {"model": name, "lost": lost, "life": model.fighter.life_left}
        for number in asks.opens if model.name in asks.unhurt else ():
            if now.chests[number - 1].value and in_range(model, number - 1):
                yield "exposed", {"model": name, "chest": number}


def _of_score(asks: Conditions, start: State, now: State) -> Iterator[_Miss]:
    rounds, points = now.turn - start.turn + bool(now.ending), now.score[_LEARNER - 1]
    if (asks.score or asks.win) and not rounds:
        yield "round-on", {"gain": scoring.income(now.chests, now.players)[_LEARNER - 1]}
    elif (asks.score or asks.win) and rounds > 1:
        yield "late", {}
    elif points < asks.score or (asks.win and now.winner != _LEARNER):
        yield "score", {"points": points}
        for number, (value, _, owner) in enumerate(now.chests, 1):
            if owner not in (scoring.NEUTRAL, _LEARNER):
                yield "lost" if value else "gone", {"chest": number, "owner": owner}
    if asks.ahead and now.winner != _LEARNER:
        ahead = scoring.forecast(now.score, now.chests, now.turn, now.rules.round_limit)
        if now.ending:
            yield "score", {"points": points}
        elif ahead.seats != (_LEARNER,):
            yield "ahead", {"count": len(ahead.seats), "round": ahead.round or 0}


def _moves(goal: Goal, now: State, left: int) -> list[Move]:
    asks = goal.asks
    if (asks.score or asks.win) and now.turn > goal.start.turn:
        return []
    if asks.scenery or asks.token:
        return list(islice((move for move in _placings(asks, now) if not refusal(now, move)), 1))
    if asks.referee:
        return _corrections(asks, now)
    moves = sample.legal_moves(now)
    if now.phase is Phase.DEPLOY and asks.near:
        chest = CHESTS[asks.near.chest - 1]
        moves.sort(key=lambda move: math.dist(move.point or chest, chest))
    if now.phase is not Phase.ACT:
        return moves
    # Routes and melees are slow to try, and neither a fight nor a last walk serves most goals.
    fights = ["attack", "charge"] if asks.wounded or asks.fallen else []
    journeys = ["run", "walk"] if left > 1 or asks.near else []
    verbs = ["pick", *fights, *journeys, "done", "pass"]
    retreats = [move for name in asks.unhurt for move in _retreat(now, notation.model_named(now, name))]
    return retreats + sorted((move for move in moves if move.verb in verbs), key=lambda move: verbs.index(move.verb))


def _placings(asks: Conditions, now: State) -> Iterator[Move]:
    """A piece or a token at each whole inch of the quarters that are asked for, legal or not."""
    inches = range(2, int(SIDE) - 1)
    for point in product(inches, inches):
        if quarter(*point) in asks.scenery:
            yield Move("scenery", point=point, numbers=(0,))
        if quarter(*point) in asks.token and quarter(*(touching := snap_token(now.table, point))) in asks.token:
            yield Move("token", point=touching)


def _corrections(asks: Conditions, now: State) -> list[Move]:
    hurt = [notation.model_named(now, name) for name in (*asks.wounded, *asks.fallen)]
    return [Move("wounds", index, numbers=(now.models[index].wounds + 1,)) for index in hurt if index in now.standing]


def _retreat(now: State, index: int) -> list[Move]:
    """A walk straight out of the nearest trap's range."""
    move = Move("walk", index, point=_away(now.models[index]))
    return [] if refusal(now, move) else [move]


def _away(model: Model) -> Point:
    x, y, _ = model.disc
    chest = min(CHESTS, key=lambda centre: math.dist(centre, (x, y)))
    stretch = _RETREAT / math.dist(chest, (x, y))
    return x + stretch * (x - chest[0]), y + stretch * (y - chest[1])


@lru_cache(maxsize=16)
def _finished(table: pieces.Table) -> pieces.Table | None:
    return finish(table, Budget(_TABLE_SECONDS), 0).table


GOALS = ChestsGoals()
