"""The `tabletop-tutor` command."""

import argparse
import codecs
import io
import json
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from solvers.errors import BadInput, TutorError
from solvers.names import fold, known, nearest, shown
from tutor import entry, launch
from tutor.challenges.commands import add_commands
from tutor.handle import SOLVE_SECONDS
from tutor.locale import Words, language

FAULT_FOUND, BAD_INPUT, INTERRUPTED = 1, 2, 130


class _Output(NamedTuple):
    fields: dict[str, Any]
    text: str
    is_sound: bool = True


def main(argv: Sequence[str] | None = None) -> int:
    codecs.register_error("nearest", _plain_letters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest")
    words = language("en")
    try:
        shared, rest = _shared(words).parse_known_args(argv)
        words = language(shared.lang)
        arguments = _parsed(rest, words)
        if arguments.command is None:
            launch.open_notebooks(arguments.dir, arguments.port, not arguments.no_browser)
            return 0
        return 0 if arguments.run(arguments, words) else FAULT_FOUND
    except TutorError as error:
        print(words.refusal(error), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED


def _plain_letters(error: UnicodeError) -> tuple[str, int]:
    """Output that Windows sends to a file is in a code page that lacks, among others, the thin space of French."""
    assert isinstance(error, UnicodeEncodeError)
    letters = (fold(letter) or " " for letter in error.object[error.start : error.end])
    return "".join(letter if letter.isascii() else "?" for letter in letters), error.end


def _shared(words: Words) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tabletop-tutor", add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", default="en", metavar="en|fr", help=words("cli-lang"))
    return parser


def _parsed(argv: Sequence[str], words: Words) -> argparse.Namespace:
    """Argparse would refuse a misspelt command or option in English, and without the nearest right one."""
    parser, commands = _parser(words)
    typed = list(argv)
    if typed and not typed[0].startswith("-"):
        typed[0] = known(typed[0], list(commands), "command")
    usage = next((commands[word] for word in typed if word in commands), parser).format_usage()
    options = ["--help", *re.findall(r"--[\w-]+", usage)]
    for word in takewhile("--".__ne__, typed):
        if (option := re.fullmatch(r"(--[\w-]+)(=.*)?", word)) and option[1] not in options:
            raise BadInput("unknown-name", kind="key", name=shown(option[1]), nearest=nearest(option[1], options))
    arguments, left = parser.parse_known_args(typed)
    if left:
        raise BadInput("cli-left-over", name=shown(left[0]))
    return arguments


def _parser(words: Words) -> tuple[argparse.ArgumentParser, Mapping[str, argparse.ArgumentParser]]:
    """The parser, and that of each command."""
    parents = [_shared(words)]
    parser = argparse.ArgumentParser("tabletop-tutor", None, words("cli"), parents=parents, allow_abbrev=False)
    parser.add_argument("--dir", type=Path, default=launch.DEFAULT_FOLDER, help=words("cli-dir"))
    parser.add_argument("--port", type=int, default=8888, help=words("cli-port"))
    parser.add_argument("--no-browser", action="store_true", help=words("cli-no-browser"))
    commands = parser.add_subparsers(dest="command")

    def add(name: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=words(f"cli-{name}"), parents=parents, allow_abbrev=False)

    for name, run in {"solve": _solve, "hint": _hint, "check": _check, "reach": _reach}.items():
        command = add(name)
        command.add_argument("file", metavar="FILE", help=words("cli-file"))
        command.add_argument("--json", action="store_true", help=words("cli-json"))
        command.set_defaults(run=partial(_answer, run))
    seconds = words("cli-seconds", seconds=SOLVE_SECONDS)
    commands.choices["solve"].add_argument("--seconds", default=SOLVE_SECONDS, metavar="N", help=seconds)
    commands.choices["reach"].add_argument("pawn", metavar="PAWN", help=words("cli-pawn"))
    commands.choices["reach"].add_argument("steps", metavar="STEPS", help=words("cli-steps"))
    add_commands(add, words)
    return parser, commands.choices


def _answer(ask: Callable[[argparse.Namespace, Words], _Output], arguments: argparse.Namespace, words: Words) -> bool:
    output = ask(arguments, words)
    print(json.dumps(output.fields) if arguments.json else output.text)
    return output.is_sound


def _solve(arguments: argparse.Namespace, words: Words) -> _Output:
    answer = entry.load(arguments.file, lang=words.lang).solve(arguments.seconds)
    return _Output(vars(answer), answer.text)


def _hint(arguments: argparse.Namespace, words: Words) -> _Output:
    hint = entry.load(arguments.file, lang=words.lang).hint(level=3)
    return _Output(asdict(hint), hint.text)


def _check(arguments: argparse.Namespace, words: Words) -> _Output:
    faults = entry.check(arguments.file, words)
    text = "\n".join(f"[{fault['rule']}] {fault['text']}" for fault in faults) or words("check-clean")
    return _Output({"faults": faults}, text, not faults)


def _reach(arguments: argparse.Namespace, words: Words) -> _Output:
    game = entry.load(arguments.file, lang=words.lang)
    if not hasattr(game, "reach"):
        raise TutorError("cli-no-reach").at(arguments.file)
    paths = game.reach(arguments.pawn, arguments.steps)
    lines = [f"{square}: {' '.join(path)}" for square, path in paths.items()]
    return _Output({"squares": list(paths), "paths": paths}, "\n".join(lines) or words("cli-nowhere"))
