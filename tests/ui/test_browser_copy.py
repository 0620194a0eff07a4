"""The kernel's side of the copy that the browser keeps, and the links that open a page."""

import json

import pytest

import tutor
from tests.support.home import Home
from tests.support.positions import FILES, TWO_TURNS
from tests.support.screen import Screen, finish_jobs
from tutor.core import autosave, settings
from tutor.learn import progress
from tutor.learn.classroom import homework
from tutor.learn.puzzles import choosing, own_pack

LESSON = tutor.lessons()[0]


class Browser:
    """It does what js/copy.js does."""

    def __init__(self):
        self.version, self.folder, self.files = 1, "", {}

    def sync(self, screen, with_texts=False):
        """Gives the names of the files that the kernel has sent."""
        finish_jobs()
        stamps, texts = ({name: file[part] for name, file in self.files.items()} for part in ("stamp", "text"))
        question = {
            "version": self.version,
            "folder": self.folder,
            "stamps": stamps,
            "texts": texts if with_texts else {},
        }
        sent = []
        screen.widget.send = sent.append
        screen.send_raw({"copy": question})
        answer = sent[-1]["copy"]
        if answer.get("wantsTexts"):
            return self.sync(screen, with_texts=True)
        if answer:
            self.folder, self.is_stored = answer["folder"], answer["isStored"]
            self.files = {
                name: file for name, file in (self.files | answer["changed"]).items() if name in answer["names"]
            }
        return sorted(answer.get("changed", ()))


@pytest.fixture
def new_server(tmp_path_factory, monkeypatch):
    def start():
        finish_jobs()
        monkeypatch.setenv("TABLETOP_TUTOR_HOME", str(folder := tmp_path_factory.mktemp("server") / "new"))
        return folder

    return start


@pytest.fixture
def browser():
    """Its user has done an exercise, worked on a pack, made a pack, chosen French and begun a game."""
    progress.note_exercise(LESSON, 1)
    own_pack.add(choosing.matching("manor")[0])
    home = Home()
    home.open_file("pack.json", own_pack.read().pack().text())
    home.do_task()
    home.go_home()
    home.start("mammoth")
    home.click("end")
    home.press("Français")
    (browser := Browser()).sync(home)
    return browser


def test_a_new_server_gets_everything_back_and_shows_it(browser, new_server):
    before = progress.read(), own_pack.read(), [homework.stored(path) for path in homework.pack_files()]
    new_server()
    progress.note_exercise(LESSON, 2)
    home = Home()
    home.send_raw({"view": {"address_lang": None, "browser_lang": "en"}})
    browser.sync(home)
    assert progress.read() == before[0].model_copy(update={"exercises": {LESSON: [1, 2]}})
    assert (own_pack.read(), [homework.stored(path) for path in homework.pack_files()]) == before[1:]
    assert "Le labo des mammouths\nTour 2" in home.text
    assert home.sheet == ""


def test_only_changes_are_sent_and_a_finished_game_does_not_come_back(browser):
    home = Home()
    assert browser.sync(home) == []
    screen = Screen(game := tutor.resume())
    assert [name.partition("@")[0] for name in browser.sync(screen)] == ["games/mammoth"]
    older = dict(browser.files)
    while not game.over:
        game.play("end")
    finish_jobs()
    browser.files = older
    browser.sync(Home())
    assert (autosave.unfinished_games(), [name for name in browser.files if name.startswith("games")]) == ([], [])


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("progress.json", '{"exercises": {"a": [1', "progress.json"),
        ("progress.json", '{"ratings": {"manor": -5}}', "ratings"),
        ("progress.json", "x" * 1_000_001, "over the limit"),
        ("my-pack.json", '{"puzzles": [7]}', "puzzles"),
        ("settings.json", '{"lang": "\ud800"}', "lang"),
        ("games/manor@0123456789ab.json", '{"exercises": {}}', "progress"),
        ("games/../../escaped.json", (FILES / "mammoth-save-v1.json").read_text(), "no file of that name"),
    ],
    ids=range(7),
)
def test_a_bad_part_is_named_and_set_aside_and_the_rest_is_taken(browser, new_server, name, text, said):
    folder = new_server()
    browser.files = {each: file for each, file in browser.files.items() if each != "settings.json"}
    browser.files[name] = {"stamp": 10**30, "text": text}
    browser.sync(home := Home())
    assert said in home.sheet
    assert (folder / "browser-copy-unread-1.json").read_text() == text.encode(errors="replace").decode()
    assert [game.game for game in autosave.unfinished_games()] == ["mammoth"]
    assert list(folder.parent.rglob("escaped*")) == []
    if len(text) < 1000:  # it outlasts this server too, and is not complained of again
        folder = new_server()
        browser.sync(home := Home())
        assert (home.sheet, (folder / "browser-copy-unread-1.json").exists()) == ("", True)


