"""Writes the Display and the door's messages as TypeScript types, into build/page/wire.d.ts.

`npm run check` runs this and then checks the page against them, so the two cannot drift apart.
"""

import json
from pathlib import Path

from msgspec import inspect

from wordparty.core.display.inputs import Input
from wordparty.core.display.phrase import Phrase, Stress
from wordparty.core.display.pieces import Cell
from wordparty.core.display.zones import Stroke, Zone
from wordparty.net.doors.web.messages import FromPage, Knock, ToPage

TARGET = Path(__file__).parent.parent / "build" / "page" / "wire.d.ts"
ALIASES = {
    "Cell": Cell,
    "FromPage": FromPage,
    "Input": Input,
    "Phrase": Phrase,
    "Stress": Stress,
    "Stroke": Stroke,
    "ToPage": ToPage,
    "Zone": Zone,
}


def written(kind: inspect.Type, structs: dict[str, str]) -> str:
    """A type in TypeScript. Each struct that it meets is added to `structs`."""
    match kind:
        case inspect.StrType():
            return "string"
        case inspect.IntType() | inspect.FloatType():
            return "number"
        case inspect.BoolType():
            return "boolean"
        case inspect.AnyType():
            return "unknown"
        case inspect.NoneType():
            return "null"
        case inspect.LiteralType(values):
            return " | ".join(map(json.dumps, values))
        case inspect.UnionType(types):
            return " | ".join(written(each, structs) for each in types)
        case inspect.VarTupleType(item):
            return f"Array<{written(item, structs)}>"
        case inspect.TupleType(items):
            return f"[{', '.join(written(each, structs) for each in items)}]"
        case inspect.DictType(_, value):
            return f"Record<string, {written(value, structs)}>"
        case inspect.StructType(struct, fields, tag_field, tag):
            # What the page sends, it may leave to its default. What it is sent is always whole.
            sent = kind.forbid_unknown_fields
            members = [f'{tag_field}: "{tag}"'] if tag_field else []
            for field in fields:
                optional = "?" if sent and not field.required else ""
                members.append(f"{field.encode_name}{optional}: {written(field.type, structs)}")
            structs[struct.__name__] = f"{{ {'; '.join(members)} }}"
            return struct.__name__
    raise TypeError(f"The page has no type for {kind}")


def main() -> None:
    types: dict[str, str] = {}
    written(inspect.type_info(Knock), types)
    for name, alias in ALIASES.items():
        types[name] = written(inspect.type_info(alias), types)
    lines = "".join(f"  type {name} = {body};\n" for name, body in sorted(types.items()))
    TARGET.parent.mkdir(parents=True, exist_ok=True)
    TARGET.write_text(f"declare namespace Wire {{\n{lines}}}\n", "utf-8")


if __name__ == "__main__":
    main()
