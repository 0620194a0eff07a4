"""The exact odds of shots and formulas: for the board, as the fields of `odds()`, and in words."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Any

from solvers.chests.rules import actions, alchemy, shooting
from solvers.chests.rules.state import Casting, Cover, Phase, Shot, State
from solvers.chests.solve.ranged_odds import ShotOdds, casting_chance, shot_odds
from tutor.core.translation import Translator
from tutor.games.chests import wording

_MOST_LINES = 3


@lru_cache(maxsize=32)  # the picture and the remark both ask
def shots(view: State, index: int, only: int | None = None) -> list[tuple[Shot, ShotOdds]]:
    """The shots that a model has from where it stands, whatever its AP. The most harmful is first."""
    declared = (shooting.declared(view, index, foe) for foe in shooting.targets(view, index) if only in (None, foe))
    return sorted(((shot, shot_odds(view, shot)) for shot in declared), key=lambda each: -each[1].mean)


def castings(view: State, index: int, number: int = 0, only: int | None = None) -> list[tuple[Casting, Fraction]]:
    """What a model could cast, whatever its AP, each with its chance. `number` keeps one formula, counted from 1."""
    if only is None:
        found = [each for each in alchemy.useful_castings(view, index) if number in (0, each.formula + 1)]
    else:
        found = [each for each in [Casting(index, only, number - 1)] if not alchemy.refusal(view, each)]
    return [(casting, casting_chance(view, casting)) for casting in found]


def playable_shots(view: State) -> Iterator[tuple[Shot, ShotOdds]]:
    """Those that the player to move can make now; or the shot that is declared, and the shot back."""
    if view.phase is Phase.REPLY and view.fight:
        shooter, target = view.fight[:2]
        for shot in (shooting.declared(view, shooter, target), shooting.declared(view, target, shooter, is_reply=True)):
            yield shot, shot_odds(view, shot)
    for index in _able_to(view, "shoot"):
        yield from shots(view, index)


def playable_castings(view: State) -> Iterator[tuple[Casting, Fraction]]:
    for index in _able_to(view, "cast"):
        yield from castings(view, index)


def _able_to(view: State, verb: str) -> list[int]:
    own = view.models_of(view.seat) if view.phase is Phase.ACT else []
    return [index for index in own if actions.is_allowed(view, index, verb)]


def shot_fields(view: State, shot: Shot, odds: ShotOdds) -> dict[str, Any]:
    cover = shot.cover and (
        view.models[shot.cover.place].name
        if shot.cover.kind == "model"
        else f"{shot.cover.kind} {shot.cover.place + 1}"
    )
    shares = {name: float(getattr(odds, name)) for name in (*odds._fields, "lands")}
    return {"model": view.models[shot.shooter].name, "foe": view.models[shot.target].name, "cover": cover} | shares


def casting_fields(view: State, casting: Casting, chance: Fraction) -> dict[str, Any]:
    caster = view.models[casting.caster]
    return {
        "model": caster.name,
        "target": view.models[casting.target].name,
        "formula": casting.formula + 1,
        "works": float(chance),
        "stones": alchemy.stones_needed(caster, alchemy.formula_of(view, casting)),
    }


def shot_text(view: State, shot: Shot, odds: ShotOdds, translator: Translator) -> str:
    return translator(
        "chests-odds-shot",
        model=wording.name(view, shot.shooter),
        foe=wording.name(view, shot.target),
        lands=translator.percent(float(odds.lands)),
        mean=translator.number(round(float(odds.mean), 1)),
        covered=int(shot.cover is not None),
    )


def casting_text(view: State, casting: Casting, chance: Fraction, translator: Translator) -> str:
    return translator(
        "chests-odds-formula",
        formula=alchemy.formula_of(view, casting).name,
        target=wording.name(view, casting.target),
        sure=int(chance == 1),
        works=translator.percent(float(chance)),
    )


def best_shots(view: State, index: int, translator: Translator) -> list[str]:
    lines = [shot_text(view, *each, translator) for each in shots(view, index)[:_MOST_LINES]]
    return lines or [translator("chests-no-shot")]


def chosen_shot(view: State, index: int, foe: int, translator: Translator) -> Iterator[str]:
    """All about one shot: its chance, its cover, and the shot back that it may meet."""
    for shot, odds in shots(view, index, foe):
        yield shot_text(view, shot, odds, translator)
        if odds.falls:
            share = translator.percent(float(odds.falls))
            yield translator("chests-odds-shot-falls", foe=wording.name(view, foe), falls=share)
        if shot.cover:
            yield _cover_text(view, shot, shot.cover, odds, translator)
        if shot.shift:
            yield translator("chests-odds-close")
        if shooting.can_reply(view, index, foe):
            reply = shooting.declared(view, foe, index, is_reply=True)
            said = shot_text(view, reply, shot_odds(view, reply), translator)
            yield f"{translator('chests-may-reply', foe=wording.name(view, foe))} {said}"


def _cover_text(view: State, shot: Shot, cover: Cover, odds: ShotOdds, translator: Translator) -> str:
    return translator(
        "chests-odds-cover",
        kind=cover.kind,
        name=wording.name(view, cover.place) if cover.kind == "model" else str(cover.place + 1),
        hit=translator.percent(float(odds.hit)),
        saved=translator.percent(float(odds.saved)),
        needed=shooting.cover_roll_needed(view.models[shot.target]),
    )


def threats(view: State, index: int, translator: Translator) -> list[str]:
    """The shots that foes have at a model, if they stay where they are."""
    found = sorted((each for foe in view.foes(index) for each in shots(view, foe, index)), key=lambda e: -e[1].mean)
    named = [
        f"{wording.name(view, shot.shooter)} ({translator.percent(float(odds.lands))})"
        for shot, odds in found[:_MOST_LINES]
    ]
    facts = {"model": wording.name(view, index), "shooters": translator.listed(named)}
    return [translator("chests-odds-threats", **facts)] if named else []
