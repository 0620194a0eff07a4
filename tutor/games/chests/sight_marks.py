"""Sight, cover and the chance of each shot or formula, drawn on the table."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

import shapely
from markupsafe import Markup

from solvers.chests.rules import sight
from solvers.chests.rules.movement.obstacles import gap
from solvers.chests.rules.pieces import CHEST_DISCS, TOKEN_RADIUS, Disc, Scenery
from solvers.chests.rules.state import COLLECT_RANGE, Cover, Phase, State
from solvers.chests.rules.table.shapes import corners, outline
from tutor.core.drawing import Child, at, disc, element, joined, label, path
from tutor.core.translation import Translator
from tutor.games.chests import art
from tutor.games.chests.abilities import token_gains
from tutor.games.chests.coordinates import INCH, area_path, circle_path, line_path, to_picture
from tutor.games.chests.selection import Aim, Selection, Tool, aim_of, chosen_formula, with_model_at_draft


class Marks(NamedTuple):
    under: Child = None  # on the grass, so that no line hides a chest's value
    over: Child = None
    chances: Mapping[int, str] | None = None  # for the name of each target


def marks(view: State, selection: Selection, translator: Translator) -> Marks:
    """A model that is being moved looks from where it would stand."""
    if view.fight or view.casting:
        return Marks(over=under_way(view))
    index = selection.model
    is_looking = view.phase is Phase.ACT and selection.tool is Tool.NONE and not selection.only_locks
    if index is None or not (is_looking and view.core.ranged and view.models[index].standing):
        return Marks()
    view = with_model_at_draft(view, selection)
    model, limit = view.models[index], _range(view, index, selection)
    if aim_of(view, selection) is Aim.FIGHT:
        tokens = _tokens(view, index) if model.profile.alchemy and not model.collected else None
        return Marks(over=element("g", "ch-marks", _hidden_foes(view, index, limit), tokens))
    lines, covers, chances = _aimed(view, index, selection)
    return Marks(
        (path("ch-weapon-range", circle_path(model.disc[:2], model.disc.radius + limit)), lines),
        element("g", "ch-marks", _hidden_foes(view, index, limit), covers),
        {target: translator.percent(float(share)) for target, share in chances.items()},
    )


def under_way(view: State) -> Markup:
    """The line of the shot or the formula that waits for an answer or for its dice."""
    if view.casting:
        parts = _line(view, *view.casting[:2], "ch-formula")
    elif view.shots:
        parts = _shot(view, view.shots[0].shooter, view.shots[0].target, view.shots[0].cover)
    elif view.phase is Phase.REPLY and view.fight:
        pair = view.fight[:2]
        parts = joined(_shot(view, one, other, sight.cover_of(view, one, other)) for one, other in (pair, pair[::-1]))
    else:
        return Markup()
    return element("g", "ch-marks", parts)


def _range(view: State, index: int, selection: Selection) -> float:
    profile = view.models[index].profile
    if formula := chosen_formula(view, selection):
        return formula.range
    return profile.weapon.range if profile.weapon and aim_of(view, selection) is Aim.SHOOT else profile.charge


def _hidden_foes(view: State, index: int, limit: float) -> Iterator[Markup]:
    """Each that is within a walk of being in range gets a crossed eye. What hides one that is in range is outlined."""
    base, blockers = view.models[index].disc, list[Scenery | Disc]()
    for foe in view.foes(index):
        other = view.models[foe].disc
        if gap(base, other) <= limit + view.models[index].profile.walk and not sight.sees(view, index, foe):
            if gap(base, other) <= limit:
                blockers += _blockers(view, index, foe)
                yield path("ch-no-sight", line_path([base[:2], other[:2]]))
            yield _badge(other, art.HIDDEN)
    yield from (_outlined(each, "ch-blocker") for each in dict.fromkeys(blockers))


def _blockers(view: State, index: int, foe: int) -> Iterator[Scenery | Disc]:
    one, other = view.models[index], view.models[foe]
    size, between = max(one.profile.size, other.profile.size), sight.line_of_fire(one.disc, other.disc)
    yield from (piece for piece in view.table.scenery if piece.size > size and between.intersects(outline(piece)))
    larger = (each.disc for each in view.models if each.standing and each.profile.size > size)
    yield from (base for base in larger if between.distance(shapely.Point(base[:2])) < base.radius)


def _aimed(view: State, index: int, selection: Selection) -> tuple[list[Child], list[Child], dict[int, Fraction]]:
    """The line to each target, the marks of its cover, and the chance that the shot or the formula takes effect."""
    from tutor.games.chests import ranged_odds  # a board opens without the solvers

    if selection.aim is Aim.CAST:
        castings = ranged_odds.castings(view, index, selection.formula, selection.target)
        chances = {casting.target: chance for casting, chance in castings}
        return [_line(view, index, target, "ch-formula") for target in chances], [], chances
    shots = ranged_odds.shots(view, index, selection.target)
    lines: list[Child] = [_line(view, index, shot.target, "ch-shot") for shot, _ in shots]
    if shots and selection.target is not None:
        between = sight.line_of_fire(view.models[index].disc, view.models[selection.target].disc)
        lines.append(path("ch-line-of-fire", area_path(between)))
    covers = [_cover(view, shot.target, shot.cover) for shot, _ in shots]
    return lines, covers, {shot.target: odds.lands for shot, odds in shots}


def _tokens(view: State, index: int) -> Iterator[Markup]:
    """An alchemist's base must enter a token's ring to take it. Only those within a run are marked."""
    model = view.models[index]
    for place, gain in token_gains(view, index):
        if gap(model.disc, Disc(*place, TOKEN_RADIUS)) > max(model.profile.walk, model.profile.run) + COLLECT_RANGE:
            continue
        x, y = to_picture(place)
        yield disc("ch-range", x, y, (TOKEN_RADIUS + COLLECT_RANGE) * INCH)
        yield label("ch-name-tag ch-chest-name", x + 23, y + 5, f"+{gain}")


def _shot(view: State, shooter: int, target: int, cover: Cover | None) -> Markup:
    return joined(_line(view, shooter, target, "ch-shot"), _cover(view, target, cover))


def _cover(view: State, target: int, cover: Cover | None) -> Child:
    """What gives the cover is outlined, and the target gets a shield."""
    if not cover:
        return None
    things: dict[str, Sequence[Scenery | Disc]] = {
        "scenery": view.table.scenery,
        "chest": CHEST_DISCS,
        "model": [each.disc for each in view.models],
    }
    return _outlined(things[cover.kind][cover.place], "ch-cover"), _badge(view.models[target].disc, art.COVER)


def _line(view: State, index: int, target: int, css: str) -> Markup:
    segment = sight.sight_line(view, index, target) if index != target else None
    return path(f"ch-sight {css}", line_path(segment)) if segment else Markup()


def _outlined(thing: Scenery | Disc, css: str) -> Markup:
    if isinstance(thing, Scenery):
        return path(css, line_path(corners(thing)) + "z")
    return disc(css, *to_picture(thing[:2]), thing.radius * INCH + 2)


def _badge(base: Disc, sign: Markup) -> Markup:
    x, y = to_picture(base[:2])
    return at(x - base.radius * INCH - 3, y - 3, sign)
