"""The turn that a learner would be drawn to: the one whose gain shows at once, among those that are worse."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice

from solvers.core.analysis import USUAL, Analysis, Turn
from solvers.mammoth.evaluate.evaluator import EVALUATOR
from solvers.mammoth.evaluate.ideas.features import cards_taken, most_caught
from solvers.mammoth.evaluate.ideas.turn_ends import Moves, end_of, turn_ends
from solvers.mammoth.rules.effects import CardRole
from solvers.mammoth.rules.state import ROOMS, Card, State

_MOST_TRIED = 10
_CLEAR_LOSS = 0.01
_ALARMING_DANGERS = 3


@lru_cache(maxsize=8)
def tempting_turn(view: State, analysis: Analysis) -> Turn | None:
    """If none of the likeliest turns is clearly worse than the best, the worst of them."""
    tried = []
    for turn in islice(_likeliest_turns(view, analysis), _MOST_TRIED):
        tried.append(analysis.compared(turn))
        if tried[-1].loss >= _CLEAR_LOSS:
            break
    return max(tried, key=lambda each: each.loss).turn if tried else None


def _likeliest_turns(view: State, analysis: Analysis) -> Iterator[Turn]:
    """Each differs from the best turn on the board or in the card taken, so that one lesson can be drawn from it."""
    others = {turn.moves: turn for turn in analysis.turns[1:]}
    if not others or view.by_hand or not view.rules.has_simple_cards:  # to value more turns would make a hint late
        yield from sorted(others.values(), key=lambda turn: -_appeal(view, turn.moves, end_of(view, turn.moves)))
        return
    best, ends = end_of(view, analysis.best.moves), turn_ends(view)
    by_appeal = sorted(ends, key=lambda moves: -_appeal(view, moves, ends[moves]))
    same_cards = [moves for moves in by_appeal if ends[moves].lab == best.lab or best.won]
    same_board = [moves for moves in by_appeal if _board(ends[moves]) == _board(best)]
    # A player who is past the first turn with none of the lab's cards may well not research now either.
    has_researched = view.turn == 1 or len(view.lab) < sum(card.lab for card in view.rules.cards)
    no_research = [] if has_researched else [moves for moves in same_board if ends[moves].lab == view.lab]
    for moves in dict.fromkeys(chain(no_research[:1], same_cards[:1], same_board[:2], same_cards[1:], others)):
        end = ends.get(moves) or end_of(view, moves)
        if not end.won and (_board(end), end.lab) != (_board(best), best.lab):
            yield others.get(moves) or EVALUATOR.best_turn_from(view, moves, USUAL)


def _board(end: State) -> tuple[object, ...]:
    return end.room, end.mammoths, end.dangers, end.badges


def _appeal(view: State, moves: Moves, end: State) -> float:
    """A learner removes what is at hand, most gladly from a full room, and walks only towards more mammoths.

    A gain counts for less with each move that comes before it. These figures are set by judgement.
    """
    walks = sum(move.startswith("walk ") for move in moves)
    removed = sum(
        (before - after) * (1 + 0.1 * before) for before, after in zip(view.mammoths, end.mammoths, strict=True)
    )
    gain = removed + 0.5 * (end.doors_closed - view.doors_closed) + 0.3 * (sum(view.dangers) - sum(end.dangers))
    cards = 0.1 * (len(view.hand) - len(end.hand)) + sum(_card_appeal(view, card) for card in cards_taken(view, end))
    return float(gain * 0.4**walks + cards + 0.12 * end.mammoths[end.room - 1] - 0.2 * walks)


def _card_appeal(view: State, card: Card) -> float:
    dangers = sum(view.dangers[room - 1] for room in ROOMS if room not in view.closed)
    if CardRole.REMOVES_DANGERS in card.roles and dangers >= _ALARMING_DANGERS:
        return 0.3
    return 0.2 if CardRole.REMOVES_FROM_AFAR in card.roles else 0.1 if most_caught(card) else -0.15
