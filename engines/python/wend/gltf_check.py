"""Finds what trimesh would misread in a glTF file without a word."""

import json
import re
from typing import Any

_EXTENSIONS = re.compile(r"draco|meshopt|gpu_instancing|node_visibility|MSFT_lod|physics|collider|collision")
_NAMES = re.compile(r"(?i)^U(CX|BX|SP|CP)_|_LOD[1-9]\d*(\.\d+)?$|[-_$](conv)?colonly(\.\d+)?$")


def _document(contents: bytes) -> Any:
    is_binary = contents.startswith(b"glTF")
    return json.loads(contents[20 : 20 + int.from_bytes(contents[12:16], "little")] if is_binary else contents)


def unsupported_feature(contents: bytes) -> str | None:
    document = _document(contents)
    primitives = [primitive for mesh in document.get("meshes", ()) for primitive in mesh.get("primitives", ())]
    used = [index for one in primitives for index in (one.get("indices"), one.get("attributes", {}).get("POSITION"))]
    accessors = [document["accessors"][index] for index in used if index is not None]
    nodes = document.get("nodes", ())
    found = [f"the extension {name}" for name in document.get("extensionsUsed", ()) if _EXTENSIONS.search(name)]
    found += ["sparse or normalised vertices" for one in accessors if "sparse" in one or one.get("normalized")]
    found += ["triangle fans" for primitive in primitives if primitive.get("mode") == 6]
    found += ["skinned meshes" for node in nodes if "skin" in node]
    names = (node.get("name", "") for node in nodes)
    found += [f"collision meshes or levels of detail, such as {name!r}" for name in names if _NAMES.search(name)]
    return found[0] if found else None
