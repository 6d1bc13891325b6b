"""Puts the app's title on the terminal's window, and the old title back at the end."""

from textual.driver import Driver

from wordparty.core.text import clean
from wordparty.tui.ascii import to_ascii

_KEEP, _PUT_BACK = "\x1b[22;0t", "\x1b]2;\x07\x1b[23;0t"


class WindowTitle:
    def __init__(self) -> None:
        self._driver: Driver | None = None
        self._title = ""

    def show(self, title: str) -> None:
        self._title = title
        if self._driver:
            self._driver.write(f"\x1b]2;{to_ascii(clean(title))}\x07")

    def added_to(self, driver_class: type[Driver]) -> type[Driver]:
        """Only the driver may write to the terminal, or a title could land within a frame."""
        window = self

        class Titled(driver_class):  # type: ignore[valid-type, misc]
            def start_application_mode(self) -> None:
                super().start_application_mode()
                self.write(_KEEP)
                window._driver = self
                window.show(window._title)

            def stop_application_mode(self) -> None:
                window._driver = None
                self.write(_PUT_BACK)
                super().stop_application_mode()

        return Titled
