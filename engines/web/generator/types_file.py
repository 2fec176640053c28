"""The types of wend.h's enumerations and structs, each with its codec."""
from header import Declaration, Member
from layout import Layouts
from names import BY_HAND, UNUSED, Names, Value, camel, comment, counts, is_id, type_name

# Settings that have no sensible default.
REQUIRED = {"wend_link": {"from", "to"}, "wend_grid_layout": {"columns", "rows"}, "wend_agent_settings": {"position"},
            "wend_area_volume": {"outline", "area"}, "wend_patrol_settings": {"points"}, "wend_floor": {"outlines"},
            "wend_pose": {"position"}, "wend_waypoint": {"position"}}
# For structs that are given to Wend, but have no _init call. The other fields start as zero.
DEFAULTS = {"wend_cell_data": "{ open: true, cost: 1 }", "wend_pose": "{}", "wend_waypoint": "{}", "wend_floor": "{}"}


def enumeration(found: Declaration) -> list[str]:
    name = type_name(found.name)
    words = [f'"{member.name.removeprefix(found.name.upper() + "_").lower()}"' for member in found.members]
    notes = " ".join(f"{word}: {member.doc}" for word, member in zip(words, found.members, strict=True) if member.doc)
    return [*comment(f"{found.doc} {notes}".strip()), f"export type {name} = {' | '.join(words)};",
            f"export const {camel(found.name)}Codec = /* @__PURE__ */ c.choice<{name}>([{', '.join(words)}]);"]


def field_value(names: Names, member: Member, following: Member | None) -> Value:
    if counts(member, following):
        return names.list_of(member)
    value = names.value(member)
    if member.stars and names.kind(member.type) == "struct":
        return Value(f"{value.type} | null", f"c.pointer({value.codec})")
    return value


def struct(names: Names, layouts: Layouts, found: Declaration) -> list[str]:
    """A field `has_x` makes `x` null, and `found` all of it."""
    name, offsets = type_name(found.name), layouts.offsets[found.name]
    is_settings = names.has_defaults(found.name) or found.name in DEFAULTS
    required = REQUIRED.get(found.name, set()) if is_settings else {member.name for member in found.members}
    lines, fields = [], []
    for before, member, following in zip([None, *found.members], found.members, [*found.members[1:], None],
                                         strict=False):
        is_flag = member.name == "found" or (member.name.startswith("has_") and member.name[4:] in offsets)
        if member.name == "size" or member.type == "wend_scheduler" or is_flag or (before and counts(before, member)):
            continue
        value = field_value(names, member, following)
        if (flag := offsets.get(f"has_{member.name}")) is not None:
            value = Value(f"{value.type} | null", f"c.flagged({value.codec}, {flag - offsets[member.name]})")
        lines += [*comment(member.doc), f"{camel(member.name)}{'' if member.name in required else '?'}: {value.type};"]
        fields.append(f"{camel(member.name)}: [{offsets[member.name]}, {value.codec}]")
    options = [f"size: {layouts.sizes[found.name]}",
               *(["isSized: true"] if names.is_sized(found.name) else []),
               *([f'init: "{found.name}_init"'] if names.has_defaults(found.name) else []),
               *([f"defaults: {DEFAULTS[found.name]}"] if found.name in DEFAULTS else []),
               *([f"foundAt: {offsets['found']}"] if "found" in offsets else []),
               f"required: {sorted(map(camel, required)) if is_settings or not names.is_sized(found.name) else []}"]
    return [*comment(found.doc), f"export interface {name} {{", *lines, "}",
            f"export const {camel(found.name)}Codec = /* @__PURE__ */ c.struct<{name}>({{ {', '.join(options)} }}, "
            f"{{ {', '.join(fields)} }});"]


def write(declarations: dict[str, Declaration], layouts: Layouts) -> str:
    names = Names(declarations, "")
    lines = ['import * as c from "../codecs.js";', 'import * as v from "../values.js";']
    wanted = [found for found in declarations.values()
              if found.name not in UNUSED and found.name not in BY_HAND and not is_id(found.name)]
    for found in wanted:
        if found.kind == "enum":
            lines += enumeration(found)
        elif found.kind == "struct":
            lines += struct(names, layouts, found)
    return "\n".join(lines)
