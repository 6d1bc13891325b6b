"""Turns a placing game's table into what the board shows: marks, lit words, folds and a preview."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.cells import cell_len

from wordparty.core.fourwords.placing.aim import Aim
from wordparty.core.fourwords.placing.board import CENTRE, Cell, around, beside, direction_to
from wordparty.core.fourwords.placing.table import Spot, Table, Word
from wordparty.core.fourwords.tiles.faces import opposite
from wordparty.tui.widgets.hex_board import Piece

_UNFOLDED = 2  # The tiles at the end of a long line that stay in sight.
_FOLDED_FROM = 2  # How far from the centre a fold stands.


def initial(names: Sequence[str], seat: int) -> str:
    """One narrow character for a seat: its initial, which is small for a second name that has it.

    A number could be taken for points, so only a seat that has no such letter gets one.
    """
    letter = names[seat][:1].upper()
    earlier = sum(name[:1].upper() == letter for name in names[:seat])
    if earlier > (letter != letter.lower()) or len(letter) != 1 or cell_len(letter) != 1:
        return str((seat + 1) % 10)
    return letter.lower()[0] if earlier else letter


def table_pieces(
    table: Table,
    names: Sequence[str],
    aim: Aim | None,
    choose: Callable[[Spot], None],
    lift: int = 0,
) -> dict[Cell, Piece]:
    """`aim` is given on the viewer's own turn, and `lift` while the latest tile lands."""
    pieces = {spot.cell: Piece(mark="+", rim="accent" if aim else "") for spot in table.spots}
    # On a crowded board, the tiles that the player can join stand out from the rest.
    in_reach = (
        {cell for spot in table.spots for cell in (spot.cell, *around(spot.cell))} if aim else None
    )
    for laid in table.board:
        piece = Piece(laid.face, laid.turn, faded=bool(in_reach and laid.cell not in in_reach))
        if laid.seat is not None:
            piece = piece._replace(mark=initial(names, laid.seat), badge=f"seat_{laid.seat}")
        pieces[laid.cell] = piece
    for seat, hive in enumerate(table.hives):
        if hive.cell in pieces:
            pieces[hive.cell] = pieces[hive.cell]._replace(mark="★", rim=f"seat_{seat}")
    pose = aim.pose if aim else None
    if (latest := table.latest) and latest.cell in pieces:
        piece = pieces.pop(latest.cell)
        pieces[latest.cell] = piece._replace(rim=piece.rim or piece.badge, lift=lift)
        if not (pose or lift):
            _light(pieces, latest.cell, latest.words)
    if aim and pose:
        if pose.pivot is not None and pose.spot.anchor is not None:
            anchor = beside(pose.spot.cell, pose.spot.anchor)
            pieces[anchor] = pieces[anchor]._replace(turn=pose.pivot)
        pieces.pop(pose.spot.cell)
        pieces[pose.spot.cell] = Piece(pose.face, pose.turn, mark="?", rim="accent")
        if placement := aim.placement:
            _light(pieces, pose.spot.cell, placement.words)
    for spot in table.spots if aim else ():
        pieces[spot.cell] = pieces[spot.cell]._replace(click=partial(choose, spot))
    return pieces


def fold_lines(table: Table, pieces: dict[Cell, Piece]) -> dict[Cell, Cell]:
    """Fold the middle of each long line into a count. Returns where the cells after it went."""
    moved: dict[Cell, Cell] = {}
    for seat in range(len(table.held)):
        line = [laid.cell for laid in table.board if laid.seat == seat]
        folded = line[_FOLDED_FROM - 1 : -_UNFOLDED]
        if len(folded) < 2:
            continue
        outwards = direction_to(CENTRE, line[0])
        for cell in folded:
            del pieces[cell]
        pieces[folded[0]] = Piece(rim=f"seat_{seat}", mark=f"{len(folded)} tiles")
        for cell in (*line[-_UNFOLDED:], beside(line[-1], outwards)):
            moved[cell] = beside(cell, outwards, 1 - len(folded))
            if cell in pieces:
                pieces[moved[cell]] = pieces.pop(cell)
    return moved


def _light(pieces: dict[Cell, Piece], cell: Cell, words: Sequence[Word]) -> None:
    for word in words:
        sides = ((cell, word.direction), (beside(cell, word.direction), opposite(word.direction)))
        for at, direction in sides:
            if at in pieces:
                pieces[at] = pieces[at]._replace(lit=(*pieces[at].lit, direction))
