"""Whether the mover can force the round to end in one of a set of ways.

Passing is always allowed, so having more never hurts. Two things follow. A position is won if a poorer one was won,
and lost if a richer one was lost. And after any action, when every seat is about to have a turn, a wait that achieves
nothing is useless: whatever it would let a seat do later, that seat could do at its own turn.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple, TypeVar

from solvers.chests.race.moves import LOCK, LOCK_BITS, OWNER, Side, lock, packed
from solvers.chests.race.terms import Race
from solvers.chests.scoring import Chest
from solvers.core.budget import Budget

T = TypeVar("T")
Fate = tuple[bool, int]
"""Whether a chest ends locked, and whose it is."""

LEFT_OUT = OWNER
"""The owner of a chest that a search leaves out. Its goal does not depend on that chest."""


class OutOfTime(Exception):
    pass


class Memo(dict[int, T]):
    """A cache that is read by indexing, which is quicker than a call."""

    def __init__(self, compute: Callable[[int], T]) -> None:
        self._compute = compute

    def __missing__(self, key: int) -> T:
        value = self[key] = self._compute(key)
        return value


class Board(NamedTuple):
    """What follows from the locks alone."""

    useful: int  # the bits of the stock that still matter
    ending: int  # if all now pass
    locked: tuple[int, ...]
    outlooks: tuple[tuple[int, dict[int, int]], ...]  # for each locked chest, its bits and the endings they allow
    settled: int  # the endings that the other chests allow


class Arena:
    """What all the searches of one race share. A set of endings is an integer with a bit for each of `endings`."""

    def __init__(self, race: Race, budget: Budget) -> None:
        self.race = race
        self.budget = budget
        self.sides: list[Side] = []  # in the order of play, with the mover last
        for turn in range(race.players):
            first_bit = self.sides[-1].next_bit if self.sides else race.players
            self.sides.append(Side(race, (race.seat + turn) % race.players + 1, first_bit))
        self.locks = packed(race.chests)
        self.stock = sum(side.start for side in self.sides)
        self.rivals = sum(side.mask for side in self.sides[:-1])
        self._chests = range(len(race.chests))
        self.values = ~sum(OWNER << LOCK_BITS * chest for chest in self._chests)
        fates = [sorted(set(self._fates(chest, *lock(self.locks, chest), self.stock))) for chest in self._chests]
        self.endings = [tuple(Chest(int(locked), 0, owner) for locked, owner in ending) for ending in product(*fates)]
        self._all = (1 << len(self.endings)) - 1
        self._with = [_slices(fates, chest) for chest in self._chests]
        self._useful = [
            [sum(side.useful(index, value) for side in self.sides) for value in range(chest.value + 1)]
            for index, chest in enumerate(race.chests)
        ]
        self._outlooks: dict[tuple[int, int, int], Memo[int]] = {}
        self.boards = Memo(self._board)
        self.searches = Memo(partial(Search, self))

    def narrowed(self, goal: int, chest: int, fates: int) -> "tuple[Search, Search]":
        """The searches that leave a chest out, and give it the worst of those fates, or the best."""
        at_worst, at_best = self._despite(goal, chest, fates), self._all & ~self._despite(~goal, chest, fates)
        return self.searches[at_worst], self.searches[at_best]

    def _despite(self, goal: int, chest: int, fates: int) -> int:
        """The endings that would be in the goal whichever of those fates the chest met."""
        slices = [(endings, (endings & -endings).bit_length() - 1) for endings in self._with[chest].values()]
        safe = slices[0][0]
        for endings, shift in slices:
            if endings & fates:
                safe &= goal >> shift
        return sum(safe << shift for _, shift in slices)

    def _board(self, locks: int) -> Board:
        useful, ending, settled = 0, self._all, self._all
        locked, outlooks = [], []
        for chest in self._chests:
            value, owner = lock(locks, chest)
            if value:
                useful |= self._useful[chest][value]
                ending &= self._with[chest][True, owner]
                locked.append(chest)
                key = chest, value, owner
                if key not in self._outlooks:
                    self._outlooks[key] = Memo(partial(self._outlook, *key))
                outlooks.append((self._useful[chest][value], self._outlooks[key]))
            elif owner != LEFT_OUT:
                settled &= self._with[chest][False, owner]
        return Board(useful, ending & settled, tuple(locked), tuple(outlooks), settled)

    def _outlook(self, chest: int, value: int, owner: int, stock: int) -> int:
        return sum(self._with[chest][fate] for fate in set(self._fates(chest, value, owner, stock)))

    def _fates(self, chest: int, value: int, owner: int, stock: int) -> Iterator[Fate]:
        """How the chest might end, if the seats worked together."""
        yield value > 0, owner
        picks = [(side.seat, side.most_picks(stock, chest)) for side in self.sides]
        opens = 0 < value <= sum(count for _, count in picks)
        for seat, count in picks:
            if count and value > 1:
                yield True, seat
            if count and opens:
                yield False, seat


class Search:
    """A position's wealth is its stock as the mover sees it: the rivals' bits are inverted, so more is better.

    The later the turn, the fewer rivals move before the mover, so the turn is one more unary count in it.
    """

    def __init__(self, arena: Arena, goal: int) -> None:
        self.arena = arena
        self.goal = goal
        self._narrower: dict[tuple[int, int], tuple[Search, Search]] = {}
        self._won: dict[int, list[int]] = {}
        self._lost: dict[int, list[int]] = {}

    def holds(self, locks: int, stock: int, turn: int) -> bool:
        """Just after an action, with `arena.sides[turn]` to move."""
        arena = self.arena
        board = arena.boards[locks]
        stock &= board.useful
        wealth = stock ^ arena.rivals | (1 << turn) - 1
        promise = self._promise(locks, board, stock, wealth)
        if promise in (0, 1):
            return promise == 1
        if arena.budget.spent:
            raise OutOfTime
        won = self._with_fewer_chests(locks, board, stock, turn)
        if won is None:
            won = self._by_moves(locks, board, stock, turn)
        # The newest first, and without those that it makes needless: these lists are scanned at every node.
        if won:
            self._won[locks] = [wealth, *(old for old in self._won.get(locks, ()) if old & wealth != wealth)]
        else:
            self._lost[locks] = [wealth, *(old for old in self._lost.get(locks, ()) if old & wealth != old)]
        return won

    def _promise(self, locks: int, board: Board, stock: int, wealth: int) -> float:
        """1 if it is known to be won, 0 if lost, and otherwise the share of the possible endings that would do."""
        possible = board.settled
        for bits, outlook in board.outlooks:
            possible &= outlook[stock & bits]
        good = possible & self.goal
        if not good:
            return 0
        if good == possible:
            return 1
        for poorer in self._won.get(locks, ()):
            if poorer & wealth == poorer:
                return 1
        for richer in self._lost.get(locks, ()):
            if richer & wealth == wealth:
                return 0
        return good.bit_count() / possible.bit_count()

    def _with_fewer_chests(self, locks: int, board: Board, stock: int, turn: int) -> bool | None:
        """Won if it is won with the worst happening to one chest, and lost if it is lost with the best."""
        if len(board.locked) < 2:
            return None
        for chest, (bits, outlook) in zip(board.locked, board.outlooks, strict=True):
            key = chest, outlook[stock & bits]
            if key not in self._narrower:
                self._narrower[key] = self.arena.narrowed(self.goal, *key)
            at_worst, at_best = self._narrower[key]
            without = locks & ~(LOCK << LOCK_BITS * chest) | LEFT_OUT << LOCK_BITS * chest
            if at_worst.holds(without, stock, turn):
                return True
            if not at_best.holds(without, stock, turn):
                return False
        return None

    def _by_moves(self, locks: int, board: Board, stock: int, turn: int) -> bool:
        """Each seat in turn acts or passes, and if all pass the round ends."""
        mover = len(self.arena.sides) - 1
        decides = partial(self._decides, locks, stock)
        if board.ending & self.goal:
            if decides(range(turn, mover), False):
                return False
            return not decides(range(turn), False) or decides([mover], True)
        return decides([mover], True) and not decides(range(turn, mover), False)

    def _decides(self, locks: int, stock: int, turns: Iterable[int], wanted: bool) -> bool:
        """Whether one of those sides has a move that leads to the answer it wants."""
        arena = self.arena
        boards, rivals, values = arena.boards, arena.rivals, locks & arena.values
        undecided = []
        for turn in turns:
            following = (turn + 1) % len(arena.sides)
            for keep, add, flip, _ in arena.sides[turn].moves(values, stock):
                new_locks = (locks & keep) + add
                board = boards[new_locks]
                new_stock = (stock ^ flip) & board.useful
                promise = self._promise(new_locks, board, new_stock, new_stock ^ rivals | (1 << following) - 1)
                if promise == wanted:
                    return True
                if 0 < promise < 1:
                    undecided.append((-promise if wanted else promise, new_locks, new_stock, following))
        return any(self.holds(*position) is wanted for _, *position in sorted(undecided))


def _slices(fates: Sequence[Sequence[Fate]], chest: int) -> dict[Fate, int]:
    """For each fate of one chest, the endings that have it."""
    slices = dict.fromkeys(fates[chest], 0)
    for index, ending in enumerate(product(*fates)):
        slices[ending[chest]] |= 1 << index
    return slices
