"""What each roll is worth to one seat, whoever rolls it: a look so quick that all 21 rolls can have one."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from solvers.manor import turn
from solvers.manor.advice.belief import ownership
from solvers.manor.advice.judge import Judge, Outlook
from solvers.manor.advice.search import Search, sprung
from solvers.manor.pieces import TRAPS
from solvers.manor.reach import OUT, reach
from solvers.manor.state import Phase, View

_Option = tuple[int, int, float, Outlook]  # the steps, the pawn, the chance of bringing it about, and the outlook


def standing(view: View) -> float:
    """The seat's chance as the table stands, in anybody's turn: with the dice that are left, if they have fallen."""
    public = view.public
    if public.phase in (Phase.ROLL, Phase.DICE):
        return Search(view).before_roll()
    return Glance(view, public.counts).chance(public.dice, turn.can_swap(public))


class Glance:
    """Each move is judged alone, and two moves' gains are added. A rival is taken to do the seat most harm."""

    def __init__(self, view: View, counts: Sequence[int]) -> None:
        public = view.public
        self._view, self._judge = view, Judge(view)
        self._now = Outlook(public.floor, view.hand)
        self._is_mine = public.seat == view.seat
        self._sign = 1 if self._is_mine else -1
        self._springs = self._judge.odds.own_springs(view.hand) if self._is_mine else self._judge.rival_springs
        self._base = self._chances([self._now])[0]
        self._due = self._trap_gain() if public.phase in (Phase.TRAP, Phase.DRAWN) else 0.0
        self._gains: dict[int, dict[int, float]] = {count: {OUT: 0.0} for count in counts}  # for the mover, by pawn
        self._exits: set[int] = set()
        self._weigh([option for count in counts for option in self._options(count)])

    def chance(self, dice: Sequence[int], may_swap: bool) -> float:
        is_double = len(dice) == 2 and dice[0] == dice[1]
        gain = self._gain(dice, is_double)
        if may_swap:
            gain = max(gain, self._swap_gain() + self._gain(dice, is_double, self._now.floor.portrait))
        value = min(max(self._base + self._sign * (self._due + gain), 0.0), 1.0)
        if self._exits.isdisjoint([*dice, *[sum(dice)] * is_double]):
            return value
        runs = float(ownership(self._view)[self._now.floor.portrait, self._view.public.seat - 1])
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
        """From the pawn that has just been put on a trap square."""
        public, trap = self._view.public, TRAPS.index(self._view.public.trap)
        # A player who has drawn held no card for it, so only the new one can match.
        share = self._judge.odds.match[trap] if public.phase is Phase.DRAWN else self._springs[1 << trap]
        chance = self._chances([sprung(self._now, public.moved[-1])])[0]
        return max(0.0, float(share) * self._sign * (chance - self._base))

    def _swap_gain(self) -> float:
        floor = self._now.floor
        coming = self._judge.next_portraits(floor)
        chances = self._chances([self._now._replace(floor=floor._replace(portrait=pawn)) for pawn in coming])
        return self._sign * (float(np.mean(chances)) - self._base)

    def _weigh(self, options: Sequence[_Option]) -> None:
        chances = self._chances([outlook for *_, outlook in options]) if options else []
        for (count, pawn, share, _), chance in zip(options, chances, strict=True):
            gains = self._gains[count]
            gains[pawn] = max(gains.get(pawn, 0.0), share * self._sign * (chance - self._base))

    def _options(self, count: int) -> Iterator[_Option]:
        """Only the telling squares: the traps, and the nearest and farthest from the traps or the door."""
        floor, ground = self._now.floor, self._judge.ground
        board = floor.board
        for pawn in set(floor.living) - set(self._view.public.moved):
            squares = set(reach(floor, pawn, count))
            if board.door in squares:
                self._exits.add(count)
            for trap in {board.kinds[square] for square in squares if board.traps >> square & 1}:
                yield count, pawn, float(self._springs[1 << TRAPS.index(trap)]), sprung(self._now, pawn)
            steps = ground.door_steps if pawn == floor.portrait else ground.trap_steps
            ranked = sorted(squares - {board.door}, key=lambda square: (steps[square], square))
            for square in {*ranked[:1], *ranked[-1:]}:
                yield count, pawn, 1.0, self._now._replace(floor=floor.moved(pawn, square))

    def _chances(self, outlooks: Sequence[Outlook]) -> list[float]:
        """Once this turn is over."""
        public = self._view.public
        clockwise = ((public.seat + n) % public.players + 1 for n in range(public.players))
        my_roll = next(seat for seat in clockwise if seat not in public.out) == self._view.seat
        chances: list[float] = self._judge.chances(outlooks, my_roll).tolist()
        return chances


def _may_move(pawns: Sequence[int], barred: int | None) -> bool:
    moved = [pawn for pawn in pawns if pawn != OUT]
    return barred not in moved and len(set(moved)) == len(moved)
