import csv
import json
from dataclasses import replace

import pytest

import tutor
from solvers.core import files
from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove
from tests.support.positions import FILES, THROUGH_A_PASSAGE
from tests.support.screen import Screen
from tutor.cli import main
from tutor.core import codes, registry
from tutor.core.translation import translator_for
from tutor.learn.classroom.results_file import AttemptRecorder
from tutor.learn.puzzles import proving
from tutor.learn.puzzles.pack import in_rotation, read_pack, shipped

PACK, RESULTS = FILES / "pack-v1.json", FILES / "results-v1.json"
PUZZLES = [puzzle.proved(Budget()).model_dump() for puzzle in read_pack(PACK).puzzles]
ANSWERS = json.loads(RESULTS.read_text())["answers"]
HOPELESS = PUZZLES[0]["position"] | {"closed": [], "turn": 12}
ENGLISH = translator_for("en")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command, after writing each keyword's table to a file of that name."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, **documents):
        for name, document in documents.items():
            (tmp_path / name).write_text(json.dumps(document))
        return main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run


def handed_in(answers=ANSWERS, pupil="Sam"):
    return {"version": 1, "pupil": pupil, "answers": answers}


def sheet(path, delimiter=","):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.reader(stream, delimiter=delimiter))


def test_a_sample_of_the_shipped_puzzles_is_proved(run):
    assert run("prove", "--sample", 9, "--seed", 1)[:2] == (
        0,
        f"Puzzles checked: 9 of {len(in_rotation())}. Faults: 0.\n",
    )


def test_the_seed_draws_the_sample():
    first, again, other = (proving.sample(range(100), 5, seed) for seed in (1, 1, 2))
    assert first == again != other
    assert proving.sample(range(3), 5, 1) == [0, 1, 2]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"grade": 5}, "“grade” is 5 in the pack"),
        ({"theme": "other"}, "“theme” is other"),
        ({"id": "mine"}, "“id” is mine"),
        ({"position": HOPELESS}, ""),
        ({"goal": {}}, "This key is needed"),
        (PUZZLES[2], "the same puzzle as p #1"),
    ],
)
def test_prove_names_the_faulty_puzzle(run, change, cause):
    status, out, _ = run("prove", "p", p={"puzzles": [PUZZLES[2], PUZZLES[0] | change]})
    assert (status, out[:4], out[-11:]) == (1, "p #2", "Faults: 1.\n")
    assert cause in out


def test_only_a_shipped_puzzle_may_not_be_trivial(run, monkeypatch, tmp_path):
    maker = type(registry.spec_of("mammoth").puzzles.get())
    prove = maker.prove
    monkeypatch.setattr(maker, "prove", lambda *given: replace(prove(*given), trivial=True))
    assert run("prove", "p.json", **{"p.json": {"puzzles": PUZZLES[:1]}})[0] == 0
    monkeypatch.setattr(proving, "SHIPPED", {"mammoth": tmp_path / "p.json"})
    status, out, _ = run("prove")
    assert (status, "too easy" in out) == (1, True)


def test_positions_become_a_proved_pack(run, tmp_path):
    positions = {"a": PUZZLES[0]["position"], "b": PUZZLES[2]["position"]}
    assert run("pack", "out", "a", "b", "--title", "Classe d’été", "--lang", "fr", **positions)[0] == 0
    pack = read_pack(tmp_path / "out")
    assert (pack.title, [puzzle.position for puzzle in pack.puzzles]) == ("Classe d’été", list(positions.values()))
    assert run("prove", "out")[0] == 0
    assert run("pack", "out", "a")[0] == 2
    assert read_pack(tmp_path / "out") == pack
    assert run("pack", "out", "a", "--force", "--kind", "No-Escape")[0] == 0
    assert [puzzle.goal["kind"] for puzzle in read_pack(tmp_path / "out").puzzles] == ["no-escape"]


def test_every_position_that_does_not_hold_is_named(run, tmp_path):
    good = PUZZLES[0]["position"]
    status, _, err = run("pack", "out", *"abcde", a=good, b=HOPELESS, c=good, d={"turn": 1})
    assert (status, [line[:2] for line in err.splitlines()]) == (2, ["b:", "c:", "d:", "e:", "No"])
    assert not (tmp_path / "out").exists()


def test_a_pack_is_of_one_game(run):
    other = next(puzzle for puzzle in shipped().values() if puzzle.goal["kind"] == "door")
    status, _, err = run("pack", "out", "a", "b", a=PUZZLES[0]["position"], b=other.position)
    assert (status, err.startswith("b: A pack is of one game")) == (2, True)


