import json
import os
import random
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import psutil
import pytest

import tutor
from tests.support.screen import Screen
from tutor.cli import main
from tutor.learn import workers
from tutor.learn.tournament import bot_process, games, ratings, running
from tutor.learn.tournament.entrants import entrants_from

ROOT = Path(__file__).parents[2]
SHORT = {"seconds": 30, "turn_limit": 12}
FIRST = "def bot(position, legal_moves):\n    return legal_moves[0]\n"
calls = []


def wanderer(position, legal_moves):
    """It uses `random`, remembers earlier moves, prints, and spoils what it is given."""
    calls.append(1)
    print("thinking")
    position.clear()
    return legal_moves[(len(calls) + random.randrange(50)) % len(legal_moves)]


@pytest.fixture
def in_threads(monkeypatch):
    """Workers that start at once. The pupils' bots still have their own processes."""
    monkeypatch.setattr(workers, "local", ThreadPoolExecutor)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "pupils").mkdir()
    return tmp_path / "pupils"


def test_every_group_plays_the_same_deals_from_every_seat():
    pairings = running.schedule(entrants_from(["random", "gentle", "easy", "medium"]), 3, 6, seed=1)
    assert (len(pairings), len({each.seed for each in pairings})) == (4 * 6, 2)
    places = [(frozenset(each.seats), each.seed, seat, bot) for each in pairings for seat, bot in enumerate(each.seats)]
    assert len(set(places)) == len(places) == 4 * 2 * 3 * 3


def test_the_results_and_a_game_to_replay_and_review():
    result = tutor.tournament("manor", {"ana": wanderer, "ben": "easy"}, games=4, seed=1, seconds=30, workers=2)
    frame = result.to_frame()
    assert (list(frame.seat_1), list(frame.deal), result.forfeits) == (["ana", "ben"] * 2, [0, 0, 1, 1], {})
    assert list(result.ratings) == list(result.ratings.to_frame().index) == ["ben", "ana"]
    ben = result.ratings["ben"]
    assert ben.low < 1500 < ben.rating < ben.high
    assert (ben.games, ben.wins) == (4, sum(frame.winner == "ben"))

    game = result.game(1)
    assert (game.over, frame.loc[1, f"seat_{game.winner}"], len(game.history())) == (
        True,
        frame.winner[1],
        frame.moves[1],
    )
    screen = Screen(game)
    assert len(screen.log) > 10
    screen.press("Review")
    assert "ccuracy" in screen.text
    with pytest.raises(tutor.TutorError, match="numbered from 0 to 3"):
        result.game(4)


@pytest.mark.full
def test_one_worker_two_and_dask_give_the_same_results():
    from distributed import Client, LocalCluster

    def played(**where):
        result = tutor.tournament("manor", [wanderer, "easy", "random"], games=4, seed=3, **SHORT, **where)
        return result.to_frame().to_json(), result.ratings, [result.game(n).history() for n in range(result.games)]

    private = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with LocalCluster(n_workers=1, threads_per_worker=2, **private) as cluster, Client(cluster) as client:
        assert played(workers=1) == played(workers=2) == played(scheduler=client)


@pytest.mark.parametrize(
    ("body", "cause", "said"),
    [
        ("1 / 0", "exception", "it raised ZeroDivisionError: division by zero (ana.py, line 4)"),
        ("raise SystemExit", "exception", "it raised SystemExit"),
        ("input()", "exception", "it raised EOFError"),
        ("while True: pass", "timeout", "no answer within 2 s"),
        ("import os; os._exit(1)", "exit", "its process ended"),
        ("return 'cat 9 a1'", "illegal", "it played “cat 9 a1”, which is illegal. Roll the dice first."),
        ("return", "illegal", "it returned None"),
    ],
)
def test_a_fault_forfeits_that_game_and_names_the_bot_the_turn_and_the_cause(folder, in_threads, body, cause, said):
    lines = ["def bot(position, legal_moves):", "    if position['turn'] < 3:", "        return legal_moves[0]"]
    (folder / "ana.py").write_text("\n".join([*lines, f"    {body}"]))
    seconds = 2 if cause == "timeout" else 30
    result = tutor.tournament("manor", [folder, "easy"], games=2, seconds=seconds, workers=2)
    frame = result.to_frame()
    assert (set(frame.forfeit), set(frame.winner), set(frame.cause)) == ({"ana"}, {"easy"}, {cause})
    assert sorted(frame.turn) == ["Turn 3", "Turn 4"]
    assert result.forfeits[0].startswith(f"ana forfeits on {frame.turn[0].lower()}: ")
    assert said in result.forfeits[0] in repr(result)
    assert result.game(0).position()["turn"] == int(frame.turn[0][-1])
    assert [each for each in psutil.Process().children() if "bot_main" in str(each.cmdline())] == []


