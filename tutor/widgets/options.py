"""The form for a new game: who plays, the rule options and the seed."""

from collections.abc import Callable
from typing import Any, Generic

import ipywidgets as ipw

from solvers.game import State, View
from tutor import origins
from tutor.games.presenter import Option, Presenter
from tutor.locale import Phrase, phrase
from tutor.session import HUMAN, Origin
from tutor.widgets.parts import Kit, row, show


class OptionsForm(Generic[State, View]):
    def __init__(
        self, presenter: Presenter[State, View], origin: Origin[State], kit: Kit, start: Callable[[], None]
    ) -> None:
        self._game = presenter.game
        self._kit = kit
        self._kept = presenter.game.options(origin.opening.state)
        self._readers: dict[str, Callable[[], Any]] = {}
        self._seed = self._named(ipw.Text(), phrase("option-seed"))
        kit.text(self._seed, "placeholder", phrase("option-seed-empty"))
        fields = [self._field(option) for option in presenter.options]
        self.root = ipw.VBox([row(*fields, self._seed), row(kit.button("button-start", start, "primary"))])
        self.root.add_class("tt-form")
        show(self.root, False)

    def origin(self) -> Origin[State]:
        """The game that the form describes. Options that it has no field for are kept."""
        chosen = {name: value for name, read in self._readers.items() if (value := read()) is not None}
        rules = origins.with_files(self._game, self._kept | chosen)
        return origins.from_set_up(self._game, [HUMAN], rules, origins.checked_seed(self._seed.value.strip() or None))

    def _named(self, widget: ipw.DOMWidget, name: Phrase) -> Any:
        widget.style.description_width = "initial"
        widget.layout.width = "auto"
        return self._kit.text(widget, "description", name)

    def _field(self, option: Option) -> ipw.DOMWidget:
        name = phrase(f"option-{self._game.name}-{option.name.replace('_', '-')}")
        value = self._kept.get(option.name, option.default)
        match option.kind:
            case "several":
                boxes = [ipw.Checkbox(choice in value, indent=False) for choice in option.choices]
                ticks = dict(zip(option.choices, boxes, strict=True))
                for choice, tick in ticks.items():
                    tick.description, tick.layout.width = str(choice), "auto"
                self._readers[option.name] = lambda: [choice for choice, tick in ticks.items() if tick.value]
                return row(self._kit.note(name), *boxes)
            case "file":
                field = self._kit.text(ipw.Text(), "placeholder", phrase("option-file-empty"))
                self._readers[option.name] = lambda: field.value.strip() or None
                return self._named(field, name)
            case "choice":
                field = ipw.Dropdown(options=option.choices, value=value)
            case "flag":
                field = ipw.Checkbox(value, indent=False)
            case "number":
                field = ipw.IntText(value)
        self._readers[option.name] = lambda: field.value
        return self._named(field, name)
