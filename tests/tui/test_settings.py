import pytest

from wordparty.core.refusal import Refusal
from wordparty.themes.theme import shipped_theme
from wordparty.tui.settings import Settings, load_settings, save_settings, settings_path
from wordparty.tui.terminal import choose_look


def write(data):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_bytes(data)


def test_settings_are_remembered():
    assert load_settings() == Settings()
    settings = Settings('Zoë "\\ 日本 🎉', "C:\\themes\\mine.toml", False, "off", "ascii")
    save_settings(settings)
    assert load_settings() == settings


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_is_read(encoding):
    write('name = "Zoë"\r\nbell = false\r\n'.encode(encoding))
    assert load_settings() == Settings("Zoë", bell=False)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'name = "Ada', "nterminated"),
        (b"\x00\x01\x02\xff" * 9, "not plain text"),
        (b"bell = 3", "true or false"),
        (b"name = 3", "text in quotes"),
        (b'motion = "fast"', "auto, full, less, off"),
        (b'nmae = "Ada"', "no setting called 'nmae'"),
        (b'theme = "\\u0000"', "theme must be"),
        (b"name = " + b"[" * 5000, "recursion"),
        (b"name = " + b"1" * 5000, "digits"),
    ],
    ids=range(9),
)
def test_a_damaged_file_is_named_and_kept(data, cause):
    write(data)
    settings = load_settings()
    assert settings == Settings(problem=settings.problem)
    assert str(settings_path()) in settings.problem and cause in settings.problem
    with pytest.raises(Refusal, match="Not saved"):
        save_settings(settings)
    assert settings_path().read_bytes() == data


@pytest.mark.parametrize(
    ("settings", "environ", "guest", "motion", "plain"),
    [
        (Settings(), {"LANG": "en_GB.UTF-8"}, False, "full", False),
        (Settings(), {}, True, "less", False),
        (Settings(), {"SSH_CONNECTION": "x"}, False, "less", False),
        (Settings(), {"TMUX": "x", "LC_ALL": "C"}, False, "less", True),
        (Settings(), {"LANG": "de_DE.ISO-8859-1"}, False, "full", True),
        (Settings(), {"TERM": "vt100"}, False, "full", True),
        (
            Settings(motion="full", characters="unicode"),
            {"TMUX": "x", "LANG": "C"},
            False,
            "full",
            False,
        ),
    ],
)
def test_automatic_choices_follow_the_terminal(settings, environ, guest, motion, plain):
    look = choose_look(settings, shipped_theme("dark"), "full", environ, guest)
    assert (look.motion, look.ascii) == (motion, plain)
