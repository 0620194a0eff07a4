"""The trap solver's answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from solvers.manor.rules.notation import Move
from solvers.manor.rules.question import Roll


@dataclass(frozen=True)
class LineMove:
    """A move of a line, with its path and the card played after it. On a trap square, no card means `pass`."""

    move: Move
    path: tuple[int, ...] = ()
    card: str = ""


TrapLine = tuple[LineMove, ...]


class LaterTurn(NamedTuple):
    roll: Roll
    line: TrapLine  # empty if no pawn can move


@dataclass(frozen=True)
class Solution:
    question: Literal["this-roll", "before-the-roll", "two-turns", "three-turns"]
    engine: Literal["graph", "cp-sat"] = "graph"
    status: Literal["forced", "none", "unknown"] = "unknown"
    turns: int | None = None
    line: TrapLine = ()  # the forced line, or the first of its turns
    lines: tuple[TrapLine, ...] = ()  # every line with this roll, shortest first
    rolls: int | None = None  # of 36
    by_roll: Mapping[Roll, TrapLine] = field(default_factory=dict)  # the lower die first
    tried: TrapLine = ()  # a first turn that is not forced
    defender_roll: Roll | None = None
    defence: TrapLine | None = None  # refutes `tried`, or holds out best against `line`; empty if no pawn can move
    next_roll: Roll | None = None  # has `finish` after the defence, or no line if that is a refutation
    finish: TrapLine = ()  # the attacker's last turn
    later: tuple[LaterTurn, ...] = ()  # from the defence on, the defender's turns and the attacker's alternately
    ruled_out: int = 1  # in the three-turn and door questions, the goal is not forced in this many turns
    chance: float | None = None  # of `tried`, with all later rolls random
    error: float | None = None
    stopped: Literal["time", "cancelled", "players", "estimating", "not-to-move"] | None = None
    too_late: bool = False  # the turn limit leaves the attacker fewer turns than were asked about
    may_walk_out: bool = False  # instead of the forced trap, the defender may have to take the attacker's pawn out
    done: int = 0  # of `total`: first turns refuted, or with the engine cp-sat, the defender's rolls proved for one
    total: int = 0
