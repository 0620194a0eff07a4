"""The position and its moves, in words."""

from collections import Counter
from collections.abc import Mapping, Sequence

from solvers.mammoth.rules import notation, referee
from solvers.mammoth.rules.effects import CardEffect, MovePlayer
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import ROOMS, Card, Phase, State
from tutor.core.session import Event
from tutor.core.translation import Translator
from tutor.core.wording import Wording


class MammothWording(Wording[State]):
    piece_facts = ("card",)

    def describe(self, view: State, translator: Translator) -> str:
        return describe(view, translator)

    def narrate(self, event: Event[State], translator: Translator) -> str:
        return narrate(event.before, notation.parse(event.before.rules, event.move), event.after, translator)

    def instruction(self, view: State, move: str, translator: Translator) -> str:
        return instruction(view, notation.parse(view.rules, move), translator)

    def piece_names(self, view: State, translator: Translator) -> Mapping[str, str]:
        return names(view, translator)


def card_name(card: Card, translator: Translator) -> str:
    names = dict(card.names)
    return names.get(translator.lang) or names.get("en") or card.id.capitalize()


def card_text(card: Card, translator: Translator) -> str:
    return translator(f"mammoth-effect-{card.effect}", power=card.power)


def names(view: State, translator: Translator) -> dict[str, str]:
    """Each card's name, by its id."""
    return {card.id: card_name(card, translator) for card in view.rules.cards}


def cards(view: State, pile: Sequence[str], translator: Translator) -> str:
    """A pile as a list of names, such as "Net, Badge × 2"."""
    name = names(view, translator)
    counted = (name[card] if n == 1 else f"{name[card]} × {n}" for card, n in Counter(pile).items())
    return ", ".join(counted) or translator("none")


def instruction(view: State, move: Move, translator: Translator) -> str:
    """A move worded as an instruction, such as "Walk to room 3"."""
    if move.verb in ("walk", "end"):
        return translator(f"mammoth-do-{move.verb}", room=move.room)
    name = names(view, translator)
    aim = _kind_of_aim(view.rules.card[move.verb].definition)
    return translator("mammoth-do-card", aim=aim, card=name[move.verb], room=move.room, taken=name.get(move.card, ""))


def _kind_of_aim(effect: CardEffect) -> str:
    if effect.aims_at_room:
        return "destination" if MovePlayer in effect.kinds else "room"
    return "card" if effect.aims_at_card else "none"


def ending(view: State, translator: Translator) -> str:
    code = "mammoth-end-" + referee.ending_rule(view).removeprefix("mammoth.")
    return translator(code, turn=min(view.turn, view.rules.turn_limit), escaped=view.escaped, doors=view.doors_closed)


def describe(view: State, translator: Translator) -> str:
    """The whole position as text."""
    limits = view.rules
    score = translator(
        "mammoth-text-score",
        turn=min(view.turn, limits.turn_limit),
        turns=limits.turn_limit,
        closed=view.doors_closed,
        doors=limits.doors,
        escaped=view.escaped,
        escapes=limits.escape_limit,
    )
    piles = {pile: cards(view, getattr(view, pile), translator) for pile in ("hand", "draw", "discard", "lab")}
    lines = [score, *(_room(view, room, translator) for room in ROOMS), translator("mammoth-text-cards", **piles)]
    effects = (
        translator("at-place", place=card_name(card, translator), text=card_text(card, translator))
        for card in limits.cards
    )
    lines.append(
        translator("mammoth-text-effects", effects=" · ".join(effects), cap=limits.room_cap, airlock=limits.airlock_cap)
    )
    return "\n".join([*lines, ending(view, translator)] if view.over else lines)


def _room(view: State, room: int, translator: Translator) -> str:
    return translator(
        "mammoth-text-room",
        room=room,
        mammoths=view.mammoths[room - 1],
        dangers=view.dangers[room - 1],
        door="closed" if room in view.closed else "open",
        exit=int(room in view.rules.exits),
        badge=int(room in view.badges),
        here=int(room == view.room),
        near=translator.listed(view.rules.neighbours[room]) or translator("none"),
    )


def narrate(before: State, move: Move, after: State, translator: Translator) -> str:
    """A move, a roll or a draw, as a line of the game's log."""
    match before.phase:
        case Phase.PLACE_MAMMOTHS | Phase.ARRIVE:
            return translator(f"mammoth-log-{referee.arrival(before, move.room)}", room=move.room)
        case Phase.PLACE_DANGERS:
            return translator("mammoth-log-alarm", room=move.room, added=int(after.dangers != before.dangers))
        case Phase.PLACE_PLAYER:
            return translator("mammoth-log-enter", room=move.room)
        case Phase.HERD:
            herd = before.mammoths[move.room - 1]
            return translator("mammoth-log-herd", turn=before.turn, room=move.room, herd=herd, due=after.rolls_left)
        case Phase.DRAW:
            return translator("mammoth-log-draw", card=names(before, translator)[move.card])
        case Phase.ACT:
            shut = sorted(after.closed - before.closed)
            return translator(
                "mammoth-log-move",
                move=instruction(before, move, translator),
                count=len(shut),
                rooms=translator.listed(shut),
            )
