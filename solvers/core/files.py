"""The one place that reads a user's file: any usual encoding, TOML or JSON, within limits."""

import errno
import json
import math
import os
import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any

import charset_normalizer

from solvers.core.errors import BadInput, TutorError
from solvers.core.names import fold, printable, short_text
from solvers.core.repair import repair_text
from solvers.core.schema import key_path

MAX_BYTES = 1_000_000
MAX_DEPTH = 12
MAX_VALUES = 200_000

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]  # left to choose, it takes French for Polish
_MOST_NEIGHBOURS = 5000
_TROUBLES = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), "full"),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), "denied"),
    errno.ENOENT: "no-folder",
}

FilePath = str | os.PathLike[str]

# Python's TOML parser takes quadratic time over a dotted key.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_LONG_KEY = re.compile(rf"(?:^|[{{,])[ \t\[]*+(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{{MAX_DEPTH}}}", re.M)
_CONTENT = re.compile(r'\s*+(?:\{\s*+"|.*+\n\s*+\S)')  # JSON, or several lines
_ASSIGNMENT = re.compile(r"""^[\w\u0300-\u036f \t\xa0\u202f.'"‘’“”«»-]*+=""", re.M)


@contextmanager
def error_location(where: FilePath) -> Iterator[None]:
    """Name the file or table in any refusal that is raised inside."""
    try:
        yield
    except TutorError as error:
        error.at(os.fsdecode(where))
        raise


def read_text(path: FilePath) -> str:
    return decode(read_bytes(path))


def read_bytes(path: FilePath) -> bytes:
    """At most one byte over the limit, which is enough for the file to be refused."""
    if isinstance(path, str) and _CONTENT.match(path) and not os.path.lexists(path):
        raise BadInput("source-is-text")
    try:
        file = path_of(path)
        if file.exists() and not file.is_file():
            raise BadInput("file-not-plain")
        with file.open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise _missing(file) from None
    except TutorError:
        raise
    except (OSError, ValueError, RuntimeError) as error:
        raise BadInput("file-unreadable", **disk_facts(error)) from None


def path_of(path: FilePath) -> Path:
    """Windows copies a path with quotes around it, which no name there can hold."""
    typed = os.fsdecode(path)
    quoted = re.fullmatch(r'\s*"(.+)"\s*', typed)
    return Path(quoted[1] if quoted else typed).expanduser()


def disk_facts(error: Exception) -> dict[str, str]:
    """The system's own words, which are English, and which of the usual troubles it is."""
    cause = getattr(error, "strerror", None) or str(error)
    return {"cause": cause, "trouble": _TROUBLES.get(getattr(error, "errno", 0), "other")}


def _missing(file: Path) -> BadInput:
    """Windows hides the ending of a name, so `week.toml` is often `week.toml.txt`, or is asked for as `week`."""
    wanted = fold(file.name) + "."
    with suppress(OSError):
        names = (each.name for each in islice(file.parent.iterdir(), _MOST_NEIGHBOURS))
        if near := [name for name in names if (fold(name) + ".").startswith(wanted)]:
            return BadInput("file-missing-near", nearest=printable(min(near)))
    return BadInput("file-missing")


