"""Writes the package's records, and the calls from which its classes derive."""

import re
import textwrap
from pathlib import Path

import choices
from cpp_header import Record, Variable
from model import Call, Model, python_name

_HEAD = '''"""{doc} Generated from the C++ headers."""

from __future__ import annotations

'''
_TYPES_IMPORTS = """from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from math import inf
from typing import Literal, TypedDict

from ._arrays import Cell, Floats, Integers, Point, Points
from ._records import Id, PathPicture, Record
from .level import Triangles
"""
_CALLS_IMPORTS = """from collections.abc import Callable, Collection, Mapping, Sequence
from math import inf
from typing import TYPE_CHECKING, Literal

from . import _native
from ._arrays import Cell, Cells, FileName, Floats, Integers, Point, Points
from ._objects import NativeObject, Progress, SightLine, warned
from ._types import *
from .errors import LevelWarning
from .level import Level, triangles_of
from .tables import FlowField, MeshPolygons

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

"""
_PARAMETER_DOCS = {
    "threads": "How many to work on; 0 for one on each core.",
    "progress": "Called now and then with the tiles that are done, and their total.",
    "indices": "If `level` is an N x 3 array of vertices, the M x 3 corners of its triangles.",
    "areas": "The area of each triangle, or one for all.",
}


def _in_python(doc: str) -> str:
    """A header's comment, in the package's names."""
    doc = doc.replace("::", ".").replace("`from`", "`start`").replace("`to`", "`end`")
    doc = re.sub(r"\b(Empty|Unset|Null)\b(?= if|:| unless| while| only)", "None", doc)
    return doc.replace("\\", "\\\\")


def _docstring(paragraphs: list[str], title: str, entries: list[tuple[str, str]], indent: int) -> str:
    width = 116 - indent
    blocks = [textwrap.fill(_in_python(paragraph), width) for paragraph in paragraphs if paragraph]
    lines = [
        textwrap.fill(f"{name}: {_in_python(doc)}", width, initial_indent="    ", subsequent_indent="        ")
        for name, doc in entries
        if doc
    ]
    text = "\n\n".join(blocks + (["\n".join([f"{title}:", *lines])] if lines else []))
    return textwrap.indent(f'"""{text}\n"""\n', " " * indent) if text else ""


def _enum(enum: Record) -> str:
    doc = _docstring([enum.doc], "Attributes", [(member.name.upper(), member.doc) for member in enum.members], 4)
    members = "".join(f'    {member.name.upper()} = "{member.name}"\n' for member in enum.members)
    return f"class {enum.name}(StrEnum):\n{doc}{members}"


def _struct(model: Model, struct: Record) -> str:
    fields, is_input = model.fields(struct.name), struct.name in model.inputs and struct.name != "Path"
    text = f"@dataclass(slots=True, eq=False)\nclass {struct.name}({choices.BASES.get(struct.name, 'Record')}):\n"
    text += _docstring([struct.doc], "Attributes", [(python_name(field), field.doc) for field in fields], 4)
    for field in fields:
        default = model.default(field)
        default = f"field(default_factory=lambda: {default})" if re.search(r"\w\(\)|\{\}", default) else default
        assignment = f" = {default}" if is_input or struct.name == "PathLink" else ""
        text += f"    {python_name(field)}: {model.annotation(field.type, is_input=is_input)}{assignment}\n"
    return text


def _keywords(model: Model, struct: str) -> str:
    fields = [field for field in model.fields(struct) if field.name not in ("columns", "rows")]
    lines = (f"    {python_name(field)}: {model.annotation(field.type, is_input=True)}\n" for field in fields)
    return f"class {struct}Keywords(TypedDict, total=False):\n{''.join(lines)}"


def write_types(model: Model) -> str:
    names = [record.name for record in model.enums + model.structs] + model.ids
    blocks = [_enum(enum) for enum in model.enums]
    blocks += [
        f'class {name}(Id):\n    """Names one thing in one world. Zero names nothing."""\n' for name in model.ids
    ]
    blocks += [_struct(model, struct) for struct in model.structs]
    blocks += [_keywords(model, struct) for struct in choices.TYPED_KEYWORDS]
    head = _HEAD.format(doc="The library's enumerations, ids and plain values.") + _TYPES_IMPORTS
    return "\n\n".join([f"{head}\n__all__ = {sorted(names)}\n", *blocks])


def _takes_arrays(call: Call) -> bool:
    return not call.owner and call.parameters[0].type == "Triangles"


