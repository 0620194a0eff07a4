"""A puzzle is a position with a goal. This reads one from its two documents, and checks that it is fair."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from solvers.core.budget import Budget
from solvers.core.errors import BadInput, TutorError
from solvers.core.files import error_location
from solvers.core.game import Document
from solvers.core.names import match_name
from solvers.core.schema import Die, FileModel, Word, validate
from solvers.manor.puzzles import stored
from solvers.manor.puzzles.goal_solvers import (
    DefenceSolver,
    DoorSolver,
    ForcedTrapSolver,
    GoalSolver,
    TrapSolver,
    TurnState,
    default_generator,
    finder_for,
)
from solvers.manor.rules import position
from solvers.manor.rules.dealing import unseen_cards
from solvers.manor.rules.deck import STRONGEST_CARD, card_named, is_detective, traps_sprung_by
from solvers.manor.rules.floor_plan import default_board
from solvers.manor.rules.notation import Move
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.question import Pawns, Roll, TrapQuestion
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import Phase, PublicState, Rules, View
from solvers.manor.solve.fast_moves import FastMove, FastTurn, layout_of, squares_of
from solvers.manor.solve.lookahead.answer import Lookahead
from solvers.manor.solve.one_turn import LineFinder
from solvers.manor.solve.solver import lookahead_for
from solvers.manor.solve.two_turns.context import TrapSearchStopped, TwoTurnContext

_TWO_ROLLS, _FOUR_ROLLS = ("rival_roll", "next_roll"), ("rival_roll", "next_roll", "second_rival_roll", "third_roll")
_REQUIRED_KEYS = {
    "trap": (),
    "force": _TWO_ROLLS,
    "defence": ("rival_roll", "card"),
    "door": (),
    "force-three": (*_FOUR_ROLLS, "answers"),
    "force-door": (*_TWO_ROLLS, "answers"),
    "safest": ("answers",),
}
KINDS = tuple(_REQUIRED_KEYS)
ATTACK_KINDS = ("trap", "force", "force-three")
DOOR_KINDS = ("door", "force-door")
STORED_KINDS = ("force-three", "force-door", "safest")
WHOLE_TURN_KINDS = ("force", "defence", *STORED_KINDS)
_HIGHEST_ROLL = (5, 6)
_MOST_MOVES = 250  # where whole turns are searched, whose number is about the square of this

_Roll = Annotated[list[Die], Field(min_length=2, max_length=2)]
_Turn = Annotated[list[Word], Field(max_length=2)]


class _AnswerKeys(FileModel):
    turn: _Turn
    defence: _Turn = Field(default=[])


class PuzzleGoalKeys(FileModel):
    kind: Annotated[Word, AfterValidator(lambda text: match_name(text, KINDS, "goal"))]
    targets: Pawns | None = None
    rival_roll: _Roll | None = None
    next_roll: _Roll | None = None
    second_rival_roll: _Roll | None = None
    third_roll: _Roll | None = None
    answers: Annotated[list[_AnswerKeys], Field(max_length=stored.MOST_ANSWERS)] | None = None
    card: Annotated[Word, AfterValidator(card_named)] | None = None


@dataclass(frozen=True)
class ManorPuzzle:
    kind: str
    view: View
    targets: frozenset[int]  # in a defence, the learner's own pawns
    cards: tuple[str, ...]  # of whoever attacks
    rolls: tuple[Roll, ...]  # to come: the rival's and the learner's, in turn
    answers: tuple[stored.Answer, ...] = ()  # of a kind that stores them

    @property
    def finder(self) -> LineFinder:
        return finder_for(default_board().traps if self.kind == "safest" else springable_traps(self.cards))

    @property
    def start(self) -> TurnState:
        return self.turn_state(self.view.public)

    def turn_state(self, public: PublicState) -> TurnState:
        return TurnState(
            layout_of(public.placement, self.targets), public.dice, squares_of(public.placement, public.moved)
        )

    @property
    def may_leave(self) -> bool:
        """Whether the rival wins by the door."""
        return self.view.public.placement.portrait not in self.view.mine

    def solver(self, budget: Budget) -> GoalSolver:
        """For the first turn."""
        if self.kind not in STORED_KINDS:
            return solver_for(self.kind, self.finder, self.rolls, not self.may_leave, budget)
        like = {"force-door": DoorSolver(self.finder), "force-three": TrapSolver(self.finder)}.get(self.kind)
        defences = {self.start.layout.after(turn): defence for turn, defence in self.answers}
        lookahead = cache(lambda: self._lookahead(budget))

        def refute(turn: FastTurn) -> FastTurn | None:
            reply = lookahead().best_reply(turn)
            return reply[1] if reply else None

        return stored.StoredSolver(like or DefenceSolver(self.finder, _HIGHEST_ROLL, self.may_leave), defences, refute)

    def later_solvers(self) -> list[GoalSolver]:
        """For each of the learner's later turns."""
        kinds = {"force": ["trap"], "force-door": ["door"], "force-three": ["force", "trap"]}.get(self.kind, [])
        return [solver_for(kind, self.finder, self.rolls[2:], not self.may_leave, Budget()) for kind in kinds]

    def searched_answers(self, budget: Budget) -> list[stored.Answer]:
        """What a kind that stores its answers should store. Raises TrapSearchStopped when the budget is spent."""
        if self.kind == "safest":
            return stored.safest_turns(self.start, self.may_leave)
        return stored.forcing_turns(self.start, self._lookahead(budget))

    def _lookahead(self, budget: Budget) -> Lookahead:
        first, second, third, fourth = (*self.rolls, None, None)[:4]
        question = TrapQuestion(self.targets, True, first, second, third is not None, third, fourth)
        return lookahead_for(
            self.view, question._replace(goal="door") if self.kind == "force-door" else question, budget
        )

    @property
    def key(self) -> str:
        """What makes two puzzles the same. It ignores the pawns' names; the plan has no symmetry to allow for."""
        layout, dice, moved = self.start
        mine = squares_of(self.view.public.placement, self.view.mine)
        return repr((self.kind, *layout, mine, moved, sorted(dice), self.finder.traps, self.rolls))


