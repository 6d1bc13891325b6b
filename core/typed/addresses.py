"""Picks an address and a join code out of whatever was typed or pasted."""

import re
import unicodedata
from urllib.parse import unquote

from wordparty.core.text import clean

_LONGEST = 1000
_CODE = re.compile(
    r"--code[= ](\S+)|://\S*#(\S+)|\bcode(?: is)?:? ([^\W_]+(?:-[^\W_]+)+)", re.IGNORECASE
)
_CODE_LABEL = re.compile(r"\s*(?:--code[= ]|(?:the )?(?:join )?code(?: is |:)|join code )", re.I)
_COMMAND = re.compile(r".*?\bwordparty (?:join|doctor) ", re.IGNORECASE)
_SSH = re.compile(r"\bssh -p ?(\d+) [^@]*@(\S+)", re.IGNORECASE)
_SURELY_A_HOST = re.compile(r"://|^\d{1,3}(?:[.,]\d{1,3}){3}\b|^\[.*:.*\]|\.local\b|\w:\d+$")
_BEFORE_A_PORT = re.compile(r"(?:,? (?:on |at |--)?port[ :=]| : ?|(?<!:): |;|,? )(?=\d+\b(?!\.\d))")
_NUMERIC = re.compile(r"(\d{1,3})[.,](\d{1,3})[.,](\d{1,3})[.,](\d{1,3})(?:[.,:](\d+))?")
_ROUND_IT = "\"'“”‘’`<>().,;!?│|"


def address_in(text: str) -> str:
    """HOST or HOST:PORT, if the text holds one. What comes back has yet to be checked."""
    line = unicodedata.normalize("NFKC", clean(text[:_LONGEST]))
    if ssh := _SSH.search(line):
        return _with_port(ssh[2].strip(_ROUND_IT), ssh[1])
    command = _COMMAND.match(line)
    words = line[command.end() if command else 0 :].split()
    words = [word for word in words if word.strip(_ROUND_IT)]
    hosts = (at for at, word in enumerate(words) if _SURELY_A_HOST.search(word.strip(_ROUND_IT)))
    start = next(hosts, 0 if command else None)
    rest = " ".join(words[start:])
    host, *ports = _BEFORE_A_PORT.split(rest, maxsplit=1)
    if start is not None and " " in host:  # A sentence goes on after the address.
        host, ports = host.split()[0], []
    host = re.split(r"[/#?]", host.strip(_ROUND_IT).split("://")[-1])[0]
    if numeric := _NUMERIC.fullmatch(host):
        # A resolver would read 020 as octal.
        host = ".".join(str(int(part)) for part in numeric.groups()[:4])
        ports = [numeric[5]] if numeric[5] else ports
    return _with_port(host, ports[0].split()[0].strip(_ROUND_IT) if ports else "")


def code_in(text: str) -> str | None:
    """The join code that a pasted command, link or sentence carries beside the address."""
    found = _CODE.search(clean(text[:_LONGEST]))
    return unquote(found[found.lastindex or 0]).strip(_ROUND_IT) if found else None


def bare_code(text: str) -> str:
    """A join code without the label that the lobby puts before it."""
    label = _CODE_LABEL.match(text)
    return (label and text[label.end() :].strip()) or text


def _with_port(host: str, port: str) -> str:
    if host.count(":") > 1 and not host.startswith("["):
        host = f"[{host}]"
    has_port = ":" in host.rpartition("]")[2]
    return f"{host}:{port}" if port and not has_port else host
