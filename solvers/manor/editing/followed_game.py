"""A followed game as a `Game`. It has one seat, since one person enters every step."""

from random import Random
from typing import Any

from solvers.core.errors import BadInput
from solvers.core.game import Document, StartingPoint
from solvers.core.names import match_name
from solvers.core.schema import without_nulls
from solvers.manor.editing import draft_position, following
from solvers.manor.editing.following import FollowedState, NextEntry
from solvers.manor.rules import options, position
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.rule_sources import RULE_SOURCES
from solvers.manor.rules.state import View


def write_view(view: View) -> dict[str, Any]:
    """A position file in which `seat` is the user's. On a rival's turn, `to_move` is theirs."""
    turn = {"to_move": view.public.seat} if view.public.seat != view.seat else {}
    return position.write(view) | {"seat": view.seat} | turn


def read_view(document: Document) -> View:
    view = position.read({key: value for key, value in document.items() if key != "to_move"}).view
    seats = [str(seat) for seat in range(1, view.public.players + 1)]
    seat = int(match_name(without_nulls(document).get("to_move", view.public.seat), seats, "seat"))
    return view._replace(public=view.public._replace(seat=seat))


class FollowedManorGame:
    name = "manor"
    mode = "play"
    rule_sources = RULE_SOURCES
    seat_counts = range(1, 2)

    def with_files(self, chosen: Document, /) -> Document:
        return chosen

    def start(self, seats: int, chosen: Document, seed: int, /) -> StartingPoint[FollowedState]:
        raise BadInput("manor-set-up-first")

    def options(self, state: FollowedState) -> dict[str, Any]:
        return options.write_options(state.view.public)

    def read(self, document: Document, /) -> StartingPoint[FollowedState]:
        view = read_view(document)
        public = view.public._replace(portrait_due=view.public.placement.portrait == OUT)
        return StartingPoint(
            FollowedState(view._replace(public=public)), faults=tuple(draft_position.draft_faults(view))
        )

    def write(self, view: FollowedState) -> dict[str, Any]:
        return write_view(view.view) | ({} if view.own_turn else {"game": f"{self.name}/{self.mode}"})

    def seats(self, state: FollowedState) -> int:
        return 1

    def actor(self, state: FollowedState) -> int | None:
        return None if state.next_entry is NextEntry.NOTHING else 1

    def winner(self, state: FollowedState) -> int | None:
        return state.view.public.winner

    def legal_moves(self, state: FollowedState) -> list[str]:
        return following.legal_entries(state)

    def outcomes(self, state: FollowedState) -> list[tuple[str, int]]:
        return []

    def normalize_move(self, state: FollowedState, text: str) -> str:
        return following.normalize_entry(state, text)

    def apply(self, state: FollowedState, move: str) -> FollowedState:
        return following.apply_entry(state, move)

    def visible_move(self, state: FollowedState, move: str, seat: int) -> str:
        return move

    def view(self, state: FollowedState, seat: int) -> FollowedState:
        return state

    def sample(self, view: FollowedState, rng: Random) -> FollowedState:
        return view


FOLLOWED_GAME = FollowedManorGame()
