"""Sight, cover and the chance of each shot or formula, drawn on the table."""

from collections.abc import Iterator, Sequence

import shapely
from markupsafe import Markup

from solvers.chests.rules import sight
from solvers.chests.rules.movement.obstacles import gap
from solvers.chests.rules.pieces import CHEST_DISCS, TOKEN_RADIUS, Disc, Scenery
from solvers.chests.rules.state import COLLECT_RANGE, Cover, Phase, State
from solvers.chests.rules.table.shapes import corners, outline
from tutor.core.drawing import Child, at, disc, element, joined, path
from tutor.core.translation import Translator
from tutor.games.chests import art, reach
from tutor.games.chests.abilities import token_gains
from tutor.games.chests.coordinates import INCH, area_path, line_path, to_picture
from tutor.games.chests.overlays import tag
from tutor.games.chests.selection import Aim, Selection, Tool, aim_of, chosen_formula, with_model_at_draft


def marks(view: State, selection: Selection, translator: Translator) -> tuple[Child, Child]:
    """What lies on the grass, and what lies on top. A model that is being moved looks from where it would stand."""
    if view.fight or view.casting:
        return None, under_way(view)
    index = selection.model
    is_looking = view.phase is Phase.ACT and selection.tool is Tool.NONE and not selection.only_locks
    if index is None or not (is_looking and view.core.ranged and view.models[index].standing):
        return None, None
    view = with_model_at_draft(view, selection)
    model, limit = view.models[index], _range(view, index, selection)
    is_ranged = aim_of(view, selection) is not Aim.FIGHT
    under = path("ch-weapon-range", reach.circle(model.disc[:2], model.disc.radius + limit)) if is_ranged else None
    over = [*_hidden_foes(view, index, limit), *_chances(view, index, selection, translator)]
    if model.profile.alchemy and not model.collected and not is_ranged:
        over += _tokens(view, index)
    return under, element("g", "ch-marks", over)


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
    """Each gets a crossed eye. What hides one is outlined if it would otherwise be within reach."""
    base, blockers = view.models[index].disc, list[Scenery | Disc]()
    for foe in view.foes(index):
        if not sight.sees(view, index, foe):
            other = view.models[foe].disc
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


def _chances(view: State, index: int, selection: Selection, translator: Translator) -> Iterator[Markup]:
    aim, tags = aim_of(view, selection), []
    if aim is Aim.FIGHT:
        return
    from tutor.games.chests import ranged_odds  # a board opens without the solvers

    if aim is Aim.SHOOT:
        for shot, odds in ranged_odds.shots(view, index, selection.target):
            if selection.target is not None:
                between = sight.line_of_fire(view.models[index].disc, view.models[shot.target].disc)
                yield path("ch-line-of-fire", area_path(between))
            yield _shot(view, index, shot.target, shot.cover)
            tags.append((shot.target, odds.lands))
    else:
        for casting, chance in ranged_odds.castings(view, index, selection.formula, selection.target):
            yield _line(view, index, casting.target, "ch-formula")
            tags.append((casting.target, chance))
    for target, share in tags:
        base = view.models[target].disc
        yield tag(base[:2], translator.percent(float(share)), base.radius * INCH + 14)


def _tokens(view: State, index: int) -> Iterator[Markup]:
    """An alchemist's base must enter a token's ring to take it."""
    for place, gain in token_gains(view, index):
        yield disc("ch-range", *to_picture(place), (TOKEN_RADIUS + COLLECT_RANGE) * INCH)
        yield tag(place, f"+{gain}", 24)


def _shot(view: State, shooter: int, target: int, cover: Cover | None) -> Markup:
    line = _line(view, shooter, target, "ch-shot")
    if not cover:
        return line
    things: dict[str, Sequence[Scenery | Disc]] = {
        "scenery": view.table.scenery,
        "chest": CHEST_DISCS,
        "model": [each.disc for each in view.models],
    }
    return joined(
        line, _outlined(things[cover.kind][cover.place], "ch-cover"), _badge(view.models[target].disc, art.COVER)
    )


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
