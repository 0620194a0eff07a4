"""The mammoth lab behind the presenter's interface."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from solvers.core.budget import Budget
from solvers.mammoth.evaluate.bots import BOTS
from solvers.mammoth.evaluate.hint import Advice, advise
from solvers.mammoth.rules import notation
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.options import default_rules
from solvers.mammoth.rules.state import ROOMS, Phase, State
from solvers.mammoth.solve.solution import Solution
from solvers.mammoth.solve.solver import solve
from tutor.core.drawing import Picture
from tutor.core.presenter import Event, Option, Presenter, Slide, SolveRequest, Target
from tutor.core.results import Answer, Hint
from tutor.core.translation import Translator
from tutor.games.mammoth import hints, plan, targets, wording
from tutor.games.mammoth.board import board_panel
from tutor.games.mammoth.side_panel import side_panel

_DEFAULT = default_rules()
_PAUSES = {Phase.ACT: 0, Phase.HERD: 1100, Phase.ARRIVE: 700, Phase.DRAW: 220}
_SET_UP_PAUSE = 300


class MammothPresenter(Presenter[State, State]):
    game = GAME
    bots = BOTS
    style = (Path(__file__).parent / "picture.css").read_text(encoding="utf-8")
    peeks = True
    options = (
        Option("doors", "choice", _DEFAULT.doors, ROOMS),
        Option("room_cap", "choice", _DEFAULT.room_cap, (3, 4)),
        Option("airlock_cap", "choice", _DEFAULT.airlock_cap, (1, 2)),
        Option("escape_limit", "number", _DEFAULT.escape_limit),
        Option("turn_limit", "number", _DEFAULT.turn_limit),
        Option("exits", "several", _DEFAULT.exits, ROOMS),
        Option("cards", "file"),
        Option("map", "file"),
    )

    def picture(self, view: State, translator: Translator, focus: str = "") -> Picture:
        return board_panel(view, translator), side_panel(view, translator, focus)

    def targets(self, view: State, translator: Translator, focus: str) -> Mapping[str, Target]:
        return targets.click_targets(view, translator, focus)

    def prompt(self, view: State, translator: Translator, focus: str) -> str:
        if view.over:
            return wording.ending(view, translator)
        if card := targets.selected_card(view, focus):
            return translator(f"mammoth-prompt-{card.effect}")
        stuck = self.game.legal_moves(view) == ["end"]
        return translator("mammoth-prompt-stuck" if stuck else "mammoth-prompt", room=view.room)

    def describe(self, view: State, translator: Translator) -> str:
        return wording.describe(view, translator)

    def narrate(self, event: Event[State], translator: Translator) -> str:
        return wording.narrate(event.before, notation.parse(event.before.rules, event.move), event.after, translator)

    def order(self, view: State, move: str, translator: Translator) -> str:
        return wording.instruction(view, notation.parse(view.rules, move), translator)

    def keys(self, view: State, move: str) -> Sequence[str]:
        return targets.keys_of_move(view, move)

    def pause(self, event: Event[State]) -> int:
        return _PAUSES.get(event.before.phase, _SET_UP_PAUSE)

    def names(self, view: State, translator: Translator) -> Mapping[str, str]:
        return wording.names(view, translator)

    def advise(self, view: State, budget: Budget) -> Advice:
        return advise(view, budget)

    def hint(self, view: State, advice: Advice, level: int, translator: Translator) -> tuple[Hint, Sequence[str]]:
        return hints.hint(view, advice, level, translator)

    def solve(
        self, puzzle: SolveRequest[State, State], budget: Budget, report: Callable[[Solution], None] | None
    ) -> Solution:
        return solve(puzzle.state, plan.as_mammoth_chance(puzzle.start.fixed_chance), budget, report)

    def answer(self, solution: Solution, translator: Translator) -> Answer:
        return plan.answer(solution, translator)

    def slides(self, puzzle: SolveRequest[State, State], solution: Solution, translator: Translator) -> Sequence[Slide]:
        return plan.slides(puzzle.state, plan.as_mammoth_chance(puzzle.start.fixed_chance), solution.plan, translator)
