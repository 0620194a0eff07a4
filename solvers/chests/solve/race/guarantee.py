"""Solve in a battle: the best end of the round that the seat to move can be proved to force, and how."""

from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from solvers.chests.rules import referee, rounds
from solvers.chests.rules.notation import Move
from solvers.chests.rules.state import Phase, State
from solvers.chests.solve.race.battle import BattleRace, Node
from solvers.chests.solve.race.battle_search import BattleSearch, Plan
from solvers.chests.solve.race.budget import OutOfTime
from solvers.chests.solve.race.conditions import Unless, conditions
from solvers.chests.solve.race.definitions import PASS, RESULTS, RaceAction, RaceOutcome, RaceSolution, outcome_of
from solvers.chests.solve.race.endings import Aim, Chests, possible_endings, sure_end
from solvers.chests.solve.race.listed import listed_race
from solvers.chests.solve.race.own_turns import OwnTurn
from solvers.chests.solve.race.own_ways import OwnWays
from solvers.chests.solve.race.solver import RaceTurns
from solvers.core.budget import Budget, PositionBudget

_POSITIONS = 3000  # for one search; an aim that needs more counts as not proved
_KINDS = ("pass", "pick", "wait")  # of turn, in the order of preference among equals


class Guarantee(NamedTuple):
    race: RaceSolution
    unless: tuple[Unless, ...] = ()
    plan: Plan = Plan()
    winning_round: int | None = None  # by whose end the plan wins the game


class _Rank(NamedTuple):
    result: int  # its place in RESULTS
    wins_later: bool
    points: int
    lead: int  # minus the best rival's total

    @property
    def stated(self) -> tuple[int, ...]:
        """The part that the answer's first sentence gives."""
        return self[:2] if self.wins_later or RESULTS[self.result] == "win" else self[:3]


class _Best(NamedTuple):
    rank: _Rank
    turn: OwnTurn
    plan: Plan


def best_guarantee(state: State, budget: Budget) -> Guarantee:
    """A player who is to name the starter is taken to name themself."""
    naming = (Move("start", numbers=(state.seat,)),) if state.phase is Phase.NAME else ()
    try:
        found = _guarantee(referee.apply(state, *naming) if naming else state, budget)
    except OutOfTime:
        return Guarantee(RaceSolution("unknown", "cancelled" if budget.cancelled else "time"))
    return found._replace(plan=Plan(naming + found.plan.turn, naming + found.plan.line))


def _guarantee(state: State, budget: Budget) -> Guarantee:
    if budget.spent:
        raise OutOfTime
    ways = OwnWays(state)
    peaceful, fighting = (_Outcomes(BattleRace(state, state.seat, fights, ways), budget) for fights in (False, True))
    hoped, sure = peaceful.best(), fighting.best()
    fights = sure.rank.stated >= hoped.rank.stated
    outcomes, best = (fighting, sure) if fights else (peaceful, hoped)
    outcome, line = outcomes.played_out(best)
    pass_now, pick_now = (outcomes.best_of(kind) for kind in _KINDS[:2])
    solution = RaceSolution(
        "solved",
        action=line[0][1],
        pick_now=outcomes.played_out(pick_now)[0] if pick_now else None,
        pass_now=outcomes.played_out(pass_now)[0] if pass_now else None,
        outcome=outcome,
        forced=tuple(map(outcomes.can_force_control, range(len(state.chests)))),
        line=line,
    )
    won = outcomes.winning_round(best.rank)
    return Guarantee(solution, conditions(state, state.seat, fights, won or state.turn), best.plan, won)


