"""Replays the solver's answers through the referee, which checks them, names the pawns and gives the paths."""

from collections.abc import Sequence
from random import Random

from solvers.core.errors import BadInput
from solvers.manor.rules import referee, turn
from solvers.manor.rules.deck import cheapest
from solvers.manor.rules.game import GAME
from solvers.manor.rules.notation import Move
from solvers.manor.rules.question import Roll
from solvers.manor.rules.reach import Placement
from solvers.manor.rules.state import Ending, Phase, State, View
from solvers.manor.solve.fast_moves import FastTurn
from solvers.manor.solve.solution import LineMove, TrapLine

_PASS = Move("pass")


def sample_state(view: View) -> State:
    """A full state that fits the view. Any will do, since no secret affects where a pawn may go."""
    state = GAME.sample(view, Random(0))
    return state._replace(public=state.public._replace(portrait_due=False))


def rolled(state: State, roll: Roll) -> State:
    """The state after this roll. If no portrait hangs, none is hung: the solver cannot know which would come."""
    return referee.apply(state._replace(public=state.public._replace(phase=Phase.DICE)), Move("dice", dice=roll))


def pass_at_trap(state: State) -> State:
    """Pass if the pawn just moved stands on a trap square; otherwise change nothing."""
    return referee.apply(state, _PASS) if state.public.phase in (Phase.TRAP, Phase.DRAWN) else state


def cheapest_card(state: State) -> str | None:
    """Of the cards that can spring the current trap, the one that springs the fewest kinds of trap."""
    cards = referee.playable_cards(state.public, state.hands[state.public.seat - 1])
    return cheapest(cards)


def replay_trap_line(state: State, targets: frozenset[int], line: FastTurn = ()) -> TrapLine:
    """Replay a line and play a card on its target. With no moves, the target is on the trap already."""
    line_moves, state = _replay_moves(state, line)
    card = cheapest_card(state)
    assert card and state.public.moved[-1] in targets, "the line traps no target"
    trap = Move("trap", card=card)
    referee.apply(state, trap)
    return (
        (*line_moves[:-1], LineMove(line_moves[-1].move, line_moves[-1].path, card))
        if line_moves
        else (LineMove(trap, (), card),)
    )


def replay_exit(state: State, line: FastTurn) -> TrapLine:
    """Replay a line that wins the game by the door."""
    line_moves, after = _replay_moves(state, line)
    assert (after.public.ending, after.public.winner) == (Ending.DOOR, state.public.seat), "the line wins no game"
    return line_moves


def replay_turn(state: State, whole: FastTurn) -> tuple[TrapLine, State]:
    """Replay a whole turn in which no card is played and the portrait stays. Gives its moves and the state after it."""
    line_moves, state = _replay_moves(state, whole)
    return line_moves, _finish_turn(state)


def fast_turn(placement: Placement, line: TrapLine) -> FastTurn:
    """A replayed turn as the searches write it."""
    return tuple((placement.squares[each.move.pawn], each.move.steps, each.move.square) for each in line)


def check_user_turn(state: State, moves: Sequence[Move]) -> FastTurn:
    """The user's moves as a fast turn. Raises if they are illegal, or leave the turn unfinished."""
    fast_moves = []
    for move in moves:
        if move != _PASS:
            state = pass_at_trap(state)
            if move.verb != "move":
                raise BadInput("manor-turn-unfinished")
            move, squares = turn.with_steps(state.public, move), state.public.placement.squares
            state = referee.apply(state, move)
            fast_moves.append((squares[move.pawn], move.steps, move.square))
    _finish_turn(state)
    return tuple(fast_moves)


def _replay_moves(state: State, fast_moves: FastTurn) -> tuple[TrapLine, State]:
    line_moves = []
    for start, count, end in fast_moves:
        state = pass_at_trap(state)
        public = state.public
        move = Move("move", public.placement.squares.index(start), count, end)
        state = referee.apply(state, move)
        line_moves.append(LineMove(move, turn.ends(public, move.pawn, count)[end]))
    return tuple(line_moves), state


def _finish_turn(state: State) -> State:
    state = pass_at_trap(state)
    if state.public.phase not in (Phase.MOVE, Phase.LATE_PORTRAIT):
        return state
    if turn.can_move(state.public):
        raise BadInput("manor-turn-unfinished")
    return referee.apply(state, _PASS)


def has_line(state: State, targets: frozenset[int], traps: int) -> bool:
    """Whether the attacker has a line, found with the referee's rules alone. It checks the fast search's defences."""
    public = state.public
    tries = [(pawn, steps) for pawn in targets for steps in public.step_counts]
    if any(traps >> end & 1 for pawn, steps in tries for end in turn.ends(public, pawn, steps)):
        return True
    if len(public.dice) < 2:
        return False
    helping = (m for m in turn.pawn_moves(public) if m.steps in public.dice)
    indoors = (turn.after_pawn_move(public, move) for move in helping if move.square != public.board.door)
    return any(has_line(state._replace(public=after), targets, traps) for after in indoors)
