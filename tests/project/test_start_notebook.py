from pathlib import Path

import nbformat

from tutor.cli import launch

SHIPPED = launch.shipped_notebooks() / launch.START
FIRST_RELEASES = (Path(__file__).parent / "first-start.ipynb.json").read_text(encoding="utf-8")


def test_its_first_cell_opens_the_home_screen_and_stores_a_picture():
    first, *others = nbformat.read(SHIPPED, as_version=4).cells
    assert first.source.endswith("tutor.home()")
    # An untrusted notebook shows an <img>, but no SVG output.
    assert "<img" in first.outputs[0].data["text/html"]
    # A notebook is trusted only once all its stored outputs have been made again.
    assert [cell for cell in others if cell.cell_type == "code"] == []


def test_the_first_releases_is_replaced_unless_it_was_edited(tmp_path):
    mine, edited = tmp_path / launch.START, FIRST_RELEASES.replace("seed=7", "seed=8")
    for text, expected in ((FIRST_RELEASES, SHIPPED.read_text(encoding="utf-8")), (edited, edited)):
        mine.write_text(text, encoding="utf-8")
        launch.copy_notebooks(tmp_path)
        assert mine.read_text(encoding="utf-8") == expected
