"""What is proved about a battle's lock race, in words: the result with its conditions, and the turn to play."""

from collections.abc import Iterator
from typing import NamedTuple

from solvers.chests.rules import referee, rounds
from solvers.chests.rules.notation import Move
from solvers.chests.rules.state import State
from solvers.chests.solve.race.conditions import Unless
from solvers.chests.solve.race.definitions import RaceAction, RaceOutcome, RaceResult
from solvers.chests.solve.race.guarantee import Guarantee
from solvers.chests.solve.settled import Settled, sure_to_finish
from tutor.core.translation import Translator
from tutor.games.chests import wording


class BattleSolution(NamedTuple):
    guarantee: Guarantee  # for this round
    end: Settled | None = None  # of the game, if that is proved

    @property
    def unless(self) -> tuple[Unless, ...]:
        return self.end.unless if self.end else self.guarantee.unless

    def steps(self, view: State) -> Iterator[tuple[State, Move]]:
        """The moves to play now, each after the state that it is played in. None if they would secure nothing."""
        is_won = self.end and self.end.result == "win"
        plan = self.end.plan if self.end and is_won else self.guarantee.plan
        for move in plan.turn if is_won or _secures_something(view, self) else ():
            yield view, move
            view = referee.apply(view, move)


def point(view: State, solution: BattleSolution, translator: Translator) -> str:
    """The first sentence says what is proved, with every condition. The next says what to do."""
    outcome, steps = solution.guarantee.race.outcome, list(solution.steps(view))
    assert outcome
    if solution.end:
        claim = end_text(view, solution.end, translator)
    elif not _secures_something(view, solution):
        return translator("chests-race-nothing", result=result_of(view, outcome))
    else:
        points, unless = outcome.income[view.seat - 1], conditions(view, solution.unless, translator)
        claim = translator("chests-race-at-worst", result=result_of(view, outcome), points=points, unless=unless)
    return f"{claim} {_turn_text(view, steps, translator)}" if steps else claim


def end_text(view: State, end: Settled, translator: Translator) -> str:
    if end.result == "draw" and end.is_inevitable and len(seats := sure_to_finish(view)) > 1:
        you_first = sorted(0 if seat == view.decider else seat for seat in seats)
        who = translator.listed(translator("chests-who", seat=seat) for seat in you_first)
        return translator("chests-settled-tie", who=who, count=len(seats), you=int(view.decider in seats))
    return translator(
        "chests-settled",
        result="inevitable" if end.result == "draw" and end.is_inevitable else end.result,
        seat=end.winner or 0,
        when=translator("chests-settled-when", round=end.round, now=int(end.round == view.turn)),
        unless=conditions(view, end.unless, translator, is_own=end.result == "win"),
    )


def action_text(action: RaceAction, translator: Translator) -> str:
    picks = [translator("chests-race-picks", count=count, chest=n) for n, count in enumerate(action.picks, 1) if count]
    return translator("chests-race-action", kind=action.kind, picks=translator.listed(picks))


def result_of(view: State, outcome: RaceOutcome) -> RaceResult:
    """The race knows only the score. A game that is still open after its last round is a draw."""
    return "draw" if outcome.result == "open" and view.turn >= rounds.last_round(view) else outcome.result


def _secures_something(view: State, solution: BattleSolution) -> bool:
    """Whether the advice is worth following. Where every turn is as bad at worst, the race cannot choose one."""
    race = solution.guarantee.race
    if race.outcome is None or race.outcome.result == "loss":
        return False
    is_better_than_passing = race.pass_now is not None and race.outcome.rank[:2] > race.pass_now.rank[:2]
    is_better_than_picking = race.pick_now is not None and race.outcome.rank[:2] > race.pick_now.rank[:2]
    is_last = result_of(view, race.outcome) == "draw"
    return is_better_than_passing or is_better_than_picking or is_last or race.outcome.income[view.seat - 1] > 0


def conditions(view: State, unless: tuple[Unless, ...], translator: Translator, is_own: bool = True) -> str:
    attack = translator("chests-unless-attack", core=view.core.name, own=int(is_own))
    return translator("chests-unless", kinds="-and-".join(unless) or "none", attack=attack)


def _turn_text(view: State, steps: list[tuple[State, Move]], translator: Translator) -> str:
    moves = [move for _, move in steps]
    models = dict.fromkeys(wording.name(view, move.model) for move in moves if move.model is not None)
    if not models:
        return " ".join(f"{wording.instruction(before, move, translator)}." for before, move in steps)
    chests = [move.number for move in moves if move.verb == "pick"]
    picks = [translator("chests-race-picks", count=chests.count(n), chest=n) for n in dict.fromkeys(chests)]
    return translator(
        "chests-race-turn",
        models=translator.listed(list(models)),
        count=len(picks),
        picks=translator.listed(picks),
        naming=int(moves[0].verb == "start"),
    )
