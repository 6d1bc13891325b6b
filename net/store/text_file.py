"""Reads the text files that players write, whatever program saved them."""

import codecs
from pathlib import Path

from wordparty.core.refusal import Refusal

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 1_000_000

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_DOCUMENTS = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")


def read_text_file(path: str | Path, *, only_a_file: bool = False) -> str:
    """The file's text, with every line ending as "\\n"."""
    try:
        whole = Path(path).expanduser()
        if whole.is_dir():
            raise Refusal(f"{path} is a folder. Name a text file.")
        if only_a_file and whole.exists() and not whole.is_file():
            raise Refusal(f"{path} is not a file.")
        with whole.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise Refusal(f"There is no file {path}.") from None
    except (OSError, RuntimeError, ValueError) as error:
        raise Refusal(f"Cannot read {path}: {getattr(error, 'strerror', error)}.") from None
    return decode_text(data, str(path))


def decode_text(data: bytes, source: str) -> str:
    if len(data) > MAX_BYTES:
        raise Refusal(f"{source} is too big: the limit is {MAX_MEGABYTES} MB.")
    text = None if data.startswith(_DOCUMENTS) else _decode(data)
    if text is None or "\0" in text:
        raise Refusal(f"{source} is not plain text. Save it as a .txt or .csv file.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str | None:
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and data.count(0) * 3 > len(data):
        # UTF-16 with no mark: Latin letters leave every second byte empty.
        encodings = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None
