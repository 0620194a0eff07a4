"""Works a screen with no browser. Tests name what the user sees, and only this module knows its HTML and its widget."""

import json
import re
from xml.etree import ElementTree

import ipywidgets

from solvers.core.files import MAX_BYTES
from tutor.api.live_game import live_game
from tutor.core import jobs
from tutor.core.actions import Play
from tutor.core.loading import OpenGame

PAGE_PARTS = ("header", "body", "toolbar", "footer", "gauge", "answer", "moves", "actions", "sheet")
PICTURE_PARTS = ("background", "highlights", "hit_areas", "pieces", "overlay", "hand", "details", "controls")
_BLOCKS = {"p", "h2", "h3", "li", "div", "button", "summary", "section", "label", "small", "figcaption"}


def open_widgets():
    """Every widget that the kernel holds, on a screen or not."""
    return set(ipywidgets.widgets.widget._instances.values())


def finish_jobs():
    assert jobs.wait_for_all(120)


def text_of(element):
    """As it reads, with a line for each block."""

    def pieces(node):
        if node.tag not in ("style", "svg", "select"):
            edge = "\n" if node.tag in _BLOCKS else ""
            yield from (
                edge,
                node.text or "",
                *(piece for child in node for piece in (*pieces(child), child.tail or "")),
                edge,
            )

    lines = "".join(pieces(element)).replace("\xa0", " ").splitlines()
    return "\n".join(line.strip() for line in lines if line.strip())


def _name_of(element):
    return element.get("aria-label") or text_of(element).replace("\n", " ")


