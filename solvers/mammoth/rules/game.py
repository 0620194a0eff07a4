"""The mammoth lab as an implementation of the `Game` protocol."""

from os import PathLike
from random import Random
from typing import Any

from solvers.core.files import error_location, read_bytes, read_named
from solvers.core.game import CHANCE, Document, StartingPoint
from solvers.mammoth.rules import card_set, notation, options, position, referee
from solvers.mammoth.rules.fixed_chance import chance_from_seed
from solvers.mammoth.rules.rule_sources import RULE_SOURCES
from solvers.mammoth.rules.state import Phase, State


class MammothGame:
    """A state holds no secret, so a view is the state without the bookkeeping that only `MammothChance` needs."""

    name = "mammoth"
    rule_sources = RULE_SOURCES
    seat_counts = range(1, 2)

    def with_files(self, given_options: Document, /) -> Document:
        if isinstance(path := given_options.get("cards"), str | PathLike):
            with error_location(path):
                given_options = {**given_options, "cards": card_set.read_card_file(read_bytes(path))}
        named = read_named(given_options, "cards", "map")
        if named.get("cards") is not None:
            with error_location("cards"):
                card_set.check_languages(named["cards"])
        return named

    def start(self, seats: int, given_options: Document, seed: int, /) -> StartingPoint[State]:
        state = referee.new_game(options.read_rules(given_options))
        return StartingPoint(state, seed, chance_from_seed(state, seed))

    def options(self, state: State) -> dict[str, Any]:
        return options.write_rules(state.rules)

    def read(self, document: Document, /) -> StartingPoint[State]:
        state, fixed_chance, faults = position.read(document)
        stored = position.without_difficulty(document, state.rules)
        return StartingPoint(state, fixed_chance.seed, fixed_chance, faults, position_to_store=stored)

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
        return [str(move) for move in referee.legal_moves(state)]

    def outcomes(self, state: State) -> list[tuple[str, int]]:
        return [(str(move), weight) for move, weight in referee.outcomes(state)]

    def normalize_move(self, state: State, text: str) -> str:
        return str(notation.parse(state.rules, text))

    def apply(self, state: State, move: str) -> State:
        return referee.apply(state, notation.parse(state.rules, move))

    def visible_move(self, state: State, move: str, seat: int) -> str:
        return move

    def view(self, state: State, seat: int) -> State:
        view = state._replace(shuffled_on=0, drawn=())
        return view._replace(phase=Phase.ACT, rolls=(), rolls_left=0) if state.over else view

    def sample(self, view: State, rng: Random) -> State:
        return view


GAME = MammothGame()
