"""What the games of a tournament add up to: each bot's rating and totals, and how each pair fared."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations
from statistics import fmean
from typing import NamedTuple

from tutor.learn.tournament import ratings
from tutor.learn.tournament.games import GameRecord, Pairing

Played = Sequence[tuple[Pairing, GameRecord]]


class Rating(NamedTuple):
    """`low` and `high` bound the rating's 95 % interval. The bots' average is 1500."""

    rating: int
    low: int
    high: int
    games: int
    wins: int
    forfeits: int


def standings(played: Played) -> dict[str, Rating]:
    """By name, the best first."""
    games = Counter(bot.name for pairing, _ in played for bot in pairing.seats)
    wins = Counter(pairing.seats[record.winner - 1].name for pairing, record in played if record.winner)
    forfeits = Counter(
        pairing.seats[seat - 1].name for pairing, record in played for seat in _forfeited(pairing, record)
    )
    numbers = {name: number for number, name in enumerate(games)}
    tables = [[numbers[bot.name] for bot in pairing.seats] for pairing, _ in played]
    estimates = ratings.fit(len(numbers), tables, [_points(*game) for game in played])
    found = {
        name: Rating(round(rating), round(low), round(high), games[name], wins[name], forfeits[name])
        for name, (rating, low, high) in zip(numbers, estimates, strict=True)
    }
    return dict(sorted(found.items(), key=lambda item: -item[1].rating))


def pair_scores(played: Played) -> dict[tuple[str, str], float]:
    """For each two bots, the first one's score against the second, from 0 to 1. A solo game compares their deals."""
    by_meeting: dict[int, dict[str, float]] = defaultdict(dict)
    for number, (pairing, record) in enumerate(played):
        names = (bot.name for bot in pairing.seats)
        meeting = pairing.deal if len(pairing.seats) == 1 else number
        by_meeting[meeting] |= dict(zip(names, _points(pairing, record), strict=True))
    scores: dict[tuple[str, str], list[float]] = defaultdict(list)
    for points in by_meeting.values():
        for one, other in permutations(points, 2):
            scores[one, other].append(0.5 if points[one] == points[other] else float(points[one] > points[other]))
    return {pair: fmean(each) for pair, each in scores.items()}


def _forfeited(pairing: Pairing, record: GameRecord) -> set[int]:
    unstarted = {seat for seat, bot in enumerate(pairing.seats, 1) if bot.fault}
    return unstarted | {record.forfeit.seat} if record.forfeit else set()


def _points(pairing: Pairing, record: GameRecord) -> list[float]:
    """The winner takes the game's point. With no winner, those who did not forfeit share it; a solo game is lost."""
    seats = set(range(1, len(pairing.seats) + 1))
    if not record.winner and len(seats) == 1:
        return [0]
    sharing = {record.winner} if record.winner else seats - _forfeited(pairing, record) or seats
    return [(seat in sharing) / len(sharing) for seat in sorted(seats)]
