"""The race for the locks over the rest of a round, solved exactly for the seat to move against all the others."""

from solvers.chests.race.solving import solve_race
from solvers.chests.race.terms import Action, Outcome, Picker, Race, Verdict

__all__ = ["Action", "Outcome", "Picker", "Race", "Verdict", "solve_race"]