def _signature(model: Model, call: Call) -> list[str]:
    leading = ["self"] if call.has_self else []
    trailing: list[str] = []
    for parameter in call.parameters:
        is_named = parameter.type in (*choices.KEYWORDS, "Scheduler", "BakeProgress*")
        for one in model.keywords(parameter):
            text = f"{python_name(one)}: {model.annotation(one.type, is_input=True)}"
            if one.default is None:
                leading.append(text)
            else:
                (trailing if is_named or trailing else leading).append(f"{text} = {model.default(one)}")
    if _takes_arrays(call):
        leading[:1] = [f"{call.parameters[0].name}: Level | Points", "indices: ArrayLike | None = None", "/"]
        trailing.insert(0, "areas: ArrayLike | None = None")
    return leading + (["*", *trailing] if trailing else [])


def _argument(model: Model, parameter: Variable) -> str:
    names = ", ".join(python_name(one) for one in model.keywords(parameter))
    return f"{parameter.type}({names})" if parameter.type in choices.KEYWORDS else names


def _body(model: Model, call: Call, returns: str) -> list[str]:
    arguments = (["self"] if call.has_self else []) + [_argument(model, parameter) for parameter in call.parameters]
    native = f"_native.{call.native_name}({', '.join(arguments)})"
    lines = []
    if _takes_arrays(call):
        level = call.parameters[0].name
        lines.append(f"{level} = triangles_of({level}, indices, areas)")
        if call.name == "bake":
            lines.append(f"faces = Faces.BOTH if faces == Faces.AUTOMATIC and {level}.needs_both_faces else faces")
    if returns == "NavMesh" and call.owner:
        recipe = ", ".join(argument for argument in arguments if argument != "threads")
        return [f'return {native}._made_by("{call.name}", {recipe})']
    return [*lines, f"return warned({native})" if returns == "Surface" and not call.owner else f"return {native}"]


def _returns(model: Model, call: Call) -> str:
    return model.annotation(call.function.returns, is_input=False)


def _function(model: Model, call: Call) -> str:
    named = [one for parameter in call.parameters for one in model.keywords(parameter)]
    entries = [(name, _PARAMETER_DOCS[name]) for name in ("indices", "areas") if _takes_arrays(call)]
    entries += [(python_name(one), one.doc or _PARAMETER_DOCS.get(python_name(one), "")) for one in named]
    summary, marker, _ = call.summary.partition(" ...")
    doc = _docstring([summary, call.function.doc if marker else ""], "Args", entries, 4)
    decorator = "@staticmethod\n" if call.function.is_static else ""
    decorator = "@property\n" if call.name in choices.PROPERTIES else decorator
    parameters = "".join(f"    {parameter},\n" for parameter in _signature(model, call))
    body = "".join(f"    {line}\n" for line in _body(model, call, _returns(model, call)))
    return f"{decorator}def {call.name}(\n{parameters}) -> {_returns(model, call)}:\n{doc}{body}"


def _class_imports(indent: str) -> str:
    return "".join(f"{indent}from .{module} import {name}\n" for name, module in choices.OBJECTS.items())


def write_calls(model: Model) -> str:
    blocks = [_HEAD.format(doc="The library's calls.") + _CALLS_IMPORTS + _class_imports("    ")]
    for owner in choices.OBJECTS:
        methods = "\n".join(_function(model, call) for call in model.calls if call.owner == owner)
        blocks.append(f"class {owner}Calls(NativeObject):\n{textwrap.indent(methods, '    ')}")
    return "\n\n".join(blocks + [_function(model, call) for call in model.calls if not call.owner])


def write_stub(model: Model) -> str:
    head = "from typing import Any\n\nfrom ._arrays import Floats, Integers\nfrom ._types import *\n"
    head += "from .errors import LevelWarning\nfrom .tables import FlowField, MeshPolygons\n" + _class_imports("")
    calls = "".join(
        f"def {call.native_name}(*arguments: object) -> {_returns(model, call)}: ...\n" for call in model.calls
    )
    native = "".join(file.read_text("utf-8") for file in sorted(Path(__file__).parents[1].glob("native/*.cpp")))
    by_hand = re.findall(r'module(?:\.def\(|,\s+)"([A-Za-z]+_\w+)"', native)
    calls += "".join(f"def {name}(*arguments: object) -> Any: ...\n" for name in by_hand)
    return f"{head}\nversion: str\n\n{calls}"
