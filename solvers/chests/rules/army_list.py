"""How many models of each profile to take from a list."""

from collections.abc import Sequence

from solvers.chests.rules.profile_schema import MAX_MODELS, ProfileEntry
from solvers.core.names import fold


def first_choice(entries: Sequence[ProfileEntry], points: int) -> list[int]:
    """Counts for a list that gives none: the first hero, and the troops after it, one at a time while the points last.

    Lists go faction by faction, so the troops before the next hero are taken again before any later one.
    """
    usable = [n for n, entry in enumerate(entries) if entry.ap and 0 < entry.cost <= points] or [0]
    first = next((n for n in usable if entries[n].hero), usable[0])
    troops = [n for n in sorted(usable, key=lambda n: n < first) if not entries[n].hero]
    next_hero = next((n for n in usable if troops and n > troops[0] and entries[n].hero), len(entries))
    counts = [int(n == first) for n in range(len(entries))]
    left = points - entries[first].cost
    for group in ([n for n in troops if troops[0] <= n < next_hero], troops):
        for n in group * MAX_MODELS:
            if entries[n].cost <= left and counts[n] in allowed_counts(entries, counts, n)[:-1]:
                counts[n] += 1
                left -= entries[n].cost
    return counts


def allowed_counts(entries: Sequence[ProfileEntry], counts: Sequence[int], index: int) -> range:
    """The counts that one profile may have, while the others keep theirs."""
    others = sum(counts) - counts[index]
    taken = {fold(entries[n].name) for n, count in enumerate(counts) if count and n != index}
    most = 0 if fold(entries[index].name) in taken else min(entries[index].max or MAX_MODELS, MAX_MODELS - others)
    return range(0 if others else 1, max(most, counts[index]) + 1)
