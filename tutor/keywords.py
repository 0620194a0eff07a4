"""Makes a misspelt keyword a refusal that names the nearest right one."""

import difflib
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
    """Where the function also takes rule options, only a near miss is refused here; the game judges the rest."""
    signature = inspect.signature(function)
    parameters = signature.parameters.values()
    names = [p.name for p in parameters if p.name != "self" and p.kind is not p.VAR_KEYWORD]
    takes_options = any(p.kind is p.VAR_KEYWORD for p in parameters)

    @functools.wraps(function)
    def checked(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        try:
            for name in kwargs:
                if name not in names and (not takes_options or difflib.get_close_matches(name, names, cutoff=0.7)):
                    code = "unknown-name" if names else "no-keywords"
                    raise BadInput(code, kind="key", name=shown(name), nearest=nearest(name, names))
            must_fit(signature, function.__name__, *args, **kwargs)
        except BadInput:
            with worded(language(kwargs.get("lang") or getattr(args[0] if args else None, "lang", "en"))):
                raise
        return function(*args, **kwargs)

    return checked


def must_fit(signature: inspect.Signature, name: str, /, *args: object, **kwargs: object) -> None:
    try:
        signature.bind(*args, **kwargs)
    except TypeError as error:
        raise BadInput("call-misfit", name=name, cause=str(error)) from None
