"""What a turn does to the race for the chests, and to the score ahead."""

from collections.abc import Iterator

from solvers.chests.evaluate.ideas.facts import Fact, Topic
from solvers.chests.evaluate.ideas.result import Result
from solvers.chests.rules import rounds, scoring
from solvers.chests.rules.movement.obstacles import gap
from solvers.chests.rules.pieces import CHEST_DISCS
from solvers.chests.rules.state import PICK_RANGE, Model, Phase, in_range

_HELD = 0.3  # the worth of a chest that a rival can still pick, beside one that none can
_READY = 0.5  # of being the first who could open a chest, beside opening it
_NEXT_ROUND = 0.3  # of a chest that a rival could open next round, beside one that is left to it now
_ROUNDS_AHEAD = 2  # a finish that is further off is not counted


def lock_facts(result: Result) -> Iterator[Fact]:
    for chest in result.locked:
        yield _control(result, chest)
        yield from _opening_and_gift(result, chest)
        yield from _count(result, chest)
        yield from _next_round(result, chest)
    yield from _approaches(result)
    yield from _waiting(result)
    yield from _finish(result)


def inches_from_range(model: Model, chest: int) -> float:
    return max(0.0, gap(model.disc, CHEST_DISCS[chest]) - PICK_RANGE)


def _control(result: Result, chest: int) -> Fact:
    value, _, owner = result.after.chests[chest]
    if owner != result.seat:
        return Fact(Topic.CONTROL, "rival" if owner else "neutral", 0.0, chest, seat=owner)
    if value and result.picks_left.rivals(chest):
        return Fact(Topic.CONTROL, "held", _HELD, chest, seat=owner)
    return Fact(Topic.CONTROL, "safe", 1.0, chest, seat=owner)


def _opening_and_gift(result: Result, chest: int) -> Iterator[Fact]:
    value = result.after.chests[chest].value
    if not value:
        yield Fact(Topic.OPENING, "opened", 1.0, chest)
        yield Fact(Topic.GIFT, "opened", 0.0, chest)
        return
    openers = result.picks_left.openers(chest)
    first = next((seat for seat in result.after.clockwise(result.after.seat) if seat in openers), 0)
    is_ready = first == result.seat
    yield Fact(Topic.OPENING, "ready" if is_ready else "locked", _READY * is_ready, chest, count=value)
    if first and not is_ready:
        yield Fact(Topic.GIFT, "now", -1.0, chest, seat=first, count=value)
    elif not is_ready and (later := result.picks_next.openers(chest) - {result.seat}):
        yield Fact(Topic.GIFT, "next", -_NEXT_ROUND, chest, seat=min(later), count=value)
    else:
        yield Fact(Topic.GIFT, "safe", 0.0, chest, count=value)


def _count(result: Result, chest: int) -> Iterator[Fact]:
    """Whoever does not hold a chest needs one pick more than the others, to have the last."""
    value, _, owner = result.after.chests[chest]
    if not value:
        yield Fact(Topic.COUNT, "opened", 1.0, chest)
        return
    own, theirs, holds = result.picks_left.own(chest), result.picks_left.rivals(chest), owner == result.seat
    case, size = ("ahead", 1.0) if own + holds > theirs else ("behind", (own + holds) / (theirs + 1) / 2)
    yield Fact(Topic.COUNT, case, size, chest, seat=owner, count=own, against=theirs)


def _next_round(result: Result, chest: int) -> Iterator[Fact]:
    value, count = result.after.chests[chest].value, result.picks_next
    own, theirs, rival = count.own(chest), count.rivals(chest), count.chief_rival(chest)
    yield Fact(Topic.MAJORITY, "counted", own / (own + theirs + 1), chest, count=own, against=theirs)
    if value and (made := result.view.chests[chest].value - value):
        if own > count.of(rival, chest):
            yield Fact(Topic.WEAR, "worn", made, chest, count=value)
        elif own < count.of(rival, chest):
            yield Fact(Topic.HELP, "worn", -made, chest, seat=rival, count=value)


def _approaches(result: Result) -> Iterator[Fact]:
    for index in result.view.models_of(result.seat) if result.locked else ():
        was, now = result.view.models[index], result.after.models[index]
        if was.at == now.at:
            continue
        inches, chest = min((inches_from_range(now, chest), chest) for chest in result.locked)
        if gain := min(inches_from_range(was, each) for each in result.locked) - inches:
            case = "arrives" if in_range(now, chest) else "nearer" if gain > 0 else "further"
            yield Fact(Topic.APPROACH, case, gain, chest, index, amount=inches)


def _waiting(result: Result) -> Iterator[Fact]:
    """What the mover keeps in hand. A model's picks are kept for the locked chest that is nearest to it."""
    after, count = result.after, result.picks_left
    locked = [chest for chest in result.locked if after.chests[chest].value]
    if result.view.phase is Phase.NAME and after.models_of(result.seat):
        order = [seat for seat in after.clockwise(result.moves[0].number) if after.models_of(seat)]
        place = order.index(result.seat)
        yield Fact(Topic.ORDER, "first" if not place else "last" if place == len(order) - 1 else "between", place)
    if result.view.phase is not Phase.ACT or not locked:
        return
    own = {index: picks for index, picks in count.models.items() if after.models[index].seat == result.seat}
    nearest = {index: min(locked, key=lambda n: inches_from_range(after.models[index], n)) for index in own}
    for chest in filter(count.rivals, locked):
        if kept := sum(picks.in_all[chest] for index, picks in own.items() if nearest[index] == chest):
            yield Fact(Topic.RESERVE, "kept", kept, chest, seat=count.chief_rival(chest), count=kept)
    ap = sum(picks.ap for picks in own.values())
    if ap and any(picks.ap for index, picks in count.models.items() if index not in own):
        yield Fact(Topic.PATIENCE, "kept", ap, count=ap)


def _finish(result: Result) -> Iterator[Fact]:
    view = result.view
    ahead = scoring.forecast(view.score, result.after.chests, view.turn, rounds.last_round(view))
    if ahead.round is None or ahead.round - view.turn > _ROUNDS_AHEAD:
        yield Fact(Topic.RACE, "open")
        yield Fact(Topic.DRAW, "open")
        return
    nearness, is_in = 0.5 ** (ahead.round - view.turn), result.seat in ahead.seats
    rival = next((seat for seat in ahead.seats if seat != result.seat), 0)
    case = "shared" if is_in and rival else "own" if is_in else "rival"
    yield Fact(Topic.RACE, case, nearness if is_in else -nearness, seat=rival, count=ahead.round)
    is_tie = case == "shared"
    yield Fact(Topic.DRAW, "tie" if is_tie else case, -nearness * is_tie, seat=rival, count=ahead.round)
