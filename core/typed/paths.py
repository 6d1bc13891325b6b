"""A file's path as it arrives when the file is dropped on a terminal, or its path is pasted."""

import re
from urllib.parse import unquote


def bare_path(text: str) -> str:
    path = text.strip().removeprefix("& ")  # PowerShell starts a dropped file with this.
    if len(path) > 1 and path[0] in "'\"“‘" and path[-1] in "'\"”’":
        return path[1:-1].replace("'\\''", "'")
    if path.startswith("file://"):
        return re.sub(r"^file://(?:/(?=\w:))?", "", unquote(path))
    return re.sub(r"\\(.)", r"\1", path) if path.startswith(("/", "~/")) else path