def decode(raw: bytes) -> str:
    if len(raw) > MAX_BYTES:
        raise BadInput("file-too-big", limit=MAX_BYTES)
    matches = charset_normalizer.from_bytes(
        raw, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    # Valid UTF-8 is never meant as anything else, though with rare letters the library ranks it lower.
    found = next((each for each in matches if each.encoding == "utf_8" and b"\0" not in raw), matches.best())
    if found is None or "\0" in (text := str(found)):
        raise BadInput("file-not-text")
    return re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff").rstrip("\x1a"))


def read_document(source: FilePath | Mapping[str, Any]) -> dict[str, Any]:
    """The table in a file, or a copy of the table given. Keys are folded; values, nulls too, are left as they are."""
    if isinstance(source, Mapping):
        return _plain_table(source)
    if not isinstance(source, str | os.PathLike):
        raise BadInput("source-type", value=short_text(source))
    with error_location(source):
        return parse_document(read_text(source))


def read_named(options: Mapping[str, Any], *keys: str) -> dict[str, Any]:
    """Options in which the values of these keys, paths or tables, are all tables."""
    return {**options, **{key: read_document(options[key]) for key in keys if options.get(key) is not None}}


def parse_document(text: str) -> dict[str, Any]:
    """TOML or JSON, told apart by content, since files get renamed."""
    if not text.strip():
        raise BadInput("file-empty")
    try:
        return _plain_table(_parse(text, text))
    except BadInput as error:
        if not error.code.startswith("file-syntax") or (better := repair_text(text)) == text:
            raise
        return _plain_table(_parse(better, text))


def _parse(text: str, as_typed: str) -> Mapping[str, Any]:
    is_json = re.match(r"(?:\s++|(?://|#).*+)*+\{", text)  # a comment, which JSON lacks, does not make it TOML
    # Each of these marks brings about one value, and counting them is far quicker than parsing.
    if sum(map(text.count, ",[" if is_json else ",[=.")) > MAX_VALUES:
        raise BadInput("file-too-many-values", limit=MAX_VALUES)
    try:
        if is_json:
            table: dict[str, Any] = json.loads(text, object_pairs_hook=folded_keys)
            return table
        if _LONG_KEY.search(text):
            raise RecursionError
        return tomllib.loads(text)
    except RecursionError:
        raise BadInput("file-too-deep", limit=MAX_DEPTH) from None
    except TutorError:
        raise
    except ValueError as error:
        if not is_json and not _ASSIGNMENT.search(text):
            raise BadInput("file-syntax-neither", text=short_text(" ".join(as_typed[:200].split()))) from None
        raise _malformed(as_typed, "JSON" if is_json else "TOML", str(error)) from None


def _malformed(text: str, language: str, said: str) -> BadInput:
    """The parsers speak only English, so the line itself is shown."""
    where = re.search(r"(?: \(at|:) line (\d+),? column (\d+)(?: \(char \d+)?\)$| \(at end of document\)$", said)
    if not where:
        return BadInput("file-syntax", format=language, cause=said[:200])
    lines = text.rstrip().split("\n")
    number = min(int(where[1] or len(lines)), len(lines))
    line, cause = lines[number - 1], said[: where.start()][:200].removesuffix(" at")
    start = max(0, min(int(where[2] or len(line)), len(line)) - 30)  # a line may be a whole puzzle
    part = "…" * bool(start) + short_text(" ".join(line[start:].split()))
    return BadInput("file-syntax-at", format=language, line=str(number), text=part, cause=cause)


def folded_keys(pairs: Iterable[tuple[Any, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        folded = fold(key) if isinstance(key, str) else short_text(key)
        if folded in table:
            raise BadInput("key-twice", name=short_text(key))
        table[folded] = value
    return table


def _plain_table(table: Mapping[str, Any]) -> dict[str, Any]:
    """Arrays and generators become lists, so that what was read can be read again, and saved."""
    values = 0

    def copy(value: Any, path: tuple[str | int, ...]) -> Any:
        nonlocal values
        values += 1
        if values > MAX_VALUES:
            raise BadInput("file-too-many-values", limit=MAX_VALUES)
        if len(path) > MAX_DEPTH:
            raise BadInput("file-too-deep", limit=MAX_DEPTH)
        if isinstance(value, int) and value.bit_length() > 256:  # Python refuses to print the longest
            raise BadInput("value-invalid", value=short_text(value)).at(key_path(*path))
        if isinstance(value, str | int | float):
            return value
        if isinstance(value, bytes | bytearray):
            return value.decode(errors="replace")
        if hasattr(type(value), "tolist"):  # NumPy's arrays and numbers
            value = value.tolist()
        if isinstance(value, Mapping):
            return {key: copy(item, (*path, key)) for key, item in folded_keys(value.items()).items()}
        if isinstance(value, Iterable) and not isinstance(value, str):
            return [copy(item, (*path, n)) for n, item in enumerate(value)]
        return value

    plain: dict[str, Any] = copy(table, ())
    return plain
