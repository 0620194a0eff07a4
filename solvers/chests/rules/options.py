"""The rule options, as users write them."""

import math
import os
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from solvers.chests.rules.cores import BOOK, CORES, LIGHT
from solvers.chests.rules.pieces import SIDE, ZONES, Warband, Zone
from solvers.chests.rules.state import Rules
from solvers.chests.rules.warbands import load_warband, read_warband, shipped, write_warband
from solvers.core.errors import BadInput
from solvers.core.files import error_location
from solvers.core.game import Document
from solvers.core.names import match_name
from solvers.core.schema import FileModel, Names, Number, WholeNumber, key_path, validate

POINTS = (125, 155, 180)
ROUND_LIMIT = 20
MAX_COVERED_PERCENT = 30
"""The percentage of the table that all the bases together may cover, so that the last one still finds a place."""

VERSION_1_OPTIONS = {"core": LIGHT.name}
"""What a file of version 1 means, unless it says otherwise."""
_DEFAULT_WARBANDS = ("bears", "foxes", "owls", "rats")
BALANCED_WARBANDS = ("herons", "lynxes", "boars", "hares")
"""Those with shooters and an alchemist, which the screens start new games with."""
_CORE_SPELLINGS = {name: name for name in CORES} | {"livre": BOOK.name, "allegees": LIGHT.name}

CoreName = Annotated[str, BeforeValidator(lambda text: match_name(text, _CORE_SPELLINGS, "name"))]
_Coordinate = Annotated[Number, Field(ge=0, le=SIDE)]


def _checked_points(points: int) -> int:
    if points not in POINTS:
        raise BadInput("chests-points", value=points)
    return points


class _Zone(FileModel):
    west: _Coordinate
    south: _Coordinate
    east: _Coordinate
    north: _Coordinate


class _Options(FileModel):
    core: CoreName | None = None
    points: Annotated[WholeNumber, Field(ge=0, le=9999), AfterValidator(_checked_points)] = POINTS[0]
    warbands: Names[Any] = Field(default=[], max_length=4)
    round_limit: Annotated[WholeNumber, Field(ge=1, le=99)] = ROUND_LIMIT
    zones: list[_Zone] | None = Field(default=None, min_length=3, max_length=4)


def with_files(options: Document) -> Document:
    bands = options.get("warbands")
    bands = [bands] if isinstance(bands, str | os.PathLike | Mapping) else bands
    if not isinstance(bands, Sequence) or isinstance(bands, range) or len(bands) > len(ZONES):
        return options
    with error_location("warbands"):
        return {**options, "warbands": [load_warband(band, options.get("points")) if band else "" for band in bands]}


def read_options(options: Document, players: int, default_core: str = BOOK.name) -> tuple[Rules, tuple[Zone, ...]]:
    parsed = validate(_Options, options)
    if len(parsed.warbands) > players:
        raise BadInput("list-too-long", limit=players).at("warbands")
    warbands = _default_warbands(parsed.points, players)
    for n, band in enumerate(parsed.warbands):
        with error_location(key_path("warbands", n)):
            warbands[n] = warbands[n] if band in ("", None) else read_warband(band)
    area = sum(card.count * math.pi * card.base**2 / 4 for band in warbands for card in band.profiles)
    if (covered := math.ceil(100 * area / SIDE**2)) > MAX_COVERED_PERCENT:
        raise BadInput("chests-bases-crowded", value=covered, limit=MAX_COVERED_PERCENT).at("warbands")
    core = CORES[parsed.core or default_core]
    return Rules(tuple(warbands), parsed.points, parsed.round_limit, core), _zones(parsed.zones, players)


def write_options(rules: Rules, zones: tuple[Zone, ...]) -> dict[str, Any]:
    """The options that differ from the defaults."""
    defaults = _default_warbands(rules.points, len(rules.warbands))
    bands = [
        "" if band == default else write_warband(band) for band, default in zip(rules.warbands, defaults, strict=True)
    ]
    changed = {
        "core": rules.core != BOOK and rules.core.name,
        "points": rules.points != POINTS[0] and rules.points,
        "warbands": any(bands) and bands,
        "round_limit": rules.round_limit != ROUND_LIMIT and rules.round_limit,
        "zones": zones != ZONES and [zone._asdict() for zone in zones],
    }
    return {key: value for key, value in changed.items() if value}


def usual_warbands(points: int, players: int, *, balanced: bool) -> list[str]:
    """The ids of the balanced warbands, or of the default ones, by seat."""
    return [f"{name}-{points}" for name in (BALANCED_WARBANDS if balanced else _DEFAULT_WARBANDS)[:players]]


def _default_warbands(points: int, players: int) -> list[Warband]:
    """Saved games rely on this choice, so it and the shipped warbands never change."""
    return [shipped()[name] for name in usual_warbands(points, players, balanced=False)]


def _zones(entries: list[_Zone] | None, players: int) -> tuple[Zone, ...]:
    if entries is None:
        return ZONES
    if len(entries) < players:
        raise BadInput("list-too-short", limit=players).at("zones")
    zones = tuple(Zone(**entry.model_dump()) for entry in entries)
    for n, zone in enumerate(zones):
        if zone.east - zone.west < 1 or zone.north - zone.south < 1:
            raise BadInput("chests-zone-size").at(key_path("zones", n))
    return zones
