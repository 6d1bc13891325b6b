"""How the evening stands."""

from wordparty.core.display.phrase import phrase, spaced
from wordparty.core.display.zones import Row, Rows
from wordparty.core.table.view import TableView


def standings_zones(table: TableView, from_games: int = 1) -> list[Rows]:
    """Nothing until somebody has played so many games."""
    if not any(each.games >= from_games for each in table.standings):
        return []
    rows = (
        Row(
            phrase(each.name, seat=table.seat_of(each.member)),
            spaced(phrase(str(each.points), "strong"), phrase(f"({each.wins} won)", "quiet")),
        )
        for each in table.standings
    )
    note = "a point for each player beaten"
    return [Rows(tuple(rows), id="tonight", role="aside", title="Tonight", note=note)]
