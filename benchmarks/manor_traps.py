"""The manor's reach and trap lines, beside plain enumeration, and on a board of ten times the squares.

Unless a row says warm, the tables of paths are emptied before every question, for us and for the peer. OR-Tools is
already imported, and the board's graph is already built.
"""

import gc
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.figures import Row, allocated, at_least, at_most, median, p95, rounded, share, speed_up, timed
from benchmarks.run import Run
from solvers.core import cpsat
from solvers.core.budget import Budget
from solvers.manor.evaluate.bots import strong
from solvers.manor.rules import reach, referee
from solvers.manor.rules.board_cache import clear_board_caches
from solvers.manor.rules.floor_plan import default_board
from solvers.manor.rules.game import GAME
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.question import GoalName, TrapQuestion
from solvers.manor.rules.state import Phase, View
from solvers.manor.solve.roll_counts import door_chance, trap_chances
from solvers.manor.solve.solution import Solution
from solvers.manor.solve.solver import lookahead_for, solve
from tests.support import manor_enumeration
from tests.support.manor_positions import card_for, large_board, others, roll, scattered, without_a_line

TITLE = "Manor: trap lines (caches are cold, unless a row says warm)"

_SPEED_UP = 15
_THREE_TURN_SECONDS = 4
_KINDS = {"forced": "forced", "none": "refuted"}


class QuestionKind(NamedTuple):
    """A kind of two-turn question. We and the peer get the same seconds."""

    seconds: float
    any_defender_roll: bool = False
    any_next_roll: bool = False
    pawns: int = len(PAWNS)
    highest: int = 6  # of the dice of this roll and the defender's
    warm: bool = False


class TimedAnswer(NamedTuple):
    status: str
    verdict: float  # seconds
    whole: float  # with the estimate that follows a refutation


class ProcessorBudget(Budget):
    """Counts processor time, so that other work on the machine cuts no search short."""

    def __init__(self, seconds: float) -> None:
        super().__init__()
        self._deadline = time.process_time() + seconds

    @property
    def spent(self) -> bool:
        return time.process_time() >= self._deadline


def clear_caches() -> None:
    clear_board_caches()
    gc.collect()


def posed(trial: QuestionKind, seed: int) -> tuple[View, TrapQuestion]:
    rng = Random(seed)
    view = without_a_line(rng, default_board(), card_for(seed), trial.pawns, trial.highest)
    defender_roll = None if trial.any_defender_roll else roll(rng, trial.highest)
    return view, TrapQuestion(others(view), True, defender_roll, None if trial.any_next_roll else roll(rng))


def ours(trial: QuestionKind, seed: int) -> TimedAnswer:
    view, question = posed(trial, seed)
    cpsat.load(Budget())
    if not trial.warm:
        clear_caches()
    verdicts = []

    def note(progress: Solution) -> None:
        if progress.status != "unknown":
            verdicts.append(time.perf_counter() - began)

    began = time.perf_counter()
    solution, whole = timed(lambda: solve(view, question, Budget(trial.seconds), note))
    return TimedAnswer(solution.status, min(verdicts, default=whole), whole)


def both(trial: QuestionKind, seed: int) -> tuple[TimedAnswer, TimedAnswer]:
    mine, (view, question) = ours(trial, seed), posed(trial, seed)
    clear_caches()
    status, seconds = timed(lambda: manor_enumeration.status(view, question, Budget(trial.seconds)))
    if "unknown" not in (status, mine.status) and status != mine.status:
        raise AssertionError(f"seed {seed} of {trial}: the solver says {mine.status}, and enumeration {status}")
    seconds = min(seconds, trial.seconds)
    return mine, TimedAnswer(status, seconds, seconds)


def _compared_rows(
    name: str, trial: QuestionKind, pairs: Sequence[tuple[TimedAnswer, TimedAnswer]], has_target: bool = False
) -> Iterator[Row]:
    """The times to the verdict, for all positions and for each kind."""
    groups = {"all": pairs} | {
        kind: [pair for pair in pairs if pair[0].status == status] for status, kind in _KINDS.items()
    }
    for kind, group in groups.items():
        if not group:
            continue
        mine, peer = ([answer.verdict for answer in side] for side in zip(*group, strict=True))
        cut = sum(answer.status == "unknown" for _, answer in group)
        bound, label = "at least " * bool(cut), f"{name}, {kind} ({len(group)})"
        cut_off = f"cut off at {trial.seconds:g} s in {cut} of {len(group)}"
        yield Row(f"{label}: median to the verdict", median(mine).time, f"{bound}{median(peer).time}; {cut_off}")
        ratio = speed_up(peer, mine)
        row = Row(f"{label}: times faster", bound + ratio.times)
        yield row._replace(target=f"{_SPEED_UP} ×", met=ratio.value >= _SPEED_UP) if has_target else row
    compared = sum("unknown" not in (mine.status, peer.status) for mine, peer in pairs)
    yield Row(f"{name}: verdicts compared", f"{compared} of {len(pairs)} finished on both sides; none differs")


