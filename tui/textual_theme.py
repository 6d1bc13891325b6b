"""A palette as a Textual theme, which colours the stock widgets and the stylesheets."""

from textual.color import Color
from textual.theme import Theme

from wordparty.tui.look import Look

# Each role is a variable of the same name, but for these, whose names Textual uses itself.
_RENAMED = {"text": "foreground", "border": "rule"}

# Textual would blend these from the main colours. Named outright, they keep a palette's contrast.
_STOCK = {
    "text": (
        "text",
        "button-foreground",
        "footer-description-foreground",
        "input-cursor-background",
    ),
    "muted": ("text-muted", "text-disabled", "scrollbar-hover"),
    "border": ("border-blurred", "scrollbar"),
    "accent": (
        *("border", "block-cursor-background", "footer-key-foreground"),
        *("input-selection-background", "scrollbar-active"),
    ),
    "on_accent": (
        "block-cursor-foreground",
        "button-color-foreground",
        "input-selection-foreground",
    ),
    "panel": ("surface", "footer-background", "block-hover-background"),
    "background": (
        *("ansi-background", "input-cursor-foreground", "scrollbar-background"),
        *("scrollbar-background-hover", "scrollbar-background-active"),
    ),
}


def textual_theme(look: Look) -> Theme:
    css, colourless = look.css, look.colours == "none"
    ansi = look.colours in ("basic", "none")
    button = "bold underline" if ansi else "bold"  # With few colours its surface does not show.
    variables = {_RENAMED.get(role, role).replace("_", "-"): css(role) for role in look.palette}
    variables |= {name: css(role) for role, names in _STOCK.items() for name in names}
    variables |= {
        "ansi-foreground": css("text"),
        "veil": "transparent" if ansi else f"{css('background')} 60%",
        "button-style": button,
        "minor-button-style": "dim underline" if colourless else button,
        # For whatever stands on a bright surface. Without colour, that is reverse video.
        "lit-style": "bold reverse" if colourless else "bold",
        # Textual's lists cannot show reverse video.
        "block-cursor-text-style": "bold reverse underline" if colourless else "bold",
        "input-cursor-text-style": "reverse" if colourless else "none",
    }
    return Theme(
        name="wordparty",
        primary=css("accent"),
        accent=css("accent"),
        success=css("good"),
        error=css("bad"),
        warning=css("warning"),
        foreground=css("text"),
        background=css("background"),
        surface=css("panel"),
        panel=css("panel"),
        dark=Color.parse(look.theme.colours["background"]).brightness < 0.5,
        ansi=ansi,
        variables=variables,
    )
