"""The goals of the chests' exercises: a table of conditions, all of which must hold."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, product
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from solvers.chests.rules import move_sample, notation, pieces, scoring, set_up
from solvers.chests.rules.movement.obstacles import gap
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHEST_DISCS, CHESTS, SIDE, Point
from solvers.chests.rules.state import PICK_RANGE, SET_UP, Model, Phase, State, in_range
from solvers.chests.rules.table.counts import quarter
from solvers.chests.rules.table.shapes import snap_token
from solvers.chests.rules.verbs import (
    ALCHEMY,
    BEFORE_THE_ACTIONS,
    MOVING_VERBS,
    SHOOTING,
    VERBS,
    PlayedBy,
    VerbCoverage,
    verb_named,
)
from solvers.chests.solve.table.finishing import finish_table
from solvers.core.budget import Budget
from solvers.core.errors import Fact, TutorError
from solvers.core.game import Document
from solvers.core.schema import FileModel, Number, WholeNumber, Word, validate
from tutor.core.goals import GoalChecker
from tutor.core.translation import Translator
from tutor.games.chests import wording
from tutor.games.chests.table_moves import layout_moves
from tutor.games.chests.targets import refusal

_LEARNER = 1
_RETREAT = 2.0
_TOLERANCE = 1e-9
_TABLE_SECONDS = 10

# The actions that the search for an exercise's solution tries, in this order.
_PICKS = [verb.name for verb in VERBS.values() if verb.picks]
_FIGHTS = [verb.name for verb in VERBS.values() if verb.fights]
_TRAVEL = [verb.name for verb in reversed(MOVING_VERBS) if not verb.fights]
_STOPS = [verb.name for verb in VERBS.values() if verb.ends_turn]
COVERAGE = VerbCoverage(
    "the search of an exercise",
    modelled={name: {} for name in (*_PICKS, *_FIGHTS, *_TRAVEL, *_STOPS, *BEFORE_THE_ACTIONS, "card", "wounds")},
    left_out={
        "the exercise's session plays them": ("secret", "roll", "maces"),
        "no goal asks for it": ("place", "set", "special", "remove", "discard", *SHOOTING, *ALCHEMY),
    },
)

_Chest = Annotated[WholeNumber, Field(ge=1, le=3)]
_Quarter = Annotated[WholeNumber, Field(ge=1, le=4)]
_Shortfall = tuple[str, dict[str, Fact]]  # the end of a message's code, and its facts


class _NearChest(FileModel):
    chest: _Chest
    inches: Number = PICK_RANGE


class _ChestValue(FileModel):
    chest: _Chest
    value: WholeNumber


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
    score: WholeNumber = 0  # at least, when the exercise's round ends
    ahead: bool = False  # the learner wins if nothing changes
    win: bool = False  # in the exercise's round
    referee: bool = False  # the referee's moves are allowed
    complete: bool = False  # the par is so tight that, after any first move, no place outside the sample can help


class ChestsGoal(NamedTuple):
    conditions: GoalConditions
    start: State


class ChestsGoals(GoalChecker[State, ChestsGoal]):
    def read(self, table: Document, start: State) -> ChestsGoal:
        conditions = validate(GoalConditions, table)
        for name in (*conditions.deployed, *conditions.wounded, *conditions.fallen, *conditions.unhurt):
            notation.model_named(start, name)
        return ChestsGoal(conditions, start)

    def check_move(self, goal: ChestsGoal, now: State, move: str) -> None:
        """Refuse the referee's moves, which could meet any goal without the position showing it."""
        if not goal.conditions.referee and verb_named(notation.parse(now, move).verb).played_by is PlayedBy.REFEREE:
            raise TutorError("chests-goal-no-referee")

    def is_met(self, goal: ChestsGoal, start: State, now: State) -> bool:
        return not any(_shortfalls(goal.conditions, start, now))

    def candidates(self, goal: ChestsGoal, now: State, left: int) -> Sequence[str]:
        if goal.conditions.table == "laid" and now.phase in SET_UP:
            return list(layout_moves(now, _finished(now.table)))
        return [notation.format_move(now, move) for move in _candidate_moves(goal, now, left)]

    def explain_failure(self, goal: ChestsGoal, start: State, now: State, translator: Translator) -> str:
        shortfalls = [
            translator(f"chests-goal-{code}", **facts) for code, facts in _shortfalls(goal.conditions, start, now)
        ]
        return " ".join(dict.fromkeys([wording.ending(now, translator), *shortfalls] if now.ending else shortfalls))

    def is_search_complete(self, goal: ChestsGoal) -> bool:
        return goal.conditions.complete


def _shortfalls(conditions: GoalConditions, start: State, now: State) -> Iterator[_Shortfall]:
    if now.fight:
        yield "fight", {}
    yield from _table_shortfalls(conditions, start.table, now.table)
    yield from _chest_shortfalls(conditions, now)
    yield from _model_shortfalls(conditions, start, now)
    yield from _score_shortfalls(conditions, start, now)


def _table_shortfalls(conditions: GoalConditions, start: pieces.Table, now: pieces.Table) -> Iterator[_Shortfall]:
    scenery, tokens = now.scenery[len(start.scenery) :], now.tokens[len(start.tokens) :]
    for kind, wanted, placed in (("scenery", conditions.scenery, scenery), ("token", conditions.token, tokens)):
        quarters = [quarter(piece.x, piece.y) for piece in placed if piece.seat == _LEARNER]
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
        elif owner != _LEARNER:
            yield "lost" if value else "gone", {"chest": number, "owner": owner}
    if conditions.worn and (value := now.chests[conditions.worn.chest - 1].value) > conditions.worn.value:
        yield "locked", {"chest": conditions.worn.chest, "value": value}


