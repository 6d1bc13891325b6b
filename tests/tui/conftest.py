import pytest


@pytest.fixture(autouse=True)
def good_terminal(monkeypatch):
    """Screens look the same whatever terminal runs the tests."""
    for name in ("NO_COLOR", "TMUX", "STY", "SSH_TTY", "SSH_CONNECTION", "LC_ALL", "LC_CTYPE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("LANG", "C.UTF-8")
    # On Windows, Rich would ask the console about its colours and ignore these variables.
    monkeypatch.setattr("rich.console.WINDOWS", False)
