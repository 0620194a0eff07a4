"""The command `tournament`."""

import argparse
import json
import sys
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, Any

from solvers.core.errors import BadInput
from solvers.core.names import short_text
from tutor.api.tournaments import DEFAULT_GAMES, DEFAULT_SECONDS, tournament
from tutor.cli.paths import check_free, expanded, typed_path
from tutor.core.spreadsheet import as_text, csv_text
from tutor.core.storage import disk_errors, write_atomically
from tutor.core.translation import Translator

if TYPE_CHECKING:
    from tutor.api.tournament_result import TournamentResult

_SETTINGS = ("games", "seed", "seconds", "players", "workers", "scheduler")


def add_arguments(command: argparse.ArgumentParser, translator: Translator) -> None:
    def option(name: str, metavar: str, **settings: object) -> None:
        help = translator("cli-tournament-option", name=name, games=DEFAULT_GAMES, seconds=DEFAULT_SECONDS)
        command.add_argument(f"--{name}", metavar=metavar, help=help, **settings)  # type: ignore[arg-type]

    command.add_argument("game", metavar="GAME", help=translator("cli-tournament-game"))
    command.add_argument("bots", metavar="BOT", nargs="+", help=translator("cli-tournament-bots"))
    for name in ("games", "seed", "seconds", "players"):
        option(name, "N")
    option("rule", "NAME=VALUE", action="append", default=[])
    command.add_argument("--workers", metavar="N", help=translator("cli-workers"))
    command.add_argument("--scheduler", metavar="ADDRESS", help=translator("cli-scheduler"))
    for name, metavar in (("csv", "OUT"), ("plot", "OUT"), ("saves", "DIR")):
        option(name, metavar, type=typed_path)
    command.add_argument("--json", action="store_true", help=translator("cli-json"))
    command.add_argument("--force", action="store_true", help=translator("cli-force"))
    command.set_defaults(run=_run)


def _run(arguments: argparse.Namespace, translator: Translator) -> bool:
    given = {name: value for name in _SETTINGS if (value := getattr(arguments, name)) is not None}
    rules: dict[str, Any] = dict(map(_rule, arguments.rule))
    if clash := rules.keys() & {*_SETTINGS, "game", "bots", "lang"}:
        raise BadInput("cli-bad-rule", value=clash.pop())
    _check_outputs(arguments)
    bots = [path for bot in arguments.bots for path in (expanded([typed_path(bot)]) if "*" in bot else [bot])]
    try:
        result = tournament(arguments.game, bots, lang=translator.lang, **given | rules)
    except KeyboardInterrupt:
        print(translator("tournament-interrupted"), file=sys.stderr)
        raise
    rows = result._rows()
    ratings = {name: rating._asdict() for name, rating in result.ratings.items()}
    print(json.dumps({"ratings": ratings, "games": rows}) if arguments.json else result)
    if arguments.csv:
        # A seed has more digits than a spreadsheet keeps in a number.
        lines = (
            [as_text(str(cell)) if isinstance(cell, str) or name == "seed" else cell for name, cell in row.items()]
            for row in rows
        )
        write_atomically(arguments.csv, csv_text([list(rows[0]), *lines], translator))
    if arguments.plot:
        result.plot().save(arguments.plot)
    if arguments.saves:
        _save_games(result, arguments.saves)
    return True


def _rule(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise BadInput("cli-bad-rule", value=short_text(text))
    return name.strip(), value.strip()


def _check_outputs(arguments: argparse.Namespace) -> None:
    """Before the games, which may take hours."""
    if folder := arguments.saves:
        with disk_errors(folder):
            folder.mkdir(parents=True, exist_ok=True)
        for path in folder.glob("game-*.json"):
            check_free(path, arguments.force)
    if arguments.csv and arguments.csv == arguments.plot:
        raise BadInput("cli-same-output").at(str(arguments.csv))
    for path in filter(None, (arguments.csv, arguments.plot)):
        check_free(path, arguments.force)
        with disk_errors(path), TemporaryFile(dir=path.parent):
            pass


def _save_games(result: "TournamentResult", folder: Path) -> None:
    for number in range(result.games):
        result.game(number).save(folder / f"game-{number}.json")
