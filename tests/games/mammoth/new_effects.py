"""Effects that the game does not have, made of the parts that it has, and the edits that would add them."""

from collections.abc import Callable
from typing import NamedTuple

from solvers.core.errors import IllegalMove
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.effects import (
    ALL,
    EFFECTS,
    POWER,
    Aim,
    Area,
    CardEffect,
    LayBadge,
    MovePlayer,
    RemoveDangers,
    RemoveMammoths,
)
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import ROOMS
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.mammoth import art


class NewEffect(NamedTuple):
    row: CardEffect
    rule: Callable  # the referee's own account: (state, power, the room chosen) -> state


def _catch(state, rooms, most):
    left = tuple(max(0, n - most) if room in rooms else n for room, n in zip(ROOMS, state.mammoths, strict=True))
    emptied = {room for room in rooms if state.mammoths[room - 1] and not left[room - 1]}
    return state._replace(mammoths=left, closed=state.closed | emptied)


def _vent(state, rooms, most):
    left = tuple(max(0, n - most) if room in rooms else n for room, n in zip(ROOMS, state.dangers, strict=True))
    return state._replace(dangers=left)


def _badge(state, room):
    return state._replace(badges=state.badges | {room})


def _around(state, room):
    return (room, *state.rules.neighbours[room])


def _within(state, room, steps):
    if room not in state.rules.rooms_within(state.room, steps):
        raise IllegalMove("mammoth.card-range", card=state.discard[-1], steps=steps, here=state.room, room=room)
    return room


NEW_EFFECTS = {
    "scrub": NewEffect(
        CardEffect(Aim.OWN_ROOM, RemoveMammoths(POWER), RemoveDangers(1, Area.TARGET_AND_NEIGHBOURS)),
        lambda state, power, _: _vent(_catch(state, [state.room], power), _around(state, state.room), 1),
    ),
    "grenade": NewEffect(
        CardEffect(Aim.NEIGHBOUR, RemoveMammoths(1, Area.TARGET_AND_NEIGHBOURS)),
        lambda state, _, room: _catch(state, _around(state, _within(state, room, 1)), 1),
    ),
    "cage": NewEffect(
        CardEffect(Aim.WITHIN_POWER, RemoveMammoths(ALL)),
        lambda state, power, room: _catch(state, [_within(state, room, power)], 99),
    ),
    "vent": NewEffect(
        CardEffect(Aim.ANY_ROOM, RemoveDangers(POWER)), lambda state, power, room: _vent(state, [room], power)
    ),
    "teleport": NewEffect(CardEffect(Aim.ANY_ROOM, MovePlayer()), lambda state, _, room: state._replace(room=room)),
    "post": NewEffect(
        CardEffect(Aim.WITHIN_POWER, LayBadge()), lambda state, power, room: _badge(state, _within(state, room, power))
    ),
    "camp": NewEffect(
        CardEffect(Aim.ANY_ROOM, MovePlayer(), LayBadge()),
        lambda state, _, room: _badge(state, room)._replace(room=room),
    ),
    "tag": NewEffect(
        CardEffect(Aim.OWN_ROOM, RemoveMammoths(1), LayBadge()),
        lambda state, _, __: _badge(_catch(state, [state.room], 1), state.room),
    ),
    "charge": NewEffect(
        CardEffect(Aim.NEIGHBOUR, MovePlayer(), RemoveMammoths(POWER)),
        lambda state, power, room: _catch(state, [_within(state, room, 1)], power)._replace(room=room),
    ),
    "raid": NewEffect(
        CardEffect(Aim.ANY_ROOM, MovePlayer(), LayBadge(), RemoveMammoths(1), RemoveDangers(ALL)),
        lambda state, _, room: _badge(_vent(_catch(state, [room], 1), [room], 99), room)._replace(room=room),
    ),
}


def add_effect(monkeypatch, name):
    """Make the four edits of docs/internals/mammoth-effects.md, and no other."""
    row, rule = NEW_EFFECTS[name]
    monkeypatch.setitem(EFFECTS, name, row)
    _add_to_referee(monkeypatch, name, rule, row.aims_at_room)
    monkeypatch.setitem(art._ICONS, name, art.PADLOCK)
    for lang in LANGUAGES:
        for code in (f"mammoth-effect-{name}", f"mammoth-brief-{name}", f"mammoth-prompt-{name}"):
            monkeypatch.setitem(translator_for(lang)._sources, code, f"{code} = {code}")


def _add_to_referee(monkeypatch, name, rule, takes_room):
    old_play, old_candidates = referee._play, referee._candidate_moves

    def play(state, card, move):
        if card.effect != name:
            return old_play(state, card, move)
        if (after := rule(state, card.power, move.room)) == state:
            raise IllegalMove("mammoth.card-effect", "mammoth-no-mammoth", room=state.room, rooms=1)
        return after

    def candidates(state):
        for move in old_candidates(state):
            if takes_room and move.verb in state.hand and state.rules.card[move.verb].effect == name:
                yield from (Move(move.verb, room) for room in ROOMS)
            else:
                yield move

    monkeypatch.setattr(referee, "_play", play)
    monkeypatch.setattr(referee, "_candidate_moves", candidates)
