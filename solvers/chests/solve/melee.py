"""The choice of combat cards as a zero-sum matrix game.

The payoff is the life that the defender is expected to lose, less the life that the attacker is expected to lose.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeVar

from solvers.chests.rules.combat import CombatCard, Fighter, attacker_cards, defender_cards, melee_bout
from solvers.chests.rules.cores import Core
from solvers.chests.solve import simplex
from solvers.chests.solve.odds import bout_outcomes
from solvers.core.cpsat import importing_or_tools, is_missing

K = TypeVar("K")
V = TypeVar("V")

_NOISE = 1e-9


class FrozenMapping(Mapping[K, V]):
    """A mapping that can be hashed, and that a cache can safely hand out."""

    def __init__(self, entries: Mapping[K, V]) -> None:
        self._entries = dict(entries)

    def __getitem__(self, key: K) -> V:
        return self._entries[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __hash__(self) -> int:
        return hash(frozenset(self._entries.items()))

    def __repr__(self) -> str:
        return repr(self._entries)


class CardMix(NamedTuple):
    """Each side's equilibrium strategy, and the payoff that it guarantees."""

    attacker: Mapping[CombatCard, float]  # the chance to play each card that is allowed, zeros included
    defender: Mapping[CombatCard, float]
    value: float
    payoffs: Mapping[tuple[CombatCard, CombatCard], Fraction]  # by the attacker's card and the defender's


def payoff(
    attacker: Fighter, defender: Fighter, attacker_card: CombatCard, defender_card: CombatCard, charge: bool, core: Core
) -> Fraction:
    outcomes = bout_outcomes(melee_bout(attacker, defender, attacker_card, defender_card, charge, core))
    return sum(((taken - lost) * chance for (lost, taken), chance in outcomes.items()), Fraction(0))


@lru_cache(maxsize=256)
def best_mix(attacker: Fighter, defender: Fighter, charge: bool, defender_ap: int, core: Core) -> CardMix:
    rows, columns = attacker_cards(charge), defender_cards(defender_ap)
    payoffs = {
        (row, column): payoff(attacker, defender, row, column, charge, core) for row in rows for column in columns
    }
    attack, value = _maximin([[float(payoffs[row, column]) for column in columns] for row in rows])
    defence, _ = _maximin([[-float(payoffs[row, column]) for row in rows] for column in columns])
    return CardMix(
        FrozenMapping(dict(zip(rows, attack, strict=True))),
        FrozenMapping(dict(zip(columns, defence, strict=True))),
        value,
        FrozenMapping(payoffs),
    )


def _maximin(matrix: Sequence[Sequence[float]]) -> tuple[list[float], float]:
    """The mix of rows whose worst column is best, and what it guarantees."""
    if is_missing():
        return simplex.maximin(matrix)
    with importing_or_tools():
        from ortools.linear_solver import pywraplp  # type: ignore[import-untyped]

    solver = pywraplp.Solver.CreateSolver("GLOP")
    shares = [solver.NumVar(0, 1, "") for _ in matrix]
    floor = solver.NumVar(-solver.infinity(), solver.infinity(), "")
    solver.Add(sum(shares) == 1)
    for column in zip(*matrix, strict=True):
        solver.Add(sum(share * entry for share, entry in zip(shares, column, strict=True)) >= floor)
    solver.Maximize(floor)
    if solver.Solve() != solver.OPTIMAL:
        raise ArithmeticError(f"GLOP did not solve the matrix game {matrix}")
    mix = [share.solution_value() for share in shares]
    return [chance if chance > _NOISE else 0.0 for chance in mix], floor.solution_value()
