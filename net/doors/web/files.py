"""The page's files, compressed once and served from memory."""

import gzip
import hashlib
from dataclasses import dataclass
from pathlib import Path

from aiohttp import web

from wordparty.themes.theme import SHIPPED, shipped_theme

PAGE = Path(__file__).with_name("page")
# Not from `mimetypes`: on Windows that reads the registry, which may call a script plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
# Served as one, in this order.
_STYLES = ("base", "controls", "join", "frame", "status", "zones", "cards", "tiles", "dialog", "tv")
# What a terminal has no role for: a panel's ground, a sunken field, buttons, and the light.
_DARK = {
    "ground": "var(--panel)",
    "well": "var(--background)",
    "lift": "var(--glass)",
    "bright": "var(--accent)",
    "glow": "36%",
}
_PALE = {
    "ground": "color-mix(in srgb, var(--background) 25%, var(--card-face))",
    "well": "var(--card-face)",
    "lift": "var(--background)",
    "bright": "var(--highlight)",
    "glow": "7%",
}


@dataclass(frozen=True)
class File:
    body: bytes
    packed: bytes
    content_type: str
    tag: str

    async def serve(self, request: web.Request) -> web.Response:
        headers = {"ETag": self.tag, "Vary": "Accept-Encoding", "Content-Type": self.content_type}
        if request.headers.get("If-None-Match") == self.tag:
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=self.packed, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=self.body, headers=headers)


def page_files() -> dict[str, File]:
    """By their paths on the door."""
    files = {
        f"/page/{path.relative_to(PAGE).as_posix()}": _file(path.read_bytes(), path.suffix)
        for path in sorted(PAGE.rglob("*"))
        if path.suffix in _TYPES and path.suffix != ".css"
    }
    sheets = ((PAGE / "styles" / f"{name}.css").read_text("utf-8") for name in _STYLES)
    files["/page/styles.css"] = _file("\n".join((_palettes(), *sheets)).encode(), ".css")
    # Naming every module up front saves a round trip for each level of imports.
    scripts = (path for path in files if path.endswith(".js"))
    preloads = "".join(f'<link rel="modulepreload" href="{path}">' for path in scripts)
    index = files.pop("/page/index.html").body.replace(b"<!-- modules -->", preloads.encode())
    return files | dict.fromkeys(("/", "/tv"), _file(index, ".html"))


def _file(body: bytes, suffix: str) -> File:
    tag = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'
    return File(body, gzip.compress(body, mtime=0), _TYPES[suffix], tag)


def _palettes() -> str:
    """Each colour role as a CSS variable. Until a theme is picked, the device chooses."""
    rules = [
        f":root {{ {_variables('dark')} }}",
        f"@media (prefers-color-scheme: light) {{ :root {{ {_variables('light')} }} }}",
        *(f':root[data-theme="{name}"] {{ {_variables(name)} }}' for name in SHIPPED),
        f":root {{ --themes: {' '.join(SHIPPED)} }}",
    ]
    return "\n".join(rules)


def _variables(theme: str) -> str:
    colours = shipped_theme(theme).colours
    pale = sum(bytes.fromhex(colours["background"][1:])) > 3 * 127
    roles = colours | (_PALE if pale else _DARK)
    variables = (f"--{role.replace('_', '-')}: {value};" for role, value in roles.items())
    return f"color-scheme: {'light' if pale else 'dark'}; {' '.join(variables)}"
