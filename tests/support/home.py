"""The home screen, with the few ways in that many tests take."""

import tutor
from tests.support.screen import Screen, text_of

CODE_FIELD = "A friend's code, or a puzzle's id"


class Home(Screen):
    """`live` is what `tutor.home` returned."""

    def __init__(self, live=None):
        self.live = live or tutor.home()
        super().__init__(self.live)

    def tile(self, game):
        return self.inside(self.widget.app.translator(f"{game}-title"))

    def start(self, game):
        """A new game with the form's defaults."""
        self.tile(game).press("Play")
        self.press("Start")

    def learn(self, game):
        """The next lesson."""
        self.tile(game).press("Learn")
        self.press("Begin" if self.can_press("Begin") else "Next lesson")

    def go_home(self):
        while not self.can_press("Open…"):
            self.send(control="back", value=None)

    def show_open(self):
        self.go_home()
        self.press("Open…")

    def paste(self, text):
        self.show_open()
        self.fill(CODE_FIELD, text)
        self.press("Open")

    def open_file(self, name, content):
        self.show_open()
        self.upload(name, content if isinstance(content, bytes) else content.encode())

    @property
    def unfinished(self):
        """The names of the buttons that resume a game, in the sheet that is open."""
        return [self.name_of(b) for b in self.part("sheet").iter("button") if "resume:" in b.get("data-control", "")]

    @staticmethod
    def name_of(button):
        return text_of(button).replace("\n", " ")
