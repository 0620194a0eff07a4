"""The position and its moves, in words."""

from collections import Counter
from collections.abc import Sequence

from solvers.mammoth import rules
from solvers.mammoth.notation import Move
from solvers.mammoth.state import ROOMS, Card, Phase, State
from tutor.locale import Words


def card_name(card: Card, words: Words) -> str:
    names = dict(card.names)
    return names.get(words.lang) or names.get("en") or card.id.capitalize()


def card_text(card: Card, words: Words) -> str:
    return words(f"mammoth-effect-{card.effect}", power=card.power)


def names(view: State, words: Words) -> dict[str, str]:
    return {card.id: card_name(card, words) for card in view.rules.cards}


def cards(view: State, pile: Sequence[str], words: Words) -> str:
    name = names(view, words)
    counted = (name[card] if n == 1 else f"{name[card]} × {n}" for card, n in Counter(pile).items())
    return ", ".join(counted) or words("none")


def order(view: State, move: Move, words: Words) -> str:
    """A move as something to do."""
    if move.verb in ("walk", "end"):
        return words(f"mammoth-do-{move.verb}", room=move.room)
    name = names(view, words)
    effect = view.rules.card[move.verb].effect
    return words("mammoth-do-card", effect=effect, card=name[move.verb], room=move.room, taken=name.get(move.card, ""))


def ending(view: State, words: Words) -> str:
    code = "mammoth-end-" + rules.ending_rule(view).removeprefix("mammoth.")
    return words(code, turn=min(view.turn, view.rules.turn_limit), escaped=view.escaped, doors=view.doors_closed)


def describe(view: State, words: Words) -> str:
    limits = view.rules
    score = words(
        "mammoth-text-score",
        turn=min(view.turn, limits.turn_limit),
        turns=limits.turn_limit,
        closed=view.doors_closed,
        doors=limits.doors,
        escaped=view.escaped,
        escapes=limits.escape_limit,
    )
    piles = {pile: cards(view, getattr(view, pile), words) for pile in ("hand", "draw", "discard", "lab")}
    lines = [score, *(_room(view, room, words) for room in ROOMS), words("mammoth-text-cards", **piles)]
    effects = (words("at-place", place=card_name(card, words), text=card_text(card, words)) for card in limits.cards)
    lines.append(
        words("mammoth-text-effects", effects=" · ".join(effects), cap=limits.room_cap, airlock=limits.airlock_cap)
    )
    return "\n".join([*lines, ending(view, words)] if view.over else lines)


def _room(view: State, room: int, words: Words) -> str:
    return words(
        "mammoth-text-room",
        room=room,
        mammoths=view.mammoths[room - 1],
        dangers=view.dangers[room - 1],
        door="closed" if room in view.closed else "open",
        exit=int(room in view.rules.exits),
        badge=int(room in view.badges),
        here=int(room == view.room),
        near=words.listed(view.rules.neighbours[room]) or words("none"),
    )


def narrate(before: State, move: Move, after: State, words: Words) -> str:
    match before.phase:
        case Phase.STOCK | Phase.ARRIVE:
            return words(f"mammoth-log-{rules.arrival(before, move.room)}", room=move.room)
        case Phase.ALARM:
            return words("mammoth-log-alarm", room=move.room, added=int(after.dangers != before.dangers))
        case Phase.ENTER:
            return words("mammoth-log-enter", room=move.room)
        case Phase.HERD:
            herd = before.mammoths[move.room - 1]
            return words("mammoth-log-herd", turn=before.turn, room=move.room, herd=herd, due=after.due)
        case Phase.DRAW:
            return words("mammoth-log-draw", card=names(before, words)[move.card])
        case Phase.ACT:
            shut = sorted(after.closed - before.closed)
            return words("mammoth-log-move", move=order(before, move, words), count=len(shut), rooms=words.listed(shut))
