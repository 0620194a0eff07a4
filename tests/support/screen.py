"""Works a screen with no browser. Tests name what the user sees, and only this module knows the widgets."""

import json

import ipywidgets
from markupsafe import Markup

from tutor.api.live_game import live_game
from tutor.core import jobs
from tutor.core.actions import Play
from tutor.core.loading import OpenGame
from tutor.core.registry import LISTED_GAMES
from tutor.ui.widgets.accessibility import Accessibility
from tutor.ui.widgets.board import BoardWidget
from tutor.ui.widgets.controls import is_shown
from tutor.ui.widgets.download import Download


def widgets(root):
    yield root
    for child in getattr(root, "children", ()):
        yield from widgets(child)


def visible_widgets(root):
    if is_shown(root):
        yield root
        for child in getattr(root, "children", ()):
            yield from visible_widgets(child)


def open_widgets():
    """Every widget that the kernel holds, on a screen or not."""
    return set(ipywidgets.widgets.widget._instances.values())


def finish_jobs():
    assert jobs.wait_for_all(120)


def _named(root, name):
    """The control with that name. One that is hidden, such as in a closed form, counts only if no other is shown."""
    shown, every = (
        [w for w in walk(root) if getattr(w, "description", "") == name] for walk in (visible_widgets, widgets)
    )
    assert len(shown or every) == 1, f"{len(shown or every)} controls are named {name!r}"
    return (shown or every)[0]


def press(root, name):
    button = _named(root, name)
    assert not button.disabled
    button.click()


