"""A followed game behind the game protocol. It has one seat, since one person enters every step."""

from random import Random
from typing import Any

from solvers.core.errors import BadInput
from solvers.core.game import Document, StartingPoint
from solvers.core.names import match_name
from solvers.core.schema import without_nulls
from solvers.manor import options, position
from solvers.manor.catalogue import CATALOGUE
from solvers.manor.companion import draft, following
from solvers.manor.companion.following import Due, Followed
from solvers.manor.reach import OUT
from solvers.manor.state import View


def write_view(view: View) -> dict[str, Any]:
    """A position file in which `seat` is the user's. On a rival's turn, `to_move` is theirs."""
    turn = {"to_move": view.public.seat} if view.public.seat != view.seat else {}
    return position.write(view) | {"seat": view.seat} | turn


def read_view(document: Document) -> View:
    view = position.read({key: value for key, value in document.items() if key != "to_move"}).view
    seats = [str(seat) for seat in range(1, view.public.players + 1)]
    seat = int(match_name(without_nulls(document).get("to_move", view.public.seat), seats, "seat"))
    return view._replace(public=view.public._replace(seat=seat))


class Following:
    name = "manor"
    mode = "play"
    rule_sources = CATALOGUE
    seat_counts = range(1, 2)

    def with_files(self, chosen: Document, /) -> Document:
        return chosen

    def start(self, seats: int, chosen: Document, seed: int, /) -> StartingPoint[Followed]:
        raise BadInput("manor-set-up-first")

    def options(self, state: Followed) -> dict[str, Any]:
        return options.write_options(state.view.public)

    def read(self, document: Document, /) -> StartingPoint[Followed]:
        view = read_view(document)
        public = view.public._replace(hanging=view.public.floor.portrait == OUT)
        return StartingPoint(Followed(view._replace(public=public)), faults=tuple(draft.flaws(view)))

    def write(self, view: Followed) -> dict[str, Any]:
        return write_view(view.view) | ({} if view.own_turn else {"game": f"{self.name}/{self.mode}"})

    def seats(self, state: Followed) -> int:
        return 1

    def actor(self, state: Followed) -> int | None:
        return None if state.due is Due.NOTHING else 1

    def winner(self, state: Followed) -> int | None:
        return state.view.public.winner

    def legal_moves(self, state: Followed) -> list[str]:
        return following.entries(state)

    def outcomes(self, state: Followed) -> list[tuple[str, int]]:
        return []

    def normalize_move(self, state: Followed, text: str) -> str:
        return following.spelled(state, text)

    def apply(self, state: Followed, move: str) -> Followed:
        return following.entered(state, move)

    def visible_move(self, state: Followed, move: str, seat: int) -> str:
        return move

    def view(self, state: Followed, seat: int) -> Followed:
        return state

    def sample(self, view: Followed, rng: Random) -> Followed:
        return view


FOLLOWING = Following()
