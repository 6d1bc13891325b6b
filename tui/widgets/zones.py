"""A Display's zones, each in its own widget, fitted to the window."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from textual import timer as timers
from textual.app import ComposeResult
from textual.geometry import Size
from textual.widget import AwaitMount

from wordparty.core.display import zones as kinds
from wordparty.core.display.display import PromptId
from wordparty.core.display.zones import Zone, tappable_ids
from wordparty.core.view import Timer
from wordparty.net.client.updates import ClockReading
from wordparty.tui.look import look_of
from wordparty.tui.widgets.blank import Blank
from wordparty.tui.widgets.drawn_zone import DrawnZone
from wordparty.tui.widgets.frame import Frame
from wordparty.tui.widgets.layout import Place, arrange
from wordparty.tui.widgets.pieces.cards import Hand, TableCards
from wordparty.tui.widgets.pieces.piles import HeldCards, WordPiles
from wordparty.tui.widgets.text.bars import Bars, are_bars
from wordparty.tui.widgets.text.notice import Announcement
from wordparty.tui.widgets.text.prose import ProseView
from wordparty.tui.widgets.text.roll import RollCall
from wordparty.tui.widgets.text.rows import RowList
from wordparty.tui.widgets.timer import SandTimer
from wordparty.tui.widgets.zone import Surroundings, ZoneView

FOCUS_KEYS = ("left", "right", "up", "down", "enter", "tab")  # A zone with the focus needs these.

_PANEL_MARGIN = 5  # The rows that a dialog needs for its border, its message and its buttons.
_SETTLING_SECONDS = 0.3  # By then the prompt and the buttons have taken their rows.
_GLASS_FROM = Size(70, 12)
_PIECES = kinds.Cards | kinds.Tiles | kinds.Spread | kinds.Board | kinds.Words | kinds.Tower


def widget_for(zone: Zone) -> type[ZoneView[Any]]:
    """A widget that only some games or panels use is loaded when it is first shown."""
    match zone:
        case kinds.Cards():
            return Hand if zone.role == "hand" else TableCards
        case kinds.Tiles():
            from wordparty.tui.widgets.pieces.tiles import TileRack

            return TileRack
        case kinds.Spread():
            from wordparty.tui.widgets.pieces.spread import TileSpread

            return TileSpread
        case kinds.Board():
            from wordparty.tui.widgets.pieces.board import HexBoard
            from wordparty.tui.widgets.pieces.hives import Hives

            return Hives if zone.clusters else HexBoard
        case kinds.Words():
            from wordparty.tui.widgets.pieces.words import WordBench

            return WordBench
        case kinds.Piles():
            return HeldCards if any(pile.backs or pile.note for pile in zone.piles) else WordPiles
        case kinds.Sketch():
            from wordparty.tui.widgets.pieces.sketch import SketchPad

            return SketchPad
        case kinds.Tower():
            from wordparty.tui.widgets.pieces.tower import TileTower

            return TileTower
        case kinds.Rows():
            return RollCall if zone.brief else Bars if are_bars(zone) else RowList
        case kinds.Notice():
            return Announcement
        case kinds.Prose():
            return ProseView
        case kinds.Form():
            from wordparty.tui.widgets.text.form import FormView

            return FormView
        case kinds.Invitation():
            from wordparty.tui.widgets.text.invitation import InvitationCard

            return InvitationCard
        case kinds.Duel():
            from wordparty.tui.widgets.show.duel import DuelBanner

            return DuelBanner
        case kinds.Podium():
            from wordparty.tui.widgets.show.podium import PodiumSteps

            return PodiumSteps


class _Held(NamedTuple):
    scene: object
    room: Size
    places: tuple[Place, ...]
    fixed: bool  # If not, only the room is held, and the zones may share it afresh.


class Zones(Blank):
    """It fills its room, or in a `panel` is as tall as its zones need. They post `Acted`."""

    def __init__(self, *, panel: bool = False, id: str | None = None) -> None:
        super().__init__(id=id, classes="-panel" if panel else None)
        self._panel = panel
        self._surroundings = Surroundings()
        self._frames: dict[tuple[str, type], Frame] = {}
        self._glass = SandTimer("glass")
        self._grand_timer = False
        self._mounting: AwaitMount | None = None
        self._settling: timers.Timer | None = None
        self._held: _Held | None = None

    @property
    def views(self) -> list[ZoneView[Any]]:
        return [frame.view for frame in self._frames.values()]

    @property
    def shows_timer(self) -> bool:
        counting = (isinstance(view, Announcement) and view.counts_down for view in self.views)
        return bool(self._glass_width()) or any(counting)

    def compose(self) -> ComposeResult:
        yield self._glass

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, self._restyle)

    def show(
        self,
        zones: Sequence[Zone],
        prompt_id: PromptId,
        timer: Timer | None = None,
        grand_timer: bool = False,
        clock: ClockReading | None = None,
    ) -> None:
        around = self._surroundings
        around.prompt_id, around.timer, around.clock = prompt_id, timer, clock or ClockReading()
        self._grand_timer = grand_timer and timer is not None
        old, self._frames = self._frames, {}
        for zone in zones:
            key = zone.id, widget_for(zone)
            if frame := old.pop(key, None):
                frame.view.show(zone)
            else:
                frame = Frame(key[1].of(zone, around), bare=self._panel and len(zones) == 1)
                self._mounting = self.mount(frame.view, frame.caption)
            self._frames[key] = frame
        for frame in old.values():
            for widget in (frame.view, frame.caption):
                widget.display = False
                widget.remove()
        self._place_zones()

    def hold_still(self) -> None:
        """If there are pieces, keep the present room for as long as the prompt.

        A long message or a banner then covers the lowest row. If there is something to tap, each
        zone keeps its place too, and a caption that grows is cut.
        """
        if self._panel or (self._held and self._held.fixed):
            return
        prompt_id, room = (
            self._surroundings.prompt_id,
            self._held.room if self._held else self._room,
        )
        playing = prompt_id is not None and prompt_id.page == "playing"
        views = [view for view in self.views if playing or isinstance(view, DrawnZone)]
        fixed = any(any(tappable_ids(view.zone)) for view in views)
        if room and (fixed or (playing and any(isinstance(view.zone, _PIECES) for view in views))):
            self._held = _Held(self._scene, room, self._arranged(room), fixed)

    def stays_under(self, rows: int) -> bool:
        """Whether the zones hold still while their lowest rows are covered for good.

        They make way if that would hide half of one.
        """
        if held := self._held:
            regions = (place.region for place in held.places if place.region)
            if any(each.y + each.height // 2 >= held.room.height - rows for each in regions):
                self._held = None
        return self._held is not None

    def take_key(self, key: str) -> bool:
        """Offer the zones a key, unless it belongs to one that has the focus."""
        if self.has_focus_within and key in FOCUS_KEYS:
            return False
        return any(view.take_key(key) for view in self.views)

    async def focus_first(self, lists: bool = True) -> None:
        """On a text field if there is one. Without `lists`, Enter is left to an offer."""
        if self._mounting:
            await self._mounting
        within = [widget for widget in self.screen.focus_chain if self in widget.ancestors]
        within = [widget for widget in within if lists or not isinstance(widget, RowList)]
        fields = [widget for widget in within if widget.has_class("entry")]
        if within:
            self.screen.set_focus((fields or within)[0])

    def on_resize(self) -> None:
        self._place_zones()

    def on_mouse_up(self) -> None:
        self._surroundings.carried = None

    def on_zone_view_caption_changed(self) -> None:
        self._place_zones()

    def _restyle(self, _: object) -> None:
        for view in self.views:
            view.restyle()
        self._place_zones()

    def _glass_width(self) -> int:
        width, height = self.size
        roomy = width >= _GLASS_FROM.width and height >= _GLASS_FROM.height
        return max(13, min(width // 6, height)) if self._grand_timer and roomy else 0

    def _places(self, room: Size) -> tuple[Place, ...]:
        frames = self._frames.values()
        if (held := self._held) and held.scene == self._scene:
            if not held.fixed:
                self._held = held._replace(places=self._arranged(held.room))
                return self._held.places
            if all(each.fits(at, held.room) for each, at in zip(frames, held.places, strict=True)):
                return held.places
        self._held = None
        if self._settling:
            self._settling.stop()
        settled = partial(self.call_after_refresh, self.hold_still)
        self._settling = self.set_timer(_SETTLING_SECONDS, settled)
        return self._arranged(room)

    def _arranged(self, room: Size) -> tuple[Place, ...]:
        claims = tuple(frame.claim(room) for frame in self._frames.values())
        return arrange(claims, room, snug=self._panel)

    @property
    def _scene(self) -> object:
        """When any of this changes, the zones are arranged afresh."""
        window = self.app.size, self.region.offset, self.size.width, look_of(self)
        return self._surroundings.prompt_id, window, tuple(self._frames)

    @property
    def _room(self) -> Size | None:
        height = self.app.size.height - _PANEL_MARGIN if self._panel else self.size.height
        width = self.size.width - self._glass_width()
        return Size(width, height) if width > 0 and height > 0 else None

    def _place_zones(self) -> None:
        glass, room = self._glass_width(), self._room
        self._glass.display, self._glass.styles.width = bool(glass), glass
        self._glass.show(self._surroundings.timer if glass else None, self._surroundings.clock)
        if room is None:
            return
        places = self._places(room)
        for frame, place in zip(self._frames.values(), places, strict=True):
            frame.put(place._replace(region=place.region.translate((glass, 0))))
        if self._panel:
            self.styles.height = max((place.region.bottom for place in places), default=1)
