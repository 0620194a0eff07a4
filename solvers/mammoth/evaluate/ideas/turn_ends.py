"""What the rest of a turn can lead to, by the referee alone."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from solvers.mammoth.evaluate.turn_choices import after_moves
from solvers.mammoth.rules import notation, referee
from solvers.mammoth.rules.state import Phase, State

Moves = tuple[str, ...]

_MOST_ENDS = 400  # only a very large hand has more, and then the longest turns are left out


def end_of(view: State, moves: Iterable[str]) -> State:
    """The position just before the turn ends. After a card that draws, `draws_left` is set and nothing is drawn."""
    after = view
    for move in (notation.parse(view.rules, move) for move in moves if move != "end"):
        draws = referee.apply(after, move).draws_left
        after = after_moves(after, [move])._replace(draws_left=draws)
    return after


@lru_cache(maxsize=16)
def turn_ends(view: State) -> Mapping[Moves, State]:
    """A shortest turn to each result. It ends, wins or stops at a draw, and plays no plain-text card."""
    cards, ends, seen = view.rules.card, {}, {result_of(view)}
    waiting: list[tuple[Moves, State]] = [((), view)]
    for moves, state in waiting:
        if state.won or state.draws_left:
            ends[moves] = state._replace(phase=Phase.ACT)
            continue
        ends[*moves, "end"] = state
        for move in referee.legal_moves(state) if len(waiting) < _MOST_ENDS else ():
            if move.verb != "end" and not (move.verb in cards and cards[move.verb].is_by_hand):
                after = referee.apply(state, move)
                if (result := result_of(after)) not in seen:
                    seen.add(result)
                    waiting.append(((*moves, str(move)), after))
    return ends


def result_of(state: State) -> tuple[object, ...]:
    """What tells apart two positions in one turn."""
    return state.room, state.mammoths, state.dangers, state.badges, state.lab, tuple(sorted(state.hand))
