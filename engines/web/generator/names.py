"""How the names and types of wend.h appear in TypeScript."""
import re
from dataclasses import dataclass

from header import Catalogue, Declaration, Member

# The plain names of these would clash with the browser's, or with those of three.js.
RENAMED = {"wend_mesh": "NavMesh", "wend_event": "WorldEvent", "wend_path_link": "PathLink", "wend_shape": "ShapeKind"}


@dataclass
class Value:
    """A TypeScript type, and the expression for the codec that carries it to and from C."""
    type: str
    codec: str


SCALARS = {"double": Value("number", "c.double"), "float": Value("number", "c.float"),
           "int32_t": Value("number", "c.int32"), "uint32_t": Value("number", "c.uint32"),
           "size_t": Value("number", "c.uint32"), "uint64_t": Value("number", "c.uint64"),
           "uint8_t": Value("number", "c.uint8"), "wend_area": Value("number", "c.int32"),
           "wend_bool": Value("boolean", "c.bool"), "wend_wide_bool": Value("boolean", "c.wideBool"),
           "char": Value("string", "c.text")}
# These have forms of their own, in values.ts.
BY_HAND = {"wend_vec2": Value("v.Vec2", "v.vec2"), "wend_vec3": Value("v.Vec3", "v.vec3"),
           "wend_cell": Value("v.Cell", "v.cell"), "wend_outline": Value("v.Outline", "v.outline"),
           "wend_triangles": Value("v.Triangles", "v.triangles"), "wend_target": Value("v.Target", "v.target"),
           "wend_filter": Value("v.Filter | null", "v.filter")}
# No public call takes or gives these.
UNUSED = {"wend_status", "wend_area_cost", "wend_path_ends", "wend_cell_path_ends", "wend_frame", "wend_target_kind"}


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.removeprefix("wend_").split("_"))


def camel(name: str) -> str:
    words = pascal(name)
    return words[0].lower() + words[1:]


def type_name(name: str) -> str:
    return RENAMED.get(name, pascal(name))


def is_id(name: str) -> bool:
    return name.startswith("wend_") and name.endswith("_id")


def is_optional(member: Member) -> bool:
    return member.type == "double" and bool(re.search("Optional|WEND_UNSET", member.doc))


def comment(doc: str) -> list[str]:
    """Names in the header's words become this package's."""
    doc = re.sub(r"WEND_(?:EVENT_KIND|AGENT_STATE)_(\w+)", lambda word: f'"{word[1].lower()}"', doc)
    doc = re.sub(r"`(\w+)`", lambda name: f"`{camel(name[1])}`", doc)
    doc = re.sub(r"wend_(?:world_|mesh_|surface_|grid_)?(\w+)", lambda name: f"`{camel(name[1])}`", doc)
    doc = re.sub(r"[^.]*\b(?:scheduler|progress)\b[^.]*\.|[^.]*last (?:two|three) may be NULL\.", "", doc)
    doc = re.sub(r"`random` is a generator's state[^.]*\.", "", doc).strip()
    return [f"/** {doc.replace('NULL', 'null').replace('WEND_UNSET', 'null')} */"] if doc else []


class Names(Catalogue):
    def __init__(self, declarations: dict[str, Declaration], prefix: str):
        """`prefix` leads to the generated types from the file that is being written."""
        super().__init__(declarations)
        self.prefix = prefix

    def value(self, member: Member) -> Value:
        """Of one, whether it is given by value, by pointer or in a list."""
        if is_optional(member):
            return Value("number | null", "c.optional")
        if member.name == "ignored_teams":
            return Value("number", "c.mask")
        if is_id(member.type):
            return Value(f"v.{pascal(member.type)}", f"v.{camel(member.type)}")
        known = SCALARS.get(member.type) or BY_HAND.get(member.type)
        return known or Value(self.prefix + type_name(member.type), f"{self.prefix}{camel(member.type)}Codec")

    def list_of(self, member: Member) -> Value:
        """As it is given to Wend."""
        item = self.value(member)
        if member.type == "uint8_t":
            return Value("Uint8Array", "c.bytes")
        if member.type == "wend_vec3":
            return Value("v.Points", "v.points")
        return Value(f"ArrayLike<{item.type}>", f"c.list({item.codec})")


def counts(member: Member, following: Member | None) -> bool:
    """Whether `following` is the length of the list that `member` points to."""
    return bool(member.stars and following and following.type == "size_t" and not following.stars
                and following.name.endswith("count"))