class Screen:
    """What a public call such as `tutor.play` returns, or a screen itself, as its user would work it.

    It follows the board that is shown now. With a `place`, it follows that one among all its boards, shown or not.
    """

    def __init__(self, shown, place=None):
        self.root = (shown._display.screen if hasattr(shown, "_display") else shown).root
        self._place = place

    def tile(self, game):
        """One game's part of the home screen."""
        part = Screen(self)
        part.root = [w for w in widgets(self.root) if "tt-tile" in w._dom_classes][LISTED_GAMES.index(game)]
        return part

    def _shown(self, kind):
        return [w for w in visible_widgets(self.root) if isinstance(w, kind)]

    def _all(self, kind):
        return [w for w in widgets(self.root) if isinstance(w, kind)]

    # The board.

    @property
    def has_board(self):
        return bool(self._shown(BoardWidget))

    @property
    def board(self):
        return self._shown(BoardWidget)[0] if self._place is None else self._all(BoardWidget)[self._place]

    @property
    def controller(self):
        return self.board._controller

    @property
    def game(self):
        """The game that is on the board, with its Python calls."""
        return live_game(OpenGame(self.controller.spec, self.controller.session))

    @property
    def state(self):
        return self.controller.screen

    @property
    def targets(self):
        return self.state.content.scene.targets

    @property
    def legal_keys(self):
        return [key for key, target in self.targets.items() if target.legal]

    @property
    def picture(self):
        """The markup of all the panels."""
        return "".join(panel.hit_areas + panel.markup for panel in self.state.content.scene.picture)

    @property
    def prompt(self):
        return self.state.content.scene.prompt

    @property
    def notice(self):
        return self.state.notice.text

    @property
    def tone(self):
        return self.state.notice.tone

    @property
    def marks(self):
        return list(self.state.marks)

    @property
    def log(self):
        return list(self.state.content.log)

    def send(self, **message):
        """A message as the browser sends it."""
        self.board._handle_custom_msg({"revision": self.state.revision, **message}, [])

    def send_raw(self, message):
        """Any value at all, to every part of the screen that listens to the browser."""
        for widget in (self.board, *self._all(Download | Accessibility)):
            widget._handle_custom_msg(message, [])

    def click(self, *keys):
        for key in keys:
            assert key in self.targets, f"{key} is not among {list(self.targets)}"
            self.send(key=key)

    def drag(self, key, x, y):
        self.send(key=key, point=[x, y])

    def uncover(self):
        self.send(key="cover")

    def play(self, move):
        """Make a move on the board, as the last of its clicks would, and wait for the answer."""
        self.controller.dispatch(Play(move))
        finish_jobs()

    @property
    def task(self):
        """The exercise, puzzle or drill that is on the board."""
        return self.controller._handler.task

    def do_task(self):
        while not self.task.done:
            self.play(self.task.solution()[0])
            assert self.tone != "refusal", self.notice

    # The controls and the texts around the board.

    @property
    def offered(self):
        """The names of the controls that are shown."""
        return {name for w in visible_widgets(self.root) if (name := getattr(w, "description", ""))}

    @property
    def text(self):
        """The headings and paragraphs that are shown."""
        return "\n".join(Markup(w.value).striptags() for w in self._shown(ipywidgets.HTML))

    @property
    def note(self):
        """The notes, warnings and questions that are shown."""
        return "\n".join(w.value for w in self._shown(ipywidgets.Label) if w.value)

    @property
    def announced(self):
        """What a screen reader was last told of, away from the board."""
        return self._all(Accessibility)[0].announcement[1]

    @property
    def progress(self):
        """How full the progress bar is, from 0 to 1, or None if there is none."""
        return next((bar.value for bar in self._shown(ipywidgets.FloatProgress)), None)

    def field(self, name):
        return _named(self.root, name)

    def can_press(self, name):
        return name in self.offered and not self.field(name).disabled

    def stands_out(self, name):
        return self.field(name).button_style == "primary"

    def press(self, *names, wait=True):
        for name in names:
            press(self.root, name)
            if wait:
                finish_jobs()

    def value(self, name):
        """What a field holds, the label that is chosen in a list, or whether a switch is on."""
        return self.field(name).value

    def fill(self, name, value):
        """Type in a field, or set a switch."""
        self.field(name).value = value
        finish_jobs()

    def choices(self, name):
        return list(self.field(name).options)

    def choose(self, name, label):
        field = self.field(name)
        field.index = field.options.index(label)

    def upload(self, name, content):
        (field,) = self._all(ipywidgets.FileUpload)
        field.set_state({"value": [{"name": name, "type": "", "size": 1, "content": content, "last_modified": 0}]})

    def download(self, button):
        """Press a button. Gives the files that the browser is then handed, as a text for each name."""
        files, senders = {}, self._all(Download)
        for sender in senders:
            sender.send = lambda file: files.update({file["name"]: file["text"]})
        self.press(button)
        for sender in senders:
            del sender.send
        return files

    # What reaches the browser.

    @property
    def is_live(self):
        return all(widget.comm for widget in widgets(self.root))

    def synced(self):
        """All that the browser is sent, less the widgets' own ids."""
        hidden = ("children", "layout", "style", "_anywidget_id")
        return [{key: v for key, v in w.get_state().items() if key not in hidden} for w in widgets(self.root)]

    def markup(self):
        """All that the browser takes as markup."""
        assert not any(getattr(w, "description_allow_html", False) for w in widgets(self.root))
        found = [w.value for w in self._all(ipywidgets.HTML)]
        for board in self._all(BoardWidget):
            found += [board.background, board.hit_areas, board.highlights, board.pieces, board.overlay, board.panel]
            found += [group.get("sheet", "") for group in board.targets]
            edits = (edit for frame in board.update["frames"] for edit in frame["edits"].values())
            found += [part for edit in edits for part in edit if isinstance(part, str)]
        return found

    def listen(self):
        """Be a browser that has drawn the board. Gives a list, which gets each set of traits that the board sends."""
        sent, board = [], self.board
        board._send = lambda message, buffers=None: sent.append(json.loads(json.dumps(message["state"])))
        board._handle_custom_msg({"listening": board.layers_version}, [])
        return sent
