"""The order in which a learner tries the moves, and the bots' games that puzzles are taken from."""

from collections.abc import Iterable, Iterator, Sequence

from solvers.core.game import Document
from solvers.mammoth.evaluate.ideas.features import most_caught
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import State
from tutor.learn.puzzles import played_games

_OPTIONS: Sequence[Document] = ({}, {}, {"difficulty": "hard"}, {"difficulty": "expert"})


def by_appeal(state: State, moves: Iterable[Move]) -> list[Move]:
    """What closes a door, what removes most, what takes a card that catches, what leads to mammoths; ending last."""

    def appeal(move: Move) -> tuple[int, ...]:
        after = referee.apply(state, move)
        removed = sum(state.mammoths + state.dangers) - sum(after.mammoths + after.dangers)
        caught = most_caught(state.rules.card[move.card]) if move.card else 0
        return move.verb != "end", after.doors_closed, removed, caught, after.mammoths[after.room - 1]

    return sorted(moves, key=appeal, reverse=True)


def played_positions(seed: int) -> Iterator[State]:
    """Without end. The weaker bot gets into more trouble."""
    steps = played_games.decisions("mammoth", ["easy" if seed % 3 else "gentle"], _OPTIONS, seed)
    return (step.before for step in steps)
