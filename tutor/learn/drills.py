"""A missed position to try again, to the end of its turn. Any move that is not a mistake is right."""

from collections.abc import Callable
from functools import partial
from typing import Any

from solvers.core.errors import TutorError
from solvers.core.game import Document
from solvers.core.schema import validate
from tutor.core import new_game, registry
from tutor.core.session import Session
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator, translator_for
from tutor.learn import progress
from tutor.learn.turn_task import TurnTask, learner_session


class Drill(TurnTask):
    def __init__(
        self, spec: GameSpec[Any, Any], session: Session[Any, Any], on_first_try: Callable[[bool], object] | None = None
    ) -> None:
        """`on_first_try` is told whether it was right."""
        super().__init__(spec, session)
        self._on_first_try = on_first_try

    def text(self, translator: Translator) -> str:
        return translator("drill-text")

    def praise(self, translator: Translator) -> str:
        return translator("drill-right")

    def settle(self, *, right: bool) -> None:
        on_first_try, self._on_first_try = self._on_first_try, None
        if on_first_try:
            on_first_try(right)


def stored_drill(position: Document, translator: Translator) -> Drill:
    """The drill for a position from the progress file."""
    spec = registry.spec_of(position.get("game"))
    session = learner_session(spec, position, new_game.checked_seed(None), translator)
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
