"""The bots. Each sees only the player's view, and none plays a plain-text card."""

from collections.abc import Mapping, Sequence
from random import Random

from solvers.core.game import Bot
from solvers.mammoth.evaluate import medium as medium_search
from solvers.mammoth.evaluate.evaluator import EVALUATOR
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.effects import CardRole
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import ROOMS, State

# For each unit of a role's strength. The bot sees no use in owning a card for any other role.
_ROLE_VALUES = {
    CardRole.REMOVES_AROUND: 2.0,
    CardRole.REMOVES_FROM_AFAR: 1.5,
    CardRole.REMOVES_HERE: 1.0,
    CardRole.MOVES_PLAYER: 0.4,
}
_DRAW_SCORE = 25
_WIN_SCORE = 100_000


def random(view: State, legal_moves: Sequence[str], rng: Random) -> str:
    by_hand = {card.id for card in view.rules.cards if card.is_by_hand} - {view.by_hand}
    return rng.choice([move for move in legal_moves if move.partition(" ")[0] not in by_hand])


def gentle(view: State, legal_moves: Sequence[str], rng: Random) -> str:
    """As `easy`, but it sees one move at a time."""
    return _greedy_move(view, 1)


def easy(view: State, legal_moves: Sequence[str], rng: Random) -> str:
    """Greedy: the move that leads to the best heuristic score within two moves."""
    return _greedy_move(view, 2)


def medium(view: State, legal_moves: Sequence[str], rng: Random) -> str:
    """It searches whole turns, with a network that was trained mostly on the standard game."""
    return str(referee.legal_moves(view)[0] if view.by_hand else medium_search.best_turn(view)[0])


def strong(view: State, legal_moves: Sequence[str], rng: Random) -> str:
    """The first move of the hint's turn."""
    return EVALUATOR.analysis(view).best.moves[0]


def _greedy_move(view: State, depth: int) -> str:
    # Each move costs a little, and "end" comes first among equals, so a move that gains nothing is never made.
    moves = reversed(_playable_moves(view))
    return str(max(moves, key=lambda move: _best_score(referee.apply(view, move), depth - 1) - (move.verb != "end")))


def _playable_moves(state: State) -> list[Move]:
    cards = state.rules.card
    return [m for m in referee.legal_moves(state) if m.edit or m.verb not in cards or not cards[m.verb].is_by_hand]


def _best_score(state: State, moves: int) -> float:
    """The best heuristic score within so many moves of this turn, less 1 for each move made."""
    following = [move for move in _playable_moves(state) if move.verb != "end"] if moves else []
    return max(
        [heuristic_score(state), *(_best_score(referee.apply(state, move), moves - 1) - 1 for move in following)]
    )


def heuristic_score(state: State) -> float:
    """Rewards closed doors, nearly empty rooms, standing in or by one, and owning cards that remove mammoths."""
    if state.won:
        return _WIN_SCORE
    closable = [room for room in ROOMS if room in state.rules.exits - state.closed and state.mammoths[room - 1]]
    progress = {room: 1 / state.mammoths[room - 1] for room in closable}
    best_neighbour = max((progress.get(room, 0) for room in state.rules.neighbours[state.room]), default=0)
    place = 10 * (state.room in closable) + 30 * progress.get(state.room, 0) + 12 * best_neighbour
    cards = (state.rules.card[name] for name in state.hand + state.draw + state.discard)
    deck = sum(_ROLE_VALUES.get(role, 0) * strength for card in cards for role, strength in card.roles.items())
    dangers = sum(state.dangers[room - 1] for room in ROOMS if room not in state.closed)
    doors = 200 * state.doors_closed + 60 * sum(progress.values())
    cards_to_come = _DRAW_SCORE * state.draws_left
    return doors + place + 10 * deck + cards_to_come + 4 * len(state.badges) - 3 * sum(state.mammoths) - 4 * dangers


BOTS: Mapping[str, Bot[State]] = {bot.__name__: bot for bot in (random, gentle, easy, medium, strong)}