@lru_cache(64)
def springable_traps(cards: tuple[str, ...]) -> int:
    return default_board().of_kind(*traps_sprung_by(cards))


def solver_for(
    kind: str, finder: LineFinder, rolls: tuple[Roll, ...], is_my_portrait: bool, budget: Budget
) -> GoalSolver:
    if kind == "force":
        return ForcedTrapSolver(
            TwoTurnContext(default_generator(), finder, default_generator().door, rolls[:1], rolls[1:], budget)
        )
    if kind == "defence":
        return DefenceSolver(finder, rolls[0], not is_my_portrait)
    if kind == "trap":
        return TrapSolver(finder)
    if kind == "door":
        return DoorSolver(finder)
    raise ValueError(f"unknown kind of manor puzzle: {kind!r}")


def has_too_many_moves(kind: str, turn_state: TurnState) -> bool:
    return kind in WHOLE_TURN_KINDS and len(turn_state.fast_moves()) > _MOST_MOVES


def move_of(public: PublicState, fast_move: FastMove) -> Move:
    return Move("move", public.placement.squares.index(fast_move[0]), fast_move[1], fast_move[2])


def read_puzzle(document: Document, table: Document) -> ManorPuzzle:
    with error_location("goal"):
        goal = _goal(table)
    with error_location("position"):
        view = _view(document)
    others = frozenset(view.public.placement.living) - view.mine
    if goal.targets is not None and not (goal.targets and others.issuperset(goal.targets)):
        raise BadInput("manor-puzzle-bad-targets")
    targets = frozenset(goal.targets or others) if goal.kind in ATTACK_KINDS else view.mine
    rolls = tuple((min(roll), max(roll)) for key in _FOUR_ROLLS if (roll := getattr(goal, key)))
    puzzle = ManorPuzzle(goal.kind, view, targets, (goal.card,) if goal.card else view.hand, rolls)
    _check_cards(puzzle)
    _check_goal(puzzle)
    with error_location("goal"), error_location("answers"):
        return replace(puzzle, answers=tuple(_answer(puzzle, each) for each in goal.answers or ()))


