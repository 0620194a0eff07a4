import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support import fake_puzzles
from tests.support.games import full
from tutor.cli import main
from tutor.learn import workers
from tutor.learn.puzzles import mining
from tutor.learn.puzzles.mining_log import MiningLog
from tutor.learn.puzzles.pack import Pack, mine_puzzle, read_pack

ROOT = Path(__file__).parents[2]
COUNT = 10


@pytest.fixture(scope="module")
def expected():
    kept = {}
    for number in range(100):
        puzzle = fake_puzzles.plain("manor", 5, number)
        kept.setdefault(puzzle.id, puzzle)
    puzzles = list(kept.values())[:COUNT]
    assert puzzles[-1].position["number"] >= COUNT, "this run should have repeats"
    return Pack(version=2, puzzles=puzzles).text()


@pytest.fixture
def out(tmp_path):
    return tmp_path / "pack.json"


@pytest.fixture
def marker(tmp_path, monkeypatch):
    monkeypatch.setenv("FAKE_PUZZLES_MARKER", str(tmp_path / "marker"))
    return tmp_path / "marker"


@pytest.fixture
def mine(out, monkeypatch):
    def mine(*flags, find=fake_puzzles.plain, game="manor"):
        monkeypatch.setattr(mining, "mine_puzzle", find)
        return main(["mine", game, str(out), "--count", str(COUNT), "--seed", "5", *flags])

    return mine


@pytest.fixture
def spawn():
    with ExitStack() as stack:

        def spawn(*arguments, **options):
            environment = os.environ | {"PYTHONPATH": str(ROOT)}
            process = stack.enter_context(subprocess.Popen([sys.executable, *arguments], env=environment, **options))
            stack.callback(process.kill)
            return process

        yield spawn


def text_of(path, ending="\n", lines=0):
    """What another process writes there."""
    for _ in range(1200):
        if path.exists() and (text := path.read_text()).endswith(ending) and text.count("\n") >= lines:
            return text
        time.sleep(0.05)
    raise TimeoutError(path)


@pytest.mark.parametrize("size", [full("1"), "3"])
def test_any_number_of_workers_gives_the_same_bytes(mine, out, expected, size, capsys):
    assert mine("--workers", size) == 0
    assert out.read_text() == expected
    assert list(out.parent.iterdir()) == [out]
    assert f"{COUNT}/{COUNT}" in capsys.readouterr().err


@pytest.mark.full
def test_a_real_game_is_mined_in_other_processes_as_in_this_one(mine, out):
    assert mine("--count", "1", find=mine_puzzle, game="mammouth") == 0
    assert read_pack(out).puzzles == [mine_puzzle("mammoth", 5, 0)]


@pytest.mark.full
def test_a_local_worker_that_dies_loses_nothing(mine, out, expected, marker):
    assert mine("--workers", "2", find=fake_puzzles.fatal_once) == 0
    assert marker.exists()
    assert out.read_text() == expected


@pytest.mark.full
def test_workers_that_always_die_end_the_run(mine, out, capsys):
    assert mine("--workers", "1", find=fake_puzzles.fatal) == 2
    assert "keep dying" in capsys.readouterr().err
    assert list(out.parent.iterdir()) == []


@pytest.mark.full
def test_an_interrupted_run_resumes_past_a_torn_line(mine, out, expected, marker, spawn, capsys):
    script = (
        "import signal, sys; from tests.support import fake_puzzles; from tutor import cli;"
        "from tutor.learn.puzzles import mining; mining.mine_puzzle = fake_puzzles.stuck_once;"
        "signal.signal(signal.SIGINT, signal.default_int_handler); sys.exit(cli.main())"
    )
    run = spawn("-c", script, "mine", "manor", out, "--seed", "5", "--workers", "1", stderr=subprocess.PIPE, text=True)
    log = Path(f"{out}.journal")
    text_of(marker)
    whole = text_of(log, lines=5)
    run.send_signal(signal.SIGINT)
    said = run.communicate(timeout=60)[1]
    assert (run.returncode, "to resume" in said, "Traceback" in said) == (130, True, False)
    log.write_text(whole + '{"number": 4, "puz')
    assert (mine("--seed", "6"), mine(game="chests")) == (2, 2)
    assert capsys.readouterr().err.count("not the journal of a run with this game and seed") == 2
    assert mine("--workers", "1", find=fake_puzzles.from_four) == 0
    assert out.read_text() == expected


