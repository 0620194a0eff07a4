"""What a move does towards a puzzle's goal, for its annotated solution."""

from collections.abc import Sequence
from itertools import pairwise

from solvers.mammoth.puzzles.puzzle import MammothPuzzle
from solvers.mammoth.puzzles.search import known_state
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import ROOMS, State
from tutor.core.translation import Translator


def effect_of(state: State, move: Move, translator: Translator) -> str:
    """What the move itself does. It is empty for one that speaks for itself."""
    after = referee.apply(state, move)
    if doors := sorted((after.closed - state.closed) & state.rules.exits):
        facts = {"count": len(doors), "closed": after.doors_closed, "needed": state.rules.doors}
        return translator("mammoth-note-door", rooms=translator.listed(doors), **facts)
    if rooms := _thinned(state, after):
        return translator("mammoth-note-thin", room=rooms[0], left=after.mammoths[rooms[0] - 1])
    if after.dangers != state.dangers:
        return translator("mammoth-note-airlock", room=state.room)
    return translator("mammoth-note-badge", room=state.room) if after.badges > state.badges else ""


def purpose_of(puzzle: MammothPuzzle, state: State, line: Sequence[Move], translator: Translator) -> str:
    """What the first move of a solution does for the later ones, given the stated dice."""
    states = [state]
    for move in line:
        states.append(known_state(puzzle.fixed_chance.advance(referee.apply(states[-1], move))))
    after, end, coming = referee.apply(state, line[0]), states[-1], puzzle.dice[state.turn - puzzle.state.turn :]
    if line[0].verb == "end":
        return translator("mammoth-note-end", room=state.room, count=states[1].mammoths[state.room - 1])
    if after.room != state.room:
        return purpose_of_walk(states[1:], translator)
    effect, thinned = effect_of(state, line[0], translator), _thinned(state, after)
    if after.closed == state.closed and thinned:
        if finished := [room for room in thinned if room in end.closed - state.closed]:
            effect = translator("mammoth-note-thin", room=finished[0], left=after.mammoths[finished[0] - 1])
            return f"{effect} {translator('mammoth-note-finish-later', room=finished[0])}"
        is_herd = bool(coming) and coming[0][0] in thinned
        return f"{effect} {translator('mammoth-note-herd' if is_herd else 'mammoth-note-space')}"
    return effect


def purpose_of_walk(later: Sequence[State], translator: Translator) -> str:
    """`later` are the states of the solution, from the one after the walk."""
    thinned = (_thinned(was, now) for was, now in pairwise(later) if was.turn == now.turn)
    rooms = next(filter(None, thinned), [])
    return translator("mammoth-note-walk", rooms=translator.listed(rooms), count=len(rooms))


def _thinned(before: State, after: State) -> list[int]:
    return [room for room in ROOMS if after.mammoths[room - 1] < before.mammoths[room - 1]]
