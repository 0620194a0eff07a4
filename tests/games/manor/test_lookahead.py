"""Traps in three turns and forced exits, against a brute force through the referee, and each region on its own."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from solvers.core.budget import Budget
from solvers.manor.rules import referee, turn
from solvers.manor.rules.board import squares_in
from solvers.manor.rules.floor_plan import default_board
from solvers.manor.rules.notation import Move
from solvers.manor.rules.question import TrapQuestion
from solvers.manor.rules.state import Phase
from solvers.manor.solve.lookahead.search import Contest, LookaheadSearch, Pawns
from solvers.manor.solve.solver import context_for, lookahead_for, solve
from solvers.manor.solve.two_turns.defence import DefenceSearch
from tests.games.manor.crowded import small_position
from tests.support import manor_enumeration as plain
from tests.support.manor_brute_force import BruteForce, rolled
from tests.support.manor_positions import card_for, others, roll, scattered


def sizes(quick, full):
    return pytest.mark.parametrize("numbers", [range(quick), pytest.param(range(quick, full), marks=pytest.mark.full)])


def with_rules(view, **rules):
    return view._replace(public=view.public._replace(rules=replace(view.public.rules, **rules)))


def with_my_portrait(view):
    return view._replace(public=view.public._replace(placement=view.public.placement._replace(portrait=0)))


def posed(number, goal):
    """A small position under random options, sometimes half-way through the turn.

    The solver's answers come in turn as not forced, forced in two and forced in three, since the last is rare.
    """
    rng = Random(f"{goal} {number}")
    while True:
        view, question = small_position(rng, 4, highest=3)
        view = with_rules(view, late_portrait=rng.random() < 0.3, turn_limit=rng.choice([None] * 12 + [2, 3, 4, 5]))
        public = (with_my_portrait(view) if goal == "door" else view).public
        indoors = [m for m in turn.pawn_moves(public) if m.steps in public.dice and m.square != public.board.door]
        if indoors and rng.random() < 0.15:
            public = turn.after_pawn_move(public, rng.choice(indoors))
        view = view._replace(public=public)
        question = question._replace(
            goal=goal, three_turns=True, second_defender_roll=roll(rng, 3), third_roll=roll(rng, 4)
        )
        if len(public.placement.living) < 4 and rng.random() < 0.2:
            question = question._replace(**{rng.choice(["defender_roll", "next_roll", "third_roll"]): None})
        if solve(view, question, Budget()).turns == (None, 2, 3)[number % 3]:
            return view, question


def played(state, line):
    """The state after a whole turn of the solver's, or just before the card that ends it."""
    number = state.public.turn
    for step in line:
        if state.public.phase is Phase.TRAP:
            state = referee.apply(state, Move("pass"))
        state = referee.apply(state, step.move)
    while state.public.turn == number and not state.public.ending and not (line and line[-1].card):
        state = referee.apply(state, Move("pass"))
    return state


def check_line_of_play(brute, solution):
    """Each turn that is shown keeps the result, so the defence refutes, or holds out as long as any can."""
    state = played(brute.start, solution.line or solution.tried)
    assert brute.fewest_turns(state) == solution.turns
    for number, (dice, line) in enumerate(solution.later):
        state = played(rolled(state, dice), line)
        turns = brute.fewest_turns(state)
        assert turns == solution.turns or (turns and solution.turns and (number or state.public.ending))


@sizes(3, 16)
@pytest.mark.parametrize("goal", ["trap", "door"])
def test_the_answer_is_the_brute_forces(goal, numbers):
    met = Counter()
    for number in numbers:
        view, question = posed(number, goal)
        brute, solution = BruteForce(view, question), solve(view, question, Budget())
        assert solution.turns == brute.fewest_turns(), number
        assert solution.status == ("forced" if solution.turns else "none")
        if solution.later:
            check_line_of_play(brute, solution)
        met[solution.turns] += 1
    assert set(met) == {None, 2, 3}


@sizes(2, 8)
@pytest.mark.parametrize("goal", ["trap", "door"])
def test_any_first_turn_gets_its_verdict_and_the_best_reply(goal, numbers):
    checked = 0
    for number in numbers:
        view, question = posed(number, goal)
        brute, lookahead = BruteForce(view, question), lookahead_for(view, question, Budget())
        firsts = [moves for moves, _ in plain.first_turns(view.public) if moves]
        for moves in Random(number).sample(firsts, min(3, len(firsts))):
            solution = solve(view, question, Budget(), first_turn=moves)
            assert tuple(step.move for step in solution.line or solution.tried) == moves
            fast = tuple((view.public.placement.squares[move.pawn], move.steps, move.square) for move in moves)
            assert lookahead.turns_needed(fast) == solution.turns
            check_line_of_play(brute, solution)
            checked += bool(solution.later)
    assert checked


