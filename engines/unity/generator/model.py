"""How the names and types of wend.h appear in C#."""
import re
import textwrap
from html import escape

from header import Catalogue, Member

# The plain names of most of these would clash with UnityEngine's or System's.
RENAMED = {"wend_status": "ErrorCode", "wend_mesh": "NavigationMesh", "wend_path": "MeshPath", "wend_grid": "CellGrid",
           "wend_event": "WorldEvent", "wend_pose": "ObstaclePose", "wend_progress": "BakeProgress",
           "wend_grid_layout": "CellLayout"}
SCALARS = {"double": "double", "float": "float", "int32_t": "int", "uint32_t": "uint", "uint64_t": "ulong",
           "uint8_t": "byte", "size_t": "UIntPtr", "wend_bool": "int", "wend_wide_bool": "long", "wend_area": "int",
           "wend_sight_line": "IntPtr", "wend_run_jobs": "IntPtr", "wend_allocate": "IntPtr",
           "wend_deallocate": "IntPtr", "wend_zone": "IntPtr"}
# Their public forms are written by hand, beside the generated files.
BY_HAND = {"wend_triangles", "wend_frame", "wend_agent_data", "wend_version", "wend_last_error", "wend_last_mend",
           "wend_release", "wend_set_allocator", "wend_scheduler_from_jobs", "wend_centred_layout",
           "wend_world_set_agent_data", "wend_world_agent_data", "wend_mesh_find_paths", "wend_grid_find_paths",
           "wend_world_read_frame", "wend_world_set_profiler"}


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in re.split("[_ ]", name.removeprefix("wend_")))


def camel(name: str) -> str:
    words = pascal(name)
    return "happening" if name == "event" else words[0].lower() + words[1:]


def type_name(name: str) -> str:
    return RENAMED.get(name, pascal(name))


def summary(doc: str) -> list[str]:
    doc = re.sub(r"`(\w+)`", lambda name: camel(name[1]), doc).replace("NULL", "null").replace("WEND_UNSET", "null")
    return textwrap.wrap(f"<summary>{escape(doc, quote=False)}</summary>", 110, initial_indent="/// ",
                         subsequent_indent="/// ") if doc else []


def block(head: str, body: list[str]) -> list[str]:
    return [head, "{", *(f"    {line}" if line else "" for line in body), "}"]


def spaced(parts: list[list[str]]) -> list[str]:
    return [line for part in parts if part for line in ["", *part]][1:]


def is_optional(member: Member) -> bool:
    return member.type == "double" and bool(re.search("Optional|WEND_UNSET", member.doc))


class Model(Catalogue):
    def is_class(self, name: str) -> bool:
        """Settings, and structs that hold pointers, are classes that are copied into the C struct for each call."""
        return self.kind(name) == "struct" and (
            self.has_defaults(name) or any(m.stars or self.is_class(m.type) for m in self.declarations[name].members))

    def raw_name(self, name: str) -> str:
        if self.kind(name) == "scalar":
            return SCALARS[name]
        return name if self.is_class(name) else type_name(name)

    def raw_type(self, member: Member) -> str:
        if self.kind(member.type) == "handle" or member.type in ("void", "char"):
            return "IntPtr" + "*" * (member.stars - 1)
        return self.raw_name(member.type) + "*" * member.stars

    def public_type(self, member: Member) -> str:
        """Of one value, whether it is given by pointer or in a list."""
        if is_optional(member):
            return "double?"
        if self.kind(member.type) != "scalar":
            return type_name(member.type)
        kinds = {"wend_bool": "bool", "wend_wide_bool": "bool", "size_t": "int", "char": "string"}
        return kinds.get(member.type) or SCALARS[member.type]

    def lowered(self, member: Member, value: str) -> str:
        """The expression that makes a C value of a public one."""
        if self.kind(member.type) == "handle":
            return f"call.HoldIfAny({value})"
        if self.is_class(member.type):
            return f"Raw.Lower({value}, call)" if member.stars else f"*Raw.Lower(Call.Needed({value}), call)"
        if is_optional(member):
            return f"{value} ?? Raw.Unset"
        forms = {"wend_bool": "{} ? 1 : 0", "wend_wide_bool": "{} ? 1 : 0",
                 "size_t": "Raw.Size({})", "char": "call.Text({})"}
        return forms.get(member.type, "{}").format(value)

    def lifted(self, member: Member, value: str) -> str:
        """The expression that makes a public value of a C one."""
        if self.kind(member.type) == "handle":
            return f"new {type_name(member.type)}({value})"
        if self.is_class(member.type):
            return f"Raw.Lift({value}, new {type_name(member.type)}())"
        if is_optional(member):
            return f"Raw.Optional({value})"
        forms = {"wend_bool": "{} != 0", "wend_wide_bool": "{} != 0", "size_t": "Raw.Count({})", "char": "Raw.Text({})"}
        return forms.get(member.type, "{}").format(value)
