"""What the environment says about the terminal, for the settings that are left on "auto"."""

from collections.abc import Mapping

from wordparty.themes.theme import Theme
from wordparty.tui.look import Colours, Look, Motion
from wordparty.tui.settings import Settings

_REMOTE_SIGNS = ("SSH_CONNECTION", "SSH_TTY", "TMUX", "STY")
_OLD_TERMINALS = ("dumb", "ansi", "vt52", "vt100", "vt102", "vt220")


def choose_look(
    settings: Settings, theme: Theme, colours: Colours, environ: Mapping[str, str], guest: bool
) -> Look:
    remote = guest or any(environ.get(sign) for sign in _REMOTE_SIGNS)
    usual: Motion = "less" if remote else "full"
    plain = settings.characters == "ascii" or (
        settings.characters == "auto" and not has_unicode(environ)
    )
    return Look(theme, colours, plain, usual if settings.motion == "auto" else settings.motion)


def has_unicode(environ: Mapping[str, str]) -> bool:
    if environ.get("TERM") in _OLD_TERMINALS:
        return False
    locale = environ.get("LC_ALL") or environ.get("LC_CTYPE") or environ.get("LANG") or ""
    # A locale that names no encoding, such as en_GB, says nothing about the terminal.
    encoding = locale.partition(".")[2].lower()
    return locale not in ("C", "POSIX") and (not encoding or encoding.startswith("utf"))
