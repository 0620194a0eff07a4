"""The goals of the manor's exercises. Each is to be reached within the learner's turn, whatever the rivals do next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from solvers.core.errors import Fact
from solvers.core.game import CHANCE, Document
from solvers.core.schema import Die, FileModel, WholeNumber, Word, validate
from solvers.manor.rules import notation, referee, turn
from solvers.manor.rules.board import squares_in
from solvers.manor.rules.deck import card_named, traps_sprung_by
from solvers.manor.rules.notation import Move
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.question import Pawn
from solvers.manor.rules.reach import OUT, Placement, steps_to_door, why_unreachable
from solvers.manor.rules.state import ActionKind, Phase, PublicState, State
from solvers.manor.solve.dice import DISTINCT_ROLLS
from solvers.manor.solve.fast_moves import MoveGenerator, layout_of
from solvers.manor.solve.one_turn import LineFinder
from tutor.core.goals import GoalChecker
from tutor.core.translation import Translator
from tutor.games.manor import wording

_LEARNER = 1
_BEST_DIE = 6
_AT_TRAP = (Phase.TRAP, Phase.DRAWN)
_Roll = Annotated[list[Die], Field(min_length=2, max_length=2)]
_UnmetCondition = tuple[str, dict[str, Fact]]  # a message's code and facts


class _GoalKeys(FileModel):
    """An exercise's goal as written. Every key that is given must hold, with no pawn left waiting on a trap square."""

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
    finished: bool = False  # the turn must be over; the two keys above imply this


@dataclass(frozen=True)
class ManorExerciseGoal:
    asked: _GoalKeys
    start: PublicState
    mine: frozenset[int]
    finder: LineFinder


class ManorGoals(GoalChecker[State, ManorExerciseGoal]):
    judges_at_once = True

    def read(self, table: Document, start: State) -> ManorExerciseGoal:
        public = start.public
        finder = LineFinder(MoveGenerator(public.placement), public.board.traps)
        return ManorExerciseGoal(validate(_GoalKeys, table), public, referee.view(start, _LEARNER).mine, finder)

    def is_met(self, goal: ManorExerciseGoal, start: State, now: State) -> bool:
        return _is_met(goal, now)

    def candidates(self, goal: ManorExerciseGoal, now: State, left: int) -> Sequence[str]:
        if not _in_turn(goal, now.public):
            return []
        moves = [move for move in referee.legal_moves(referee.view(now, _LEARNER)) if not _is_off_goal(goal, move)]
        moves.sort(key=lambda move: _move_priority(goal, move), reverse=True)
        promising = (move for move in moves if _may_succeed(goal, referee.apply(now, move), left - 1))
        return [notation.format_move(now.public.board, move) for move in promising]

    def explain_failure(self, goal: ManorExerciseGoal, start: State, now: State, translator: Translator) -> str:
        if obstacle := _obstacle(goal, now):
            return " ".join(_worded(unmet, translator) for unmet in obstacle)
        text = _worded(next(_unmet_conditions(goal, now), ("manor-short-unfinished", {})), translator)
        return f"{text} {wording.ending(now.public, translator)}" if now.public.ending else text


def _worded(unmet: _UnmetCondition, translator: Translator) -> str:
    code, facts = unmet
    names = wording.names(translator)
    return translator(code, **{key: names.get(str(fact), fact) for key, fact in facts.items()})


def _in_turn(goal: ManorExerciseGoal, now: PublicState) -> bool:
    return now.turn == goal.start.turn and not now.ending


def _is_met(goal: ManorExerciseGoal, now: State) -> bool:
    asked = goal.asked
    if _in_turn(goal, now.public) and (
        now.public.phase in _AT_TRAP or asked.finished or asked.no_exit or asked.no_trap
    ):
        return False
    return next(_unmet_conditions(goal, now), None) is None


def _is_off_goal(goal: ManorExerciseGoal, move: Move) -> bool:
    """Whether a move spoils the goal. A pawn moves once in a turn, so it must go straight to where it is wanted."""
    board, asked = goal.start.board, goal.asked
    if move.verb != "move":
        return False
    if move.pawn in asked.on:
        return move.square != board.square(asked.on[move.pawn])
    return move.pawn in asked.trapped and not board.traps >> move.square & 1


def _move_priority(goal: ManorExerciseGoal, move: Move) -> tuple[bool, ...]:
    """A sort key that puts purposeful moves first, so that the solution shown to the learner has no needless one."""
    board, asked = goal.start.board, goal.asked
    named = move.pawn in (*asked.on, *asked.trapped, *(goal.mine if asked.no_trap else ()))
    on_trap = move.verb == "move" and bool(board.traps >> move.square & 1)
    return named, move.square == board.door, on_trap != bool(asked.no_trap)


