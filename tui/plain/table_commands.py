"""The typed commands that are the same in every mode, and the request that each one means."""

from typing import get_args

from msgspec.structs import replace

from wordparty.core.bots.levels import LEVELS, Level
from wordparty.core.refusal import Refusal
from wordparty.core.setup import Handicap
from wordparty.core.table import requests as ask
from wordparty.core.table.scene import Scene
from wordparty.core.table.view import Cover, Member, Settings
from wordparty.core.text import name_key
from wordparty.core.words.dictionary import LANGUAGES, Size

FOR_ALL = (
    ("look", "say the position again"),
    ("rules", "the rules and options of this mode"),
    ("say TEXT", "chat"),
    ("ready", "ready for the next game; unready takes it back"),
    ("define WORD", "look a word up, when that is not cheating"),
    ("hint", "if your handicap allows it"),
    ("pause", "stop the clock; resume starts it again"),
    ("skip", "let the game go on without your move"),
    ("review", "look back over the finished game"),
    ("quit", "go, keeping your seat; leave gives it up"),
)
FOR_THE_LEADER = (
    ("start", "deal now"),
    ("finish", "end the game early, and score it"),
    ("lobby", "back to the lobby, ending a game in play"),
    ("mode MODE", "choose the next game"),
    ("option KEY VALUE", "set an option that `rules` lists"),
    ("printed on|off", "play without the house rules"),
    ("dictionary SIZE", "everyday, standard, large or tournament"),
    ("language CODE", ", ".join(LANGUAGES)),
    ("family on|off", "keep bots and hints polite"),
    ("youngest NAME", "who goes first"),
    ("bot [LEVEL]", "add a bot"),
    ("remove NAME", "remove a bot or a person"),
    ("handicap KIND NAME", "time, hints, steady or none"),
    ("away HOW NAME", "wait, skip or bot, for someone who is away"),
    ("leader NAME", "hand the table over"),
    ("lock", "let nobody new in; unlock undoes it"),
    ("door ssh|web", "open a door, if you opened the table"),
    ("close", "close the table, if you opened it"),
)
_PLAIN: dict[str, ask.Command | ask.Query] = {
    "ready": ask.SetReady(),
    "unready": ask.SetReady(False),
    "hint": ask.AskHint(),
    "pause": ask.Pause(),
    "resume": ask.Pause(False),
    "skip": ask.SkipMe(),
    "review": ask.AskReview(),
    "leave": ask.Leave(),
    "start": ask.Start(),
    "finish": ask.Finish(),
    "lobby": ask.ToLobby(),
    "lock": ask.Lock(),
    "unlock": ask.Lock(False),
    "close": ask.CloseTable(),
}
_USAGE = {usage.split()[0]: f"Type {usage}: {does}." for usage, does in FOR_ALL + FOR_THE_LEADER}
NAMES = frozenset({*_USAGE, *_PLAIN, "help"})
BARE = frozenset({*_PLAIN, "quit"})  # They take no argument.
HARMLESS = frozenset({"help", "look", "rules", "say", "define", "pause", "resume"})
_EXTRA_TIME = 2.0


def request_for(name: str, rest: str, scene: Scene) -> ask.Command | ask.Query:
    if name in _PLAIN:
        return _PLAIN[name]
    kind, _, who = rest.partition(" ")
    levels: dict[str, Level] = {level: level for level in LEVELS} | {"": "medium"}
    covers: dict[str, Cover] = {cover: cover for cover in get_args(Cover)}
    match name, kind.lower():
        case "say", _:
            return ask.Say(rest)
        case "define", _:
            return ask.LookUp(rest)
        case "bot", level if level in levels:
            return ask.AddBot(levels[level])
        case "remove", _ if rest:
            return ask.Remove(_named(rest, scene).id)
        case "leader", _ if rest:
            return ask.HandOver(_named(rest, scene).id)
        case "away", cover if cover in covers:
            return ask.SetCover(_named(who, scene).id, covers[cover])
        case "handicap", ("time" | "hints" | "steady" | "none") as aid:
            member = _named(who, scene)
            helped = {aid: _EXTRA_TIME if aid == "time" else True}
            handicap = Handicap() if aid == "none" else replace(member.handicap, **helped)
            return ask.SetHandicap(member.id, handicap)
        case "door", "ssh":
            return ask.OpenDoor("ssh")
        case "door", "web":
            return ask.OpenDoor("web")
    return ask.Configure(_settings_after(name, rest, scene))


def _settings_after(name: str, rest: str, scene: Scene) -> Settings:
    settings = scene.table.settings
    dictionary = settings.dictionary
    match name, rest.lower().replace("=", " ").split():
        case "mode", [mode]:
            return replace(settings, mode=mode)
        case "option", [key, value] if value in ("on", "off") or _is_number(value):
            number = int(value) if _is_number(value) else int(value == "on")
            mine = settings.options.get(settings.mode, {}) | {key: number}
            return replace(settings, options=settings.options | {settings.mode: mine})
        case "printed", [("on" | "off") as switch]:
            return replace(settings, as_printed=switch == "on")
        case "dictionary", [size] if size in get_args(Size):
            return replace(settings, dictionary=replace(dictionary, size=size))
        case "language", [language]:
            return replace(settings, dictionary=replace(dictionary, language=language))
        case "family", [("on" | "off") as switch]:
            return replace(settings, dictionary=replace(dictionary, family=switch == "on"))
        case "youngest", [_, *_]:
            return replace(settings, youngest=_named(rest, scene).id)
    raise Refusal(_USAGE.get(name, f"There is no command called {name[:30]!r}. Type /help."))


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 10


def _named(name: str, scene: Scene) -> Member:
    for member in scene.table.members:
        if name_key(member.name) == name_key(name):
            return member
    raise Refusal(f"Nobody here is called {name[:30]!r}.")
