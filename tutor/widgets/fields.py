"""Form fields for a game's options."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as ipw

from solvers.game import Document
from tutor.games.presenter import Option
from tutor.locale import Phrase, phrase
from tutor.widgets.parts import Kit, row


class Fields:
    def __init__(self, kit: Kit, game: str, options: Sequence[Option], values: Document) -> None:
        self._kit = kit
        self._readers: dict[str, Callable[[], Any]] = {}
        self.widgets = [
            self._field(option, phrase(f"option-{game}-{option.name.replace('_', '-')}"), values) for option in options
        ]

    def values(self) -> dict[str, Any]:
        """What is filled in."""
        return {name: value for name, read in self._readers.items() if (value := read()) is not None}

    def _field(self, option: Option, name: Phrase, values: Document) -> ipw.DOMWidget:
        value = values.get(option.name, option.default)
        match option.kind:
            case "several":
                ticks = {choice: ipw.Checkbox(choice in value, indent=False) for choice in option.choices}
                for choice, tick in ticks.items():
                    tick.description, tick.layout.width = str(choice), "auto"
                self._readers[option.name] = lambda: [choice for choice, tick in ticks.items() if tick.value]
                return row(self._kit.note(name), *ticks.values())
            case "file":
                field = self._kit.text(ipw.Text(), "placeholder", phrase("option-file-empty"))
                self._readers[option.name] = lambda: field.value.strip() or None
            case "choice":
                field = self._kit.dropdown(option.choices, value, option.wording)
                self._readers[option.name] = lambda: option.choices[field.index]
            case "flag" | "number":
                field = ipw.Checkbox(value, indent=False) if option.kind == "flag" else ipw.IntText(value)
                self._readers[option.name] = lambda: field.value
        return self._kit.named(field, name)
