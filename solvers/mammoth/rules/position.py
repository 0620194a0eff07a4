"""The position file: reading, checking and writing it."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import Field

from solvers.core.errors import BadInput
from solvers.core.files import error_location
from solvers.core.game import Document, Fault
from solvers.core.names import match_name
from solvers.core.schema import Die, FileModel, Names, Seed, WholeNumber, Word, key_path, validate
from solvers.mammoth.rules.card_set import MAX_COPIES, MAX_KINDS, version_of
from solvers.mammoth.rules.fixed_chance import MammothChance
from solvers.mammoth.rules.options import names_difficulty, read_rules, write_rules
from solvers.mammoth.rules.state import MAX_HAND, ROOMS, Rules, State

MAX_PILE = 2 * MAX_KINDS * MAX_COPIES
MAX_TURNS = 100

_Count = Annotated[WholeNumber, Field(ge=0, le=999)]
_PerRoom = Annotated[list[_Count], Field(min_length=6, max_length=6)]
_Rooms = Annotated[list[Die], Field(max_length=36)]
_Cards = Annotated[Names[Word], Field(max_length=MAX_PILE)]
_Order = Annotated[list[Word], Field(max_length=MAX_PILE)]


class _PositionFile(FileModel):
    newest_version: ClassVar = 2

    version: Annotated[WholeNumber, Field(ge=1)] = 2
    game: Word = "mammoth"
    players: Annotated[WholeNumber, Field(ge=1, le=1)] = 1
    rules: dict[str, Any] = Field(default={})
    turn: Annotated[_Count, Field(ge=1)] = 1
    room: Die
    mammoths: _PerRoom = Field(default=[0] * 6)
    dangers: _PerRoom = Field(default=[0] * 6)
    badges: _Rooms = Field(default=[])
    closed: _Rooms = Field(default=[])
    escaped: _Count = 0
    hand: Names[Word] = Field(default=[], max_length=MAX_HAND)
    draw: _Cards = Field(default=[])
    discard: _Cards = Field(default=[])
    lab: _Cards | None = None
    gone: _Cards = Field(default=[])
    played: _Cards = Field(default=[])
    by_hand: Word = ""
    dice: list[_Rooms] = Field(default=[], max_length=MAX_TURNS)
    shuffles: list[_Order] = Field(default=[], max_length=MAX_TURNS)
    seed: Seed | None = None


class ParsedPosition(NamedTuple):
    state: State
    fixed_chance: MammothChance
    faults: tuple[Fault, ...]


def read(document: Document) -> ParsedPosition:
    """Raises BadInput if the file is malformed. The rules that a well-formed position breaks are returned as faults."""
    parsed = validate(_PositionFile, document)
    with error_location("rules"):
        rules = read_rules(parsed.rules)
    piles = ("hand", "draw", "discard", "gone", "played")
    hand, draw, discard, gone, played = (_cards(rules, getattr(parsed, pile), pile) for pile in piles)
    if Counter(played) - Counter(discard):
        raise BadInput("mammoth-played-not-discarded").at("played")
    unused = Counter(rules.lab_cards) - Counter(hand + draw + discard + gone)
    lab = tuple(unused.elements()) if parsed.lab is None else _cards(rules, parsed.lab, "lab")
    state = State(
        rules,
        turn=parsed.turn,
        room=parsed.room,
        mammoths=tuple(parsed.mammoths),
        dangers=tuple(parsed.dangers),
        badges=frozenset(parsed.badges),
        closed=frozenset(parsed.closed),
        escaped=parsed.escaped,
        hand=hand,
        draw=tuple(sorted(draw)),
        discard=discard,
        lab=lab,
        gone=gone,
        played=tuple(sorted(played)) if rules.has_draws else (),
        by_hand=_card_by_hand(rules, parsed.by_hand),
    )
    shuffles = tuple(_cards(rules, order, "shuffles", n) for n, order in enumerate(parsed.shuffles))
    dice = tuple(map(tuple, parsed.dice))
    fixed_chance = MammothChance(hand + draw + discard + lab, draw, parsed.turn + 1, dice, shuffles, parsed.seed)
    return ParsedPosition(state, fixed_chance, tuple(_faults(parsed, rules)))


def write(state: State) -> dict[str, Any]:
    """The position file of a state. It holds no coming dice, and no order of the draw pile."""
    options = write_rules(state.rules)
    extras = {"gone": list(state.gone), "played": list(state.played), "by_hand": state.by_hand}
    return {
        "version": format_version(state),
        "game": "mammoth",
        "turn": state.turn,
        "room": state.room,
        "mammoths": list(state.mammoths),
        "dangers": list(state.dangers),
        "badges": sorted(state.badges),
        "closed": sorted(state.closed),
        "escaped": state.escaped,
        **{pile: list(getattr(state, pile)) for pile in ("hand", "draw", "discard", "lab")},
        **{key: value for key, value in extras.items() if value},
        **({"rules": options} if options else {}),
    }


def format_version(state: State) -> int:
    """The oldest version of a position or a save that can hold this state."""
    return 2 if state.gone else version_of(state.rules.cards)


def without_difficulty(document: Document, rules: Rules) -> Document | None:
    """A position that names a difficulty, with the options that it stands for today. None for any other."""
    return {**document, "rules": write_rules(rules)} if names_difficulty(document.get("rules") or {}) else None


def _card_by_hand(rules: Rules, name: str) -> str:
    with error_location("by_hand"):
        spellings = {spelling: card for spelling, card in rules.spellings.items() if rules.card[card].is_by_hand}
        return name and match_name(name, spellings, "card")


def _cards(rules: Rules, names: list[str], *path: str | int) -> tuple[str, ...]:
    cards = []
    for n, name in enumerate(names):
        with error_location(key_path(*path, n)):
            cards.append(match_name(name, rules.spellings, "card"))
    return tuple(cards)


def _faults(parsed: _PositionFile, rules: Rules) -> Iterator[Fault]:
    def fault(rule: str, where: str, **facts: int) -> Fault:
        return Fault(f"mammoth.{rule}", f"fault-mammoth-{rule}", where, facts)

    for room, mammoths, dangers in zip(ROOMS, parsed.mammoths, parsed.dangers, strict=True):
        if mammoths > rules.room_cap:
            yield fault("room-cap", key_path("mammoths", room - 1), room=room, count=mammoths, limit=rules.room_cap)
        if dangers > rules.airlock_cap:
            yield fault("airlock-cap", key_path("dangers", room - 1), room=room, count=dangers, limit=rules.airlock_cap)
        if parsed.badges.count(room) > 1:
            yield fault("one-badge", "badges", room=room)
        if parsed.closed.count(room) > 1:
            yield fault("rooms", "closed", room=room)
    if parsed.escaped > rules.escape_limit:
        yield fault("escape-limit", "escaped", count=parsed.escaped, limit=rules.escape_limit)
    # One past the limit is how a game that ran out of turns is written.
    if parsed.turn > rules.turn_limit + 1:
        yield fault("turn-limit", "turn", count=parsed.turn, limit=rules.turn_limit)