def _model_shortfalls(conditions: GoalConditions, start: State, now: State) -> Iterator[_Shortfall]:
    if near := conditions.near:
        gaps = [gap(now.models[index].disc, CHEST_DISCS[near.chest - 1]) for index in now.models_of(_LEARNER)]
        if (least := min(gaps, default=SIDE)) > near.inches + _TOLERANCE:
            yield "far", {"chest": near.chest, "distance": math.ceil(least * 100) / 100, "limit": near.inches}
    for before, model in zip(start.models, now.models, strict=True):
        name, lost = wording.full_name(model), model.wounds - before.wounds
        if model.name in conditions.deployed and not model.standing:
            yield "waiting", {"model": name}
        if model.name in conditions.wounded and lost <= 0:
            yield "untouched", {"model": name}
        if model.name in conditions.fallen and model.standing:
            yield "standing", {"model": name, "life": model.fighter.life_left}
        if model.name in conditions.unhurt and lost > 0:
            yield "hurt", {"model": name, "lost": lost, "life": model.fighter.life_left}
        for number in conditions.opens if model.name in conditions.unhurt else ():
            if now.chests[number - 1].value and in_range(model, number - 1):
                yield "exposed", {"model": name, "chest": number}


def _score_shortfalls(conditions: GoalConditions, start: State, now: State) -> Iterator[_Shortfall]:
    rounds, points = now.turn - start.turn + bool(now.ending), now.score[_LEARNER - 1]
    if (conditions.score or conditions.win) and not rounds:
        yield "round-on", {"gain": scoring.income(now.chests, now.players)[_LEARNER - 1]}
    elif (conditions.score or conditions.win) and rounds > 1:
        yield "late", {}
    elif points < conditions.score or (conditions.win and now.winner != _LEARNER):
        yield "score", {"points": points}
        for number, (value, _, owner) in enumerate(now.chests, 1):
            if owner not in (scoring.NEUTRAL, _LEARNER):
                yield "lost" if value else "gone", {"chest": number, "owner": owner}
    if conditions.ahead and now.winner != _LEARNER:
        ahead = scoring.forecast(now.score, now.chests, now.turn, now.rules.round_limit)
        if now.ending:
            yield "score", {"points": points}
        elif ahead.seats != (_LEARNER,):
            yield "ahead", {"count": len(ahead.seats), "round": ahead.round or 0}


def _candidate_moves(goal: ChestsGoal, now: State, left: int) -> list[Move]:
    conditions = goal.conditions
    if (conditions.score or conditions.win) and now.turn > goal.start.turn:
        return []
    if conditions.scenery or conditions.token:
        return list(islice((move for move in _placements(conditions, now) if not refusal(now, move)), 1))
    if conditions.referee:
        return _corrections(conditions, now)
    moves = move_sample.legal_moves(now)
    if now.phase is Phase.DEPLOY and conditions.near:
        chest = CHESTS[conditions.near.chest - 1]
        moves.sort(key=lambda move: math.dist(move.point or chest, chest))
    if now.phase is not Phase.ACT:
        return moves
    COVERAGE.check()
    # Routes and melees are slow to try, and neither a fight nor a last walk serves most goals.
    fights = _FIGHTS if conditions.wounded or conditions.fallen else []
    travel = _TRAVEL if left > 1 or conditions.near else []
    verbs = [*_PICKS, *fights, *travel, *_STOPS]
    retreats = [move for name in conditions.unhurt for move in _retreat(now, notation.model_named(now, name))]
    return retreats + sorted((move for move in moves if move.verb in verbs), key=lambda move: verbs.index(move.verb))


def _placements(conditions: GoalConditions, now: State) -> Iterator[Move]:
    """A piece or a token at each whole inch of the quarters that are asked for, legal or not."""
    inches = range(2, int(SIDE) - 1)
    for point in product(inches, inches):
        if quarter(*point) in conditions.scenery:
            yield Move("scenery", point=point, numbers=(0,))
        if (
            quarter(*point) in conditions.token
            and quarter(*(touching := snap_token(now.table, point))) in conditions.token
        ):
            yield Move("token", point=touching)


def _corrections(conditions: GoalConditions, now: State) -> list[Move]:
    hurt = [notation.model_named(now, name) for name in (*conditions.wounded, *conditions.fallen)]
    return [Move("wounds", index, numbers=(now.models[index].wounds + 1,)) for index in hurt if index in now.standing]


def _retreat(now: State, index: int) -> list[Move]:
    """A walk straight out of the nearest trap's range."""
    move = Move("walk", index, point=_retreat_point(now.models[index]))
    return [] if refusal(now, move) else [move]


def _retreat_point(model: Model) -> Point:
    x, y, _ = model.disc
    chest = min(CHESTS, key=lambda centre: math.dist(centre, (x, y)))
    stretch = _RETREAT / math.dist(chest, (x, y))
    return x + stretch * (x - chest[0]), y + stretch * (y - chest[1])


@lru_cache(maxsize=16)
def _finished(table: pieces.Table) -> pieces.Table | None:
    return finish_table(table, Budget(_TABLE_SECONDS), 0).table


GOALS = ChestsGoals()
