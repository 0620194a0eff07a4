"""Works a screen's widgets from the kernel's side, with no browser."""

import ipywidgets

from tutor.core import jobs
from tutor.ui.widgets.board import BoardWidget


def widgets(root):
    yield root
    for child in getattr(root, "children", ()):
        yield from widgets(child)


def finish_jobs():
    assert jobs.wait_for_all(120)


def press(root, name):
    (button,) = (w for w in widgets(root) if isinstance(w, ipywidgets.Button) and w.description == name)
    assert not button.disabled
    button.click()


class Screen:
    """What a public call such as `tutor.play` returns, or a screen itself, as its user would work it.

    It follows the board that is open now: the first one, or the one with that `place` among several.
    """

    def __init__(self, shown, place=0):
        self.root = (shown._display.screen if hasattr(shown, "_display") else shown).root
        self._place = place

    @property
    def board(self):
        return [w for w in widgets(self.root) if isinstance(w, BoardWidget)][self._place]

    @property
    def controller(self):
        return self.board._controller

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
    def marks(self):
        return list(self.state.marks)

    def press(self, *names, wait=True):
        for name in names:
            press(self.root, name)
            if wait:
                finish_jobs()

    def field(self, name):
        (field,) = (w for w in widgets(self.root) if getattr(w, "description", "") == name)
        return field

    def choose(self, name, label):
        field = self.field(name)
        field.index = field.options.index(label)

    def send(self, **message):
        """A message as the browser sends it."""
        self.board._handle_custom_msg({"revision": self.state.revision, **message}, [])

    def click(self, *keys):
        for key in keys:
            assert key in self.targets, f"{key} is not among {list(self.targets)}"
            self.send(key=key)

    def drag(self, key, x, y):
        self.send(key=key, point=[x, y])

    def synced(self):
        """All that the browser is sent, less the widgets' own ids."""
        hidden = ("children", "layout", "style", "_anywidget_id")
        return [{key: v for key, v in w.get_state().items() if key not in hidden} for w in widgets(self.root)]
