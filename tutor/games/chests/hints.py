"""A hint in words: the idea, then the model or chest, then the move with its reason."""

from collections.abc import Sequence

from solvers.chests import notation
from solvers.chests.advice import Advice
from solvers.chests.state import State
from tutor.games.chests import controls, wording
from tutor.locale import Words
from tutor.results import Hint


def hint(view: State, advice: Advice, level: int, words: Words) -> tuple[Hint, Sequence[str]]:
    idea = words(f"chests-idea-{advice.reason}")
    model = None if advice.model is None else view.models[advice.model]
    if level == 1 or (level == 2 and model is None):
        return Hint(idea), ()
    name = wording.model(model) if model else ""
    if level == 2 and model:
        return Hint(f"{idea} {words('hint-look-at', name=name)}"), [f"model:{model.name}"]
    chest = 0 if advice.chest is None else advice.chest + 1
    figures = {"figure": words.number(advice.figure), "share": words.percent(min(1, advice.figure))}
    reason = words(f"chests-reason-{advice.reason}", model=name, chest=chest, **figures)
    basis = words("chests-hint-basis", proved=int(advice.proved))
    text = f"{wording.order(view, advice.move, words)}.\n{reason} {basis}"
    return Hint(text, notation.written(view, advice.move)), controls.keys_of(view, advice.move)
