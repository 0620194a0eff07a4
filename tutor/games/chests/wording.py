"""The position and its moves, in words."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import accumulate

from solvers.chests.rules import alchemy, mind_rolls, notation, shooting
from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.cores import LIGHT
from solvers.chests.rules.dice import COLOURS, Face
from solvers.chests.rules.movement.obstacles import gap
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHEST_DISCS, CHESTS, Point, Profile
from solvers.chests.rules.rule_sources import LIGHT_RULE_SOURCES, RULE_SOURCES
from solvers.chests.rules.scoring import seats_at_winning_score
from solvers.chests.rules.state import Ending, Model, Phase, State, in_range
from solvers.chests.rules.verbs import CARD, ROLL, SECRET, verb_named
from solvers.core.errors import Fact
from solvers.core.game import CHANCE, RuleSource
from tutor.core.session import Event
from tutor.core.translation import Translator
from tutor.core.wording import Wording
from tutor.games.chests import model_texts, warband_remarks

_HEADINGS = ("east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east")


class ChestsWording(Wording[State]):
    piece_facts = ("card", "model", "foe", "name")

    def rules_in_force(self, view: State) -> Mapping[str, RuleSource]:
        return LIGHT_RULE_SOURCES if view.core == LIGHT else RULE_SOURCES

    def rule_options(self, view: State) -> Mapping[str, int | str]:
        return {"light": view.core == LIGHT, "round_limit": view.rules.round_limit}

    def describe(self, view: State, translator: Translator) -> str:
        return describe(view, translator)

    def turn_name(self, view: State, translator: Translator) -> str:
        name = translator("chests-round", round=view.turn if view.chests else 0)
        return name if view.core.ranged else translator("chests-round-light", round=name)

    def when(self, view: State, translator: Translator) -> str:
        return translator("chests-when", round=view.turn if view.chests else 0)

    def how_over(self, view: State, you: int, translator: Translator) -> str:
        seat = 0 if view.winner == you else view.winner or 0
        return translator(f"chests-story-{view.ending}", seat=seat, round=view.turn, points=view.score[you - 1])

    def standing(self, view: State, translator: Translator) -> str:
        return translator("chests-standing", score=score(view)) if view.chests else ""

    def why_over(self, view: State, you: int | None, translator: Translator) -> str:
        return why_over(view, you, translator)

    def warning(self, view: State, translator: Translator) -> str:
        return "\n".join([over_points(view, translator), *warband_remarks.for_all_seats(view, translator)]).strip()

    def narrate(self, event: Event[State], translator: Translator) -> str:
        return _narrate(event, translator)

    def instruction(self, view: State, move: str, translator: Translator) -> str:
        return instruction(view, notation.parse(view, move), translator)

    def piece_names(self, view: State, translator: Translator) -> Mapping[str, str]:
        cards = {str(card): translator(f"chests-{card}") for card in CombatCard}
        return cards | {each.name: name(view, index) for index, each in enumerate(view.models)}


WORDING = ChestsWording(RULE_SOURCES)


def full_name(each: Model) -> str:
    """As the board labels it."""
    return f"{each.profile.name} {each.name}"


def name(view: State, index: int) -> str:
    """A model's name, with its id only if another model has the same."""
    each = view.models[index]
    namesakes = sum(other.profile.name == each.profile.name for other in view.models)
    return full_name(each) if namesakes > 1 else each.profile.name


def _listed(each: Model) -> str:
    return f"{each.name} {each.profile.name}"


def score(view: State) -> str:
    return " – ".join(map(str, view.score))


def card_text(card: CombatCard, translator: Translator) -> str:
    return translator("at-place", place=translator(f"chests-{card}"), text=translator(f"chests-{card}-text"))


def cost(action: int, reactivation: int) -> str:
    """The AP of an action, with those of the reactivation before it."""
    return f"{reactivation}+{action}" if reactivation else str(action)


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
    speeds = translator("chests-speeds", walk=profile.walk, charge=profile.charge, run=profile.run)
    return translator("chests-damage-line", damage=model_texts.damage_row(profile.damage)), speeds


def chest(view: State, number: int, translator: Translator) -> str:
    value, _, owner = view.chests[number] if view.chests else (-1, 0, 0)
    return translator("chests-chest", number=number + 1, value=value if view.chests else "unknown", owner=owner)


def instruction(view: State, move: Move, translator: Translator) -> str:
    """A move in the imperative. It gives a place as one would see it, since the board shows the exact point."""
    return translator("chests-do", **move_facts(view, move, translator))


def exact_instruction(view: State, move: Move, translator: Translator) -> str:
    """The same with its coordinates, for a reader who has no board."""
    text = instruction(view, move, translator)
    return f"{text} {point(move.point, translator)}" if move.point and move.target is None else text


