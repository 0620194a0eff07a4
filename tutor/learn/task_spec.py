"""The game as one task shows it."""

from dataclasses import replace
from typing import Any

from tutor.core import registry
from tutor.core.spec import GameSpec
from tutor.core.task import Task


def spec_for(task: Task) -> GameSpec[Any, Any]:
    """A task has one learner, so it needs no cover."""
    spec = registry.spec_of(task.session.game.name)
    renderer, wording = task.renderer or spec.renderer, task.wording or spec.wording
    return replace(spec, renderer=renderer, wording=wording, has_secrets=lambda _: False)
