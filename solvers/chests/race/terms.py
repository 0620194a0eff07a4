"""The question that the race solver is asked, and its answer."""

from typing import Literal, NamedTuple

from solvers.chests.scoring import Chest, income, leaders, scored

Result = Literal["loss", "draw", "open", "win"]
RESULTS: tuple[Result, ...] = ("loss", "draw", "open", "win")


class Picker(NamedTuple):
    """A model that stays with one chest."""

    seat: int
    chest: int  # from 0
    ap: int
    walks: int = 0  # the AP that it must spend to arrive
    card: int | None = None  # None once its activation is over, which leaves it activations of 1 AP
    just_picked: bool = False  # counts only in the activation under way


class Race(NamedTuple):
    players: int
    chests: tuple[Chest, ...]
    score: tuple[int, ...]
    seat: int  # to move
    pickers: tuple[Picker, ...]
    passes: int = 0  # in a row, just before this turn
    must_act: bool = False
    active: int | None = None  # the mover's card whose activation is under way, and has spent AP
    spare: tuple[int, ...] = ()  # for each seat, the AP of its other models, which can only wait


class Action(NamedTuple):
    """One turn. A wait spends AP and picks nothing. In an activation under way, a pass only ends that activation."""

    kind: Literal["pick", "wait", "pass"]
    picks: tuple[int, ...] = ()  # how many on each chest; empty unless it picks
    card: int | None = None  # the card activated, whose models all walk up to their chests
    picker: int | None = None  # for a wait, the index of the picker that spends the AP, where that matters


class Outcome(NamedTuple):
    """The end of the round, for the seat that was to move."""

    result: Result
    income: tuple[int, ...]
    chests: tuple[Chest, ...]
    rank: tuple[int, int, int]  # more is better: the result, own VP this round, minus the best rival's total


class Verdict(NamedTuple):
    """An unknown verdict holds nothing but why it stopped."""

    status: Literal["solved", "unknown"]
    stopped: Literal["time", "cancelled"] | None = None
    action: Action | None = None
    pick_now: Outcome | None = None
    pass_now: Outcome | None = None
    outcome: Outcome | None = None
    forced: tuple[bool, ...] = ()  # whether the mover, caring for that chest alone, can end the round in control
    line: tuple[tuple[int, Action], ...] = ()


PASS = Action("pass")


def outcome_of(race: Race, chests: tuple[Chest, ...]) -> Outcome:
    score, gains = scored(race.score, chests), income(chests, race.players)
    result = _result(leaders(score), race.seat)
    best_rival = max((points for seat, points in enumerate(score, 1) if seat != race.seat), default=0)
    return Outcome(result, gains, chests, (RESULTS.index(result), gains[race.seat - 1], -best_rival))


def _result(ahead: tuple[int, ...], seat: int) -> Result:
    if len(ahead) == 1:
        return "win" if ahead == (seat,) else "loss"
    return "draw" if ahead else "open"
