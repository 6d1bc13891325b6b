"""The panels that are read: chat, the dictionary and the review."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from wordparty.core.display.display import MAIN_ENTRY, LogLine, Offer, Panel
from wordparty.core.display.phrase import Phrase, Stress, phrase, spaced
from wordparty.core.display.zones import Entry, Form, Prose, Zone
from wordparty.core.outcome import Tone
from wordparty.core.registry import load_presenter
from wordparty.core.table.commands import commands_for
from wordparty.core.table.crowd import REACTIONS
from wordparty.core.table.draft import CHAT
from wordparty.core.table.effects import Close, Spend
from wordparty.core.table.present.composer import Composer
from wordparty.core.table.requests import CHAT_LENGTH, WORD_LENGTH, Answer, AskReview, LookUp, Say
from wordparty.core.table.scene import Scene
from wordparty.core.table.view import Line
from wordparty.core.typed.words import bare_words
from wordparty.core.words.dictionary import Verdict

LOOK_UP = "look up"
_TONES: dict[Tone, Stress] = {"plain": "plain", "good": "good", "bad": "bad", "loud": "accent"}


def log_line(line: Line, meanings: Mapping[str, str]) -> LogLine:
    return _log_line(line, meanings.get(line.word or "", ""))


@lru_cache(256)  # Each key draws the whole log again.
def _log_line(line: Line, meaning: str) -> LogLine:
    if line.speaker:
        said = spaced(phrase(f"{line.speaker}:", "strong", line.seat), phrase(line.text))
        return LogLine(line.number, said, chat=True)
    if meaning and sum(word.isupper() and len(word) > 1 for word in line.text.split()) > 1:
        meaning = f"{line.word}: {meaning}"
    return LogLine(line.number, phrase(line.text, _TONES[line.tone]), meaning)


def chat_line(composer: Composer) -> Entry | None:
    """The main entry of a player who has no move to type."""
    if not composer.scene.may_type:
        return None
    hint = "a command, such as /help" if composer.table.solo else "Type to chat"
    hidden = composer.table.phase == "playing" and composer.scene.screen.hidden
    return _chat_entry(composer, MAIN_ENTRY, "" if hidden else hint)


def chat_panel(composer: Composer) -> Panel:
    lines = (log_line(line, composer.draft.meanings) for line in composer.scene.log)
    told = (spaced(line.text, phrase(line.meaning, "quiet")) for line in lines)
    zones: list[Zone] = [Prose(tuple(told), from_end=True, id="log")]
    if composer.table.solo or not composer.scene.may_type:
        return Panel("chat", "What happened", tuple(zones))
    zones.append(Form((_chat_entry(composer, CHAT, "Talk to the table"),), id="say", role="hand"))
    text = composer.draft.fields.get(CHAT, "")
    effects = (Spend(CHAT), Say(text)) if text.strip() else (Close(),)
    say = composer.offer(Offer("say it", "Say", "main", enter=True), *effects)
    reactions = (
        composer.offer(Offer(face, label, "minor"), composer.command(face), Close())
        for face, label in REACTIONS.items()
    )
    return Panel("chat", "Chat", tuple(zones), (say, *reactions))


def typed_moves(scene: Scene) -> list[str]:
    moves = load_presenter(scene.game.mode.id).COMMANDS
    return [f"In {scene.game.mode.title}:", *(f"  {usage}: {does}" for usage, does in moves)]


def typed_help(scene: Scene) -> list[str]:
    """All that can be typed in plain mode."""
    return [
        *typed_moves(scene),
        "At the table (between games the slash can be left out):",
        *(f"  /{each.usage}: {each.help}" for each in commands_for(scene)),
    ]


def dictionary_panel(composer: Composer) -> Panel:
    draft, title = composer.draft, composer.scene.game.mode.title
    told = [phrase(f"Does it count in {title}, and what does it mean?", "quiet")]
    told += (_verdict(each.verdict) for each in draft.answers.values() if each.verdict)
    entry = Entry(LOOK_UP, "Word", draft.fields.get(LOOK_UP, ""), "Type a word", limit=WORD_LENGTH)
    zones = Prose(tuple(told), from_end=True, id="verdicts"), Form((entry,), id="word", role="hand")
    look_up = Offer(LOOK_UP, "Look up", "main", enter=True)
    offer = composer.offer(look_up, Spend(LOOK_UP), *map(LookUp, bare_words(entry.text)))
    return Panel("dictionary", "Dictionary", zones, (offer,))


def review_panel(composer: Composer) -> Panel:
    review = composer.draft.answers.get(AskReview())
    if review is None:
        told = (phrase("Looking back over the game…", "quiet"),)
    else:
        told = (phrase(review.refusal or "This game left nothing to review.", "quiet"),)
    lessons = tuple(_lessons(review)) if review else ()
    return Panel("review", "Review", (Prose(lessons or told, id="review"),))


def _chat_entry(composer: Composer, id: str, hint: str) -> Entry:
    text = composer.draft.fields.get(CHAT, "")
    return Entry(id, "Chat", text, hint, "prose", CHAT_LENGTH, needed=id == CHAT)


def verdict_text(verdict: Verdict) -> str:
    return verdict.reason or f"{verdict.shown} counts. {verdict.definition or ''}".rstrip()


def _verdict(verdict: Verdict) -> Phrase:
    word = verdict.shown
    mark = phrase(f"✓ {word} counts.", "good") if verdict.valid else phrase(f"✗ {word}", "bad")
    return spaced(mark, phrase(verdict.reason or ""), phrase(verdict.definition or ""))


def _lessons(review: Answer) -> Iterator[Phrase]:
    for lesson in review.lessons:
        yield spaced(phrase(f"{lesson.title}:", "accent"), phrase(lesson.text))
        known = (word for word in lesson.words if review.meanings.get(word))
        yield from (phrase(f"{word}: {review.meanings[word]}", "quiet") for word in known)
