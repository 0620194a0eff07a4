import os

import pytest


@pytest.fixture(autouse=True, scope="session")
def _kernels_keep_no_progress_at_home(tmp_path_factory):
    os.environ["TABLETOP_TUTOR_HOME"] = str(tmp_path_factory.mktemp("progress"))


@pytest.fixture(autouse=True)
def progress_folder(tmp_path_factory, monkeypatch):
    """Each test begins with no progress, and never touches the developer's own."""
    folder = tmp_path_factory.mktemp("progress")
    monkeypatch.setenv("TABLETOP_TUTOR_HOME", str(folder))
    return folder
