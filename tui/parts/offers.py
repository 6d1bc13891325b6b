"""What the player can do now, as buttons and as key bindings."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region
from textual.style import Style
from textual.widgets import Button

from wordparty.core.display.display import Offer, PromptId
from wordparty.core.display.inputs import Press
from wordparty.tui.parts.button_places import ButtonPlaces
from wordparty.tui.widgets.blank import Blank
from wordparty.tui.widgets.flat_button import FlatButton
from wordparty.tui.widgets.zone import Acted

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


class OfferButton(FlatButton):
    FOCUS_ON_CLICK = False

    def __init__(self, bar: "OfferBar", offer: Offer) -> None:
        super().__init__()
        self.active_effect_duration = 0  # While it lasts, a button takes no click, and may grow.
        self._bar, self.offer, self._given = bar, offer, Region()

    @property
    def visual_style(self) -> Style:
        """Its bar has the style for each weight. A change of CSS class would cost a millisecond."""
        if self.has_focus or self.mouse_hover:
            return super().visual_style
        return self._bar.get_visual_style(_style_of(self.offer))

    def put(self, offer: Offer, label: Content, region: Region) -> None:
        if _style_of(offer) != _style_of(self.offer):
            self.refresh()
        self.offer, self.label = offer, label
        if region != self._given:  # Even setting the same style again is slow.
            self._given, self.styles.width, self.offset = region, region.width, region.offset


class OfferBar(Blank):
    """In a narrow window the keys' names go, from the right. Then the buttons take another row.

    In a game, a bar that `holds` moves no button until the prompt changes.
    """

    COMPONENT_CLASSES: ClassVar = {"offer--main", "offer--usual", "offer--dare", "offer--minor"}

    offers: tuple[Offer, ...] = ()
    prompt_id: PromptId | None = None

    def __init__(self, *, wraps: bool = True, holds: bool = True, id: str | None = None) -> None:
        super().__init__(id=id)
        self._wraps, self._holds = wraps, holds
        self._places = ButtonPlaces(0)
        self._placed_for: object = None
        self._kept: dict[str, OfferButton] = {}  # For later prompts too, since mounting is slow.
        self._buttons: list[OfferButton] = []

    def show(self, offers: tuple[Offer, ...], prompt_id: PromptId) -> None:
        if (offers, prompt_id) == (self.offers, self.prompt_id):
            return
        self.offers, self.prompt_id = offers, prompt_id
        buttons = self._buttons = [self._button_for(offer) for offer in self.offers]
        for button in self._kept.values():
            button.display = button in buttons
        if [button for button in self.children if button.display] != buttons:
            # Tab visits them in this order.
            self.sort_children(key=lambda each: buttons.index(each) if each in buttons else -1)
        self._arrange()

    def on_resize(self) -> None:
        self._arrange()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        if isinstance(event.button, OfferButton):
            self.post_message(Acted(Press(event.button.offer.id, prompt_id=self.prompt_id)))

    def _button_for(self, offer: Offer) -> OfferButton:
        if offer.id not in self._kept:
            self._kept[offer.id] = OfferButton(self, offer)
            self.mount(self._kept[offer.id])
        return self._kept[offer.id]

    def _arrange(self) -> None:
        """A bar that does not wrap stands at the right, so it is filled from that end."""
        room = (self.size.width or self.app.size.width - 1) if self._wraps else 1000
        prompt_id = self.prompt_id
        holds = self._holds and prompt_id and prompt_id.page == "playing"
        if not holds or self._placed_for != (prompt_id, room):
            self._places, self._placed_for = ButtonPlaces(room), (prompt_id, room)
        order = 1 if self._wraps else -1
        slots = self._places.place(self.offers[::order])[::order]
        rows, end = self._places.rows, max((slot.region.right for slot in slots), default=0)
        for button, offer, (label, at) in zip(self._buttons, self.offers, slots, strict=True):
            x = at.x if self._wraps else end - at.right
            button.put(offer, label, Region(x, rows + at.y, at.width, 1))
        self.styles.height = rows
        if not self._wraps:
            self.styles.width = end


def _style_of(offer: Offer) -> str:
    return "offer--" + ("minor" if offer.needs else "main" if offer.chosen else offer.weight)
