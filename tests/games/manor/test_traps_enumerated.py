"""The solver against plain enumeration, on small boards where pawns are always in each other's way."""

from random import Random

import pytest

from solvers.core.budget import Budget
from solvers.manor.rules import turn
from solvers.manor.rules.board import squares_in
from solvers.manor.rules.question import TrapQuestion
from solvers.manor.rules.state import Phase
from solvers.manor.solve.fast_moves import layout_of
from solvers.manor.solve.roll_counts import door_chance, trap_chances
from solvers.manor.solve.solver import context_for, solve
from solvers.manor.solve.two_turns.defence import DefenceProblem, DefenceSearch
from solvers.manor.solve.two_turns.first_turns import FirstTurns
from solvers.manor.solve.two_turns.proof import counterexample
from tests.games.manor.crowded import after_fast_moves, small_position
from tests.support import manor_enumeration as plain

SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.full) for seed in (1, 2))]


def samples(seed, count, **shape):
    return (small_position(Random(f"{seed} {n}"), **shape) for n in range(count))


def weight(rolls):
    return sum(len(set(roll)) for roll in rolls)


def half_way(view, rng):
    moves = [
        m for m in turn.pawn_moves(view.public) if m.steps in view.public.dice and m.square != view.public.board.door
    ]
    return view._replace(public=turn.after_pawn_move(view.public, rng.choice(moves))) if moves else view


@pytest.mark.parametrize("seed", SEEDS)
def test_the_fast_moves_are_the_referees(seed):
    for view, question in samples(seed, 100, most_pawns=8, highest=6):
        placement, generator = view.public.placement, context_for(view, question, Budget()).generator
        groups = generator.groups(layout_of(placement, ()), view.public.dice)
        fast = {group.turn(end) for group in groups for end in squares_in(group.ends)} or {()}
        turns = plain.whole_turns(view.public)
        assert fast == {tuple((placement.squares[m.pawn], m.steps, m.square) for m in moves) for moves, _ in turns}


@pytest.mark.parametrize("seed", SEEDS)
def test_every_line_is_listed_once_and_shortest_first(seed):
    rng = Random(seed)
    for fresh, question in samples(seed, 100, most_pawns=7, highest=6):
        for view in (fresh, half_way(fresh, rng)):
            found = solve(view, TrapQuestion(question.targets), Budget()).lines
            listed = [tuple((step.move.pawn, step.move.square) for step in line) for line in found]
            lines = plain.lines(view.public, view.hand, question.targets)
            assert sorted(listed) == sorted({tuple((move.pawn, move.square) for move in line) for line in lines})
            assert listed == sorted(listed, key=len)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_table_and_the_overlays_count_the_rolls(seed):
    for view, question in samples(seed, 25, most_pawns=7):
        public, pawn = view.public, min(question.targets)
        fresh = {roll: plain.with_roll(public, roll) for roll in plain.ROLLS}
        before = view._replace(public=public._replace(phase=Phase.ROLL, roll=(), dice=()))
        with_line = {roll for roll in fresh if any(plain.lines(fresh[roll], view.hand, question.targets))}
        answer = solve(before, question, Budget())
        assert (set(answer.by_roll), answer.rolls) == (with_line, weight(with_line))
        onto_trap = (roll for roll in fresh if any(plain.lines(fresh[roll], ("joker",), frozenset({pawn}))))
        assert trap_chances(public, [pawn]) == {pawn: weight(onto_trap)}
        out = (roll for roll in fresh if any(plain.has_left(after) for _, after in plain.whole_turns(fresh[roll])))
        assert door_chance(public) == weight(out)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_proof_and_the_pruned_search_each_agree_with_enumeration(seed):
    verdicts = set()
    for view, question in samples(seed, 150, most_pawns=7):
        context, layout = context_for(view, question, Budget()), layout_of(view.public.placement, question.targets)
        forced = plain.is_forced(view, question, view.public)
        unaided = [DefenceProblem(context, layout, question.next_roll)]
        assert (counterexample(context, unaided, question.defender_roll) is None) == forced
        assert (DefenceSearch(context).refute(layout) is None) == forced
        verdicts.add(forced)
    assert verdicts == {True, False}


@pytest.mark.parametrize("seed", SEEDS)
def test_two_turns_agree_with_enumeration(seed):
    rng, verdicts = Random(seed), set()
    for view, question in samples(seed, 100):
        view = half_way(view, rng) if rng.random() < 0.2 else view
        question = question._replace(**rng.choice([{}, {}, {}, {"defender_roll": None}, {"next_roll": None}]))
        if any(plain.lines(view.public, view.hand, question.targets)):
            continue
        status = plain.status(view, question, Budget())
        assert solve(view, question, Budget()).status == status
        verdicts.add(status)
    assert verdicts == {"forced", "none"}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_first_turn_is_judged_as_by_enumeration(seed):
    rng = Random(seed)
    for view, question in samples(seed, 40):
        if turns := [pair for pair in plain.first_turns(view.public) if pair[0]]:
            moves, after = rng.choice(turns)
            answer = solve(view, question, Budget(), first_turn=moves)
            assert (answer.status == "forced") == plain.is_forced(view, question, after)
            assert tuple(step.move for step in answer.line or answer.tried) == moves


@pytest.mark.parametrize("seed", SEEDS)
def test_turns_that_are_refuted_in_bulk_fall_to_that_defence(seed):
    rng, checked = Random(seed), 0
    for view, question in samples(seed, 150, most_pawns=6):
        context, placement = context_for(view, question, Budget()), view.public.placement
        groups = FirstTurns(context, layout_of(placement, question.targets), view.public.dice, 0).groups
        for group in rng.sample(groups, min(6, len(groups))):
            defender = DefenceSearch(context)
            if refutation := defender.refute(group.layout.moved(group.start, group.ends.bit_length() - 1)):
                for end in squares_in(group.ends & defender.also_refuted(group, refutation)):
                    public = plain.with_roll(after_fast_moves(view.public, group.turn(end)), refutation.roll)
                    defended = after_fast_moves(public, refutation.defence)
                    assert plain.has_left(defended) or not turn.can_move(defended)
                    assert plain.defends(view, question, defended, refutation.next_roll)
                    checked += 1
    assert checked
