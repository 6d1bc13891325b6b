"""Keeps the usual run short, where a slow test is repeated for many cases."""

import pytest


def sampled(cases, *usual):
    """The cases that are not usual run only with `-m ""` or `-m thorough`."""
    rarely = pytest.mark.thorough
    return [pytest.param(case, marks=() if case in usual else rarely) for case in cases]
