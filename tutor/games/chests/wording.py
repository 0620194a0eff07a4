"""The position and its moves, in words."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import accumulate

from solvers.chests.rules import mind_rolls, notation
from solvers.chests.rules.combat import DAMAGE_COLUMNS, CombatCard
from solvers.chests.rules.dice import COLOURS
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHESTS, Point, Profile
from solvers.chests.rules.rule_sources import RULE_SOURCES
from solvers.chests.rules.state import Model, Phase, State
from solvers.chests.rules.verbs import CARD, ROLL, SECRET, verb_named
from solvers.core.game import CHANCE
from tutor.core.session import Event
from tutor.core.translation import Translator
from tutor.core.wording import Wording


class ChestsWording(Wording[State]):
    piece_facts = ("card",)

    def describe(self, view: State, translator: Translator) -> str:
        return describe(view, translator)

    def narrate(self, event: Event[State], translator: Translator) -> str:
        return _narrate(event, translator)

    def instruction(self, view: State, move: str, translator: Translator) -> str:
        return instruction(view, notation.parse(view, move), translator)

    def piece_names(self, view: State, translator: Translator) -> Mapping[str, str]:
        return {card: translator(f"chests-{card}") for card in CombatCard}


WORDING = ChestsWording(RULE_SOURCES)


def model(each: Model) -> str:
    return f"{each.name} {each.profile.name}"


def length(inches: float, translator: Translator) -> str:
    return translator.number(inches) + "″"


def point(place: Point, translator: Translator) -> str:
    return f"({translator.number(place[0])} ; {translator.number(place[1])})"


def draft(place: Point, angle: float, translator: Translator) -> str:
    return translator("chests-draft", point=point(place, translator), angle=angle)


def life(each: Model, translator: Translator) -> str:
    """The life left in each colour. The first colour that has some is that of the model's dice."""
    boxes = each.profile.life
    left = (min(count, max(0, end - each.wounds)) for count, end in zip(boxes, accumulate(boxes), strict=True))
    return translator("chests-life", **dict(zip(COLOURS, left, strict=True)))


def profile_lines(profile: Profile, translator: Translator) -> tuple[str, str]:
    """A profile's damage table and its distances, one line each."""
    damage = "  ".join(f"{column} {amount}" for column, amount in zip(DAMAGE_COLUMNS, profile.damage, strict=True))
    speeds = translator("chests-speeds", walk=profile.walk, charge=profile.charge, run=profile.run)
    return translator("chests-damage-line", damage=damage), speeds


def chest(view: State, number: int, translator: Translator) -> str:
    value, _, owner = view.chests[number] if view.chests else (-1, 0, 0)
    return translator("chests-chest", number=number + 1, value=value if view.chests else "unknown", owner=owner)


def instruction(view: State, move: Move, translator: Translator) -> str:
    """A move in the imperative, as a hint or a button says it."""
    actor, target = (model(view.models[index]) if index is not None else "" for index in (move.model, move.target))
    return translator(
        "chests-do",
        verb=verb_named(move.verb).name,
        model=actor,
        target=target,
        point=point(move.point, translator) if move.point else "",
        number=move.numbers[0] if move.numbers else 0,
        word=translator(f"chests-{move.word}") if move.word else "",
    )


def ending(view: State, translator: Translator) -> str:
    return translator(f"chests-end-{view.ending}", seat=view.winner or 0, round=view.turn)


def describe(view: State, translator: Translator) -> str:
    lines = [translator("chests-heading", round=view.turn if view.chests else 0, seat=view.decider)]
    lines += [chest(view, number, translator) for number in range(len(CHESTS))]
    lines.append(translator("chests-text-table", chests=", ".join(point(place, translator) for place in CHESTS)))
    for n, piece in enumerate(view.table.scenery, 1):
        size = f"{length(piece.width, translator)} × {length(piece.depth, translator)}"
        lines.append(
            translator("chests-text-piece", number=n, point=point(piece[1:3], translator), angle=piece.angle, size=size)
        )
    if not view.chests:
        lines += [
            translator("chests-plan-token", seat=token.seat, point=point(token[1:], translator))
            for token in view.table.tokens
        ]
    for seat, band in enumerate(view.rules.warbands, 1):
        lines.append(translator("chests-text-seat", seat=seat, band=band.name, score=view.score[seat - 1]))
        lines += [f"  {line}" for line in _warband_lines(view, seat, translator)]
    return "\n".join([*lines, ending(view, translator)] if view.ending else lines)