def test_a_pack_that_could_not_be_read_back_is_not_written(run, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", len(json.dumps(PUZZLES[0]["position"])))
    status, _, err = run("pack", "out", "a", a=PUZZLES[0]["position"])
    assert (status, err.startswith("out: The file is over"), (tmp_path / "out").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["prove", "missing"], "no such file"),
        (["prove", PACK, "--sample", 0], "--sample"),
        (["pack", "out", "a", "--kind", "wn"], "The nearest is “win”"),
        (["pack", "out", "a", "--title", "x" * 101], "limit of 100"),
        (["pack", ".", "a", "--force"], "a folder"),
        (["pack", "nowhere/out", "a"], "cannot be written"),
        (["results", PACK, PACK], "This is a puzzle pack"),
        (["results", PACK, RESULTS, "--csv", "a", "--lang", "fr"], "existe déjà"),
    ],
)
def test_bad_input(run, arguments, cause):
    status, _, err = run(*arguments, a=PUZZLES[0]["position"])
    assert status == 2
    assert cause in err


def test_a_pupils_moves_are_recorded_and_marked(run, tmp_path):
    results = AttemptRecorder(read_pack(PACK), ENGLISH)
    first, second, _ = (make(ENGLISH) for make in results.tasks)
    with pytest.raises(IllegalMove):
        first.attempt("wlak 1")
    for move in first.solution():
        first.attempt(move)
    assert first.done
    results.tasks[0](ENGLISH).attempt("end")
    second.attempt("end")
    again = results.tasks[1](ENGLISH)
    for move in ANSWERS[1]["tries"][1]:
        again.attempt(move)
    written = json.loads(results.text(" Sam "))
    assert [len(answer["tries"]) for answer in written["answers"]] == [1, 2, 0]
    assert run("results", PACK, "sam", "--csv", "out", sam=written)[0] == 0
    marks = ["solved at once", "solved after 2 wrong moves", "not solved"]
    assert sheet(tmp_path / "out")[1:] == [["Sam", "2", *marks, "sam"]]


def test_files_are_replayed_and_a_bad_one_spoils_no_other(run):
    documents = {
        "short": handed_in([ANSWERS[0] | {"tries": [ANSWERS[0]["tries"][0][:-1]]}]),
        "boast": handed_in([ANSWERS[2] | {"solved": True}]),
        "illegal": handed_in([ANSWERS[0] | {"tries": [["wlak 1"]]}]),
        "foreign": handed_in([ANSWERS[0] | {"puzzle": "other"}]),
        "twice": handed_in([ANSWERS[0]] * 2),
        "newer": handed_in() | {"version": 2},
    }
    status, out, err = run("results", PACK, *documents, RESULTS, **documents)
    assert (status, [line.split(":")[0] for line in err.splitlines()]) == (1, list(documents)[1:])
    rows = [line.split() for line in out.splitlines()]
    assert rows[1] == ["Sam", "0", "-", "-", "-", "short"]
    assert rows[2][:6] == ["Zoé", "Martin", "2", "ok", "ok+2", "-"]


@pytest.mark.parametrize(("lang", "delimiter"), [("en", ","), ("fr", ";")])
def test_names_stay_text(run, tmp_path, lang, delimiter):
    cells = {"=1+1": "'=1+1", "\t@A1": "'@A1", "007": "'007", "a;=B2": "a;'=B2", 'É, "Jo"\x1b': 'É, "Jo"?'}
    documents = {f"r{n}": handed_in([], name) for n, name in enumerate(cells)}
    _, out, _ = run("results", PACK, *documents, "--csv", "out", "--lang", lang, **documents)
    assert [row[0] for row in sheet(tmp_path / "out", delimiter)[1:]] == list(cells.values())
    assert "\x1b" not in out


def test_wildcards_need_no_shell(run):
    handed_in = json.loads(RESULTS.read_text())
    status, out, _ = run("results", PACK, "[4e]-*", **{f"[4e]-{name}": handed_in | {"pupil": name} for name in "BA"})
    assert (status, [line[0] for line in out.splitlines()[1:3]]) == (0, ["A", "B"])


def test_a_fault_in_the_pack_is_not_laid_on_a_pupil(run):
    status, _, err = run("results", "week", RESULTS, week={"puzzles": [PUZZLES[0] | {"goal": {"kind": "wni"}}]})
    assert (status, err.startswith("week: puzzles[1]: goal: kind: Unknown")) == (2, True)


@pytest.mark.parametrize("way", ["download", "code", "real table"])
@pytest.mark.parametrize("game", ["mammoth", "manor", "chests"])
def test_a_pack_is_made_from_a_board(game, way, run, tmp_path):
    puzzle = next(p for p in shipped().values() if p.game == game and p.grade == 1 and p.goal.get("turns", 1) == 1)
    position = THROUGH_A_PASSAGE if game == "manor" else puzzle.position
    board = tutor.load(position)
    if way == "download":
        screen = Screen(
            tutor.load(position, players=["human"] + ["easy"] * (position.get("players", 1 + (game == "manor")) - 1))
        )
        (text,) = screen.download("Download").values()
    elif way == "code":
        text = f"For Monday:\n{board.code()}\nThanks"
    else:
        text = codes.code_of(board.position() | {"game": f"{game}/play"})
    (tmp_path / "board.txt").write_text(text)
    assert run("pack", "typed.json", "position", position=position)[0] == 0
    assert run("pack", "out.json", "board.txt")[::2] == (0, "")
    assert read_pack("out.json").puzzles[0].id == read_pack("typed.json").puzzles[0].id
