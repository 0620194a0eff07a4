"""A short code for a position, to paste to a friend: deflated JSON, with a check, in URL-safe base 64."""

import base64
import json
import re
import zlib
from itertools import islice
from typing import Any

from solvers.core.errors import BadInput
from solvers.core.files import MAX_BYTES, decode, parse_document
from solvers.core.game import Document

VERSION = 1
MAX_LETTERS = 20_000

_MOST_LINES = 400
_FORM = re.compile(r"""[\s"'“‘«`>\u200b\ufeff]*+tt([0-9]{1,4})\s?:""", re.IGNORECASE)
# Deflate starts from these words. Codes of version 1 cannot be read without exactly this text.
_DICTIONARY = (
    b'"rules":{"warbands":"points":"activation":{"model":"late":false,"finished":[],"just_picked":true,"halted":'
    b'"activated":["passes":"must_act":"stage":"act","score":[0,0,0],"chests":[{"value":"first":"owner":0},{"value":'
    b'"models":[{"id":"1a","x":,"y":,"wounds":0,"ap":2},{"id":"2"tokens":[{"seat":"angle":0.0},{"seat":'
    b'{"version":1,"game":"chests","players":3,"scenery":[{"seat":1,"x":'
    b'"statue+bookcase+stairs+fireplace+chandelier","joker","detective","owners":{"below":["moved":["dice":["roll":['
    b'{"version":1,"game":"manor","players":2,"turn":1,"seat":1,"pawns":{"butler":"","maid":"","doctor":"","friend":"",'
    b'"chauffeur":"","coach":"","boyfriend":"","hairdresser":"","seer":"","gardener":"","chef":"","cat":""},"seated":['
    b'"butler","maid","doctor","friend","chauffeur","coach","boyfriend","hairdresser","seer","gardener","chef","cat"],'
    b'"mine":[],"hand":[],"detective":0,"discard":[],"cards":[0,0],"characters":[6,6],"portrait":"'
    b'{"version":1,"game":"mammoth","turn":1,"room":1,"mammoths":[0,1,2,3],"dangers":[0,0,0,0,0,0],"badges":[],'
    b'"closed":[],"escaped":0,"hand":["dart","badge","research"],"draw":["badge","badge","dart"],"discard":[],'
    b'"lab":["net","net","net","drone","drone","sprint","sprint","gas","flush","flush"]}'
)


def is_code(source: object) -> bool:
    return isinstance(source, str) and bool(_FORM.match(source))


def code_in(text: str) -> str | None:
    """The code in a text, such as a friend's message. A mail program may have broken it over several lines."""
    found = re.search(r"(?<!\w)tt[0-9]{1,4}\s?:\s*([\w-]+)", text[: 2 * MAX_LETTERS], re.IGNORECASE | re.ASCII)
    if not found:
        return None
    rest = text[found.start() :]
    ends = [word.end() for word in islice(re.finditer(r"[\w-]+", rest, re.ASCII), _MOST_LINES)]
    return next((rest[:end] for end in ends if _is_whole(rest[:end])), rest)


def _is_whole(code: str) -> bool:
    try:
        position_in(code)
    except BadInput:
        return False
    return True


def code_of(position: Document) -> str:
    """What the players were seen to do is left out: only bots use it, and it is long."""
    text = json.dumps({key: value for key, value in position.items() if key != "history"}, separators=(",", ":"))
    packer = zlib.compressobj(9, wbits=-15, zdict=_DICTIONARY)
    packed = packer.compress(text.encode()) + packer.flush()
    return f"tt{VERSION}:" + base64.urlsafe_b64encode(_check(packed) + packed).decode().rstrip("=")


def position_in(code: str) -> dict[str, Any]:
    """Spaces, line breaks and quotes, which mail programs put in, are ignored. The check catches any other change."""
    form = _FORM.match(code)
    if not form or len(code) > MAX_LETTERS:
        raise BadInput("code-too-long", limit=MAX_LETTERS) if form else BadInput("code-damaged")
    if int(form[1]) > VERSION:
        raise BadInput("version-newer", version=form[1], known=VERSION)
    try:
        raw = base64.urlsafe_b64decode(re.sub(r"[^\w-]", "", code[form.end() :], flags=re.ASCII) + "==")
        text = zlib.decompressobj(-15, zdict=_DICTIONARY).decompress(raw[3:], MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise BadInput("code-damaged") from None
    if raw[:3] != _check(raw[3:]) or not text:
        raise BadInput("code-damaged")
    return parse_document(decode(text))


def _check(packed: bytes) -> bytes:
    return zlib.crc32(packed).to_bytes(4, "big")[1:]
