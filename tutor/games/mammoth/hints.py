"""A hint's reason, taken from what its line does to the position."""

from collections.abc import Sequence
from functools import reduce

from solvers.mammoth import notation, rules
from solvers.mammoth.advice import Advice, Line, escape_chance, overflow_chance
from solvers.mammoth.state import ROOMS, Effect, State
from tutor.core.results import Hint
from tutor.core.translation import Translator
from tutor.games.mammoth import controls, wording

_HUNTS = ("win", "close", "relieve", "thin")
_REMOVERS = (Effect.CATCH, Effect.SNIPE, Effect.SPRAY)


def hint(view: State, advice: Advice, level: int, translator: Translator) -> tuple[Hint, Sequence[str]]:
    best = advice.best
    after = reduce(rules.apply, (notation.parse(view.rules, move) for move in best.moves), view)
    aim, rooms = _aim(view, after)
    odds = _odds(best, translator)
    if level == 1:
        # To name a quiet aim, such as a badge or the turn's end, would be to name the move. So they share one idea.
        idea = translator(f"mammoth-idea-{aim if aim in _HUNTS else 'quiet'}")
        return Hint(f"{idea} {odds}", None, best.chance, best.error), ()
    if level == 2:
        pointer, marked = _pointer(view, aim, rooms, translator)
        return Hint(f"{pointer} {odds}", None, best.chance, best.error), [f"room:{room}" for room in marked]
    first, *rest = _orders(view, best, translator)
    reason = [] if after.lost else _reason(view, after, aim, rooms, translator)
    lines = [translator("hint-move", move=first, count=len(rest), rest=" → ".join(rest)), " ".join([*reason, odds])]
    if (other := advice.runner_up) and other.rollouts:
        turn = " → ".join(_orders(view, other, translator))
        lines.append(
            translator("hint-runner-up", move=turn, chance=translator.percent(other.chance), close=int(advice.close))
        )
    return Hint("\n".join(lines), best.moves[0], best.chance, best.error), controls.keys_of(view, best.moves[0])


def _orders(view: State, line: Line, translator: Translator) -> list[str]:
    return [wording.order(view, notation.parse(view.rules, move), translator) for move in line.moves]


def _odds(line: Line, translator: Translator) -> str:
    if line.wins_now:
        return translator("mammoth-hint-certain")
    if not line.rollouts:
        return translator(
            "mammoth-hint-guess" if line.error else "mammoth-hint-too-late", chance=translator.percent(line.chance)
        )
    return translator(
        "hint-chance", chance=translator.percent(line.chance), error=translator.percent(line.error), games=line.rollouts
    )


def _aim(view: State, after: State) -> tuple[str, list[int]]:
    """The most telling thing that the line does, and the rooms that it does it in."""
    shut = sorted(after.closed - view.closed)
    thinned = [room for room in ROOMS if after.mammoths[room - 1] < view.mammoths[room - 1]]
    aims = {
        "win": shut if after.won else [],
        "close": [room for room in shut if room in view.rules.exits],
        "relieve": [r for r in thinned if view.mammoths[r - 1] == view.rules.room_cap and r not in view.closed],
        "thin": thinned,
        "flush": [room for room in ROOMS if after.dangers[room - 1] < view.dangers[room - 1]],
        "research": [view.room] if after.lab != view.lab else [],
        "move": [after.room] if after.room != view.room else [],
        "badge": sorted(after.badges - view.badges),
    }
    return next(((aim, rooms) for aim, rooms in aims.items() if rooms), ("wait", []))


def _pointer(view: State, aim: str, rooms: list[int], translator: Translator) -> tuple[str, list[int]]:
    """Where to look and the rooms to mark, with figures only of the table as it stands."""
    if aim == "research":
        return translator("mammoth-look-deck", cards=len(_deck(view)), removers=_removers(view)), []
    code, looked = ("mammoth-look-room", rooms) if aim in _HUNTS else ("mammoth-look-here", [view.room])
    texts = (
        translator(
            code, room=room, mammoths=view.mammoths[room - 1], risk=translator.percent(overflow_chance(view, room))
        )
        for room in looked
    )
    return " ".join(texts), looked


def _reason(view: State, after: State, aim: str, rooms: list[int], translator: Translator) -> list[str]:
    if aim == "research":
        cards = len(_deck(after))
        return [translator("mammoth-aim-research", cards=cards, before=_removers(view), after=_removers(after))]
    if aim == "wait":
        room = max(ROOMS, key=lambda room: overflow_chance(view, room))
        risk = overflow_chance(view, room)
        return [translator("mammoth-aim-wait", room=room, risk=translator.percent(risk), any=int(risk > 0))]
    texts = [_room_reason(view, after, aim, room, translator) for room in rooms]
    if aim in ("win", "close"):
        texts.append(translator("mammoth-aim-doors", closed=after.doors_closed, doors=view.rules.doors))
    return texts


def _room_reason(view: State, after: State, aim: str, room: int, translator: Translator) -> str:
    had, left = view.mammoths[room - 1], after.mammoths[room - 1]
    if aim in ("win", "close"):
        return translator("mammoth-aim-close", room=room, before=had)
    if aim == "move":
        return translator(
            "mammoth-aim-move", room=room, mammoths=left, here=view.room, before=view.mammoths[view.room - 1]
        )
    if aim == "badge":
        near = view.rules.neighbours[room]
        return translator("mammoth-aim-badge", room=room, mammoths=sum(after.mammoths[other - 1] for other in near))
    odds = escape_chance if aim == "flush" else overflow_chance
    risks = {"risk": translator.percent(odds(view, room)), "left": translator.percent(odds(after, room))}
    if aim == "flush":
        return translator("mammoth-aim-flush", room=room, before=view.dangers[room - 1], **risks)
    changes = int(risks["risk"] != risks["left"])
    return translator("mammoth-aim-thin", room=room, before=had, after=left, changes=changes, **risks)


def _deck(state: State) -> tuple[str, ...]:
    return state.hand + state.draw + state.discard


def _removers(state: State) -> int:
    return sum(state.rules.card[card].effect in _REMOVERS for card in _deck(state))
