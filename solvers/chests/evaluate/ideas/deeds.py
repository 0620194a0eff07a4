"""A turn summed up as the few things that it does, the one that matters most first."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.chests.evaluate.ideas.lock_facts import inches_from_range
from solvers.chests.evaluate.ideas.result import Result
from solvers.chests.rules.pieces import CHESTS
from solvers.chests.rules.state import in_range

# "open" is the picks that open a chest, and "reach" the moves that end in a chest's range.
_ORDER = ("open", "pick", "cast", "charge", "attack", "shoot", "reach", "approach", "collect", "concentrate", "move")
_LEAST_APPROACH = 0.5  # inches


@dataclass(frozen=True)
class Deed:
    kind: str  # one of the above, or else the verb of the turn's only move
    step: int  # the place in the turn of its last move
    model: int | None = None
    target: int | None = None
    chest: int | None = None
    count: int = 0  # of picks
    runs: bool = False


def deeds_of(result: Result) -> list[Deed]:
    found = [*_picks(result), *_moves(result)]
    found += [
        Deed(move.verb, step, move.model, move.target)
        for step, move in enumerate(result.moves)
        if move.verb in _ORDER and move.verb != "pick"
    ]
    first = result.moves[0]
    return sorted(found, key=lambda deed: _ORDER.index(deed.kind)) or [Deed(first.verb, 0, first.model)]


def _picks(result: Result) -> Iterator[Deed]:
    for chest in result.locked:
        steps = [n for n, move in enumerate(result.moves) if move.verb == "pick" and move.number == chest + 1]
        if steps:
            kind = "pick" if result.end.chests[chest].value else "open"
            models = {result.moves[step].model for step in steps}
            # Several models may share the picks, and then the deed names none.
            yield Deed(kind, steps[-1], models.pop() if len(models) == 1 else None, chest=chest, count=len(steps))


def _moves(result: Result) -> Iterator[Deed]:
    """The walks and runs of each model that does not go on to pick or charge."""
    busy = {move.model for move in result.moves if move.verb in ("pick", "charge")}
    last_steps = {move.model: step for step, move in enumerate(result.moves) if move.verb in ("walk", "run")}
    for index, step in last_steps.items():
        if index is None or index in busy:
            continue
        was, runs = result.view.models[index], result.moves[step].verb == "run"
        now = was._replace(at=result.moves[step].point)
        chest = min(result.locked or range(len(CHESTS)), key=lambda number: inches_from_range(now, number))
        if in_range(now, chest) and not in_range(was, chest):
            yield Deed("reach", step, index, chest=chest, runs=runs)
        elif inches_from_range(was, chest) - inches_from_range(now, chest) >= _LEAST_APPROACH:
            yield Deed("approach", step, index, chest=chest, runs=runs)
        else:
            yield Deed("move", step, index, runs=runs)
