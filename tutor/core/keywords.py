"""Makes a misspelt keyword a refusal that names the nearest right one."""

import difflib
import functools
import inspect
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from solvers.core.errors import BadInput
from solvers.core.names import short_text, suggestions
from tutor.core.translation import translated_errors, translator_for, translator_if_given

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def checks_keywords(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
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
                    raise BadInput(code, kind="key", name=short_text(name), **suggestions(name, names))
            check_arguments(signature, function.__name__, *args, **kwargs)
        except BadInput:
            asked = translator_if_given(kwargs.get("lang"))
            with translated_errors(asked or translator_for(getattr(args[0] if args else None, "lang", "en"))):
                raise
        return function(*args, **kwargs)

    return checked


def check_arguments(signature: inspect.Signature, name: str, /, *args: object, **kwargs: object) -> None:
    try:
        signature.bind(*args, **kwargs)
    except TypeError as error:
        raise BadInput("call-misfit", name=name, cause=str(error)) from None
