"""Reads the enumerations, structs and functions of the public C++ headers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Variable:
    """A field, a parameter, or a constant of an enumeration."""

    name: str
    type: str = ""  # without `const` and `&`
    default: str | None = None
    doc: str = ""
    spelling: str = ""  # of the type, as the header has it


@dataclass
class Record:
    name: str
    doc: str
    members: list[Variable]


@dataclass
class Function:
    name: str
    owner: str  # empty for a free function
    doc: str
    returns: str  # without Result
    parameters: list[Variable]
    is_const: bool
    is_static: bool


@dataclass
class Interface:
    enums: dict[str, Record] = field(default_factory=dict)
    structs: dict[str, Record] = field(default_factory=dict)
    functions: list[Function] = field(default_factory=list)


_BLOCK = re.compile(
    r"(?P<doc>(?:^///.*\n)*)^(?P<kind>enum class|struct|class) (?P<name>\w+)[^{;\n]*"
    r"\{(?P<body>[^\n]*(?=\};)|(?s:.*?)^)\};",
    re.MULTILINE,
)
_FUNCTION = re.compile(
    r"(?:\[\[nodiscard\]\] )?(?P<static>static )?(?P<returns>[\w:<>,&* ]+) (?P<name>\w+)"
    r"\((?P<parameters>.*)\)(?P<const> const)?;"
)
_VARIABLE = re.compile(r"(?P<type>[^={]+) (?P<name>\w+)(?: = (?P<value>.+)|(?P<braces>\{.*\}))?")


def split_list(text: str) -> list[str]:
    """At the commas that are outside brackets."""
    items, depth = [""], 0
    for letter in text:
        depth += (letter in "<({") - (letter in ">)}")
        if letter == "," and depth == 0:
            items.append("")
        else:
            items[-1] += letter
    return [item.strip() for item in items if item.strip()]


def _plain(spelling: str) -> str:
    return spelling.replace("const ", "").replace("&", "").replace("std::", "").strip()


def _variable(text: str, doc: str = "") -> Variable:
    match = _VARIABLE.fullmatch(text)
    if not match:
        raise ValueError(f"can't read the declaration '{text}'")
    return Variable(match["name"], _plain(match["type"]), match["value"] or match["braces"], doc, match["type"])


def _statements(body: str, ends: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Each on one line, with the comments above and after it."""
    code, doc = "", ""
    for line in body.splitlines():
        words, _, comment = line.partition("///")
        if not line.strip() or line.lstrip().startswith(("#", "// ", "namespace", "}", "public:", "private:")):
            code, doc = "", ""
            continue
        code, doc = f"{code} {words.strip()}".strip(), f"{doc} {comment.lstrip('< ')}".strip()
        if code.endswith(ends):
            yield code, doc
            code, doc = "", ""


def _functions(body: str, owner: str) -> Iterator[Function]:
    for code, doc in _statements(body, (";", "}")):
        if match := _FUNCTION.fullmatch(code):
            returns = re.sub(r"^Result<(.*)>$", r"\1", _plain(match["returns"])) or "void"
            if returns not in ("explicit", "friend"):
                parameters = [_variable(text) for text in split_list(match["parameters"])]
                yield Function(
                    match["name"], owner, doc, returns, parameters, bool(match["const"]), bool(match["static"])
                )


def _fields(body: str) -> list[Variable]:
    statements = _statements(re.sub(r"(?ms)^    [^\n]*\{\n.*?^    };?", "", body), (";", "}"))
    return [
        _variable(code.removesuffix(";"), doc)
        for code, doc in statements
        if not code.startswith(("friend", "static", "[[")) and _VARIABLE.fullmatch(code.removesuffix(";"))
    ]


def read(files: list[Path]) -> Interface:
    interface = Interface()
    for file in files:
        text = re.sub(r"(?ms)^template .*?^};", "", file.read_text(encoding="utf-8"))
        for block in _BLOCK.finditer(text):
            name, body, doc = block["name"], block["body"], " ".join(block["doc"].replace("///", "").split())
            if block["kind"] == "class":
                interface.functions += _functions(body.partition("/// For Wend's own use")[0], name)
            elif block["kind"] == "struct":
                interface.structs[name] = Record(name, doc, _fields(body))
            else:
                lines = _statements(body if "\n" in body else body + ",", (",",))
                constants = [Variable(word.split()[0], doc=note) for code, note in lines for word in split_list(code)]
                interface.enums[name] = Record(name, doc, constants)
        interface.functions += _functions(_BLOCK.sub("", text), "")
    return interface