def with_answers(document: Document, table: Document, budget: Budget) -> dict[str, Any]:
    """A goal with its answers searched and stored, if its kind stores them."""
    if table["kind"] not in STORED_KINDS:
        return dict(table)
    try:
        found = read_puzzle(document, {**table, "answers": []}).searched_answers(budget)
    except TrapSearchStopped:
        raise TutorError("manor-puzzle-unproved") from None
    answers = [
        {key: stored.written(turn) for key, turn in each._asdict().items() if turn or key == "turn"} for each in found
    ]
    return {**table, "answers": answers}


def _answer(puzzle: ManorPuzzle, keys: _AnswerKeys) -> stored.Answer:
    turn = stored.read_turn(puzzle.start, keys.turn)
    rivals_turn = TurnState(puzzle.start.layout.after(turn), puzzle.rolls[0] if puzzle.rolls else ())
    return stored.Answer(turn, stored.read_turn(rivals_turn, keys.defence))


def from_position(document: Document, kind: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """Turn a teacher's position and its question into a puzzle's position and goal. A rival gets the best card."""
    asked = position.read(document).asked
    goal: dict[str, Any] = {"kind": kind}
    table = position.write(_view(document))
    if kind in ATTACK_KINDS and asked.targets is not None:
        goal["targets"] = [PAWNS[pawn] for pawn in asked.targets]
    if kind not in ATTACK_KINDS:
        table |= {"hand": [], "cards": [0, int(kind == "defence")]}
    rolls = asked.defender_roll, asked.next_roll, asked.second_defender_roll, asked.third_roll
    given = {**dict(zip(_FOUR_ROLLS, rolls, strict=True)), "card": STRONGEST_CARD}
    needed = [key for key in _REQUIRED_KEYS[kind] if key != "answers"]
    if not all(given[key] for key in needed):
        raise BadInput("manor-puzzle-no-rolls", count=len(set(needed) - {"card"}))
    return table, goal | {key: given[key] for key in needed}


def _goal(table: Document) -> PuzzleGoalKeys:
    goal = validate(PuzzleGoalKeys, table)
    needed = _REQUIRED_KEYS[goal.kind]
    for key, value in goal:
        if value is None and key in needed:
            raise BadInput("key-missing").at(key)
        if value is not None and key not in ("kind", *needed, *["targets"] * (goal.kind in ATTACK_KINDS)):
            raise BadInput("manor-puzzle-idle-key").at(key)
    return goal


def _view(document: Document) -> View:
    view, _, _, faults = position.read(document)
    for fault in faults:
        raise fault.refusal()
    public = view.public
    if public.players != 2 or public.seat != 1 or public.phase is not Phase.MOVE or public.out:
        raise BadInput("manor-puzzle-not-to-move")
    if public.board != default_board() or public.rules != Rules():
        raise BadInput("manor-puzzle-not-standard")
    if public.placement.seated or public.placement.portrait == OUT:
        raise BadInput("manor-puzzle-too-early")
    return view


def _check_cards(puzzle: ManorPuzzle) -> None:
    view = puzzle.view
    if bool(view.hand) != (puzzle.kind in ATTACK_KINDS):
        raise BadInput("manor-puzzle-hand")
    if puzzle.kind == "defence":
        card = puzzle.cards[0]
        if view.public.cards[1] != 1 or is_detective(card) or card not in unseen_cards(view):
            raise BadInput("manor-puzzle-rival-card")


def _check_goal(puzzle: ManorPuzzle) -> None:
    """Refuse a goal that does not fit the portrait, that a quicker win makes pointless, or that is slow to search."""
    kind, turn_state, finder = puzzle.kind, puzzle.start, puzzle.finder
    is_mine = puzzle.view.public.placement.portrait in puzzle.view.mine
    is_forced_trap = kind in ("force", "force-three")
    if is_forced_trap if is_mine else kind in DOOR_KINDS:
        raise BadInput("manor-puzzle-portrait")
    can_leave = kind != "door" and is_mine and DoorSolver(finder).line(turn_state)
    if can_leave or (is_forced_trap and TrapSolver(finder).line(turn_state)):
        raise BadInput("manor-puzzle-shorter")
    if has_too_many_moves(kind, turn_state):
        raise BadInput("manor-puzzle-too-wide", limit=_MOST_MOVES)
