"""A missed position to try again, to the end of its turn. Any move that is not a mistake is right."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from solvers.core.analysis import Comparison
from solvers.core.errors import TutorError
from solvers.core.game import Document
from solvers.core.schema import validate
from tutor.core import new_game, registry
from tutor.core.session import HUMAN, Session
from tutor.core.spec import GameSpec
from tutor.core.task import Feedback, Task
from tutor.core.translation import Translator, message, translator_for
from tutor.learn import progress
from tutor.learn.analyses import Analyses
from tutor.learn.reasons import in_words, reasons_against


class Drill(Task):
    def __init__(
        self, spec: GameSpec[Any, Any], session: Session[Any, Any], on_first_try: Callable[[bool], object] | None = None
    ) -> None:
        """`on_first_try` is told whether it was right."""
        self._spec = spec
        self.session = session
        self._on_first_try = on_first_try

    def text(self, translator: Translator) -> str:
        return translator("drill-text")

    def attempt(self, move: str) -> Feedback:
        if self.done:
            raise TutorError("exercise-over")
        trial = self.session.fork()
        trial.play(move)
        step = trial.steps[len(self.session.steps)]
        compared = Analyses(self._spec, self.session).judge(self.session.view, [step.move])
        if compared.is_mistake:
            self._report(right=False)
            return Feedback("wrong", partial(_why_wrong, self._spec.name, compared), (step,))
        turn = self._turn()
        self.session.play(move)
        if self._turn() == turn:
            return Feedback("continue", message("drill-go-on"))
        self.done = True
        self._report(right=True)
        return Feedback("done", message("drill-right"))

    def _turn(self) -> tuple[int | None, str]:
        return self.session.actor, self._spec.wording.turn_name(self.session.view, translator_for("en"))

    def _report(self, *, right: bool) -> None:
        on_first_try, self._on_first_try = self._on_first_try, None
        if on_first_try:
            on_first_try(right)

    def solution(self) -> list[str]:
        return list(Analyses(self._spec, self.session).of(self.session.view).best.moves[:1])


def stored_drill(position: Document, translator: Translator) -> Drill:
    """The drill for a position from the progress file. Only the player to move is a person."""
    spec = registry.spec_of(position.get("game"))
    setup = new_game.from_position(spec.game, position, None, new_game.checked_seed(None))
    session = spec.new_session(setup, translator)
    session.advance()
    players = tuple(HUMAN if seat == session.actor else "easy" for seat in range(1, len(setup.players) + 1))
    session.setup = replace(setup, players=players)
    return Drill(spec, session, partial(progress.note_drill, position))


def merge_progress(document: Document) -> TutorError | None:
    """Add an uploaded progress file. A drill that cannot be played would stay due for ever, so it is left out."""
    other = validate(progress.Progress, document)
    playable = [drill for drill in other.drills[-progress.MAX_DRILLS :] if _is_playable(drill.position)]
    left_out = min(len(other.drills), progress.MAX_DRILLS) - len(playable)
    trouble = progress.merge(other.model_copy(update={"drills": playable}).model_dump(mode="json"))
    return trouble or (TutorError("progress-drills-left-out", count=left_out) if left_out else None)


def _is_playable(position: Document) -> bool:
    try:
        return stored_drill(position, translator_for("en")).session.actor is not None
    except TutorError:
        return False


def _why_wrong(game: str, compared: Comparison, translator: Translator) -> str:
    reasons = in_words(reasons_against(game, compared, translator))
    return translator("drill-wrong", grade=translator("grade", grade=compared.grade.value), reasons=reasons)
