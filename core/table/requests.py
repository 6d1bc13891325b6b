"""What a client can ask of a table: commands, which change it, and queries, which do not."""

from typing import Any, Literal

from msgspec import Struct

from wordparty.core.bots.levels import Level
from wordparty.core.display.display import Face
from wordparty.core.outcome import Lesson
from wordparty.core.puzzles.record import Record, Try
from wordparty.core.setup import Handicap
from wordparty.core.table.lists import ListKind
from wordparty.core.table.view import Settings, WhileAway
from wordparty.core.words.dictionary import Policy, Verdict

CHAT_LENGTH = 200
WORD_LENGTH = 64


class Request(Struct, frozen=True, tag=True, array_like=True, forbid_unknown_fields=True):
    pass


class Act(Request, frozen=True):
    """A move. It names its deal so that it can never land in a later game."""

    deal: int
    action: dict[str, Any]
    seat: int | None = None  # Whose it is, where several share the screen.


class Pend(Request, frozen=True):
    """The move to make if this seat's timer runs out, or None to take it back.

    It is never answered, shown or saved. `moment` is that of the view that its player saw.
    """

    deal: int
    moment: int
    action: dict[str, Any] | None
    seat: int | None = None


class Say(Request, frozen=True):
    text: str


class React(Request, frozen=True):
    face: Face


class CallChallenge(Request, frozen=True):
    """Say whether the challenge in hand will be met. It changes no score."""

    made: bool


class SetReady(Request, frozen=True):
    """In the lobby or after a game. The table deals once every person present is ready."""

    ready: bool = True


class SitOut(Request, frozen=True):
    """From the next deal on. It is for anyone at this screen, or from the leader for anyone."""

    member: int
    out: bool = True


class AddCompanion(Request, frozen=True):
    """Seat another person at this screen."""

    name: str


class Rename(Request, frozen=True):
    """Change the name of someone at this screen."""

    member: int
    name: str


class TakeScreen(Request, frozen=True):
    """Have a shared screen show this seat, or with None cover it."""

    seat: int | None


class Pause(Request, frozen=True):
    paused: bool = True


class SkipMe(Request, frozen=True):
    """Let the game go on without this seat's move."""


class SkipAhead(Request, frozen=True):
    """For a person alone with bots: have them move at once, until the game needs this seat."""


class Leave(Request, frozen=True):
    """Give up the seat. In mid-game a bot plays it until the player comes back."""


class GoToTable(Request, frozen=True):
    """Move there with all at this screen, between games. None opens a new table."""

    number: int | None


class Watch(Request, frozen=True):
    """For a watcher: be shown this table. The client itself remembers whether to stay at it."""

    number: int
    stay: bool = False


class Announce(Request, frozen=True):
    """A line of chat for every table, from the room's leader."""

    text: str


class CloseTable(Request, frozen=True):
    """For whoever opened the table. An unfinished game stays saved."""


class OpenDoor(Request, frozen=True):
    """For whoever opened the table, since it opens a port on their machine."""

    kind: Literal["ssh", "web"]


class ChangeCode(Request, frozen=True):
    """For whoever opened the table. Those who are present stay. No code is a fresh one."""

    code: str = ""


class RuleOnWords(Request, frozen=True):
    """Add words, ban them, or with None leave them to the dictionary.

    For the leader, or whoever opened the table. Only the latter can have them kept for next time.
    """

    words: tuple[str, ...]
    counts: bool | None
    kept: bool = False


class UseList(Request, frozen=True):
    """For whoever opened the table, since it reads a file on their machine. No path is no list."""

    kind: ListKind
    path: str = ""


class AnswerList(Request, frozen=True):
    """For the list that was asked about: which column holds its words, or whether to ban them."""

    column: str = ""
    ban: bool | None = None


class LeaderRequest(Request, frozen=True):
    pass


class Configure(LeaderRequest, frozen=True):
    settings: Settings


class AddBot(LeaderRequest, frozen=True):
    level: Level = "medium"


class SetLevel(LeaderRequest, frozen=True):
    member: int
    level: Level


