"""Words a hint. Its reason is taken from what the advised turn does to the position."""

from collections.abc import Sequence
from functools import reduce

from solvers.core.budget import Budget
from solvers.mammoth.evaluate.hint import Advice, AdvisedTurn, advise
from solvers.mammoth.evaluate.risk import escape_chance, overflow_chance
from solvers.mammoth.rules import notation, referee
from solvers.mammoth.rules.effects import RemoveMammoths
from solvers.mammoth.rules.state import ROOMS, State
from tutor.core.advice import LAST_HINT_LEVEL, Advisor
from tutor.core.results import Explanation, Hint, PlanStep
from tutor.core.translation import Translator
from tutor.games.mammoth import targets, wording

_REMOVAL_PURPOSES = ("win", "close", "relieve", "thin")


class MammothAdvisor(Advisor[State, Advice]):
    def advise(self, view: State, budget: Budget) -> Advice:
        return advise(view, budget)

    def hint(self, view: State, advice: Advice, level: int, translator: Translator) -> tuple[Hint, Sequence[str]]:
        best = advice.best
        point, marks = _point(view, best, level, translator)
        text = f"{point} {_chance_text(best, translator)}".strip()
        if level < LAST_HINT_LEVEL:
            return Hint(text, None, best.chance, best.error), marks
        first, *rest = _instructions(view, best, translator)
        moves = translator("hint-move", move=first, count=len(rest), rest=" → ".join(rest))
        lines = [moves, text, *_runner_up(view, advice, translator)]
        return Hint("\n".join(lines), best.moves[0], best.chance, best.error), marks

    def explain(self, view: State, advice: Advice, level: int, translator: Translator) -> Explanation:
        point, odds = _point(view, advice.best, level, translator)[0], _chance_text(advice.best, translator)
        runner_up = _runner_up(view, advice, translator) if level == LAST_HINT_LEVEL else []
        return Explanation(point, "\n".join([odds, *runner_up])) if point else Explanation(odds)

    def plan(self, view: State, advice: Advice, translator: Translator) -> Sequence[PlanStep]:
        return list(map(PlanStep, advice.best.moves, _instructions(view, advice.best, translator)))


def _point(view: State, line: AdvisedTurn, level: int, translator: Translator) -> tuple[str, Sequence[str]]:
    """The idea, the place or the reason for the moves, with the keys to mark. A turn that loses has no reason."""
    after = reduce(referee.apply, (notation.parse(view.rules, move) for move in line.moves), view)
    purpose, rooms = _purpose(view, after)
    if level == 1:
        # To name another purpose, such as laying a badge, would give the move away, so those share one text.
        return translator(f"mammoth-idea-{purpose if purpose in _REMOVAL_PURPOSES else 'quiet'}"), ()
    if level == 2:
        pointer, marked = _where_to_look(view, purpose, rooms, translator)
        return pointer, [f"room:{room}" for room in marked]
    reason = [] if after.lost else _reason(view, after, purpose, rooms, translator)
    return " ".join(reason), targets.keys_of_move(view, line.moves[0])


def _runner_up(view: State, advice: Advice, translator: Translator) -> list[str]:
    other = advice.runner_up
    if not other or not other.rollouts:
        return []
    turn, chance = " → ".join(_instructions(view, other, translator)), translator.percent(other.chance)
    return [translator("hint-runner-up", move=turn, chance=chance, close=int(advice.close))]


def _instructions(view: State, line: AdvisedTurn, translator: Translator) -> list[str]:
    return [wording.instruction(view, notation.parse(view.rules, move), translator) for move in line.moves]


def _chance_text(line: AdvisedTurn, translator: Translator) -> str:
    if line.wins_now:
        return translator("mammoth-hint-certain")
    if not line.rollouts:
        return translator(
            "mammoth-hint-guess" if line.error else "mammoth-hint-too-late", chance=translator.percent(line.chance)
        )
    return translator(
        "hint-chance", chance=translator.percent(line.chance), error=translator.percent(line.error), games=line.rollouts
    )


