"""Argparse, with its help and its errors in the user's language."""

import argparse
import re
from functools import partial
from typing import Any, NoReturn

from solvers.core.errors import BadInput
from solvers.core.names import short_text
from tutor.core.translation import Translator


class Parser(argparse.ArgumentParser):
    """It raises `BadInput` where argparse would print an error and exit."""

    def __init__(self, translator: Translator, add_help: bool = True, **options: Any) -> None:
        formatter = partial(_Formatter, translator("cli-usage") + " ")
        super().__init__(**options, add_help=False, allow_abbrev=False, formatter_class=formatter)
        self._translator = translator
        # Argparse adds the colon, before which French has a space.
        self._positionals.title = translator("cli-arguments").removesuffix(":")
        self._optionals.title = translator("cli-options").removesuffix(":")
        if add_help:
            self.add_argument("-h", "--help", action="help", help=translator("cli-help"))
        self.add_argument("--lang", default="en", metavar="en|fr", help=translator("cli-lang"))

    def add_argument(self, *names: Any, **options: Any) -> argparse.Action:
        if "metavar" in options:
            options["metavar"] = self._translator("cli-placeholder", name=options["metavar"])
        return super().add_argument(*names, **options)

    def error(self, message: str) -> NoReturn:
        """Argparse gives only its English sentence, so the facts are read from that."""
        if found := re.fullmatch(r"the following arguments are required: (.*)", message):
            names = self._translator.listed(found[1].split(", "))
            raise BadInput("cli-missing", names=names, usage=self.format_usage().strip())
        if found := re.fullmatch(r"argument (\S+): expected one argument", message):
            raise BadInput("cli-needs-value", option=found[1])
        if found := re.fullmatch(r"argument (\S+): ignored explicit argument .*", message):
            raise BadInput("cli-takes-no-value", option=found[1])
        if found := re.fullmatch(r"argument (\S+): invalid int value: .(.*).", message):
            raise BadInput("value-not-whole", value=short_text(found[2])).at(found[1])
        if found := re.match(r"argument \S+: invalid choice: .(.*?). \(choose", message):
            raise BadInput("cli-not-a-command", name=short_text(found[1]))
        raise BadInput("cli-unreadable", cause=message)


class _Formatter(argparse.HelpFormatter):
    def __init__(self, usage_prefix: str, prog: str) -> None:
        super().__init__(prog)
        self._usage_prefix = usage_prefix

    def add_usage(self, usage: str | None, actions: Any, groups: Any, prefix: str | None = None) -> None:
        super().add_usage(usage, actions, groups, self._usage_prefix if prefix is None else prefix)
