"""Goes through one player's turns in a position with no seated pawn, many at a time.

The turns that move the same two pawns by the same dice form a rectangle: the first pawn's ends by the second's. A
region in which the player loses cuts a whole part out of it. The rectangles hold every legal turn and some illegal
ones, and a pawn may stay where it is, which stands for a lost die. A turn is checked only once it is found to win.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from itertools import combinations, permutations
from typing import NamedTuple

from solvers.manor.rules.board import squares_in
from solvers.manor.rules.question import Roll
from solvers.manor.solve.fast_moves import FastTurn, MoveGenerator, PawnLayout
from solvers.manor.solve.lookahead.move_bounds import MoveBounds
from solvers.manor.solve.lookahead.ordering import MoveOrdering
from solvers.manor.solve.lookahead.regions import EVERY_SQUARE, Position, Region, pawns_outside, with_fixed
from solvers.manor.solve.lookahead.widening import Wanted

_FEW_REGIONS = 8

Pair = tuple[int, int, int, int]
"""A pawn and its steps, then another and its steps. Beside a double's sum, the other pawn takes 0 steps."""

Rectangle = tuple[int, int]


class TurnTools(NamedTuple):
    generator: MoveGenerator
    bounds: MoveBounds
    ordering: MoveOrdering
    goal_pawns: frozenset[int]


class PlayerTurns:
    """The turns of one position and roll. `ply` counts the turns of both players from 0."""

    def __init__(self, tools: TurnTools, ply: int, position: Position, layout: PawnLayout, roll: Roll) -> None:
        self._generator, self._bounds, self._ordering, self._goal_pawns = tools
        self._ply, self._position, self._layout, self._roll = ply, position, layout, roll
        self._pairs = self._pairs_by_promise()
        self._rectangles: dict[Pair, Rectangle] = {}
        self._lost_in: dict[Pair, list[Region]] = defaultdict(list)
        self._lost: dict[int, list[Region]] = defaultdict(list)  # by the pawns that must move to get there
        self._has_illegal_win: set[Pair] = set()
        self._fixed = 0

    def _pairs_by_promise(self) -> list[tuple[float, Pair]]:
        """Each pair with its promise negated, as a heap wants it."""
        pawns, (one, other) = range(len(self._position)), self._roll
        first, second = self._promises(one), self._promises(other)
        both = combinations(pawns, 2) if one == other else permutations(pawns, 2)
        pairs = [(-first[a] - second[b], (a, one, b, other)) for a, b in both]
        if one == other:
            pairs += [(-gain, (a, 2 * one, int(a == 0), 0)) for a, gain in enumerate(self._promises(2 * one))]
        return sorted(pairs)

    def _promises(self, steps: int) -> list[float]:
        promise, ply, goal_pawns = self._ordering.promise, self._ply, self._goal_pawns
        return [promise(ply, pawn in goal_pawns, square, steps) for pawn, square in enumerate(self._position)]

    def _rectangle(self, pair: Pair) -> Rectangle:
        if pair not in self._rectangles:
            a, a_steps, b, b_steps = pair
            ends, occupied = self._bounds.ends, self._layout.occupied
            a_start, b_start = self._position[a], self._position[b]
            firsts = ends(a_start, a_steps, occupied, b_steps and 1 << b_start)
            seconds = b_steps and ends(b_start, b_steps, occupied, 1 << a_start)
            self._rectangles[pair] = firsts | 1 << a_start, seconds | 1 << b_start
        return self._rectangles[pair]

    def _best(self, pawn: int, ends: int) -> tuple[float, int]:
        return self._ordering.best(self._ply, pawn in self._goal_pawns, self._position[pawn], ends)

    def _legal_turn(self, pair: Pair, a_end: int, b_end: int) -> FastTurn | None:
        a, a_steps, b, b_steps = pair
        both = (self._position[a], a_steps, a_end), (self._position[b], b_steps, b_end)
        moves = tuple(move for move in both if move[0] != move[2])
        orders = (moves, moves[::-1])
        return next((turn for turn in orders if self._generator.replayed(self._layout, self._roll, turn)), None)

    def turn_into(self, regions: Iterable[Region]) -> tuple[FastTurn, Region] | None:
        """A turn that ends in one of these regions. It is a shortcut, and may miss one."""
        position, (one, other) = self._position, self._roll
        reach, longest = self._bounds.reach, one + other if one == other else other
        anywhere = [reach(start, one, 0) | reach(start, other, 0) | reach(start, longest, 0) for start in position]
        for region in regions:
            outside = pawns_outside(region, position)
            if not all(region[pawn] & anywhere[pawn] for pawn in squares_in(outside)):
                continue
            for _, pair in self._pairs:
                a, _, b, b_steps = pair
                if outside & ~(1 << a | 1 << b):
                    continue
                firsts, seconds = self._rectangle(pair)
                if firsts := firsts & region[a] & ~(1 << position[a]):
                    a_end = self._best(a, firsts)[1]
                    seconds &= region[b] & ~(1 << a_end | (b_steps and 1 << position[b]))
                    if seconds and (turn := self._legal_turn(pair, a_end, self._best(b, seconds)[1])):
                        return turn, region
        return None

    def winning_turn(self, decide: Callable[[Position, Wanted], tuple[bool, Region]]) -> tuple[FastTurn, Region] | None:
        """A turn that wins, with the region that it ends in. `decide` says whether this player wins a position."""
        position = self._position
        heap = [(rank, pair, 0, 0) for rank, pair in self._pairs]
        lost = self._lost
        while heap:
            _, pair, firsts, seconds = heappop(heap)
            a, _, b, b_steps = pair
            if not firsts:
                firsts, seconds = self._rectangle(pair)
            for region in (*lost[0], *lost[1 << a], *lost[1 << b]):
                if firsts & region[a] and seconds & region[b]:
                    self._lost_in[pair].append(region)
                    a_done, b_done = region[a], region[b]
                    break
            else:
                a_end = self._best(a, firsts)[1]
                b_end = self._best(b, seconds & ~(1 << a_end) or seconds)[1]
                a_done, b_done = 1 << a_end, 1 << b_end
                if a_end != b_end:
                    after = list(position)
                    after[a], after[b] = a_end, b_end
                    wins, region = decide(tuple(after), {a: firsts, b: seconds})
                    if not wins:
                        self._lost_in[pair].append(region)
                        lost[pawns_outside(region, position)].append(region)
                        a_done, b_done = region[a], region[b]
                    elif (turn := self._legal_turn(pair, a_end, b_end)) is not None:
                        return turn, region
                    else:
                        self._note_illegal_win(pair, a_end, b_end)
            for a_ends, b_ends in ((firsts & ~a_done, seconds), (firsts & a_done, seconds & ~b_done)):
                if a_ends and b_ends:
                    gain = self._best(a, a_ends)[0] + (b_steps and self._best(b, b_ends)[0])
                    heappush(heap, (-gain, pair, a_ends, b_ends))
        return None

    def _note_illegal_win(self, pair: Pair, a_end: int, b_end: int) -> None:
        """Fix what makes this turn illegal: the squares around its pawns, or all squares if it leaves a die unused."""
        a, a_steps, b, b_steps = pair
        a_start, b_start, within = self._position[a], self._position[b], self._generator.tables.within
        loses_a_die = a_end == a_start or (b_steps and b_end == b_start)
        self._fixed |= EVERY_SQUARE if loses_a_die else within(a_start, a_steps) | within(b_start, b_steps)
        self._has_illegal_win.add(pair)

    def losing_region(self) -> Region:
        """After `winning_turn` has found none: a region in which every turn still ends in one of the lost regions."""
        position, occupied, bounds = self._position, self._layout.occupied, self._bounds
        masks, fixed = [EVERY_SQUARE] * len(position), self._fixed
        allowed: dict[tuple[int, int], int] = defaultdict(lambda: EVERY_SQUARE)  # the ends, by pawn and steps
        always_moved: dict[int, tuple[Region, int]] = {}
        for pair, (firsts, seconds) in self._rectangles.items():
            a, a_steps, b, b_steps = pair
            # Regions that other pairs needed cover squares out of this pair's reach, and so let it start elsewhere.
            spare = self._lost[0] + self._lost[1 << a] + self._lost[1 << b]
            regions = list({id(region): region for region in self._lost_in[pair] + spare[:_FEW_REGIONS]}.values())
            for region in regions:
                always_moved[id(region)] = region, always_moved.get(id(region), (region, -1))[1] & (1 << a | 1 << b)
            if pair in self._has_illegal_win:
                continue
            widest = allowed[a, a_steps] | firsts, allowed[b, b_steps] | seconds
            a_ends, b_ends = _covered_part(widest, (firsts, seconds), [(region[a], region[b]) for region in regions])
            allowed[a, a_steps] &= a_ends
            allowed[b, b_steps] &= b_ends
            fixed |= bounds.obstacles(position[a], a_steps, occupied, b_steps and 1 << position[b], ~a_ends)
            fixed |= b_steps and bounds.obstacles(position[b], b_steps, occupied, 1 << position[a], ~b_ends)
        for (pawn, steps), ends in allowed.items():
            masks[pawn] &= ends & ~(steps and bounds.starts_reaching(~ends, steps)) | 1 << position[pawn]
        for region, moved in always_moved.values():
            for pawn, mask in enumerate(region):
                if not moved >> pawn & 1:
                    masks[pawn] &= mask
        return with_fixed(tuple(masks), position, fixed)


