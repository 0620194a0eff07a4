"""The form for a new game: who plays, the rule options and the seed."""

from collections.abc import Callable
from typing import Generic

import ipywidgets as ipw

from solvers.core.game import State, View
from tutor.core import new_game
from tutor.core.session import HUMAN, GameSetup
from tutor.core.spec import GameSpec
from tutor.core.translation import message
from tutor.ui.widgets.controls import Controls, row, show
from tutor.ui.widgets.fields import Fields

_EMPTY = "empty"
_PLAYERS = (HUMAN, *new_game.BOT_NAMES, _EMPTY)


class OptionsForm(Generic[State, View]):
    def __init__(
        self, spec: GameSpec[State, View], setup: GameSetup[State], controls: Controls, start: Callable[[], None]
    ) -> None:
        self._game = game = spec.game
        self._from_form = spec.options_from_form
        self._old_options = game.options(setup.start.state)
        self._fields = Fields(controls, game.name, spec.options, self._old_options)
        self._seed = controls.named(
            controls.text(ipw.Text(), "placeholder", message("option-seed-empty")), message("option-seed")
        )
        seated = (*setup.players, *[_EMPTY] * game.seat_counts[-1])
        self._seats = [_seat(controls, n + 1, seated[n]) for n in range(game.seat_counts[-1])]
        seats = row(*self._seats)
        show(seats, len(self._seats) > 1)
        self.root = ipw.VBox(
            [seats, row(*self._fields.widgets, self._seed, controls.button("button-start", start, "primary"))]
        )
        self.root.add_class("tt-form")
        show(self.root, False)

    def setup(self) -> GameSetup[State]:
        """The game that the form describes. Options that it has no field for are kept."""
        chosen = [player for seat in self._seats if (player := _PLAYERS[seat.index]) != _EMPTY]
        players = new_game.seat_players(self._game, chosen if len(self._seats) > 1 else [HUMAN])
        rules = new_game.with_files(
            self._game, self._from_form(self._old_options | self._fields.values(), len(players))
        )
        return new_game.from_set_up(self._game, players, rules, new_game.checked_seed(self._seed.value.strip() or None))


def _seat(controls: Controls, seat: int, player: str) -> ipw.Dropdown:
    field = controls.dropdown(_PLAYERS, player, lambda choice, translator: translator(f"player-{choice}"))
    return controls.named(field, message("player", seat=seat))
