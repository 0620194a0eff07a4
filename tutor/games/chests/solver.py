"""Solve. By the phase, it finishes the table, mixes the cards of a melee, or searches the lock race."""

from collections.abc import Callable, Sequence

from solvers.chests.rules import notation, referee
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import Picker
from solvers.chests.rules.scoring import Chest
from solvers.chests.rules.state import SET_UP, Phase, State
from solvers.chests.solve.melee import best_mix
from solvers.chests.solve.race.definitions import RaceSolution
from solvers.chests.solve.race.guarantee import best_guarantee
from solvers.chests.solve.race.listed import listed_race
from solvers.chests.solve.race.solver import solve_race
from solvers.chests.solve.settled import Settled, settled
from solvers.chests.solve.table.finishing import TableCompletion, finish_table
from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from tutor.core.advice import Slide, Solver, SolveRequest
from tutor.core.results import Answer, Explanation, PlanStep
from tutor.core.translation import Translator
from tutor.games.chests import answers, wording
from tutor.games.chests.answers import Solution
from tutor.games.chests.race_wording import BattleSolution, action_text
from tutor.games.chests.renderer import bare_picture
from tutor.games.chests.table_moves import layout_moves


class ChestsSolver(Solver[State, State, Solution]):
    def solve(
        self, request: SolveRequest[State, State], budget: Budget, report: Callable[[Solution], None] | None
    ) -> Solution:
        view = request.view
        if view.ending:
            raise TutorError("game-over")
        if view.phase in (*SET_UP, Phase.DEPLOY):
            return Solution(view, finish_table(view.table, budget))
        if view.fight and view.phase is not Phase.REPLY:
            attacker, defender = (view.models[index] for index in view.fight[:2])
            return Solution(
                view, best_mix(attacker.fighter, defender.fighter, view.fight.charge, defender.ap, view.core)
            )
        if (listed := _listed_pickers(request)) is not None:
            return Solution(view, solve_race(listed_race(view, listed), budget))
        if view.phase not in (Phase.ACT, Phase.NAME):
            raise TutorError("chests-race-mid-action")
        return Solution(view, _solve_battle(view, budget))

    def answer(self, solution: Solution, translator: Translator) -> Answer:
        return answers.answer(solution, translator)

    def explain(self, request: SolveRequest[State, State], solution: Solution, translator: Translator) -> Explanation:
        return answers.explanation(solution, translator)

    def plan(
        self, request: SolveRequest[State, State], solution: Solution, translator: Translator
    ) -> Sequence[PlanStep]:
        view, steps = solution.view, []
        for move in _moves(solution):
            steps.append(PlanStep(notation.format_move(view, move), wording.instruction(view, move, translator)))
            view = referee.apply(view, move)
        return steps

    def slides(
        self, request: SolveRequest[State, State], solution: Solution, translator: Translator
    ) -> Sequence[Slide]:
        view, result, _ = solution
        race = result.guarantee.race if isinstance(result, BattleSolution) else result
        return _race_slides(view, race, translator) if isinstance(race, RaceSolution) else []


SOLVER = ChestsSolver()


def _listed_pickers(request: SolveRequest[State, State]) -> tuple[Picker, ...] | None:
    """Pickers that a position lists hold for that position alone."""
    listed = request.start.question if request.view == request.start.state else None
    return listed if isinstance(listed, tuple) else None


def _solve_battle(view: State, budget: Budget) -> BattleSolution:
    guarantee = best_guarantee(view, budget)
    if guarantee.race.stopped:
        return BattleSolution(guarantee)
    end = settled(view, view.seat)
    # Of two proved wins, the guarantee's is the one that the other fields describe.
    if guarantee.winning_round and (end is None or len(guarantee.unless) <= len(end.unless)):
        end = Settled("win", view.seat, guarantee.winning_round, guarantee.unless, guarantee.plan)
    return BattleSolution(guarantee, end)


def _moves(solution: Solution) -> list[Move]:
    view, result, _ = solution
    if isinstance(result, TableCompletion):
        return [notation.parse(view, move) for move in layout_moves(view, result.table)]
    return [move for _, move in result.steps(view)] if isinstance(result, BattleSolution) else []


def _race_slides(view: State, solution: RaceSolution, translator: Translator) -> list[Slide]:
    """The locks after each turn of the best line. The models are left where they stand."""
    slides = []
    for n, (seat, action) in enumerate(solution.line if any(a.picks for _, a in solution.line) else (), 1):
        picks = zip(view.chests, action.picks or (0,) * len(view.chests), strict=True)
        chests = tuple(Chest(c.value - count, c.first, seat) if count else c for c, count in picks)
        view = view._replace(chests=chests, seat=seat)
        text = translator("chests-log-move", seat=seat, move=action_text(action, translator))
        caption = translator("slide", place=n, total=len(solution.line), text=text)
        slides.append(Slide(bare_picture(view, translator), caption))
    return slides
