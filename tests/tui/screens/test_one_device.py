"""A move needs only a mouse, or only a keyboard, in the smallest window."""

from tests.core.bluff.playing import ADA, Playing, challenged
from tests.core.fourwords import positions as placing
from tests.support.seats import in_bluff, in_fourwords

SMALLEST = (60, 20)


async def test_the_mouse_peeks_and_plays_a_card():
    async with in_bluff(Playing(), ADA, size=SMALLEST) as ada:
        await ada.click_on("Peek 2")
        await ada.click_on(" Q ")
        await ada.click_on("Play Q")
        assert ada.table.state.letters.endswith("q")


async def test_the_mouse_makes_a_word():
    async with in_bluff(challenged().lay("horse"), ADA, size=SMALLEST) as ada:
        for letter in "CATS":
            await ada.click_on(f" {letter} ")
        await ada.click_on("Lay word")
        assert ada.table.state.rounds[0].made


async def test_the_keyboard_reaches_the_buttons_where_an_offer_takes_tab():
    play = placing.Playing("chain")
    async with in_fourwords(play, 0, size=SMALLEST) as ada:
        for _ in range(12):
            if "Pass" not in str(getattr(ada.app.focused, "label", "")):
                await ada.press("shift+tab")
        await ada.press("enter")
        await ada.type("y\n")
        assert ada.table.state.mover == 1
