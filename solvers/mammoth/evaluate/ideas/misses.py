"""What a turn exactly missed, and the dice that punish it. These facts hold whatever the estimates say."""

from typing import NamedTuple

from solvers.mammoth.evaluate.ideas.contrasts import Catchers, Contrast, Defuse, Door, Race, Research, contrast
from solvers.mammoth.evaluate.ideas.features import most_caught
from solvers.mammoth.evaluate.ideas.turn_ends import Moves, end_of, turn_ends
from solvers.mammoth.evaluate.risk import arrival_chance, escape_chance, space_left
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import ROOMS, State


class Punishment(NamedTuple):
    """Next turn's dice either let a mammoth escape from a room, or bring one to a room that could have been emptied."""

    room: int
    is_escape: bool
    needed: int  # dice that show the room
    chance: float
    best_chance: float  # of an escape, after the best turn
    end: State
    example: State  # just after such dice


def exact_miss(view: State, moves: Moves, best: Moves) -> Contrast | None:
    """The gravest of: a win, a certain win next turn, a door, a research, and a card that was left in hand."""
    end = end_of(view, moves)
    if _is_unfinished(view, moves, end):
        return None
    for idea in "win", "door", "race", "research", "catchers":
        match contrast(view, idea, best, moves):
            case Race(chance=chance) if chance != 1:
                pass
            case Research(card=card, left=left) if left == 1 or not most_caught(card):
                pass
            case Catchers(card=card, other_caught=caught) if caught or not card or _is_last_door(view):
                pass
            case Contrast() as miss:
                return miss
    return _unplayed_card(view, moves, end, best)


def _is_last_door(view: State) -> bool:
    return view.doors_closed + 1 == view.rules.doors


def _unplayed_card(view: State, moves: Moves, end: State, best: Moves) -> Contrast | None:
    """One more card, played without moving, would have made an escape less likely or left a badge underfoot."""
    longer = [
        moves[:-1] + more
        for more, after in turn_ends(end).items()
        if more[1:] == ("end",) and after.room == end.room and end.badges <= after.badges
    ]
    for idea in "defuse", "badge":
        if contrast(view, idea, best, moves):
            for each in longer:
                if miss := contrast(view, idea, each, moves):
                    return miss
    return None


def punishments(view: State, moves: Moves, best: Moves) -> list[Punishment]:
    end, found = end_of(view, moves), []
    if _is_unfinished(view, moves, end):
        return []
    if isinstance(risk := contrast(view, "defuse", best, moves), Defuse):
        needed = space_left(end, risk.room) + 1
        example = _rolled(end, risk.room, needed)
        found.append(Punishment(risk.room, True, needed, escape_chance(end, risk.room), risk.risk, end, example))
    door = contrast(view, "door", best, moves)
    if isinstance(door, Door) and end.mammoths[door.room - 1] < view.rules.room_cap:
        found.append(
            Punishment(door.room, False, 1, arrival_chance(end, door.room), 0, end, _rolled(end, door.room, 1))
        )
    return found


def _is_unfinished(view: State, moves: Moves, end: State) -> bool:
    """Whether the turn is won, or is not judged since it draws or carries out a plain-text card."""
    by_hand = {card.id for card in view.rules.cards if card.is_by_hand}
    return moves[-1] != "end" or end.won or any(move.partition(" ")[0] in by_hand for move in moves)


def _rolled(end: State, room: int, times: int) -> State:
    """After the largest herd has begun to come, with all its first dice on one room."""
    state = referee.apply(end, Move("end"))
    for die in max(ROOMS, key=lambda each: end.mammoths[each - 1]), *[room] * times:
        state = referee.apply(state, Move("roll", die))
    return state
