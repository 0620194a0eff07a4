"""Fit the manor's stated chances to games of the strong bot, and rewrite solvers/manor/data/curves.json."""

from collections.abc import Sequence

from benchmarks.calibration import MANOR, strong_game
from benchmarks.fitting import Values, fitted_curve, played, write_curves
from solvers.manor import rules
from solvers.manor.advice.glance import standing
from solvers.manor.advice.search import Search
from solvers.manor.advice.stated import CURVES_FILE, is_open, rivals_of, unsure
from solvers.manor.state import State, View

_CROWDS = (4, 6, 3, 4, 5, 3)
_DUELS_A_CROWD = 5  # a crowd's game is long, and its chances hardly move


def value(view: View) -> float:
    return Search(view).plans()[0].chance if view.public.seat == view.seat else unsure(standing(view))


def trails(states: Sequence[State], end: State) -> list[Values]:
    """A crowd's trails stop where one rival is left."""

    def trail(seat: int) -> Values:
        views = (rules.view(state, seat) for state in states if seat not in state.public.out)
        judged = ((value(view), rivals_of(view)) for view in views if end.public.players == 2 or rivals_of(view) > 1)
        return Values([(unsure(each), rivals) for each, rivals in judged if is_open(each)], end.public.winner == seat)

    return [trail(seat) for seat in range(1, end.public.players + 1)]


def game(seats: int, every: int, seed: int) -> list[Values]:
    session = strong_game(MANOR._replace(tables=[(seats, MANOR.tables[0][1])]), seed)
    return trails([step.before for step in session.steps if step.actor][seed % every :: every], session.state)


def play(seed: int) -> tuple[list[Values], list[Values]]:
    return game(2, 5, seed), [] if seed % _DUELS_A_CROWD else game(_CROWDS[seed % len(_CROWDS)], 9, seed)


def main() -> None:
    duels, crowds = zip(*played(__doc__, play, 1200), strict=True)
    duel = fitted_curve("2 players", duels, ("edge", "slight_edge"), memory=1)
    # A clear edge is too rare in a crowd to be fitted to the outcomes alone.
    crowd = fitted_curve("3 to 6 players", crowds, ("base", "rivals", "edge", "clear_edge"), memory=0.9)
    write_curves(CURVES_FILE, duel=duel, crowd=crowd)


if __name__ == "__main__":
    main()
