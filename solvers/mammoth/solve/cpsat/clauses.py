"""Booleans and small counts, written straight into a CP-SAT model, with constants folded away.

A literal is CP-SAT's own integer: a variable's index, or `~index` for its negation. A count is a list of literals in
which entry k says "more than k". CP-SAT learns far better from these than from integer variables.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ortools.sat.python.cp_model import CpModel

BoolLiteral = int
Count = list[BoolLiteral]
Terms = list[tuple[BoolLiteral, int]]  # (literal, weight)

TRUE: BoolLiteral = 0
FALSE: BoolLiteral = ~TRUE
_NO_FLOOR = -(2**40)


def constant(truth: bool) -> BoolLiteral:
    return TRUE if truth else FALSE


def at_least(count: Count, number: int) -> BoolLiteral:
    if number <= 0:
        return TRUE
    return count[number - 1] if number <= len(count) else FALSE


def weighted(literals: Iterable[BoolLiteral], weight: int = 1) -> Terms:
    return [(literal, weight) for literal in literals]


def holds(values: Sequence[int], literal: BoolLiteral) -> bool:
    """Whether a literal is true in a solution."""
    return bool(values[literal]) if literal >= 0 else not values[~literal]


def value(values: Sequence[int], count: Count) -> int:
    """A count's value in a solution."""
    return sum(holds(values, literal) for literal in count)


class Clauses:
    """A CP-SAT model under construction: a new one, or a copy of another."""

    def __init__(self, copy_of: Clauses | None = None) -> None:
        from ortools.sat.python import cp_model

        self.model: CpModel = cp_model.CpModel()
        self._proto = self.model.proto
        if copy_of:
            self._proto.copy_from(copy_of._proto)
        else:
            self._proto.variables.add().domain.extend((1, 1))
        self._variables = self._proto.variables
        self._constraints = self._proto.constraints

    def new(self) -> BoolLiteral:
        self._variables.add().domain.extend((0, 1))
        return len(self._variables) - 1

    def new_count(self, most: int) -> Count:
        count = [self.new() for _ in range(most)]
        for fewer, more in pairwise(count):
            self.require(~more, fewer)
        return count

    def require(self, *literals: BoolLiteral) -> None:
        """Require at least one of the literals to hold."""
        if TRUE not in literals:
            self._constraints.add().bool_or.literals.extend([lit for lit in literals if lit != FALSE])

    def exactly_one(self, literals: Iterable[BoolLiteral]) -> None:
        self._constraints.add().exactly_one.literals.extend(list(literals))

    def any_of(self, *literals: BoolLiteral) -> BoolLiteral:
        open_ = [literal for literal in dict.fromkeys(literals) if literal != FALSE]
        if TRUE in open_:
            return TRUE
        if len(open_) < 2:
            return open_[0] if open_ else FALSE
        some = self.new()
        self.require(~some, *open_)
        for literal in open_:
            self.require(~literal, some)
        return some

    def both(self, one: BoolLiteral, other: BoolLiteral) -> BoolLiteral:
        return ~self.any_of(~one, ~other)

    def plus(self, one: Count, other: Count, most: int | None = None) -> Count:
        """The sum of two counts, cut off at `most`."""
        sure = one.count(TRUE) + other.count(TRUE)
        a, b = ([lit for lit in count if lit not in (TRUE, FALSE)] for count in (one, other))
        if not a or not b:
            return ([TRUE] * sure + a + b)[:most]
        size = len(a) + len(b) if most is None else min(len(a) + len(b), most - sure)
        total = [self.new() for _ in range(size)]
        for i in range(len(a) + 1):
            for j in range(min(len(b), size - i) + 1):
                self.require(~at_least(a, i), ~at_least(b, j), at_least(total, i + j))
                if i + j < size:
                    self.require(at_least(a, i + 1), at_least(b, j + 1), ~total[i + j])
        return ([TRUE] * sure + total)[:most]

    def minus(self, one: Count, other: Count) -> Count:
        """The difference, or zero if `other` is the greater."""
        if not other:
            return one
        left = [self.new() for _ in one]
        for i in range(len(one) + 1):
            for j in range(len(other) + 1):
                self.require(~at_least(one, i), at_least(other, j + 1), at_least(left, i - j))
                if i >= j:
                    self.require(at_least(one, i + 1), ~at_least(other, j), ~at_least(left, i - j + 1))
        return left

    def at_most(self, terms: Terms, most: int) -> None:
        self._linear(terms, _NO_FLOOR, most)

    def balance(self, these: Iterable[BoolLiteral], those: Iterable[BoolLiteral]) -> None:
        """Require as many of `these` to hold as of `those`."""
        self._linear(weighted(these) + weighted(those, -1), 0, 0)

    def minimize(self, terms: Terms) -> None:
        weights, _ = _on_variables(terms)
        self._proto.objective.vars.extend(list(weights))
        self._proto.objective.coeffs.extend(list(weights.values()))

    def _linear(self, terms: Terms, least: int, most: int) -> None:
        weights, offset = _on_variables(terms)
        linear = self._constraints.add().linear
        linear.vars.extend(list(weights))
        linear.coeffs.extend(list(weights.values()))
        linear.domain.extend((least - offset, most - offset))


def _on_variables(terms: Terms) -> tuple[dict[int, int], int]:
    weights: dict[int, int] = {}
    offset = 0
    for literal, weight in terms:
        if literal < 0:
            literal, weight, offset = ~literal, -weight, offset + weight
        weights[literal] = weights.get(literal, 0) + weight
    return {variable: weight for variable, weight in weights.items() if weight}, offset
