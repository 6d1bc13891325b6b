"""F1: how to play this mode, its keys, and its rules."""

from collections.abc import Sequence

from wordparty.core.mode import Mode
from wordparty.tui.look import ACCENT, STRONG, TEXT
from wordparty.tui.screens.dialog import Reader
from wordparty.tui.widgets.footer import Shortcut
from wordparty.tui.widgets.log import Row, text_rows


class Help(Reader):
    def __init__(self, mode: Mode, keys: Sequence[Shortcut] = (), controls: str = "") -> None:
        super().__init__(f"How to play {mode.title}")
        self._mode = mode
        self._keys = [shortcut for shortcut in keys if shortcut.label]
        self._controls = controls

    def shortcuts(self) -> list[Shortcut]:
        closers = [Shortcut(key, "", self.close) for key in ("f1", "enter")]
        return [*super().shortcuts(), *closers]

    def rows(self, width: int) -> list[Row]:
        rows: list[Row] = [()]
        for line in self._mode.how_to:
            rows += text_rows(line, width, STRONG)
        if self._keys or self._controls:
            rows += [(), (("Keys and clicks", ACCENT),)]
            for line in self._controls.strip().splitlines():
                rows += [((line, TEXT),)] if len(line) <= width else text_rows(line, width)
            rows += [()] * bool(self._controls)
            rows += [((f"{key.key_name:>9}  ", STRONG), (key.label, TEXT)) for key in self._keys]
        rows += [(), (("Rules", ACCENT),)]
        for paragraph in self._mode.rules:
            rows += [*text_rows(paragraph, width), ()]
        if house_rules := [option for option in self._mode.options if option.printed is not None]:
            rows.append((('House rules, which "As printed" turns off', ACCENT),))
            for option in house_rules:
                rows += text_rows(f"{option.label}: {option.help}", width)
        return rows
