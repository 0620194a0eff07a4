"""Whether a player can force an aim in the race on the table, and the moves that do it.

A rival's turn that picks nothing is searched as a pass. What it could gain by such a turn, it is given for nothing: it
pays for its way only when it picks, it is taken to stand wherever it hinders most, and it always has one more turn.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from solvers.chests.rules import referee, rounds
from solvers.chests.rules.notation import Move
from solvers.chests.rules.state import Phase, State
from solvers.chests.solve.race.battle import BattleRace, Node
from solvers.chests.solve.race.endings import Aim
from solvers.chests.solve.race.own_turns import OwnTurn
from solvers.chests.solve.race.own_ways import STEP, step_ends
from solvers.core.errors import IllegalMove

_VISIBLE_STEP = 0.2


class Plan(NamedTuple):
    """Moves that the referee has accepted."""

    turn: tuple[Move, ...] = ()  # to play now, as far as the first roll; none if it is not the player's turn
    line: tuple[
        Move, ...
    ] = ()  # the player's, to the end of the round, if the rivals pass and every trap does its worst


class BattleSearch:
    """The search for one aim. Its methods raise OutOfTime once the race's budget is spent."""

    def __init__(self, race: BattleRace, aim: Aim) -> None:
        self.race, self.aim = race, aim
        self._chosen: dict[Node, OwnTurn | None] = {}
        self._replies: dict[tuple[Node, int], bool] = {}

    def plan(self) -> Plan | None:
        """How the aim is forced, whoever is to move. None if that is not proved."""
        if not self._is_possible(self.race.start):
            return None
        if self.race.state.seat != self.race.seat:
            return Plan() if self._holds_from_a_rivals_turn() else None
        found = self.first_turn()
        return found and found[1]

    def first_turn(self, is_wanted: Callable[[OwnTurn], bool] = lambda _: True) -> tuple[OwnTurn, Plan] | None:
        """The most direct of the wanted turns that forces the aim, for a player who is to move."""
        for turn in self._first_turns(is_wanted) if self._is_possible(self.race.start) else ():
            if plan := self._replayed(turn):
                return turn, plan
        return None

    def holds(self, node: Node, place: int) -> bool:
        """Whether the aim is forced after an action, with the rival at this place to move, or else the player."""
        if (known := self._by_bounds(node)) is not None:
            return known
        if place == len(self.race.rivals):
            return self.choice(node) is not None
        if (node, place) not in self._replies:
            self.race.count()
            self._replies[node, place] = self._holds_after_picks(node, place) and self.holds(node, place + 1)
        return self._replies[node, place]

    def choice(self, node: Node) -> OwnTurn | None:
        """The turn that keeps the aim forced, once the rivals have had one. A pass has no moves."""
        if node not in self._chosen:
            self.race.count()
            if self._can_pass(node):
                self._chosen[node] = OwnTurn(node.chests, node.band)
            else:
                self._chosen[node] = next(self._holding(node, self.race.later_turns(node)), None)
        return self._chosen[node]

    def _is_possible(self, node: Node) -> bool:
        return self.aim.is_possible(node.chests, self.race.own_picks(node))

    def _by_bounds(self, node: Node) -> bool | None:
        if self.aim.is_sure(node.chests, self.race.rival_picks(node)):
            return True
        return None if self._is_possible(node) else False

    def _holds_after_picks(self, node: Node, place: int) -> bool:
        undecided = []
        for _, after in self.race.rival_turns(node, place):
            if (known := self._by_bounds(after)) is False:
                return False
            if known is None:
                undecided.append(after)
        # The picks that spoil the aim are the likeliest to refute it.
        undecided.sort(key=lambda after: self.aim.is_met(after.chests))
        return all(self.holds(after, place + 1) for after in undecided)

    def _can_pass(self, node: Node) -> bool:
        places = range(len(self.race.rivals))
        return self.aim.is_met(node.chests) and (
            self._by_bounds(node) or all(self._holds_after_picks(node, place) for place in places)
        )

    def _first_turns(self, is_wanted: Callable[[OwnTurn], bool]) -> Iterator[OwnTurn]:
        state, start = self.race.state, self.race.start
        passing = OwnTurn(start.chests, start.band)
        if not (state.activation or state.must_act) and is_wanted(passing):
            ends_the_round = _is_round_over(state, rounds.pass_turn(state))
            if self.aim.is_met(start.chests) and (ends_the_round or self._can_pass(start)):
                yield passing
        yield from self._holding(start, filter(is_wanted, self.race.first_turns()))

    def _holding(self, node: Node, turns: Iterable[OwnTurn]) -> Iterator[OwnTurn]:
        """The turns that force the aim: first those that leave nothing to do, then those that meet it for now."""
        undecided = []
        for turn in turns:
            if known := self._by_bounds(node.after(turn)):
                yield turn
            elif known is None:
                undecided.append(turn)
        undecided.sort(key=lambda turn: not self.aim.is_met(turn.chests))
        yield from (turn for turn in undecided if self.holds(node.after(turn), 0))

    def _holds_from_a_rivals_turn(self) -> bool:
        state, start = self.race.state, self.race.start
        place = [rival.seat for rival in self.race.rivals].index(state.seat)
        if state.activation:
            return all(self.holds(after, place + 1) for after in self.race.rival_activation_endings(place))
        may_end_first = state.passes + len(self.race.rivals) - place >= state.players
        return (not may_end_first or self.aim.is_met(start.chests)) and self.holds(start, place)

    def _replayed(self, first: OwnTurn) -> Plan | None:
        """The plan that begins with this turn, if the referee accepts it and the round then ends as it should."""
        start = state = self.race.state
        node, line = self.race.start, list[Move]()
        turn: OwnTurn | None = first
        try:
            now = self._as_played(state, first, node.after(first))
            while turn is not None and not _is_round_over(start, state):
                node = node.after(turn)
                for move in self._as_played(state, turn, node):
                    line.append(move)
                    state = _with_worst_trap(referee.apply(state, move))
                while state.seat != start.seat and not _is_round_over(start, state):
                    state = rounds.pass_turn(state)
                turn = first if _is_round_over(start, state) else self.choice(node)
        except IllegalMove:
            return None
        return Plan(_until_a_roll(start, now), tuple(line)) if turn and self.aim.is_met(state.chests) else None

    def _as_played(self, state: State, turn: OwnTurn, after: Node) -> list[Move]:
        """A turn's moves, each step with its end point, and then the move that ends the turn if it needs one."""
        if not turn.moves:
            return [Move("done" if state.activation else "pass")]
        # A step that one can see will do, where nothing depends on the models' places after this turn.
        is_free = self._by_bounds(after) and len({move.model for move in turn.moves}) == 1
        moves = []
        for move in turn.moves:
            if move.verb == "walk" and move.point is None:
                assert move.model is not None
                lengths = (_VISIBLE_STEP, STEP) if is_free else (STEP,)
                end = next((end for inches in lengths for end in step_ends(state, move.model, inches)), None)
                move = move._replace(point=end or state.models[move.model].at)  # the referee refuses the latter
            moves.append(move)
            state = _with_worst_trap(referee.apply(state, move))
        return [*moves, Move("done")] if state.activation else moves


def _is_round_over(start: State, state: State) -> bool:
    return state.ending is not None or state.turn > start.turn


def _with_worst_trap(state: State) -> State:
    if state.phase is not Phase.TRAP:
        return state
    return referee.apply(state, Move("maces", numbers=(state.chests[state.opened].first,)))


def _until_a_roll(state: State, moves: list[Move]) -> tuple[Move, ...]:
    for count, move in enumerate(moves, 1):
        state = referee.apply(state, move)
        if state.phase is Phase.TRAP:
            return tuple(moves[:count])
    return tuple(moves)