class Remove(LeaderRequest, frozen=True):
    """Remove a bot, or a person and their devices. In mid-game a bot plays out the seat."""

    member: int


class LetBackIn(LeaderRequest, frozen=True):
    """Relent towards someone who was removed."""

    member: int


class Admit(LeaderRequest, frozen=True):
    """Answer a `JoinRequest`, by its number."""

    number: int
    yes: bool = True


class SetHandicap(LeaderRequest, frozen=True):
    member: int
    handicap: Handicap


class SetWhileAway(LeaderRequest, frozen=True):
    member: int
    how: WhileAway


class HandOver(LeaderRequest, frozen=True):
    """The owner may also take the lead, and so may anyone while the leader is idle."""

    member: int


class Lock(LeaderRequest, frozen=True):
    locked: bool = True


class Start(LeaderRequest, frozen=True):
    """Deal now, from the lobby or as a rematch."""


class Split(LeaderRequest, frozen=True):
    """Deal a round: everyone who is not in a game, at as few and as even tables as hold them."""


class Finish(LeaderRequest, frozen=True):
    """End the game early with a real result, once the round or challenge in hand is over."""


class Crown(LeaderRequest, frozen=True):
    """Between games, show everyone who has won the evening. Whoever opened the table may too."""

    on: bool = True


class ToLobby(LeaderRequest, frozen=True):
    """Back to the lobby. A game in play is abandoned."""


class LookUp(Request, frozen=True):
    """Answered with a verdict, or refused while the dictionary is closed to the asker."""

    word: str


class Define(Request, frozen=True):
    """The meaning of a word in the log that may be a house word. It is never cheating."""

    word: str


class AskHint(Request, frozen=True):
    pass


class PlayAlong(Request, frozen=True):
    """A private try at the open puzzle, answered with a hint. No text asks what it is."""

    text: str = ""


class AskReview(Request, frozen=True):
    pass


class RecordRequest(Request, frozen=True, kw_only=True):
    """It is answered with a person's record, and changes no table."""

    whose: str = ""  # The name of someone at the asker's screen, where it is not the asker's own.


class AskPuzzles(RecordRequest, frozen=True):
    pass


class PlayDaily(RecordRequest, frozen=True):
    """Open a daily, and have any tries at it checked and scored."""

    game: Policy
    day: str = ""  # As YYYY-MM-DD, where it is not today.
    tries: tuple[Try, ...] = ()


class SetPuzzleLevel(RecordRequest, frozen=True):
    game: Policy
    level: int


class ForgetMe(RecordRequest, frozen=True):
    """Delete the record."""


class AskStats(RecordRequest, frozen=True):
    pass


class AskMoments(RecordRequest, frozen=True):
    """Those of the latest game."""


class AskWordsDue(RecordRequest, frozen=True):
    language: str


class RecallWord(RecordRequest, frozen=True):
    """A word to learn has been tried."""

    language: str
    word: str
    recalled: bool


ReviewingQuery = AskStats | AskMoments | AskWordsDue  # These may have to review games first.
PuzzleQuery = AskPuzzles | PlayDaily | SetPuzzleLevel | ForgetMe | RecallWord | ReviewingQuery
Command = (
    Act | Say | SetReady | Pause | SkipMe | Leave | CloseTable | OpenDoor | Configure | AddBot
    | SetLevel | Remove | SetHandicap | SetWhileAway | HandOver | Lock | Start | Finish | ToLobby
    | RuleOnWords | UseList | Crown | SitOut | AddCompanion | TakeScreen | SkipAhead | Rename
    | LetBackIn | Admit | AnswerList | React | CallChallenge | GoToTable | Announce | Split
    | ChangeCode
)  # fmt: skip
Query = LookUp | Define | AskHint | AskReview | PlayAlong | Watch | PuzzleQuery


class Answer(Struct, frozen=True, omit_defaults=True):
    """Every command and query gets one."""

    refusal: str | None = None
    verdict: Verdict | None = None  # For LookUp and Define.
    hint: str | None = None
    lessons: tuple[Lesson, ...] = ()
    meanings: dict[str, str] = {}  # Of the lessons' words.
    record: Record | None = None