def test_a_journal_torn_anywhere_takes_new_lines(out):
    log, puzzle = MiningLog(out, "manor", 5), fake_puzzles.plain("manor", 5, 0)
    log.record(0, puzzle)
    whole = log.path.read_bytes()
    for cut in range(0, len(whole) - 1, 7):
        log.path.write_bytes(whole[:cut])
        MiningLog(out, "manor", 5).record(1, puzzle)
        assert MiningLog(out, "manor", 5).found == {1: puzzle}


def test_a_refusal_in_a_worker_is_worded_and_keeps_the_rest(mine, out, capsys):
    assert mine("--workers", "1", find=fake_puzzles.refusing) == 2
    assert "manor #4: This puzzle is too easy" in capsys.readouterr().err
    assert set(MiningLog(out, "manor", 5).found) >= {0, 1, 2, 3}


def test_a_run_that_finds_only_repeats_stops(mine, out, capsys):
    log, puzzle = MiningLog(out, "manor", 5), fake_puzzles.plain("manor", 5, 0)
    for number in range(mining.MAX_REPEATS_IN_A_ROW + 1):
        log.record(number, puzzle)
    assert mine() == 2
    assert "--count 1 at most" in capsys.readouterr().err
    assert mine("--count", "1") == 0


@pytest.mark.parametrize("name", ["pack.json", "pack.json.journal"])
def test_another_file_is_left_alone(mine, out, name):
    out.with_name(name).write_text("mine")
    assert mine() == 2
    assert [path.read_text() for path in out.parent.iterdir()] == ["mine"]


def test_force_replaces_a_file(mine, out):
    out.write_text("old")
    MiningLog(out, "manor", 5).record(0, fake_puzzles.plain("manor", 5, 0))
    assert mine("--force", "--count", "1") == 0
    assert len(read_pack(out).puzzles) == 1


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--count", "0"], "--count: 0 is too small"),
        (["--count", "1001", "--lang", "fr"], "trop grand"),
        (["--workers", "0"], "--workers: 0 is too small"),
        (["--seed", "9" * 30], "--seed"),
        (["--scheduler", ""], "--scheduler"),
        (["--workers", "1", "--scheduler", "nonsense://"], "not both"),
        (["--scheduler", "nonsense://"], "No Dask scheduler"),
    ],
)
def test_bad_options(mine, out, flags, cause, capsys):
    assert mine(*flags) == 2
    assert cause in capsys.readouterr().err
    assert list(out.parent.iterdir()) == []


def test_without_dask_the_extra_is_named(mine, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert mine("--scheduler", "nonsense://") == 2
    assert "tabletop-tutor[dask]" in capsys.readouterr().err


def test_an_address_that_does_not_answer(mine, monkeypatch, capsys):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert mine("--scheduler", f"127.0.0.1:{deaf.getsockname()[1]}") == 2
    assert "No Dask scheduler answers" in capsys.readouterr().err


@pytest.mark.full
def test_a_cluster_that_loses_a_worker_gives_the_same_bytes(mine, out, expected, marker, spawn, tmp_path):
    card = tmp_path / "scheduler.json"
    # Even with no dashboard, each process serves its health on this address.
    private = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    spawn("-m", "dask", "scheduler", *private, "--port", "0", "--scheduler-file", card, cwd=tmp_path)
    alone = ["--no-nanny", "--nthreads", "1", "--scheduler-file", card, "--local-directory", tmp_path]
    pool = {worker.pid: worker for worker in (spawn("-m", "dask", "worker", *private, *alone) for _ in range(2))}
    address = json.loads(text_of(card, ending="}"))["address"]
    with ThreadPoolExecutor() as threads:
        killing = threads.submit(lambda: pool.pop(int(text_of(marker))).kill())
        assert mine("--scheduler", address, find=fake_puzzles.stuck_once) == 0
        killing.result()
    assert out.read_text() == expected
    assert [worker.poll() for worker in pool.values()] == [None]


def test_a_cluster_with_no_worker_is_reported_each_time(monkeypatch):
    from distributed import Client, LocalCluster

    pools, told, watched = [{}, {}, {"a": 1}, {}, {}, {"a": 1}], [], threading.Event()
    monkeypatch.setattr(workers, "WATCH_SECONDS", 0.001)
    monkeypatch.setattr(Client, "nthreads", lambda _: pools.pop(0) if pools else watched.set() or {"a": 1})
    private = {"protocol": "tcp", "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=0, processes=False, scheduler_kwargs={"dashboard": False}, **private) as empty,
        workers.cluster(empty.scheduler_address, lambda: told.append(len(pools))),
    ):
        assert watched.wait(60)
    assert told == [5, 2]