class _Outcomes:
    """One search for each rank that the round could end with: can the player get that rank or better?"""

    def __init__(self, race: BattleRace, budget: Budget) -> None:
        self._race, self._state, self._budget = race, race.state, budget
        self._scoring = listed_race(race.state, ())
        self._rank_of, self._search, self.best_of = cache(self._rank), cache(self._new_search), cache(self._best_of)
        picks = race.own_picks(race.start) + race.rival_picks(race.start)
        self._endings = list(possible_endings(race.state.chests, picks))
        self._ranks = sorted(set(map(self._rank_of, self._endings)))

    def best(self) -> _Best:
        """A player who must act, and has no move that the race knows, gets the worst rank and no plan."""
        idle = _Best(self._ranks[0], OwnTurn(self._state.chests, self._race.start.band), Plan())
        return max(filter(None, map(self.best_of, _KINDS)), key=lambda best: best.rank, default=idle)

    def can_force_control(self, chest: int) -> bool:
        aim = Aim(lambda chests: chests[chest].owner == self._state.seat)
        return self._first_turn(BattleSearch(self._race, aim), lambda _: True) is not None

    def winning_round(self, rank: _Rank) -> int | None:
        """The round by whose end every ending of this rank or better wins."""
        won = [self._winning_round(ending) for ending in self._endings if self._rank_of(ending) >= rank]
        return max(filter(None, won)) if all(won) else None

    def played_out(self, best: _Best) -> tuple[RaceOutcome, RaceTurns]:
        """The worst that can come of a turn, and a line that leads there if the searches can tell one."""
        line = [(self._state.seat, self._action(self._state.chests, best.turn))]
        if self._state.must_act and not best.turn.moves:
            line = [(self._state.seat, RaceAction("wait"))]
        self._race.budget = PositionBudget(_POSITIONS, self._budget)
        with suppress(OutOfTime):
            chests, rest = self._rest_of_round(best)
            if self._rank_of(chests) == best.rank:
                return outcome_of(self._scoring, chests), (*line, *rest)
        ending = next(ending for ending in self._endings if self._rank_of(ending) == best.rank)
        chests = tuple(
            end._replace(value=end.value and max(1, now.value - (end.owner != now.owner)))
            for now, end in zip(best.turn.chests, ending, strict=True)
        )
        return outcome_of(self._scoring, chests), tuple(line)

    def _best_of(self, kind: str) -> _Best | None:
        def is_wanted(turn: OwnTurn) -> bool:
            return self._action(self._state.chests, turn).kind == kind

        found: dict[int, _Best] = {}

        def fails(level: int) -> bool:
            if proof := self._first_turn(self._search(self._ranks[level]), is_wanted):
                found[level] = _Best(self._ranks[level], *proof)
            return proof is None

        if not fails(0):
            bisect_left(range(len(self._ranks)), True, lo=1, key=fails)
        return found[max(found)] if found else None

    def _first_turn(self, search: BattleSearch, is_wanted: Callable[[OwnTurn], bool]) -> tuple[OwnTurn, Plan] | None:
        self._race.budget = PositionBudget(_POSITIONS, self._budget)
        try:
            return search.first_turn(is_wanted)
        except OutOfTime:
            if self._budget.spent:
                raise
            return None

    def _rest_of_round(self, best: _Best) -> tuple[Chests, RaceTurns]:
        """The player keeps its rank, and the rivals deny it the next."""
        race, state = self._race, self._state
        keeping = self._search(best.rank)
        denying = self._search(next((rank for rank in self._ranks if rank > best.rank), None))
        node, line = race.start.after(best.turn), list[tuple[int, RaceAction]]()
        passes = 0 if best.turn.moves or state.activation else state.passes + 1
        while passes < state.players:
            place, before = len(line) % state.players, node
            if place < len(race.rivals):
                seat, (action, node) = race.rivals[place].seat, self._reply(denying, node, place)
            else:
                turn = keeping.choice(node) or OwnTurn(node.chests, node.band)
                seat, action, node = state.seat, self._action(node.chests, turn), node.after(turn)
            line.append((seat, action))
            passes = passes + 1 if node == before else 0
        return node.chests, tuple(line)

    def _reply(self, denying: BattleSearch, node: Node, place: int) -> tuple[RaceAction, Node]:
        """A rival passes if that is enough, and lets nobody end the round with the player better off."""
        if denying.aim.is_met(node.chests) or denying.holds(node, place + 1):
            for counts, after in self._race.rival_turns(node, place):
                if not denying.holds(after, place + 1):
                    return RaceAction("pick", counts), after
        return PASS, node

    def _new_search(self, least: _Rank | None) -> BattleSearch:
        return BattleSearch(self._race, Aim(lambda chests: least is not None and self._rank_of(chests) >= least))

    def _rank(self, chests: Chests) -> _Rank:
        result, points, lead = outcome_of(self._scoring, chests).rank
        return _Rank(result, (self._winning_round(chests) or 0) > self._state.turn, points, lead)

    def _winning_round(self, chests: Chests) -> int | None:
        state = self._state
        end = sure_end(state.score, chests, state.turn, rounds.last_round(state))
        return end.round if end and end.winner == state.seat else None

    @staticmethod
    def _action(before: Chests, turn: OwnTurn) -> RaceAction:
        picks = tuple(was.value - now.value for was, now in zip(before, turn.chests, strict=True))
        return RaceAction("pick", picks) if any(picks) else RaceAction("wait") if turn.moves else PASS
