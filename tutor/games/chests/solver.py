"""Solve. By the phase, it finishes the table, mixes the cards of a melee, or searches the lock race."""

from collections.abc import Callable, Sequence

from solvers.chests.rules import notation, referee
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import Picker
from solvers.chests.rules.scoring import Chest
from solvers.chests.rules.state import SET_UP, Phase, State
from solvers.chests.solve.melee import best_mix
from solvers.chests.solve.race import from_battle
from solvers.chests.solve.race.definitions import RaceSolution
from solvers.chests.solve.race.to_moves import moves_of_turn
from solvers.chests.solve.table.finishing import TableCompletion, finish_table
from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from tutor.core.advice import Slide, Solver, SolveRequest
from tutor.core.results import Answer, Explanation, PlanStep
from tutor.core.translation import Translator
from tutor.games.chests import answers, wording
from tutor.games.chests.answers import Solution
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
        listed = _listed_pickers(request)
        return Solution(view, from_battle.solve_battle(view, listed, budget), "models" if listed is None else "listed")

    def answer(self, solution: Solution, translator: Translator) -> Answer:
        return answers.answer(solution, translator)

    def explain(self, request: SolveRequest[State, State], solution: Solution, translator: Translator) -> Explanation:
        return answers.explanation(solution, translator, has_plan=bool(_moves(request, solution)))

    def plan(
        self, request: SolveRequest[State, State], solution: Solution, translator: Translator
    ) -> Sequence[PlanStep]:
        view, steps = solution.view, []
        for move in _moves(request, solution):
            steps.append(PlanStep(notation.format_move(view, move), wording.instruction(view, move, translator)))
            view = referee.apply(view, move)
        return steps

    def slides(
        self, request: SolveRequest[State, State], solution: Solution, translator: Translator
    ) -> Sequence[Slide]:
        view, result, _ = solution
        return _race_slides(view, result, translator) if isinstance(result, RaceSolution) else []


SOLVER = ChestsSolver()


def _listed_pickers(request: SolveRequest[State, State]) -> tuple[Picker, ...] | None:
    """Pickers that a position lists hold for that position alone."""
    listed = request.start.question if request.view == request.start.state else None
    return listed if isinstance(listed, tuple) else None


def _moves(request: SolveRequest[State, State], solution: Solution) -> list[Move]:
    view, result, _ = solution
    if isinstance(result, TableCompletion):
        return [notation.parse(view, move) for move in layout_moves(view, result.table)]
    if isinstance(result, RaceSolution) and result.action and _listed_pickers(request) is None:
        return moves_of_turn(view, result.action)
    return []


def _race_slides(view: State, solution: RaceSolution, translator: Translator) -> list[Slide]:
    """The locks after each turn of the best line. The models are left where they stand."""
    slides = []
    for n, (seat, action) in enumerate(solution.line if any(a.picks for _, a in solution.line) else (), 1):
        picks = zip(view.chests, action.picks or (0,) * len(view.chests), strict=True)
        chests = tuple(Chest(c.value - count, c.first, seat) if count else c for c, count in picks)
        view = view._replace(chests=chests, seat=seat)
        text = translator("chests-log-move", seat=seat, move=answers.action_text(action, translator))
        caption = translator("slide", place=n, total=len(solution.line), text=text)
        slides.append(Slide(bare_picture(view, translator), caption))
    return slides