def _spread(seconds: Sequence[float]) -> str:
    return f"{median(seconds).time}; 95th percentile {p95(seconds).time}"


def _times(name: str, answers: Sequence[TimedAnswer]) -> Iterator[Row]:
    yield Row(f"{name} ({len(answers)}): median to the verdict", _spread([answer.verdict for answer in answers]))
    yield Row(f"{name} ({len(answers)}): median to the whole answer", _spread([answer.whole for answer in answers]))


def _sample(
    run: Run, trial: QuestionKind, raced: int, count: int
) -> tuple[list[tuple[TimedAnswer, TimedAnswer]], list[TimedAnswer]]:
    """The peer uses up its time on nearly every position, so it gets only the first few."""
    pairs = run.map(partial(both, trial), run.seeds(raced))
    return pairs, [mine for mine, _ in pairs] + run.map(partial(ours, trial), run.seeds(count)[len(pairs) :])


def _given_rolls(run: Run) -> Iterator[Row]:
    name, trial = "Two turns, given rolls", QuestionKind(3)
    pairs, answers = _sample(run, trial, 50, 120)
    yield from _compared_rows(name, trial, pairs, has_target=True)
    for status, kind in _KINDS.items():
        # One that we could not decide counts against both kinds.
        if group := [answer for answer in answers if answer.status in (status, "unknown")]:
            label = f"{name}, {kind} ({len(group)}): 95th percentile to the"
            yield at_most(f"{label} verdict", p95([answer.verdict for answer in group]), 1)
            if status == "none":
                yield at_most(f"{label} whole answer, with its estimate", p95([answer.whole for answer in group]), 1)
    yield from _times(name, answers)
    yield from _times(f"{name}, warm", run.map(partial(ours, trial._replace(warm=True)), run.seeds(120)))
    # With twelve pawns the peer seldom finishes. Here it mostly does, which checks the answers.
    small = trial._replace(pawns=5, highest=2)
    yield from _compared_rows(
        "Two turns, 5 pawns, the first two rolls of 1s and 2s", small, run.map(partial(both, small), run.seeds(30))
    )


def _any_rolls(run: Run) -> Iterator[Row]:
    name, trial = "Two turns, any defender's roll", QuestionKind(5, any_defender_roll=True)
    pairs, answers = _sample(run, trial, 12, 100)
    decided = sum(answer.status != "unknown" and answer.verdict <= trial.seconds for answer in answers)
    forced = sum(answer.status == "forced" for answer in answers)
    peer = f"{sum(answer.status != 'unknown' for _, answer in pairs)} of the first {len(pairs)}"
    label = f"{name} ({len(answers)}, {forced} forced): decided within {trial.seconds:g} s"
    yield at_least(label, share(decided, len(answers)), 0.95, peer)
    yield from _times(name, answers)
    yield from _compared_rows(name, trial, pairs)
    yield from _times("Two turns, any rolls", run.map(partial(ours, trial._replace(any_next_roll=True)), run.seeds(20)))


def posed_in_three(goal: GoalName, seed: int) -> tuple[View, TrapQuestion]:
    """All four later rolls are given, and nothing is forced in two turns."""
    rng, board = Random(seed), default_board()
    while True:
        view = without_a_line(rng, board, card_for(seed))
        question = TrapQuestion(others(view), True, roll(rng), roll(rng), True, roll(rng), roll(rng), goal)
        if goal == "door":
            placement = view.public.placement
            nearest = min(view.mine, key=lambda pawn: board.door_distance[placement.squares[pawn]])
            view = view._replace(public=view.public._replace(placement=placement._replace(portrait=nearest)))
        if lookahead_for(view, question, Budget()).forcing_turn(2) is None:
            return view, question


