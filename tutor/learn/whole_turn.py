"""A whole turn in words, as steps to follow, and drawn on the board."""

from collections.abc import Sequence
from random import Random
from typing import Any

from tutor.core.drawing import Picture, joined
from tutor.core.renderer import with_overlay
from tutor.core.results import PlanStep
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator


def turn_in_words(spec: GameSpec[Any, Any], view: Any, moves: Sequence[str], translator: Translator) -> str:
    return " → ".join(step.text for step in turn_steps(spec, view, moves, translator))


def turn_steps(spec: GameSpec[Any, Any], view: Any, moves: Sequence[str], translator: Translator) -> list[PlanStep]:
    in_turn = zip(moves, _views(spec, view, moves), strict=True)
    return [PlanStep(move, spec.wording.instruction(seen, move, translator)) for move, seen in in_turn]


def turn_picture(spec: GameSpec[Any, Any], view: Any, moves: Sequence[str], translator: Translator) -> Picture:
    """The position, with a whole turn drawn on it."""
    later = list(zip(_views(spec, view, moves), moves, strict=True))[1:]
    arrows = joined(spec.renderer.arrows(seen, move) for seen, move in later)
    return with_overlay(spec.renderer.picture_with_move(view, moves[0], translator), arrows)


def _views(spec: GameSpec[Any, Any], view: Any, moves: Sequence[str]) -> list[Any]:
    """The position that each move is played in, reached on a guess at the secrets."""
    game, state = spec.game, spec.game.sample(view, Random(0))
    seat, views = game.actor(state) or 0, [view]
    for played in moves[:-1]:
        if seat and spec.is_decision(state, seat):
            state = game.apply(state, played)
            view = game.view(state, seat) if spec.is_decision(state, seat) else view
        views.append(view)
    return views
