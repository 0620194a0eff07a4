"""Everything that a hint claims, as typed facts. A `risk` is an exact chance for the next turn's arrivals."""

from dataclasses import dataclass
from typing import Literal

from solvers.mammoth.evaluate.fast_rules.batch import batch_of, key_of
from solvers.mammoth.evaluate.hint import AdvisedTurn
from solvers.mammoth.evaluate.next_turn_win import next_turn_wins
from solvers.mammoth.evaluate.risk import escape_chance, overflow_chance
from solvers.mammoth.evaluate.turn_choices import after_moves
from solvers.mammoth.rules import notation
from solvers.mammoth.rules.effects import RemoveMammoths
from solvers.mammoth.rules.state import ROOMS, State

Purpose = Literal["win", "close", "relieve", "thin", "shrink", "flush", "research", "move", "badge", "wait"]
_REMOVAL_PURPOSES = ("win", "close", "relieve", "thin", "shrink")
_LEAST_NEXT_TURN_CHANCE = 0.1  # that is worth a sentence


@dataclass(frozen=True)
class HintFact:
    """Each kind has a sentence in tutor/games/mammoth/hints.py, and a check in tests/games/mammoth/test_facts.py."""


@dataclass(frozen=True)
class Idea(HintFact):
    purpose: str  # one that removes mammoths, "draw", or "quiet": to name another would give the move away


@dataclass(frozen=True)
class WinningRoom(HintFact):
    room: int
    mammoths: int


@dataclass(frozen=True)
class RoomToWatch(HintFact):
    room: int
    mammoths: int
    risk: float


@dataclass(frozen=True)
class OwnRoom(HintFact):
    room: int
    mammoths: int
    risk: float


@dataclass(frozen=True)
class DeckCount(HintFact):
    removers: int
    cards: int


@dataclass(frozen=True)
class PileCount(HintFact):
    """Of the pile that the next card comes from."""

    removers: int
    cards: int


@dataclass(frozen=True)
class RoomEmptied(HintFact):
    room: int
    before: int


@dataclass(frozen=True)
class DoorCount(HintFact):
    closed: int
    doors: int


@dataclass(frozen=True)
class RoomThinned(HintFact):
    room: int
    before: int
    after: int
    risk: float
    risk_after: float


@dataclass(frozen=True)
class AirlockCleared(HintFact):
    room: int
    before: int
    after: int
    risk: float
    risk_after: float


@dataclass(frozen=True)
class CardTaken(HintFact):
    before: int  # cards that remove mammoths
    after: int
    cards: int


@dataclass(frozen=True)
class RoomChanged(HintFact):
    room: int
    mammoths: int
    here: int
    before: int


@dataclass(frozen=True)
class BadgeLaid(HintFact):
    room: int
    mammoths: int  # in its neighbours


@dataclass(frozen=True)
class GreatestRisk(HintFact):
    room: int
    risk: float


@dataclass(frozen=True)
class CertainWin(HintFact):
    pass


@dataclass(frozen=True)
class NoWinInLastTurn(HintFact):
    pass


@dataclass(frozen=True)
class CertainWinNextTurn(HintFact):
    pass


@dataclass(frozen=True)
class NoWinInTime(HintFact):
    pass


@dataclass(frozen=True)
class NextTurnChance(HintFact):
    chance: float  # exact


@dataclass(frozen=True)
class NextTurnChanceUnknown(HintFact):
    pass


@dataclass(frozen=True)
class EstimatedChance(HintFact):
    chance: float
    error: float
    turns: int  # that a win should take, counting this one


def chance_fact(view: State, line: AdvisedTurn) -> HintFact:
    if line.wins_now:
        return CertainWin()
    if view.turn == view.rules.turn_limit and not line.stops_at_draw:
        return NoWinInLastTurn()
    if line.outlook.proved:
        return CertainWinNextTurn() if line.outlook.win else NoWinInTime()
    turns = line.outlook.amount("turns") or 2
    return EstimatedChance(line.outlook.win, line.outlook.error, round(turns))


def next_turn_fact(view: State, line: AdvisedTurn) -> HintFact | None:
    """The exact chance of being able to win in the turn after this line, where a win is near and not certain.

    A view does not say whether the shuffles are fair or come from a seed. So the chance is given only if both agree.
    """
    if line.outlook.proved or line.stops_at_draw:
        return None
    after = after_moves(view, (notation.parse(view.rules, move) for move in line.moves[:-1]))
    end = key_of(batch_of(after))
    fair, seeded = (next_turn_wins(view.rules).chance(end, is_seeded=each) for each in (False, True))
    if fair is None or seeded is None:
        return NextTurnChanceUnknown() if after.doors_closed + 1 == view.rules.doors else None
    is_told = fair >= _LEAST_NEXT_TURN_CHANCE and round(fair, 2) == round(seeded, 2)
    return NextTurnChance(float(fair)) if is_told else None


