"""The manor as a `Game`: moves come and go as text, and the referee does the rest."""

from random import Random
from typing import Any

from solvers.core.files import read_named
from solvers.core.game import CHANCE, Document, StartingPoint
from solvers.manor.rules import dealing, floor_plan, notation, options, position, referee, turn
from solvers.manor.rules.rule_sources import RULE_SOURCES
from solvers.manor.rules.state import State, View


class ManorGame:
    name = "manor"
    rule_sources = RULE_SOURCES
    seat_counts = range(2, 7)

    def with_files(self, chosen: Document, /) -> Document:
        return read_named(chosen, "board")

    def start(self, seats: int, chosen: Document, seed: int, /) -> StartingPoint[State]:
        chosen_rules, board = options.read_options(chosen, seats)
        floor_plan.check_starting_chairs(board)
        return StartingPoint(dealing.new_game(chosen_rules, board, seats), seed)

    def options(self, state: State) -> dict[str, Any]:
        return options.write_options(state.public)

    def read(self, document: Document, /) -> StartingPoint[State]:
        view, asked, seed, faults = position.read(document)
        return StartingPoint(dealing.undealt_state(view), seed, faults=faults, question=asked)

    def write(self, view: View) -> dict[str, Any]:
        return position.write(view)

    def seats(self, state: State) -> int:
        return state.public.players

    def actor(self, state: State) -> int | None:
        return referee.actor(state)

    def winner(self, state: State) -> int | None:
        return state.public.winner

    def legal_moves(self, state: State) -> list[str]:
        seat = referee.actor(state)
        moves = referee.legal_moves(referee.view(state, seat)) if seat else []
        return [notation.format_move(state.public.board, move) for move in moves]

    def outcomes(self, state: State) -> list[tuple[str, int]]:
        steps = referee.outcomes(state) if referee.actor(state) == CHANCE else []
        return [(notation.format_move(state.public.board, move), weight) for move, weight in steps]

    def normalize_move(self, state: State, text: str) -> str:
        return notation.format_move(state.public.board, self._parse(state, text))

    def apply(self, state: State, move: str) -> State:
        return referee.apply(state, self._parse(state, move))

    def visible_move(self, state: State, move: str, seat: int) -> str:
        step = self._parse(state, move)
        return (
            move
            if referee.sole_viewer(state, step) is None or referee.sole_viewer(state, step) == seat > 0
            else step.verb
        )

    def view(self, state: State, seat: int) -> View:
        return referee.view(state, seat)

    def sample(self, view: View, rng: Random) -> State:
        state = dealing.undealt_state(view)
        while state.dealing:
            moves, weights = zip(*dealing.outcomes(state), strict=True)
            state = dealing.deal(state, rng.choices(moves, weights)[0])
        return state

    def _parse(self, state: State, text: str) -> notation.Move:
        return turn.with_steps(state.public, notation.parse(state.public.board, text))


GAME = ManorGame()
