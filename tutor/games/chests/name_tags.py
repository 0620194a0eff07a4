"""The names beside the chests and the models. Each goes where it hides least; in a crowd a model keeps only its id."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from solvers.chests.rules.pieces import CHESTS
from solvers.chests.rules.state import State
from tutor.core.drawing import Point, element, label
from tutor.core.translation import Translator
from tutor.games.chests.coordinates import INCH, SIZE, to_picture

_LETTER, _HALF_HEIGHT = 8.2, 8
_LONGEST_NAME = 14
_CHEST_RADIUS = 15
_FLAGS = [(x + 8, y - 26, x + 29, y - 8) for x, y in map(to_picture, CHESTS)]

_Edges = tuple[float, float, float, float]  # left, top, right, bottom


class _Named(NamedTuple):
    place: Point
    radius: float
    css: str
    texts: tuple[str, ...]  # the longest first
    distances: tuple[float, ...] = (0,)  # from its edge


def name_tags(view: State, translator: Translator, notes: Mapping[int, str]) -> Markup:
    """A model's note, such as the chance to hit it, follows its name."""
    chests = (
        _Named(to_picture(place), _CHEST_RADIUS, "ch-chest-name", (translator("chests-chest-name", number=n),), (0, 34))
        for n, place in enumerate(CHESTS, 1)
    )
    models = (
        _Named(
            to_picture(model.disc[:2]),
            model.disc.radius * INCH,
            f"ch-seat-{model.seat}",
            (f"{_shortened(model.profile.name)} {short}", short),
        )
        for index, model in enumerate(view.models)
        if model.standing
        for short in [f"{model.name} · {notes[index]}" if index in notes else model.name]
    )
    return _laid_out((*chests, *models))


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


@lru_cache(maxsize=16)
def _laid_out(things: tuple[_Named, ...]) -> Markup:
    """Every short name gets a place first, so that no long one crowds another out."""
    bodies = [(x - 0.8 * r, y - 0.8 * r, x + 0.8 * r, y + 0.8 * r) for (x, y), r, *_ in things] + _FLAGS
    tags: list[_Edges] = []
    for thing in things:
        tags.append(_best_place(thing, thing.texts[-1], bodies + tags)[1])
    texts = [thing.texts[-1] for thing in things]
    for n, thing in enumerate(things):
        if len(thing.texts) > 1:
            hidden, place = _best_place(thing, thing.texts[0], bodies + tags[:n] + tags[n + 1 :])
            if not hidden:
                tags[n], texts[n] = place, thing.texts[0]
    labels = (
        label(f"ch-name-tag {thing.css}", round((left + right) / 2), round(bottom - 3), text)
        for thing, text, (left, _, right, bottom) in zip(things, texts, tags, strict=True)
    )
    return element("g", "ch-marks", labels, aria_hidden="true")


def _best_place(thing: _Named, text: str, taken: Sequence[_Edges]) -> tuple[float, _Edges]:
    """The area that the tag hides there, and the place."""
    tried = []
    for place in _places(thing, len(text) * _LETTER / 2 + 2):
        left, top, right, bottom = place
        hidden = sum(
            (min(right, c) - max(left, a)) * (min(bottom, d) - max(top, b))
            for a, b, c, d in taken
            if b < bottom and d > top and a < right and c > left
        )
        if not hidden:
            return 0, place
        tried.append((hidden, place))
    return min(tried)


def _places(thing: _Named, half_width: float) -> Iterator[_Edges]:
    x, y = thing.place
    for distance in thing.distances:
        up, aside = thing.radius + distance + _HALF_HEIGHT + 3, thing.radius + distance + half_width + 2
        for a, b in ((x, y + up), (x, y - up), (x + aside, y), (x - aside, y)):
            a, b = min(max(a, half_width), SIZE - half_width), min(max(b, _HALF_HEIGHT), SIZE - _HALF_HEIGHT)
            yield a - half_width, b - _HALF_HEIGHT, a + half_width, b + _HALF_HEIGHT
