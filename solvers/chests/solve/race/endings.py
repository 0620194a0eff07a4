"""How the chests can stand when the round ends, and what that settles."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from solvers.chests.rules.scoring import WINNING_SCORE, Chest, income, score_after_round, seats_at_winning_score
from solvers.chests.solve.race.pick_turns import Counts

Chests = tuple[Chest, ...]
PicksLeft = tuple[tuple[int, Counts], ...]
"""Seats, each with the most picks that it can make at each chest."""

_OPEN_POINTS = Chest(0, 0).points


class Aim:
    """A test of the chests at the end of the round. It may look only at their owners, and at which are open."""

    def __init__(self, test: Callable[[Chests], bool]) -> None:
        self.is_met = cache(test)
        self._all = cache(lambda ends: all(map(self.is_met, product(*ends))))
        self._any = cache(lambda ends: any(map(self.is_met, product(*ends))))

    def is_sure(self, chests: Chests, picks: PicksLeft) -> bool:
        """Whether it is met whatever is done with those picks."""
        return self._all(_ends(chests, picks))

    def is_possible(self, chests: Chests, picks: PicksLeft) -> bool:
        return self._any(_ends(chests, picks))


class SureEnd(NamedTuple):
    winner: int | None  # None for a draw
    round: int  # at the latest


def possible_endings(chests: Chests, picks: PicksLeft) -> Iterator[Chests]:
    """Every way in which the round might end, and perhaps more. A chest that is still locked has the value 1."""
    return product(*_ends(chests, picks))


def after_picks(chests: Chests, seat: int, counts: Counts) -> Chests:
    return tuple(
        Chest(chest.value - count, chest.first, seat) if count else chest
        for chest, count in zip(chests, counts, strict=True)
    )


def values_of(chests: Chests) -> Counts:
    return tuple(chest.value for chest in chests)


@lru_cache(maxsize=4096)
def sure_end(score: tuple[int, ...], chests: Chests, round: int, last_round: int) -> SureEnd | None:
    """How the game ends if `round` ends with these chests, whoever picks the locked ones afterwards.

    It takes for granted that two players keep models until then.
    """
    least = most = score_after_round(score, chests)
    kept = income([chest for chest in chests if not chest.value], len(score))
    at_stake = _OPEN_POINTS * sum(chest.value > 0 for chest in chests)
    may_have_ended = False
    for now in range(round, min(max(round, last_round), round + WINNING_SCORE) + 1):
        sure, possible = seats_at_winning_score(least), seats_at_winning_score(most)
        if len(sure) > 1 and not may_have_ended:
            return SureEnd(None, now)
        if len(sure) == 1 and possible == sure:
            return SureEnd(sure[0], now)
        may_have_ended = bool(possible)
        least = tuple(points + gain for points, gain in zip(least, kept, strict=True))
        most = tuple(points + gain + at_stake for points, gain in zip(most, kept, strict=True))
    return None if may_have_ended else SureEnd(None, last_round)


@lru_cache(maxsize=4096)
def _ends(chests: Chests, picks: PicksLeft) -> tuple[Chests, ...]:
    """For each chest, the ways in which it might end."""
    found = []
    for number, (value, first, owner) in enumerate(chests):
        seats = [seat for seat, most in picks if most[number]]
        opens = 0 < value <= sum(most[number] for _, most in picks)
        ends = [(min(value, 1), owner), *((1, seat) for seat in seats if value > 1)]
        ends += [(0, seat) for seat in seats if opens]
        found.append(tuple(Chest(locked, first, seat) for locked, seat in dict.fromkeys(ends)))
    return tuple(found)