def in_three(goal: GoalName, seed: int) -> tuple[str, float]:
    view, question = posed_in_three(goal, seed)
    clear_caches()
    began = time.process_time()
    return solve(view, question, ProcessorBudget(_THREE_TURN_SECONDS)).status, time.process_time() - began


def three_turns(run: Run, goal: GoalName) -> Iterator[Row]:
    answers = run.map(partial(in_three, goal), run.seeds(100))
    name = f"Three turns, {goal}, given rolls"
    yield at_most(f"{name} ({len(answers)}): median processor time", median([seconds for _, seconds in answers]), 2)
    decided = sum(status != "unknown" for status, _ in answers)
    yield Row(f"{name}: decided within {_THREE_TURN_SECONDS} s", share(decided, len(answers)).percent)
    for wanted, kind in _KINDS.items():
        if group := [seconds for status, seconds in answers if status == wanted]:
            yield Row(f"{name}, {kind} within that time ({len(group)}): median", _spread(group))


def all_reach(view: View) -> None:
    for steps in view.public.step_counts:
        for pawn in view.public.placement.living:
            reach.reach(view.public.placement, pawn, steps)


def table(view: View) -> None:
    public = view.public._replace(phase=Phase.ROLL, roll=(), dice=())
    solve(view._replace(public=public), TrapQuestion(others(view)), Budget())


def every_line(view: View) -> None:
    solve(view, TrapQuestion(others(view)), Budget())


def overlays(view: View) -> None:
    trap_chances(view.public, view.mine)
    door_chance(view.public)


def two_turns(view: View) -> None:
    rng = Random(sum(view.public.placement.squares))
    solve(view, TrapQuestion(others(view), True, roll(rng), roll(rng)), Budget())


def strong_turn(view: View) -> None:
    rng = Random(0)
    state = GAME.sample(view, rng)
    while referee.actor(state) == view.seat:
        state = GAME.apply(state, strong(GAME.view(state, view.seat), GAME.legal_moves(state), rng))


Work = Callable[[View], None]

_ONE_TURN: dict[str, Work] = {
    "Reach of all pawns, both dice": all_reach,
    "The 36-roll table": table,
    "Every line with this roll": every_line,
    "The overlays": overlays,
}
_GROWING: dict[str, Work] = {
    "Reach of all pawns": all_reach,
    "The 36-roll table": table,
    "Two turns, given rolls, whole answer": two_turns,
    "A strong turn": strong_turn,
}


def _cold(work: Work, view: View) -> float:
    clear_caches()
    return timed(partial(work, view))[1]


def one_turn(seed: int) -> list[float]:
    view = scattered(Random(seed), default_board(), card_for(seed))
    return [_cold(work, view) for work in _ONE_TURN.values()]


def _on(large: bool, seed: int) -> View:
    cpsat.load(Budget())
    return without_a_line(Random(seed), large_board() if large else default_board(), card_for(seed))


def seconds_on(large: bool, seed: int) -> list[float]:
    view = _on(large, seed)
    return [_cold(work, view) for work in _GROWING.values()]


def megabytes_on(large: bool, seed: int) -> list[float]:
    view, peaks = _on(large, seed), []
    for work in _GROWING.values():
        clear_caches()
        peaks.append(allocated(partial(work, view)))
    return peaks


def _growth(run: Run) -> Iterator[Row]:
    timed_seeds, traced_seeds = run.seeds(20), run.seeds(4)
    for large, board in ((False, default_board()), (True, large_board())):
        seconds = zip(*run.map(partial(seconds_on, large), timed_seeds), strict=True)
        megabytes = zip(*run.map(partial(megabytes_on, large), traced_seeds), strict=True)
        for name, times, peaks in zip(_GROWING, seconds, megabytes, strict=True):
            label = f"{name}, {len(board.graph):,} squares: median of {len(times)}; most Python memory of {len(peaks)}"
            memory = f"{rounded(max(peaks))} MB" if max(peaks) >= 1 else f"{rounded(1024 * max(peaks))} kB"
            yield Row(label, f"{median(times).time}; {memory}")


def measure(run: Run) -> Iterator[Row]:
    for name, seconds in zip(_ONE_TURN, zip(*run.map(one_turn, run.seeds(80)), strict=True), strict=True):
        yield Row(f"{name} ({len(seconds)}): median", _spread(seconds))
    yield from _given_rolls(run)
    yield from _any_rolls(run)
    yield from three_turns(run, "trap")
    yield from three_turns(run, "door")
    yield from _growth(run)
