"""Seeded property tests, in a quick size and a full one."""

import inspect

import pytest
from hypothesis import given, settings

from tests.support.games import full

_QUICK_SHARE = 0.2


def fuzz(examples, **strategies):
    """Like Hypothesis's `given`. It tries a fifth of the examples, and all of them under --full."""

    def decorate(check):
        def test(examples, **arguments):
            seeded = settings(max_examples=examples, derandomize=True, deadline=None, database=None)
            seeded(given(**strategies)(check))(**arguments)

        names = ["examples", *(name for name in inspect.signature(check).parameters if name not in strategies)]
        test.__signature__ = inspect.Signature([inspect.Parameter(n, inspect.Parameter.KEYWORD_ONLY) for n in names])
        return pytest.mark.parametrize("examples", [max(1, int(examples * _QUICK_SHARE)), full(examples)])(test)

    return decorate
