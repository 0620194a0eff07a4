"""Fit the manor's calibration curves to games of the strong bot, and rewrite solvers/manor/data/curves.json."""

from collections.abc import Sequence

from benchmarks.calibration import MANOR, strong_game
from benchmarks.fitting import Values, fitted_curve, played, write_curves
from solvers.manor.evaluate.calibration import CURVES_FILE, clamped, is_undecided, rival_count
from solvers.manor.evaluate.roll_values import current_chance
from solvers.manor.evaluate.turn_search import TurnSearch
from solvers.manor.rules import referee
from solvers.manor.rules.state import State, View

_LARGER_GAMES = (4, 6, 3, 4, 5, 3)
_SEEDS_A_LARGER_GAME = 5  # a game of three or more is long, and its chances hardly move


def value(view: View) -> float:
    return TurnSearch(view).plans()[0].chance if view.public.seat == view.seat else clamped(current_chance(view))


def value_series(states: Sequence[State], end: State) -> list[Values]:
    """Each seat's values through a game. With three or more players, they stop where one rival is left."""

    def series_of_seat(seat: int) -> Values:
        views = (referee.view(state, seat) for state in states if seat not in state.public.out)
        rated = ((value(view), rival_count(view)) for view in views if end.public.players == 2 or rival_count(view) > 1)
        return Values(
            [(clamped(each), rivals) for each, rivals in rated if is_undecided(each)], end.public.winner == seat
        )

    return [series_of_seat(seat) for seat in range(1, end.public.players + 1)]


def game(seats: int, every: int, seed: int) -> list[Values]:
    session = strong_game(MANOR._replace(set_ups=[(seats, MANOR.set_ups[0][1])]), seed)
    return value_series([step.before for step in session.steps if step.actor][seed % every :: every], session.state)


def play(seed: int) -> tuple[list[Values], list[Values]]:
    seats = _LARGER_GAMES[seed % len(_LARGER_GAMES)]
    return game(2, 5, seed), [] if seed % _SEEDS_A_LARGER_GAME else game(seats, 9, seed)


def main() -> None:
    small_games, larger_games = zip(*played(__doc__, play, 1200), strict=True)
    two_players = fitted_curve("2 players", small_games, ("edge", "slight_edge"), memory=1)
    # With three or more players, a clear edge is too rare to be fitted to the outcomes alone.
    more_players = fitted_curve("3 to 6 players", larger_games, ("base", "rivals", "edge", "clear_edge"), memory=0.9)
    write_curves(CURVES_FILE, two_players=two_players, more_players=more_players)


if __name__ == "__main__":
    main()
