"""Any game of ours as an OpenSpiel game. Its players count from 0, and our seats from 1."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, NoReturn

import pyspiel

from solvers.core.errors import BadInput
from solvers.core.game import CHANCE, NOBODY, Game
from tutor.core.new_game import seat_players
from tutor.core.translation import translated_errors, translator_for
from tutor.openspiel.node import Node

# Generous bounds, for every game and every value of the parameters.
_MOST_ACTIONS = 8192
_MOST_MOVES = 1_000_000


def register(referee: Game[Any, Any], options: Mapping[str, int | bool | str]) -> str:
    """Make a game known to `pyspiel.load_game`, and give its name there. Its parameters can only be plain values."""
    defaults = {"players": referee.seat_counts[0], **options}

    # A class, since OpenSpiel releases its factories after Python has shut down, and freeing a function then crashes.
    class Registered(SpielGame):
        def __init__(self, parameters: Mapping[str, Any]) -> None:
            # A game's text parts its parameters with commas, so one inside a value could not be read back.
            chosen = {
                k: v.replace(",", ";") if isinstance(v, str) else v for k, v in {**defaults, **parameters}.items()
            }
            with translated_errors(translator_for("en"), referee.rule_sources):
                seats = len(seat_players(referee, chosen["players"]))
                start = referee.start(seats, {key: chosen[key] for key in options}, 0)
            super().__init__(referee, start.state, chosen)

    kind = _game_type(referee, defaults)
    pyspiel.register_game(kind, Registered)
    return str(kind.short_name)


class SpielGame(pyspiel.Game):
    """The game that begins at a state. Nothing is fixed in advance: every roll and draw is a chance node."""

    def __init__(self, referee: Game[Any, Any], state: object, parameters: Mapping[str, Any]) -> None:
        seats = referee.seats(state)
        info = pyspiel.GameInfo(
            num_distinct_actions=_MOST_ACTIONS,
            max_chance_outcomes=_MOST_ACTIONS,
            num_players=seats,
            min_utility=_loss(seats),
            max_utility=1.0,
            utility_sum=0.0 if seats > 1 else None,
            max_game_length=_MOST_MOVES,
        )
        super().__init__(_game_type(referee, parameters), info, dict(parameters))
        self.first = Node(referee, state)

    def __reduce__(self) -> tuple[Callable[[str], Any], tuple[str]]:
        """OpenSpiel's own pickling leaves out what a Python game holds. The game's text has all its parameters."""
        return _loaded, (str(self),)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, self.first)

    def make_py_observer(self, kind: Any = None, parameters: object = None) -> "Observer":
        return Observer(kind or pyspiel.IIGObservationType(perfect_recall=False))


class SpielState(pyspiel.State):
    def __init__(self, game: SpielGame, node: Node) -> None:
        super().__init__(game)
        self.node = node

    def __reduce__(self) -> tuple[Callable[[SpielGame, str], Any], tuple[SpielGame, str]]:
        """The game comes first, so that it is registered by the time that OpenSpiel reads the state."""
        return _deserialized, (self.get_game(), self.serialize())

    def current_player(self) -> int:
        actor = self.node.actor
        return int(pyspiel.PlayerId.TERMINAL if actor is None else actor - 1 if actor else pyspiel.PlayerId.CHANCE)

    def is_terminal(self) -> bool:
        return self.node.actor is None

    def returns(self) -> list[float]:
        referee, state = self.node.referee, self.node.state
        seats, winner = referee.seats(state), referee.winner(state)
        if not self.is_terminal() or (winner is None and seats > 1):
            return [0.0] * seats
        return [1.0 if seat == winner else _loss(seats) for seat in range(1, seats + 1)]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        total = sum(weight for _, weight in self.node.outcomes)
        return [(action, weight / total) for action, (_, weight) in enumerate(self.node.outcomes)]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        if self.node.actor == CHANCE:
            _refuse(BadInput("openspiel-chance-node"))
        return SpielState(self.get_game(), self.node.resampled(self.seat(player), Random(sampler())))

    def seat(self, player: int) -> int:
        if not 0 <= player < self.num_players():
            _refuse(BadInput("openspiel-no-player", player=player))
        return player + 1

    def _legal_actions(self, player: int) -> list[int]:
        return list(range(len(self.node.moves)))

    def _action_to_string(self, player: int, action: int) -> str:
        if not 0 <= action < len(self.node.moves):
            _refuse(BadInput("openspiel-no-action", action=action))
        return self.node.moves[action]

    def _apply_action(self, action: int) -> None:
        self.node = self.node.after(self._action_to_string(self.current_player(), action))

    def __str__(self) -> str:
        return self.node.position(NOBODY)


class Observer:
    """A seat's position as JSON. With recall, a line follows for each step as that seat saw it. There is no tensor."""

    def __init__(self, kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            _refuse(BadInput("openspiel-no-observer"))
        self._recalls = kind.perfect_recall
        self._is_onlooker = kind.private_info == pyspiel.PrivateInfoType.NONE
        self.tensor = None
        self.dict: dict[str, object] = {}

    def set_from(self, state: SpielState, player: int) -> None:
        pass

    def string_from(self, state: SpielState, player: int) -> str:
        seat = NOBODY if self._is_onlooker else state.seat(player)
        return "\n".join([state.node.position(seat), *(state.node.log(seat) if self._recalls else ())])


def _loaded(name: str) -> Any:
    """Unpickling imports this module, and so registers the games in a process that has yet to."""
    return pyspiel.load_game(name)


def _deserialized(game: SpielGame, text: str) -> Any:
    return game.deserialize_state(text)


def _loss(seats: int) -> float:
    return -1 / max(1, seats - 1)


def _refuse(error: BadInput) -> NoReturn:
    with translated_errors(translator_for("en")):
        raise error


def _game_type(referee: Game[Any, Any], parameters: Mapping[str, Any]) -> Any:
    kinds, is_solo = pyspiel.GameType, referee.seat_counts[-1] == 1
    return kinds(
        short_name=f"tutor_{referee.name}",
        long_name=f"Tabletop Tutor: {referee.name}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.PERFECT_INFORMATION if is_solo else kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM if is_solo else kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=referee.seat_counts[-1],
        min_num_players=referee.seat_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=False,
        parameter_specification=dict(parameters),
    )
