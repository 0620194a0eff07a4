"""The goals of the manor's exercises. Each is to be reached within the learner's turn, whatever the rivals do next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from solvers.core.errors import Fact
from solvers.core.game import CHANCE, Document
from solvers.core.schema import Die, FileModel, WholeNumber, Word, validate
from solvers.manor import notation, rules, turn
from solvers.manor.board import squares_in
from solvers.manor.notation import Move
from solvers.manor.pieces import DECK, PAWNS, card_named, springs
from solvers.manor.question import Pawn
from solvers.manor.reach import OUT, Floor, why_not
from solvers.manor.routes import way_out
from solvers.manor.state import Act, Phase, Public, State
from solvers.manor.traps.dice import ROLLS
from solvers.manor.traps.lines import Lines
from solvers.manor.traps.moves import Mover, layout_of
from tutor.core.goals import GoalChecker
from tutor.core.translation import Translator
from tutor.games.manor import wording

_LEARNER = 1
_BEST_DIE = 6
_AT_TRAP = (Phase.TRAP, Phase.DRAWN)
_Roll = Annotated[list[Die], Field(min_length=2, max_length=2)]
_Miss = tuple[str, dict[str, Fact]]  # a message's code and facts


class _Asked(FileModel):
    """All that is given must hold, with no pawn left waiting on a trap square."""

    win: bool = False
    on: dict[Pawn, Word] = Field(default={})
    trapped: list[Pawn] = Field(default=[])
    victims: WholeNumber = 0  # so many pawns eliminated that are not the learner's
    cards: WholeNumber = 0  # at least so many in hand
    keeps: list[Word] = Field(default=[])
    swapped: bool = False
    draws: bool = False
    nearer: list[Pawn] = Field(default=[])  # to the door
    far: dict[Pawn, WholeNumber] = Field(default={})  # at least so many steps from the door
    no_exit: _Roll | Literal["any"] | None = None  # the rival's roll, which must not take the portrait's pawn out
    no_trap: _Roll | None = None  # the rival's roll, which must put none of the learner's pawns on a trap square
    finished: bool = False  # the turn; the two above imply it


@dataclass(frozen=True)
class Goal:
    asked: _Asked
    start: Public
    mine: frozenset[int]
    lines: Lines


class ManorGoals(GoalChecker[State, Goal]):
    judges_at_once = True

    def read(self, table: Document, start: State) -> Goal:
        public = start.public
        lines = Lines(Mover(public.floor), public.board.traps)
        return Goal(validate(_Asked, table), public, rules.view(start, _LEARNER).mine, lines)

    def met(self, goal: Goal, start: State, now: State) -> bool:
        return _is_met(goal, now)

    def candidates(self, goal: Goal, now: State, left: int) -> Sequence[str]:
        if not _in_turn(goal, now.public):
            return []
        moves = [move for move in rules.legal_moves(rules.view(now, _LEARNER)) if not _strays(goal, move)]
        moves.sort(key=lambda move: _promise(goal, move), reverse=True)
        hopeful = (move for move in moves if _may_do(goal, rules.apply(now, move), left - 1))
        return [notation.written(now.public.board, move) for move in hopeful]

    def shortfall(self, goal: Goal, start: State, now: State, translator: Translator) -> str:
        if obstacle := _obstacle(goal, now):
            return " ".join(_worded(miss, translator) for miss in obstacle)
        text = _worded(next(_misses(goal, now), ("manor-short-unfinished", {})), translator)
        return f"{text} {wording.ending(now.public, translator)}" if now.public.ending else text


def _worded(miss: _Miss, translator: Translator) -> str:
    code, facts = miss
    names = {key: wording.card_name(str(fact), translator) for key, fact in facts.items() if fact in (*PAWNS, *DECK)}
    return translator(code, **(facts | names))


def _in_turn(goal: Goal, now: Public) -> bool:
    return now.turn == goal.start.turn and not now.ending


def _is_met(goal: Goal, now: State) -> bool:
    asked = goal.asked
    if _in_turn(goal, now.public) and (
        now.public.phase in _AT_TRAP or asked.finished or asked.no_exit or asked.no_trap
    ):
        return False
    return next(_misses(goal, now), None) is None


def _strays(goal: Goal, move: Move) -> bool:
    """A pawn moves once in a turn, so one that has a place to be must go straight there."""
    board, asked = goal.start.board, goal.asked
    if move.verb != "move":
        return False
    if move.pawn in asked.on:
        return move.square != board.square(asked.on[move.pawn])
    return move.pawn in asked.trapped and not board.traps >> move.square & 1


def _promise(goal: Goal, move: Move) -> tuple[bool, ...]:
    """Orders the moves so that the way found, which the learner may ask for, has no idle one."""
    board, asked = goal.start.board, goal.asked
    named = move.pawn in (*asked.on, *asked.trapped, *(goal.mine if asked.no_trap else ()))
    on_trap = move.verb == "move" and bool(board.traps >> move.square & 1)
    return named, move.square == board.door, on_trap != bool(asked.no_trap)


def _may_do(goal: Goal, after: State, left: int) -> bool:
    """Spares the search the rivals' answer to every last move that has failed already."""
    if _in_turn(goal, after.public) and (left > 0 or rules.actor(after) == CHANCE):
        return True
    return _is_met(goal, after)


