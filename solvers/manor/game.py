"""The manor behind the game protocol."""

from random import Random
from typing import Any

from solvers.core.files import read_named
from solvers.core.game import CHANCE, Document, StartingPoint
from solvers.manor import dealing, floorplan, notation, options, position, rules, turn
from solvers.manor.catalogue import CATALOGUE
from solvers.manor.state import State, View


class Manor:
    name = "manor"
    rule_sources = CATALOGUE
    seat_counts = range(2, 7)

    def with_files(self, chosen: Document, /) -> Document:
        return read_named(chosen, "board")

    def start(self, seats: int, chosen: Document, seed: int, /) -> StartingPoint[State]:
        chosen_rules, board = options.read_options(chosen, seats)
        floorplan.check_first_chairs(board)
        return StartingPoint(dealing.new_game(chosen_rules, board, seats), seed)

    def options(self, state: State) -> dict[str, Any]:
        return options.write_options(state.public)

    def read(self, document: Document, /) -> StartingPoint[State]:
        view, asked, seed, faults = position.read(document)
        return StartingPoint(dealing.undealt(view), seed, faults=faults, question=asked)

    def write(self, view: View) -> dict[str, Any]:
        return position.write(view)

    def seats(self, state: State) -> int:
        return state.public.players

    def actor(self, state: State) -> int | None:
        return rules.actor(state)

    def winner(self, state: State) -> int | None:
        return state.public.winner

    def legal_moves(self, state: State) -> list[str]:
        seat = rules.actor(state)
        moves = rules.legal_moves(rules.view(state, seat)) if seat else []
        return [notation.written(state.public.board, move) for move in moves]

    def outcomes(self, state: State) -> list[tuple[str, int]]:
        steps = rules.outcomes(state) if rules.actor(state) == CHANCE else []
        return [(notation.written(state.public.board, move), weight) for move, weight in steps]

    def normalize_move(self, state: State, text: str) -> str:
        return notation.written(state.public.board, self._parse(state, text))

    def apply(self, state: State, move: str) -> State:
        return rules.apply(state, self._parse(state, move))

    def visible_move(self, state: State, move: str, seat: int) -> str:
        step = self._parse(state, move)
        return move if rules.witness(state, step) is None or rules.witness(state, step) == seat > 0 else step.verb

    def view(self, state: State, seat: int) -> View:
        return rules.view(state, seat)

    def sample(self, view: View, rng: Random) -> State:
        state = dealing.undealt(view)
        while state.dealing:
            moves, weights = zip(*dealing.outcomes(state), strict=True)
            state = dealing.deal(state, rng.choices(moves, weights)[0])
        return state

    def _parse(self, state: State, text: str) -> notation.Move:
        return turn.with_steps(state.public, notation.parse(state.public.board, text))


GAME = Manor()
