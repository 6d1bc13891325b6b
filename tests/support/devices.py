"""A player of the real app who has only a mouse, or only a keyboard."""

from itertools import product

from textual.geometry import Offset

from wordparty.tui.parts.offers import OfferButton
from wordparty.tui.widgets.drawn_zone import DrawnZone
from wordparty.tui.widgets.pieces.tower import TileTower


class Mouse:
    def __init__(self, player):
        self.player = player

    async def press(self, offer):
        await self.player.click(*self._button(lambda each: each.id == offer).region.offset)

    async def enter(self):
        await self.player.click(*self._button(lambda each: each.enter).region.offset)

    async def pick(self, piece, keys=""):
        if not self._find(piece):
            await self.player.click_on("gray ends it" if self._find("flat0") else "WHITE starts")
        await self.player.click(*self._find(piece))

    async def choose(self, label):
        await self.player.click_on(label)

    async def spell(self, words):
        for word in words:
            await self.press("letters")
            await self.player.see("Spell your word")
            for letter in word:
                await self.pick(f"letter-{letter}")

    async def lay(self, word):
        for letter in word:
            unused = next(
                zone for zone in self.player.app.screen.shown.zones if zone.id == "unused"
            )
            cards = {card.letter: card.id for run in unused.runs for card in run.cards if card.tap}
            await self.pick(cards.get(letter.upper()) or cards["?"])
            if letter.upper() not in cards:
                await self.pick(f"letter-{letter}")

    async def let_go(self):
        await self.player.click(*self.player.app.screen.query(TileTower).first().region.offset)

    def _button(self, wanted):
        buttons = self.player.app.screen.query(OfferButton)
        return next(each for each in buttons if each.display and wanted(each.offer))

    def _find(self, piece):
        for view in self.player.app.screen.query(DrawnZone):
            for x, y in product(*map(range, view.size)):
                if view.target_at(Offset(x, y)) == piece:
                    return view.content_region.offset + Offset(x, y)
        return None


class Keyboard:
    def __init__(self, player):
        self.player = player

    async def press(self, offer):
        await self.player.type("yes\n" if offer == "sure" else f"/{offer}\n")

    async def enter(self):
        await self.player.press("enter")

    async def pick(self, piece, keys):
        await self.player.type(keys)

    async def choose(self, label):
        await self.player.type(f"{label}\n")

    async def spell(self, words):
        await self.player.type(" ".join(words))

    async def lay(self, word):
        await self.player.type(word)

    let_go = enter
