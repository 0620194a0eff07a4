"""The commands on packs: `mine`, `prove`, `pack` and `results`. Each prints its answer, and says if all was well."""

import argparse
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from solvers.core.cpsat import MAX_WORKERS, usable_cores
from solvers.core.errors import BadInput, TutorError
from solvers.core.files import decode, error_location, parse_document
from solvers.core.names import printable, short_text
from solvers.core.schema import MAX_SEED, validate
from tutor.cli.paths import check_free, expanded, typed_path
from tutor.core import formats, registry
from tutor.core.storage import write_atomically
from tutor.core.translation import Translator
from tutor.learn import workers
from tutor.learn.classroom import marking
from tutor.learn.puzzles import mining, proving
from tutor.learn.puzzles.mining_log import MiningLog
from tutor.learn.puzzles.pack import MAX_PUZZLES, SHIPPED, Pack, Puzzle, read_pack, write_pack

DEFAULT_COUNT = 30
_BAR = "{percentage:3.0f}%|{bar}| {n_fmt}/{total_fmt} [{elapsed}<{remaining}]"

T = TypeVar("T")


def add_commands(add: Callable[[str], argparse.ArgumentParser], translator: Translator) -> None:
    mine, prove, pack, results = map(add, ("mine", "prove", "pack", "results"))
    mine.add_argument("game", metavar="GAME", help=", ".join(SHIPPED))
    mine.add_argument("out", metavar="OUT", type=typed_path, help=translator("cli-out"))
    count = translator("cli-count", count=DEFAULT_COUNT)
    mine.add_argument("--count", type=int, default=DEFAULT_COUNT, metavar="N", help=count)
    mine.add_argument("--workers", type=int, metavar="N", help=translator("cli-workers"))
    mine.add_argument("--scheduler", metavar="ADDRESS", help=translator("cli-scheduler"))
    prove.add_argument("packs", metavar="PACK", type=typed_path, nargs="*", help=translator("cli-packs"))
    prove.add_argument("--sample", type=int, metavar="N", help=translator("cli-sample"))
    pack.add_argument("out", metavar="OUT", type=typed_path, help=translator("cli-out"))
    pack.add_argument("files", metavar="FILE", type=typed_path, nargs="+", help=translator("cli-positions"))
    pack.add_argument("--kind", metavar="K", help=translator("cli-kind"))
    pack.add_argument("--title", default="", metavar="T", help=translator("cli-title"))
    results.add_argument("pack", metavar="PACK", type=typed_path, help=translator("cli-handed-out"))
    results.add_argument("files", metavar="RESULT", type=typed_path, nargs="+", help=translator("cli-handed-in"))
    results.add_argument("--csv", type=typed_path, metavar="OUT", help=translator("cli-csv"))
    for command in (mine, prove):
        command.add_argument("--seed", type=int, default=0, metavar="S", help=translator("cli-seed"))
    for command in (mine, pack, results):
        command.add_argument("--force", action="store_true", help=translator("cli-force"))
    for command, run in ((mine, _mine), (prove, _prove), (pack, _pack), (results, _results)):
        command.set_defaults(run=run)


def _mine(arguments: argparse.Namespace, translator: Translator) -> bool:
    game, count, seed = registry.game_named(arguments.game), arguments.count, arguments.seed
    _check_range("--count", count, 1, MAX_PUZZLES)
    _check_range("--seed", seed, -MAX_SEED, MAX_SEED)
    start_workers = _worker_starter(arguments, translator)
    check_free(arguments.out, arguments.force)
    log = MiningLog(arguments.out, game, seed)
    try:
        found = count - len(mining.found_and_missing(log.found, count)[1])
        with tqdm(total=count, initial=found, bar_format=_BAR) as bar:
            pack = mining.mine(game, seed, count, log, start_workers, lambda done: bar.update(done - bar.n))
        _write(pack, arguments, translator)
    except (KeyboardInterrupt, TutorError):
        if log.found:
            print(translator("mine-kept", journal=str(log.path)), file=sys.stderr)
        else:
            log.discard()
        raise
    log.discard()
    return True