def _may_succeed(goal: ManorExerciseGoal, after: State, left: int) -> bool:
    """False for a last move that has already missed the goal, so that the rivals' replies to it are not searched."""
    if _in_turn(goal, after.public) and (left > 0 or referee.actor(after) == CHANCE):
        return True
    return _is_met(goal, after)


def _placement_after_learner(goal: ManorExerciseGoal, now: PublicState) -> Placement:
    """The pawns as the learner left them: the rivals' moves are undone, and their victims are put back."""
    placement = now.placement
    for action in reversed(now.history[len(goal.start.history) :]):
        if action.seat != _LEARNER and action.kind in (ActionKind.MOVE, ActionKind.LEAD):
            placement = placement.moved(action.pawn, action.start)
        if action.seat != _LEARNER and action.kind in (ActionKind.LEAD, ActionKind.SWAP, ActionKind.IGNORE):
            placement = placement._replace(portrait=action.pawn)
    return placement


def _unmet_conditions(goal: ManorExerciseGoal, now: State) -> Iterator[_UnmetCondition]:
    """The parts of the goal that are not met, each as a message's code and facts."""
    placement = _placement_after_learner(goal, now.public)
    yield from _unmet_squares(goal, placement)
    yield from _unmet_traps(goal, now, placement)
    yield from _unmet_actions(goal, now, placement)
    yield from _unmet_distances(goal, placement)
    yield from _threats(goal, placement)


def _pawn_facts(placement: Placement, pawn: int) -> dict[str, Fact]:
    return {"pawn": PAWNS[pawn], "square": placement.board.names[placement.squares[pawn]]}


def _unmet_squares(goal: ManorExerciseGoal, placement: Placement) -> Iterator[_UnmetCondition]:
    asked, board = goal.asked, placement.board
    for pawn in (*asked.on, *asked.nearer, *asked.far, *(goal.mine if asked.no_trap else ())):
        if placement.squares[pawn] == OUT:
            yield "manor-short-lost", {"pawn": PAWNS[pawn]}
    # A pawn on the wrong square is reported before one that has yet to move.
    for pawn in sorted(asked.on, key=lambda pawn: placement.squares[pawn] == goal.start.placement.squares[pawn]):
        if placement.squares[pawn] != board.square(asked.on[pawn]):
            yield "manor-short-elsewhere", _pawn_facts(placement, pawn) | {"goal": asked.on[pawn]}


def _unmet_traps(goal: ManorExerciseGoal, now: State, placement: Placement) -> Iterator[_UnmetCondition]:
    moved = [pawn for pawn in placement.living if placement.squares[pawn] != goal.start.placement.squares[pawn]]
    for pawn in sorted(set(goal.asked.trapped) & set(placement.living), key=lambda pawn: pawn not in moved):
        yield (
            _why_not_trapped(now, placement, pawn)
            if pawn in moved
            else ("manor-short-unmoved", _pawn_facts(placement, pawn))
        )
    victims = len(set(goal.start.placement.living) - set(placement.living) - goal.mine)
    if victims < goal.asked.victims:
        yield from (_why_not_trapped(now, placement, pawn) for pawn in moved if pawn not in goal.mine)
        yield "manor-short-victims", {"count": victims, "goal": goal.asked.victims}


def _why_not_trapped(now: State, placement: Placement, pawn: int) -> _UnmetCondition:
    square = placement.squares[pawn]
    if not placement.board.traps >> square & 1:
        return "manor-short-no-trap", _pawn_facts(placement, pawn)
    trap = placement.board.kinds[square]
    has_card = trap in traps_sprung_by(now.hands[_LEARNER - 1])
    return "manor-short-spared" if has_card else "manor-short-no-card", _pawn_facts(placement, pawn) | {"trap": trap}


