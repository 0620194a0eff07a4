"""A rough value of each roll to one seat, whoever rolls it. It is quick enough to work out for all 21 rolls."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from solvers.manor.evaluate.belief import ownership
from solvers.manor.evaluate.turn_search import TurnSearch, without_pawn
from solvers.manor.evaluate.value_model import TurnResult, ValueModel
from solvers.manor.rules import turn
from solvers.manor.rules.pieces import TRAPS
from solvers.manor.rules.reach import OUT, reach
from solvers.manor.rules.state import Phase, View

_CandidateMove = tuple[int, int, float, TurnResult]  # the steps, the pawn, the chance of the result, and the result


def current_chance(view: View) -> float:
    """The seat's uncalibrated chance in anybody's turn, taking account of the unused dice if they are rolled."""
    public = view.public
    if public.phase in (Phase.ROLL, Phase.DICE):
        return TurnSearch(view).before_roll()
    return RollValues(view, public.step_counts).chance(public.dice, turn.can_swap(public))


class RollValues:
    """Rates each move alone, and adds the gains of two moves. A rival is assumed to do the seat the most harm."""

    def __init__(self, view: View, counts: Sequence[int]) -> None:
        public = view.public
        self._view, self._value_model = view, ValueModel(view)
        self._now = TurnResult(public.placement, view.hand)
        self._is_mine = public.seat == view.seat
        self._sign = 1 if self._is_mine else -1
        self._springs = (
            self._value_model.odds.own_springs(view.hand) if self._is_mine else self._value_model.rival_springs
        )
        self._base = self._chances([self._now])[0]
        self._pending_trap_gain = self._trap_gain() if public.phase in (Phase.TRAP, Phase.DRAWN) else 0.0
        self._gains: dict[int, dict[int, float]] = {count: {OUT: 0.0} for count in counts}  # for the mover, by pawn
        self._exits: set[int] = set()
        self._record_gains([option for count in counts for option in self._options(count)])

    def chance(self, dice: Sequence[int], may_swap: bool) -> float:
        is_double = len(dice) == 2 and dice[0] == dice[1]
        gain = self._gain(dice, is_double)
        if may_swap:
            gain = max(gain, self._swap_gain() + self._gain(dice, is_double, self._now.placement.portrait))
        value = min(max(self._base + self._sign * (self._pending_trap_gain + gain), 0.0), 1.0)
        if self._exits.isdisjoint([*dice, *[sum(dice)] * is_double]):
            return value
        runs = float(ownership(self._view)[self._now.placement.portrait, self._view.public.seat - 1])
        return runs * self._is_mine + (1 - runs) * value

    def _gain(self, dice: Sequence[int], is_double: bool, barred: int | None = None) -> float:
        uses = [dice, *[[sum(dice)]] * is_double]
        return max(
            sum(gain for _, gain in moves)
            for counts in uses
            for moves in product(*(self._gains[count].items() for count in counts))
            if _may_move([pawn for pawn, _ in moves], barred)
        )

    def _trap_gain(self) -> float:
        """The gain to expect from the pawn that has just been put on a trap square."""
        public, trap = self._view.public, TRAPS.index(self._view.public.trap)
        # A player who has drawn held no card for it, so only the new one can match.
        share = self._value_model.odds.match[trap] if public.phase is Phase.DRAWN else self._springs[1 << trap]
        chance = self._chances([without_pawn(self._now, public.moved[-1])])[0]
        return max(0.0, float(share) * self._sign * (chance - self._base))

    def _swap_gain(self) -> float:
        placement = self._now.placement
        coming = self._value_model.next_portraits(placement)
        chances = self._chances([self._now._replace(placement=placement._replace(portrait=pawn)) for pawn in coming])
        return self._sign * (float(np.mean(chances)) - self._base)

    def _record_gains(self, options: Sequence[_CandidateMove]) -> None:
        chances = self._chances([result for *_, result in options]) if options else []
        for (count, pawn, share, _), chance in zip(options, chances, strict=True):
            gains = self._gains[count]
            gains[pawn] = max(gains.get(pawn, 0.0), share * self._sign * (chance - self._base))

    def _options(self, count: int) -> Iterator[_CandidateMove]:
        """The moves that matter: onto a trap, and to the squares nearest to and farthest from the traps or the door."""
        placement, tables = self._now.placement, self._value_model.tables
        board = placement.board
        for pawn in set(placement.living) - set(self._view.public.moved):
            squares = set(reach(placement, pawn, count))
            if board.door in squares:
                self._exits.add(count)
            for trap in {board.kinds[square] for square in squares if board.traps >> square & 1}:
                yield count, pawn, float(self._springs[1 << TRAPS.index(trap)]), without_pawn(self._now, pawn)
            steps = tables.door_steps if pawn == placement.portrait else tables.trap_steps
            ranked = sorted(squares - {board.door}, key=lambda square: (steps[square], square))
            for square in {*ranked[:1], *ranked[-1:]}:
                yield count, pawn, 1.0, self._now._replace(placement=placement.moved(pawn, square))

    def _chances(self, results: Sequence[TurnResult]) -> list[float]:
        """The seat's chance with each result, once this turn is over."""
        public = self._view.public
        clockwise = ((public.seat + n) % public.players + 1 for n in range(public.players))
        my_roll = next(seat for seat in clockwise if seat not in public.out) == self._view.seat
        chances: list[float] = self._value_model.chances(results, my_roll).tolist()
        return chances


def _may_move(pawns: Sequence[int], barred: int | None) -> bool:
    moved = [pawn for pawn in pawns if pawn != OUT]
    return barred not in moved and len(set(moved)) == len(moved)