def _purpose(view: State, after: State) -> tuple[str, list[int]]:
    """The most important thing that the advised turn does, and the rooms that it does it in."""
    closed = sorted(after.closed - view.closed)
    thinned = [room for room in ROOMS if after.mammoths[room - 1] < view.mammoths[room - 1]]
    purposes = {
        "win": closed if after.won else [],
        "close": [room for room in closed if room in view.rules.exits],
        "relieve": [r for r in thinned if view.mammoths[r - 1] == view.rules.room_cap and r not in view.closed],
        "thin": thinned,
        "flush": [room for room in ROOMS if after.dangers[room - 1] < view.dangers[room - 1]],
        "research": [view.room] if after.lab != view.lab else [],
        "move": [after.room] if after.room != view.room else [],
        "badge": sorted(after.badges - view.badges),
    }
    return next(((purpose, rooms) for purpose, rooms in purposes.items() if rooms), ("wait", []))


def _where_to_look(view: State, purpose: str, rooms: list[int], translator: Translator) -> tuple[str, list[int]]:
    """The text and the rooms to mark. Its figures describe only the present position, so as not to reveal the move."""
    if purpose == "research":
        return translator("mammoth-look-deck", cards=len(_deck(view)), removers=_count_removal_cards(view)), []
    code, looked = ("mammoth-look-room", rooms) if purpose in _REMOVAL_PURPOSES else ("mammoth-look-here", [view.room])
    texts = (
        translator(
            code, room=room, mammoths=view.mammoths[room - 1], risk=translator.percent(overflow_chance(view, room))
        )
        for room in looked
    )
    return " ".join(texts), looked


def _reason(view: State, after: State, purpose: str, rooms: list[int], translator: Translator) -> list[str]:
    if purpose == "research":
        cards = len(_deck(after))
        return [
            translator(
                "mammoth-aim-research",
                cards=cards,
                before=_count_removal_cards(view),
                after=_count_removal_cards(after),
            )
        ]
    if purpose == "wait":
        room = max(ROOMS, key=lambda room: overflow_chance(view, room))
        risk = overflow_chance(view, room)
        return [translator("mammoth-aim-wait", room=room, risk=translator.percent(risk), any=int(risk > 0))]
    texts = [_room_reason(view, after, purpose, room, translator) for room in rooms]
    if purpose in ("win", "close"):
        texts.append(translator("mammoth-aim-doors", closed=after.doors_closed, doors=view.rules.doors))
    return texts


def _room_reason(view: State, after: State, purpose: str, room: int, translator: Translator) -> str:
    had, left = view.mammoths[room - 1], after.mammoths[room - 1]
    if purpose in ("win", "close"):
        return translator("mammoth-aim-close", room=room, before=had)
    if purpose == "move":
        return translator(
            "mammoth-aim-move", room=room, mammoths=left, here=view.room, before=view.mammoths[view.room - 1]
        )
    if purpose == "badge":
        near = view.rules.neighbours[room]
        return translator("mammoth-aim-badge", room=room, mammoths=sum(after.mammoths[other - 1] for other in near))
    odds = escape_chance if purpose == "flush" else overflow_chance
    risks = {"risk": translator.percent(odds(view, room)), "left": translator.percent(odds(after, room))}
    if purpose == "flush":
        return translator(
            "mammoth-aim-flush", room=room, before=view.dangers[room - 1], after=after.dangers[room - 1], **risks
        )
    changes = int(risks["risk"] != risks["left"])
    return translator("mammoth-aim-thin", room=room, before=had, after=left, changes=changes, **risks)


def _deck(state: State) -> tuple[str, ...]:
    return state.hand + state.draw + state.discard


def _count_removal_cards(state: State) -> int:
    return sum(RemoveMammoths in state.rules.card[card].definition.kinds for card in _deck(state))
