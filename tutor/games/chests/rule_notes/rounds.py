"""Diagrams of the locks, the score and the order of play."""

from markupsafe import Markup

from solvers.chests.rules.pieces import CHEST_RADIUS
from solvers.chests.rules.scoring import Chest
from solvers.chests.rules.state import PICK_RANGE
from tutor.core.drawing import Child, at, box, disc, element, joined
from tutor.core.translation import Translator
from tutor.games.chests import art
from tutor.games.chests.coordinates import INCH
from tutor.games.chests.rule_notes.example import Example
from tutor.games.chests.rule_notes.parts import (
    HERO,
    MIDDLE,
    TROOPER,
    arrow,
    chest,
    columns,
    dice,
    faded,
    line,
    model,
    side_by_side,
    steps,
    tag,
    verdict,
)

_RANGE = disc("ch-range", 0, 0, (PICK_RANGE + CHEST_RADIUS) * INCH)
_POINT = 24  # the length of a victory point on a bar


def diagrams(translator: Translator) -> dict[str, Child]:
    return _scores() | _locks(translator) | _turns(translator)


def _scores() -> dict[str, Child]:
    return {
        "win": _bars(7, 5, 4),
        "draw": _bars(8, 7, 3),
        "score": columns((chest(3, 1), "+1"), (chest(0, 1), "+2")),
        "end-details": columns((side_by_side(36, *[faded(model(2, wounds=9, ap=0))] * 3), ""), (chest(0, 2), "+2")),
    }


def _locks(translator: Translator) -> dict[str, Child]:
    twice = (
        (
            at(x, MIDDLE, _RANGE, chest(value, 1)),
            at(x - 22, y, model(1, HERO, ap=ap)),
            tag(x, 108, _word(verb, translator)),
        )
        for x, value, y, ap, verb in ((55, 4, 36, 3, "pick"), (150, 4, 80, 2, "step"), (245, 3, 80, 1, "pick"))
    )
    maces = (
        at(22 + 26 * n, 20, box("ch-die ch-white", -11, -11, 22, 22, 4), art.SYMBOLS[each])
        for n, each in enumerate("MSAMS")
    )
    victims = (at(x, MIDDLE, model(seat, wounds=2), tag(0, 32, "−2")) for x, seat in ((150, 1), (222, 2)))
    opened = Example({"1a": (TROOPER, -1.6, 0)}, chest=Chest(0, 5, 2))
    return {
        "pick": (
            at(85, MIDDLE, _RANGE, chest(5), at(-40, 0, model(1))),
            arrow((132, MIDDLE), (176, MIDDLE)),
            at(240, MIDDLE, _RANGE, chest(4, 1), at(-40, 0, model(1, ap=1))),
        ),
        "pick-twice": list(twice),
        "open": (opened.pieces(), opened.pick("1a")),
        "trap": (list(maces), at(186, MIDDLE, _RANGE, chest(0, 1)), list(victims), at(272, MIDDLE, model(3))),
    }


def _turns(translator: Translator) -> dict[str, Child]:
    activate, reactivate, passes, pick = (
        _word(word, translator) for word in ("activate", "reactivate", "pass", "pick")
    )
    rolls = (
        (joined(at(0, -26, art.seat_badge(seat)), at(0, 12, dice(faces))), total)
        for seat, faces, total in ((1, "2S 4A", "6 + 8 = 14"), (2, "4A 5S", "9 + 7 = 16"), (3, "1A 3S", "4 + 8 = 12"))
    )
    pair = Example({"1a": (TROOPER, -4.5, 0.9), "1b": (TROOPER, -0.5, -1.2)})
    mind = translator("chests-stat-mind")
    return {
        "initiative": columns(*rolls),
        "named-start": (steps((_seat(1), _word("names", translator)), (_seat(2), passes)), verdict(260, 88, False)),
        "turn": columns(
            (side_by_side(34, model(1), model(1)), activate), (model(1, HERO, ap=3), reactivate), (_seat(1), passes)
        ),
        "activation": (
            pair.walk("1a", -1, 0.9),
            pair.walk("1b", 3, -1.2),
            pair.pieces(),
            pair.tag("1a", 1),
            pair.tag("1b", 2, 27),
        ),
        "pass": steps(*((_seat(seat), passes) for seat in (1, 2, 3)), (chest(3, 1), "+1")),
        "ap": steps(*((_large_hero(ap), translator("reference-chests-ap", count=ap)) for ap in (4, 1, 4))),
        "late": steps(
            (_large_hero(3), translator("reference-chests-ap", count=3)),
            (_large_hero(2), reactivate),
            (_large_hero(1), pick),
        ),
        "round-details": columns(
            (model(1), f"{mind} 7"),
            (joined(model(1, HERO), verdict(20, -16, True)), f"{mind} 8"),
            (model(1), f"{mind} 7"),
        ),
    }


def _word(word: str, translator: Translator) -> str:
    return translator(f"reference-chests-{word}")


def _seat(seat: int) -> Markup:
    return at(0, 0, art.seat_badge(seat), scale=1.5)


def _large_hero(ap: int) -> Markup:
    return at(0, 0, model(1, HERO, ap=ap), scale=1.7)


def _bars(*points: int) -> Markup:
    """Each seat's victory points, and the line at 7."""
    bars = (
        element(
            "g",
            f"ch-seat-{seat}",
            box("ch-flag", 44, 32 * seat - 11, _POINT * count, 18, 4),
            at(26, 32 * seat - 2, art.seat_badge(seat)),
            tag(272, 32 * seat - 2, count),
        )
        for seat, count in enumerate(points, 1)
    )
    return joined(bars, line(f"M{44 + 7 * _POINT} 12v100"))
