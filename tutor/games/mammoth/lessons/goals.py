"""What an exercise can ask for in the lab, and what a wrong move has led to."""

from collections import Counter
from collections.abc import Iterator

from pydantic import Field

from solvers.core.game import Document
from solvers.core.names import match_name
from solvers.core.schema import Die, FileModel, WholeNumber, Word, validate
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.effects import CardRole
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import ROOMS, State
from tutor.core.goals import GoalChecker
from tutor.core.translation import Translator
from tutor.games.mammoth import wording

# A solution that is shown should hold no needless move, so moves that only prepare are tried last.
_ORDER = (
    "end",
    CardRole.REMOVES_HERE,
    CardRole.REMOVES_AROUND,
    CardRole.REMOVES_FROM_AFAR,
    CardRole.REMOVES_DANGERS,
    "walk",
    CardRole.MOVES_PLAYER,
    CardRole.LAYS_BADGE,
    CardRole.FETCHES_CARD,
)


class MammothGoal(FileModel):
    """All that is given must hold at once. A lost game meets no goal."""

    room: Die | None = None  # be there
    badges: list[Die] = Field(default=[])  # these rooms hold one
    closed: list[Die] = Field(default=[])  # these doors
    doors: WholeNumber = 0  # at least so many, in all
    win: bool = False
    discard: Word | None = None  # this card is on the discards
    escapes: WholeNumber | None = None  # at most so many new ones
    turn: WholeNumber = 0  # reach this turn, or win before it
    by_turn: WholeNumber = 0  # the last turn that counts; by default `turn`, or else the first one


class MammothGoalChecker(GoalChecker[State, MammothGoal]):
    def read(self, table: Document, start: State) -> MammothGoal:
        goal = validate(MammothGoal, table)
        card = goal.discard and match_name(goal.discard, start.rules.spellings, "card")
        return goal.model_copy(update={"discard": card, "by_turn": goal.by_turn or goal.turn or start.turn})

    def is_met(self, goal: MammothGoal, start: State, now: State) -> bool:
        return (
            not now.lost
            and now.turn <= goal.by_turn
            and (now.won or (now.turn >= goal.turn and not goal.win))
            and goal.room in (None, now.room)
            and now.badges.issuperset(goal.badges)
            and now.closed.issuperset(goal.closed)
            and now.doors_closed >= goal.doors
            and goal.discard in (None, *now.discard)
            and not _too_many_escapes(goal, start, now)
        )

    def candidates(self, goal: MammothGoal, now: State, left: int) -> list[str]:
        if now.turn > goal.by_turn:
            return []
        moves = (move for move in referee.legal_moves(now) if move.verb != "end" or now.turn < goal.by_turn)
        return [str(move) for move in sorted(moves, key=lambda move: _search_order(now, move))]

    def explain_failure(self, goal: MammothGoal, start: State, now: State, translator: Translator) -> str:
        if now.over:
            return wording.ending(now, translator)
        if _too_many_escapes(goal, start, now):
            return translator("mammoth-short-escapes", count=now.escaped - start.escaped)
        if now.turn > goal.by_turn:
            return " ".join([translator("mammoth-short-late", turn=goal.by_turn), *_missing(goal, now, translator)])
        facts = (fact for tell in (_missing, _nearest_doors, _escape_risks) for fact in tell(goal, now, translator))
        return " ".join([*_resources(start, now, translator), *facts])


def _search_order(now: State, move: Move) -> int:
    card = now.rules.card.get(move.verb)
    return min(map(_ORDER.index, card.roles), default=0) if card else _ORDER.index(move.verb)


def _too_many_escapes(goal: MammothGoal, start: State, now: State) -> bool:
    return goal.escapes is not None and now.escaped - start.escaped > goal.escapes


def _doors_to_go(goal: MammothGoal, now: State) -> int:
    return (now.rules.doors if goal.win else goal.doors) - now.doors_closed


def _resources(start: State, now: State, translator: Translator) -> Iterator[str]:
    for card in Counter(start.lab) - Counter(now.lab):
        yield translator("mammoth-short-researched", card=wording.names(now, translator)[card])
    hand = wording.cards(now, now.hand, translator)
    yield translator(
        "mammoth-short-means", room=now.room, badge=int(now.room in now.badges), held=len(now.hand), hand=hand
    )


def _missing(goal: MammothGoal, now: State, translator: Translator) -> Iterator[str]:
    if goal.room not in (None, now.room):
        yield translator("mammoth-short-room", room=goal.room or 0)
    for room in sorted(set(goal.badges) - now.badges):
        yield translator("mammoth-short-badge", room=room)
    for room in sorted(set(goal.closed) - now.closed):
        yield translator("mammoth-short-door", room=room, count=now.mammoths[room - 1])
    if (doors := _doors_to_go(goal, now)) > 0:
        yield translator("mammoth-short-doors", count=doors)
    if goal.discard and goal.discard not in now.discard:
        yield translator("mammoth-short-discard", card=wording.names(now, translator)[goal.discard])


def _nearest_doors(goal: MammothGoal, now: State, translator: Translator) -> Iterator[str]:
    """For a goal that any door meets: the state of the player's own door, and the doors of empty rooms."""
    if _doors_to_go(goal, now) <= 0:
        return
    if now.room not in now.rules.exits:
        yield translator("mammoth-short-no-exit", room=now.room)
    for room in sorted(now.rules.exits - now.closed):
        count = now.mammoths[room - 1]
        if (room == now.room and count) or (now.turn < goal.by_turn and not count):
            yield translator("mammoth-short-door", room=room, count=count)


def _escape_risks(goal: MammothGoal, now: State, translator: Translator) -> Iterator[str]:
    """How near each open room is to an escape, if an escape would fail the goal."""
    last_escape = now.escaped + 1 >= now.rules.escape_limit
    if now.turn == goal.by_turn or (goal.escapes is None and not last_escape):
        return
    for room in ROOMS:
        space = now.rules.room_cap - now.mammoths[room - 1] + now.rules.airlock_cap - now.dangers[room - 1]
        if room not in now.closed and now.dangers[room - 1]:
            yield translator("mammoth-short-threat", room=room, space=space)
