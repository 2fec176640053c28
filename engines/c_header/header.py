"""Reads the declarations of wend.h."""
import re
from dataclasses import dataclass, field


@dataclass
class Member:
    """A field, a parameter, or a constant of an enumeration."""
    name: str
    type: str = ""
    stars: int = 0
    is_const: bool = False
    doc: str = ""
    value: str = ""


@dataclass
class Declaration:
    kind: str  # handle, enum, struct or function
    name: str
    section: str
    doc: str
    members: list[Member] = field(default_factory=list)
    returns: str = ""


_DECLARATION = re.compile(
    r"^// ---- (?P<section>[^\n]*) ----"
    r"|(?P<doc>(?:^///[^\n]*\n)*)^(?:"
    r"typedef struct (?P<handle>\w+) \w+;"
    r"|typedef struct (?P<struct>\w+) \{(?P<fields>.*?)^\} \w+;"
    r"|typedef int32_t (?P<enum>\w+);\nenum \{(?P<constants>.*?)\};"
    r"|WEND_API (?P<returns>[^(]*?) (?P<function>\w+)\((?P<parameters>[^;]*)\);)",
    re.MULTILINE | re.DOTALL)


def _member(text: str, doc: str = "") -> Member:
    words = re.findall(r"\w+", text)
    kept = [word for word in words if word != "const"]
    if len(kept) != 2 or "[" in text:
        raise ValueError(f"wend.h: can't read the declaration '{text.strip()}'")
    return Member(kept[1], kept[0], text.count("*"), words[0] == "const", doc)


def _lines(body: str) -> list[tuple[str, str]]:
    """The code of each line, with the comments above and after it."""
    found, above = [], ""
    for line in body.splitlines():
        code, _, comment = line.partition("///")
        above = f"{above} {comment.lstrip('< ')}".strip()
        if code.strip():
            found.append((code, above))
            above = ""
    return found


def _declaration(match: re.Match[str], section: str) -> Declaration:
    kind = next(kind for kind in ("handle", "struct", "enum", "function") if match[kind])
    found = Declaration(kind, match[kind], section, " ".join(match["doc"].replace("///", "").split()))
    if kind == "struct":
        found.members = [_member(code, doc) for code, doc in _lines(match["fields"])]
    elif kind == "enum":
        found.members = [Member(name, doc=doc, value=value) for code, doc in _lines(match["constants"])
                         for name, value in re.findall(r"(\w+) = (\d+)", code)]
    elif kind == "function":
        found.returns = match["returns"]
        found.members = [_member(text) for text in match["parameters"].split(",") if text != "void"]
    return found


def read(text: str) -> dict[str, Declaration]:
    """By name, in the header's order."""
    declarations, section = {}, ""
    for match in _DECLARATION.finditer(text):
        if match["section"]:
            section = re.split("[,:]", match["section"])[0]
        else:
            found = _declaration(match, section)
            declarations[found.name] = found
    functions = sum(found.kind == "function" for found in declarations.values())
    if functions != len(re.findall("^WEND_API ", text, re.MULTILINE)):
        raise ValueError("wend.h: a function is declared in a way that this reader doesn't know")
    return declarations


class Catalogue:
    """What every generator asks of a type, by its name."""

    def __init__(self, declarations: dict[str, Declaration]):
        self.declarations = declarations

    def kind(self, name: str) -> str:
        return self.declarations[name].kind if name in self.declarations else "scalar"

    def is_sized(self, name: str) -> bool:
        return self.kind(name) == "struct" and self.declarations[name].members[0].name == "size"

    def has_defaults(self, name: str) -> bool:
        return f"{name}_init" in self.declarations
