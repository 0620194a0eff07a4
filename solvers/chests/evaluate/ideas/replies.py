"""What a turn throws away for certain, and the rival's real moves that punish it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from solvers.chests.evaluate import next_move
from solvers.chests.evaluate.evaluator import ChestsTurn
from solvers.chests.evaluate.ideas.contrast import turn_facts
from solvers.chests.evaluate.ideas.facts import Fact, Idea, Topic
from solvers.chests.evaluate.ideas.lock_facts import inches_from_range
from solvers.chests.evaluate.ideas.result import Result, result_of
from solvers.chests.rules import rounds
from solvers.chests.rules.state import Phase, State
from solvers.chests.solve.settled import forced_win, settled
from solvers.core.analysis import Comparison, Turn


class Reply(NamedTuple):
    """A rival's picks at a chest, played through the referee. Any rival before it has passed."""

    result: Result
    chest: int

    @property
    def opens(self) -> bool:
        return not self.result.end.chests[self.chest].value


class Miss(NamedTuple):
    kind: Literal["win", "loss", "draw", "gift", "point"]
    idea: Idea
    chest: int | None = None
    seat: int = 0  # the rival who gains by it


def exact_miss(view: State, comparison: Comparison) -> Miss | None:
    turn, best = comparison.turn, comparison.best
    if turn.moves == best.moves or view.phase not in (Phase.ACT, Phase.NAME):
        return None
    played, better = result_of(view, turn.moves), result_of(view, best.moves)
    if isinstance(best, ChestsTurn) and best.forces_win:
        is_kept = played.end.winner == played.seat or forced_win(played.end, played.seat)
        return None if is_kept else Miss("win", Idea.RACE_TO_SEVEN)
    if best.outlook.proved:
        return None
    if played.end.winner not in (None, played.seat) and not better.end.ending:
        return Miss("loss", Idea.RACE_TO_SEVEN, seat=played.end.winner or 0)
    if _is_drawn(view, turn) and not _is_drawn(view, best):
        return Miss("draw", Idea.AVOID_DRAW)
    for chest in played.locked:
        is_chosen = played.end.chests[chest] != view.chests[chest] or not better.end.chests[chest].value
        if is_chosen and (reply := _gift(view, turn, best, chest)):
            return Miss("gift", Idea.NO_GIFT, chest, reply.result.seat)
        is_left = played.ends_round and played.end.chests[chest].owner != played.seat
        if is_left and _fact(view, best, Topic.CONTROL, chest).case == "safe" and not better.leaves_fight:
            return Miss("point", Idea.LAST_PICK, chest)
    return None


def punishing_reply(view: State, turn: Turn, best: Turn) -> Reply | None:
    """A rival opens a chest, or takes one that the mover cannot take back. The best turn allows neither."""
    if view.phase not in (Phase.ACT, Phase.NAME):
        return None
    played = result_of(view, turn.moves)
    for chest in played.locked:
        if reply := _gift(view, turn, best, chest):
            return reply
    for chest in played.locked:
        count, holds = _fact(view, turn, Topic.COUNT, chest), played.end.chests[chest].owner == played.seat
        is_exposed = holds and count.case == "behind" and not count.count
        is_avoided = (other := _fact(view, best, Topic.COUNT, chest)).case != "behind" or other.count
        if is_exposed and is_avoided and (reply := next(_replies(played, chest), None)):
            return reply
    return None


def _fact(view: State, turn: Turn, topic: Topic, chest: int | None = None) -> Fact:
    return next(fact for fact in turn_facts(view, turn.moves) if fact.subject == (topic, chest))


def _is_drawn(view: State, turn: Turn) -> bool:
    """Whether the game is a draw after the turn, whatever anybody plays."""
    if _fact(view, turn, Topic.DRAW).case != "tie":
        return False
    end = settled(result_of(view, turn.moves).end, view.decider)
    return bool(end and end.result == "draw" and end.is_inevitable)


def _gift(view: State, turn: Turn, best: Turn, chest: int) -> Reply | None:
    if _fact(view, turn, Topic.GIFT, chest).case != "now" or _fact(view, best, Topic.GIFT, chest).case == "now":
        return None
    return next((reply for reply in _replies(result_of(view, turn.moves), chest) if reply.opens), None)


def _replies(played: Result, chest: int) -> Iterator[Reply]:
    """Each way to pick the chest before the mover plays again. There is none if dice could change the table first."""
    state = played.end
    while state.phase is Phase.ACT and state.seat != played.seat and state.turn == played.view.turn:
        ready = sorted(rounds.ready_models(state), key=lambda index: inches_from_range(state.models[index], chest))
        for index in ready:
            if played.picks_left.models[index].in_one_turn[chest] and (result := _picks(state, index, chest)):
                yield Reply(result, chest)
        state = rounds.pass_turn(state)


def _picks(state: State, index: int, chest: int) -> Result | None:
    """As far as the last pick that a model can make, and then the others of its card."""
    result, picked = Result((), (state,)), None
    card = (each for each in rounds.ready_models(state) if state.models[each].card == state.models[index].card)
    for acting in dict.fromkeys([index, *card]):
        while (not result.moves or result.goes_on) and (
            move := next_move.first_legal(result.end, [next_move.towards_pick(result.end, acting, chest)])
        ):
            result = result.then(move)
            picked = result if move.verb == "pick" else picked
    return picked