def test_files_that_cannot_start_stop_nobody(folder, in_threads):
    files = {"typo": "def bot(", "unnamed": "def my_bot(a, b): pass", "huge": "#" * 2_000_000, "_helper": "MOVE = 0"}
    files["good"] = "from _helper import MOVE\n" + FIRST.replace("0", "MOVE")
    for name, text in files.items():
        (folder / f"{name}.py").write_text(text)
    result = tutor.tournament("manor", folder, games=1, **SHORT)
    assert {name: (each.wins, each.forfeits) for name, each in result.ratings.items()} == {
        "good": (3, 0),
        **dict.fromkeys(("huge", "typo", "unnamed"), (0, 3)),
    }
    told = "\n".join(result.forfeits.values())
    assert all(
        text in told for text in ("typo could not start: it raised SyntaxError", "no function named", "over the limit")
    )


def test_odd_names_in_the_folder_harm_no_other_pupil(folder, in_threads):
    long_name = "Dupont-Martin Jean-Baptiste_1234567_assignsubmission_file_bot"
    (folder / "numbers.py").write_text(FIRST)
    (folder / f"{long_name}.py").write_text(f"from numbers import Integral\n{FIRST}")
    (folder / "not a file.py").mkdir()
    for bots in (folder, (path for path in folder.iterdir() if path.is_file())):
        result = tutor.tournament("mammoth", bots, games=1, **SHORT)
        assert (set(result.ratings), result.forfeits) == ({"numbers", long_name}, {})


def test_a_change_to_a_helper_counts_as_a_change_to_the_bot(folder):
    (folder / "ana.py").write_text(FIRST)
    before = entrants_from(folder)
    (folder / "_helper.py").touch()
    assert entrants_from(folder)[0].fingerprint != before[0].fingerprint


def test_a_file_that_never_finishes_loading_is_waited_for_once(folder, in_threads, monkeypatch):
    monkeypatch.setattr(bot_process, "START_SECONDS", 2)
    (folder / "ana.py").write_text(f"open({str(folder / 'starts')!r}, 'a').write('x')\nwhile True: pass")
    assert set(tutor.tournament("mammoth", folder, games=3).to_frame().cause) == {"start"}
    assert (folder / "starts").read_text() == "x"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_windows_saves_it(folder, in_threads, encoding):
    (folder / "Éloïse.PY").write_bytes(
        f"# Le robot préféré de la classe\n{FIRST}".replace("\n", "\r\n").encode(encoding)
    )
    result = tutor.tournament("mammoth", str(folder), games=1, **SHORT)
    assert (list(result.ratings), result.forfeits) == (["Éloïse"], {})


def test_at_a_table_of_three_the_others_share_a_forfeited_game(in_threads):
    bots = {"cheat": lambda position, legal_moves: "table standard", "a": "easy", "b": "easy"}
    result = tutor.tournament("chests", bots, games=3, seconds=30, lang="fr")
    assert result.to_frame().winner.isna().all()
    assert result.ratings["a"] == result.ratings["b"] > result.ratings["cheat"]
    assert result.forfeits[0].startswith("cheat perd par forfait")


def test_an_interrupted_run_plays_only_what_is_missing_or_has_changed(folder, in_threads, monkeypatch, progress_folder):
    (folder / "ana.py").write_text(FIRST)
    played, play, limit = [], games.play, 5

    def counted(terms, pairing):
        if len(played) >= limit:
            raise KeyboardInterrupt
        played.append({bot.name for bot in pairing.seats})
        return play(terms, pairing)

    def run():
        return tutor.tournament("manor", ["easy", "random", folder], games=2, workers=1, **SHORT).to_frame()

    whole = run()
    monkeypatch.setattr(games, "play", counted)
    for edit, expected in (("", 1), ("# mended", 4)):
        played, limit = [], 5
        with pytest.raises(KeyboardInterrupt):
            run()
        (folder / "ana.py").write_text(FIRST + edit)
        played, limit = [], 6
        assert run().equals(whole)
        assert (len(played), all("ana" in names for names in played)) == (expected, True)
    assert list(progress_folder.rglob("*.journal")) == []


def test_a_function_is_known_again_in_a_new_kernel_unless_it_has_changed():
    def fingerprint(cell, weight):
        names = {"__name__": "__main__"}
        exec(compile(f"W = {weight}\ndef bot(position, moves): return moves[W]", cell, "exec"), names)
        return entrants_from([names["bot"]])[0].fingerprint

    assert (
        fingerprint("kernel-1/cell.py", 0) == fingerprint("kernel-2/cell.py", 0) != fingerprint("kernel-2/cell.py", 1)
    )