def _worker_starter(arguments: argparse.Namespace, translator: Translator) -> mining.StartWorkers:
    if arguments.scheduler is None:
        size = min(usable_cores(), MAX_WORKERS) if arguments.workers is None else arguments.workers
        _check_range("--workers", size, 1, MAX_WORKERS)
        return partial(workers.local, size)
    if arguments.workers is not None:
        raise BadInput("mine-workers-or-scheduler")
    if not arguments.scheduler.strip():
        raise BadInput("value-invalid", value="").at("--scheduler")
    waiting = translator("mine-waiting", address=printable(arguments.scheduler))
    return partial(workers.cluster, arguments.scheduler, lambda: tqdm.write(waiting, sys.stderr))


def _prove(arguments: argparse.Namespace, translator: Translator) -> bool:
    chosen = entries = proving.pack_entries(expanded(arguments.packs))
    if arguments.sample is not None:
        _check_range("--sample", arguments.sample, 1, sys.maxsize)
        chosen = proving.sample(entries, arguments.sample, arguments.seed)
    faults = [*proving.repeats(entries), *filter(None, map(proving.find_fault, _tracked(chosen)))]
    for fault in faults:
        print(translator.refusal(fault))
    print(translator("prove-summary", tried=len(chosen), total=len(entries), faults=len(faults)))
    return not faults


def _pack(arguments: argparse.Namespace, translator: Translator) -> bool:
    check_free(arguments.out, arguments.force)
    files = expanded(arguments.files)
    puzzles: list[Puzzle] = []
    sources: dict[str, Path] = {}
    for path in files:
        try:
            puzzle, trivial = proving.puzzle_from_file(path, arguments.kind)
            if puzzle.id in sources:
                raise BadInput("prove-repeated", other=str(sources[puzzle.id])).at(str(path))
            if puzzles and puzzle.game != puzzles[0].game:
                raise BadInput("pack-other-game", other=str(sources[puzzles[0].id])).at(str(path))
        except TutorError as error:
            print(translator.refusal(error), file=sys.stderr)
            continue
        puzzles.append(puzzle)
        sources[puzzle.id] = path
        text = translator("pack-proved", kind=puzzle.goal["kind"], grade=puzzle.grade, trivial=int(trivial))
        print(translator("at-place", place=str(path), text=text))
    if refused := len(files) - len(puzzles):
        raise BadInput("pack-not-written", count=refused)
    _write(
        validate(Pack, {"version": formats.PACK_VERSION, "title": arguments.title, "puzzles": puzzles}),
        arguments,
        translator,
    )
    return True


def _results(arguments: argparse.Namespace, translator: Translator) -> bool:
    pack, files, rows = read_pack(arguments.pack), expanded(arguments.files), []
    with error_location(arguments.pack):
        pack.check()  # or its fault would be blamed on each pupil
    if arguments.csv:
        check_free(arguments.csv, arguments.force)
    for path in _tracked(files):
        try:
            rows.append(marking.mark_file(pack, path, translator))
        except TutorError as error:
            tqdm.write(translator.refusal(error), sys.stderr)
    if not rows:
        raise BadInput("results-none")
    print(marking.table(rows, translator))
    if arguments.csv:
        write_atomically(arguments.csv, marking.spreadsheet(pack, rows, translator))
    return len(rows) == len(files)


def _write(pack: Pack, arguments: argparse.Namespace, translator: Translator) -> None:
    check_free(arguments.out, arguments.force)  # again, since the work may have taken hours
    with error_location(arguments.out):
        parse_document(decode(pack.text().encode()))  # a pack over the limits of a file could not be opened
    write_pack(arguments.out, pack)
    print(translator("pack-written", count=len(pack.puzzles), file=str(arguments.out)))


def _tracked(items: Iterable[T]) -> Iterable[T]:
    """With a progress bar, on a terminal only."""
    return tqdm(items, bar_format=_BAR, leave=False, disable=None)


def _check_range(option: str, value: int, least: int, most: int) -> None:
    if value < least:
        raise BadInput("value-too-small", value=short_text(value), limit=least).at(option)
    if value > most:
        raise BadInput("value-too-big", value=short_text(value), limit=most).at(option)
