"""Each shortcut of the two-turn search against the long way round."""

from itertools import combinations
from random import Random

import pytest

from benchmarks import manor_enumeration as plain
from benchmarks.manor_positions import card_for, large_board, others, roll, scattered, without_a_line
from solvers.core.budget import Budget
from solvers.manor import reach, turn
from solvers.manor.board import Board, mask_of, squares_in
from solvers.manor.floorplan import default_board
from solvers.manor.question import Question
from solvers.manor.traps import solve
from solvers.manor.traps.answers import duel_of
from solvers.manor.traps.attack import FirstTurns
from solvers.manor.traps.defence import Defender, Siege
from solvers.manor.traps.dice import ROLLS, out_of_36
from solvers.manor.traps.duel import Refutation
from solvers.manor.traps.moves import Fan, layout_of
from solvers.manor.traps.pressure import Pressure
from solvers.manor.traps.proof import counterexample
from solvers.manor.traps.replies import Replies
from solvers.manor.traps.walks import Walks, walks_on
from tests.games.manor.crowded import BOARDS, small_position, strode


def crowded(count, **shape):
    return [small_position(Random(n), **shape) for n in range(count)]


def roomy(count, pawns=12):
    for seed in range(count):
        rng = Random(seed)
        view = scattered(rng, default_board(), card_for(seed), pawns)
        yield view, Question(others(view), True, roll(rng), roll(rng))


def set_up(view, question):
    return duel_of(view, question, Budget()), layout_of(view.public.floor, question.targets)


def turns_of(duel, layout, dice):
    return [fan.turn(end) for fan in duel.mover.fans(layout, dice) for end in squares_in(fan.ends & duel.defensible)]


def strides(moves):
    return [(moves.start, moves.steps, end) for end in squares_in(moves.ends)]


def listed(replies):
    return {
        (first, *rest)
        for firsts, following in replies.after.items()
        for seconds in following
        for first in strides(firsts)
        for rest in ([(second,) for second in strides(seconds)] if seconds else [()])
    }


def test_the_fast_moves_are_the_referees_where_pawns_are_far_apart():
    for view, question in roomy(4, pawns=4):
        (duel, layout), squares = set_up(view, question), view.public.floor.squares
        fast = {fan.turn(end) for fan in duel.mover.fans(layout, view.public.dice) for end in squares_in(fan.ends)}
        turns = plain.whole_turns(view.public)
        assert fast == {tuple((squares[m.pawn], m.steps, m.square) for m in moves) for moves, _ in turns}


def test_the_replies_hold_every_legal_turn_and_only_those_once_sharpened():
    loose = 0
    for view, question in [*crowded(300, most_pawns=7), *roomy(3, pawns=4)]:
        duel, layout = set_up(view, question)
        replies, legal = Replies(duel, layout, view.public.dice), set(turns_of(duel, layout, view.public.dice))
        assert listed(replies) >= legal
        for first in {illegal[0] for illegal in listed(replies) - legal}:
            replies.sharpen(first)
            loose += 1
        assert listed(replies) == legal
    assert loose


def test_the_proof_finds_a_defence_exactly_when_trying_every_turn_does():
    verdicts = set()
    for view, question in roomy(40, pawns=8):
        duel, layout = set_up(view, question)
        dice, next_roll = (1, 2), question.next_roll
        after = map(layout.after, turns_of(duel, layout, dice))
        holds = any(left.occupied & duel.exit or not duel.lines.find(left, next_roll) for left in after)
        assert (counterexample(duel, [Siege(duel, layout, next_roll)], dice) is not None) == holds
        verdicts.add(holds)
    assert verdicts == {True, False}


def test_turns_that_are_refuted_for_both_pawns_at_once_fall_to_that_defence():
    rng, checked = Random(0), 0
    for view, question in [*crowded(500, most_pawns=6), *roomy(20, pawns=6)]:
        duel, layout = set_up(view, question)
        fans = [fan for fan in FirstTurns(duel, layout, view.public.dice, 0).fans if fan.before]
        for fan in rng.sample(fans, min(3, len(fans))):
            defender, start = Defender(duel), fan.before[0][0]
            if not (refutation := defender.refute(fan.layout.moved(fan.start, fan.ends.bit_length() - 1))):
                continue
            masks = dict(zip((start, fan.start), defender.both_refuted(fan, refutation), strict=True))
            turns = (other.turn(end) for other in fans if other.start in masks for end in squares_in(other.ends))
            covered = [moves for moves in turns if all(masks.get(pawn, 0) >> end & 1 for pawn, _, end in moves)]
            for moves in rng.sample(covered, min(5, len(covered))):
                defended = strode(plain.with_roll(strode(view.public, moves), refutation.roll), refutation.defence)
                assert plain.has_left(defended) or not turn.can_move(defended)
                assert plain.defends(view, question, defended, refutation.next_roll)
                checked += 1
    assert checked > 100


