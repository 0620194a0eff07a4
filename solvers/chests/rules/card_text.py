"""The short forms of a profile card, such as `3/5/-` or `Sling (3/12) 1/2/2/3/3/4`, as plain values."""

import re
from typing import Any

from solvers.chests.rules.pieces import FORMULA_EFFECTS
from solvers.core.errors import BadInput
from solvers.core.names import fold, match_name, short_text, tidy_name, without_controls

MAX_LETTERS = 2000

EFFECTS = {effect: effect for effect in FORMULA_EFFECTS} | {
    "degats": "damage",
    "degat": "damage",
    "dommages": "damage",
    "soin": "heal",
    "soins": "heal",
    "esprit": "mind",
    "defense": "defence",
}
FORMULA_KEYS = {"composants": "components", "composant": "components", "portee": "range", "automatique": "automatic"}

_FORMULA_WORDS = EFFECTS | {key: key for key in ("concentration", *FORMULA_KEYS.values())} | FORMULA_KEYS
_DASH = re.compile(r"'?[-‐–—−]")  # an apostrophe stops a spreadsheet from taking it for a formula
_SEPARATOR = re.compile(r"\s*[/,;|]\s*|(?<=\d)-|\s+")
_DATE = re.compile(r"\d{5}|.*\b(?:19|20)\d\d\b.*|\d\d?[-/ ][^\W\d]{3,9}\.?(?:[-/ ]\d\d)?|[^\W\d]{3,9}\.?-\d\d")
_WEAPON = re.compile(
    r"""(?P<name>.*?)\(\ ?(?P<value>[^()/]+)/\ ?(?P<range>\d+(?:[.,]\d+)?)[^()\d]*\)\ ?:?\ ?
    (?P<damage>(?:[-–—*\d][-–—*\d/,; ]*+)?)[+|]?(?P<rest>.*)""",
    re.VERBOSE,
)


def is_dash(value: object) -> bool:
    """Whether a card says "none" here."""
    return isinstance(value, str) and _DASH.fullmatch(value.strip()) is not None


def number(value: object) -> object:
    """A dash counts 0. A star points to a skill, and leaves the number as it is."""
    if not isinstance(value, str):
        return value
    bare = value.replace("*", "").strip()
    return 0 if is_dash(bare) or ("*" in value and not bare) else bare


def series(value: object, length: int) -> object:
    """Numbers in a row: 3/3/3, or 1 2 2 3 3 4. A dash or a star alone stands for them all."""
    if not isinstance(value, str):
        return value
    text = _one_line(value)
    if _DATE.fullmatch(text):
        raise BadInput("chests-series-is-date", value=short_text(text))
    if text == "*" or is_dash(text):
        return [0] * length
    bare = re.sub(r"(?<=\d)\*+", "", text)
    parts = bare.split("/") if bare.count("/") == length - 1 else _SEPARATOR.split(bare)  # 4,5/6/10 has a decimal comma
    if len(parts) != length:
        raise BadInput("chests-series-length", value=short_text(text), count=length)
    return parts


def names(value: object) -> object:
    """A list in one cell. A comma inside brackets parts nothing."""
    if not isinstance(value, str):
        return value
    _one_line(value)
    found = (_one_line(each) for each in re.findall(r"(?:\([^()]*\)|[^,;\n])+", value))
    return [each for each in found if each and not is_dash(each)]


def weapon(text: str) -> tuple[dict[str, Any] | None, str]:
    """The weapon in `name (value/range) damage`, and the text that cannot be played, such as a second weapon."""
    text = _one_line(text)
    if not text or is_dash(text):
        return None, ""
    found = _WEAPON.fullmatch(text)
    if not found or not (found["damage"] or found["rest"]):
        raise BadInput("chests-weapon-form", value=short_text(text))
    if not re.search(r"\d", found["damage"]):  # a net, say, whose effect is a skill
        return None, text
    table = {key: found[key].strip(" ,;") for key in ("name", "value", "range", "damage")}
    return table, found["rest"].strip()


def formula(text: str) -> dict[str, Any] | None:
    """The formula in `name (damage 2, components 3, range 8)`, or None if it has no effect or no components."""
    found = re.fullmatch(r"([^()]+)\(([^()]+)\)", _one_line(text))
    if not found:
        return None
    parts = [_word_and_number(part) for part in re.split(r"[;/]|,(?!\d)", found[2]) if part.strip()]
    known = {_FORMULA_WORDS.get(word) for word, _ in parts}
    if "components" not in known or known.isdisjoint(FORMULA_EFFECTS):
        return None
    table: dict[str, Any] = {"name": found[1]}
    for word, amount in parts:
        key = match_name(word, _FORMULA_WORDS, "name")
        entries = {"effect": key, "amount": amount} if key in FORMULA_EFFECTS else {key: amount}
        if not table.keys().isdisjoint(entries):
            raise BadInput("chests-formula-form", value=short_text(text))
        table |= {key: True} if key == "automatic" and not amount else entries
    return table


def _word_and_number(part: str) -> tuple[str, str]:
    """Either may come first: `range 8`, or `3 components`."""
    text = re.sub("[–−]", "-", fold(part))
    amount = re.search(r"[-+]?\d+(?:[.,]\d+)?", text)
    return (text.replace(amount[0], "", 1).strip(' :="'), amount[0]) if amount else (text, "")


def _one_line(text: str) -> str:
    if len(text) > MAX_LETTERS:
        raise BadInput("value-too-long", value=short_text(text), limit=MAX_LETTERS)
    return without_controls(tidy_name(text))
