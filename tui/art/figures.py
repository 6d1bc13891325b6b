"""The pictures of a notice: an actor, a pause sign, a countdown's number, and confetti."""

from random import Random

from wordparty.tui.art.canvas import Canvas
from wordparty.tui.art.font import big_letter
from wordparty.tui.art.pixels import Pixels, draw_pixels, sprite
from wordparty.tui.look import Ink, seat_ink

_POSES = (
    "#..###..# #..###..# .#..#..#. ..#####.. ...###... ...###... ..#...#.. .##...##.",
    "...###..# ...###..# ....#..#. .######.. #..###... ...#####. ...#...#. ..##.....",
    "#..###... #..###... .#..#.... ..######. ...###..# .#####... .#...#... .....##..",
)


def actor(pose: int, role: str) -> Pixels:
    return sprite(_POSES[pose % len(_POSES)].split(), role)


def pause_sign(role: str) -> Pixels:
    return sprite(["##..##"] * 6, role)


def number(value: int, role: str) -> Pixels:
    digits = (big_letter(digit, role, 5 * at) for at, digit in enumerate(str(value)))
    return {dot: role for digit in digits for dot in digit}


def figure_heights(figure: Pixels, poor: bool) -> tuple[int, ...]:
    rows = 1 + max(y for _, y in figure)
    return (rows,) if poor else tuple((rows * scale + 1) // 2 for scale in (1, 2, 3, 4, 6))


def draw_figure(canvas: Canvas, top: int, height: int, figure: Pixels, poor: bool) -> None:
    """Centred, at one of its `figure_heights`."""
    width, rows = (1 + max(along) for along in zip(*figure, strict=True))
    if poor:
        for (x, y), role in figure.items():
            canvas.write(canvas.width // 2 - width + 2 * x, top + y, "##", Ink(role, bold=True))
    else:
        scale = 2 * height // rows
        draw_pixels(canvas, (canvas.width - width * scale) // 2, top, figure, scale)


def draw_confetti(canvas: Canvas, fallen: float) -> None:
    """Around whatever is on the canvas already."""
    random, height = Random(0), canvas.height
    inked = [
        [x for x, (char, ink) in enumerate(zip(*row, strict=True)) if char != " " or ink.on]
        for row in zip(canvas.chars, canvas.inks, strict=True)
    ]
    for piece in range(canvas.width * height // 16):
        x, y = random.randrange(canvas.width), random.randrange(height)
        y = (y + round(fallen * 8)) % height
        near = [column for columns in inked[max(0, y - 1) : y + 2] for column in columns]
        if not (near and min(near) - 2 <= x <= max(near) + 2):
            canvas.dot(x, y, "▘▗▝▖▪"[piece % 5], seat_ink(piece, bold=False))
