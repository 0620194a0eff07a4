"""The facts that explain a door-closing plan, in words."""

from collections.abc import Iterator
from itertools import groupby

from solvers.mammoth.rules.effects import MovePlayer
from solvers.mammoth.rules.state import State
from solvers.mammoth.solve.own_turn import cost_of
from solvers.mammoth.solve.plan_moves import ANY_BADGE, Action, PlanContents
from solvers.mammoth.solve.solution import Solution
from solvers.mammoth.solve.why import (
    BlockingDoors,
    FewestEscapes,
    NoLineWins,
    ProvedFact,
    TooFewRemovals,
    TooManyEscapes,
)
from tutor.core.results import Fact
from tutor.core.translation import Translator
from tutor.games.mammoth import wording


def worded(start: State, proved: ProvedFact, translator: Translator) -> Iterator[Fact]:
    """Turns get the numbers that the game gives them."""
    if isinstance(proved, PlanContents):
        yield from _shared(start, proved, translator)
        return
    turn, missing = start.turn + proved.turns - 1, start.rules.doors - start.doors_closed
    match proved:
        case TooFewRemovals(_, needed, most):
            text = translator("mammoth-proof-bound", turn=turn, doors=missing, needed=needed, most=most)
            yield Fact(kind="bound", text=text, turn=turn, needed=needed, most=most)
        case BlockingDoors(_, doors, most):
            rooms, others = translator.listed(sorted(doors)), sorted(start.rules.exits - start.closed - doors)
            code = "mammoth-proof-core" if others else "mammoth-proof-all-doors"
            counts = {"count": len(doors), "other_count": len(others), "most": most, "needed": most + 1}
            text = translator(code, turn=turn, rooms=rooms, others=translator.listed(others), **counts)
            yield Fact(kind="core", text=text, turn=turn, doors=sorted(doors), most=most)
        case TooManyEscapes():
            text = translator("mammoth-proof-escape-limit", turn=turn, limit=start.rules.escape_limit)
            yield Fact(kind="escape-limit", text=text, turn=turn)
        case NoLineWins():
            yield Fact(kind="search", text=translator("mammoth-proof-search", turn=turn), turn=turn)
        case FewestEscapes(_, escaped):
            text = translator("mammoth-proof-escapes", turn=turn, more=escaped - start.escaped)
            yield Fact(kind="escapes", text=text, turn=turn, escaped=escaped)


def _shared(start: State, shared: PlanContents, translator: Translator) -> Iterator[Fact]:
    if doors := sorted(shared.doors):
        text = translator("mammoth-proof-shared-doors", count=len(doors), rooms=translator.listed(doors))
        yield Fact(kind="shared-doors", text=text, doors=doors)
    for number, moves in groupby(shared.moves, lambda move: move.turn):
        turn, actions = start.turn + number, [move.action for move in moves]
        told = translator.listed(_action_text(start, action, translator) for action in actions)
        text = translator("mammoth-proof-shared-moves", turn=turn, moves=told)
        yield Fact(kind="shared-moves", text=text, turn=turn, moves=[_action_fields(action) for action in actions])
    if not shared.moves:
        yield Fact(kind="no-shared-move", text=translator("mammoth-proof-no-shared-move"))


def _action_fields(action: Action) -> dict[str, str | int]:
    if action.card:
        return {"action": "research", "card": action.card}
    if action.verb in ("walk", ANY_BADGE):
        return {"action": "walk" if action.verb == "walk" else "badge", "room": action.room}
    return {"action": "play", "card": action.verb, "room": action.room}


def _action_text(start: State, action: Action, translator: Translator) -> str:
    how, card = _action_fields(action)["action"], start.rules.card.get(action.card or action.verb)
    if card and how == "play" and card.room_choices:
        how = "run" if MovePlayer in card.kinds else "aim"
    name = wording.card_name(card, translator) if card else ""
    return translator("mammoth-proof-action", how=how, card=name, room=action.room)


def cost_fact(kind: str, start: State, own: Solution, best: Solution, translator: Translator) -> Fact | None:
    """What the player's moves from `start` cost, if that is proved. `own` is the best plan that begins with them."""
    cost = cost_of(own, best)
    if best.turns is None or not (cost or own.status == "impossible"):
        return None
    last = start.turn + best.turns - 1
    subject = translator(f"mammoth-cost-{kind}", turn=start.turn)
    if cost is None:
        text = translator("mammoth-cost-game", subject=subject, best=last)
    else:
        unit, count = next(((unit, count) for unit, count in cost._asdict().items() if count), ("nothing", 0))
        text = translator(f"mammoth-cost-{unit}", subject=subject, count=count, best=last, own=last + cost.turns)
    return Fact(kind=kind, text=text, turn=start.turn, cost=cost and cost._asdict())
