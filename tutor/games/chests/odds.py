"""The exact odds of a position, as fields and as words."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from solvers.chests.rules import actions, combat, mind_rolls, rounds
from solvers.chests.rules.pieces import Point
from solvers.chests.rules.state import NO_CHANGES, Phase, State, in_range
from solvers.chests.solve import odds
from tutor.core.results import Answer
from tutor.core.translation import Translator
from tutor.games.chests import ranged_odds, wording

_MOST_BLOWS = 3
_OFF_THE_TABLE = (-100.0, -100.0)
_charge_points = lru_cache(maxsize=4)(actions.charge_points)  # each drag of a model redraws its remark


def answer(view: State, translator: Translator) -> Answer:
    ahead = rounds.forecast(view)
    hits = [] if view.ending else [row for index in view.models_of(view.seat) for row in _hits(view, index)]
    lines = [forecast_text(view, translator), initiative(view, translator)]
    lines += [_trap_text(view, number, translator) for number in range(len(view.chests))]
    lines += [_hit_text(row, translator) for row in hits]
    shots, castings = list(ranged_odds.playable_shots(view)), list(ranged_odds.playable_castings(view))
    lines += [ranged_odds.shot_text(view, *each, translator) for each in shots]
    lines += [ranged_odds.casting_text(view, *each, translator) for each in castings]
    leavers = [index for index in view.models_of(view.seat) if _can_leave(view, index)]
    lines += [leaving_text(view, index, None, translator) for index in leavers]
    return Answer(
        question="odds",
        engine="enumeration",
        status="exact",
        ahead={"round": ahead.round, "seats": list(ahead.seats), "draw": ahead.draw},
        initiative=_initiative(view),
        traps=[row for index in view.standing for row in _traps(view, index)],
        hits=hits,
        shots=[ranged_odds.shot_fields(view, *each) for each in shots],
        formulas=[ranged_odds.casting_fields(view, *each) for each in castings],
        leaving=[_leaving(view, index, None) for index in leavers],
        text="\n".join(filter(None, lines)),
    )


def model_odds(view: State, index: int, foe: int | None, translator: Translator, *, fights: bool = True) -> str:
    """For the screen: the trap of the model's chest and, if it `fights`, the chosen attack or the likeliest ones."""
    names = {model.name: wording.name(view, n) for n, model in enumerate(view.models)}
    hits = list(_hits(view, index, foe)) if fights else []
    lines = [
        translator(
            "chests-odds-blow",
            foe=names[row["foe"]],
            charge=int(row["charge"]),
            hit=translator.percent(row["hit"]),
            mean=translator.number(round(row["mean"], 1)),
            proviso=translator("chests-proviso", leaves=int(row["leaves_fight"])),
        )
        for row in sorted(hits, key=lambda row: -row["mean"])[:_MOST_BLOWS]
    ]
    lines = [translator("chests-odds-blow-basis"), *lines] if lines else []
    chests = [number for number in range(len(view.chests)) if foe is None and in_range(view.models[index], number)]
    return "\n".join(filter(None, [*(_trap_text(view, n, translator, names) for n in chests), *lines]))


def leaving_text(view: State, index: int, end: Point | None, translator: Translator) -> str:
    """What it takes to get away to `end`, or from every foe. It is empty if the move leaves no fight."""
    row = _leaving(view, index, end)
    return (
        translator(
            "chests-odds-leaving",
            model=wording.name(view, index),
            away=translator.percent(row["away"]),
            rolls=row["rolls"],
            foes=len(row["foes"]),
        )
        if row["foes"]
        else ""
    )


def _can_leave(view: State, index: int) -> bool:
    may_move = view.phase is Phase.ACT and any(actions.is_allowed(view, index, verb) for verb in ("walk", "run"))
    return may_move and bool(view.engaged(index))


