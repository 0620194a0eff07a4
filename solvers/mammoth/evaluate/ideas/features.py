"""Each idea as an exact feature of a turn's end, with its weight. `benchmarks.mammoth_idea_weights` fits them."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from solvers.mammoth.evaluate.fast_rules.batch import batch_of, key_of
from solvers.mammoth.evaluate.next_turn_win import next_turn_wins
from solvers.mammoth.evaluate.risk import space_left
from solvers.mammoth.rules.effects import CardRole
from solvers.mammoth.rules.state import ROOMS, Card, State

WEIGHTS = {
    "door": 1.47,
    "win": 100.0,
    "research": 0.38,
    "catchers": 0.29,
    "open-room": 0.32,
    "badge": 0.26,
    "thin": 0.26,
    "defuse": 0.5,
    "cheap-door": 0.05,
    "next-door": 0.05,
    "save-badges": 0.14,
    "hard-door": 0.27,
    "herd": 0.07,
    "race": 0.31,
    "draw": 1.0,
}
"""In turns saved, and in teaching order.

Three are not fitted. `win` and `draw` are set so that they come first, and `defuse` saves games and not turns.
"""

RACE_DOORS = 2  # with more doors left, a win next turn is too rare to count
_GOOD_CATCH = 2  # mammoths
_RISK_PER_SPACE = 0.25  # each free place makes an escape about four times less likely
_SPARE_ESCAPES = 6  # with fewer left, an escape counts for more


def features(view: State, end: State) -> dict[str, float]:
    """All but `race`, which takes far longer to work out. More is better."""
    if end.won or view.turn >= view.rules.turn_limit:
        return {"win": end.won, "draw": _draws_early(end)}
    to_close, taken = open_doors(end), cards_taken(view, end)
    later_doors = view.rules.doors - view.doors_closed - 1
    is_open, has_badge = end.room in to_close, end.room in end.badges
    urgency = max(1, _SPARE_ESCAPES / (view.rules.escape_limit - view.escaped))
    return {
        "door": end.doors_closed - view.doors_closed,
        "research": later_doors * len(taken),
        "catchers": -later_doors * sum(max(0, _GOOD_CATCH - most_caught(card)) for card in taken),
        "open-room": is_open,
        "badge": has_badge,
        "thin": sum(view.mammoths[room - 1] - end.mammoths[room - 1] for room in to_close),
        "defuse": -urgency * sum(_RISK_PER_SPACE ** space_left(end, room) for room in ROOMS if room not in end.closed),
        "cheap-door": is_open and 0 < end.mammoths[end.room - 1] <= _GOOD_CATCH,
        "next-door": len(open_neighbours(end)),
        "save-badges": len(end.badges) - has_badge,
        "hard-door": sum(view.mammoths[room - 1] - 1 for room in doors_closed(view, end)),
        "herd": sum(view.mammoths) - sum(end.mammoths),
        "draw": _draws_early(end),
    }


def next_turn_chance(end: State, *, is_seeded: bool = False) -> Fraction | None:
    """The exact chance of being able to win next turn. None if the turn is not over, or the cards are too many."""
    if end.won or end.draws_left or end.by_hand:
        return None
    return next_turn_wins(end.rules).chance(key_of(batch_of(end)), is_seeded=is_seeded)


def race(end: State) -> float:
    is_near = end.rules.doors - end.doors_closed <= RACE_DOORS
    return float(next_turn_chance(end) or 0) if is_near else 0.0


def _draws_early(end: State) -> int:
    return 1 + len(end.hand) if end.draws_left else 0


def open_doors(state: State) -> list[int]:
    """The rooms whose doors count and are still open."""
    return sorted(state.rules.exits - state.closed)


def open_neighbours(state: State) -> list[int]:
    return [room for room in state.rules.neighbours[state.room] if room in state.rules.exits - state.closed]


def doors_closed(view: State, end: State) -> list[int]:
    """By the turn, among those that count."""
    return [room for room in open_doors(view) if room in end.closed]


def cards_taken(view: State, end: State) -> list[Card]:
    if view.lab == end.lab:
        return []
    return [view.rules.card[name] for name in (Counter(view.lab) - Counter(end.lab)).elements()]


def most_caught(card: Card) -> int:
    """The most mammoths that a card can remove, in a room with two neighbours."""
    roles = Counter(card.roles)
    return roles[CardRole.REMOVES_HERE] + roles[CardRole.REMOVES_FROM_AFAR] + 3 * roles[CardRole.REMOVES_AROUND]


def catchers_among(state: State, names: Iterable[str]) -> int:
    return sum(most_caught(state.rules.card[name]) > 0 for name in names)
