"""Every answer goes through the referee, which also names the pawns and gives the paths."""

from collections.abc import Sequence
from random import Random

from solvers.core.errors import BadInput
from solvers.manor import rules, turn
from solvers.manor.game import GAME
from solvers.manor.notation import Move
from solvers.manor.pieces import JOKER
from solvers.manor.question import Roll
from solvers.manor.state import Phase, State, View
from solvers.manor.traps.moves import Turn
from solvers.manor.traps.solution import Line, Step

_PASS = Move("pass")


def stand_in(view: View) -> State:
    """Any state that fits the view will do, since no secret bears on where a pawn may go."""
    state = GAME.sample(view, Random(0))
    return state._replace(public=state.public._replace(hanging=False))


def rolled(state: State, roll: Roll) -> State:
    """An empty frame stays empty: the solver knows of no portrait that is not on the wall."""
    return rules.apply(state._replace(public=state.public._replace(phase=Phase.DICE)), Move("dice", dice=roll))


def declined(state: State) -> State:
    return rules.apply(state, _PASS) if state.public.phase in (Phase.TRAP, Phase.DRAWN) else state


def cheapest_card(state: State) -> str | None:
    """Of those that spring the trap under the pawn just moved, the one that names fewest traps."""
    cards = rules.playable(state.public, state.hands[state.public.seat - 1])
    return min(cards, key=lambda card: (card == JOKER, card.count("+")), default=None)


def sprung(state: State, targets: frozenset[int], line: Turn = ()) -> Line:
    """A line that ends with a card on a target. With no moves, the target is on the trap already."""
    steps, state = _walked(state, line)
    card = cheapest_card(state)
    assert card and state.public.moved[-1] in targets, "the line traps no target"
    trap = Move("trap", card=card)
    rules.apply(state, trap)
    return (*steps[:-1], Step(steps[-1].move, steps[-1].path, card)) if steps else (Step(trap, (), card),)


def played(state: State, whole: Turn) -> tuple[Line, State]:
    """A whole turn without a card, and the state after it."""
    steps, state = _walked(state, whole)
    return steps, _finished(state)


def typed(state: State, moves: Sequence[Move]) -> Turn:
    """A user's turn, which the referee may refuse."""
    strides = []
    for move in moves:
        if move != _PASS:
            state = declined(state)
            if move.verb != "move":
                raise BadInput("manor-turn-unfinished")
            move, squares = turn.with_steps(state.public, move), state.public.floor.squares
            state = rules.apply(state, move)
            strides.append((squares[move.pawn], move.steps, move.square))
    _finished(state)
    return tuple(strides)


def _walked(state: State, strides: Turn) -> tuple[Line, State]:
    steps = []
    for start, count, end in strides:
        state = declined(state)
        public = state.public
        move = Move("move", public.floor.squares.index(start), count, end)
        state = rules.apply(state, move)
        steps.append(Step(move, turn.ends(public, move.pawn, count)[end]))
    return tuple(steps), state


def _finished(state: State) -> State:
    state = declined(state)
    if state.public.phase is not Phase.MOVE:
        return state
    if turn.can_move(state.public):
        raise BadInput("manor-turn-unfinished")
    return rules.apply(state, _PASS)


def has_line(state: State, targets: frozenset[int], traps: int) -> bool:
    """By the plain rules alone, to check a refutation."""
    public = state.public
    aims = [(pawn, steps) for pawn in targets for steps in public.counts]
    if any(traps >> end & 1 for pawn, steps in aims for end in turn.ends(public, pawn, steps)):
        return True
    if len(public.dice) < 2:
        return False
    helping = (m for m in turn.pawn_moves(public) if m.steps in public.dice)
    indoors = (turn.walked(public, move) for move in helping if move.square != public.board.door)
    return any(has_line(state._replace(public=after), targets, traps) for after in indoors)
