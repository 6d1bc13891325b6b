from textual.screen import Screen

from tests.support.player import showing
from wordparty.tui.widgets.line_input import LineInput


async def test_a_field_edits_at_its_cursor_and_takes_a_paste_as_words():
    async with showing(Screen) as player:
        await player.app.screen.mount(field := LineInput("one two three", max_length=14))
        player.app.screen.set_focus(field)
        await player.press("end", "ctrl+w", "home", "delete", "right", "X", "end", "backspace")
        assert field.value == "nXe two"
        await player.paste("\x1b[31m123\r\n456789")
        assert field.value == "nXe two123 456"


async def test_the_end_of_a_long_line_stays_in_view():
    async with showing(Screen, size=(20, 3)) as player:
        await player.app.screen.mount(field := LineInput())
        player.app.screen.set_focus(field)
        await player.type("a line that is far longer than its field")
        await player.see("than its field")
        await player.press("home")
        await player.see("a line that is")
