"""A checkbox that is empty when off. The stock one only dims its mark."""

from textual.content import Content
from textual.widgets import Checkbox


class TickBox(Checkbox):
    def __init__(self, label: str, value: bool, id: str | None = None) -> None:
        super().__init__(label, value, id=id, compact=True)

    def render(self) -> Content:
        self.BUTTON_INNER = "✓" if self.value else " "
        return super().render()
