"""The calls and types that are bound, with their Python names, annotations and defaults."""

import re
from dataclasses import dataclass, replace

import choices
from cpp_header import Function, Interface, Variable, split_list

_LITERALS = {"true": "True", "false": "False", "std::numeric_limits<double>::infinity()": "inf", "nullptr": "None"}


@dataclass
class Call:
    function: Function
    owner: str  # the class whose method it is in Python
    name: str
    summary: str
    parameters: list[Variable]  # without self

    @property
    def native_name(self) -> str:
        return f"{self.owner}_{self.name}".lstrip("_")

    @property
    def has_self(self) -> bool:
        return bool(self.owner) and not self.function.is_static


def python_name(variable: Variable) -> str:
    if variable.name == "id" and variable.spelling.endswith("Id") and variable.default is None:
        return re.sub(r"(?<=.)([A-Z])", r"_\1", variable.type.removesuffix("Id")).lower()
    return choices.NAMES.get(variable.name, variable.name)


def split_type(name: str) -> tuple[str, list[str]]:
    """Such as ("vector", ["Vec3"]). All kinds of list count as vectors."""
    outer, _, rest = choices.ALIASES.get(name, name).partition("<")
    inner = split_list(rest.removesuffix(">"))
    return ("vector", inner[:1]) if outer in ("span", "array") else (outer, inner)


def _call(function: Function, summaries: dict[str, dict[str, str]]) -> Call | None:
    owner, parameters = function.owner, function.parameters
    if not owner and parameters and parameters[0].type in choices.OBJECTS:
        owner, parameters = parameters[0].type, parameters[1:]
    name = choices.NAMES.get(function.name, function.name)
    summary = summaries[owner or "functions"].get(name) if (owner or "functions") in summaries else None
    if name == "mesh":  # its overload without a height has no default to read
        parameters = [replace(one, default="{}") if one.name == "height" else one for one in parameters]
    reuses_memory = any(
        parameter.spelling.endswith("Path&") and "const" not in parameter.spelling for parameter in parameters
    )
    return Call(function, owner, name, summary, parameters) if summary and not reuses_memory else None


class Model:
    def __init__(self, interface: Interface, summaries: dict[str, dict[str, str]]) -> None:
        self.interface = interface
        found = (_call(function, summaries) for function in interface.functions)
        self.calls = list({call.native_name: call for call in found if call}.values())  # the last overload wins
        missing = {f"{owner}_{name}".removeprefix("functions_") for owner in summaries for name in summaries[owner]}
        if missing := missing - {call.native_name for call in self.calls}:
            raise ValueError(f"the headers lack {sorted(missing)}")
        self.inputs: dict[str, None] = {}  # each after those that it uses
        self.outputs: dict[str, None] = {}
        for name in choices.MORE_INPUTS + [parameter.type for call in self.calls for parameter in call.parameters]:
            self._reach(name, self.inputs)
        for name in choices.MORE_OUTPUTS + [call.function.returns for call in self.calls]:
            self._reach(name, self.outputs)
        used = self.inputs | self.outputs
        self.enums = [interface.enums[name] for name in used if name in interface.enums]
        self.ids = [name for name in used if name.endswith("Id")]
        self.structs = [interface.structs[name] for name in used if name in interface.structs and name not in self.ids]

    def _reach(self, name: str, seen: dict[str, None]) -> None:
        outer, inner = split_type(name)
        if outer in choices.BY_HAND or outer in seen or (outer == "vector" and inner[0] in choices.LISTS_BY_HAND):
            return
        for part in inner + [field.type for field in self.fields(outer)]:
            self._reach(part, seen)
        if outer in self.interface.structs or outer in self.interface.enums:
            seen[outer] = None

    def fields(self, struct: str) -> list[Variable]:
        members = self.interface.structs[struct].members if struct in self.interface.structs else []
        return [member for member in members if f"{struct}.{member.name}" not in choices.LEFT_OUT_FIELDS]

    def keywords(self, parameter: Variable) -> list[Variable]:
        """The parameters that stand for one."""
        if parameter.type not in choices.KEYWORDS:
            return [parameter]
        required = choices.KEYWORDS[parameter.type]
        fields = self.fields(parameter.type)
        return [replace(field, default=None) for field in fields[:required]] + fields[required:]

    def annotation(self, name: str, *, is_input: bool) -> str:
        outer, inner = split_type(name)
        by_hand = choices.LISTS_BY_HAND.get(inner[0]) if outer == "vector" else choices.BY_HAND.get(outer)
        if by_hand:
            return by_hand[0 if is_input else 1]
        parts = [self.annotation(part, is_input=is_input) for part in inner]
        if outer == "vector":
            return f"Sequence[{parts[0]}]" if is_input else f"list[{parts[0]}]"
        if parts:
            return " | ".join([*parts, "None"] if outer == "optional" else parts)
        if outer in ("double", "float") or outer.endswith("_t"):
            return "int" if outer.endswith("_t") else "float"
        if is_input and outer in self.interface.enums:
            words = ", ".join(f'"{member.name}"' for member in self.interface.enums[outer].members)
            return f"{outer} | Literal[{words}]"
        return f"{outer} | Point" if is_input and outer in choices.PLACED else outer

    def default(self, variable: Variable) -> str:
        """As a Python expression."""
        text = variable.default or "{}"
        outer, inner = split_type(variable.type)
        if text == "{}":
            return self._empty_value(outer, inner)
        if outer in self.interface.enums:
            return f"{outer}.{text.partition('::')[2].upper()}"
        sign, word = ("-", text[1:]) if text.startswith("-") else ("", text)
        return sign + _LITERALS.get(word, word.replace("{", "(").replace("}", ")"))

    def _empty_value(self, outer: str, inner: list[str]) -> str:
        if outer == "vector":
            return "{}" if inner[0] == "AreaCost" else "()"
        if outer == "variant":
            return self._empty_value(*split_type(inner[0]))
        plain = {"optional": "None", "monostate": "None", "SightLine": "None", "Scheduler": "0", "string": '""'}
        return (plain | {"Vec2": "(0, 0)", "Vec3": "(0, 0, 0)", "Cell": "(0, 0)"}).get(outer, f"{outer}()")
