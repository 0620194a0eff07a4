"""Works a game's widgets from the kernel's side, with no browser."""

import threading

import ipywidgets


def widgets(root):
    yield root
    for child in getattr(root, "children", ()):
        yield from widgets(child)


def finish_jobs():
    while jobs := [thread for thread in threading.enumerate() if thread.name == "tutor-job"]:
        jobs[0].join(120)
        assert not jobs[0].is_alive()


def press(root, name):
    (button,) = (w for w in widgets(root) if isinstance(w, ipywidgets.Button) and w.description == name)
    assert not button.disabled
    button.click()


class Screen:
    def __init__(self, game):
        self.root = game._shown().root
        self.board = game._shown().stage.board

    def press(self, *names, wait=True):
        for name in names:
            press(self.root, name)
            if wait:
                finish_jobs()

    def field(self, name):
        (field,) = (w for w in widgets(self.root) if getattr(w, "description", "") == name)
        return field

    def send(self, **message):
        self.board._handle_custom_msg({"revision": self.board.scene["revision"], **message}, [])

    def click(self, *keys):
        for key in keys:
            target = self.board.scene["targets"][key]
            self.send(**{"move": target["move"]} if target["focus"] is None else {"focus": target["focus"]})

    def choose(self, name, label):
        field = self.field(name)
        field.index = field.options.index(label)

    @property
    def notice(self):
        return self.board.notice["text"]

    def synced(self):
        """All that the browser is sent, less the widgets' own ids."""
        hidden = ("children", "layout", "style", "_anywidget_id")
        return [{key: v for key, v in w.get_state().items() if key not in hidden} for w in widgets(self.root)]
