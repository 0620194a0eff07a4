"""A plan or a full hint, which stays on the screen while it is followed. Its next move is drawn on the board."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

from tutor.core.results import Explanation, PlanStep
from tutor.core.session import Step
from tutor.core.translation import Translator
from tutor.ui.controller.board import BoardController, Drawing
from tutor.ui.controller.roles import Observer
from tutor.ui.controller.screen_state import Tone


class Plan(NamedTuple):
    explanation: Callable[[Translator], Explanation]
    steps: Callable[[Translator], Sequence[PlanStep]]
    tone: Tone
    seat: int
    start: Any  # the state for which it was made
    start_length: int  # of the game's log, then
    drawing: Drawing | None  # of its reason, shown until its first step is played


class PlanFollower(Observer):
    """One move away from the plan can be taken back. After a second, or after its last step, the plan is dropped."""

    def __init__(self, board: BoardController) -> None:
        self._board = board
        self._plan: Plan | None = None
        self.plans_shown = self.steps_done = 0
        self.is_left = False
        self._is_drawn = False
        board.observe(self)

    @property
    def plan(self) -> Plan | None:
        """On a shared screen, only the person who asked for it sees it."""
        return self._plan if self._plan and self._plan.seat == self._board.seat else None

    @property
    def next_move(self) -> str:
        """It is empty while the plan cannot be followed."""
        plan, board = self.plan, self._board
        if not plan or self.is_left or not board.can_move or board.session.actor != plan.seat:
            return ""
        return plan.steps(board.session.translator)[self.steps_done].move

    def show(
        self,
        explanation: Callable[[Translator], Explanation],
        steps: Callable[[Translator], Sequence[PlanStep]],
        tone: Tone,
        drawing: Drawing | None = None,
    ) -> None:
        """With no steps, the explanation is an ordinary notice."""
        board, session, steps = self._board, self._board.session, cache(steps)
        self.drop()
        board.clear()
        if not steps(session.translator):
            board.say(explanation, tone)
            return
        self.plans_shown += 1
        self._plan = Plan(cache(explanation), steps, tone, session.viewer, session.state, len(session.steps), drawing)
        self._follow()

    def drop(self) -> None:
        self._plan = None
        self._board.point_at()

    def play_next(self) -> None:
        if move := self.next_move:
            self._board.session.play(move)

    def return_to_plan(self) -> None:
        while self.plan and self.is_left:
            self._board.session.undo()

    def position_changed(self, added: Sequence[Step[Any]]) -> None:
        self._follow()

    def selection_changed(self) -> None:
        """The next step may have been waiting for its player to lift the cover."""
        if not self._is_drawn and self.next_move:
            self._follow()

    def _follow(self) -> None:
        board, session, plan = self._board, self._board.session, self._plan
        if not plan:
            return
        later = session.steps[plan.start_length :]
        planned = [step.move for step in plan.steps(session.translator)]
        played = [step.move for step in later if step.actor == plan.seat]
        done = next((n for n, (a, b) in enumerate(zip(planned, played, strict=False)) if a != b), len(played))
        is_same_game = (later[0].before if later else session.state) is plan.start
        if not is_same_game or done >= len(planned) or len(played) > done + 1 or session.actor is None:
            self._plan = None
            return
        self.steps_done, self.is_left = done, len(played) > done
        self._is_drawn = bool(move := self.next_move)
        if move:
            board.point_at(board.spec.renderer.keys_of(session.view, move), move, None if done else plan.drawing)
