"""One bot against rivals that are all alike. The seed chooses its seat, so that the seats rotate."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from benchmarks.peers import Effort, Peer, Setting
from solvers.core.game import Bot, Document, Game, State, View
from tests.support.playing import Timed, states


class Record(NamedTuple):
    won: bool
    drawn: bool
    turns: list[float]  # the seconds that the bot took for each
    efforts: list[Effort]  # of the rivals, where they are peers


def play(
    game: Game[State, View],
    bot: Bot[View],
    rival: Bot[View] | Setting,
    seed: int,
    turns: Callable[[Iterable[tuple[View, float]]], list[float]],
    options: Document | None = None,
    seats: int = 0,
) -> Record:
    """A game for so many seats, or by default the fewest. `turns` adds up the times of the bot's moves."""
    seats, ours = seats or game.seat_counts[0], Timed(bot)
    seat = 1 + seed % seats
    rivals = [Peer(game, ours, rival) if isinstance(rival, Setting) else rival for _ in range(seats - 1)]
    *_, end = states(game, [*rivals[: seat - 1], ours, *rivals[seat - 1 :]], seed, options)
    efforts = [each.effort for each in rivals if isinstance(each, Peer)]
    return Record(game.winner(end) == seat, game.winner(end) is None, turns(ours.moves), efforts)