@pytest.mark.full
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_a_script_that_is_stopped_leaves_no_process_and_then_goes_on(tmp_path, progress_folder, how):
    """The script has no `__main__` guard, and its bot hangs in the second deal until a file appears."""
    (tmp_path / "run.py").write_text(
        "import os, time, tutor\n"
        "def slow(position, moves):\n"
        "    while len(os.listdir('seen')) > 1 and not os.path.exists('go'): time.sleep(0.05)\n"
        "    open(f'seen/{os.getpid()}', 'w').close()\n"
        "    return 'end'\n"
        "print(tutor.tournament('mammoth', [slow], games=3, seconds=100, workers=1).games)\n"
    )
    (tmp_path / "seen").mkdir()
    start = {"args": [sys.executable, "run.py"], "cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(ROOT)}}
    with subprocess.Popen(**start, stderr=subprocess.DEVNULL) as script:
        deadline = time.monotonic() + 100
        while len([*tmp_path.glob("seen/*")]) < 2 or not any(
            path.read_text().count("\n") == 2 for path in progress_folder.rglob("*.journal")
        ):
            assert script.poll() is None and time.monotonic() < deadline
            time.sleep(0.05)
        children = psutil.Process(script.pid).children(recursive=True)
        script.send_signal(signal.Signals[how])
    assert [each for each in psutil.wait_procs(children, 20)[1] if each.status() != psutil.STATUS_ZOMBIE] == []
    (tmp_path / "go").touch()
    assert subprocess.check_output(**start, text=True) == "3\n"
    assert len([*tmp_path.glob("seen/*")]) == 4


@pytest.mark.parametrize("seats", [1, 2, 3])
def test_the_intervals_hold_the_true_ratings_95_times_in_100(seats):
    rng, true, held = random.Random(seats), [1350, 1450, 1550, 1650], []
    strengths = [10 ** (rating / 400) for rating in true]
    for _ in range(150):
        tables = [rng.sample(range(4), seats) for _ in range(120)]
        weights = ([strengths[bot] for bot in table] + [10 ** (1400 / 400)] * (seats == 1) for table in tables)
        winners = [rng.choices(range(len(each)), each)[0] for each in weights]
        fitted = ratings.fit(4, tables, [[seat == winner for seat in range(seats)] for winner in winners])
        held += [each.low <= rating <= each.high for each, rating in zip(fitted, true, strict=True)]
    assert 0.92 < sum(held) / len(held) < 0.98


def test_three_wins_in_four_are_191_points():
    first, second = ratings.fit(2, [[0, 1]] * 4000, [[1, 0]] * 3000 + [[0, 1]] * 1000)
    assert (round(first.rating - second.rating), round(first.rating + second.rating)) == (191, 3000)


@pytest.mark.parametrize("kind", ["ratings", "pairs"])
def test_a_name_stays_text_in_a_plot(in_threads, tmp_path, kind):
    result = tutor.tournament("mammoth", {"<b>&": "easy", "ben": "random"}, games=3)
    result.plot(kind).save(tmp_path / "plot.svg")
    texts = [each.text for each in ElementTree.parse(tmp_path / "plot.svg").iter("{http://www.w3.org/2000/svg}text")]
    assert {"ratings": {"<b>&", str(result.ratings["ben"].rating)}, "pairs": {"1. <b>&", "100", "0"}}[kind] <= set(
        texts
    )


@pytest.mark.parametrize(
    ("bots", "options", "said"),
    [
        (["easy"], {}, "too few bots: 1, where a game needs 2"),
        (["easy", "easy"], {}, "Two bots are named"),
        (["easy", "human"], {}, "no built-in bot"),
        (["easy", "puplis"], {}, "“puplis” is no file or folder here"),
        (["easy", "x" * 300 + ".py"], {}, "cannot be a bot’s name"),
        (["easy", dict], {}, "is a class"),
        (["easy", "missing.py"], {}, "missing"),
        (["easy", lambda position: ""], {}, "bot.position, legal_moves"),
        (["easy", lambda a, b, lock=threading.Lock(): ""], {}, "cannot be sent"),  # noqa: B008
        ({"": "easy", "b": "easy"}, {}, "cannot be a bot’s name"),
        (["easy", "random"], {"games": 0}, "games"),
        (["easy", "random"], {"games": 10**6}, "the most is 50,000"),
        (["easy", "random"], {"seconds": "soon"}, "seconds"),
        (["easy", "random"], {"workers": 0}, "workers"),
        (["easy", "random"], {"worker": 2}, "workers"),
        (["easy", "random"], {"players": 9}, "from 2 to 6"),
        (["easy", "random"], {"jokers": -1}, "jokers"),
        (["easy", "random"], {"workers": 1, "scheduler": "nonsense://"}, "not both"),
    ],
)
def test_bad_input_is_refused_before_any_game(bots, options, said):
    with pytest.raises(tutor.TutorError, match=said):
        tutor.tournament("manor", bots, **options)


def test_the_command_writes_a_table_a_plot_and_the_games(folder, in_threads, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (folder / "=1+1.py").write_text(FIRST)
    command = (
        "tournament manor pupils easy --games 2 --seconds 30 --rule turn_limit=6 --csv t.csv --plot t.svg --saves all"
    )
    assert main([*command.split(), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (set(printed["ratings"]), len(printed["games"])) == ({"=1+1", "easy"}, 2)
    assert ",'=1+1,easy," in Path("t.csv").read_text(encoding="utf-8")
    assert Path("t.svg").read_text(encoding="utf-8").startswith("<svg")
    assert tutor.load("all/game-1.json").position()["turn"] == 6
    assert main(command.split()) == 2
    assert "exists already" in capsys.readouterr().err
    for outputs, said in (("--csv a --plot a", "the same file"), ("--csv t.csv/a", "t.csv/a")):
        assert main(f"tournament manor easy strong --games 9999 {outputs}".split()) == 2
        assert said in capsys.readouterr().err