def _left_as(goal: Goal, now: Public) -> Floor:
    """The floor as the learner left it: the rivals' moves are taken back, and their victims stand up again."""
    floor = now.floor
    for deed in reversed(now.history[len(goal.start.history) :]):
        if deed.seat != _LEARNER and deed.act in (Act.MOVE, Act.LEAD):
            floor = floor.moved(deed.pawn, deed.start)
        if deed.seat != _LEARNER and deed.act in (Act.LEAD, Act.SWAP, Act.IGNORE):
            floor = floor._replace(portrait=deed.pawn)
    return floor


def _misses(goal: Goal, now: State) -> Iterator[_Miss]:
    floor = _left_as(goal, now.public)
    yield from _pawn_misses(goal, floor)
    yield from _trap_misses(goal, now, floor)
    yield from _play_misses(goal, now, floor)
    yield from _door_misses(goal, floor)
    yield from _threats(goal, floor)


def _at(floor: Floor, pawn: int) -> dict[str, Fact]:
    return {"pawn": PAWNS[pawn], "square": floor.board.names[floor.squares[pawn]]}


def _pawn_misses(goal: Goal, floor: Floor) -> Iterator[_Miss]:
    asked, board = goal.asked, floor.board
    for pawn in (*asked.on, *asked.nearer, *asked.far, *(goal.mine if asked.no_trap else ())):
        if floor.squares[pawn] == OUT:
            yield "manor-short-lost", {"pawn": PAWNS[pawn]}
    # A pawn that went astray says more than one that has yet to move.
    for pawn in sorted(asked.on, key=lambda pawn: floor.squares[pawn] == goal.start.floor.squares[pawn]):
        if floor.squares[pawn] != board.square(asked.on[pawn]):
            yield "manor-short-elsewhere", _at(floor, pawn) | {"goal": asked.on[pawn]}


def _trap_misses(goal: Goal, now: State, floor: Floor) -> Iterator[_Miss]:
    moved = [pawn for pawn in floor.living if floor.squares[pawn] != goal.start.floor.squares[pawn]]
    for pawn in sorted(set(goal.asked.trapped) & set(floor.living), key=lambda pawn: pawn not in moved):
        yield _survival(now, floor, pawn) if pawn in moved else ("manor-short-unmoved", _at(floor, pawn))
    victims = len(set(goal.start.floor.living) - set(floor.living) - goal.mine)
    if victims < goal.asked.victims:
        yield from (_survival(now, floor, pawn) for pawn in moved if pawn not in goal.mine)
        yield "manor-short-victims", {"count": victims, "goal": goal.asked.victims}


def _survival(now: State, floor: Floor, pawn: int) -> _Miss:
    square = floor.squares[pawn]
    if not floor.board.traps >> square & 1:
        return "manor-short-no-trap", _at(floor, pawn)
    trap = floor.board.kinds[square]
    armed = any(springs(card, trap) for card in now.hands[_LEARNER - 1])
    return "manor-short-spared" if armed else "manor-short-no-card", _at(floor, pawn) | {"trap": trap}