def _unmet_actions(goal: ManorExerciseGoal, now: State, placement: Placement) -> Iterator[_UnmetCondition]:
    asked, public, hand = goal.asked, now.public, now.hands[_LEARNER - 1]
    kinds = [action.kind for action in public.history[len(goal.start.history) :] if action.seat == _LEARNER]
    if asked.swapped and ActionKind.SWAP not in kinds:
        yield "manor-short-portrait", {"pawn": PAWNS[goal.start.placement.portrait]}
    if asked.draws and ActionKind.DRAW not in kinds:
        yield "manor-short-no-draw", {}
    if asked.win and (public.winner != _LEARNER or public.turn != goal.start.turn):
        heir, rivals = placement.portrait, len(set(placement.living) - goal.mine)
        if placement.board.door in placement.squares:
            yield "manor-short-went-out", {"pawn": PAWNS[heir]}
        elif heir in goal.mine and placement.squares[heir] != OUT:
            yield "manor-short-inside", _pawn_facts(placement, heir) | {"steps": steps_to_door(placement, heir) or 0}
        else:
            yield "manor-short-no-win", {"count": rivals}
    if len(hand) < asked.cards:
        yield "manor-short-cards", {"count": len(hand), "goal": asked.cards}
    for card in map(card_named, asked.keeps):
        if card not in hand:
            yield "manor-short-spent", {"card": card}


def _unmet_distances(goal: ManorExerciseGoal, placement: Placement) -> Iterator[_UnmetCondition]:
    for pawn in goal.asked.nearer:
        steps, before = steps_to_door(placement, pawn), steps_to_door(goal.start.placement, pawn)
        if placement.squares[pawn] == OUT:
            yield "illegal-manor-eliminated", {"pawn": PAWNS[pawn]}
        elif steps is None:
            yield "manor-short-inside", _pawn_facts(placement, pawn) | {"steps": 0}
        elif before is not None and steps >= before:
            yield "manor-short-no-nearer", _pawn_facts(placement, pawn) | {"steps": steps, "before": before}
    for pawn, least in goal.asked.far.items():
        if (steps := steps_to_door(placement, pawn)) == 0:
            yield "manor-short-went-out", {"pawn": PAWNS[pawn]}
        elif steps is not None and steps < least:
            yield "manor-short-near", _pawn_facts(placement, pawn) | {"steps": steps, "goal": least}


def _threats(goal: ManorExerciseGoal, placement: Placement) -> Iterator[_UnmetCondition]:
    no_exit, no_trap, layout = goal.asked.no_exit, goal.asked.no_trap, layout_of(placement, goal.mine)
    for roll in DISTINCT_ROLLS if no_exit == "any" else [(min(no_exit), max(no_exit))] if no_exit else []:
        if placement.board.door in placement.squares or goal.finder.generator.escape(layout, roll):
            yield "manor-short-exit", _pawn_facts(placement, placement.portrait) | {"first": roll[0], "second": roll[1]}
    if no_trap and (line := goal.finder.find(layout, (min(no_trap), max(no_trap)))):
        start, steps, trap = line[-1]
        where: dict[str, Fact] = {
            "steps": steps,
            "trap": placement.board.kinds[trap],
            "goal": placement.board.names[trap],
        }
        yield "manor-short-threat", _pawn_facts(placement, placement.squares.index(start)) | where


def _obstacle(goal: ManorExerciseGoal, now: State) -> list[_UnmetCondition]:
    """Why the die that is left cannot take a pawn where the goal needs it, in the referee's own words."""
    public = now.public
    if not _in_turn(goal, public) or public.phase is not Phase.MOVE or len(public.dice) != 1:
        return []
    steps, required = public.dice[0], list(_required_moves(goal, now))
    if any(pawn in public.moved and public.placement.squares[pawn] not in (OUT, square) for pawn, square in required):
        return []
    for pawn, square in required:
        if pawn not in public.moved and square not in turn.ends(public, pawn, steps):
            refusal = why_unreachable(public.placement, pawn, steps, square)
            return [("manor-short-die", {"pawn": PAWNS[pawn], "steps": steps}), (refusal.code, dict(refusal.facts))]
    return []


def _required_moves(goal: ManorExerciseGoal, now: State) -> Iterator[tuple[int, int]]:
    """Each pawn that the goal sends somewhere, with that square: for a victim, the nearest trap that a card fits."""
    placement, board, hand = goal.start.placement, goal.start.board, now.hands[_LEARNER - 1]
    yield from ((pawn, board.square(name)) for pawn, name in goal.asked.on.items())
    springable = board.of_kind(*traps_sprung_by(hand))
    for pawn in goal.asked.trapped if springable else ():
        near = 1 << placement.squares[pawn]
        while not near & springable:
            near |= board.one_step_from(near)
        yield pawn, next(squares_in(near & springable))
    if (
        goal.asked.win
        and placement.portrait in goal.mine
        and board.door_distance[placement.squares[placement.portrait]] <= _BEST_DIE
    ):
        yield placement.portrait, board.door


GOALS = ManorGoals()
