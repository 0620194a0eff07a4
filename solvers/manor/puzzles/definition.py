"""A puzzle is a position with a goal. This reads one from its two documents, and checks that it is fair."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from solvers.core.budget import Budget
from solvers.core.errors import BadInput
from solvers.core.files import error_location
from solvers.core.game import Document
from solvers.core.names import match_name
from solvers.core.schema import Die, FileModel, Word, validate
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
from solvers.manor.rules.question import Pawns, Roll
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import Phase, PublicState, Rules, View
from solvers.manor.solve.fast_moves import FastMove, layout_of, squares_of
from solvers.manor.solve.one_turn import LineFinder
from solvers.manor.solve.two_turns.context import TwoTurnContext

_REQUIRED_KEYS = {"trap": (), "force": ("rival_roll", "next_roll"), "defence": ("rival_roll", "card"), "door": ()}
KINDS = tuple(_REQUIRED_KEYS)
ATTACK_KINDS = ("trap", "force")
WHOLE_TURN_KINDS = ("force", "defence")
_MOST_MOVES = 250  # where whole turns are searched, whose number is about the square of this

_Roll = Annotated[list[Die], Field(min_length=2, max_length=2)]


class PuzzleGoalKeys(FileModel):
    kind: Annotated[Word, AfterValidator(lambda text: match_name(text, KINDS, "goal"))]
    targets: Pawns | None = None
    rival_roll: _Roll | None = None
    next_roll: _Roll | None = None
    card: Annotated[Word, AfterValidator(card_named)] | None = None


@dataclass(frozen=True)
class ManorPuzzle:
    kind: str
    view: View
    targets: frozenset[int]  # in a defence, the learner's own pawns
    cards: tuple[str, ...]  # of whoever attacks
    rolls: tuple[Roll, ...]  # to come: the rival's, then the learner's

    @property
    def finder(self) -> LineFinder:
        return finder_for(springable_traps(self.cards))

    @property
    def start(self) -> TurnState:
        return self.turn_state(self.view.public)

    def turn_state(self, public: PublicState) -> TurnState:
        return TurnState(
            layout_of(public.placement, self.targets), public.dice, squares_of(public.placement, public.moved)
        )

    def solver(self, budget: Budget) -> GoalSolver:
        return solver_for(
            self.kind, self.finder, self.rolls, self.view.public.placement.portrait in self.view.mine, budget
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
    rolls = tuple((min(roll), max(roll)) for roll in (goal.rival_roll, goal.next_roll) if roll)
    puzzle = ManorPuzzle(goal.kind, view, targets, (goal.card,) if goal.card else view.hand, rolls)
    _check_cards(puzzle)
    _check_goal(puzzle)
    return puzzle


def from_position(document: Document, kind: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """Turn a teacher's position and its question into a puzzle's position and goal. A rival gets the best card."""
    asked = position.read(document).asked
    goal: dict[str, Any] = {"kind": kind}
    table = position.write(_view(document))
    if kind in ATTACK_KINDS and asked.targets is not None:
        goal["targets"] = [PAWNS[pawn] for pawn in asked.targets]
    if kind not in ATTACK_KINDS:
        table |= {"hand": [], "cards": [0, int(kind == "defence")]}
    given = {"rival_roll": asked.defender_roll, "next_roll": asked.next_roll, "card": STRONGEST_CARD}
    if not all(given[key] for key in _REQUIRED_KEYS[kind]):
        raise BadInput("manor-puzzle-no-rolls", count=1 + (kind == "force"))
    return table, goal | {key: given[key] for key in _REQUIRED_KEYS[kind]}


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
    if kind == ("force" if is_mine else "door"):
        raise BadInput("manor-puzzle-portrait")
    if (kind != "door" and is_mine and DoorSolver(finder).line(turn_state)) or (
        kind == "force" and TrapSolver(finder).line(turn_state)
    ):
        raise BadInput("manor-puzzle-shorter")
    if has_too_many_moves(kind, turn_state):
        raise BadInput("manor-puzzle-too-wide", limit=_MOST_MOVES)
