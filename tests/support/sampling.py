"""Keeps the usual run short, where a slow test is repeated for many cases."""

import pytest


def sampled(cases, *usual):
    """The cases that are not usual run only with `-m ""` or `-m thorough`."""
    return [
        pytest.param(case, marks=() if case in usual else pytest.mark.thorough) for case in cases
    ]
