"""Mends what word processors and French hands do to TOML and JSON. It is tried only on a file that fails as it is."""

import re

_YES_NO = ("true", "false", "yes", "no", "vrai", "faux", "oui", "non")
_SPACE = "[ \t\xa0\u202f]"
_PLAIN_SPACES = str.maketrans("\xa0\u202f", "  ")
# One pass from left to right, so that nothing inside a valid string or a comment is taken for something to mend.
_TOKEN = re.compile(
    rf"""
    (?P<valid>
        \"\"\"(?:[^\\]|\\[\s\S])*?(?:"{{3,5}}|\Z) | '''[\s\S]*?(?:'{{3,5}}|\Z)
        | "(?:[^"\\\n]|\\.)*+"(?={_SPACE}*+(?:[,\]}}:=.\#\n]|\Z)) | '[^'\n]*+'? | \#.* | \\.
    )
    | ["“”„]{{3}}(?P<lines>[\s\S]*?)(?:["“”„]{{3}}|\Z)
    | ["“”„«»](?P<string>(?:«[^"“”„«»\n]*+»|\\.|[^"“”„«»\\\n])*+)(?P<closed>["“”„«»])?
    | ‘(?P<single>[^‘’\n]*+)’
    | (?P<sign>[=:]{_SPACE}*+)(?P<decimal>-?\d++,\d++)(?={_SPACE}*+(?:[,}}\#\n]|\Z))
    | (?P<word>[^\W\d][\w\u0300-\u036f'’ \xa0\u202f-]*+)(?=(?P<after_key>[=.\]]?))
    | [\xa0\u202f]
    """,
    re.VERBOSE,
)


def repair_text(text: str) -> str:
    """With plain quotes and spaces, and quotes around a key such as `fiancé`, or a value such as `vrai` or `6,5`.

    A string that is already valid stays as it is, and every line keeps its number.
    """
    return _TOKEN.sub(lambda token: token["valid"] or _mended(token).translate(_PLAIN_SPACES), text)


def _mended(token: re.Match[str]) -> str:
    if token["lines"] is not None:
        return f'"""{token["lines"]}"""'
    if token["closed"]:
        inside = token["string"].lstrip() if token[0][0] == "«" else token["string"]
        return f'"{inside.rstrip() if token["closed"] == "»" else inside}"'
    if token["single"] is not None:
        return f'"{token["single"]}"'
    if token["decimal"]:
        return f'{token["sign"]}"{token["decimal"]}"'
    word = (token["word"] or "").rstrip()
    is_odd_key = token["after_key"] and not re.fullmatch(r"[A-Za-z0-9_-]+", word)
    is_yes_no = word.lower() in _YES_NO and word not in ("true", "false")
    return f'"{word}"' if is_odd_key or is_yes_no else token[0]
