import segno

from wordparty.tui.art.qr import qr_rows, scan_link


def test_the_cells_spell_the_code_of_the_link_and_fit_a_small_window():
    link = scan_link("http://192.168.100.123:7080", "hill-lamp-bend")
    rows = qr_rows(link)
    assert (len(rows[0]), len(rows)) == (33, 17)
    dark = [[int(cell in unlit) for cell in row] for row in rows for unlit in (" ▄", " ▀")]
    expected = segno.make(link, error="L").matrix_iter(border=2)
    assert dark[:33] == [list(row) for row in expected]


def test_a_code_with_spaces_stays_in_the_fragment():
    assert scan_link("http://host:1", "a b#c") == "http://host:1/#a%20b%23c"
