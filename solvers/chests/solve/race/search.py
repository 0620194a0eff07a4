"""Whether the mover can force the round to end in one of a set of ways.

Passing is always allowed, so having more never hurts. Two things follow. A position is won if one in which the
mover had less was won, and lost if one in which it had more was lost. And after any action, when every seat is about to
have a turn, a wait that achieves nothing is useless: whatever it would let a seat do later, that seat could do at its
own turn.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple, TypeVar

from solvers.chests.rules.scoring import Chest
from solvers.chests.solve.race.budget import OutOfTime
from solvers.chests.solve.race.definitions import COVERAGE, Race
from solvers.chests.solve.race.packed import LOCK, LOCK_BITS, OWNER, SeatStock, pack_locks, unpack_lock
from solvers.core.budget import Budget

T = TypeVar("T")
ChestEnd = tuple[bool, int]
"""Whether a chest ends locked, and whose it is."""

LEFT_OUT = OWNER
"""The owner of a chest that a search leaves out. Its goal does not depend on that chest."""


class LazyDict(dict[int, T]):
    """A cache that is read by indexing, which is quicker than a call."""

    def __init__(self, compute: Callable[[int], T]) -> None:
        self._compute = compute

    def __missing__(self, key: int) -> T:
        value = self[key] = self._compute(key)
        return value


class LockSummary(NamedTuple):
    """What follows from the locks alone."""

    useful: int  # the bits of the stock that still matter
    ending: int  # if all now pass
    locked: tuple[int, ...]
    allowed_endings: tuple[
        tuple[int, dict[int, int]], ...
    ]  # for each locked chest, its bits and the endings they allow
    settled: int  # the endings that the other chests allow


class RaceProblem:
    """What all the searches of one race share.

    An ending is the state of the chests when the round ends. A set of endings, such as a search's goal, is an integer
    with a bit for each of `endings`.
    """

    def __init__(self, race: Race, budget: Budget) -> None:
        COVERAGE.check()
        self.race = race
        self.budget = budget
        self.sides: list[SeatStock] = []  # in the order of play, with the mover last
        for turn in range(race.players):
            first_bit = self.sides[-1].next_bit if self.sides else race.players
            self.sides.append(SeatStock(race, (race.seat + turn) % race.players + 1, first_bit))
        self.locks = pack_locks(race.chests)
        self.stock = sum(side.start for side in self.sides)
        self.rivals = sum(side.mask for side in self.sides[:-1])
        self._chests = range(len(race.chests))
        self.values = ~sum(OWNER << LOCK_BITS * chest for chest in self._chests)
        ends = [
            sorted(set(self._possible_ends(chest, *unpack_lock(self.locks, chest), self.stock)))
            for chest in self._chests
        ]
        self.endings = [tuple(Chest(int(locked), 0, owner) for locked, owner in ending) for ending in product(*ends)]
        self._all = (1 << len(self.endings)) - 1
        self._endings_with = [_endings_by_end(ends, chest) for chest in self._chests]
        self._useful = [
            [sum(side.useful(index, value) for side in self.sides) for value in range(chest.value + 1)]
            for index, chest in enumerate(race.chests)
        ]
        self._allowed_caches: dict[tuple[int, int, int], LazyDict[int]] = {}
        self.summaries = LazyDict(self._summarize)
        self.searches = LazyDict(partial(EndingSearch, self))

    def narrowed(self, goal: int, chest: int, ends: int) -> "tuple[EndingSearch, EndingSearch]":
        """The two searches that leave a chest out, and give it the worst of those ends, or the best."""
        at_worst, at_best = (
            self._in_goal_whatever(goal, chest, ends),
            self._all & ~self._in_goal_whatever(~goal, chest, ends),
        )
        return self.searches[at_worst], self.searches[at_best]

    def _in_goal_whatever(self, goal: int, chest: int, ends: int) -> int:
        """The endings that would be in the goal whichever of those ends the chest came to."""
        slices = [(endings, (endings & -endings).bit_length() - 1) for endings in self._endings_with[chest].values()]
        safe = slices[0][0]
        for endings, shift in slices:
            if endings & ends:
                safe &= goal >> shift
        return sum(safe << shift for _, shift in slices)

    def _summarize(self, locks: int) -> LockSummary:
        useful, ending, settled = 0, self._all, self._all
        locked, allowed_endings = [], []
        for chest in self._chests:
            value, owner = unpack_lock(locks, chest)
            if value:
                useful |= self._useful[chest][value]
                ending &= self._endings_with[chest][True, owner]
                locked.append(chest)
                key = chest, value, owner
                if key not in self._allowed_caches:
                    self._allowed_caches[key] = LazyDict(partial(self._allowed_by, *key))
                allowed_endings.append((self._useful[chest][value], self._allowed_caches[key]))
            elif owner != LEFT_OUT:
                settled &= self._endings_with[chest][False, owner]
        return LockSummary(useful, ending & settled, tuple(locked), tuple(allowed_endings), settled)

    def _allowed_by(self, chest: int, value: int, owner: int, stock: int) -> int:
        """The endings that one chest still allows."""
        return sum(self._endings_with[chest][end] for end in set(self._possible_ends(chest, value, owner, stock)))

    def _possible_ends(self, chest: int, value: int, owner: int, stock: int) -> Iterator[ChestEnd]:
        """How the chest might end, if the seats worked together."""
        yield value > 0, owner
        picks = [(side.seat, side.most_picks(stock, chest)) for side in self.sides]
        opens = 0 < value <= sum(count for _, count in picks)
        for seat, count in picks:
            if count and value > 1:
                yield True, seat
            if count and opens:
                yield False, seat


class EndingSearch:
    """Decides whether the mover can force an ending in `goal`, and remembers the positions won and lost.

    A position's advantage is its stock as the mover sees it: the rivals' bits are inverted, so more is better. The
    later the turn, the fewer rivals move before the mover, so the turn is one more unary count in it.
    """

    def __init__(self, problem: RaceProblem, goal: int) -> None:
        self.problem = problem
        self.goal = goal
        self._narrower: dict[tuple[int, int], tuple[EndingSearch, EndingSearch]] = {}
        self._won: dict[int, list[int]] = {}
        self._lost: dict[int, list[int]] = {}

    def holds(self, locks: int, stock: int, turn: int) -> bool:
        """Whether the goal can be forced just after an action, with `problem.sides[turn]` to move."""
        problem = self.problem
        summary = problem.summaries[locks]
        stock &= summary.useful
        advantage = stock ^ problem.rivals | (1 << turn) - 1
        prospect = self._prospect(locks, summary, stock, advantage)
        if prospect in (0, 1):
            return prospect == 1
        if problem.budget.spent:
            raise OutOfTime
        won = self._with_fewer_chests(locks, summary, stock, turn)
        if won is None:
            won = self._by_moves(locks, summary, stock, turn)
        # The newest first, and without those that it makes needless: these lists are scanned at every node.
        if won:
            self._won[locks] = [advantage, *(old for old in self._won.get(locks, ()) if old & advantage != advantage)]
        else:
            self._lost[locks] = [advantage, *(old for old in self._lost.get(locks, ()) if old & advantage != old)]
        return won

    def _prospect(self, locks: int, summary: LockSummary, stock: int, advantage: int) -> float:
        """1 if it is known to be won, 0 if lost, and otherwise the share of the possible endings that would do."""
        possible = summary.settled
        for bits, allowed in summary.allowed_endings:
            possible &= allowed[stock & bits]
        good = possible & self.goal
        if not good:
            return 0
        if good == possible:
            return 1
        for weaker in self._won.get(locks, ()):
            if weaker & advantage == weaker:
                return 1
        for stronger in self._lost.get(locks, ()):
            if stronger & advantage == advantage:
                return 0
        return good.bit_count() / possible.bit_count()

    def _with_fewer_chests(self, locks: int, summary: LockSummary, stock: int, turn: int) -> bool | None:
        """Won if it is won with the worst happening to one chest, and lost if it is lost with the best."""
        if len(summary.locked) < 2:
            return None
        for chest, (bits, allowed) in zip(summary.locked, summary.allowed_endings, strict=True):
            key = chest, allowed[stock & bits]
            if key not in self._narrower:
                self._narrower[key] = self.problem.narrowed(self.goal, *key)
            at_worst, at_best = self._narrower[key]
            without = locks & ~(LOCK << LOCK_BITS * chest) | LEFT_OUT << LOCK_BITS * chest
            if at_worst.holds(without, stock, turn):
                return True
            if not at_best.holds(without, stock, turn):
                return False
        return None

    def _by_moves(self, locks: int, summary: LockSummary, stock: int, turn: int) -> bool:
        """Each seat in turn acts or passes, and if all pass the round ends."""
        mover = len(self.problem.sides) - 1
        has_deciding_move = partial(self._has_deciding_move, locks, stock)
        if summary.ending & self.goal:
            if has_deciding_move(range(turn, mover), False):
                return False
            return not has_deciding_move(range(turn), False) or has_deciding_move([mover], True)
        return has_deciding_move([mover], True) and not has_deciding_move(range(turn, mover), False)

    def _has_deciding_move(self, locks: int, stock: int, turns: Iterable[int], wanted: bool) -> bool:
        """Whether one of those sides has a move that leads to the answer it wants."""
        problem = self.problem
        summaries, rivals, values = problem.summaries, problem.rivals, locks & problem.values
        undecided = []
        for turn in turns:
            following = (turn + 1) % len(problem.sides)
            for keep, add, flip, _ in problem.sides[turn].moves(values, stock):
                new_locks = (locks & keep) + add
                summary = summaries[new_locks]
                new_stock = (stock ^ flip) & summary.useful
                prospect = self._prospect(new_locks, summary, new_stock, new_stock ^ rivals | (1 << following) - 1)
                if prospect == wanted:
                    return True
                if 0 < prospect < 1:
                    undecided.append((-prospect if wanted else prospect, new_locks, new_stock, following))
        return any(self.holds(*position) is wanted for _, *position in sorted(undecided))


def _endings_by_end(ends: Sequence[Sequence[ChestEnd]], chest: int) -> dict[ChestEnd, int]:
    """For each end of one chest, the endings that have it."""
    slices = dict.fromkeys(ends[chest], 0)
    for index, ending in enumerate(product(*ends)):
        slices[ending[chest]] |= 1 << index
    return slices
