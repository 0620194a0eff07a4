"""Form fields, each with its label and, beside it, its error."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from solvers.core.errors import TutorError
from solvers.core.files import error_location
from solvers.core.game import Document
from solvers.core.names import short_text
from tutor.core.drawing import Child, element
from tutor.core.options import Option, Quantity
from tutor.core.translation import Translator
from tutor.ui.html.controls import Controls, Upload, folded, paragraphs

_OWN = "own"  # in a list, the value that is none of the choices: a file's, or one that was given in Python


def field(label: str, control: Child, error: str = "", css: str = "", *, id: str = "") -> Markup:
    """With an `id`, it keeps what was typed in it while other fields come and go before it."""
    labelled = element("label", "", element("span", "", label), control)
    return element("div", f"tt-field {css}".strip(), labelled, error_line(error), data_id=id or None)


def error_line(error: str) -> Markup | None:
    return element("p", "tt-error", error, role="alert") if error else None


def has_error_line(markup: Markup) -> bool:
    return 'class="tt-error"' in markup


def text_input(name: str, value: object = "", *, error: str = "", **attributes: str | None) -> Markup:
    given = {"type": "text", "autocomplete": "off", "aria_invalid": "true" if error else None} | attributes
    return element("input", "", key="", name=name, value=str(value), **given)


def select(name: str, choices: Iterable[tuple[str, str]], chosen: str, **attributes: str) -> Markup:
    """`choices` are values with their labels."""
    options = [
        element("option", "", text, value=value, selected="" if value == chosen else None) for value, text in choices
    ]
    return element("select", "", options, key="", name=name, **attributes)


def tick(name: str, label: str, is_on: bool) -> Markup:
    return element(
        "label", "tt-tick-field", element("input", type="checkbox", name=name, checked="" if is_on else None), label
    )


class OptionFields:
    """The fields for some of a game's options, and the values that they hold."""

    def __init__(self, game: str, options: Sequence[Option], values: Document) -> None:
        self._game, self._options = game, options
        self.values = {option.name: values.get(option.name, option.default) for option in options}
        self._own = {option.name: self.values[option.name] for option in options if self._has_own_value(option)}
        self._file_names: dict[str, str] = {}
        self._uploads: Counter[str] = Counter()
        self._fillings = Counter[str]()  # each makes a field anew, since the old one would keep what was typed in it

    def fill_in(self, values: Document) -> None:
        self.values.update(values)
        self._fillings.update(values.keys())

    def filled_in(self) -> dict[str, Any]:
        return {name: value for name, value in self.values.items() if value is not None}

    def read(self, form: Mapping[str, Any]) -> None:
        """Take the values that the browser has sent. A number stays as it was typed, for the game to check."""
        for option in self._options:
            sent = form.get(option.name)
            if option.kind == "several":
                if f"{option.name}:0" in form:
                    self.values[option.name] = [
                        c for n, c in enumerate(option.choices) if form.get(f"{option.name}:{n}")
                    ]
            elif option.kind == "order":
                if f"{option.name}:0" in form:
                    self.values[option.name] = _sent_order(option, form)
            elif sent is None:
                continue
            elif option.kind in ("flag", "number"):
                self.values[option.name] = sent if sent != "" else None
            else:
                listed = {str(n): choice for n, choice in enumerate(_choices(option))}
                listed |= {_OWN: self._own[option.name]} if option.name in self._own else {}
                self.values[option.name] = listed.get(sent, self.values[option.name])

    def take_file(self, option: Option, file: Upload) -> None:
        with error_location(option.name), error_location(short_text(file.name)):
            self.values[option.name] = self._own[option.name] = option.read(file.whole_content(), file.name)
        self._file_names[option.name] = short_text(file.name)
        self._uploads[option.name] += 1

    def option_of(self, error: TutorError | None) -> Option | None:
        """The field that a refusal is about."""
        places = error.places[:2] if error else ()
        keys = ((option, key) for option in self._options for key in (option.name, option.error_key) if key)
        return next(
            (o for o, key in keys for place in places if place == key or place.startswith((f"{key}.", f"{key}["))), None
        )

    def html(
        self,
        controls: Controls,
        error: TutorError | None = None,
        *,
        seats: int = 0,
        names: Mapping[str, str] | None = None,
        on_file: Callable[[Option, Upload], object] | None = None,
    ) -> Child:
        """`names` are those of the pieces. A field for a seat above `seats` is left out."""
        faulty, translator = self.option_of(error), controls.translator
        return [
            self._field(
                controls, option, _cause(error, option, translator) if option is faulty else "", names or {}, on_file
            )
            for option in self._options
            if option.seat <= seats
        ]

    def _has_own_value(self, option: Option) -> bool:
        return option.kind in ("choice", "file") and self.values[option.name] not in _choices(option)

    def _field(
        self,
        controls: Controls,
        option: Option,
        error: str,
        names: Mapping[str, str],
        on_file: Callable[[Option, Upload], object] | None,
    ) -> Markup:
        translator, name, value = controls.translator, option.name, self.values[option.name]
        label = translator(f"option-{self._game}-{name.replace('_', '-')}")
        if option.kind == "flag":
            return element("div", "tt-field", tick(name, label, bool(value)), error_line(error), data_id=name)
        if option.kind == "number":
            typed = text_input(name, "" if value is None else value, error=error, inputmode="numeric")
            return field(label, typed, error, id=f"{name} {self._fillings[name]}")
        if option.kind == "several":
            ticks = [tick(f"{name}:{n}", str(choice), choice in value) for n, choice in enumerate(option.choices)]
            return element("fieldset", "tt-field", element("legend", "", label), ticks, error_line(error), data_id=name)
        if option.kind == "order":
            return self._order_field(option, label, error, translator)
        choices = [(str(n), _label(option, choice, names, translator)) for n, choice in enumerate(_choices(option))]
        chosen = str(_choices(option).index(value)) if value in _choices(option) else _OWN
        if name in self._own:
            content = option.wording(self._own[name], translator) if option.choices else ""
            choices.append((_OWN, content or self._file_names.get(name) or translator("option-own-file")))
        if option.kind != "file":
            return field(label, select(name, choices, chosen), error, id=f"{name} {self._fillings[name]}")
        reports = controls.on_change(f"{name}:use", lambda sent: self.read({name: sent})) if name in self._own else {}
        # A new file makes a new list, since a list keeps what the user has chosen in it.
        listed = field(label, select(name, choices, chosen, data_id=f"{name} {self._uploads[name]}", **reports))
        upload = controls.upload(
            f"upload:{name}", translator("option-upload"), partial(on_file or self.take_file, option)
        )
        parts = (listed, upload, error_line(error), self._file_contents(controls, option) if chosen == _OWN else None)
        return element("div", "tt-file-field", parts, role="group", aria_label=label, data_id=name)

    def _file_contents(self, controls: Controls, option: Option) -> Markup | None:
        """The remarks on a file, a list for each thing that is taken from it, and one list of the rest."""
        translator, name = controls.translator, option.name
        quantities = list(enumerate(option.quantities(self.values[name], translator)))
        others = {str(n): each for n, each in quantities if not each.taken and 1 in each.allowed}

        def take(quantity: Quantity | None, number: int) -> None:
            if quantity and number in quantity.allowed:
                self.values[name] = self._own[name] = quantity.changed_to(number)

        def number_field(n: int, quantity: Quantity) -> Markup:
            key, numbers = f"{name}:take:{n}", [(str(each), str(each)) for each in quantity.allowed]
            listed = select(key, numbers, str(quantity.taken), **controls.on_number(key, partial(take, quantity)))
            return field(quantity.label, listed, css="tt-quantity", id=f"{key} {self._uploads[name]}")

        parts = [number_field(n, each) for n, each in quantities if each.taken]
        if others:
            key, label = f"{name}:add", translator("option-add")
            choices = [("", "…"), *((n, each.label) for n, each in others.items())]
            reports = controls.on_change(key, lambda sent: take(others.get(sent), 1))
            parts.append(field(label, select(key, choices, "", data_id=str(len(others)), **reports), id=key))
        if remarks := option.remarks(self.values[name], translator):
            parts.insert(0, element("div", "", paragraphs("\n".join(remarks), "tt-quiet-text"), role="status"))
        return element("div", "tt-file-contents", parts, data_id=f"file {self._uploads[name]}") if parts else None

    def _order_field(self, option: Option, label: str, error: str, translator: Translator) -> Markup:
        name, value = option.name, self.values[option.name]
        choices = [(choice, option.wording(choice, translator)) for choice in (option.default, *option.choices)]
        chosen = [value] * len(option.choices) if value == option.default else value
        places = [
            field(translator(f"option-{self._game}-{name}-place", place=n + 1), select(f"{name}:{n}", choices, choice))
            for n, choice in enumerate(chosen)
        ]
        lists = folded(label, element("div", "tt-order", places), id=name, is_open=value != option.default)
        return element("div", "tt-field", error_line(error), lists, data_id=name)


def _sent_order(option: Option, form: Mapping[str, Any]) -> Any:
    sent = (form.get(f"{option.name}:{n}") for n in range(len(option.choices)))
    order = [choice if choice in option.choices else option.default for choice in sent]
    return order if any(choice != option.default for choice in order) else option.default


def _choices(option: Option) -> list[Any]:
    return list(option.choices) or [None]


def _label(option: Option, choice: Any, names: Mapping[str, str], translator: Translator) -> str:
    if option.kind == "pieces" and choice:
        return translator.listed(names[id] for id in choice)
    return option.wording(choice, translator) if option.choices else translator("option-no-file")


def _cause(error: TutorError | None, option: Option, translator: Translator) -> str:
    """Beside its field, a refusal need not name the field."""
    if error is None:
        return ""
    facts = dict(error.facts)
    if option.kind == "order":  # its choices are named as its lists show them
        for key, fact in error.facts.items():
            if set(ids := str(fact).split(", ")) <= set(option.choices):
                facts[key] = ", ".join(option.wording(each, translator) for each in ids)
    bare = TutorError(error.code, **facts)
    bare.places = [place for place in error.places[1:] if place]
    bare.places[:0] = error.places[0].split(".", 1)[1:]
    return translator.refusal(bare)
