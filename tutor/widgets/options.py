"""The form for a new game: who plays, the rule options and the seed."""

from collections.abc import Callable
from typing import Generic

import ipywidgets as ipw

from solvers.game import State, View
from tutor import origins
from tutor.games.presenter import Presenter
from tutor.locale import phrase
from tutor.session import HUMAN, Origin
from tutor.widgets.fields import Fields
from tutor.widgets.parts import Kit, row, show

_EMPTY = "empty"
_PLAYERS = (HUMAN, *origins.BOT_NAMES, _EMPTY)


class OptionsForm(Generic[State, View]):
    def __init__(
        self, presenter: Presenter[State, View], origin: Origin[State], kit: Kit, start: Callable[[], None]
    ) -> None:
        self._game = game = presenter.game
        self._from_form = presenter.from_form
        self._kept = game.options(origin.opening.state)
        self._fields = Fields(kit, game.name, presenter.options, self._kept)
        self._seed = kit.named(kit.text(ipw.Text(), "placeholder", phrase("option-seed-empty")), phrase("option-seed"))
        seated = (*origin.players, *[_EMPTY] * game.seat_counts[-1])
        self._seats = [_seat(kit, n + 1, seated[n]) for n in range(game.seat_counts[-1])]
        seats = row(*self._seats)
        show(seats, len(self._seats) > 1)
        self.root = ipw.VBox(
            [seats, row(*self._fields.widgets, self._seed, kit.button("button-start", start, "primary"))]
        )
        self.root.add_class("tt-form")
        show(self.root, False)

    def origin(self) -> Origin[State]:
        """The game that the form describes. Options that it has no field for are kept."""
        chosen = [player for seat in self._seats if (player := _PLAYERS[seat.index]) != _EMPTY]
        players = origins.seated(self._game, chosen if len(self._seats) > 1 else [HUMAN])
        rules = origins.with_files(self._game, self._from_form(self._kept | self._fields.values(), len(players)))
        return origins.from_set_up(self._game, players, rules, origins.checked_seed(self._seed.value.strip() or None))


def _seat(kit: Kit, seat: int, player: str) -> ipw.Dropdown:
    field = kit.dropdown(_PLAYERS, player, lambda choice, words: words(f"player-{choice}"))
    return kit.named(field, phrase("player", seat=seat))
