"""The line under the board: the sum of the previewed words, or of the last ones played."""

from collections.abc import Sequence

from wordparty.core.fourwords.placing.aim import Aim
from wordparty.core.fourwords.placing.board import by_cell
from wordparty.core.fourwords.placing.placements import touches
from wordparty.core.fourwords.placing.table import FATAL_SIDES, Table, Word
from wordparty.core.fourwords.tiles.faces import BLANK_POINTS
from wordparty.core.fourwords.tiles.joins import pattern
from wordparty.core.text import listed
from wordparty.tui.look import BAD, GOOD, LIT, MUTED, STRONG, TEXT, WARNING, seat_ink
from wordparty.tui.widgets.canvas import Span

_HIVE_GOALS = {
    False: f"With {FATAL_SIDES} covered, a hive is out.",
    True: f"Race to cover {FATAL_SIDES} of your own.",
}


def caption(table: Table, names: Sequence[str], aim: Aim | None) -> list[Span]:
    if aim and (problem := aim.problem()):
        return [(problem, BAD)]
    if aim and (placement := aim.placement):
        spans = _sums(placement.words)
        if len(placement.words) < table.fewest_words:
            return [*spans, *_second_word(aim, placement.words)]
        return [*spans, *_verdict(table, placement.points), *_way(aim)]
    if aim and aim.pose:
        patterns = _patterns(aim, ())
        if not patterns:
            return [("Two pairs of one colour make no word. Turn, flip or move the tile.", WARNING)]
        if patterns == ["????"]:
            return [(f"Two blanks make any word, for {2 * BLANK_POINTS} points", MUTED)]
        return [("Here it spells ", MUTED), (" and ".join(patterns), STRONG)]
    if aim and table.phase == "defend":
        (edge,) = touches(by_cell(table.board), table.spots[0]).values()
        against = f" {edge.label} {edge.points} "
        return [
            ("Join the flipped hive to ", TEXT),
            (against, LIT),
            (f" for more than {table.to_beat}", TEXT),
        ]
    if table.stopping:
        offers = listed([names[seat] for seat in table.stopping])
        return [(f"Ready to end the game: {offers}", WARNING)]
    if latest := table.latest:
        return [(f"{names[latest.seat]}  ", seat_ink(latest.seat)), *_sums(latest.words)]
    if table.hives and table.phase != "pick":
        return [(f"Each dot is a covered side. {_HIVE_GOALS[table.own_hive]}", MUTED)]
    return [("A word is a WHITE pair and then a gray pair. A blank ·· is any two letters.", MUTED)]


def _sums(words: Sequence[Word]) -> list[Span]:
    spans: list[Span] = []
    for word in words:
        halves, _, result = word.join.sum_text().partition("= ")
        spans += [(" + ", TEXT)] if spans else []
        spans += [(f"{halves}= ", TEXT)] if len(words) == 1 else []
        spans.append((f" {result} ", LIT))
    if len(words) > 1:
        spans.append((f" = {sum(word.join.points for word in words)}", STRONG))
    return spans


def _patterns(aim: Aim, made: Sequence[Word]) -> list[str]:
    """What the touching edges spell where no word has been typed yet."""
    assert aim.pose
    used = {word.direction for word in made}
    halves = (
        pattern(aim.pose.edge(side), edge) for side, edge in aim.met.items() if side not in used
    )
    return [f"{prefix or '??'}{suffix or '??'}".upper() for prefix, suffix in filter(None, halves)]


def _second_word(aim: Aim, made: Sequence[Word]) -> list[Span]:
    if patterns := _patterns(aim, made):
        return [("  Now a word for ", TEXT), (" or ".join(patterns[:2]), GOOD), *_way(aim)]
    return [("  No second word fits here", WARNING), *_way(aim)]


def _verdict(table: Table, points: int) -> list[Span]:
    if table.phase != "defend":
        return []
    if points > table.to_beat:
        return [("  wins the tile", GOOD)]
    return [("  a tie costs you a tile" if points == table.to_beat else "  too low", BAD)]


def _way(aim: Aim) -> list[Span]:
    way = aim.way
    if way is None or len(aim.ways) == 1:
        return []
    return [(f"  way {way + 1} of {len(aim.ways)}", MUTED)]
