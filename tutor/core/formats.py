"""Tells the kinds of file apart. Every key is weighed, so that one misspelt or stray key does not decide."""

import difflib
from itertools import islice
from typing import Literal

from solvers.core.errors import BadInput
from solvers.core.game import Document
from solvers.core.schema import refuse_newer
from tutor.core import registry

Kind = Literal["position", "save", "pack", "progress", "results"]

PROGRESS_VERSION = 2  # of a file with more than the first release kept, or a downloaded one with packs
PACK_VERSION = 2  # its grades are the bots', and it may hold any kind of puzzle

_OWN_KEYS: dict[Kind, tuple[str, ...]] = {
    "save": ("log", "position", "helped", "undone"),
    "pack": ("puzzles", "title"),
    "progress": (
        "exercises",
        "broken",
        "drills",
        "puzzles",
        "ratings",
        "results",
        "reviews",
        "history",
        "streaks",
        "packs",
    ),
    "results": ("pupil", "answers"),
}
_SAVE_OR_POSITION = ("game", "players", "seed", "rules", "lang")
_MOST_KEYS = 50  # more than any format has


def kind_of(document: Document) -> Kind:
    """What is like no other kind is taken for a position, whose keys only its game knows."""
    keys = [key for key in islice(document, _MOST_KEYS) if key != "version"]
    likeness = {kind: sum(_vote(key, kind) for key in keys) for kind in _OWN_KEYS}
    best = max(likeness, key=likeness.__getitem__)
    return best if likeness[best] > 0 else "position"


def expect(document: Document, *kinds: Kind) -> None:
    """Refuse a newer file, or one of another kind, as such."""
    kind = kind_of(document)
    newest = {"progress": PROGRESS_VERSION, "pack": PACK_VERSION}
    refuse_newer(document, newest.get(kind) or _newest_for_game(document))
    if kind not in kinds and (kind != "position" or "game" in document):
        raise BadInput("file-other-kind", kind=kind)


def _newest_for_game(document: Document) -> int:
    """A save or a position has its game's newest version. With no game, or an unknown one, that is 1."""
    try:
        return registry.spec_of(registry.game_named(str(document.get("game")).partition("/")[0])).newest_version
    except BadInput:
        return 1


def _vote(key: str, kind: Kind) -> int:
    if key in _OWN_KEYS[kind]:
        return 2
    if kind == "save" and key in _SAVE_OR_POSITION:
        return 0
    return 1 if difflib.get_close_matches(key[:40], _OWN_KEYS[kind], cutoff=0.65) else -1
