"""What a bot may play. Only people act as the referee, or agree on anything."""

from solvers.chests.rules import move_sample, notation
from solvers.chests.rules.state import SET_UP, State
from solvers.chests.rules.verbs import PlayedBy, verb_named
from solvers.core.errors import IllegalMove


def check_bot_move(view: State, text: str) -> None:
    move = notation.parse(view, text)
    if verb_named(move.verb).played_by is PlayedBy.REFEREE:
        raise IllegalMove("chests.referee", "chests-not-for-bots", verb=move.verb)
    if move.verb == "table":
        raise IllegalMove("chests.agreed-table", "chests-not-for-bots", verb=move.verb)
    if move.verb == "restart" and view.phase in SET_UP and move not in move_sample.legal_moves(view):
        raise IllegalMove("chests.restart", "chests-no-dead-end")


def starts_again(view: State, text: str) -> bool:
    return notation.parse(view, text).verb == "restart"
