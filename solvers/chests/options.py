"""The rule options, as users write them."""

import math
import os
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from solvers.chests.pieces import SIDE, ZONES, Warband, Zone
from solvers.chests.state import Rules
from solvers.chests.warbands import load_warband, read_warband, shipped, write_warband
from solvers.core.errors import BadInput
from solvers.core.files import error_location
from solvers.core.game import Document
from solvers.core.schema import FileModel, Names, Number, WholeNumber, key_path, validate

POINTS = (125, 155, 180)
ROUND_LIMIT = 20
MOST_COVERED = 30
"""The percentage of the table that all the bases together may cover, so that the last one still finds a place."""

_Coordinate = Annotated[Number, Field(ge=0, le=SIDE)]


def _size(points: int) -> int:
    if points not in POINTS:
        raise BadInput("chests-points", value=points)
    return points


class _Zone(FileModel):
    west: _Coordinate
    south: _Coordinate
    east: _Coordinate
    north: _Coordinate


class _Options(FileModel):
    points: Annotated[WholeNumber, Field(ge=0, le=9999), AfterValidator(_size)] = POINTS[0]
    warbands: Names[Any] = Field(default=[], max_length=4)
    round_limit: Annotated[WholeNumber, Field(ge=1, le=99)] = ROUND_LIMIT
    zones: list[_Zone] | None = Field(default=None, min_length=3, max_length=4)


def with_files(options: Document) -> Document:
    bands = options.get("warbands")
    bands = [bands] if isinstance(bands, str | os.PathLike | Mapping) else bands
    if not isinstance(bands, Sequence) or len(bands) > len(ZONES):
        return options
    with error_location("warbands"):
        return {**options, "warbands": [load_warband(band) if band else "" for band in bands]}


def read_options(options: Document, players: int) -> tuple[Rules, tuple[Zone, ...]]:
    table = validate(_Options, options)
    if len(table.warbands) > players:
        raise BadInput("list-too-long", limit=players).at("warbands")
    warbands = _usual(table.points, players)
    for n, band in enumerate(table.warbands):
        with error_location(key_path("warbands", n)):
            warbands[n] = warbands[n] if band in ("", None) else read_warband(band)
    area = sum(card.count * math.pi * card.base**2 / 4 for band in warbands for card in band.profiles)
    if (covered := math.ceil(100 * area / SIDE**2)) > MOST_COVERED:
        raise BadInput("chests-bases-crowded", value=covered, limit=MOST_COVERED).at("warbands")
    return Rules(tuple(warbands), table.points, table.round_limit), _zones(table.zones, players)


def write_options(rules: Rules, zones: tuple[Zone, ...]) -> dict[str, Any]:
    """The options that differ from the defaults."""
    usual = _usual(rules.points, len(rules.warbands))
    bands = [
        "" if band == default else write_warband(band) for band, default in zip(rules.warbands, usual, strict=True)
    ]
    changed = {
        "points": rules.points != POINTS[0] and rules.points,
        "warbands": any(bands) and bands,
        "round_limit": rules.round_limit != ROUND_LIMIT and rules.round_limit,
        "zones": zones != ZONES and [zone._asdict() for zone in zones],
    }
    return {key: value for key, value in changed.items() if value}


def _usual(points: int, players: int) -> list[Warband]:
    """Saved games rely on this choice, so it and the shipped warbands never change."""
    return [band for band in shipped().values() if band.cost == points][:players]


def _zones(tables: list[_Zone] | None, players: int) -> tuple[Zone, ...]:
    if tables is None:
        return ZONES
    if len(tables) < players:
        raise BadInput("list-too-short", limit=players).at("zones")
    zones = tuple(Zone(**table.model_dump()) for table in tables)
    for n, zone in enumerate(zones):
        if zone.east - zone.west < 1 or zone.north - zone.south < 1:
            raise BadInput("chests-zone-size").at(key_path("zones", n))
    return zones
