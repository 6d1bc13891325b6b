"""The player's own settings. Each change shows at once and is remembered."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from wordparty.core.refusal import Refusal
from wordparty.core.text import clean
from wordparty.net.protocol.limits import NAME_LENGTH
from wordparty.themes.theme import SHIPPED, shipped_theme
from wordparty.tui.screens.dialog import Ask, MenuDialog
from wordparty.tui.settings import load_theme, own_themes
from wordparty.tui.widgets.field import Field
from wordparty.tui.widgets.menu import Item, choice, toggle

_MOTIONS = (("auto", "automatic"), ("full", "full"), ("less", "less"), ("off", "off"))
_CHARACTERS = (("auto", "automatic"), ("unicode", "Unicode"), ("ascii", "ASCII only"))


class SettingsMenu(MenuDialog):
    def __init__(self, *, at_table: bool = False) -> None:
        super().__init__("Settings")
        self._at_table = at_table
        self._own: list[str] = []

    def on_mount(self) -> None:
        if not self.party.guest:
            self._own = own_themes()
            self._keep(self.party.settings.theme)

    def items(self) -> Sequence[Item]:
        settings = self.party.settings
        themes = [(name, shipped_theme(name).title) for name in SHIPPED]
        themes += [(path, clean(Path(path).stem)) for path in self._own]
        theme_help = (
            ""
            if self.party.look.colours in ("full", "256")
            else "This terminal shows too few colours for themes."
        )
        items = [
            choice("Theme", themes, settings.theme, lambda to: self._change(theme=to), theme_help),
            toggle(
                "Bell",
                settings.bell,
                lambda on: self._change(bell=on),
                "Rings when it is your turn.",
            ),
            choice(
                "Motion",
                _MOTIONS,
                settings.motion,
                lambda to: self._change(motion=to),
                "Automatic moves less over ssh and in tmux.",
            ),
            choice(
                "Characters",
                _CHARACTERS,
                settings.characters,
                lambda to: self._change(characters=to),
                "Choose ASCII if lines and blocks look wrong.",
            ),
        ]
        if not self._at_table:
            items.insert(
                0, Item("Your name", self._ask_name, settings.name, "What the others see.")
            )
        if not self.party.guest:
            items.append(Item("Use a theme file", self._ask_theme, help="Your own colours."))
        return items

    def _change(self, **changes: Any) -> None:
        if problem := self.party.change_settings(replace(self.party.settings, **changes)):
            self.tell(problem, problem=True)

    def _keep(self, theme: str) -> None:
        if theme not in (*SHIPPED, *self._own):
            self._own.append(theme)

    def _ask_name(self) -> None:
        def accept(name: str) -> None:
            if not name:
                raise Refusal("Type at least one letter.")
            self._change(name=name)

        field = Field(self.party.settings.name, NAME_LENGTH)
        self.open(Ask("Your name", "What should the others call you?", field, accept))

    def _ask_theme(self) -> None:
        def accept(typed: str) -> None:
            path = typed.strip("'\"")
            if not path:
                raise Refusal("Type where the file is, such as ~/sunset.toml.")
            load_theme(path)
            path = path if path in SHIPPED else str(Path(path).expanduser().absolute())
            self._keep(path)
            self._change(theme=path)

        self.open(Ask("Use a theme file", "Where is the file?", Field(), accept))
