"""The controls that the score keeper and the editor share."""

from collections.abc import Iterable

from solvers.chests import editing
from solvers.chests.rules import VALUES
from solvers.chests.state import State
from tutor.companion.pad import Counter, Key, Pad
from tutor.games.presenter import Target


def choices(pad: Pad, verb: str, caption: str, numbers: Iterable[int], chosen: int, of: str = "") -> None:
    """A row of numbers of which one is in force."""
    keys = {
        f"{verb} {n}": Key(Target(f"{of} {caption} {n}".strip(), f"{verb} {n}", picked=on, plain=True), str(n), on=on)
        for n in numbers
        for on in [n == chosen]
    }
    pad.captioned(caption, keys)


def dealt(pad: Pad, battle: State, number: int) -> None:
    words, first = pad.words, battle.chests[number - 1].first
    name = words("companion-chests-chest", number=number)
    choices(pad, f"first {number}", words("companion-chests-first"), VALUES, first, name)


def lock(pad: Pad, battle: State, number: int) -> None:
    words, chest = pad.words, battle.chests[number - 1]
    name = words("companion-chests-chest", number=number)
    pad.counters(
        *(
            Counter(f"{what} {number}", words(f"companion-chests-{what}"), now, span, name)
            for what, now in (("value", chest.value), ("owner", chest.owner))
            for span in [editing.lock_span(battle, chest, what)]
        )
    )


def score(pad: Pad, battle: State) -> None:
    words = pad.words
    pad.section(words("chests-score"))
    pad.counters(
        *(
            Counter(f"score {seat}", words("player", seat=seat), points, editing.SCORES, words("chests-score"))
            for seat, points in enumerate(battle.score, 1)
        )
    )
    pad.counters(
        Counter("turn", words("companion-chests-round"), battle.turn, range(1, battle.rules.round_limit + 1)),
        Counter("players", words("companion-chests-players"), battle.players, editing.PLAYERS),
    )
    choices(pad, "seat", words("companion-chests-seat"), battle.clockwise(1), battle.seat)
