"""The chests as a `Game`: the entry point through which the tutor plays them."""

from random import Random
from typing import Any

from solvers.chests.rules import actions, move_sample, notation, options, position, referee
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import ZONES, Table
from solvers.chests.rules.rule_sources import RULE_SOURCES
from solvers.chests.rules.state import SET_UP, Phase, State, undeployed_models
from solvers.chests.rules.table.samples import next_scenery
from solvers.chests.rules.verbs import CHARGE, verb_named
from solvers.core.errors import BadInput
from solvers.core.game import Document, StartingPoint


class Chests:
    """The game. A seat's view is the state, without the attacker's combat card while that is secret."""

    name = "chests"
    rule_sources = RULE_SOURCES
    seat_counts = range(3, 5)

    def with_files(self, chosen: Document, /) -> Document:
        return options.with_files(chosen)

    def start(self, seats: int, chosen: Document, seed: int, /) -> StartingPoint[State]:
        rules, zones = options.read_options(chosen, seats)
        table = Table(seats, zones=zones)
        if zones != ZONES and not all(next_scenery(table, seat) for seat in range(1, seats + 1)):
            raise BadInput("chests-zones-crowded").at("zones")
        return StartingPoint(State(rules, table, undeployed_models(rules.warbands), Phase.FIRST, (0,) * seats), seed)

    def options(self, state: State) -> dict[str, Any]:
        return options.write_options(state.rules, state.table.zones)

    def read(self, document: Document, /) -> StartingPoint[State]:
        state, seed, pickers, faults = position.read(document)
        repairable = state.phase in SET_UP and all(fault.place.startswith(("scenery", "tokens")) for fault in faults)
        return StartingPoint(state, seed, faults=faults, playable=repairable, question=pickers)

    def write(self, view: State) -> dict[str, Any]:
        return position.write(view)

    def seats(self, state: State) -> int:
        return state.players

    def actor(self, state: State) -> int | None:
        return referee.actor(state)

    def winner(self, state: State) -> int | None:
        return state.winner

    def legal_moves(self, state: State) -> list[str]:
        return (
            [notation.format_move(state, move) for move in move_sample.legal_moves(state)]
            if referee.actor(state)
            else []
        )

    def outcomes(self, state: State) -> list[tuple[str, int]]:
        return [(notation.format_move(state, move), weight) for move, weight in referee.outcomes(state)]

    def normalize_move(self, state: State, text: str) -> str:
        return notation.format_move(state, self._parse(state, text))

    def apply(self, state: State, move: str) -> State:
        return referee.apply(state, self._parse(state, move))

    def visible_move(self, state: State, move: str, seat: int) -> str:
        is_secret = state.phase is Phase.ATTACK or referee.card_unknown(state)
        return move.split()[0] if is_secret and seat != state.seat else move

    def view(self, state: State, seat: int) -> State:
        return referee.view(state, seat)

    def sample(self, view: State, rng: Random) -> State:
        return referee.apply(view, rng.choice(referee.outcomes(view))[0]) if referee.card_unknown(view) else view

    def _parse(self, state: State, text: str) -> Move:
        """A charge is logged with its end point, so that a save does not depend on how routes are found."""
        move = notation.parse(state, text)
        if move.verb == CHARGE.name and move.point is None and move.model is not None and move.target is not None:
            return move._replace(point=actions.charge_point(state, move.model, move.target))
        return move._replace(verb="done" if state.activation else "pass") if verb_named(move.verb).ends_turn else move


GAME = Chests()
