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

from solvers.core.errors import BadInput, TutorError
from solvers.core.names import fold, match_name, short_text, suggestions
from tutor.api import functions, questions
from tutor.cli import launch, tournament_command
from tutor.cli.pack_commands import add_commands
from tutor.cli.parser import Parser
from tutor.core import loading
from tutor.core.game_api import SOLVE_SECONDS
from tutor.core.translation import Translator, translator_for

FAULT_FOUND, BAD_INPUT, INTERRUPTED = 1, 2, 130


class _Output(NamedTuple):
    fields: dict[str, Any]
    text: str
    is_legal: bool = True


def main(argv: Sequence[str] | None = None) -> int:
    codecs.register_error("nearest", _plain_letters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest")
    translator = translator_for("en")
    try:
        shared, rest = Parser(translator, add_help=False).parse_known_args(argv)
        translator = translator_for(shared.lang)
        arguments = _parsed(rest, translator)
        if arguments.command is None:
            launch.open_notebooks(arguments.dir, arguments.port, not arguments.no_browser, translator)
            return 0
        return 0 if arguments.run(arguments, translator) else FAULT_FOUND
    except TutorError as error:
        print(translator.refusal(error), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED


def _plain_letters(error: UnicodeError) -> tuple[str, int]:
    """Output that Windows sends to a file is in a code page that lacks, among others, the thin space of French."""
    assert isinstance(error, UnicodeEncodeError)
    letters = (fold(letter) or " " for letter in error.object[error.start : error.end])
    return "".join(letter if letter.isascii() else "?" for letter in letters), error.end


def _parsed(argv: Sequence[str], translator: Translator) -> argparse.Namespace:
    """Argparse would refuse a misspelt command or option without naming the nearest right one."""
    parser, commands = _parser(translator)
    typed = list(argv)
    if typed and not typed[0].startswith("-"):
        typed[0] = match_name(typed[0], list(commands), "command")
    usage = next((commands[word] for word in typed if word in commands), parser).format_usage()
    options = ["--help", *re.findall(r"--[\w-]+", usage)]
    for word in takewhile("--".__ne__, typed):
        if (option := re.fullmatch(r"(--[\w-]+)(=.*)?", word)) and option[1] not in options:
            raise BadInput("unknown-name", kind="key", name=short_text(option[1]), **suggestions(option[1], options))
    arguments, left = parser.parse_known_args(typed)
    if left:
        raise BadInput("cli-left-over", name=short_text(left[0]))
    return arguments


def _parser(translator: Translator) -> tuple[argparse.ArgumentParser, Mapping[str, argparse.ArgumentParser]]:
    """The parser, and that of each command."""
    parser = Parser(translator, prog="tabletop-tutor", description=translator("cli"))
    parser.add_argument("--dir", type=Path, default=launch.DEFAULT_FOLDER, metavar="DIR", help=translator("cli-dir"))
    parser.add_argument("--port", type=int, default=8888, metavar="N", help=translator("cli-port"))
    parser.add_argument("--no-browser", action="store_true", help=translator("cli-no-browser"))
    commands = parser.add_subparsers(dest="command")

    def add(name: str) -> argparse.ArgumentParser:
        summary = translator(f"cli-{name}")
        return commands.add_parser(name, help=summary, description=summary, translator=translator)

    for name, run in {"solve": _solve, "hint": _hint, "check": _check, "reach": _reach}.items():
        command = add(name)
        command.add_argument("file", metavar="FILE", help=translator("cli-file"))
        command.add_argument("--json", action="store_true", help=translator("cli-json"))
        command.set_defaults(run=partial(_answer, run))
    seconds = translator("cli-seconds", seconds=SOLVE_SECONDS)
    commands.choices["solve"].add_argument("--seconds", default=SOLVE_SECONDS, metavar="N", help=seconds)
    commands.choices["solve"].add_argument("--why", action="store_true", help=translator("cli-why"))
    commands.choices["solve"].add_argument("--first-turn", metavar="MOVES", help=translator("cli-first-turn"))
    commands.choices["reach"].add_argument("pawn", metavar="PAWN", help=translator("cli-pawn"))
    commands.choices["reach"].add_argument("steps", metavar="STEPS", help=translator("cli-steps"))
    command = add("ask")
    command.add_argument("question", nargs="+", metavar="QUESTION", help=translator("cli-question"))
    command.add_argument("--game", metavar="GAME", help=translator("cli-ask-game"))
    command.add_argument("--json", action="store_true", help=translator("cli-json"))
    command.set_defaults(run=partial(_answer, _ask))
    add_commands(add, translator)
    tournament_command.add_arguments(add("tournament"), translator)
    return parser, commands.choices


def _answer(
    ask: Callable[[argparse.Namespace, Translator], _Output], arguments: argparse.Namespace, translator: Translator
) -> bool:
    output = ask(arguments, translator)
    print(json.dumps(output.fields) if arguments.json else output.text)
    return output.is_legal


def _solve(arguments: argparse.Namespace, translator: Translator) -> _Output:
    game, typed = functions.load(arguments.file, lang=translator.lang), arguments.first_turn
    asked = {} if typed is None else {"first_turn": [move.strip() for move in typed.split(",") if move.strip()]}
    answer = game.solve(arguments.seconds, **asked)
    if not arguments.why:
        return _Output(vars(answer), answer.text)
    lines = [answer.text, *(f"- {fact.text}" for fact in answer.why if fact.text not in answer.text)]
    return _Output(vars(answer) | {"why": [vars(fact) for fact in answer.why]}, "\n".join(lines))


def _hint(arguments: argparse.Namespace, translator: Translator) -> _Output:
    hint = functions.load(arguments.file, lang=translator.lang).hint(level=3)
    return _Output(asdict(hint), hint.text)


def _check(arguments: argparse.Namespace, translator: Translator) -> _Output:
    faults = loading.check(arguments.file, translator)
    text = "\n".join(f"[{fault['rule']}] {fault['text']}" for fault in faults) or translator("check-clean")
    return _Output({"faults": faults}, text, not faults)


def _reach(arguments: argparse.Namespace, translator: Translator) -> _Output:
    game = functions.load(arguments.file, lang=translator.lang)
    if not hasattr(game, "reach"):
        raise TutorError("cli-no-reach").at(arguments.file)
    paths = game.reach(arguments.pawn, arguments.steps)
    lines = [f"{square}: {' '.join(path)}" for square, path in paths.items()]
    return _Output({"squares": list(paths), "paths": paths}, "\n".join(lines) or translator("cli-nowhere"))


def _ask(arguments: argparse.Namespace, translator: Translator) -> _Output:
    answers = questions.ask(" ".join(arguments.question), arguments.game, lang=translator.lang)
    texts = [
        translator(
            "cli-ask-answer",
            text=each.text,
            game=translator(f"{each.game}-title"),
            source=each.source,
            rule=each.rule_text,
        )
        for each in answers
    ]
    if len(texts) > 1:
        texts.insert(1, translator("ask-others"))
    return _Output({"answers": [asdict(each) for each in answers]}, "\n\n".join(texts) or translator("ask-nothing"))
