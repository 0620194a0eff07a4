"""A matrix game solved by the simplex method, in exact fractions, for where OR-Tools is not installed."""

from collections.abc import Sequence
from fractions import Fraction


def maximin(matrix: Sequence[Sequence[float]]) -> tuple[list[float], float]:
    """The mix of rows whose worst column is best, and what it guarantees.

    It solves the other player's linear program, with every entry shifted to 1 or more, and reads the mix off its duals.
    """
    height, width = len(matrix), len(matrix[0])
    shift = 1 - Fraction(min(map(min, matrix)))
    rows = [
        [*(Fraction(entry) + shift for entry in row), *(Fraction(slack == n) for slack in range(height)), Fraction(1)]
        for n, row in enumerate(matrix)
    ]
    rows.append([Fraction(-1)] * width + [Fraction(0)] * (height + 1))
    basis = list(range(width, width + height))
    # Bland's rule, which always takes the lowest index, cannot go round in a circle.
    while (column := next((n for n, cost in enumerate(rows[-1][:-1]) if cost < 0), None)) is not None:
        _, _, leaving = min((row[-1] / row[column], basis[n], n) for n, row in enumerate(rows[:-1]) if row[column] > 0)
        pivot = [entry / rows[leaving][column] for entry in rows[leaving]]
        rows = [[entry - row[column] * below for entry, below in zip(row, pivot, strict=True)] for row in rows]
        rows[leaving], basis[leaving] = pivot, column
    *duals, total = rows[-1][width:]
    return [float(dual / total) for dual in duals], float(1 / total - shift)
