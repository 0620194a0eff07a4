"""Each shortcut of the two-turn search, compared with the same work done without it."""

from itertools import combinations
from random import Random

import pytest

from solvers.core.budget import Budget
from solvers.manor.rules import reach, turn
from solvers.manor.rules.board import Board, mask_of, squares_in
from solvers.manor.rules.board_cache import clear_board_caches
from solvers.manor.rules.floor_plan import default_board
from solvers.manor.rules.question import TrapQuestion
from solvers.manor.solve.dice import DISTINCT_ROLLS, out_of_36
from solvers.manor.solve.fast_moves import TurnGroup, layout_of
from solvers.manor.solve.path_tables import PathTables
from solvers.manor.solve.solver import context_for, solve
from solvers.manor.solve.two_turns.context import TwoTurnRefutation
from solvers.manor.solve.two_turns.defence import DefenceProblem, DefenceSearch
from solvers.manor.solve.two_turns.first_turns import FirstTurns
from solvers.manor.solve.two_turns.proof import counterexample
from solvers.manor.solve.two_turns.replies import DefenderReplies
from solvers.manor.solve.two_turns.trap_rolls import TrapRollCounter
from tests.games.manor.crowded import BOARDS, after_fast_moves, small_position
from tests.support import manor_enumeration as plain
from tests.support.manor_positions import card_for, large_board, others, roll, scattered, without_a_line


def crowded(count, **shape):
    return [small_position(Random(n), **shape) for n in range(count)]


def spread_out(count, pawns=12):
    for seed in range(count):
        rng = Random(seed)
        view = scattered(rng, default_board(), card_for(seed), pawns)
        yield view, TrapQuestion(others(view), True, roll(rng), roll(rng))


def set_up(view, question):
    return context_for(view, question, Budget()), layout_of(view.public.placement, question.targets)


def turns_of(context, layout, dice):
    return [
        group.turn(end)
        for group in context.generator.groups(layout, dice)
        for end in squares_in(group.ends & context.defence_squares)
    ]


def fast_moves_of(moves):
    return [(moves.start, moves.steps, end) for end in squares_in(moves.ends)]


def listed(replies):
    return {
        (first, *rest)
        for firsts, following in replies.after.items()
        for seconds in following
        for first in fast_moves_of(firsts)
        for rest in ([(second,) for second in fast_moves_of(seconds)] if seconds else [()])
    }


def test_the_fast_moves_are_the_referees_where_pawns_are_far_apart():
    for view, question in spread_out(4, pawns=4):
        (context, layout), squares = set_up(view, question), view.public.placement.squares
        fast = {
            group.turn(end)
            for group in context.generator.groups(layout, view.public.dice)
            for end in squares_in(group.ends)
        }
        turns = plain.whole_turns(view.public)
        assert fast == {tuple((squares[m.pawn], m.steps, m.square) for m in moves) for moves, _ in turns}


def test_the_replies_hold_every_legal_turn_and_only_those_once_made_exact():
    loose = 0
    for view, question in [*crowded(300, most_pawns=7), *spread_out(3, pawns=4)]:
        context, layout = set_up(view, question)
        replies, legal = (
            DefenderReplies(context, layout, view.public.dice),
            set(turns_of(context, layout, view.public.dice)),
        )
        assert listed(replies) >= legal
        for first in {illegal[0] for illegal in listed(replies) - legal}:
            replies.make_exact(first)
            loose += 1
        assert listed(replies) == legal
    assert loose


def test_the_proof_finds_a_defence_exactly_when_trying_every_turn_does():
    verdicts = set()
    for view, question in spread_out(40, pawns=8):
        context, layout = set_up(view, question)
        dice, next_roll = (1, 2), question.next_roll
        after = map(layout.after, turns_of(context, layout, dice))
        holds = any(left.occupied & context.exit_mask or not context.finder.find(left, next_roll) for left in after)
        assert (counterexample(context, [DefenceProblem(context, layout, next_roll)], dice) is not None) == holds
        verdicts.add(holds)
    assert verdicts == {True, False}


def test_turns_that_are_refuted_for_both_pawns_at_once_fall_to_that_defence():
    rng, checked = Random(0), 0
    for view, question in [*crowded(500, most_pawns=6), *spread_out(20, pawns=6)]:
        context, layout = set_up(view, question)
        groups = [group for group in FirstTurns(context, layout, view.public.dice, 0).groups if group.before]
        for group in rng.sample(groups, min(3, len(groups))):
            defender, start = DefenceSearch(context), group.before[0][0]
            if not (refutation := defender.refute(group.layout.moved(group.start, group.ends.bit_length() - 1))):
                continue
            masks = dict(zip((start, group.start), defender.both_refuted(group, refutation), strict=True))
            turns = (other.turn(end) for other in groups if other.start in masks for end in squares_in(other.ends))
            covered = [moves for moves in turns if all(masks.get(pawn, 0) >> end & 1 for pawn, _, end in moves)]
            for moves in rng.sample(covered, min(5, len(covered))):
                defended = after_fast_moves(
                    plain.with_roll(after_fast_moves(view.public, moves), refutation.roll), refutation.defence
                )
                assert plain.has_left(defended) or not turn.can_move(defended)
                assert plain.defends(view, question, defended, refutation.next_roll)
                checked += 1
    assert checked > 100


