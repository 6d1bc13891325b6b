"""Draws docs/party.webp: the real page, on a TV and two phones. Needs Chromium."""

from io import BytesIO
from itertools import islice
from pathlib import Path

from PIL import Image, ImageDraw

from tests.support.browser import Easel, chromium, phone, screen
from tests.support.displays import good_move, positions
from tests.support.screens import Screen

PICTURE = Path(__file__).parent.parent / "docs" / "party.webp"
HEIGHT, GAP, BEZEL = 1080, 40, 16
PUBLISHED_WIDTH = 1800


def photograph(browser, device, path, display, corner):
    easel = Easel(browser, device | {"reduced_motion": "reduce"}, path)
    easel.show(display)
    easel.page.evaluate("document.fonts.ready")
    shot = Image.open(BytesIO(easel.page.screenshot()))
    shot = shot.resize((shot.width * HEIGHT // shot.height, HEIGHT), Image.Resampling.LANCZOS)
    framed = Image.new("RGBA", (shot.width + 2 * BEZEL, HEIGHT + 2 * BEZEL))
    ImageDraw.Draw(framed).rounded_rectangle(
        (0, 0, framed.width - 1, framed.height - 1), corner + BEZEL, "black", "#6b7084", 4
    )
    glass = Image.new("L", shot.size)
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, *shot.size), corner, 255)
    framed.paste(shot, (BEZEL, BEZEL), glass)
    return framed


def main():
    chain = next(
        table for table in islice(positions("chain", 4), 8, None) if table.scene(0).waited_for
    )
    placing = Screen(lambda: chain.scene(0))
    placing.type(good_move(placing.scene.view, "chain").words[0])
    bluff = next(
        table
        for table in islice(positions("bluff", 3), 12, None)
        if {"peek", "challenge"} <= set(table.scene(0).view.status.open)
    )
    handset = phone(360, 740, device_scale_factor=2)
    with chromium() as browser:
        shots = [
            photograph(browser, handset, "/", Screen(lambda: bluff.scene(0)).display, 40),
            photograph(
                browser, screen(1920, 1080), "/tv", Screen(lambda: chain.scene(None)).display, 6
            ),
            photograph(browser, handset, "/", placing.display, 40),
        ]
    picture = Image.new("RGBA", (sum(shot.width + GAP for shot in shots) - GAP, shots[0].height))
    left = 0
    for shot in shots:
        picture.paste(shot, (left, 0))
        left += shot.width + GAP
    picture.thumbnail((PUBLISHED_WIDTH, HEIGHT), Image.Resampling.LANCZOS)
    picture.save(PICTURE, quality=90)


if __name__ == "__main__":
    main()
