"""A rough value of each roll to one seat, whoever rolls it. It is quick enough to work out for all 21 rolls."""

from collections.abc import Iterator, Sequence
from itertools import product
from statistics import fmean

from solvers.manor.evaluate.board_tables import STEP_COUNTS, ends_to_try
from solvers.manor.evaluate.value_model import WIN, Moves, ValueModel, next_seat, position_of
from solvers.manor.rules import turn
from solvers.manor.rules.board import squares_in
from solvers.manor.rules.board_cache import board_cache
from solvers.manor.rules.pieces import TRAPS
from solvers.manor.rules.reach import OUT, path_to
from solvers.manor.rules.referee import ROLLS
from solvers.manor.rules.state import Phase, View

_LARGEST_DIE = 6


def current_chance(view: View) -> float:
    """The seat's chance at any point of anybody's turn, with the unused dice if they are rolled."""
    public = view.public
    if public.phase in (Phase.ROLL, Phase.DICE):
        return chance_before_roll(view)
    if len(public.dice) < 2 or public.swapped:
        return RollValues(view, public.step_counts).chance(public.dice, turn.can_swap(public))
    # The network judges the position better than these rough values do, so they only tell the rolls apart.
    before = before_roll(view)
    values = roll_values(before)
    return values[public.dice] * chance_before_roll(before) / max(fmean(values.values()), 1e-9)


def before_roll(view: View) -> View:
    return view._replace(public=view.public._replace(phase=Phase.ROLL, roll=(), dice=()))


@board_cache(16, lambda view: view.public.board)
def chance_before_roll(view: View) -> float:
    return ValueModel(view, view.public.seat).chance(position_of(view))


@board_cache(256, lambda view: view.public.board)
def roll_values(view: View) -> dict[tuple[int, ...], float]:
    """For each of the 36 rolls."""
    values, is_hung = RollValues(view, STEP_COUNTS), view.public.placement.portrait != OUT
    sorted_rolls = {roll: values.chance(roll, is_hung and roll[0] == roll[1]) for roll in ROLLS if roll[0] <= roll[1]}
    return {roll: sorted_rolls[min(roll), max(roll)] for roll in ROLLS}


class RollValues:
    """Rates each move alone, and adds the gains of two moves.

    A lone rival is assumed to do the seat the most harm, and one of several a share of it.
    """

    def __init__(self, view: View, counts: Sequence[int]) -> None:
        public = view.public
        self._public, self._now, self._is_mine = public, position_of(view), public.seat == view.seat
        model, mover = ValueModel(view, next_seat(public)), ValueModel(view, public.seat).known
        self._weight = 1 if self._is_mine else -1 / mover.rivals
        self._springs = mover.hand(view.hand).springs if self._is_mine else mover.first_springs
        self._runs = float(mover.owners[public.placement.portrait, 0 if self._is_mine else 1])
        self._exits: set[int] = set()
        living, coming = public.placement.living, self._now.next_portraits()
        options = [option for pawn in living if pawn not in public.moved for option in self._options(pawn, counts)]
        moves = [Moves(0, pawn, ends) for pawn, _, ends, _ in options]
        chances = model.prospects([self._now, *map(self._now.without_pawn, living), *coming], moves)[:, WIN]
        self._base = float(chances[0])
        gains = iter(((chances[1:] - self._base) * (1 if self._is_mine else -1)).tolist())
        trapped = {pawn: next(gains) for pawn in living}
        self._swap_gain = fmean([next(gains) for _ in coming] or [0])
        self._gains: dict[int, dict[int, float]] = {count: {OUT: 0.0} for count in counts}  # for the mover, by pawn
        for pawn, count, ends, traps in options:
            self._gains[count][pawn] = max([float(self._springs[traps]) * trapped[pawn], *(next(gains) for _ in ends)])
        self._pending_gain = 0.0
        if public.phase in (Phase.TRAP, Phase.CARD, Phase.DRAWN):
            trap = TRAPS.index(public.trap)
            # A player who draws held no card for the trap, so only the new one can match.
            share = self._springs[1 << trap] if public.phase is Phase.TRAP else mover.match[trap]
            self._pending_gain = max(0.0, float(share) * trapped[public.moved[-1]])

    def chance(self, dice: Sequence[int], may_swap: bool) -> float:
        is_double = len(dice) == 2 and dice[0] == dice[1]
        gain = self._gain(dice, is_double)
        if may_swap:
            gain = max(gain, self._swap_gain + self._gain(dice, is_double, self._now.placement.portrait))
        value = min(max(self._base + self._weight * (self._pending_gain + gain), 0.0), 1.0)
        if self._exits.isdisjoint([*dice, *[sum(dice)] * is_double]):
            return value
        return self._runs * self._is_mine + (1 - self._runs) * value

    def _gain(self, dice: Sequence[int], is_double: bool, barred: int | None = None) -> float:
        uses = [dice, *[[sum(dice)]] * is_double]
        return max(
            sum(gain for _, gain in moves)
            for counts in uses
            for moves in product(*(self._best_two(count, barred) for count in counts))
            if len(moves) < 2 or moves[0][0] != moves[1][0] or moves[0][0] == OUT
        )

    def _best_two(self, count: int, barred: int | None) -> list[tuple[int, float]]:
        return sorted((each for each in self._gains[count].items() if each[0] != barred), key=lambda each: -each[1])[:2]

    def _options(self, pawn: int, counts: Sequence[int]) -> Iterator[tuple[int, int, list[int], int]]:
        """The pawn, the steps, the plain squares to try and the set of traps in reach. A walk may cross itself here."""
        placement, board = self._now.placement, self._public.board
        if len(placement.seated) > 1 and pawn not in placement.seated:
            return
        front, blocked, door = 1 << placement.squares[pawn], placement.occupied | board.chairs, 1 << board.door
        is_heir, has_met_door = pawn == placement.portrait, False
        for steps in range(1, max(counts, default=0) + 1):
            front = board.one_step_from(front) & ~blocked
            has_met_door = bool(front & door) or (has_met_door and not placement.exact_door)
            front &= ~door
            if steps not in counts:
                continue
            if is_heir and has_met_door:
                self._exits.add(steps)
            traps = 0
            for end in ends_to_try(board, list(squares_in(front & board.traps * (pawn not in placement.seated)))):
                if path_to(board, placement.squares[pawn], end, steps, blocked | door):
                    traps |= 1 << TRAPS.index(board.kinds[end])
            plain = list(squares_in(front & ~board.traps)) if is_heir or steps <= _LARGEST_DIE else []
            yield pawn, steps, ends_to_try(board, plain), traps
