"""The manual's Python examples run, its TOML examples load, and its links lead somewhere."""

import doctest
import re
import tomllib
from pathlib import Path

import pytest

import tutor

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}


def blocks(language):
    found = (
        (path, code) for path, text in PAGES.items() for code in re.findall(f"```{language}\n(.*?)```", text, re.S)
    )
    return [pytest.param(code, id=path.name) for path, code in found]


@pytest.mark.parametrize("code", blocks("pycon"))
def test_python_example(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = doctest.DocTestParser().get_doctest(code, {"tutor": tutor}, "example", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example)
    assert tried and not failed


@pytest.mark.parametrize("code", [block for block in blocks("toml") if "game" in tomllib.loads(block.values[0])])
def test_position_example(code):
    assert tutor.load(tomllib.loads(code)).legal_moves()


def test_links():
    links = [path.parent / link for path, text in PAGES.items() for link in re.findall(r"\]\(([^:)#]+)[)#]", text)]
    assert links
    assert [link for link in links if not link.exists()] == []
