"""A problem's grade and theme, and whether it is worth asking."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from solvers.mammoth import bots, notation, rules
from solvers.mammoth.notation import Move
from solvers.mammoth.riddles.problem import Problem
from solvers.mammoth.riddles.search import Search, settled
from solvers.mammoth.state import Effect, State

ODDS = (40, 300, 1500, 8000)  # a random player succeeds once in so many tries, at the start of grades 2 to 5
THEMES = ("airlock", "two-doors", "empty-room", "small-herd", "make-room", "route", "quiet-start", "last-door")


class _Play(NamedTuple):
    before: State
    effect: Effect | None  # None for a walk or the end of a turn
    after: State


def grade(search: Search) -> int:
    luck = search.survey(search.problem.state).luck
    return 1 + sum(luck * odds <= 1 for odds in ODDS)


def is_loose(search: Search) -> bool:
    """Whether more than half of the first moves work."""
    start = search.problem.state
    moves = rules.legal_moves(start)
    return 2 * sum(search.works(rules.apply(start, move)) for move in moves) > len(moves)


def is_obvious(search: Search) -> bool:
    """Whether the greedy player's first move works."""
    start = search.problem.state
    return search.works(rules.apply(start, notation.parse(start.rules, bots.easy(start, (), Random(0)))))


def is_slack(search: Search) -> bool:
    """Whether the goal can be met with a turn to spare."""
    problem = search.problem
    return problem.turns > 1 and Search(problem.sooner(), search.effort).works(problem.state)


def is_safe(search: Search) -> bool:
    """Whether escapes are forbidden to no purpose, since no win lets a mammoth out."""
    problem = search.problem
    if not problem.clean:
        return False
    careless = Search(problem._replace(clean=False), search.effort)
    return not any(careless.works(state) for state in search.mistakes())


def is_trivial(search: Search) -> bool:
    return is_loose(search) or is_slack(search) or (grade(search) > 1 and is_obvious(search)) or is_safe(search)


def theme(search: Search) -> str:
    """The first of the themes that a shortest solution shows."""
    problem = search.problem
    start, plays = problem.state, list(_played(problem, search.survey(problem.state).line))
    herd_rooms = {start.turn + n: rolls[0] for n, rolls in enumerate(problem.dice)}
    shown = (
        any(play.effect is Effect.FLUSH for play in plays),
        any(play.after.doors_closed - play.before.doors_closed > 1 for play in plays),
        any(not start.mammoths[room - 1] for room in plays[-1].after.closed - start.closed),
        any(_thins_in_vain(play, herd_rooms.get(play.before.turn), plays[-1].after) for play in plays),
        problem.clean,
        sum(play.after.room != play.before.room for play in plays) > 1,
        plays[0].after.mammoths == start.mammoths,
        True,
    )
    return THEMES[shown.index(True)]


def _thins_in_vain(play: _Play, room: int | None, end: State) -> bool:
    """Whether a play takes from the room that sets the next herd, though its door is not one that the line closes."""
    if room is None or room in end.closed - play.before.closed:
        return False
    return play.effect is not Effect.SPRAY and play.after.mammoths[room - 1] < play.before.mammoths[room - 1]


def _played(problem: Problem, line: Sequence[Move]) -> Iterator[_Play]:
    state, fate = problem.state, problem.fate
    for move in line:
        card, after = state.rules.card.get(move.verb), rules.apply(state, move)
        yield _Play(state, card.effect if card else None, after)
        state = settled(fate.advance(after))