class Screen:
    """What a public call such as `tutor.play` or `tutor.home` returns, as its user would work it.

    The menu and every tab count as open. While a sheet is open, its controls hide any others of the same name.
    """

    def __init__(self, shown, inside=None):
        self.widget = shown.widget if isinstance(shown, Screen) else shown._display.widget
        self._inside = inside
        self._typed = {}  # by the field's name, until its form is sent

    def inside(self, name):
        """The group with that name, such as one game's part of the home screen."""
        return Screen(self, name)

    def part(self, name):
        return ElementTree.fromstring(f"<div>{getattr(self.widget, name)}</div>")

    def _find(self, wanted):
        """The elements that fit, each with the form that it is in."""

        def walk(node, form, is_inside):
            is_inside = is_inside or (node.get("role") == "group" and node.get("aria-label") == self._inside)
            if is_inside and wanted(node):
                yield node, form
            for child in node:
                yield from walk(child, node if node.tag == "form" else form, is_inside)

        found = {name: list(walk(self.part(name), None, not self._inside)) for name in PAGE_PARTS}
        return found["sheet"] or [each for part in found.values() for each in part]

    def _buttons(self, name):
        """A button with two lines, such as a lesson's, is also found by its first."""
        return self._find(lambda node: node.tag == "button" and name in (_name_of(node), *map(text_of, node.iter("b"))))

    def _field(self, name):
        def is_named(node):
            return (
                text_of(node) == name if node.tag == "label" else node.tag == "input" and node.get("aria-label") == name
            )

        found = self._find(is_named)
        assert len(found) == 1, f"{len(found)} fields are named {name!r}"
        return next(node for node in found[0][0].iter() if node.tag in ("input", "select"))

    # The board.

    @property
    def has_board(self):
        return self.controller is not None

    @property
    def controller(self):
        return self.widget.app.page.board

    @property
    def game(self):
        """The game that is on the board, with its Python calls."""
        return live_game(OpenGame(self.controller.spec, self.controller.session))

    @property
    def state(self):
        return self.controller.screen

    @property
    def targets(self):
        return self.state.scene.targets

    @property
    def legal_keys(self):
        return [key for key, target in self.targets.items() if target.legal]

    @property
    def picture(self):
        """The markup of the board, the hand, the details and a real table's controls."""
        return "".join(getattr(self.widget, name) for name in PICTURE_PARTS)

    @property
    def prompt(self):
        return self.state.scene.prompt

    @property
    def notice(self):
        """The text of the controller's notice. `answer` has all that the panel shows."""
        return self.state.notice.text

    @property
    def tone(self):
        return self.state.notice.tone

    @property
    def marks(self):
        return list(self.state.marks)

    def send(self, buffers=(), **message):
        """A message as the browser sends it."""
        status = self.widget.status
        self.widget._handle_custom_msg(
            {"page": status["page"], "revision": status["revision"], **message}, list(buffers)
        )

    def send_raw(self, message):
        self.widget._handle_custom_msg(message, [])

    def click(self, *keys):
        for key in keys:
            assert key in self.targets, f"{key} is not among {list(self.targets)}"
            self.send(key=key)

    def drag(self, key, x, y):
        self.send(key=key, point=[x, y])

    def uncover(self):
        self.send(key="cover")

    def pause(self):
        """The user does nothing for a moment."""
        self.send(idle=True)
        finish_jobs()

    def play(self, move):
        """Make a move on the board, as the last of its clicks would, and wait for the answer."""
        self.controller.dispatch(Play(move))
        finish_jobs()

    def whole_hint(self, hint="Hint", more="Tell me more"):
        """Ask until the last step. A forced or trivial decision has only that one."""
        self.press(hint)
        while more in self.offered:
            self.press(more)

    @property
    def task(self):
        """The exercise, puzzle or drill that is on the board."""
        return self.widget.app.page.practice.task

    def do_task(self):
        while not self.task.done:
            self.play(self.task.solution()[0])
            assert self.tone != "refusal", self.notice

    # The texts around the board.

    @property
    def title(self):
        return " · ".join(text_of(self.part("header").find("h2")).splitlines())

    @property
    def answer(self):
        """All that the tutor's panel says, its details and its buttons included."""
        return text_of(self.part("answer"))

    @property
    def plan(self):
        """The steps of the plan that is shown. One that is done begins with a tick, and the next with an arrow."""
        steps = [step for plan in self.part("answer").iter("ol") for step in plan]
        marks = ["✓ " if step.get("class") else "→ " if step.get("aria-current") else "" for step in steps]
        texts = [next(text_of(s) for s in step.findall("span") if s.get("class") != "tt-step-number") for step in steps]
        return [mark + text for mark, text in zip(marks, texts, strict=True)]

    @property
    def log(self):
        """The lines of the list of moves."""
        return [text_of(line) for line in self.part("moves").iter("button") if line.get("data-control") == "look"]

    @property
    def sheet(self):
        """The text of the sheet that is open, if one is."""
        return text_of(self.part("sheet"))

    @property
    def errors(self):
        """Those that stand in a form."""
        return [text_of(node) for node, _ in self._find(lambda node: node.get("class") == "tt-error")]

    @property
    def text(self):
        return "\n".join(text_of(self.part(name)) for name in PAGE_PARTS)

    # The controls.

    @property
    def offered(self):
        """The names of the buttons."""
        return {_name_of(node) for name in PAGE_PARTS for node in self.part(name).iter("button")}

    def can_press(self, name):
        return any(not button.get("aria-disabled") for button, _ in self._buttons(name))

    def stands_out(self, name):
        return any("tt-primary" in button.get("class", "") for button, _ in self._buttons(name))

    def is_on(self, name):
        ((button, _),) = self._buttons(name)
        return button.get("aria-pressed") == "true"

    def press(self, *names, wait=True):
        for name in names:
            usable = [found for found in self._buttons(name) if not found[0].get("aria-disabled")]
            assert usable, f"{name!r} cannot be pressed; there are {sorted(self.offered)}"
            button, form = usable[0]
            if button.get("type") == "submit":
                values = {
                    f.get("name"): self._value_of(f)
                    for f in form.iter()
                    if f.tag in ("input", "select") and f.get("name")
                }
                self.send(control=form.get("data-control"), value={**values, "button": button.get("value")})
            else:
                self.send(control=button.get("data-control"), value=button.get("value"))
            if not self.widget.sheet and button.get("type") != "submit":
                self._typed.clear()
            if wait:
                finish_jobs()

    def _value_of(self, field):
        if field.get("name") in self._typed:
            return self._typed[field.get("name")]
        if field.tag == "select":
            return next(option for option in field if option.get("selected") is not None).get("value")
        return field.get("checked") is not None if field.get("type") == "checkbox" else field.get("value")

    def value(self, name):
        """What a field holds, the label that is chosen in a list, or whether a box is ticked."""
        field = self._field(name)
        value = self._value_of(field)
        return next(option.text for option in field if option.get("value") == value) if field.tag == "select" else value

    def fill(self, name, value):
        """Type in a field, or tick a box."""
        field, value = self._field(name), value if isinstance(value, bool) else str(value)
        if field.get("data-control"):
            self.send(control=field.get("data-control"), value=value)
            finish_jobs()
        else:
            self._typed[field.get("name")] = value

    def choices(self, name):
        return [option.text for option in self._field(name)]

    def choose(self, name, label):
        self.fill(name, next(option.get("value") for option in self._field(name) if option.text == label))

    def upload(self, file_name, content):
        """To the one field for a file that there is. Use `inside` to choose among several."""
        ((field, _),) = self._find(lambda node: node.get("type") == "file")
        self._typed.pop(field.get("data-control").removeprefix("upload:"), None)
        self.send([content] if len(content) <= MAX_BYTES else [], control=field.get("data-control"), file=file_name)
        finish_jobs()

    def download(self, *buttons):
        """Press some buttons. Gives the files that the browser is then handed, as a text for each name."""
        files = {}
        self.widget.send = lambda sent: files.update({sent["download"]["name"]: sent["download"]["text"]})
        try:
            self.press(*buttons)
        finally:
            del self.widget.send
        return files

    # What reaches the browser.

    @property
    def is_live(self):
        return self.widget.comm is not None

    def synced(self):
        """All that the browser is sent, less the ids and counters that differ between two screens."""
        hidden = ("layout", "_anywidget_id", "_esm", "_css", "layers_version")
        state = {key: value for key, value in self.widget.get_state().items() if key not in hidden}
        counters = {"status": {**state["status"], "revision": 0}, "update": {**state["update"], "version": 0}}
        return state | counters | {"answer": re.sub(r' data-id="[^"]*"', "", state["answer"])}

    def markup(self):
        """All that the browser takes as markup."""
        found = [getattr(self.widget, name) for name in (*PAGE_PARTS, *PICTURE_PARTS, "tabs")]
        found += [group.get("sheet", "") for group in self.widget.targets]
        edits = (edit for frame in self.widget.update["frames"] for edit in frame["edits"].values())
        return found + [part for edit in edits for part in edit if isinstance(part, str)]

    def listen(self):
        """Be a browser that has drawn the screen. Gives a list, which gets each set of traits that the widget sends."""
        sent, widget = [], self.widget
        widget._send = lambda message, buffers=None: sent.append(json.loads(json.dumps(message.get("state", {}))))
        widget._handle_custom_msg({"listening": widget.layers_version}, [])
        return sent