def test_two_pawns_that_together_would_shut_a_target_in_are_not_refuted_in_bulk():
    """With a1 and c1 taken, the target on b1 must cross the chair to the statue."""
    board = Board((".....D", ".c....", ".S....", "......"))
    view, question = small_position(Random(0))
    squares = (*map(board.square, ("e4", "b1", "f4", "d3", "e2")), *[reach.OUT] * 7)
    view = view._replace(public=view.public._replace(floor=reach.Floor(board, squares)))
    duel, layout = set_up(view, question._replace(targets=frozenset({1})))
    near, far, a1, c1 = (board.square(name) for name in ("d3", "e2", "a1", "c1"))
    assert duel.lines.strike(layout.moved(near, a1).moved(far, c1), board.square("b1"), 2)
    corner, beside = board.square("f4"), board.square("f3")
    refutation = Refutation((1, 1), ((corner, 1, beside), (board.square("e4"), 1, corner)), (2,))
    fan = Fan(((board.square("c3"), 1, near),), layout, far, 1, 0)
    assert Defender(duel).also_refuted(fan, refutation)
    assert Defender(duel).both_refuted(fan, refutation) == (0, 0)


def test_settling_a_pair_skips_its_turns_and_no_others():
    view, question = next(roomy(1, pawns=3))
    duel, layout = set_up(view, question)
    turns, rng = FirstTurns(duel, layout, (2, 3), 0), Random(0)
    every, fan = {fan.turn(end) for fan in turns.fans for end in squares_in(fan.ends)}, turns.fans[0]
    start, _, end = fan.before[0]
    masks = {start: rng.getrandbits(255) | 1 << end, fan.start: rng.getrandbits(255)}
    turns.settle_both(fan, *masks.values())
    left = {fan.turn(end) for fan, end in turns.most_threatening_first(0)}
    assert left == {moves for moves in every if not all(masks.get(pawn, 0) >> end & 1 for pawn, _, end in moves)}
    assert left != every


def test_pressure_that_is_kept_between_layouts_is_what_a_fresh_count_gives():
    rng = Random(0)
    for view, question in [*crowded(100, most_pawns=7), *roomy(6)]:
        duel, layout = set_up(view, question)
        pressure, turns = Pressure(duel.lines, ROLLS), turns_of(duel, layout, (1, 2))
        indoors = [moves for moves in turns if not layout.after(moves).occupied & duel.mover.door]
        sample = rng.sample(indoors, min(25, len(indoors)))
        fresh = {moves: Pressure(duel.lines, ROLLS).of(layout.after(moves)) for moves in sample}
        assert pressure.least(layout, sample, 3) == sorted(sample, key=fresh.get)[:3]
        for moves in sample:
            assert pressure.of(layout.after(moves)) == fresh[moves]
            assert fresh[moves][0] == out_of_36(duel.lines.by_roll(layout.after(moves)))


def test_shutting_in_agrees_with_trying_every_square():
    rng, verdicts = Random(0), set()
    for _ in range(300):
        board, steps, pawns = rng.choice(BOARDS), rng.randint(1, 7), rng.randint(0, 3)
        free = [square for square, kind in enumerate(board.kinds) if kind not in ("furniture", "door")]
        start, *standing = rng.sample(free, rng.randint(1, 3))
        blocked = mask_of([start, *standing, board.door])
        shut = any(not reach.paths(board, start, steps, blocked | mask_of(more)) for more in combinations(free, pawns))
        assert Walks(board).can_shut_in(start, steps, blocked, pawns) == shut
        verdicts.add(shut)
    assert verdicts == {True, False}


def test_long_paths_exist_as_the_referee_says_and_do_not_depend_on_earlier_ones():
    rng, board, verdicts = Random(0), default_board(), set()
    walks, start, end = Walks(board), board.square("f9"), board.square("b12")
    near = list(squares_in(walks.corridor(start, 11, end)))
    for _ in range(300):
        blocked = mask_of(rng.sample(near, 10)) | rng.choice([0, board.chairs])
        exists = end in reach.paths(board, start, 11, blocked | 1 << board.door)
        for path in (walks.witness(start, 11, end, blocked), walks.path(start, 11, end, blocked)):
            assert path.bit_count() == 11 * exists and not path & blocked
        assert walks.path(start, 11, end, blocked) == Walks(board).path(start, 11, end, blocked)
        verdicts.add(exists)
    assert verdicts == {True, False}


def test_an_answer_does_not_depend_on_what_was_asked_before():
    views = [without_a_line(Random(seed), default_board(), card_for(seed)) for seed in range(4)]

    def answer(view):
        return solve(view, Question(others(view), True, (2, 3), (4, 4)), Budget())

    alone = []
    for view in views:
        walks_on.cache_clear()
        alone.append(answer(view))
    assert [answer(view) for view in reversed(views)] == alone[::-1]
    assert {solution.status for solution in alone} == {"forced", "none"}


def test_the_peer_gives_no_verdict_when_it_is_cut_off():
    assert plain.status(*next(roomy(1)), Budget(0)) == "unknown"


def test_the_large_board_has_ten_times_the_squares():
    assert len(large_board().door_distance) == pytest.approx(10 * len(default_board().graph), rel=0.02)
