"""Small pictures for the rule reference, drawn to the table's scale."""

from collections.abc import Mapping

from markupsafe import Markup

from solvers.chests.rules.pieces import CHEST_RADIUS, CHESTS, SIDE, ZONES, Profile, Scenery
from solvers.chests.rules.scoring import Chest
from solvers.chests.rules.state import PICK_RANGE, Model
from solvers.chests.rules.verbs import CHARGE, MOVING_VERBS
from tutor.core.drawing import Child, Panel, at, box, disc, element, joined, label
from tutor.core.spec import RuleNotes
from tutor.core.translation import Translator
from tutor.games.chests import art
from tutor.games.chests.coordinates import INCH

_WIDTH, _HEIGHT = 300, 124
_Y = _HEIGHT / 2
_TROOPER = Profile("", 1, 25, 2, 7, 3, 4, 10, (3, 3, 3), (1, 2, 2, 3, 3, 4))
_BASE = _TROOPER.base / 2 * INCH  # its radius


def _diagrams(translator: Translator) -> Mapping[str, Panel]:
    drawn = _locks(translator) | _set_up() | _fights(translator)
    grass = box("ch-grass", 2.5, 2.5, _WIDTH - 5, _HEIGHT - 5, 8)
    return {f"chests.{rule}": Panel(rule, _WIDTH, _HEIGHT, joined(grass, body)) for rule, body in drawn.items()}


def _locks(translator: Translator) -> dict[str, Child]:
    before, after = (_chest(85, 5), _model(45, "1a")), (_chest(240, 4, 1), _model(200, "1a", ap=1))
    twice = (
        (_chest(x, value, 1), _model(x - 22, "1a", y, ap), _tag(x, 108, translator(f"reference-{verb}"), 84))
        for x, value, y, ap, verb in ((55, 4, 36, 3, "pick"), (150, 4, 80, 2, "step"), (245, 3, 80, 1, "pick"))
    )
    maces = (at(22 + 26 * n, 20, _die(symbol)) for n, symbol in enumerate("MSAMS"))
    victims = _model(150, "1a", wounds=2), _tag(150, 94, "−2"), _model(222, "2a", wounds=2), _tag(222, 94, "−2")
    return {
        "score": (_chest(85, 3, 1), _tag(85, 100, "+1"), _chest(215, 0, 1), _tag(215, 100, "+2")),
        "pick": (before, _arrow(132, 44), after),
        "pick-twice": list(twice),
        "trap": (list(maces), _range(186), _chest(186, 0, 1), victims, _model(272, "3a")),
    }


def _set_up() -> dict[str, Child]:
    inch = 4.5
    zones = (
        element(
            "g",
            f"ch-seat-{seat}",
            box("ch-zone", west * inch, (SIDE - north) * inch, (east - west) * inch, (north - south) * inch),
            label("ch-name", (west + east) / 2 * inch, (SIDE - south) * inch - 2, seat),
        )
        for seat, (west, south, east, north) in enumerate(ZONES, 1)
    )
    chests = (at(x * inch, y * inch, art.chest(None), scale=0.6) for x, y in CHESTS)
    token = at(0, 0, art.TOKEN, css="ch-seat-1")
    return {
        "zones": at(96, 8, box("ch-reach", 0, 0, SIDE * inch, SIDE * inch), zones, chests),
        "measure": (_model(85, "1a"), _model(215, "2a"), _measurement(85 + _BASE, 215 - _BASE, "4″")),
        "scenery-chest-gap": (at(70, _Y, art.chest(None)), _piece(215, 0), _measurement(82.5, 171, "> 3″")),
        "scenery-gap": (_piece(62, 1), _piece(238, 2), _measurement(106, 194, "> 3″")),
        "token-contact": (_piece(130, 3), at(186, _Y, token)),
        "token-gap": (
            at(87.5, _Y, token),
            at(212.5, _Y, token),
            _piece(44, 0, 90),
            _piece(256, 2, 90),
            _measurement(100, 200, "≥ 4″"),
        ),
    }


def _fights(translator: Translator) -> dict[str, Child]:
    moves = [(verb.reach(_TROOPER), 24 + 38 * row) for row, verb in enumerate(MOVING_VERBS)]
    cards = (("quick", 150, 28), ("normal", 236, 96), ("brutal", 64, 96))
    beats = _line("M190 46l30 30m0-9v9h-9M184 96h-68m7-6l-7 6 7 6M80 76l30-30m-9 0h9v9")
    return {
        "moving": [
            (_model(26, "1a", y), _measurement(26 + _BASE, 26 + _BASE + far * INCH, f"{far:g}″", y)) for far, y in moves
        ],
        "contact": (_model(135, "1a"), _model(135 + 2 * _BASE, "2a")),
        "charge": (
            at(0, 0, _model(55, "1a"), css="ch-faded"),
            _arrow(76, 108),
            _tag(130, 42, f"≤ {CHARGE.reach(_TROOPER):g}″", 44),
            _model(205, "1a", ap=1),
            _model(205 + 2 * _BASE, "2a"),
        ),
        "combat-cards": (beats, [_card(*card, translator) for card in cards]),
    }


def _model(x: float, name: str, y: float = _Y, ap: int = 2, wounds: int = 0) -> Markup:
    return at(x, y, art.model(Model(name, int(name[0]), 0, _TROOPER, ap, wounds=wounds)))


def _range(x: float) -> Markup:
    return disc("ch-range", x, _Y, (PICK_RANGE + CHEST_RADIUS) * INCH)


def _chest(x: float, value: int, owner: int = 0) -> Markup:
    return joined(_range(x) if value else None, at(x, _Y, art.chest(Chest(value, 5, owner))))


def _piece(x: float, look: int, angle: float = 0) -> Markup:
    return at(x, _Y, element("g", "", art.scenery(Scenery(1, 0, 0), look), transform=f"rotate({angle})"))


def _die(symbol: str) -> Markup:
    return joined(box("ch-die ch-white", -11, -11, 22, 22, 4), art.SYMBOLS[symbol])


def _card(card: str, x: float, y: float, translator: Translator) -> Markup:
    name = label("ch-name", 0, 5, translator(f"chests-{card}"))
    return at(x, y, box(f"ch-band ch-{card}", -43, -14, 86, 28, 7), name)


def _tag(x: float, y: float, text: str, width: float = 30) -> Markup:
    return at(x, y, box("ch-tag", -width / 2, -10, width, 20, 9), label("ch-tag-text", 0, 4.5, text))


def _line(d: str) -> Markup:
    return element("path", "ch-tape", d=d, style="--ch-tape:var(--tt-ink)")


def _arrow(x: float, length: float) -> Markup:
    return _line(f"M{x} {_Y}h{length}m-7-6l7 6-7 6")


def _measurement(west: float, east: float, text: str, y: float = _Y) -> Markup:
    return joined(_line(f"M{west} {y - 6}v12m0-6H{east}m0-6v12"), _tag((west + east) / 2, y, text, 46))


RULE_NOTES = RuleNotes(_diagrams, readings={})
