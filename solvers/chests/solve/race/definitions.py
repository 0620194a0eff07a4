"""The question that the race solver is asked, and its answer."""

from typing import Literal, NamedTuple

from solvers.chests.rules.pieces import Picker
from solvers.chests.rules.scoring import Chest, income, score_after_round, seats_at_winning_score
from solvers.chests.rules.verbs import ALCHEMY, BEFORE_THE_ACTIONS, CORRECTIONS, MELEE, SHOOTING, VerbCoverage

COVERAGE = VerbCoverage(
    "the lock race",
    # It counts AP, walks and picks in the same unit.
    modelled={"pick": {"cost": 1, "halts": False}, "walk": {"cost": 1, "halts": False}, "done": {}, "pass": {}},
    left_out={
        "the race begins after them": BEFORE_THE_ACTIONS,
        "nobody fights, shoots or casts, as its answers say": (*MELEE, *SHOOTING, *ALCHEMY),
        "a model only walks to its chest": ("run",),
        "the trap is taken to fell nobody": ("maces",),
        "they are not moves of a player": CORRECTIONS,
    },
)

RaceResult = Literal["loss", "draw", "open", "win"]
RESULTS: tuple[RaceResult, ...] = ("loss", "draw", "open", "win")


class Race(NamedTuple):
    """The rest of a round, reduced to the chests and the models that can pick them."""

    players: int
    chests: tuple[Chest, ...]
    score: tuple[int, ...]
    seat: int  # to move
    pickers: tuple[Picker, ...]
    passes: int = 0  # in a row, just before this turn
    must_act: bool = False
    active: int | None = None  # the mover's card whose activation is under way, and has spent AP
    spare: tuple[int, ...] = ()  # for each seat, the AP of its other models, which can only wait


class RaceAction(NamedTuple):
    """One turn. A wait spends AP and picks nothing. In an activation under way, a pass only ends that activation."""

    kind: Literal["pick", "wait", "pass"]
    picks: tuple[int, ...] = ()  # how many on each chest; empty unless it picks
    card: int | None = None  # the card activated, whose models all walk up to their chests
    picker: int | None = None  # for a wait, the index of the picker that spends the AP, where that matters


class RaceOutcome(NamedTuple):
    """The end of the round, for the seat that was to move."""

    result: RaceResult
    income: tuple[int, ...]
    chests: tuple[Chest, ...]
    rank: tuple[int, int, int]  # more is better: the result, own VP this round, minus the best rival's total


class RaceSolution(NamedTuple):
    """The solver's answer. If its status is "unknown", it holds nothing but why the search stopped."""

    status: Literal["solved", "unknown"]
    stopped: Literal["time", "cancelled"] | None = None
    action: RaceAction | None = None
    pick_now: RaceOutcome | None = None
    pass_now: RaceOutcome | None = None
    outcome: RaceOutcome | None = None
    forced: tuple[bool, ...] = ()  # whether the mover, caring for that chest alone, can end the round in control
    line: tuple[tuple[int, RaceAction], ...] = ()


PASS = RaceAction("pass")


def outcome_of(race: Race, chests: tuple[Chest, ...]) -> RaceOutcome:
    score, gains = score_after_round(race.score, chests), income(chests, race.players)
    result = _result(seats_at_winning_score(score), race.seat)
    best_rival = max((points for seat, points in enumerate(score, 1) if seat != race.seat), default=0)
    return RaceOutcome(result, gains, chests, (RESULTS.index(result), gains[race.seat - 1], -best_rival))


def _result(ahead: tuple[int, ...], seat: int) -> RaceResult:
    if len(ahead) == 1:
        return "win" if ahead == (seat,) else "loss"
    return "draw" if ahead else "open"
