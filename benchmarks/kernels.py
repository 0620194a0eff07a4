"""A newly started Jupyter kernel, with no browser."""

import subprocess
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from jupyter_client.manager import start_new_kernel

Cell = Callable[[str], list[str]]


@contextmanager
def cold_kernel(env: Mapping[str, str], folder: str) -> Iterator[Cell]:
    """Gives a function that runs a cell and returns its outputs as text."""
    manager, client = start_new_kernel(stderr=subprocess.DEVNULL, env=dict(env), cwd=folder)

    def run(code: str) -> list[str]:
        sent: list[dict[str, Any]] = []
        reply = client.execute_interactive(code, output_hook=sent.append, timeout=120)["content"]
        if reply["status"] != "ok":
            raise RuntimeError("\n".join(reply["traceback"]))
        return [each["content"]["data"]["text/plain"] for each in sent if each["msg_type"] == "execute_result"]

    try:
        yield run
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
