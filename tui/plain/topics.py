"""Topics in plain mode."""

import re

from wordparty.core.fourwords.calls import Pass
from wordparty.core.fourwords.flat_tiles import Make
from wordparty.core.fourwords.modes.topics.table import (
    BLANK_WORTH,
    LIST_LENGTH,
    Object,
    Pick,
    Swap,
    TopicsTable,
    Write,
)
from wordparty.core.fourwords.state import WordView
from wordparty.core.game import Action
from wordparty.core.refusal import Refusal
from wordparty.core.text import listed
from wordparty.tui.plain.fourwords import (
    HEARING_COMMANDS,
    describes_table,
    parses_moves,
    split_appeal,
)
from wordparty.tui.plain.loose_tiles import (
    PASS_COMMAND,
    check_tiles_given,
    describe_spread,
    is_command,
    read_call,
)

COMMANDS = (
    ("NUMBER, or a topic", "speak for a topic"),
    ("agree", "agree to the favourite topic"),
    ("WORD WORD ...", "add words to your secret list"),
    ("appeal WORD", "add a word that the dictionary lacks; the table votes when it is made"),
    ("erase WORD", "take a word off your list"),
    ("WORD 12 37", "make one of your words from these two tiles"),
    ("object", "call the word just made off topic"),
    PASS_COMMAND,
    *HEARING_COMMANDS,
)


@describes_table
def describe(view: WordView[TopicsTable], table: TopicsTable) -> list[str]:
    actions = view.status.open
    if table.phase == "topic" or table.topic is None:
        menu = ", ".join(f"{n} {topic.name}" for n, topic in enumerate(table.menu, 1))
        picks = [f"{n} wants {p}." for n, p in zip(view.names, table.picks, strict=True) if p]
        how = "Type a number or a new topic" + (
            f", or agree to {table.topic.name}" if table.topic else ""
        )
        return [f"Topics: {menu}.", *picks, f"{how}."]
    mine = listed([word.upper() for word in table.left(view.seat)]) or "nothing"
    lines = [f"Your list has {mine}."] if view.seat is not None else []
    if table.phase == "lists":
        examples = listed([word.upper() for word in table.topic.examples])
        return [f"The topic is {table.topic.name}{examples and f', such as {examples}'}.", *lines]
    if "make" in actions:
        how = f"Here a blank is worth {BLANK_WORTH}. Type a word and two tiles, such as: deer 12 37"
        return [*describe_spread(table.spread), *lines, how]
    if "object" in actions:
        return ["Type object if it is off topic."]
    return lines if "swap" in actions else []


@parses_moves
def parse(view: WordView[TopicsTable], table: TopicsTable, line: str) -> Action:
    rest, sure = split_appeal(line)
    if table.phase == "topic":
        return _pick(table, line.strip())
    if table.phase == "lists":
        words, mine = read_words(rest), table.left(view.seat)
        if words[:1] == ("erase",):
            return Write(tuple(word for word in mine if word not in words))
        return Write(words if len(words) == LIST_LENGTH else (*mine, *words), sure)
    if table.phase == "swap":
        return Swap(table.turn, rest, sure)
    if is_command(line, "object"):
        return Object(table.turn)
    if is_command(line, "pass"):
        return Pass(table.turn)
    typed, _ = read_call(line)
    check_tiles_given(typed, table.spread)
    spots = typed.two_spots()
    return Make(table.turn, typed.word or table.best_for(view.seat, spots), spots)


def read_words(text: str) -> tuple[str, ...]:
    words = tuple(re.findall(r"[^\s,;.]+", text.lower()))
    if not words:
        raise Refusal("Type a four-letter word on the topic.")
    return words


def _pick(table: TopicsTable, text: str) -> Pick:
    if text.lower() in ("agree", "yes", "y") and table.topic:
        return Pick(table.topic.name)
    if not re.fullmatch("[0-9]{1,3}", text):
        return Pick(text)
    if not 1 <= int(text) <= len(table.menu):
        raise Refusal(f"The topics are numbered from 1 to {len(table.menu)}.")
    return Pick(table.menu[int(text) - 1].name)
