"""A hint's reason, taken from what its line does to the position."""

from collections.abc import Sequence
from itertools import accumulate

from solvers.mammoth import notation, rules
from solvers.mammoth.advice import Advice, Line
from solvers.mammoth.state import ROOMS, State
from tutor.games.mammoth import controls, wording
from tutor.locale import Words
from tutor.results import Hint


def hint(view: State, advice: Advice, level: int, words: Words) -> tuple[Hint, Sequence[str]]:
    best = advice.best
    aim, rooms = _aim(view, best)
    odds = _odds(best, words)
    if level == 1:
        return Hint(f"{words(f'mammoth-idea-{aim}')} {odds}", None, best.chance, best.error), ()
    reason = words(f"mammoth-aim-{aim}", count=len(rooms), rooms=words.listed(rooms))
    if level == 2:
        return Hint(f"{reason} {odds}", None, best.chance, best.error), [f"room:{room}" for room in rooms]
    first, *rest = (_order(view, move, words) for move in best.moves)
    lines = [words("hint-move", move=first, count=len(rest), rest=" → ".join(rest)), f"{reason} {odds}"]
    if (other := advice.runner_up) and other.rollouts:
        lines.append(
            words(
                "hint-runner-up",
                move=_order(view, other.moves[0], words),
                chance=words.percent(other.chance),
                close=int(advice.close),
            )
        )
    return Hint("\n".join(lines), best.moves[0], best.chance, best.error), controls.keys_of(view, best.moves[0])


def _order(view: State, move: str, words: Words) -> str:
    return wording.order(view, notation.parse(view.rules, move), words)


def _odds(line: Line, words: Words) -> str:
    if line.wins_now:
        return words("mammoth-hint-certain")
    if not line.rollouts:
        return words("hint-no-estimate" if line.error else "mammoth-hint-too-late")
    return words("hint-chance", chance=words.percent(line.chance), error=words.percent(line.error), games=line.rollouts)


def _aim(view: State, line: Line) -> tuple[str, list[int]]:
    """The most telling thing that the line does, and the rooms that it does it in."""
    moves = (notation.parse(view.rules, move) for move in line.moves)
    *_, after = accumulate(moves, rules.apply, initial=view)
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
