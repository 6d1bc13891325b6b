"""Loads JSON, and what passes for it: comments, spare commas, TOML, a list from a program."""

import ast
import json
import re
import tomllib
import warnings
from contextlib import suppress

from wordparty.core.refusal import Refusal

_COMMENT = re.compile(r"(?m)^[ \t]*(?://|#|/\*.*\*/$).*$|(?<=[,\[\]{}\"]) +//[^\"\n]*$")
_SURELY_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:')
_NAMED_LIST = re.compile(r"""(?m)^[\w "'-]{1,80}= *\[\s*["'{]|^\[\[\w+\]\]\n\w+ *=""")
_DECLARATION = re.compile(r"(?m)^(?:export default \w+;?$|(?:export )?(?:const|let|var) )")
_MISSING_COMMA = re.compile(r"""["']\s+["']""")  # Python would join the two words.
_CONSTANTS = {"true": True, "false": False, "null": None}
_LONGEST_PROGRAM = 1_000_000
_NOT_DATA = (ValueError, SyntaxError, RecursionError, MemoryError)


def load_data(text: str, first: int) -> tuple[object, str] | None:
    """The data and the name of its format. `first` is the number of the text's first line."""
    bare = _COMMENT.sub("", text) if "[" in text or "{" in text else ""
    if not bare.lstrip().startswith(("[", "{")) and not _NAMED_LIST.search(bare):
        return None
    broken = None
    try:
        return json.loads(bare), "JSON"
    except json.JSONDecodeError as error:
        broken = f"line {first + error.lineno - 1}: this JSON is broken: {error.msg.lower()}."
    except _NOT_DATA:
        return None
    with suppress(*_NOT_DATA):
        return [json.loads(line) for line in bare.split("\n") if line.strip()], "JSON lines"
    with suppress(*_NOT_DATA):
        if _NAMED_LIST.search(bare):
            return tomllib.loads(text), "TOML"
    with suppress(*_NOT_DATA):
        return _program(bare), "a list from a program"
    if _SURELY_JSON.match(bare):
        raise Refusal(broken)
    return None


def _program(text: str) -> object:
    """It is parsed, never run."""
    if len(text) > _LONGEST_PROGRAM or _MISSING_COMMA.search(text):
        raise ValueError
    with warnings.catch_warnings(action="ignore"):
        statements = ast.parse(_DECLARATION.sub("", text).strip()).body
    named = {}
    for statement in statements:
        match statement:
            case ast.Expr(value) if len(statements) == 1:
                return _value(value)
            case ast.Assign([ast.Name(name)], value):
                named[name] = _value(value)
            case _:
                raise ValueError
    return named


def _value(node: ast.expr | None) -> object:
    match node:
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return list(map(_value, items))
        case ast.Dict(keys, values):
            names = (key.id if isinstance(key, ast.Name) else str(_value(key)) for key in keys)
            return dict(zip(names, map(_value, values), strict=True))
        case ast.Constant(value):
            return value
        case ast.Name(name) if name in _CONSTANTS:
            return _CONSTANTS[name]
    raise ValueError
