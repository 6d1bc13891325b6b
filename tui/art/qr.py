"""A QR code, two modules to a cell, for a phone's camera."""

import segno

_MARGIN = 2  # Modules of quiet around the code: fewer than the standard's four, to fit 24 rows.
# The light modules are the ink, so that the code also scans on a dark screen with no colour.
_BLOCKS = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}


def qr_rows(text: str) -> list[str]:
    """To be drawn white on black: 33 by 17 cells for a usual address with its code."""
    code = segno.make(text, error="L", micro=False)
    modules = [list(row) for row in code.matrix_iter(border=_MARGIN)]
    modules.append([0] * len(modules))
    return [
        "".join(_BLOCKS[pair] for pair in zip(upper, lower, strict=True))
        for upper, lower in zip(modules[::2], modules[1::2], strict=True)
    ]
