import pytest
from rich.color import Color, ColorSystem

from wordparty.core.refusal import Refusal
from wordparty.themes.theme import SHIPPED, parse_theme, shipped_theme
from wordparty.tui.look import Look

SEATS = [f"seat_{seat}" for seat in range(10)]
POINTS = range(1, 7)
ON_THE_SCREEN = ["text", "muted", "accent", "good", "bad", "warning", *SEATS]
WRITTEN_ON = {
    "background": ON_THE_SCREEN,
    "panel": ON_THE_SCREEN,
    "accent": ["on_accent"],
    "highlight": ["on_highlight"],
    "card_face": ["card_ink", "card_mark", "card_wild"],
    "card_back": ["card_pattern"],
    "tile_white": ["white_ink", *(f"white_{points}" for points in POINTS)],
    "tile_gray": ["gray_ink", *(f"gray_{points}" for points in POINTS)],
}
# Viénot's matrices, on linear light.
COLOUR_BLINDNESS = {
    "protanopia": ((0.112, 0.888, 0), (0.112, 0.888, 0), (0.004, -0.004, 1)),
    "deuteranopia": ((0.293, 0.707, 0), (0.293, 0.707, 0), (-0.022, 0.022, 1)),
}


def linear(colour):
    channels = Color.parse(colour).get_truecolor().normalized
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def contrast(one, other):
    """WCAG's ratio."""
    dark, light = sorted(
        sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear(colour), strict=True))
        for colour in (one, other)
    )
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("name", SHIPPED)
def test_all_writing_is_readable(name):
    colours, least = shipped_theme(name).colours, 7 if name == "contrast" else 4.5
    ratios = {
        (ink, surface): round(contrast(colours[ink], colours[surface]), 2)
        for surface, inks in WRITTEN_ON.items()
        for ink in inks
    }
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < least} == {}


@pytest.mark.parametrize("name", SHIPPED)
def test_shapes_that_matter_stand_apart(name):
    colours = shipped_theme(name).colours
    pairs = [("tile_white", "tile_gray"), ("card_face", "card_back")]
    for one, other in [*pairs, ("sand", "panel"), ("sand_low", "panel")]:
        assert contrast(colours[one], colours[other]) >= 3, (one, other)


@pytest.mark.parametrize("name", SHIPPED)
def test_themes_survive_256_colours(name):
    colours = {
        role: Color.parse(colour).downgrade(ColorSystem.EIGHT_BIT).get_truecolor().hex
        for role, colour in Look(shipped_theme(name), "256").palette.items()
    }
    assert colours["panel"] != colours["background"] != colours["tile_gray"]
    pairs = [(ink, on) for on, inks in WRITTEN_ON.items() for ink in inks]
    assert [pair for pair in pairs if contrast(*map(colours.get, pair)) < 3] == []


@pytest.mark.parametrize("eyes", COLOUR_BLINDNESS)
@pytest.mark.parametrize("roles", [("good", "bad"), ("sand", "sand_low"), ("seat_0", "seat_1")])
def test_opposites_differ_for_a_colour_blind_player(eyes, roles):
    one, other = (linear(shipped_theme("colour-blind").colours[role]) for role in roles)
    gaps = [
        sum(weight * (a - b) for weight, a, b in zip(row, one, other, strict=True))
        for row in COLOUR_BLINDNESS[eyes]
    ]
    assert max(map(abs, gaps)) > 0.5


@pytest.mark.parametrize("name", [*SHIPPED, "basic"])
def test_every_theme_has_every_role(name):
    assert shipped_theme(name).colours.keys() == shipped_theme("dark").colours.keys()


def test_sixteen_colours_never_write_a_colour_on_itself():
    colours = shipped_theme("basic").colours
    assert all(Color.parse(colour).number < 16 for colour in colours.values())
    assert all(colours[ink] != colours[on] for on, inks in WRITTEN_ON.items() for ink in inks)


def test_an_own_theme_changes_a_shipped_one():
    theme = parse_theme("sunset", 'based_on = "light"\n[colours]\naccent = "#F80"')
    assert theme.colours == shipped_theme("light").colours | {"accent": "#ff8800"}


@pytest.mark.parametrize("orange", ['"Orange"', '"rgb(255, 165, 0)"', '"FFA500"', "“#ffa500”"])
def test_an_own_theme_may_be_typed_loosely(orange):
    theme = parse_theme("sunset", f'Based-On = "Color blind"\n[Colors]\ntile-grey = {orange}')
    assert theme.colours == shipped_theme("colour-blind").colours | {"tile_gray": "#ffa500"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[colours\n", "line 1"),
        ("", "no .colours. section"),
        ("colours = 3", "no .colours. section"),
        ('acent = "#fff"\n[colours]', "'acent'"),
        ('[colours]\nacent = "#fff"', "no colour called 'acent'. Did you mean accent"),
        ('[colours]\naccent = "red; } * { display: none"', "accent must be a colour"),
        ('based_on = "../x"\n[colours]', "based_on must be one of"),
        ("based_on = []\n[colours]", "based_on must be one of"),
    ],
)
def test_a_damaged_theme_names_its_fault(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse_theme("mine", text)
