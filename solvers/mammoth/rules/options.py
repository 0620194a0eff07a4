"""The rule options, with the map, as users write them."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import Field

from solvers.core.errors import BadInput
from solvers.core.files import error_location, read_document
from solvers.core.game import Document
from solvers.core.schema import Die, FileModel, Version, WholeNumber, validate
from solvers.mammoth.rules.card_set import CardSetFile, read_cards, write_cards
from solvers.mammoth.rules.difficulty import preset_named
from solvers.mammoth.rules.effects import ALL
from solvers.mammoth.rules.state import ROOMS, Card, Rules

DATA = Path(__file__).parents[1] / "data"


class _MapFile(FileModel):
    version: Version = 1
    touching: list[Annotated[list[Die], Field(min_length=2, max_length=2)]] = Field(max_length=36)


class _MammothOptions(FileModel):
    spellings: ClassVar = {"difficulte": "difficulty"}

    doors: Die = 4
    exits: list[Die] = Field(default=list(ROOMS), min_length=1, max_length=6)
    room_cap: Annotated[WholeNumber, Field(ge=3, le=ALL)] = 3
    airlock_cap: Annotated[WholeNumber, Field(ge=1, le=2)] = 2
    escape_limit: Annotated[WholeNumber, Field(ge=1, le=99)] = 9
    turn_limit: Annotated[WholeNumber, Field(ge=1, le=99)] = 18
    cards: CardSetFile | None = None
    map: _MapFile | None = None
    difficulty: Any = None


def read_rules(options: Document) -> Rules:
    """The rules that some options give, with defaults for the rest. Raises BadInput."""
    table = validate(_MammothOptions, options)
    if table.difficulty is not None:  # an option that is given wins over the preset
        preset = preset_named(table.difficulty)
        table = table.model_copy(update={key: preset[key] for key in preset.keys() - table.model_fields_set})
    if table.doors > len(set(table.exits)):
        raise BadInput("mammoth-too-few-exits", doors=table.doors, exits=len(set(table.exits))).at("exits")
    with error_location("cards"):
        cards = read_cards(table.cards) if table.cards else _default_cards()
    with error_location("map"):
        touching = _touching(table.map) if table.map else _default_map()
    numbers = table.model_dump(exclude={"cards", "map", "exits", "difficulty"})
    return Rules(cards, touching, exits=frozenset(table.exits), **numbers)


def names_difficulty(options: Document) -> bool:
    return validate(_MammothOptions, options).difficulty is not None


def write_rules(rules: Rules) -> dict[str, Any]:
    """The options that differ from the defaults."""
    written, default = _all_options(rules), _all_options(default_rules())
    return {key: value for key, value in written.items() if value != default[key]}


@cache
def default_rules() -> Rules:
    return read_rules({})


def _all_options(rules: Rules) -> dict[str, Any]:
    return {key: getattr(rules, key) for key in _MammothOptions.model_fields if key not in ("map", "difficulty")} | {
        "exits": sorted(rules.exits),
        "cards": write_cards(rules.cards),
        "map": {"version": 1, "touching": [list(pair) for pair in sorted(rules.touching)]},
    }


@cache
def _default_cards() -> tuple[Card, ...]:
    return read_cards(validate(CardSetFile, read_document(DATA / "cards.toml")))


@cache
def _default_map() -> frozenset[tuple[int, int]]:
    return _touching(validate(_MapFile, read_document(DATA / "map.toml")))


def _touching(table: _MapFile) -> frozenset[tuple[int, int]]:
    for a, b in table.touching:
        if a == b:
            raise BadInput("mammoth-room-touches-itself", room=a).at("touching")
    return frozenset((min(pair), max(pair)) for pair in table.touching)