@pytest.mark.parametrize("newer", ["copy", "progress"])
def test_a_newer_copy_is_left_as_it_is(browser, new_server, newer):
    new_server()
    if newer == "copy":
        browser.version = 2
    else:
        browser.files["progress.json"]["text"] = json.dumps({"version": 99, "exercises": {}})
    before = dict(browser.files)
    browser.sync(home := Home(tutor.home(lang="en")))
    assert (browser.files, "is left as it is" in home.sheet) == (before, True)


@pytest.mark.parametrize("question", [None, 5, {}, {"version": 1, "folder": "", "stamps": {"a": "b"}, "texts": {}}])
def test_a_malformed_question_gets_an_empty_answer(question):
    home, sent = Home(), []
    home.widget.send = sent.append
    home.send_raw({"copy": question})
    assert sent == [{"copy": {}}]


def test_forget_me_erases_the_folder_the_screens_games_and_every_copy(browser, progress_folder):
    home = Home(tutor.home(lang="en"))
    home.start("manor")
    home.play("roll")
    home.press("Home", "My progress", "Forget me")
    sent = []
    home.widget.send = sent.append
    home.press("Erase it all")
    assert (sent, list(progress_folder.rglob("*.json")), settings.read().lang) == ([{"forget": True}], [], None)
    assert "Continue" not in home.text
    browser.sync(home)
    assert browser.files == {}


@pytest.mark.parametrize("is_binder", [False, True])
def test_a_hub_with_accounts_neither_stores_a_copy_nor_takes_one_in(browser, new_server, monkeypatch, is_binder):
    new_server()
    monkeypatch.setenv("JUPYTERHUB_USER", "ben")
    if is_binder:
        monkeypatch.setenv("BINDER_REPO_URL", "anything")
    browser.sync(Home())
    assert (browser.is_stored, bool(progress.read().exercises)) == (is_binder, is_binder)


@pytest.mark.parametrize(
    ("link", "shown"),
    [
        ({"lesson": LESSON}, "1 of 4"),
        ({"puzzle": "daily"}, "grade"),
        ({"position": tutor.load(TWO_TURNS).code()}, "The manor · Turn 1"),
    ],
    ids=["lesson", "puzzle", "position"],
)
def test_a_link_opens_once_and_only_from_the_home_screen(link, shown):
    home, game = Home(), Screen(tutor.play("mammoth", seed=1))
    for screen in (home, game):
        screen.send_raw({"link": link})
    assert (shown in home.title, game.title) == (True, "The mammoth lab · Turn 1")
    home.go_home()
    home.send_raw({"link": link})
    assert home.title == "Tabletop Tutor"


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ({"lesson": LESSON[:-1]}, LESSON),
        ({"puzzle": "<b>"}, "<b>"),
        ({"position": "tt1:cut"}, "code"),
        ({"position": str(FILES / "mammoth-save-v1.json")}, "code"),
    ],
)
def test_a_wrong_link_is_explained_on_the_home_screen(link, said):
    (home := Home()).send_raw({"link": link})
    assert (home.has_board, said in home.sheet) == (False, True)
