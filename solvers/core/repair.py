"""Mends what word processors and French hands do to TOML and JSON. It is tried only on a file that fails as it is."""

import re

_YES_NO = ("true", "false", "yes", "no", "vrai", "faux", "oui", "non")
_QUOTES = re.compile(r"[“”„]|«[ \t]*|(?<![ \t])[ \t]+»|»")
# Strings and comments are matched too, to be left as they are.
_TOKEN = re.compile(
    r'"""[\s\S]*?"""|"(?:[^"\\\n]|\\.)*+"?|' + r"'[^'\n]*+'?|#.*|"
    r"([=:][ \t]*+)(-?\d++,\d++)(?=[ \t]*+(?:[,}#\n]|\Z))|([^\W\d][\w\u0300-\u036f'’ -]*+)(?=([=.\]]?))"
)


def repair_text(text: str) -> str:
    """With plain quotes and spaces, and quotes around a key such as `fiancé`, or a value such as `vrai` or `6,5`."""
    text = _QUOTES.sub('"', re.sub("[\xa0\u202f]", " ", text))
    return _TOKEN.sub(_quoted, re.sub(r"‘([^‘’\n]*)’", r'"\1"', text))


def _quoted(token: re.Match[str]) -> str:
    if token[2]:
        return f'{token[1]}"{token[2]}"'
    word = (token[3] or "").rstrip()
    is_odd_key = token[4] and not re.fullmatch(r"[A-Za-z0-9_-]+", word)
    is_yes_no = word.lower() in _YES_NO and word not in ("true", "false")
    return f'"{word}"' if is_odd_key or is_yes_no else token[0]
