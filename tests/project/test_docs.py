"""The manual's examples run, its links lead somewhere, and its worked turns are drawn as the games draw them now."""

import doctest
import re
import shlex
import shutil
import tomllib
from collections import Counter
from pathlib import Path

import pytest

import tutor
from docs import worked_turns
from solvers.core.files import parse_document
from tests.support.positions import FILES
from tutor import cli
from tutor.core.registry import spec_of

ROOT = Path(__file__).resolve().parents[2]
PAGES = {path: path.read_text(encoding="utf-8") for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])}

OPTION_FILES = {
    "cards": ("mammoth", "cards"),
    "touching": ("mammoth", "map"),
    "rows": ("manor", "board"),
    "profiles": ("chests", "warbands"),
}


def blocks(language):
    found = (
        (path, code) for path, text in PAGES.items() for code in re.findall(f"```{language}\n(.*?)```", text, re.S)
    )
    return [pytest.param(code, id=path.relative_to(ROOT).as_posix()) for path, code in found]


def prose(page):
    """A page without its code blocks, where a `#` starts a comment and not a heading."""
    return re.sub(r"```.*?```", "", PAGES.get(page, ""), flags=re.S)


def links_in(page):
    """Each link within the repository, as the file that it leads to and its anchor, which may be empty."""
    for target in re.findall(r"\]\(([^:)]+)\)", prose(page)):
        file, _, anchor = target.partition("#")
        yield (page.parent / file).resolve() if file else page, anchor


def anchors_in(page):
    """The anchors that GitHub gives to the headings. A repeated heading gets -1, -2 and so on."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    names = Counter(re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings)
    return {f"{name}-{repeat}" if repeat else name for name, count in names.items() for repeat in range(count)}


@pytest.mark.parametrize("code", blocks("pycon"))
def test_python_example(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = doctest.DocTestParser().get_doctest(code, {"tutor": tutor}, "example", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example)
    assert tried and not failed


@pytest.mark.parametrize("code", [block for block in blocks("toml") if "game" in tomllib.loads(block.values[0])])
def test_position_example(code):
    assert tutor.load(tomllib.loads(code)).legal_moves()


def test_links_lead_to_files():
    links = [(page, file) for page in PAGES for file, _ in links_in(page)]
    assert links
    assert [(page, file) for page, file in links if not file.exists()] == []


def test_anchors_lead_to_headings():
    links = [(page, file, anchor) for page in PAGES for file, anchor in links_in(page) if anchor]
    assert links
    assert [(page, file, anchor) for page, file, anchor in links if anchor not in anchors_in(file)] == []


def test_the_pictures_of_the_worked_turns_are_current():
    drawn = dict(worked_turns.pictures())
    assert set(drawn) == set(worked_turns.FOLDER.glob("*.svg"))
    stale = [path.name for path, svg in drawn.items() if path.read_text(encoding="utf-8") != svg]
    assert stale == [], "Run `python -m docs.worked_turns`, and check that the pages still describe the pictures."


@pytest.mark.parametrize("code", [block for block in blocks("toml") if "game" not in tomllib.loads(block.values[0])])
def test_example_of_an_option_file(code):
    table = parse_document(code)
    game, option = next(use for key, use in OPTION_FILES.items() if key in table)
    value = [table, "", ""] if option == "warbands" else table
    people = ["human"] * spec_of(game).game.seat_counts[0]
    assert tutor.play(game, players=people, seed=1, **{option: value}).legal_moves()


@pytest.mark.parametrize("code", blocks("console"))
def test_console_example(code, tmp_path, monkeypatch, capsys):
    """Each `$` line is run among the stored sample files, and must print what follows it."""
    monkeypatch.chdir(shutil.copytree(FILES, tmp_path / "files"))
    runs = re.findall(r"^\$ tabletop-tutor (.*)\n((?:[^$].*\n)*)", code, re.M)
    assert len(runs) == code.count("$ ")
    for command, expected in runs:
        assert cli.main(shlex.split(command)) == 0
        printed = capsys.readouterr().out
        assert doctest.OutputChecker().check_output(expected, printed, doctest.ELLIPSIS), printed


def test_every_page_and_picture_is_reached_from_the_readme():
    reached, waiting = set(), [ROOT / "README.md"]
    while waiting:
        if (page := waiting.pop()) not in reached:
            reached.add(page)
            waiting += [file for file, _ in links_in(page)]
    assert {*PAGES, *ROOT.glob("docs/pictures/*")} - reached == set()


def test_the_french_readme_has_the_same_commands_links_and_figures():
    def facts(name):
        text = PAGES[ROOT / name]
        links = [link for link in re.findall(r"\]\(([^)]+)\)", text) if not link.startswith("README")]
        numbers = re.findall(r"\d+(?:\.\d+)?", re.sub(r"(?<=\d),(?=\d)", ".", text))
        return re.findall(r"^python3 [\w. -]*\w", text, re.M), [link.replace("-fr.", ".") for link in links], numbers

    assert facts("README.fr.md") == facts("README.md")
