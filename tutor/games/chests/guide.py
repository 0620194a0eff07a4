"""The rules that matter in a position, for the guided first game."""

from collections.abc import Iterator

from solvers.chests.rules.pieces import CHESTS
from solvers.chests.rules.state import Phase, State, in_range

_NEAR_THE_END = 4  # points


def rules_in(view: State, seat: int) -> Iterator[str]:
    phase, is_mine = view.phase, view.decider == seat
    acts = is_mine and phase is Phase.ACT
    own = [view.models[index] for index in view.models_of(seat)] if view.chests else []
    is_picked = any(chest.owner for chest in view.chests)
    matters = {
        "win": True,
        "scenery-gap": is_mine and phase is Phase.SCENERY,
        "token-contact": is_mine and phase is Phase.TOKENS,
        "deploy": is_mine and phase is Phase.DEPLOY,
        "initiative": phase in (Phase.NAME, Phase.ACT),
        "turn": acts,
        "moving": acts,
        "pass": acts and any(each == seat for each, _ in view.activated) and view.activation is None,
        "late": acts
        and view.activation is None
        and any((seat, model.card) in view.activated and model.ap > 1 for model in own),
        "pick": is_picked or any(in_range(model, chest) for model in own for chest in range(len(CHESTS))),
        "pick-twice": any(chest.owner == seat for chest in view.chests),
        "score": any(view.score),
        "melee": phase in (Phase.ATTACK, Phase.DEFEND),
        "combat-cards": is_mine and phase in (Phase.ATTACK, Phase.DEFEND),
        "shooting": phase in (Phase.REPLY, Phase.SHOT),
        "casting": phase is Phase.CAST,
        "damage": any(model.wounds for model in view.models),
        "open": any(not chest.value for chest in view.chests),
        "trap": phase is Phase.TRAP,
        "draw": max(view.score) >= _NEAR_THE_END,
    }
    yield from (f"chests.{rule}" for rule, is_so in matters.items() if is_so)
