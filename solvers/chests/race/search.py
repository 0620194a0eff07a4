"""Whether the mover can force the round to end in one of a set of ways.

Passing is always allowed, so having more never hurts. Two things follow. A position is won if a poorer one was won,
and lost if a richer one was lost. And after any action, when every seat is about to have a turn, a wait that achieves
nothing is useless: whatever it would let a seat do later, that seat could do at its own turn.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from math import prod

from solvers.budget import Budget
from solvers.chests.race.moves import LOCK, LOCK_BITS, OWNER, Side, lock, packed
from solvers.chests.race.terms import Race
from solvers.chests.scoring import Chest

CONCEDED = OWNER
"""The owner of a chest that a search leaves out. Its goal does not depend on that chest."""


class OutOfTime(Exception):
    pass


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
        fates = [sorted(set(self._fates(chest, self.locks, self.stock))) for chest in self._chests]
        self.endings = [tuple(Chest(int(locked), 0, owner) for locked, owner in ending) for ending in product(*fates)]
        self._with: list[defaultdict[tuple[bool, int], int]] = [defaultdict(int) for _ in self._chests]
        for index, ending in enumerate(product(*fates)):
            for chest, fate in enumerate(ending):
                self._with[chest][fate] |= 1 << index
        self._strides = [prod(map(len, fates[chest + 1 :])) for chest in self._chests]
        self._slices = [list(each.values()) for each in self._with]
        for each in self._with:
            each[False, CONCEDED] = (1 << len(self.endings)) - 1
        self._searches: dict[int, Search] = {}
        self._reach = [sum(side.reach(chest) for side in self.sides) for chest in self._chests]
        self._useful = [
            [sum(side.useful(index, value) for side in self.sides) for value in range(chest.value + 1)]
            for index, chest in enumerate(race.chests)
        ]
        self._possible: list[dict[tuple[int, int], int]] = [{} for _ in self._chests]
        self._boards: dict[int, tuple[int, int]] = {}

    def search(self, goal: int) -> "Search":
        if goal not in self._searches:
            self._searches[goal] = Search(self, goal)
        return self._searches[goal]

    def despite(self, goal: int, chest: int, fates: int) -> int:
        """The endings that would be in the goal whichever of those fates the chest met."""
        shifts = [self._strides[chest] * index for index in range(len(self._slices[chest]))]
        safe = self._slices[chest][0]
        for shift, fate in zip(shifts, self._slices[chest], strict=True):
            if fate & fates:
                safe &= goal >> shift
        return sum(safe << shift for shift in shifts)

    def fates(self, chest: int, locks: int, stock: int) -> int:
        """The endings that one chest still allows."""
        key = locks >> LOCK_BITS * chest & LOCK, stock & self._reach[chest]
        known = self._possible[chest]
        if key not in known:
            known[key] = sum(self._with[chest][fate] for fate in set(self._fates(chest, locks, stock)))
        return known[key]

    def board(self, locks: int) -> tuple[int, int]:
        """The bits of the stock that still matter, and the ending if all now pass."""
        if locks not in self._boards:
            useful, ending = 0, -1
            for chest in self._chests:
                value, owner = lock(locks, chest)
                useful |= self._useful[chest][value]
                ending &= self._with[chest][value > 0, owner]
            self._boards[locks] = useful, ending
        return self._boards[locks]

    def possible(self, locks: int, stock: int) -> int:
        """The endings that the seats could still bring about together."""
        endings = -1
        for chest in self._chests:
            endings &= self.fates(chest, locks, stock)
        return endings

    def _fates(self, chest: int, locks: int, stock: int) -> Iterator[tuple[bool, int]]:
        """Whether it might end locked, and whose."""
        value, owner = lock(locks, chest)
        yield value > 0, owner
        picks = [(side.seat, side.most_picks(stock, chest)) for side in self.sides]
        opens = 0 < value <= sum(count for _, count in picks)
        for seat, count in picks:
            if count and value > 1:
                yield True, seat
            if count and opens:
                yield False, seat


class Search:
    def __init__(self, arena: Arena, goal: int) -> None:
        self.arena = arena
        self.goal = goal
        self._smaller: dict[tuple[int, int], Search] = {}
        self._won: defaultdict[int, list[int]] = defaultdict(list)
        self._lost: defaultdict[int, list[int]] = defaultdict(list)

    def holds(self, locks: int, stock: int, turn: int) -> bool:
        """Just after an action, with `arena.sides[turn]` to move."""
        arena = self.arena
        useful, ending = arena.board(locks)
        stock &= useful
        # The later the turn, the fewer rivals move before the mover, so the turn is one more unary count.
        wealth = stock ^ arena.rivals | (1 << turn) - 1
        known = self._known(locks, stock, wealth)
        if known is not None:
            return known
        if arena.budget.spent:
            raise OutOfTime
        mover = len(arena.sides) - 1
        if self._holds_with_fewer(locks, stock, turn):
            won = True
        elif ending & self.goal:
            won = not self._decides(locks, stock, range(turn, mover), False) and (
                not self._decides(locks, stock, range(turn), False)
                or self._decides(locks, stock, range(mover, mover + 1), True)
            )
        else:
            won = self._decides(locks, stock, range(mover, mover + 1), True) and not self._decides(
                locks, stock, range(turn, mover), False
            )
        (self._won if won else self._lost)[locks].append(wealth)
        return won

    def _holds_with_fewer(self, locks: int, stock: int, turn: int) -> bool:
        """Whether the mover wins even if it leaves a chest alone, and the worst happens there."""
        locked = [chest for chest in range(len(self.arena.race.chests)) if lock(locks, chest)[0]]
        if len(locked) < 2:
            return False
        for chest in locked:
            key = chest, self.arena.fates(chest, locks, stock)
            if key not in self._smaller:
                self._smaller[key] = self.arena.search(self.arena.despite(self.goal, *key))
            at = LOCK_BITS * chest
            if self._smaller[key].holds(locks & ~(LOCK << at) | CONCEDED << at, stock, turn):
                return True
        return False

    def _known(self, locks: int, stock: int, wealth: int) -> bool | None:
        for poorer in self._won.get(locks, ()):
            if poorer & wealth == poorer:
                return True
        for richer in self._lost.get(locks, ()):
            if richer & wealth == wealth:
                return False
        possible = self.arena.possible(locks, stock)
        good = possible & self.goal
        return True if good == possible else None if good else False

    def _decides(self, locks: int, stock: int, turns: range, wanted: bool) -> bool:
        """Whether one of those sides has a move that leads to the answer it wants."""
        arena = self.arena
        open_moves = []
        for turn in turns:
            following = (turn + 1) % len(arena.sides)
            for keep, add, flip, _ in arena.sides[turn].moves(locks & arena.values, stock):
                new_locks = (locks & keep) + add
                useful, ending = arena.board(new_locks)
                new_stock = (stock ^ flip) & useful
                known = self._known(new_locks, new_stock, new_stock ^ arena.rivals | (1 << following) - 1)
                if known is wanted:
                    return True
                if known is None:
                    possible = arena.possible(new_locks, new_stock)
                    promise = (possible & self.goal).bit_count() / possible.bit_count() + 0.1 * bool(ending & self.goal)
                    open_moves.append((-promise if wanted else promise, new_locks, new_stock, following))
        open_moves.sort()
        return any(self.holds(*position) is wanted for _, *position in open_moves)
