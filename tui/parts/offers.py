"""What the player can do now, as buttons and as key bindings."""

import re
from collections.abc import Iterable

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Button

from wordparty.core.display.display import Offer
from wordparty.core.display.inputs import Press
from wordparty.tui.widgets.zone import Acted

_KEY_NAMES = {
    "escape": "Esc",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "backspace": "Bksp",
    "delete": "Del",
    "exclamation_mark": "!",
}

# The keys that an offer or a zone may claim. One that is not claimed goes on to the focused widget.
CLAIMABLE_KEYS = (
    *("tab", "shift+tab", "home", "end", "pageup", "pagedown", "backspace", "delete", "ctrl+z"),
    *(held + arrow for held in ("", "shift+") for arrow in ("left", "right", "up", "down")),
    *(f"f{number}" for number in range(1, 13)),
)
SHORTCUTS: list[BindingType] = [
    *(Binding(key, f"shortcut({key!r})", show=False, priority=True) for key in CLAIMABLE_KEYS),
    Binding("tab,down,right", "app.focus_next", show=False),
    Binding("shift+tab,up,left", "app.focus_previous", show=False),
]


def offer_with_key(offers: Iterable[Offer], key: str) -> Offer | None:
    return next((offer for offer in offers if key in offer.keys), None)


def key_hint(offer: Offer) -> str:
    """Function keys work, but many laptops hide them, so only the help names them."""
    usual = (key for key in offer.keys if not re.fullmatch(r"f\d+", key))
    key = "enter" if offer.enter else next(usual, "")
    return _KEY_NAMES.get(key) or key.title()


class OfferButton(Button):
    FOCUS_ON_CLICK = False

    offer: var[Offer | None] = var(None)
    hinted = var(True)

    def __init__(self) -> None:
        super().__init__("", compact=True)

    def show(self, offer: Offer, hinted: bool) -> None:
        if (offer, hinted) != (self.offer, self.hinted):
            self.offer, self.hinted = offer, hinted
            self.label, self.styles.width = _label(offer, hinted), _width(offer, hinted) - 1
            weights = {f"-{each}": each == offer.weight for each in ("main", "dare", "minor")}
            self.update_classes({**weights, "-lacking": bool(offer.needs)})


class OfferBar(Widget):
    """In a narrow window the keys' names go first; then the buttons run on to another row."""

    offers: var[tuple[Offer, ...]] = var((), init=False)
    asking = ""

    def __init__(self, *, wraps: bool = True, id: str | None = None) -> None:
        super().__init__(id=id)
        self._wraps = wraps
        self._buttons: dict[str, OfferButton] = {}  # Kept for later, since mounting is slow.

    def show(self, offers: tuple[Offer, ...], asking: str) -> None:
        self.asking, self.offers = asking, offers

    def watch_offers(self) -> None:
        ids = [offer.id for offer in self.offers]
        if fresh := {id: OfferButton() for id in ids if id not in self._buttons}:
            self._buttons |= fresh
            self.mount_all(fresh.values())
        for id, button in self._buttons.items():
            button.display = id in ids
        in_turn = [self._buttons[id] for id in ids]  # As Tab is to visit them.
        if [button for button in self.children if button.display] != in_turn:
            self.sort_children(key=lambda each: in_turn.index(each) if each in in_turn else -1)
        self._arrange()

    def render(self) -> str:
        return ""

    def on_resize(self) -> None:
        self._arrange()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        if isinstance(event.button, OfferButton) and event.button.offer:
            self.post_message(Acted(Press(event.button.offer.id, asking=self.asking)))

    def _arrange(self) -> None:
        room = (self.size.width or self.app.size.width - 2) + 1 if self._wraps else 1000
        hinted = sum(_width(offer, True) for offer in self.offers) <= room or (
            sum(_width(offer, False) for offer in self.offers) > room
        )
        x = y = 0
        for offer in self.offers:
            button = self._buttons[offer.id]
            if x and x + _width(offer, hinted) > room:
                x, y = 0, y + 1
            button.show(offer, hinted)
            button.offset = x, y
            x += _width(offer, hinted)
        self.styles.height = y + 1
        if not self._wraps:
            self.styles.width = max(0, x - 1)


def _label(offer: Offer, hinted: bool) -> Content:
    hint = key_hint(offer) if hinted and len(offer.label) > 1 else ""
    return Content.assemble((f"{hint} " if hint else "", "not bold"), offer.label)


def _width(offer: Offer, hinted: bool) -> int:
    return _label(offer, hinted).cell_length + 3
