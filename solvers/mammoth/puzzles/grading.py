"""A puzzle's grade and theme, and whether it is too easy to ask."""

from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import NamedTuple

from solvers.mammoth.evaluate import bots
from solvers.mammoth.puzzles.puzzle import MammothPuzzle
from solvers.mammoth.puzzles.search import WinSearch, known_state
from solvers.mammoth.rules import notation, referee
from solvers.mammoth.rules.effects import CardRole
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import State

ODDS = (40, 300, 1500, 8000)  # a random player succeeds once in so many tries, at the start of grades 2 to 5
THEMES = ("airlock", "two-doors", "empty-room", "small-herd", "make-room", "route", "quiet-start", "last-door")


class _PlayedMove(NamedTuple):
    before: State
    roles: Collection[CardRole]  # none for a walk or the end of a turn
    after: State


def grade(search: WinSearch) -> int:
    """From 1 to 5, by how seldom random moves solve the puzzle."""
    random_success = search.summary(search.puzzle.state).random_success
    return 1 + sum(random_success * odds <= 1 for odds in ODDS)


def has_many_solutions(search: WinSearch) -> bool:
    """Whether more than half of the first moves work."""
    start = search.puzzle.state
    moves = referee.legal_moves(start)
    return 2 * sum(search.can_succeed(referee.apply(start, move)) for move in moves) > len(moves)


def is_obvious(search: WinSearch) -> bool:
    """Whether the greedy player's first move works."""
    start = search.puzzle.state
    return search.can_succeed(referee.apply(start, notation.parse(start.rules, bots.easy(start, (), Random(0)))))


def has_spare_turn(search: WinSearch) -> bool:
    """Whether the goal can be met with a turn to spare."""
    puzzle = search.puzzle
    return puzzle.turns > 1 and WinSearch(puzzle.one_turn_shorter(), search.position_limit).can_succeed(puzzle.state)


def forbids_escapes_needlessly(search: WinSearch) -> bool:
    """Whether escapes are forbidden to no purpose, since no win lets a mammoth out."""
    puzzle = search.puzzle
    if not puzzle.no_escapes:
        return False
    escapes_allowed = WinSearch(puzzle._replace(no_escapes=False), search.position_limit)
    return not any(escapes_allowed.can_succeed(state) for state in search.mistakes())


def is_trivial(search: WinSearch) -> bool:
    return (
        has_many_solutions(search)
        or has_spare_turn(search)
        or (grade(search) > 1 and is_obvious(search))
        or forbids_escapes_needlessly(search)
    )


def theme(search: WinSearch) -> str:
    """The first of the themes that a shortest solution shows."""
    puzzle = search.puzzle
    start, plays = puzzle.state, list(_played(puzzle, search.summary(puzzle.state).line))
    herd_rooms = {start.turn + n: rolls[0] for n, rolls in enumerate(puzzle.dice)}
    shown = (
        any(play.after.dangers != play.before.dangers for play in plays),
        any(play.after.doors_closed - play.before.doors_closed > 1 for play in plays),
        any(not start.mammoths[room - 1] for room in plays[-1].after.closed - start.closed),
        any(_shrinks_next_herd(play, herd_rooms.get(play.before.turn), plays[-1].after) for play in plays),
        puzzle.no_escapes,
        sum(play.after.room != play.before.room for play in plays) > 1,
        plays[0].after.mammoths == start.mammoths,
        True,
    )
    return THEMES[shown.index(True)]


def _shrinks_next_herd(play: _PlayedMove, room: int | None, end: State) -> bool:
    """Whether a play takes from the room that sets the next herd, though its door is not one that the line closes."""
    if room is None or room in end.closed - play.before.closed:
        return False
    return CardRole.REMOVES_AROUND not in play.roles and play.after.mammoths[room - 1] < play.before.mammoths[room - 1]


def _played(puzzle: MammothPuzzle, line: Sequence[Move]) -> Iterator[_PlayedMove]:
    state, fixed_chance = puzzle.state, puzzle.fixed_chance
    for move in line:
        card, after = state.rules.card.get(move.verb), referee.apply(state, move)
        yield _PlayedMove(state, card.roles if card else (), after)
        state = known_state(fixed_chance.advance(after))