def point_facts(view: State, line: AdvisedTurn, level: int) -> list[HintFact]:
    """The idea (level 1), the place (2) or the reason (3). A lost game has none: nothing matters any more."""
    after = after_moves(view, (notation.parse(view.rules, move) for move in line.moves))
    if after.lost or line.outlook.is_proved_loss:
        return []
    purpose, rooms = _purpose(view, after)
    if line.stops_at_draw and purpose not in _REMOVAL_PURPOSES:
        pile = view.draw or view.old_discards
        return [Idea("draw")] if level == 1 else [PileCount(_removers_in(view, pile), len(pile))]
    if level == 1:
        return [Idea(purpose if purpose in _REMOVAL_PURPOSES else "quiet")]
    if level == 2:
        return _places(view, purpose, rooms)
    if purpose == "research":
        return [CardTaken(_removers(view), _removers(after), len(_deck(after)))]
    if purpose == "wait":
        risks = {room: overflow_chance(view, room) for room in ROOMS}
        room = max(risks, key=risks.__getitem__)
        return [GreatestRisk(room, risks[room])] if line.moves == ("end",) else []
    facts = [_room_reason(view, after, purpose, room) for room in rooms]
    return [*facts, DoorCount(after.doors_closed, view.rules.doors)] if purpose in ("win", "close") else facts


def _purpose(view: State, after: State) -> tuple[Purpose, list[int]]:
    """The most important thing that the advised turn does, and the rooms that it does it in."""
    open_exits = view.rules.exits - view.closed
    closed = sorted(after.closed & open_exits)
    thinned = [room for room in ROOMS if after.mammoths[room - 1] < view.mammoths[room - 1]]
    purposes: dict[Purpose, list[int]] = {
        "win": closed if after.won else [],
        "close": closed,
        "relieve": [r for r in thinned if view.mammoths[r - 1] == view.rules.room_cap and r not in view.closed],
        "thin": [room for room in thinned if room in open_exits],
        "shrink": thinned,
        "flush": [room for room in ROOMS if after.dangers[room - 1] < view.dangers[room - 1]],
        "research": [view.room] if after.lab != view.lab else [],
        "move": [after.room] if after.room != view.room else [],
        "badge": [room for room in sorted(after.badges - view.badges) if view.rules.neighbours[room]],
    }
    for purpose, rooms in purposes.items():
        if rooms:
            return purpose, rooms
    return "wait", []


def _places(view: State, purpose: Purpose, rooms: list[int]) -> list[HintFact]:
    """These describe only the present position, so as not to reveal the move."""
    if purpose == "research":
        return [DeckCount(_removers(view), len(_deck(view)))]
    if purpose == "win":
        return [WinningRoom(room, view.mammoths[room - 1]) for room in rooms]
    if purpose in _REMOVAL_PURPOSES:
        return [RoomToWatch(room, view.mammoths[room - 1], overflow_chance(view, room)) for room in rooms]
    return [OwnRoom(view.room, view.mammoths[view.room - 1], overflow_chance(view, view.room))]


def _room_reason(view: State, after: State, purpose: Purpose, room: int) -> HintFact:
    had, left = view.mammoths[room - 1], after.mammoths[room - 1]
    if purpose in ("win", "close"):
        return RoomEmptied(room, had)
    if purpose == "move":
        return RoomChanged(room, left, view.room, view.mammoths[view.room - 1])
    if purpose == "badge":
        return BadgeLaid(room, sum(after.mammoths[other - 1] for other in view.rules.neighbours[room]))
    if purpose == "flush":
        dangers = view.dangers[room - 1], after.dangers[room - 1]
        return AirlockCleared(room, *dangers, escape_chance(view, room), escape_chance(after, room))
    return RoomThinned(room, had, left, overflow_chance(view, room), overflow_chance(after, room))


def _deck(state: State) -> tuple[str, ...]:
    return state.hand + state.draw + state.discard


def _removers(state: State) -> int:
    return _removers_in(state, _deck(state))


def _removers_in(state: State, cards: tuple[str, ...]) -> int:
    return sum(RemoveMammoths in state.rules.card[card].kinds for card in cards)