def _covered_part(widest: Rectangle, core: Rectangle, covers: list[Rectangle]) -> Rectangle:
    """A large part of `widest` that holds `core`, and that is covered as `core` is: but for two pawns on one square."""
    (firsts, seconds), (core_firsts, core_seconds) = widest, core
    if len(covers) == 1 and not (core_firsts & ~covers[0][0] or core_seconds & ~covers[0][1]):
        return firsts & covers[0][0], seconds & covers[0][1]
    gaps = [widest]
    aside: list[Rectangle] = []
    for number, (a_done, b_done) in enumerate(covers):
        left = []
        for gap in gaps:
            a_ends, b_ends = gap
            if not (a_ends & a_done and b_ends & b_done):
                left.append(gap)
                continue
            for part in ((a_ends & ~a_done, b_ends), (a_ends & a_done, b_ends & ~b_done)):
                # With many covers, following the gaps outside the core costs more than it gains.
                if part[0] and part[1]:
                    is_followed = number < _FEW_REGIONS or (part[0] & core_firsts and part[1] & core_seconds)
                    (left if is_followed else aside).append(part)
        gaps = left
    avoidable = []
    for a_ends, b_ends in gaps + aside:
        if b_ends & core_seconds:
            firsts &= ~a_ends | core_firsts
        if a_ends & core_firsts:
            seconds &= ~b_ends | core_seconds
        if not (a_ends & core_firsts or b_ends & core_seconds):
            avoidable.append((a_ends, b_ends))
    for a_ends, b_ends in avoidable:
        if a_ends & firsts and b_ends & seconds:
            firsts &= ~a_ends
    return firsts, seconds
