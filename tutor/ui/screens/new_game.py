"""The form for a new game: the rivals and their level first, and the rest under "More"."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from solvers.core.errors import TutorError
from solvers.core.game import Document
from tutor.core import new_game
from tutor.core.drawing import Child, element
from tutor.core.options import Option
from tutor.core.own_bot import OwnBot
from tutor.core.session import HUMAN, GameSetup
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator
from tutor.learn import levels, progress
from tutor.ui.html.controls import Controls, Upload, folded, paragraphs, row
from tutor.ui.html.fields import OptionFields, error_line, field, select, text_input
from tutor.ui.screens.page import Sheet

_PLAYERS = (HUMAN, *new_game.BOT_NAMES)


class NewGameSheet(Sheet):
    """`options` are the rule options to begin with. `note` is a message that stands over the Start button."""

    def __init__(
        self,
        spec: GameSpec[Any, Any],
        players: Sequence[str],
        options: Document,
        on_start: Callable[[GameSetup[Any]], None],
        note: str = "",
    ) -> None:
        self._spec, self._players, self._on_start, self._note = spec, list(players), on_start, note
        values = spec.form_from_options(options)
        self._fields = OptionFields(spec.name, spec.options, values)
        self._other_options = {name: value for name, value in values.items() if name not in self._fields.values}
        self._shows_more = self._fields.values != OptionFields(spec.name, spec.options, {}).values
        self._suggestion = levels.suggestion(spec, progress.read_or_fresh()[0])
        self._seed = ""
        self._unfoldings = 0  # each makes "More" anew, which opens it and drops whatever has not been sent

    def title(self, translator: Translator) -> str:
        return translator("new-game-title", game=translator(f"{self._spec.name}-title"))

    def choose_level(self, level: str) -> None:
        """The rivals' level, or a solo game's difficulty."""
        if level in self._spec.difficulties:
            self._fields.fill_in(self._spec.difficulties[level])
        else:
            self._players = [player if player == HUMAN else level for player in self._players]

    def take_file(self, option: Option, file: Upload) -> None:
        """A fault in the file is shown at once, and not only at the start."""
        self._shows_more = True
        self._fields.take_file(option, file)
        self._setup()

    def body(self, controls: Controls) -> Child:
        translator, error = controls.translator, self.error
        seed_error = translator("option-seed-invalid") if _is_about_seed(error) else ""
        seed = text_input("seed", self._seed, error=seed_error, placeholder=translator("option-seed-empty"))
        more = (
            self._seat_fields(controls),
            self._fields.html(controls, error, seats=len(self._players), on_file=self.take_file),
            field(translator("option-seed"), seed, seed_error, id="seed"),
        )
        is_solo = self._spec.game.seat_counts[-1] == 1
        return controls.form(
            "new-game",
            self._start,
            paragraphs(translator(f"{self._spec.name}-goal")) if is_solo else self._rivals(controls),
            self._difficulties(controls) if self._spec.difficulties else None,
            paragraphs(self._suggestion.text(translator), "tt-suggestion") if self._suggestion else None,
            folded(
                translator("new-game-more"),
                more,
                id=f"more {self._unfoldings}",
                is_open=self._shows_more,
            ),
            error_line(translator.refusal(error) if error and not self._has_field(error) else ""),
            paragraphs(translator(self._note), "tt-quiet-text") if self._note else None,
            element("div", "tt-sheet-buttons", row(controls.submit("button-start"))),
        )

    def _rivals(self, controls: Controls) -> Child:
        translator, rivals = controls.translator, self._players[1:]

        def choice(key: str, text: str, players: list[str]) -> Child:
            is_chosen = str(players == self._players).lower()
            return controls.custom(key, lambda: setattr(self, "_players", players), "", text, aria_pressed=is_chosen)

        counts = self._spec.game.seat_counts
        padded = [*self._players, *[rivals[-1]] * counts[-1]]
        numbers = [choice(f"seats:{count}", str(count - 1), padded[:count]) for count in counts]
        kinds = [
            choice(f"level:{each}", translator(f"level-{each}"), [HUMAN, *[each] * len(rivals)])
            for each in (*new_game.BOT_NAMES, HUMAN)
        ]
        return _choices("rivals", numbers, translator) if len(counts) > 1 else None, _choices(
            "level", kinds, translator
        )

    def _difficulties(self, controls: Controls) -> Child:
        """A click fills in the fields under "More", which can then be changed."""
        translator, game, values = controls.translator, self._spec.name, self._fields.values

        buttons, note = [], ""
        for name, preset in self._spec.difficulties.items():
            is_chosen = all(str(values[option]) == str(value) for option, value in preset.items())
            text, pressed = translator(f"{game}-difficulty-{name}"), str(is_chosen).lower()
            buttons.append(
                controls.custom(
                    f"difficulty:{name}", partial(self._fields.fill_in, preset), "", text, aria_pressed=pressed
                )
            )
            note = translator(f"{game}-difficulty-note", **preset) if is_chosen else note
        return _choices("difficulty", buttons, translator), element("p", "tt-quiet-text", note)

    def _seat_fields(self, controls: Controls) -> Child:
        translator = controls.translator
        names = [(player, translator(f"player-{player}")) for player in _PLAYERS]

        def seat_field(seat: int, player: str) -> Child:
            def choose(chosen: str) -> None:
                if chosen in _PLAYERS:
                    self._players[seat - 1] = chosen

            offered = [*names, (player, player.name)] if isinstance(player, OwnBot) else names
            listed = select(f"seat:{seat}", offered, player, **controls.on_change(f"seat:{seat}", choose))
            return field(translator("player", seat=seat), listed, id=f"seat:{seat}")

        return (
            [seat_field(seat, player) for seat, player in enumerate(self._players, 1)]
            if len(self._players) > 1
            else None
        )

    def _start(self, form: Mapping[str, Any]) -> None:
        self._fields.read(form)
        self._seed = str(form.get("seed", "")).strip()
        try:
            setup = self._setup()
        except TutorError as error:
            if self._has_field(error):
                self._shows_more, self._unfoldings = True, self._unfoldings + 1
            raise
        self._on_start(setup)

    def _has_field(self, error: TutorError) -> bool:
        return _is_about_seed(error) or self._fields.option_of(error) is not None

    def _setup(self) -> GameSetup[Any]:
        game, players = self._spec.game, new_game.seat_players(self._spec.game, self._players)
        options = self._spec.options_from_form(self._other_options | self._fields.filled_in(), len(players))
        seed = new_game.checked_seed(self._seed or None)
        return new_game.from_set_up(game, players, new_game.with_files(game, options), seed)


def _choices(name: str, buttons: Child, translator: Translator) -> Child:
    label = translator(f"new-game-{name}")
    heading = element("p", "tt-section-name", label)
    return element("div", "tt-choices", heading, row(buttons), role="group", aria_label=label)


def _is_about_seed(error: TutorError | None) -> bool:
    return error is not None and error.places[:1] == ["seed"]
