"""Draws what a terminal shows as the frames of a GIF."""

from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

_FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 15) for weight in ("", "-Bold")]
_WIDTH, _HEIGHT = 9, 18
# Blocks are drawn as rectangles, in fractions of a cell, so that neighbours leave no seam.
_BLOCKS = {
    "▀": (0, 0, 1, 0.5),
    **{chr(0x2580 + eighths): (0, 1 - eighths / 8, 1, 1) for eighths in range(1, 9)},
    **{chr(0x2590 - eighths): (0, 0, eighths / 8, 1) for eighths in range(1, 8)},
    "▐": (0.5, 0, 1, 1),
}


def photograph(screen: pyte.Screen) -> Image.Image:
    image = Image.new("RGB", (screen.columns * _WIDTH, screen.lines * _HEIGHT))
    draw = ImageDraw.Draw(image)
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell, x, y = screen.buffer[row][column], column * _WIDTH, row * _HEIGHT
            ink, paper = _colour(cell.fg, "white"), _colour(cell.bg, "black")
            if cell.reverse:
                ink, paper = paper, ink
            draw.rectangle((x, y, x + _WIDTH - 1, y + _HEIGHT - 1), paper)
            if cell.data in _BLOCKS:
                left, top, right, bottom = _BLOCKS[cell.data]
                corners = (left * _WIDTH, top * _HEIGHT, right * _WIDTH - 1, bottom * _HEIGHT - 1)
                draw.rectangle(
                    [round(a + b) for a, b in zip(corners, (x, y, x, y), strict=True)], ink
                )
            elif cell.data.strip():
                draw.text((x, y), cell.data, ink, _FONTS[cell.bold])
    return image


def save_gif(frames: list[Image.Image], milliseconds: int, path: Path) -> None:
    """One palette for all frames lets each store only what changed."""
    samples = frames[:: max(1, len(frames) // 12)]
    sheet = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for index, frame in enumerate(samples):
        sheet.paste(frame, (0, index * frame.height))
    palette = sheet.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=milliseconds, loop=0)


def _colour(name: str, default: str) -> str:
    is_hex = len(name) == 6 and all(digit in "0123456789abcdef" for digit in name)
    return f"#{name}" if is_hex else default
