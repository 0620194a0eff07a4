"""What a turn does, as far as its player can know: where the pawns end up, and what happens at the traps."""

from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from solvers.core.analysis import Turn
from solvers.core.tuples import without
from solvers.manor.evaluate.evaluator import ManorTurn
from solvers.manor.evaluate.plays import DRAW_CARD, PASS
from solvers.manor.evaluate.value_model import Position, position_of
from solvers.manor.rules import notation
from solvers.manor.rules.deck import cheapest, springs
from solvers.manor.rules.notation import Move, unknown_verb
from solvers.manor.rules.reach import OUT, Placement, SquarePath, reach
from solvers.manor.rules.state import Phase, View

Moves = tuple[Move, ...]


class Walk(NamedTuple):
    """One pawn's move. A pawn that stood on its trap square before the decision has no steps and no path."""

    pawn: int
    steps: int
    start: int
    end: int
    path: SquarePath = ()
    card: str = ""  # the one that springs the trap at its end
    draws: bool = False

    @property
    def uses_trap(self) -> bool:
        return self.draws or bool(self.card)


@dataclass(frozen=True)
class TurnResult:
    """A card that is drawn is taken not to match. A portrait that comes down leaves the wall bare."""

    view: View  # before the turn
    position: Position
    dice: tuple[int, ...]  # unused
    walks: tuple[Walk, ...] = ()
    has_swapped: bool = False

    @classmethod
    def before(cls, view: View) -> "TurnResult":
        public = view.public
        at_trap = public.moved[-1:] if public.phase in (Phase.TRAP, Phase.DRAWN) else ()
        squares = public.placement.squares
        walks = tuple(Walk(pawn, 0, squares[pawn], squares[pawn]) for pawn in at_trap)
        return cls(view, position_of(view), public.dice, walks)

    @classmethod
    def of(cls, view: View, turn: Turn) -> "TurnResult":
        """With the moves that the search expects after a draw."""
        moves = turn.moves + (turn.later if isinstance(turn, ManorTurn) else ())
        return cls.before(view).after(*(notation.parse(view.public.board, move) for move in moves))

    def after(self, *moves: Move) -> "TurnResult":
        return reduce(TurnResult._after, moves, self)

    def plays(self, move: Move) -> list[Moves]:
        """A pawn's move, with each decision at its trap, the boldest first. Only the cheapest card is tried."""
        board, rules = self.placement.board, self.view.public.rules
        if not board.traps >> move.square & 1:
            return [(move,)]
        card = cheapest(card for card in self.position.hand if springs(card, board.kinds[move.square]))
        decisions = [Move("trap", card=card), *[DRAW_CARD] * rules.draw_with_match] if card else [DRAW_CARD]
        return [(move, decision) for decision in (*decisions, PASS)]

    def _after(self, move: Move) -> "TurnResult":
        position, dice, walks = self.position, self.dice, self.walks
        if move.verb == "move":
            path = reach(self.placement, move.pawn, move.steps).get(move.square, ())
            walks += (Walk(move.pawn, move.steps, self.placement.squares[move.pawn], move.square, path),)
            position = position.moved(move.pawn, move.square)
            dice = without(dice, move.steps) if move.steps in dice else ()
        elif move.verb == "trap":
            hand = position.hand if walks[-1].draws else without(position.hand, move.card)
            position = position.without_pawn(walks[-1].pawn)._replace(hand=hand)
            walks = (*walks[:-1], walks[-1]._replace(card=move.card, draws=False))
        elif move.verb == "draw":
            walks = (*walks[:-1], walks[-1]._replace(draws=True))
        elif move.verb == "portrait":
            below = (*position.below, self.placement.portrait)
            position = position._replace(placement=self.placement._replace(portrait=OUT), below=below)
        elif move.verb not in ("pass", "roll"):
            raise unknown_verb(move.verb)
        return TurnResult(self.view, position, dice, walks, self.has_swapped or move.verb == "portrait")

    @property
    def placement(self) -> Placement:
        return self.position.placement

    @property
    def free_pawns(self) -> list[int]:
        """Those that may still use a die."""
        moved = {*self.view.public.moved, *(walk.pawn for walk in self.walks)}
        return [pawn for pawn in self.placement.living if pawn not in moved]

    @property
    def step_counts(self) -> tuple[int, ...]:
        return self.view.public._replace(dice=self.dice).step_counts

    @property
    def kills(self) -> list[Walk]:
        """The walks that end with a card played on a pawn that is not known to be the player's."""
        return [walk for walk in self.walks if walk.card and walk.pawn not in self.view.mine]

    @property
    def exit(self) -> Walk | None:
        return next((walk for walk in self.walks if walk.end == self.placement.board.door), None)

    @property
    def wins(self) -> bool:
        if self.exit:
            return self.exit.pawn in self.view.mine
        living, has_trapped = self.placement.living, any(walk.card for walk in self.walks)
        is_last = len(living) == 1 or (bool(living) and not self.view.public.rules.face_down)
        return has_trapped and is_last and self.view.mine.issuperset(living)

    @property
    def is_over(self) -> bool:
        return bool(self.exit) or self.wins

    def walk_of(self, pawn: int) -> Walk | None:
        return next((walk for walk in self.walks if walk.pawn == pawn), None)

    def hops(self, walk: Walk) -> bool:
        """Whether a walk needs a secret passage: on foot, its end is too far."""
        board = self.placement.board
        (row, column), (end_row, end_column) = divmod(walk.start, board.width), divmod(walk.end, board.width)
        return abs(row - end_row) + abs(column - end_column) > walk.steps
