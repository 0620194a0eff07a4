"""Where a fact is on the board, and its drawing: a tick for what the better turn does, a cross for the worse."""

from collections.abc import Sequence

from markupsafe import Markup

from solvers.mammoth.evaluate.ideas import contrasts as facts
from solvers.mammoth.rules.state import Card, State
from tutor.core.drawing import Child, at, box, disc, element, joined, label, path
from tutor.core.translation import Translator
from tutor.games.mammoth import art, board, cards
from tutor.games.mammoth.selection import hand_cards

_TICK = joined(disc("mm-yes", 0, 0, 15), path("mm-sign", "M-7 0l5 6 9-11"))
_CROSS = joined(disc("mm-no", 0, 0, 15), path("mm-sign", "M-6-6l12 12M6-6l-12 12"))


def place_keys(view: State, fact: facts.Contrast) -> Sequence[str]:
    """What the second step of a hint speaks of."""
    match fact:
        case facts.Research(played=card) | facts.Draw(card=card):
            return [held.key for held in hand_cards(view) if held.id == card.id][:1]
        case facts.Catchers():
            return [held.key for held in hand_cards(view) if view.rules.card[held.id].fetches][:1]
        case facts.OpenRoom() | facts.CheapDoor() | facts.NextDoor() | facts.HardDoor():
            return [f"room:{room}" for room in sorted((fact.room, fact.other_room))]
    return [f"room:{room}" for room in _rooms(fact)]


def overlay(turns: facts.TwoTurns, fact: facts.Contrast, translator: Translator) -> Markup:
    view, end, rooms = turns.view, turns.end, _rooms(fact)
    parts: list[Child] = [room_mark(room, is_good=True) for room in rooms]
    if other_room := getattr(fact, "other_room", 0):
        parts.append(room_mark(other_room, is_good=False))
    match fact:
        case facts.Research(card=card) | facts.Draw(card=card):
            parts.append(_card(card, 258, _TICK, translator))
        case facts.Catchers(card=card, other_card=other):
            parts += [_card(card, 196, _TICK, translator) if card else None, _card(other, 320, _CROSS, translator)]
        case facts.Defuse():
            parts.append(tag(fact.room, f"{translator.percent(fact.other_risk)} → {translator.percent(fact.risk)}"))
        case facts.Race(chance=float() as chance, other_chance=float() as other_chance):
            parts.append(tag(end.room, f"{translator.percent(other_chance)} → {translator.percent(chance)}"))
        case facts.Herd():
            parts.append(tag(fact.room, f"+{fact.other_herd} → +{fact.herd}"))
        case facts.Badge() | facts.NextDoor():
            parts += [board.way_arrow(fact.room, room, width=5) for room in fact.rooms]
    locks = (at(*board.door_place(room), art.PADLOCK, scale=1.35) for room in rooms if room in end.closed - view.closed)
    return element("g", "mm-advice", parts, board.change_rings(view, end, rooms), locks)


def room_mark(room: int, *, is_good: bool) -> Markup:
    x, y, width, height = board.room_box(room)
    frame = box("mm-better" if is_good else "mm-worse", x - 3, y - 3, width + 6, height + 6, 12)
    return joined(frame, at(x + width - 8, y + height - 8, _TICK if is_good else _CROSS))


def tag(room: int, text: str) -> Markup:
    """A few figures in the yard, beside a room."""
    x, y, width, height = board.room_box(room)
    top = y + height + 6 if y < board.HEIGHT / 2 else y - 36
    return at(x + width / 2, top, box("mm-tag", -76, 0, 152, 30, 15), label("mm-tag-text", 0, 21, text))


def _rooms(fact: facts.Contrast) -> tuple[int, ...]:
    if isinstance(fact, facts.Win | facts.Race):
        return fact.rooms
    return (room,) if (room := getattr(fact, "room", 0)) else ()


def _card(card: Card, x: int, sign: Markup, translator: Translator) -> Markup:
    top = (board.HEIGHT - cards.HALF.height) / 2
    return at(
        x,
        top,
        cards.playing_card(card, cards.HALF, translator),
        at(cards.HALF.width + 4, 38, sign),
        css="mm-advised-card",
    )
