"""Makes a misspelt keyword a refusal that names the nearest right one."""

import functools
import inspect
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from solvers.errors import BadInput
from solvers.names import nearest, shown
from tutor.locale import language, worded

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def strict(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    names = [name for name in inspect.signature(function).parameters if name != "self"]

    @functools.wraps(function)
    def checked(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        for name in kwargs:
            if name not in names:
                with worded(language(getattr(args[0], "lang", "en") if args else "en")):
                    code = "unknown-name" if names else "no-keywords"
                    raise BadInput(code, kind="key", name=shown(name), nearest=nearest(name, names))
        return function(*args, **kwargs)

    return checked
