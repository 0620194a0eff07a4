"""Where mining and tournaments run: local processes, or a Dask cluster.

Both raise `BrokenExecutor` when dying workers lost work.
"""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait

from solvers.core.errors import BadInput, TutorError
from solvers.core.names import short_text

CONNECT_SECONDS = 10
WATCH_SECONDS = 2.0


@contextmanager
def local(workers: int) -> Iterator[Executor]:
    # A fork would copy the locks of the solver's threads, and the standard library's fresh processes would run the
    # user's whole script again. Loky's do neither.
    from loky import ProcessPoolExecutor

    parent_alive, parent_end = multiprocessing.Pipe(duplex=False)
    one_core = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
    pool = ProcessPoolExecutor(workers, initializer=_exit_with_parent, initargs=(parent_alive,), env=one_core)
    # `parent_end` is closed first, so that the pool does not wait for the work that is under way.
    with parent_alive, pool, parent_end:
        yield pool


def _exit_with_parent(parent_alive: Connection) -> None:
    """End this worker as soon as its parent closes the pipe, or is killed."""

    def watch() -> None:
        wait([parent_alive])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def cluster(address: str, on_empty: Callable[[], object]) -> Iterator[Executor]:
    """The scheduler itself hands a dead worker's tasks to the others. `on_empty` is told each time it has none."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise TutorError("mine-no-dask") from None
    for name in ("distributed", "distributed.client"):  # they log tracebacks for what is worded below
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, OverflowError, RuntimeError) as error:
        raise BadInput("mine-no-scheduler", address=short_text(address), cause=str(error)[:200]) from None
    with client:
        try:
            with _watched(client.nthreads, on_empty):
                yield client.get_executor(pure=False)
        except KilledWorker:
            raise BrokenExecutor from None
        except ImportError as error:
            raise TutorError("mine-not-installed", cause=str(error)[:200]) from None
        except (CancelledError, OSError):
            raise TutorError("mine-cluster-lost", address=short_text(address)) from None
        except RuntimeError as error:
            if "deserializ" not in str(error):  # Dask has no class for a scheduler that cannot import a task
                raise
            raise TutorError("mine-not-installed", cause=str(error).partition(".")[0][:200]) from None


@contextmanager
def _watched(list_workers: Callable[[], object], on_empty: Callable[[], object]) -> Iterator[None]:
    """Workers may all leave in the middle of a run, which then waits as it does at the start."""
    over = threading.Event()

    def watch(had_workers: bool) -> None:
        with suppress(Exception):  # a scheduler that is lost fails the work itself, where that is worded
            while not over.wait(WATCH_SECONDS):
                if not (has_workers := bool(list_workers())) and had_workers:
                    on_empty()
                had_workers = has_workers

    if not (has_workers := bool(list_workers())):
        on_empty()
    threading.Thread(target=watch, args=(has_workers,), daemon=True).start()
    try:
        yield
    finally:
        over.set()
