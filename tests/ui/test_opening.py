"""Open… and Continue show what was asked for."""

import os

import pytest

import tutor
from tests.support.home import CODE_FIELD, Home
from tests.support.positions import FILES, THROUGH_A_PASSAGE, WIN_IN_ONE
from tests.support.screen import Screen, finish_jobs
from tutor.core import codes

SAVE = FILES / "mammoth-save-v1.json"
CODE = (FILES / "code-v1.txt").read_text().strip()


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def home():
    return Home()


@pytest.mark.parametrize("way", ["file", "upload", "code"])
def test_what_is_opened_again_is_what_it_holds_and_not_what_was_played_since(home, way, tmp_path):
    (tmp_path / "game.json").write_bytes(SAVE.read_bytes())
    ways = {
        "file": lambda: (home.show_open(), home.press("game.json")),
        "upload": lambda: home.open_file("game.json", SAVE.read_bytes()),
        "code": lambda: home.paste(CODE),
    }
    for _ in range(2):
        ways[way]()
        assert home.live.game.position() == tutor.load(CODE if way == "code" else SAVE).position()
        home.click("end")


@pytest.mark.parametrize(
    "text", [f"Try this: {CODE}. What would you do?", f"“{CODE}”", f"Salut !\r\n{CODE[:20]}\r\n{CODE[20:]}\r\nBises"]
)
def test_a_code_is_found_in_a_sentence_pasted_or_in_a_text_file(home, text):
    for open_it in (home.paste, lambda text: home.open_file("message.txt", text)):
        open_it(text)
        assert home.game.position() == tutor.load(CODE).position()


def test_so_is_a_puzzles_id(home):
    text = f"Can you do {tutor.puzzles()[0]}?"
    for open_it in (home.paste, lambda text: home.open_file("message.txt", text)):
        open_it(text)
        home.press("Share")
        assert tutor.puzzles()[0] in home.sheet


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("  ", "First paste"),
        ("hello", "There is no code"),
        ("see you at ten", "There is no code"),
        (CODE[:-5], "damaged, or cut short"),
        (tutor.puzzles()[0][:-1], f"nearest is “{tutor.puzzles()[0]}”"),
    ],
)
def test_what_is_no_code_is_refused_beside_the_box_and_stays_in_it(home, text, said):
    home.paste(text)
    (error,) = home.errors
    assert said in error and error in "".join(home.part("sheet").find(".//form").itertext()).replace("\xa0", " ")
    assert Screen(home).value(CODE_FIELD) == text


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("pack.json", "// week 1\n" + (FILES / "pack-v1.json").read_text(), "not valid JSON, at line 1"),
        ("progress.json", (FILES / "progress-v1.json").read_text()[:-3], "not valid JSON"),
        ("message.txt", "See you at ten.", "There is no code"),
        ("position.txt", "game = 'mammoth'\nroom 3", "not valid TOML, at line 2"),
    ],
    ids=["pack", "progress", "message", "position"],
)
def test_a_file_that_cannot_be_read_is_refused_as_what_it_is(home, name, text, said):
    home.open_file(name, text)
    assert home.errors[0].startswith(f"{name}: ") and said in home.errors[0]


def test_a_friends_code_seats_you_in_their_place_against_bots(home):
    friend = tutor.load(THROUGH_A_PASSAGE | {"seat": 2}, players=["easy", "human"])
    home.paste(friend.code())
    assert home.controller.session.setup.players == ("easy", "human")
    assert not home.state.cover and home.game.position()["mine"] == friend.position()["mine"]


def test_a_real_tables_code_has_no_bots(home):
    home.paste(codes.code_of(THROUGH_A_PASSAGE | {"game": "manor/play"}))
    assert set(home.controller.session.setup.players) == {"human"}


def test_a_file_that_is_too_big_to_send_is_refused_by_name(home):
    home.open_file("film.json", b" " * 11_000_000)
    (error,) = home.errors
    assert error.startswith("film.json: ") and "over the limit" in error


@pytest.mark.parametrize(
    ("name", "game", "option"),
    [
        ("mammoth-cards-v1.toml", "mammoth", "cards"),
        ("mammoth-map-v1.toml", "mammoth", "map"),
        ("manor-board-v1.toml", "manor", "board"),
        ("chests-warband-v1.toml", "chests", "warbands"),
        ("chests-warband-v1.csv", "chests", "warbands"),
    ],
)
def test_a_file_of_options_opens_the_form_for_a_game_that_uses_it(home, name, game, option):
    home.open_file(name, (FILES / name).read_bytes())
    assert home.errors == [] and "a new game" in home.sheet
    home.press("Start")
    session = home.controller.session
    assert session.game.name == game and session.game.options(session.state).get(option)


def test_the_latest_files_are_listed_first_however_many_there_are(home, tmp_path):
    for n in range(60):
        (tmp_path / f"{n}.json").touch()
        os.utime(tmp_path / f"{n}.json", (n, n))
    (tmp_path / "folder.json").mkdir()
    home.show_open()
    assert "59.json\n58.json" in home.sheet and not {"0.json", "folder.json"} & home.offered


def test_unfinished_games_can_be_told_apart(progress_folder):
    for game, mode, move in (
        ("manor", 0, None),
        ("mammoth", 0, "end"),
        ("mammoth", 0, "end"),
        ("mammoth", 1, "roll 4"),
    ):
        played = tutor.real_table(game).game if mode else tutor.play(game, seed=1)
        Screen(played)
        played.play(move or played.legal_moves()[0])
    finish_jobs()
    for n, path in enumerate((progress_folder / "games").iterdir()):
        os.utime(path, (1e9 + n, 1e9 + n))
    home = Home()
    home.show_open()
    assert len(set(home.unfinished)) == 4


def test_continue_goes_on_with_the_same_game_and_a_finished_one_is_not_offered(home):
    home.paste(codes.code_of(WIN_IN_ONE | {"turn": 18}))
    game = home.live.game
    game.play("walk 2")
    home.press("Home")
    assert home.live.game is None and "your move" in home.text
    home.press("The mammoth lab")
    assert home.live.game is game
    game.play("end")
    home.press("Home")
    assert game.over and "Continue" not in home.text
    home.start("mammoth")
    assert not home.live.game.over


def test_a_game_whose_file_has_gone_says_so(progress_folder):
    Screen(tutor.play("mammoth", seed=7)).click("end")
    finish_jobs()
    home = Home()
    next((progress_folder / "games").iterdir()).unlink()
    home.press("The mammoth lab")
    assert "no such file" in home.sheet
