import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize(
    ("folder", "barred"),
    [
        ("tests", "benchmarks"),
        ("tests/support", r"tests(?!\.support)"),
        ("benchmarks", r"tests(?!\.support)"),
        ("scripts", r"tests(?!\.support)"),
    ],
)
def test_tests_and_benchmarks_share_only_the_support_package(folder, barred):
    importing = re.compile(rf"^\s*(from|import) {barred}\b", re.MULTILINE)
    files = (ROOT / folder).rglob("*.py")
    assert [path for path in files if importing.search(path.read_text("utf-8"))] == []