def test_two_pawns_that_together_would_shut_a_target_in_are_not_refuted_in_bulk():
    """With a1 and c1 taken, the target on b1 must cross the chair to the statue."""
    board = Board((".....D", ".c....", ".S....", "......"))
    view, question = small_position(Random(0))
    squares = (*map(board.square, ("e4", "b1", "f4", "d3", "e2")), *[reach.OUT] * 7)
    view = view._replace(public=view.public._replace(placement=reach.Placement(board, squares)))
    context, layout = set_up(view, question._replace(targets=frozenset({1})))
    near, far, a1, c1 = (board.square(name) for name in ("d3", "e2", "a1", "c1"))
    assert context.finder.move_onto_trap(layout.moved(near, a1).moved(far, c1), board.square("b1"), 2)
    corner, beside = board.square("f4"), board.square("f3")
    refutation = TwoTurnRefutation((1, 1), ((corner, 1, beside), (board.square("e4"), 1, corner)), (2,))
    group = TurnGroup(((board.square("c3"), 1, near),), layout, far, 1, 0)
    assert DefenceSearch(context).also_refuted(group, refutation)
    assert DefenceSearch(context).both_refuted(group, refutation) == (0, 0)


def test_settling_a_pair_skips_its_turns_and_no_others():
    view, question = next(spread_out(1, pawns=3))
    context, layout = set_up(view, question)
    turns, rng = FirstTurns(context, layout, (2, 3), 0), Random(0)
    every, group = {group.turn(end) for group in turns.groups for end in squares_in(group.ends)}, turns.groups[0]
    start, _, end = group.before[0]
    masks = {start: rng.getrandbits(255) | 1 << end, group.start: rng.getrandbits(255)}
    turns.settle_both(group, *masks.values())
    left = {group.turn(end) for group, end in turns.most_threatening_first(0)}
    assert left == {moves for moves in every if not all(masks.get(pawn, 0) >> end & 1 for pawn, _, end in moves)}
    assert left != every


def test_roll_counts_kept_between_layouts_are_what_a_fresh_count_gives():
    rng = Random(0)
    for view, question in [*crowded(100, most_pawns=7), *spread_out(6)]:
        context, layout = set_up(view, question)
        counter, turns = TrapRollCounter(context.finder, DISTINCT_ROLLS), turns_of(context, layout, (1, 2))
        indoors = [moves for moves in turns if not layout.after(moves).occupied & context.generator.door]
        sample = rng.sample(indoors, min(25, len(indoors)))
        fresh = {moves: TrapRollCounter(context.finder, DISTINCT_ROLLS).count(layout.after(moves)) for moves in sample}
        assert counter.best_turns(layout, sample, 3) == sorted(sample, key=fresh.get)[:3]
        for moves in sample:
            assert counter.count(layout.after(moves)) == fresh[moves]
            assert fresh[moves][0] == out_of_36(context.finder.by_roll(layout.after(moves)))


def test_shutting_in_agrees_with_trying_every_square():
    rng, verdicts = Random(0), set()
    for _ in range(300):
        board, steps, pawns = rng.choice(BOARDS), rng.randint(1, 7), rng.randint(0, 3)
        free = [square for square, kind in enumerate(board.kinds) if kind not in ("furniture", "door")]
        start, *standing = rng.sample(free, rng.randint(1, 3))
        blocked = mask_of([start, *standing, board.door])
        shut = any(not reach.paths(board, start, steps, blocked | mask_of(more)) for more in combinations(free, pawns))
        assert PathTables(board).can_shut_in(start, steps, blocked, pawns) == shut
        verdicts.add(shut)
    assert verdicts == {True, False}


def test_long_paths_exist_as_the_referee_says_and_do_not_depend_on_earlier_ones():
    rng, board, verdicts = Random(0), default_board(), set()
    tables, start, end = PathTables(board), board.square("f9"), board.square("b12")
    near = list(squares_in(tables.corridor(start, 11, end)))
    for _ in range(300):
        blocked = mask_of(rng.sample(near, 10)) | rng.choice([0, board.chairs])
        exists = end in reach.paths(board, start, 11, blocked | 1 << board.door)
        for path in (tables.quick_path(start, 11, end, blocked), tables.path(start, 11, end, blocked)):
            assert path.bit_count() == 11 * exists and not path & blocked
        assert tables.path(start, 11, end, blocked) == PathTables(board).path(start, 11, end, blocked)
        verdicts.add(exists)
    assert verdicts == {True, False}


def test_an_answer_does_not_depend_on_what_was_asked_before():
    views = [without_a_line(Random(seed), default_board(), card_for(seed)) for seed in range(4)]

    def answer(view):
        return solve(view, TrapQuestion(others(view), True, (2, 3), (4, 4)), Budget())

    alone = []
    for view in views:
        clear_board_caches()
        alone.append(answer(view))
    assert [answer(view) for view in reversed(views)] == alone[::-1]
    assert {solution.status for solution in alone} == {"forced", "none"}


def test_the_peer_gives_no_verdict_when_it_is_cut_off():
    assert plain.status(*next(spread_out(1)), Budget(0)) == "unknown"


def test_the_large_board_has_ten_times_the_squares():
    assert len(large_board().door_distance) == pytest.approx(10 * len(default_board().graph), rel=0.02)