def _leaving(view: State, index: int, end: Point | None) -> dict[str, Any]:
    model, foes = view.models[index], actions.foes_left_behind(view, index, end or _OFF_THE_TABLE)
    rolled = foes[:1] if view.core.one_roll_to_leave else foes
    away = math.prod(odds.wins_reflexes(combat.leaving_bout(model.fighter, view.models[foe].fighter)) for foe in rolled)
    names = [view.models[foe].name for foe in foes]
    return {"model": model.name, "foes": names, "rolls": len(rolled), "away": float(away)}


def forecast_text(view: State, translator: Translator) -> str:
    if not view.chests or view.ending:
        return ""
    ahead = rounds.forecast(view)
    seats, last = translator.listed(ahead.seats), ahead.round or rounds.last_round(view)
    return translator("chests-ahead", count=len(ahead.seats), seats=seats, round=last)


def initiative(view: State, translator: Translator) -> str:
    chances = [
        translator("chests-odds-share", seat=seat, share=translator.percent(share, 1))
        for seat, share in _initiative(view).items()
    ]
    return translator("chests-odds-initiative", chances=", ".join(chances)) if chances else ""


def _initiative(view: State) -> dict[int, float]:
    """Each seat's chance at the next roll. It is empty once the game's last roll has been made."""
    is_rolled = view.chests and view.phase is not Phase.INITIATIVE
    if view.ending or (is_rolled and view.turn >= rounds.last_round(view)):
        return {}
    if is_rolled:  # a changed Mind ends with the round
        view = view._replace(models=tuple(model._replace(changes=NO_CHANGES) for model in view.models))
    seats = sorted({model.seat for model in view.models if model.fighter.standing})
    shares = odds.initiative([mind_rolls.roller_of(view, seat) for seat in seats]) if seats else ()
    return dict(zip(seats, map(float, shares), strict=True))


def _traps(view: State, index: int) -> Iterator[dict[str, Any]]:
    model = view.models[index]
    for number, chest in enumerate(view.chests):
        if chest.value and in_range(model, number):
            trap = odds.trap_against(model.fighter, chest.first)
            yield {"model": model.name, "chest": number + 1} | {key: float(v) for key, v in trap._asdict().items()}


def _hits(view: State, index: int, only: int | None = None) -> Iterator[dict[str, Any]]:
    """A Normal attack that meets no card: on each foe in contact, and by a charge on each that it can reach."""
    model, engaged = view.models[index], view.engaged(index)
    can_charge = view.phase is Phase.ACT and actions.is_allowed(view, index, "charge")
    ends = _charge_points(view, index) if can_charge else {}
    for foe in view.foes(index):
        if only in (None, foe) and (foe in engaged or foe in ends):
            blow = odds.strike(model.fighter, view.models[foe].fighter, int(foe not in engaged))
            yield {
                "model": model.name,
                "foe": view.models[foe].name,
                "charge": foe not in engaged,
                "leaves_fight": foe in ends and bool(actions.foes_left_behind(view, index, ends[foe])),
                "hit": float(blow.hit),
                "mean": float(odds.mean(blow.damage)),
                "damage": {amount: float(share) for amount, share in blow.damage.items()},
            }


def _trap_text(view: State, chest: int, translator: Translator, names: Mapping[str, str] | None = None) -> str:
    """With the `names` of the screen, it lists only the models that could fall."""
    rows = [row for index in view.standing for row in _traps(view, index) if row["chest"] == chest + 1]
    if not rows:
        return ""
    shares = {names[row["model"]] if names else row["model"]: row["falls"] for row in rows if row["falls"] or not names}
    falls = ", ".join(f"{name} {translator.percent(share, 1)}" for name, share in shares.items())
    hurt = translator.percent(rows[0]["hurt"], 1)
    return translator("chests-odds-trap", chest=chest + 1, hurt=hurt, count=len(shares), falls=falls)


def _hit_text(row: Mapping[str, Any], translator: Translator) -> str:
    return translator(
        "chests-odds-hit",
        model=row["model"],
        foe=row["foe"],
        charge=int(row["charge"]),
        hit=translator.percent(row["hit"], 1),
        mean=translator.number(row["mean"]),
        proviso=translator("chests-proviso", leaves=int(row["leaves_fight"])),
    )
