import gc
import os

import pytest

# The tests start hundreds of kernels and commands, and each would compile the project again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# The workers have a core each, and BLAS's idle threads would spin on the other's.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


pytest.register_assert_rewrite("tests.browser.following", "tests.browser.journey")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also run the slow tests, which are marked `full`")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("full")])
        items[:] = [item for item in items if not item.get_closest_marker("full")]


def pytest_collection_finish():
    """Or every full collection of garbage goes through all the modules and tests."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def _kernels_keep_no_progress_at_home(tmp_path_factory):
    os.environ["TABLETOP_TUTOR_HOME"] = str(tmp_path_factory.mktemp("progress"))


@pytest.fixture(autouse=True)
def progress_folder(tmp_path_factory, monkeypatch):
    """Each test begins with no progress, and never touches the developer's own."""
    folder = tmp_path_factory.mktemp("progress")
    monkeypatch.setenv("TABLETOP_TUTOR_HOME", str(folder))
    return folder