@sizes(15, 150)
def test_two_turns_under_a_late_portrait_are_the_brute_forces(numbers):
    met = Counter()
    for number in numbers:
        rng = Random(f"late {number}")
        view, question = small_position(rng, 4)
        first, defender, following = (
            (die, die) if rng.random() < 0.7 else roll(rng, 3) for die in rng.choices((1, 2), k=3)
        )
        view = with_rules(view._replace(public=view.public._replace(roll=first, dice=first)), late_portrait=True)
        question = question._replace(defender_roll=defender, next_roll=following)
        brute, solution = BruteForce(view, question), solve(view, question, Budget())
        assert solution.turns == brute.fewest_turns(), number
        if solution.later:
            check_line_of_play(brute, solution)
        met[solution.turns] += 1
    assert set(met) == {None, 1, 2}


@sizes(20, 200)
def test_an_exit_in_this_turn_is_the_brute_forces(numbers):
    met = set()
    for number in numbers:
        view, question = small_position(Random(f"exit {number}"), 6)
        view, question = with_my_portrait(view), TrapQuestion(question.targets, goal="door")
        turns = solve(view, question, Budget()).turns
        assert turns == BruteForce(view, question).fewest_turns(), number
        met.add(turns)
    assert met == {None, 1}


def contest_for(view, question):
    placement = view.public.placement
    start = Pawns(tuple(placement.squares[pawn] for pawn in placement.living))
    targets = None if question.goal == "door" else question.targets
    return Contest(context_for(view, question, Budget()), start, targets, placement.portrait)


def positions_in(region, board, rng, tries):
    floor = sum(1 << board.index[name] for name in board.graph) ^ 1 << board.door
    choices = [list(squares_in(mask & floor)) for mask in region]
    drawn = (tuple(map(rng.choice, choices)) for _ in range(tries))
    return {position for position in drawn if len(set(position)) == len(position)}


def wins_turn_by_turn(contest, rolls, ply, pawns, known):
    """The same game with no regions: every legal turn, one at a time."""
    if (ply, pawns) not in known:
        generator, layout, (dice,) = contest.context.generator, contest.layout(pawns), rolls[ply]
        goal, is_attackers = contest.escape if ply % 2 else contest.attack, ply % 2 == 0
        if (has_line := bool(goal and goal.line(layout, dice))) or ply + 1 == len(rolls):
            known[ply, pawns] = has_line and is_attackers
        else:
            groups = generator.groups(layout, dice)
            turns = (group.turn(end) for group in groups for end in squares_in(group.ends & ~generator.door))
            turns = turns if generator.can_move(layout, dice) else [()]
            results = (wins_turn_by_turn(contest, rolls, ply + 1, pawns.after(each), known) for each in turns)
            known[ply, pawns] = any(results) if is_attackers else all(results)
    return known[ply, pawns]


@sizes(3, 50)
@pytest.mark.parametrize("goal", ["trap", "door"])
def test_positions_drawn_from_each_region_have_its_winner(goal, numbers):
    met = Counter()
    for number in numbers:
        rng = Random(f"regions {goal} {number}")
        view, question = small_position(rng, 6)
        view = with_my_portrait(view) if goal == "door" else view
        rolls = [[roll(rng, 3)] for _ in range(5 if len(view.public.placement.living) < 5 else 3)]
        contest, known = contest_for(view, question._replace(goal=goal)), {}
        search = LookaheadSearch(contest, rolls)
        for position in positions_in((-1,) * len(contest.start.position), view.public.board, rng, 12):
            search.attacker_wins(0, Pawns(position))
        for ply, by_winner in enumerate(search._won):
            for wins, index in by_winner.items():
                for region in rng.sample(index._regions, min(6, len(index._regions))):
                    for position in positions_in(region, view.public.board, rng, 10):
                        assert wins_turn_by_turn(contest, rolls, ply, Pawns(position), known) == wins, number
                        met[ply, wins] += 1
    assert {wins for _, wins in met} == {True, False}


@sizes(1, 6)
def test_regions_on_the_whole_board_agree_with_the_two_turn_search(numbers):
    met = Counter()
    for number in numbers:
        rng = Random(number)
        view = scattered(rng, default_board(), card_for(number))
        rolls = [[view.public.dice], [roll(rng)], [roll(rng)]]
        question = TrapQuestion(others(view), True, *rolls[1], *rolls[2])
        contest = contest_for(view, question)
        search, defender = LookaheadSearch(contest, rolls), DefenceSearch(contest.context)
        for position in positions_in((-1,) * 12, view.public.board, rng, 30):
            wins, region = search._decide(1, position, {})
            for alike in positions_in(region, view.public.board, rng, 3) | {position}:
                assert (defender.refute(contest.layout(Pawns(alike))) is None) == wins, number
                met[wins] += 1
    assert met[True] and met[False]
