"""What a reader made of a list, to be said once."""

from collections.abc import Iterable, Mapping

from wordparty.core.text import clean
from wordparty.core.typed.choices import quoted

_MOST_NAMED = 6
_ROOM_FOR_NAMES = 100  # Characters.
_MOST_SKIPS = 10
_MOST_RANGES = 6
_MOST_FORMS = 8


class Report:
    def __init__(self) -> None:
        self._forms: list[str] = []
        self._taken: list[str] = []
        self._skipped: list[tuple[int, str, str]] = []

    def read_as(self, form: str) -> None:
        """Name a reading that the plainest list would not have needed."""
        if form not in self._forms and len(self._forms) < _MOST_FORMS:
            self._forms.append(form)

    def skip(self, number: int, text: str, cause: str) -> None:
        self._skipped.append((number, text, cause))

    def took(self, verb: str, noun: str, numbers: Mapping[str, int]) -> None:
        """`numbers` gives each entry's line."""
        if numbers:
            names = list(numbers)[:_MOST_NAMED]
            while len(names) > 1 and len("".join(names)) > _ROOM_FOR_NAMES:
                names.pop()
            more = ", ..." if len(numbers) > len(names) else "."
            count = f"{len(numbers):,} {noun if len(numbers) == 1 else noun + 's'}"
            where = _line_ranges(numbers.values())
            self._taken.append(f"{verb} {count} ({where}): {', '.join(names)}{more}")

    def sentences(self) -> tuple[str, ...]:
        forms = [f"Read as {'; '.join(map(clean, self._forms))}."] if self._forms else []
        skipped = sorted(self._skipped, key=lambda skip: skip[0])
        skips = [
            f"Skipped line {number}, {quoted(text)}: {cause}."
            for number, text, cause in skipped[:_MOST_SKIPS]
        ]
        if rest := [number for number, _, _ in skipped[_MOST_SKIPS:]]:
            skips.append(f"Skipped {len(rest):,} more ({_line_ranges(rest)}).")
        return (*self._taken, *forms, *skips)


def _line_ranges(numbers: Iterable[int]) -> str:
    """Such as "lines 1-4, 9"."""
    ordered = sorted(set(numbers))
    runs: list[list[int]] = []
    for number in ordered:
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    if len(runs) > _MOST_RANGES:
        return f"between lines {ordered[0]} and {ordered[-1]}"
    spans = ", ".join(str(low) if low == high else f"{low}-{high}" for low, high in runs)
    return f"line {spans}" if len(ordered) == 1 else f"lines {spans}"
