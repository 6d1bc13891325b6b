import pytest

from tests.support.browser import CHROMIUM, Phone, chromium


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    with chromium() as browser:
        yield browser


@pytest.fixture
def phones(browser):
    """Makes phones. None of them may meet a fault, or ask for anything beyond its door."""
    made = []

    def make(**device):
        made.append(Phone(browser, **{"reduced_motion": "reduce"} | device))
        return made[-1]

    yield make
    for phone in made:
        phone.close()
        assert phone.errors == []
        assert all(url.startswith(("http://127.0.0.1:", "about:")) for url in phone.requests)