def move_facts(view: State, move: Move, translator: Translator) -> dict[str, Fact]:
    actor, target = (name(view, index) if index is not None else "" for index in (move.model, move.target))
    return {
        "verb": verb_named(move.verb).name,
        "model": actor,
        "target": target,
        "where": _destination(view, move, translator),
        "number": move.numbers[0] if move.numbers else 0,
        "word": _word(view, move, translator),
    }


def _word(view: State, move: Move, translator: Translator) -> str:
    """The card, the formula or the statistic that a move names."""
    if move.verb == "cast" and move.model is not None:
        formulas = dict(enumerate(alchemy.formulas_of(view.models[move.model]), 1))
        return formulas[move.number].name if move.number in formulas else str(move.number)
    if move.verb == "set" and move.word:
        return translator(f"chests-stat-{move.word}")
    return translator(f"chests-{move.word}") if move.word else ""


def _destination(view: State, move: Move, translator: Translator) -> str:
    if move.point is None or move.target is not None:
        return ""
    x, y = move.point
    if move.model is None or move.verb not in ("walk", "run"):
        return translator(
            "chests-in-quarter", quarter=f"{'north' if y >= 12 else 'south'}-{'east' if x >= 12 else 'west'}"
        )
    was = view.models[move.model]
    now, inches = was._replace(at=move.point), math.dist(was.disc[:2], move.point)
    number = min(range(len(CHESTS)), key=lambda n: gap(now.disc, CHEST_DISCS[n]))
    if in_range(now, number):
        return translator("chests-beside-chest" if in_range(was, number) else "chests-to-chest", number=number + 1)
    if gap(was.disc, CHEST_DISCS[number]) - gap(now.disc, CHEST_DISCS[number]) > 0.7 * inches:
        return translator("chests-towards-chest", number=number + 1)
    heading = _HEADINGS[round(math.atan2(y - was.disc.y, x - was.disc.x) / math.tau * 8) % 8]
    return translator("chests-heading-for", length=length(max(round(inches, 1), 0.1), translator), heading=heading)


def why_over(view: State, you: int | None, translator: Translator) -> str:
    leaders = seats_at_winning_score(view.score)
    named = (translator("chests-who", seat=0 if seat == you else seat) for seat in leaders)
    if view.ending in (Ending.WIN, Ending.TIE):
        seat = 0 if view.winner == you else view.winner or 0
        why = translator(f"chests-why-{view.ending}", seat=seat, who=translator.listed(named), round=view.turn)
    else:
        why = ending(view, translator)
    return f"{why}\n{translator('chests-final-score', score=score(view))}"


def over_points(view: State, translator: Translator) -> str:
    """A line for each warband that costs more than the game's points."""
    return "\n".join(
        translator("chests-over-points", seat=seat, name=band.name, cost=band.cost, points=view.rules.points)
        for seat, band in enumerate(view.rules.warbands, 1)
        if band.cost > view.rules.points
    )


def ending(view: State, translator: Translator) -> str:
    return translator(f"chests-end-{view.ending}", seat=view.winner or 0, round=view.turn)


def describe(view: State, translator: Translator) -> str:
    lines = [translator("chests-heading", round=view.turn if view.chests else 0, seat=view.decider)]
    lines += [] if view.core.ranged else [translator("chests-light-note")]
    lines += [chest(view, number, translator) for number in range(len(CHESTS))]
    lines.append(translator("chests-text-table", chests=", ".join(point(place, translator) for place in CHESTS)))
    for n, piece in enumerate(view.table.scenery, 1):
        size = f"{length(piece.width, translator)} × {length(piece.depth, translator)}"
        size += f", {translator('chests-text-size', size=piece.size)}" if view.core.ranged else ""
        lines.append(
            translator("chests-text-piece", number=n, point=point(piece[1:3], translator), angle=piece.angle, size=size)
        )
    if view.core.ranged:
        for token in view.table.tokens:
            element = model_texts.element_name(view.rules.warbands[token.seat - 1].element, translator)
            lines.append(
                translator("chests-text-token", seat=token.seat, element=element, point=point(token[1:], translator))
            )
    elif not view.chests:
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
        said = translator(
            "chests-text-model",
            model=_listed(each),
            point=point(each.disc[:2], translator),
            life=life(each, translator),
            ap=each.ap,
        )
        yield " ".join(
            [said, *model_texts.supplies(view, each, translator), *model_texts.conditions(view, each, translator)]
        )
    waiting = [each for each in view.models if view.phase is Phase.DEPLOY and each.seat == seat and each.at is None]
    if waiting:
        yield translator("at-place", place=translator("chests-reserve"), text=", ".join(map(_listed, waiting)))
    profiles = dict.fromkeys(each.profile for each in standing + waiting)
    yield from (_profile(each, view.core.ranged, translator) for each in profiles)


