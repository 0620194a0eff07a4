"""The named ideas: a bot that follows only them against `easy`, the same bot without each, and their share of hints.

The parts are `bot`, `ablation` and `hints`. An idea's name is a part too: the ablation of that idea alone.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

from benchmarks.figures import Row, mean, share
from benchmarks.run import Run
from solvers.core.budget import Budget
from solvers.core.game import Bot
from tutor.core import new_game
from tutor.core.registry import LISTED_GAMES, spec_of
from tutor.core.session import Session
from tutor.core.translation import translator_for
from tutor.learn.coaching.advisor import Advisor

TITLE = "Named ideas"
GAMES, HINTS, HINTS_PER_GAME = 400, 200, 10
MOST_FOR_AN_IDEA, MOST_UNSPECIFIC = 0.3, 0.1


class Result(NamedTuple):
    points: float  # 1 for a win, and a half for a draw
    turns: int | None  # that a solo game took to win


class GivenHint(NamedTuple):
    idea: str
    is_specific: bool


def played(name: str, bot: Bot[Any], seed: int) -> tuple[Session[Any, Any], int]:
    """A whole game against `easy`, and the bot's seat, which rotates. The seed gives the deal that a user would get."""
    spec = spec_of(name)
    seats = spec.game.seat_counts[0]
    seat = 1 + seed % seats
    players = ["strong" if each == seat else "easy" for each in range(1, seats + 1)]
    setup = new_game.from_set_up(spec.game, players, spec.match_options, seed)
    session = replace(spec, bots={**spec.bots, "strong": bot}).new_session(setup, translator_for("en"))
    session.advance()
    return session, seat


def result(name: str, without: Sequence[str] | None, seed: int) -> Result:
    """Of the idea bot without some ideas, or with None of `easy`."""
    spec = spec_of(name)
    session, seat = played(name, spec.bots["easy"] if without is None else spec.coach.get().ideas.bot(without), seed)
    winner = spec.game.winner(session.state)
    if is_solo(name):
        return Result(float(winner == seat), spec.game.write(session.view)["turn"] if winner else None)
    return Result(0.5 if winner is None else float(winner == seat), None)


def is_solo(name: str) -> bool:
    return spec_of(name).game.seat_counts[0] == 1


def paired(measure: str, ours: Sequence[Result], theirs: Sequence[Result], is_target: bool) -> Row:
    """How much better the first results are than the second, on the same deals. A lead counts if its interval does."""
    pairs = list(zip(ours, theirs, strict=True))
    gain = mean([one.points - other.points for one, other in pairs])
    saved = [other.turns - one.turns for one, other in pairs if one.turns and other.turns]
    text, is_better = f"score {gain.percent}", gain.low > 0
    if len(saved) > 1:
        text += f"; turns saved {mean(saved).plain}"
        is_better = is_better or (mean(saved).low > 0 and gain.high >= 0)
    return Row(f"{measure}, {len(pairs)} deals", text, "", *(("above 0", is_better) if is_target else ("", None)))


def bot_rows(run: Run, name: str, whole: Sequence[Result]) -> Iterator[Row]:
    title, wins = name.title(), share(sum(each.points == 1 for each in whole), len(whole)).percent
    if is_solo(name):
        easy = run.map(partial(result, name, None), run.seeds(GAMES))
        easy_wins = share(sum(each.points == 1 for each in easy), len(easy)).percent
        yield Row(f"{title}: the idea bot's wins, {len(whole)} deals", wins, f"`easy`: {easy_wins}")
        yield paired(f"{title}: its lead over `easy`", whole, easy, is_target=True)
    else:
        score = mean([each.points for each in whole])
        measure = f"{title}: the idea bot against `easy`, {len(whole)} games: wins; score, with a draw as a half"
        yield Row(measure, f"{wins}; {score.percent}", "", "above 50 %", score.low > 0.5)


def hints_of(name: str, seed: int) -> list[GivenHint]:
    """For a sample of the idea bot's decisions. One that is forced or trivial gets no reason, and is left out."""
    spec, found = spec_of(name), list[GivenHint]()
    session, seat = played(name, spec.coach.get().ideas.bot(), seed)
    steps = [step for step in session.steps if step.actor == seat]
    for step in Random(seed).sample(steps, len(steps)):
        advisor = Advisor(spec, spec.game.view(step.before, seat))
        point = advisor.points(advisor.advise(Budget()), translator_for("en"))[0]
        if not point.is_plain:
            found.append(GivenHint(point.idea, point.is_specific))
        if len(found) == HINTS_PER_GAME:
            break
    return found


def hint_rows(run: Run, name: str) -> Iterator[Row]:
    hints = [hint for game in run.map(partial(hints_of, name), run.seeds(HINTS // HINTS_PER_GAME)) for hint in game]
    counts, title = Counter(hint.idea for hint in hints), f"{name.title()}, {len(hints)} hints"
    for idea in sorted(spec_of(name).coach.get().ideas.names, key=lambda idea: -counts[idea]):
        part = share(counts[idea], len(hints))
        yield Row(f"{title}: `{idea}`", part.percent, "", "at most 30 %", part.value <= MOST_FOR_AN_IDEA)
    vague = share(sum(not hint.is_specific for hint in hints), len(hints))
    yield Row(f"{title}: no specific reason", vague.percent, "", "under 10 %", vague.value < MOST_UNSPECIFIC)


def measure(run: Run) -> Iterator[Row]:
    for name in (name for name in LISTED_GAMES if run.includes(name) and spec_of(name).coach):
        ideas = spec_of(name).coach.get().ideas
        if unknown := set(run.parts) - (known := {"bot", "ablation", "hints", *ideas.names}):
            raise SystemExit(f"no such part: {', '.join(sorted(unknown))}. There are: {', '.join(sorted(known))}")
        left_out = [idea for idea in ideas.names if run.has_part("ablation") or run.has_part(idea)]
        whole = run.map(partial(result, name, ()), run.seeds(GAMES)) if left_out or run.has_part("bot") else []
        if run.has_part("bot"):
            yield from bot_rows(run, name, whole)
        for idea in left_out:
            without = run.map(partial(result, name, (idea,)), run.seeds(GAMES))
            yield paired(f"{name.title()}: what `{idea}` adds", whole, without, idea in ideas.main)
        if run.has_part("hints"):
            yield from hint_rows(run, name)
