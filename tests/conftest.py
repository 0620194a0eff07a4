import gc
import os

import pytest

# The tests start hundreds of kernels and commands, and each would compile the project again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# The workers have a core each, and BLAS's idle threads would spin on the other's.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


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
