"""The names that a table takes. A client checks one too, before it dials."""

from wordparty.core.text import clean
from wordparty.net.protocol.limits import NAME_LENGTH
from wordparty.net.protocol.wire import refuse


def checked_name(text: str) -> str:
    name = clean(text)
    if not name:
        raise refuse("name", "The name is empty. Give the name that the others will see.")
    if len(name) > NAME_LENGTH:
        raise refuse("name", f"That name is too long: it can have {NAME_LENGTH} characters.")
    return name
