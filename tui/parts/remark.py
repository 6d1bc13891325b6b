"""A line under a form or a menu: help, news, or what went wrong."""

from textual.widgets import Static


class Remark(Static):
    def __init__(self, text: str = "") -> None:
        super().__init__(text, markup=False)

    def explain(self, text: str) -> None:
        self.set_classes("").update(text)

    def tell(self, text: str, *, problem: bool = False) -> None:
        self.set_classes("-problem" if problem else "-news").update(text)
