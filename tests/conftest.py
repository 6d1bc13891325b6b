import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a home of its own, and announces no table."""
    folder = tmp_path / "home"
    monkeypatch.setenv("WORDPARTY_HOME", str(folder))
    monkeypatch.setenv("WORDPARTY_DISCOVERY", "off")
    return folder