def _warband_lines(view: State, seat: int, translator: Translator) -> Iterator[str]:
    if not view.chests:
        zone = view.table.zones[seat - 1]
        yield translator("chests-text-zone", first=point(zone[:2], translator), second=point(zone[2:], translator))
    standing = [view.models[index] for index in view.models_of(seat)]
    for each in standing:
        yield translator(
            "chests-text-model",
            model=model(each),
            point=point(each.disc[:2], translator),
            life=life(each, translator),
            ap=each.ap,
        )
    waiting = [each for each in view.models if view.phase is Phase.DEPLOY and each.seat == seat and each.at is None]
    if waiting:
        yield translator("at-place", place=translator("chests-reserve"), text=", ".join(map(model, waiting)))
    yield from (_profile(each, translator) for each in dict.fromkeys(each.profile for each in standing + waiting))


@lru_cache(maxsize=64)
def _profile(profile: Profile, translator: Translator) -> str:
    names = ("ap", "mind", "reflexes", "combat", "defence")
    stats = ", ".join(f"{translator(f'chests-stat-{name}')} {getattr(profile, name)}" for name in names)
    text = ". ".join([stats, *profile_lines(profile, translator)])
    return translator("chests-text-profile", name=profile.name, base=length(profile.base, translator), text=text)


def _narrate(event: Event[State], translator: Translator) -> str:
    before, after = event.before, event.after
    lines = [_step_text(event, translator)]
    lines += [
        translator("chests-log-falls", model=model(before.models[i]))
        for i in before.standing
        if not after.models[i].standing
    ]
    if after.turn > before.turn or after.ending:
        lines.append(translator("chests-log-round", round=before.turn, score=" – ".join(map(str, after.score))))
    return " ".join(filter(None, lines))


def _step_text(event: Event[State], translator: Translator) -> str:
    before, verb = event.before, notation.verb_in(event.move)
    if verb is SECRET:
        return ""
    if verb is CARD:
        return _cards_text(event, translator)
    move = notation.parse(before, event.move)
    if event.actor != CHANCE:
        return translator("chests-log-move", seat=event.actor, move=instruction(before, move, translator))
    if verb is not ROLL:
        return translator(
            f"chests-log-{verb.name}", number=move.number, values=translator.listed(map(int, move.numbers))
        )
    faces = " ".join(map(str, move.faces))
    if not (before.bout and before.fight):
        total = sum(face.number for face in move.faces) + mind_rolls.roller_of(before, before.seat).profile.mind
        return translator(f"chests-log-{before.phase}", seat=before.seat, faces=faces, total=total)
    roll = before.bout.after(move.faces).last
    assert roll
    sides = [model(before.models[index]) for index in before.fight[:2]]
    thrown = translator("chests-log-roll", model=sides[roll.side], purpose=roll.purpose, faces=faces, total=roll.total)
    return thrown + translator("chests-log-result", result=roll.result, model=sides[roll.who or 0], damage=roll.damage)


def _cards_text(event: Event[State], translator: Translator) -> str:
    before, bout = event.before, event.after.bout
    if bout and before.fight:
        first, second = (translator(f"chests-{card}") for card in bout.cards)
        attacker, defender = (model(before.models[index]) for index in before.fight[:2])
        return translator("chests-log-cards", attacker=attacker, first=first, defender=defender, second=second)
    return translator(
        "chests-log-secret" if event.after.phase is Phase.DEFEND else "chests-log-no-blow", seat=event.actor
    )
