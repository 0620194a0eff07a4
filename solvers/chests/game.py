"""The chests behind the game protocol."""

from random import Random
from typing import Any

from solvers.chests import actions, notation, options, position, rules, sample
from solvers.chests.catalogue import CATALOGUE
from solvers.chests.notation import Move
from solvers.chests.pieces import ZONES, Table
from solvers.chests.state import SET_UP, Phase, State, mustered
from solvers.chests.table import next_scenery
from solvers.core.errors import BadInput
from solvers.core.game import Document, StartingPoint


class Chests:
    """A view is a state, less the attacker's combat card while it is secret."""

    name = "chests"
    rule_sources = CATALOGUE
    seat_counts = range(3, 5)

    def with_files(self, chosen: Document, /) -> Document:
        return options.with_files(chosen)

    def start(self, seats: int, chosen: Document, seed: int, /) -> StartingPoint[State]:
        agreed, zones = options.read_options(chosen, seats)
        table = Table(seats, zones=zones)
        if zones != ZONES and not all(next_scenery(table, seat) for seat in range(1, seats + 1)):
            raise BadInput("chests-zones-crowded").at("zones")
        return StartingPoint(State(agreed, table, mustered(agreed.warbands), Phase.FIRST, (0,) * seats), seed)

    def options(self, state: State) -> dict[str, Any]:
        return options.write_options(state.rules, state.table.zones)

    def read(self, document: Document, /) -> StartingPoint[State]:
        state, seed, pickers, faults = position.read(document)
        mendable = state.phase in SET_UP and all(fault.place.startswith(("scenery", "tokens")) for fault in faults)
        return StartingPoint(state, seed, faults=faults, playable=mendable, question=pickers)

    def write(self, view: State) -> dict[str, Any]:
        return position.write(view)

    def seats(self, state: State) -> int:
        return state.players

    def actor(self, state: State) -> int | None:
        return rules.actor(state)

    def winner(self, state: State) -> int | None:
        return state.winner

    def legal_moves(self, state: State) -> list[str]:
        return [notation.written(state, move) for move in sample.legal_moves(state)] if rules.actor(state) else []

    def outcomes(self, state: State) -> list[tuple[str, int]]:
        return [(notation.written(state, move), weight) for move, weight in rules.outcomes(state)]

    def normalize_move(self, state: State, text: str) -> str:
        return notation.written(state, self._parse(state, text))

    def apply(self, state: State, move: str) -> State:
        return rules.apply(state, self._parse(state, move))

    def visible_move(self, state: State, move: str, seat: int) -> str:
        is_secret = state.phase is Phase.ATTACK or rules.card_unknown(state)
        return move.split()[0] if is_secret and seat != state.seat else move

    def view(self, state: State, seat: int) -> State:
        return rules.view(state, seat)

    def sample(self, view: State, rng: Random) -> State:
        return rules.apply(view, rng.choice(rules.outcomes(view))[0]) if rules.card_unknown(view) else view

    def _parse(self, state: State, text: str) -> Move:
        """A charge is logged with its end point, so that a save does not depend on how routes are found."""
        move = notation.parse(state, text)
        if move.verb == "charge" and move.point is None and move.model is not None and move.target is not None:
            return move._replace(point=actions.charge_point(state, move.model, move.target))
        return move._replace(verb="done" if state.activation else "pass") if move.verb in ("done", "pass") else move


GAME = Chests()
