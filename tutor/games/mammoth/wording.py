"""The position and its moves, in words."""

from collections import Counter
from collections.abc import Mapping, Sequence

from solvers.mammoth.rules import edits, notation, referee
from solvers.mammoth.rules.effects import CardEffect, MovePlayer
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import ROOMS, Card, Phase, State
from tutor.core.session import Event
from tutor.core.translation import Translator
from tutor.core.wording import Wording


class MammothWording(Wording[State]):
    piece_facts = ("card",)

    def rule_options(self, view: State) -> Mapping[str, int | str]:
        return rule_options(view)

    def describe(self, view: State, translator: Translator) -> str:
        return describe(view, translator)

    def turn_name(self, view: State, translator: Translator) -> str:
        if view.phase in (Phase.PLACE_MAMMOTHS, Phase.PLACE_DANGERS, Phase.PLACE_PLAYER):
            return translator("mammoth-set-up")
        return translator("mammoth-turn", turn=min(view.turn, view.rules.turn_limit))

    def when(self, view: State, translator: Translator) -> str:
        return translator("mammoth-when", turn=min(view.turn, view.rules.turn_limit))

    def how_over(self, view: State, you: int, translator: Translator) -> str:
        return _about_the_end("mammoth-story-", view, translator)

    def standing(self, view: State, translator: Translator) -> str:
        return translator("mammoth-standing", closed=view.doors_closed, doors=view.rules.doors)

    def why_over(self, view: State, you: int | None, translator: Translator) -> str:
        return _about_the_end("mammoth-why-", view, translator)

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
    """What the referee does with it, and then its owner's own words."""
    first, *later = (translator(f"mammoth-effect-{step.effect}", power=step.power) for step in card.steps)
    text = translator("mammoth-then").join([first, *(each[0].lower() + each[1:] for each in later)])
    text = translator("mammoth-with-text", effects=text, text=card.text) if card.text else text
    return translator("mammoth-leaves", effects=text) if card.leaves else text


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
    return _worded("mammoth-do", view, move, translator)


def with_closed_doors(text: str, before: State, after: State, translator: Translator) -> str:
    """A move in words, followed by the doors that it closes, if any."""
    shut = sorted(after.closed - before.closed)
    return translator("mammoth-closes", move=text, count=len(shut), rooms=translator.listed(shut)) if shut else text


def _worded(prefix: str, view: State, move: Move, translator: Translator) -> str:
    if move.verb in ("walk", "end"):
        return translator(f"{prefix}-{move.verb}", room=move.room, turn=view.turn if move.verb == "end" else 0)
    card = view.rules.card[move.verb]
    name = card_name(card, translator)
    if move.edit:
        return translator(f"{prefix}-by-hand", card=name, change=_change_by_hand(view, move.edit, translator))
    taken = card_name(view.rules.card[move.card], translator) if move.card else ""
    aims = [(_kind_of_aim(step.definition), room) for step, room in zip(card.room_choices, move.rooms, strict=False)]
    if card.later_effects and move.room == view.room and aims[0][0] == "destination":
        aims[0] = "stay", move.room
    (aim, room), *later = aims + [("card", 0)] * bool(taken) or [("none", 0)]
    first = translator(f"{prefix}-card", aim=aim, card=name, room=room, taken=taken)
    return ", ".join([first, *(translator("mammoth-next-aim", aim=aim, room=room, taken=taken) for aim, room in later)])


def _change_by_hand(view: State, edit: str, translator: Translator) -> str:
    match edit.split():
        case ["card", *name, _, pile]:
            card = view.rules.card.get(view.rules.spellings.get(" ".join(name), ""))
            place = translator(f"companion-mammoth-pile-{pile}") if pile in edits.PILES else pile
            return f"{card_name(card, translator) if card else ' '.join(name)} → {place}"
        case [what, *numbers]:
            first, second = (*numbers, "", "")[:2]
            return translator("mammoth-change", what=what, first=first, second=second)
    return edit


def _kind_of_aim(effect: CardEffect) -> str:
    if effect.aims_at_room:
        return "destination" if MovePlayer in effect.kinds else "room"
    return "card" if effect.aims_at_card else "none"


def ending(view: State, translator: Translator) -> str:
    return _about_the_end("mammoth-end-", view, translator)


def _about_the_end(prefix: str, view: State, translator: Translator) -> str:
    return translator(
        prefix + referee.ending_rule(view).removeprefix("mammoth."),
        turn=min(view.turn, view.rules.turn_limit),
        escaped=view.escaped,
        doors=view.doors_closed,
        needed=view.rules.doors,
    )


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
    if view.gone:
        lines.append(translator("mammoth-text-gone", cards=cards(view, view.gone, translator)))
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
            return translator("mammoth-log-herd", room=move.room, herd=herd, due=herd + referee.HERD_BONUS)
        case Phase.DRAW if before.draws_left:
            return translator("mammoth-log-draw", cards=cards(after, [move.card], translator))
        case Phase.DRAW:  # the whole hand is told with its last card
            is_last = after.phase is Phase.ACT
            return translator("mammoth-log-draw", cards=cards(after, after.hand, translator)) if is_last else ""
        case Phase.ACT:
            return with_closed_doors(_worded("mammoth-log", before, move, translator), before, after, translator) + "."


def rule_options(view: State) -> Mapping[str, int | str]:
    rules = view.rules
    limits = {name: getattr(rules, name) for name in ("doors", "room_cap", "airlock_cap", "escape_limit", "turn_limit")}
    return limits | {"some_exits": "" if rules.exits == set(ROOMS) else ", ".join(map(str, sorted(rules.exits)))}
