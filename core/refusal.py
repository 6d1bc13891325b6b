"""The one error that players see."""


class Refusal(Exception):
    """A plain "no". Its text names the cause, and the cure where there is one."""
