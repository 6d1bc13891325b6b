"""Reads the file that `--topics` names."""

from pathlib import Path

from wordparty.core.fourwords.modes.topics.topic_list import parse_topics
from wordparty.core.refusal import Refusal
from wordparty.core.setup import Topic
from wordparty.tui.cli.text_file import read_text_file


def read_topics(path: str | Path) -> tuple[Topic, ...]:
    text = read_text_file(path)
    try:
        topics = parse_topics(text)
    except Refusal as refusal:
        raise Refusal(f"{path}, {refusal}") from None
    if not topics:
        raise Refusal(f"{path} has no topics in it. Write one on each line, like Fruit: PEAR, PLUM")
    return topics
