import segno

from tests.support.displays import lobby
from tests.support.screens import Screen
from wordparty.tui.art.qr import qr_rows


def test_the_cells_spell_the_code_of_the_link_and_fit_a_small_window():
    link = "http://192.168.100.123:7080/#hill-lamp-bend"
    rows = qr_rows(link)
    assert (len(rows[0]), len(rows)) == (33, 17)
    dark = [[int(cell in unlit) for cell in row] for row in rows for unlit in (" ▄", " ▀")]
    expected = segno.make(link, error="L").matrix_iter(border=2)
    assert dark[:33] == [list(row) for row in expected]


def test_a_code_with_spaces_stays_in_the_fragment():
    invitation = Screen(lambda: lobby(code="a b#c")).display.zones[0]
    assert invitation.link == "http://192.168.1.20:8420/#a%20b%23c"
