"""Checks a user's table against a pydantic model, and turns the first fault into a refusal with its place."""

import re
from collections.abc import Mapping
from contextlib import suppress
from numbers import Integral
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails

from solvers.core.errors import BadInput
from solvers.core.names import fold, match_name, short_text

MAX_SEED = 2**63 - 1

_YES_NO = dict.fromkeys(("oui", "vrai", "x"), True) | dict.fromkeys(("non", "faux"), False)

Name = TypeVar("Name")


def _whole(value: object) -> object:
    """A spreadsheet may give every number decimals, as 25,00."""
    if isinstance(value, bool):
        raise BadInput("value-not-whole", value=str(value).lower())
    if isinstance(value, Integral):  # pydantic would take one of NumPy's as a float, and round a large one
        return int(value)
    return re.sub(r"(?<=\d),0{1,2}$", "", value.strip()) if isinstance(value, str) else value


def _current(version: int, newest: int = 1) -> int:
    if version > newest:
        raise BadInput("version-newer", version=short_text(version), known=newest)
    return version


def refuse_newer(table: Mapping[str, Any], newest: int = 1) -> None:
    """A newer file is refused as newer, not for the new keys or the new game in it."""
    if number := re.fullmatch(r"0*(\d{1,9})\d*(?:[.,]\d+)?", short_text(table.get("version")).strip()):
        _current(int(number[1]), newest)


def without_nulls(table: Mapping[str, Any]) -> dict[str, Any]:
    """Less its nulls, which read as left out. Check the keys first: a misspelt one is refused whatever it holds."""
    return {key: value for key, value in table.items() if value is not None}


def _entries(value: object) -> object:
    return without_nulls(value) if isinstance(value, Mapping) else value


def _folded(value: object) -> object:
    return fold(value) if isinstance(value, str) else value


def _decimal(value: object) -> object:
    if isinstance(value, bool):
        raise BadInput("value-not-number", value=str(value).lower())
    return value.replace(",", ".").replace("−", "-") if isinstance(value, str) else value


def as_number(value: Any) -> Any:
    """A number in quotes, as that number. Anything else is left for the caller to refuse in its own words."""
    with suppress(ValueError):
        if isinstance(value, str):
            return int(value) if value.strip().isdecimal() else float(value.replace(",", "."))
    return value


def _yes_no(value: object) -> object:
    return _YES_NO.get(fold(value), fold(value)) if isinstance(value, str) else value


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


Number = Annotated[float, BeforeValidator(_decimal)]
WholeNumber = Annotated[int, BeforeValidator(_whole)]
Die = Annotated[WholeNumber, Field(ge=1, le=6)]
Seed = Annotated[WholeNumber, Field(ge=-MAX_SEED, le=MAX_SEED)]
Version = Annotated[WholeNumber, Field(ge=1), AfterValidator(_current)]
Word = Annotated[str, Field(max_length=60), BeforeValidator(_folded)]
Flag = Annotated[bool, BeforeValidator(_yes_no)]
Names = Annotated[list[Name], BeforeValidator(_listed)]
"""One name may stand for a list of one. A number may not: `closed = 2` could be a count."""
Entries = Annotated[dict[Word, Name], BeforeValidator(_entries)]
"""A table whose keys are the user's to choose."""


class FileModel(BaseModel):
    """A table in a user's file. A key that it does not know is refused, with the nearest right one."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)

    spellings: ClassVar[Mapping[str, str]] = {}
    """Other names for its keys."""

    newest_version: ClassVar[int] = 1

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: object) -> object:
        if not isinstance(data, Mapping):
            return data
        if "version" in cls.model_fields:
            refuse_newer(data, cls.newest_version)
        table, names = {}, {name: name for name in cls.model_fields} | dict(cls.spellings)
        for key, value in data.items():
            name = match_name(key, names, "key")
            if name in table:
                raise BadInput("key-twice", name=name)
            # Pydantic would count a table's entries only after it had checked them all.
            for rule in cls.model_fields[name].metadata if isinstance(value, Mapping) else ():
                if hasattr(rule, "max_length") and len(value) > rule.max_length:
                    raise BadInput("list-too-long", limit=rule.max_length).at(name)
            table[name] = value
        return without_nulls(table)


Model = TypeVar("Model", bound=BaseModel)

_CODES = {
    "missing": "key-missing",
    "int": "value-not-whole",
    "float": "value-not-number",
    "finite": "value-not-number",
    "bool": "value-not-boolean",
    "string_too": "value-too-long",
    "string": "value-not-text",
    "list": "value-not-list",
    "tuple": "value-not-list",
    "dict": "value-not-table",
    "model": "value-not-table",
    "greater_than_equal": "value-too-small",
    "less_than_equal": "value-too-big",
    "too_short": "list-too-short",
    "too_long": "list-too-long",
}


def validate(model: type[Model], data: object, context: object = None) -> Model:
    try:
        return model.model_validate(data, context=context)
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
        raise _refusal(first).at(key_path(*first["loc"])) from None


def key_path(*path: str | int) -> str:
    """A place in a file, as `dice[2][1]`. Lists count from 1 here, as rooms and seats do."""
    return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{short_text(part)}" for part in path).lstrip(".")


def _refusal(detail: ErrorDetails) -> BadInput:
    context: dict[str, Any] = detail.get("ctx", {})
    if isinstance(context.get("error"), BadInput):
        refusal: BadInput = context["error"]
        return refusal
    code = next((code for kind, code in _CODES.items() if detail["type"].startswith(kind)), "value-invalid")
    limit = next((context[key] for key in ("ge", "le", "min_length", "max_length") if key in context), 0)
    return BadInput(code, value=short_text(detail["input"]), limit=limit)
