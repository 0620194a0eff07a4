"""The mammoth lab behind the game protocol."""

from random import Random
from typing import Any

from solvers.core.files import error_location, read_named
from solvers.core.game import CHANCE, Document, StartingPoint
from solvers.mammoth import fate, notation, options, position, rules
from solvers.mammoth.catalogue import CATALOGUE
from solvers.mammoth.state import Phase, State


class Mammoth:
    """A state holds no secret, so a view is a state less the bookkeeping that only the Fate needs."""

    name = "mammoth"
    rule_sources = CATALOGUE
    seat_counts = range(1, 2)

    def with_files(self, chosen: Document, /) -> Document:
        named = read_named(chosen, "cards", "map")
        if named.get("cards") is not None:
            with error_location("cards"):
                options.check_languages(named["cards"])
        return named

    def start(self, seats: int, chosen: Document, seed: int, /) -> StartingPoint[State]:
        state = rules.new_game(options.read_rules(chosen))
        return StartingPoint(state, seed, fate.dealt(state, seed))

    def options(self, state: State) -> dict[str, Any]:
        return options.write_rules(state.rules)

    def read(self, document: Document, /) -> StartingPoint[State]:
        state, coming, faults = position.read(document)
        return StartingPoint(state, coming.seed, coming, faults)

    def write(self, view: State) -> dict[str, Any]:
        return position.write(view)

    def seats(self, state: State) -> int:
        return 1

    def actor(self, state: State) -> int | None:
        if state.over:
            return None
        return 1 if state.phase is Phase.ACT else CHANCE

    def winner(self, state: State) -> int | None:
        return 1 if state.won else None

    def legal_moves(self, state: State) -> list[str]:
        return [str(move) for move in rules.legal_moves(state)]

    def outcomes(self, state: State) -> list[tuple[str, int]]:
        return [(str(move), weight) for move, weight in rules.outcomes(state)]

    def normalize_move(self, state: State, text: str) -> str:
        return str(notation.parse(state.rules, text))

    def apply(self, state: State, move: str) -> State:
        return rules.apply(state, notation.parse(state.rules, move))

    def visible_move(self, state: State, move: str, seat: int) -> str:
        return move

    def view(self, state: State, seat: int) -> State:
        view = state._replace(shuffled_on=0, drawn=())
        return view._replace(phase=Phase.ACT, rolls=(), due=0) if state.over else view

    def sample(self, view: State, rng: Random) -> State:
        return view


GAME = Mammoth()