@lru_cache(maxsize=64)
def _profile(profile: Profile, is_ranged: bool, translator: Translator) -> str:
    names = ("ap", "mind", "reflexes", "combat", "defence", *["size"] * is_ranged)
    stats = ", ".join(f"{translator(f'chests-stat-{name}')} {getattr(profile, name)}" for name in names)
    text = ". ".join([stats, *profile_lines(profile, translator)])
    lines = [translator("chests-text-profile", name=profile.name, base=length(profile.base, translator), text=text)]
    if is_ranged and profile.weapon:
        damage = translator("chests-damage-line", damage=model_texts.damage_row(profile.weapon.damage))
        lines.append(f"{model_texts.weapon_line(profile.weapon, translator)} {damage}.")
    return " ".join([*lines, *model_texts.alchemy_lines(profile, translator)] if is_ranged else lines)


def _narrate(event: Event[State], translator: Translator) -> str:
    before, after = event.before, event.after
    lines = [_step_text(event, translator)]
    lines += [
        translator("chests-log-falls", model=name(before, i)) for i in before.standing if not after.models[i].standing
    ]
    if after.turn > before.turn or after.ending:
        lines.append(translator("chests-log-round", round=before.turn, score=score(after)))
    return " ".join(filter(None, lines))


def _step_text(event: Event[State], translator: Translator) -> str:
    before, verb = event.before, notation.verb_in(event.move)
    if verb is SECRET:
        return ""
    if verb is CARD:
        return _cards_text(event, translator)
    move = notation.parse(before, event.move)
    if event.actor != CHANCE:
        told = (
            translator("chests-did", seat=event.actor, **move_facts(before, each, translator))
            for each in (move, *move.effects)
        )
        return " ".join(told)
    if verb is not ROLL:
        return translator(
            f"chests-log-{verb.name}", number=move.number, values=translator.listed(map(int, move.numbers))
        )
    if before.shots or before.casting:
        return (_shot_text if before.shots else _casting_text)(before, move.faces, translator)
    faces = translator.listed(face.number for face in move.faces)
    if not (before.bout and before.fight):
        total = sum(face.number for face in move.faces) + mind_rolls.roller_of(before, before.seat).profile.mind
        return translator(f"chests-log-{before.phase}", seat=before.seat, faces=faces, total=total)
    roll = before.bout.after(move.faces).last
    assert roll
    sides = [name(before, index) for index in before.fight[:2]]
    thrown = translator("chests-log-roll", model=sides[roll.side], purpose=roll.purpose, faces=faces, total=roll.total)
    return thrown + translator("chests-log-result", result=roll.result, model=sides[roll.who or 0], damage=roll.damage)


def _shot_text(view: State, faces: tuple[Face, ...], translator: Translator) -> str:
    shot, numbers = view.shots[0], [face.number for face in faces]
    names = {"model": name(view, shot.shooter), "target": name(view, shot.target), "faces": translator.listed(numbers)}
    if shot.damage is None:
        blow = shooting.blow_of(view, shot, faces)
        result = "miss" if not blow.hit else "cover" if shot.cover else "hit"
        return translator("chests-log-shot", **names, total=blow.total, result=result, damage=blow.damage)
    shield = name(view, shot.cover.place) if shot.cover and shot.cover.kind == "model" else ""
    result = "hit" if not shooting.is_saved(view.models[shot.target], faces) else "shield" if shield else "saved"
    return translator("chests-log-cover", **names, total=sum(numbers), result=result, damage=shot.damage, shield=shield)


def _casting_text(view: State, faces: tuple[Face, ...], translator: Translator) -> str:
    casting = view.casting
    assert casting
    return translator(
        "chests-log-cast",
        model=name(view, casting.caster),
        faces=translator.listed(face.number for face in faces),
        total=alchemy.roll_total(view.models[casting.caster], faces),
        formula=alchemy.formula_of(view, casting).name,
        works=int(alchemy.succeeds(view, casting, faces)),
    )


def _cards_text(event: Event[State], translator: Translator) -> str:
    before, bout = event.before, event.after.bout
    if bout and before.fight:
        first, second = (translator(f"chests-{card}") for card in bout.cards)
        attacker, defender = (name(before, index) for index in before.fight[:2])
        return translator("chests-log-cards", attacker=attacker, first=first, defender=defender, second=second)
    return translator(
        "chests-log-secret" if event.after.phase is Phase.DEFEND else "chests-log-no-blow", seat=event.actor
    )
