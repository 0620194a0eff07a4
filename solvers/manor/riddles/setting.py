"""A position with a goal: read from a user's tables, and checked to be fair."""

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
from solvers.manor import position
from solvers.manor.dealing import unseen_cards
from solvers.manor.floorplan import default_board
from solvers.manor.notation import Move
from solvers.manor.pieces import DETECTIVE, JOKER, PAWNS, TRAPS, card_named, springs
from solvers.manor.question import Pawns, Roll
from solvers.manor.reach import OUT
from solvers.manor.riddles.problems import Defence, Door, Force, Problem, Spot, Trap, lines_onto, mover
from solvers.manor.state import Phase, Public, Rules, View
from solvers.manor.traps.duel import Duel
from solvers.manor.traps.lines import Lines
from solvers.manor.traps.moves import Stride, layout_of, squares_of

_NEEDS = {"trap": (), "force": ("rival_roll", "next_roll"), "defence": ("rival_roll", "card"), "door": ()}
KINDS = tuple(_NEEDS)
ATTACKS = ("trap", "force")
STANDS = ("force", "defence")
_MOST_MOVES = 250  # where whole turns are searched, whose number is about the square of this

_Roll = Annotated[list[Die], Field(min_length=2, max_length=2)]


class Goal(FileModel):
    kind: Annotated[Word, AfterValidator(lambda text: match_name(text, KINDS, "goal"))]
    targets: Pawns | None = None
    rival_roll: _Roll | None = None
    next_roll: _Roll | None = None
    card: Annotated[Word, AfterValidator(card_named)] | None = None


@dataclass(frozen=True)
class Setting:
    kind: str
    view: View
    targets: frozenset[int]  # in a defence, the learner's own pawns
    cards: tuple[str, ...]  # of whoever attacks
    rolls: tuple[Roll, ...]  # to come: the rival's, then the learner's

    @property
    def lines(self) -> Lines:
        return lines_onto(armed(self.cards))

    @property
    def start(self) -> Spot:
        return self.spot(self.view.public)

    def spot(self, public: Public) -> Spot:
        return Spot(layout_of(public.floor, self.targets), public.dice, squares_of(public.floor, public.moved))

    def problem(self, budget: Budget) -> Problem:
        return problem_of(self.kind, self.lines, self.rolls, self.view.public.floor.portrait in self.view.mine, budget)

    @property
    def key(self) -> str:
        """Masks name no pawn. The plan has no symmetry."""
        layout, dice, moved = self.start
        mine = squares_of(self.view.public.floor, self.view.mine)
        return repr((self.kind, *layout, mine, moved, sorted(dice), self.lines.traps, self.rolls))


@lru_cache(64)
def armed(cards: tuple[str, ...]) -> int:
    return default_board().of_kind(*(trap for trap in TRAPS if any(springs(card, trap) for card in cards)))


def problem_of(kind: str, lines: Lines, rolls: tuple[Roll, ...], is_my_portrait: bool, budget: Budget) -> Problem:
    if kind == "force":
        return Force(Duel(mover(), lines, mover().door, rolls[:1], rolls[1:], budget))
    if kind == "defence":
        return Defence(lines, rolls[0], not is_my_portrait)
    return Trap(lines) if kind == "trap" else Door(lines)


def is_too_wide(kind: str, spot: Spot) -> bool:
    return kind in STANDS and len(spot.strides()) > _MOST_MOVES


def move_of(public: Public, stride: Stride) -> Move:
    return Move("move", public.floor.squares.index(stride[0]), stride[1], stride[2])


def read(document: Document, table: Document) -> Setting:
    with error_location("goal"):
        goal = _goal(table)
    with error_location("position"):
        view = _view(document)
    others = frozenset(view.public.floor.living) - view.mine
    if goal.targets is not None and not (goal.targets and others.issuperset(goal.targets)):
        raise BadInput("manor-puzzle-bad-targets")
    targets = frozenset(goal.targets or others) if goal.kind in ATTACKS else view.mine
    rolls = tuple((min(roll), max(roll)) for roll in (goal.rival_roll, goal.next_roll) if roll)
    setting = Setting(goal.kind, view, targets, (goal.card,) if goal.card else view.hand, rolls)
    _check_cards(setting)
    _check_aim(setting)
    return setting


def posed(document: Document, kind: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """A teacher's position and its question, as a puzzle's position and goal. The rival's card is the worst one."""
    asked = position.read(document).asked
    goal: dict[str, Any] = {"kind": kind}
    table = position.write(_view(document))
    if kind in ATTACKS and asked.targets is not None:
        goal["targets"] = [PAWNS[pawn] for pawn in asked.targets]
    if kind not in ATTACKS:
        table |= {"hand": [], "cards": [0, int(kind == "defence")]}
    given = {"rival_roll": asked.defender_roll, "next_roll": asked.next_roll, "card": JOKER}
    if not all(given[key] for key in _NEEDS[kind]):
        raise BadInput("manor-puzzle-no-rolls", count=1 + (kind == "force"))
    return table, goal | {key: given[key] for key in _NEEDS[kind]}


def _goal(table: Document) -> Goal:
    goal = validate(Goal, table)
    needed = _NEEDS[goal.kind]
    for key, value in goal:
        if value is None and key in needed:
            raise BadInput("key-missing").at(key)
        if value is not None and key not in ("kind", *needed, *["targets"] * (goal.kind in ATTACKS)):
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
    if public.floor.seated or public.floor.portrait == OUT:
        raise BadInput("manor-puzzle-too-early")
    return view


def _check_cards(setting: Setting) -> None:
    view = setting.view
    if bool(view.hand) != (setting.kind in ATTACKS):
        raise BadInput("manor-puzzle-hand")
    if setting.kind == "defence":
        card = setting.cards[0]
        if view.public.cards[1] != 1 or card == DETECTIVE or card not in unseen_cards(view):
            raise BadInput("manor-puzzle-rival-card")


def _check_aim(setting: Setting) -> None:
    """A puzzle must not ask for less than the position offers."""
    kind, spot, lines = setting.kind, setting.start, setting.lines
    is_mine = setting.view.public.floor.portrait in setting.view.mine
    if kind == ("force" if is_mine else "door"):
        raise BadInput("manor-puzzle-portrait")
    if (kind != "door" and is_mine and Door(lines).line(spot)) or (kind == "force" and Trap(lines).line(spot)):
        raise BadInput("manor-puzzle-shorter")
    if is_too_wide(kind, spot):
        raise BadInput("manor-puzzle-too-wide", limit=_MOST_MOVES)