def _play_misses(goal: Goal, now: State, floor: Floor) -> Iterator[_Miss]:
    asked, public, hand = goal.asked, now.public, now.hands[_LEARNER - 1]
    deeds = [deed.act for deed in public.history[len(goal.start.history) :] if deed.seat == _LEARNER]
    if asked.swapped and Act.SWAP not in deeds:
        yield "manor-short-portrait", {"pawn": PAWNS[goal.start.floor.portrait]}
    if asked.draws and Act.DRAW not in deeds:
        yield "manor-short-no-draw", {}
    if asked.win and (public.winner != _LEARNER or public.turn != goal.start.turn):
        heir, rivals = floor.portrait, len(set(floor.living) - goal.mine)
        if heir in goal.mine and floor.squares[heir] != OUT:
            yield "manor-short-inside", _at(floor, heir) | {"steps": len(way_out(floor, heir))}
        else:
            yield "manor-short-no-win", {"count": rivals}
    if len(hand) < asked.cards:
        yield "manor-short-cards", {"count": len(hand), "goal": asked.cards}
    for card in map(card_named, asked.keeps):
        if card not in hand:
            yield "manor-short-spent", {"card": card}


def _door_misses(goal: Goal, floor: Floor) -> Iterator[_Miss]:
    for pawn in goal.asked.nearer:
        if (steps := len(way_out(floor, pawn))) >= (before := len(way_out(goal.start.floor, pawn))):
            yield "manor-short-no-nearer", _at(floor, pawn) | {"steps": steps, "before": before}
    for pawn, least in goal.asked.far.items():
        if (steps := len(way_out(floor, pawn))) < least:
            yield "manor-short-near", _at(floor, pawn) | {"steps": steps, "goal": least}


def _threats(goal: Goal, floor: Floor) -> Iterator[_Miss]:
    no_exit, no_trap, layout = goal.asked.no_exit, goal.asked.no_trap, layout_of(floor, goal.mine)
    for roll in ROLLS if no_exit == "any" else [(min(no_exit), max(no_exit))] if no_exit else []:
        if floor.board.door in floor.squares or goal.lines.mover.escape(layout, roll):
            yield "manor-short-exit", _at(floor, floor.portrait) | {"first": roll[0], "second": roll[1]}
    if no_trap and (line := goal.lines.find(layout, (min(no_trap), max(no_trap)))):
        start, steps, trap = line[-1]
        where: dict[str, Fact] = {"steps": steps, "trap": floor.board.kinds[trap], "goal": floor.board.names[trap]}
        yield "manor-short-threat", _at(floor, floor.squares.index(start)) | where


def _obstacle(goal: Goal, now: State) -> list[_Miss]:
    """Why the die that is left cannot take a pawn where the goal needs it, in the referee's own words."""
    public = now.public
    if not _in_turn(goal, public) or public.phase is not Phase.MOVE or len(public.dice) != 1:
        return []
    steps, errands = public.dice[0], list(_errands(goal, now))
    if any(pawn in public.moved and public.floor.squares[pawn] not in (OUT, square) for pawn, square in errands):
        return []
    for pawn, square in errands:
        if pawn not in public.moved and square not in turn.ends(public, pawn, steps):
            refusal = why_not(public.floor, pawn, steps, square)
            return [("manor-short-die", {"pawn": PAWNS[pawn], "steps": steps}), (refusal.code, dict(refusal.facts))]
    return []


def _errands(goal: Goal, now: State) -> Iterator[tuple[int, int]]:
    """Each pawn that the goal sends somewhere, with that square: for a victim, the nearest trap that a card fits."""
    floor, board, hand = goal.start.floor, goal.start.board, now.hands[_LEARNER - 1]
    yield from ((pawn, board.square(name)) for pawn, name in goal.asked.on.items())
    armed = sum(1 << trap for trap in squares_in(board.traps) if any(springs(c, board.kinds[trap]) for c in hand))
    for pawn in goal.asked.trapped if armed else ():
        near = 1 << floor.squares[pawn]
        while not near & armed:
            near |= board.spread(near)
        yield pawn, next(squares_in(near & armed))
    if (
        goal.asked.win
        and floor.portrait in goal.mine
        and board.door_distance[floor.squares[floor.portrait]] <= _BEST_DIE
    ):
        yield floor.portrait, board.door


GOALS = ManorGoals()
