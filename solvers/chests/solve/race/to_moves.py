"""A turn of the lock race as moves of the battle."""

from solvers.chests.rules import move_sample, referee, rounds
from solvers.chests.rules.notation import Move
from solvers.chests.rules.state import Phase, State, in_range
from solvers.chests.solve.race.definitions import RaceAction
from solvers.chests.solve.race.from_battle import race_of
from solvers.core.errors import IllegalMove


def moves_of_turn(state: State, action: RaceAction) -> list[Move]:
    """The moves of a pass, or of one model's picks, as far as the first roll.

    The list is empty for any other turn. The race does not say where models walk, nor which of two models picks, and
    a guess could lose what it has proved.
    """
    if state.phase is not Phase.ACT or action.kind == "wait":
        return []
    try:
        return _picks(state, action) if action.kind == "pick" else _stop(state)
    except IllegalMove:
        return []


def _stop(state: State) -> list[Move]:
    move = Move("done" if state.activation else "pass")
    referee.apply(state, move)
    return [move]


def _picks(state: State, action: RaceAction) -> list[Move]:
    chest, *other_chests = (number for number, count in enumerate(action.picks) if count)
    own = [picker for picker in race_of(state).pickers if picker.seat == state.seat]
    walkers = [picker for picker in own if picker.walks and picker.card is not None and picker.card == action.card]
    pickers = [picker for picker in own if picker.chest == chest and picker.card == action.card]
    in_reach = [index for index in rounds.ready_models(state) if in_range(state.models[index], chest)]
    models = [index for index in in_reach if action.card in (None, state.models[index].card)]
    if other_chests or walkers or len(pickers) != 1 or len(models) != 1:
        return []
    index, moves = models[0], []
    for _ in range(action.picks[chest]):
        if state.activation and state.activation.model == index and state.activation.just_picked:
            if not (end := move_sample.short_step(state, index)):
                return []
            moves.append(Move("walk", index, point=end))
            state = referee.apply(state, moves[-1])
        moves.append(Move("pick", index, numbers=(chest + 1,)))
        state = referee.apply(state, moves[-1])
    return moves + (_stop(state) if state.phase is Phase.ACT and state.activation else [])
