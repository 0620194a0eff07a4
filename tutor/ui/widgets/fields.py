"""Form fields for a game's options."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import ipywidgets as ipw

from solvers.core.game import Document
from tutor.core.options import Option
from tutor.core.translation import Message, Translator, message
from tutor.ui.widgets.controls import Controls, row


class Fields:
    def __init__(
        self,
        controls: Controls,
        game: str,
        options: Sequence[Option],
        values: Document,
        names: Callable[[Translator], Mapping[str, str]] = lambda _: {},
    ) -> None:
        self._controls = controls
        self._names = names
        self._piece_fields: list[ipw.Dropdown] = []
        self._readers: dict[str, Callable[[], Any]] = {}
        self.widgets = [
            self._field(option, message(f"option-{game}-{option.name.replace('_', '-')}"), values) for option in options
        ]

    def values(self) -> dict[str, Any]:
        """What is filled in."""
        return {name: value for name, read in self._readers.items() if (value := read()) is not None}

    def rename_pieces(self) -> None:
        """Another game may have other names for its pieces."""
        for field in self._piece_fields:
            self._controls.reword(field, "options")

    def _pieces(self, option: Option, ids: Sequence[str] | None, translator: Translator) -> str:
        return translator.listed(self._names(translator)[id] for id in ids) if ids else option.wording(ids, translator)

    def _field(self, option: Option, name: Message, values: Document) -> ipw.DOMWidget:
        value = values.get(option.name, option.default)
        match option.kind:
            case "several":
                ticks = {choice: ipw.Checkbox(choice in value, indent=False) for choice in option.choices}
                for choice, tick in ticks.items():
                    tick.description, tick.layout.width = str(choice), "auto"
                self._readers[option.name] = lambda: [choice for choice, tick in ticks.items() if tick.value]
                return row(self._controls.note(name), *ticks.values())
            case "file":
                field = self._controls.text(ipw.Text(), "placeholder", message("option-file-empty"))
                self._readers[option.name] = lambda: field.value.strip() or None
            case "choice":
                field = self._controls.dropdown(option.choices, value, option.wording)
                self._readers[option.name] = lambda: option.choices[field.index]
            case "pieces":
                field = self._controls.dropdown(option.choices, value, partial(self._pieces, option))
                self._readers[option.name] = lambda: option.choices[field.index]
                self._piece_fields.append(field)
            case "flag" | "number":
                field = ipw.Checkbox(value, indent=False) if option.kind == "flag" else ipw.IntText(value)
                self._readers[option.name] = lambda: field.value
        return self._controls.named(field, name)
