"""The mammoth lab behind the presenter's interface."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from solvers.budget import Budget
from solvers.mammoth import notation, planning
from solvers.mammoth.advice import Advice, advise
from solvers.mammoth.bots import BOTS
from solvers.mammoth.game import GAME
from solvers.mammoth.options import default_rules
from solvers.mammoth.planning import Solution
from solvers.mammoth.state import ROOMS, Phase, State
from tutor.drawing import Picture
from tutor.games.mammoth import controls, hints, plan, wording
from tutor.games.mammoth.desk import desk
from tutor.games.mammoth.floor import floor
from tutor.games.presenter import Event, Option, Presenter, Problem, Slide, Target
from tutor.locale import Words
from tutor.results import Answer, Hint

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

    def picture(self, view: State, words: Words, focus: str = "") -> Picture:
        return floor(view, words), desk(view, words, focus)

    def targets(self, view: State, words: Words, focus: str) -> Mapping[str, Target]:
        return controls.targets(view, words, focus)

    def prompt(self, view: State, words: Words, focus: str) -> str:
        if view.over:
            return wording.ending(view, words)
        if effect := controls.picked_effect(view, focus):
            return words(f"mammoth-prompt-{effect}")
        stuck = self.game.legal_moves(view) == ["end"]
        return words("mammoth-prompt-stuck" if stuck else "mammoth-prompt", room=view.room)

    def describe(self, view: State, words: Words) -> str:
        return wording.describe(view, words)

    def narrate(self, event: Event[State], words: Words) -> str:
        return wording.narrate(event.before, notation.parse(event.before.rules, event.move), event.after, words)

    def order(self, view: State, move: str, words: Words) -> str:
        return wording.order(view, notation.parse(view.rules, move), words)

    def keys(self, view: State, move: str) -> Sequence[str]:
        return controls.keys_of(view, move)

    def pause(self, event: Event[State]) -> int:
        return _PAUSES.get(event.before.phase, _SET_UP_PAUSE)

    def names(self, view: State, words: Words) -> Mapping[str, str]:
        return wording.names(view, words)

    def advise(self, view: State, budget: Budget) -> Advice:
        return advise(view, budget)

    def hint(self, view: State, advice: Advice, level: int, words: Words) -> tuple[Hint, Sequence[str]]:
        return hints.hint(view, advice, level, words)

    def solve(
        self, problem: Problem[State, State], budget: Budget, report: Callable[[Solution], None] | None
    ) -> Solution:
        return planning.solve(problem.state, plan.coming(problem.opening.fate), budget, report)

    def answer(self, solution: Solution, words: Words) -> Answer:
        return plan.answer(solution, words)

    def slides(self, problem: Problem[State, State], solution: Solution, words: Words) -> Sequence[Slide]:
        return plan.slides(problem.state, plan.coming(problem.opening.fate), solution.plan, words)
