"""Edits of a position: `mammoths 3 2`, `badge 4`, `turn 7`, `card net lab hand`.

They set a position up, and carry out a plain-text card.
"""

from collections import Counter

from solvers.core.errors import BadInput
from solvers.core.names import fold, match_name, short_text, unknown_edit
from solvers.core.tuples import replaced, without
from solvers.mammoth.rules.state import MAX_HAND, ROOMS, Rules, State

PILES = ("hand", "draw", "discard", "lab", "gone")

VERBS = ("mammoths", "dangers", "badge", "door", "room", "turn", "escaped", "card")


def empty_lab(rules: Rules) -> State:
    return State(rules, draw=tuple(sorted(rules.starters)), lab=rules.lab_cards)


def allowed_values(rules: Rules, what: str) -> range:
    """The values that a count may take."""
    most = {"mammoths": rules.room_cap, "dangers": rules.airlock_cap, "escaped": rules.escape_limit}
    return range(1, rules.turn_limit + 1) if what == "turn" else range(most[what] + 1)


def apply_edit(state: State, edit: str) -> State:
    """The state after one edit. `badge` and `door` toggle. Raises BadInput."""

    def number(text: str, allowed: range) -> int:
        if text not in map(str, allowed):
            raise BadInput("companion-edit-unknown", move=short_text(edit))
        return int(text)

    def count(what: str, text: str) -> int:
        return number(text, allowed_values(state.rules, what))

    words = fold(edit).split() or [""]
    match words:
        case ["mammoths", room, mammoths]:
            return state._replace(
                mammoths=replaced(state.mammoths, number(room, ROOMS) - 1, count("mammoths", mammoths))
            )
        case ["dangers", room, dangers]:
            return state._replace(dangers=replaced(state.dangers, number(room, ROOMS) - 1, count("dangers", dangers)))
        case ["badge", room]:
            return state._replace(badges=state.badges ^ {number(room, ROOMS)})
        case ["door", room]:
            return state._replace(closed=state.closed ^ {number(room, ROOMS)})
        case ["room", room]:
            return state._replace(room=number(room, ROOMS))
        case ["turn", turn]:
            return state._replace(turn=count("turn", turn))
        case ["escaped", escaped]:
            return state._replace(escaped=count("escaped", escaped))
        case ["card", *name, source, pile] if name:
            card = match_name(" ".join(name), state.rules.spellings, "card")
            return _move_card(state, card, match_name(source, PILES, "name"), match_name(pile, PILES, "name"))
    raise unknown_edit(edit, words[0], VERBS)


def with_rules(state: State, rules: Rules) -> State:
    """The position under other rules, with each count cut to its new limit. A new card set starts with fresh piles."""
    cards = state if rules.cards == state.rules.cards else empty_lab(rules)
    return state._replace(
        rules=rules,
        mammoths=tuple(min(mammoths, rules.room_cap) for mammoths in state.mammoths),
        dangers=tuple(min(dangers, rules.airlock_cap) for dangers in state.dangers),
        escaped=min(state.escaped, rules.escape_limit),
        turn=min(state.turn, rules.turn_limit),
        **{pile: getattr(cards, pile) for pile in (*PILES, "played", "by_hand")},
    )


def _move_card(state: State, card: str, source: str, pile: str) -> State:
    piles = {name: getattr(state, name) for name in PILES}
    if card not in piles[source]:
        raise BadInput("companion-mammoth-not-there")
    piles[source] = without(piles[source], card)
    piles[pile] += (card,)
    if len(piles["hand"]) > MAX_HAND:
        raise BadInput("companion-mammoth-hand-full", limit=MAX_HAND)
    piles["draw"] = tuple(sorted(piles["draw"]))
    played = Counter(state.played) & Counter(piles["discard"])
    return state._replace(**piles, played=tuple(sorted(played.elements())))
