"""Players that see only the view."""

from collections.abc import Mapping, Sequence
from random import Random

from solvers.core.budget import Budget
from solvers.core.game import Bot
from solvers.mammoth import rules
from solvers.mammoth.advice import trials
from solvers.mammoth.advice.choices import Choices
from solvers.mammoth.state import ROOMS, Effect, State

_WANTED = {Effect.SPRAY: 2.0, Effect.SNIPE: 1.5, Effect.CATCH: 1.0, Effect.RUN: 0.4}
_LOOK_AHEAD = 2
_WON = 100_000


def random(view: State, legal_moves: Sequence[str], rng: Random) -> str:
    return rng.choice(legal_moves)


def easy(view: State, legal_moves: Sequence[str], rng: Random) -> str:
    """Greedy: the move that gains most within two moves, by a rule of thumb."""
    # Each move costs a little, and "end" comes first among equals, so a move that gains nothing is never made.
    moves = reversed(rules.legal_moves(view))
    return str(max(moves, key=lambda move: _promise(rules.apply(view, move), _LOOK_AHEAD - 1) - (move.verb != "end")))


def strong(view: State, legal_moves: Sequence[str], rng: Random) -> str:
    """The first move of the hint's line."""
    choices = Choices(view)
    return str(choices.moves(trials.chosen(view, choices, Budget()))[0])


def _promise(state: State, moves: int) -> float:
    following = [move for move in rules.legal_moves(state) if move.verb != "end"] if moves else []
    return max([_thumb(state), *(_promise(rules.apply(state, move), moves - 1) - 1 for move in following)])


def _thumb(state: State) -> float:
    """Close doors, thin out the rooms that are nearly empty, stand in one, and research cards that remove mammoths."""
    if state.won:
        return _WON
    wanted = [room for room in ROOMS if room in state.rules.exits - state.closed and state.mammoths[room - 1]]
    nearness = {room: 1 / state.mammoths[room - 1] for room in wanted}
    beside = max((nearness.get(room, 0) for room in state.rules.neighbours[state.room]), default=0)
    place = 10 * (state.room in wanted) + 30 * nearness.get(state.room, 0) + 12 * beside
    cards = (state.rules.card[name] for name in state.hand + state.draw + state.discard)
    deck = sum(_WANTED.get(card.effect, 0) * card.power for card in cards)
    dangers = sum(state.dangers[room - 1] for room in ROOMS if room not in state.closed)
    doors = 200 * state.doors_closed + 60 * sum(nearness.values())
    return doors + place + 10 * deck + 4 * len(state.badges) - 3 * sum(state.mammoths) - 4 * dangers


BOTS: Mapping[str, Bot[State]] = {"random": random, "easy": easy, "strong": strong}
