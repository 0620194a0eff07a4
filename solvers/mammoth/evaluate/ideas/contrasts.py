"""What the coach claims about two turns, as typed facts: one kind for each idea.

Each kind has three sentences in the game's coach.ftl, and a check in tests/games/mammoth/test_coach.py.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, NamedTuple

from solvers.mammoth.evaluate.ideas import features
from solvers.mammoth.evaluate.ideas.features import cards_taken, doors_closed, most_caught, open_doors
from solvers.mammoth.evaluate.ideas.turn_ends import Moves, end_of
from solvers.mammoth.evaluate.risk import escape_chance, space_left
from solvers.mammoth.rules import notation
from solvers.mammoth.rules.referee import HERD_BONUS
from solvers.mammoth.rules.state import ROOMS, Card, State

Rooms = tuple[int, ...]
Cards = tuple[Card, ...]

_LEAST_RISK = 0.05  # a smaller gap between two chances is not worth a sentence


@dataclass(frozen=True)
class Contrast:
    """How the better turn differs from the worse. A field that begins with `other` is about the worse one."""

    name: ClassVar[str]  # of its idea and its messages


@dataclass(frozen=True)
class Win(Contrast):
    name = "win"
    rooms: Rooms
    mammoths: int  # in them all
    cards: Cards  # that empty them


@dataclass(frozen=True)
class Door(Contrast):
    name = "door"
    room: int
    mammoths: int
    steps: int  # from the player's room: 0, 1, or 2 for any more
    cards: Cards
    gained: int  # doors closed by the turn
    closed: int  # after it
    doors: int
    other_room: int  # where the worse turn removes mammoths instead, and closes no door; or 0


@dataclass(frozen=True)
class HardDoor(Contrast):
    name = "hard-door"
    room: int
    mammoths: int
    other_room: int
    other_mammoths: int


@dataclass(frozen=True)
class Research(Contrast):
    name = "research"
    card: Card
    played: Card  # the one that fetches it
    left: int  # doors to close
    catchers: int
    deck: int


@dataclass(frozen=True)
class Catchers(Contrast):
    name = "catchers"
    card: Card | None
    caught: int
    other_card: Card
    other_caught: int
    catchers: int
    deck: int
    kinds: int  # of card in the lab


@dataclass(frozen=True)
class OpenRoom(Contrast):
    name = "open-room"
    room: int
    stays: bool
    left: int  # doors to close after the turn
    other_room: int
    other_counts: bool  # its door is one of the exits


@dataclass(frozen=True)
class CheapDoor(Contrast):
    name = "cheap-door"
    room: int
    stays: bool
    mammoths: int
    other_room: int
    other_mammoths: int


@dataclass(frozen=True)
class NextDoor(Contrast):
    name = "next-door"
    room: int
    stays: bool
    rooms: Rooms  # its neighbours with a door to close
    left: int
    other_room: int
    other_count: int


@dataclass(frozen=True)
class Badge(Contrast):
    name = "badge"
    room: int
    stays: bool
    has_badge: bool  # in the player's room, before the turn
    rooms: Rooms  # the neighbours with a door to close
    other_room: int  # or 0 if it is the same


@dataclass(frozen=True)
class SaveBadges(Contrast):
    name = "save-badges"
    room: int
    is_there: bool  # its badge, before the turn
    badges: int
    other_badges: int


@dataclass(frozen=True)
class Thin(Contrast):
    name = "thin"
    room: int
    mammoths: int
    after: int
    cards: Cards
    other_room: int  # a closed room that the worse turn thins instead, or 0


@dataclass(frozen=True)
class Defuse(Contrast):
    name = "defuse"
    room: int
    space: int  # for more mammoths before one escapes
    spare: int  # escapes that do not yet lose the game
    cards: Cards
    risk: float
    other_risk: float


@dataclass(frozen=True)
class Herd(Contrast):
    name = "herd"
    room: int
    mammoths: int
    is_closed: bool
    cards: Cards
    herd: int
    other_herd: int


@dataclass(frozen=True)
class Draw(Contrast):
    name = "draw"
    card: Card
    catchers: int
    pile: int  # that the next card comes from


@dataclass(frozen=True)
class Preferred(Contrast):
    """The first thing that the two turns do differently, when no idea tells them apart."""

    name = "preferred"
    move: str
    choice: str  # "move"; "left-out" if it is the worse turn's move; "room" if the turns end in different rooms
    room: int  # where the better turn ends
    stays: bool


@dataclass(frozen=True)
class Race(Contrast):
    """The chances of being able to win next turn. They are None if a seeded shuffle gives others than a fair one."""

    name = "race"
    move: str
    choice: str
    room: int
    stays: bool
    left: int  # doors to close, before the turn
    rooms: Rooms  # with a door to close, among the last room of the turn and its neighbours
    chance: float | None
    other_chance: float | None


class TwoTurns(NamedTuple):
    view: State
    moves: Moves
    end: State
    other_moves: Moves
    other: State

    @classmethod
    def of(cls, view: State, better: Moves, worse: Moves) -> "TwoTurns":
        return cls(view, better, end_of(view, better), worse, end_of(view, worse))

    @property
    def stays(self) -> bool:
        return not any(end_of(self.view, self.moves[:n]).room != self.view.room for n in range(len(self.moves) + 1))

    def cards_used_on(self, *rooms: int) -> Cards:
        """Those with which the better turn removes mammoths or dangers from these rooms."""
        states = [end_of(self.view, self.moves[:n]) for n in range(len(self.moves) + 1)]
        held = [[(state.mammoths[room - 1], state.dangers[room - 1]) for room in rooms] for state in states]
        return tuple(_card_of(self.view, move) for n, move in enumerate(self.moves) if held[n] != held[n + 1])

    def thinned_more(self) -> list[int]:
        """The rooms that the better turn leaves with fewer mammoths, by the largest gap first."""
        gaps = {room: self.other.mammoths[room - 1] - self.end.mammoths[room - 1] for room in ROOMS}
        return sorted((room for room in ROOMS if gaps[room] > 0), key=lambda room: -gaps[room])

    def thinned_less(self) -> list[int]:
        return [room for room in ROOMS if self.other.mammoths[room - 1] < self.end.mammoths[room - 1]]


@lru_cache(maxsize=64)
def contrast(view: State, idea: str, better: Moves, worse: Moves) -> Contrast | None:
    """None if the idea has nothing true to say for the better turn."""
    turns = TwoTurns.of(view, better, worse)
    if turns.end.won:
        return win(turns) if idea == "win" and not turns.other.won else None
    is_last = view.turn >= view.rules.turn_limit
    if turns.other.won or (is_last and idea != "draw"):
        return None
    if any(end.draws_left or end.by_hand for end in (turns.end, turns.other)) and idea not in ("door", "draw"):
        return None  # where such a turn will end is not known
    return _FINDERS[idea](turns) if idea in _FINDERS else None


def preferred(turns: TwoTurns) -> Preferred:
    ours, theirs = (Counter(move for move in moves if move != "end") for moves in (turns.moves, turns.other_moves))
    added, left_out = list(ours - theirs), list(theirs - ours)
    is_left_out = bool(left_out and not added)
    choice = "room" if turns.end.room != turns.other.room else "left-out" if is_left_out else "move"
    return Preferred((left_out if is_left_out else added or turns.moves)[0], choice, turns.end.room, turns.stays)


def win(turns: TwoTurns) -> Win:
    rooms = doors_closed(turns.view, turns.end)
    return Win(tuple(rooms), sum(turns.view.mammoths[room - 1] for room in rooms), turns.cards_used_on(*rooms))


def _door(turns: TwoTurns) -> Door | None:
    view, _, end, _, other = turns
    if end.doors_closed <= other.doors_closed:
        return None
    closed = doors_closed(view, end)
    room = next(room for room in closed if room not in other.closed)
    steps = 0 if room == view.room else 1 if room in view.rules.neighbours[view.room] else 2
    instead = next((each for each in turns.thinned_less() if each not in doors_closed(view, other)), 0)
    cards, mammoths = turns.cards_used_on(room), view.mammoths[room - 1]
    return Door(room, mammoths, steps, cards, len(closed), end.doors_closed, view.rules.doors, instead)


def _hard_door(turns: TwoTurns) -> HardDoor | None:
    view, _, end, _, other = turns
    ours, theirs = set(doors_closed(view, end)), set(doors_closed(view, other))
    if len(ours) != len(theirs) or ours == theirs:
        return None
    most, room = max((view.mammoths[room - 1], room) for room in ours - theirs)
    fewest, other_room = min((view.mammoths[room - 1], room) for room in theirs - ours)
    return HardDoor(room, most, other_room, fewest) if most > fewest else None


def _research(turns: TwoTurns) -> Research | None:
    view, _, end, _, other = turns
    unplayed = [card for name in other.hand if (card := view.rules.card[name]).fetches]
    if len(end.lab) >= len(other.lab) or not unplayed:
        return None
    card = max(cards_taken(other, end), key=most_caught)
    return Research(card, unplayed[0], _doors_left(view), *_deck(view))


def _catchers(turns: TwoTurns) -> Catchers | None:
    view, _, end, _, other = turns
    card = max(cards_taken(other, end), key=most_caught, default=None)
    other_card = min(cards_taken(end, other), key=most_caught, default=None)
    if not other_card:
        return None
    caught, other_caught = most_caught(card) if card else 0, most_caught(other_card)
    if caught <= other_caught and (card or other_caught):
        return None
    return Catchers(card, caught, other_card, other_caught, *_deck(view), len(set(view.lab)))


def _open_room(turns: TwoTurns) -> OpenRoom | None:
    view, _, end, _, other = turns
    if end.room not in open_doors(end) or other.room in (*open_doors(other), *open_doors(end)):
        return None
    return OpenRoom(end.room, turns.stays, _doors_left(end), other.room, other.room in view.rules.exits)


def _cheap_door(turns: TwoTurns) -> CheapDoor | None:
    _, _, end, _, other = turns
    mammoths, other_mammoths = end.mammoths[end.room - 1], other.mammoths[other.room - 1]
    is_choice = end.room != other.room and end.room in open_doors(end) and other.room in open_doors(other)
    if not (is_choice and 0 < mammoths < other_mammoths):
        return None
    return CheapDoor(end.room, turns.stays, mammoths, other.room, other_mammoths)


def _next_door(turns: TwoTurns) -> NextDoor | None:
    _, _, end, _, other = turns
    rooms, count = features.open_neighbours(end), len(features.open_neighbours(other))
    if end.room == other.room or len(rooms) <= max(count, len(features.open_neighbours(end._replace(room=other.room)))):
        return None
    return NextDoor(end.room, turns.stays, tuple(rooms), _doors_left(end), other.room, count)


def _badge(turns: TwoTurns) -> Badge | None:
    view, _, end, _, other = turns
    if end.room not in end.badges or other.room in other.badges or not view.rules.neighbours[end.room]:
        return None
    rooms = tuple(features.open_neighbours(end))
    return Badge(end.room, turns.stays, view.room in view.badges, rooms, 0 if other.room == end.room else other.room)


def _save_badges(turns: TwoTurns) -> SaveBadges | None:
    view, _, end, _, other = turns
    if len(end.badges) <= len(other.badges):
        return None
    room = min(end.badges - other.badges, key=lambda room: (room not in view.badges, room))
    return SaveBadges(room, room in view.badges, len(end.badges), len(other.badges))


def _thin(turns: TwoTurns) -> Thin | None:
    view, _, end, _, _ = turns
    if not (room := next((room for room in turns.thinned_more() if room in open_doors(end)), 0)):
        return None
    instead = next((each for each in turns.thinned_less() if each in view.closed), 0)
    return Thin(room, view.mammoths[room - 1], end.mammoths[room - 1], turns.cards_used_on(room), instead)


def _defuse(turns: TwoTurns) -> Defuse | None:
    view, _, end, _, other = turns
    safer = (room for room in ROOMS if room in end.closed or space_left(end, room) > space_left(other, room))
    room = min((room for room in safer if room not in other.closed), key=lambda r: space_left(other, r), default=0)
    if not room or (other_risk := escape_chance(other, room)) - (risk := escape_chance(end, room)) < _LEAST_RISK:
        return None
    spare = view.rules.escape_limit - view.escaped - 1
    return Defuse(room, space_left(view, room), spare, turns.cards_used_on(room), risk, other_risk)


def _herd(turns: TwoTurns) -> Herd | None:
    view, _, end, _, other = turns
    room = next((room for room in turns.thinned_more() if room not in doors_closed(view, end)), 0)
    if not room or sum(end.mammoths) >= sum(other.mammoths):
        return None
    herds = (each.mammoths[room - 1] + HERD_BONUS for each in (end, other))
    return Herd(room, view.mammoths[room - 1], room in view.closed, turns.cards_used_on(room), *herds)


def _race(turns: TwoTurns) -> Race | None:
    view, _, end, _, other = turns
    found = [features.next_turn_chance(each, is_seeded=seeded) for seeded in (False, True) for each in (end, other)]
    chances = [float(chance) for chance in found if chance is not None]
    if len(chances) < len(found) or end.doors_closed > other.doors_closed:  # the door is then the plainer reason
        return None
    fair, seeded = chances[:2], chances[2:]
    if min(ours - theirs for ours, theirs in (fair, seeded)) < _LEAST_RISK:
        return None
    agree = all(round(a, 2) == round(b, 2) for a, b in zip(fair, seeded, strict=True))
    rooms = tuple(room for room in open_doors(end) if room in (end.room, *view.rules.neighbours[end.room]))
    first = preferred(turns)
    chance, other_chance = fair if agree else (None, None)
    return Race(first.move, first.choice, first.room, first.stays, _doors_left(view), rooms, chance, other_chance)


def _draw(turns: TwoTurns) -> Draw | None:
    view, moves, end, _, _ = turns
    if not end.draws_left:
        return None
    return Draw(
        _card_of(view, moves[-1]), features.catchers_among(view, pile := view.draw or view.old_discards), len(pile)
    )


def _card_of(view: State, move: str) -> Card:
    return view.rules.card[notation.parse(view.rules, move).verb]


def _doors_left(state: State) -> int:
    return state.rules.doors - state.doors_closed


def _deck(state: State) -> tuple[int, int]:
    """How many of the player's cards remove mammoths, and how many there are."""
    cards = state.hand + state.draw + state.discard
    return features.catchers_among(state, cards), len(cards)


_FINDERS: Mapping[str, Callable[[TwoTurns], Contrast | None]] = {
    "door": _door,
    "hard-door": _hard_door,
    "research": _research,
    "catchers": _catchers,
    "open-room": _open_room,
    "cheap-door": _cheap_door,
    "next-door": _next_door,
    "badge": _badge,
    "save-badges": _save_badges,
    "thin": _thin,
    "defuse": _defuse,
    "herd": _herd,
    "race": _race,
    "draw": _draw,
}
