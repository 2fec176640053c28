"""A level's triangles, from arrays, trimesh or model files."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias
from urllib.parse import unquote

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import FileName, Floats, integers_of, rows_of, shaped
from ._records import Record
from .errors import FileError, InputError
from .gltf_check import unsupported_feature
from .obj_file import read_obj, triangulated

if TYPE_CHECKING:
    import trimesh


@dataclass(slots=True, eq=False, init=False)
class Triangles(Record):
    """Indexed triangles. The front of (a, b, c) is the side that (b - a) x (c - a) points to.

    Attributes:
        vertices: N x 3.
        indices: M x 3.
        areas: The kind of ground of each triangle, from 0 to 255. It is empty if all are 0.
        needs_both_faces: The model's double-sided materials hide wrong winding, so `faces="automatic"` means "both".
    """

    vertices: Floats
    indices: NDArray[np.uint32]
    areas: NDArray[np.uint8]
    needs_both_faces: bool

    def __init__(
        self, vertices: ArrayLike, indices: ArrayLike, areas: ArrayLike | None = None, needs_both_faces: bool = False
    ) -> None:
        self.vertices = rows_of(vertices, "the vertices", 3)
        self.indices = shaped(integers_of(indices, "the indices", np.uint32), "the indices", 3)
        self.areas = integers_of(() if areas is None else areas, "areas", np.uint8)
        self.needs_both_faces = needs_both_faces
        if self.areas.ndim == 0:
            self.areas = np.full(len(self.indices), self.areas, np.uint8)
        if self.areas.shape not in ((0,), (len(self.indices),)):
            raise InputError(
                f"there are {len(self.indices)} triangles, but the areas have the shape {self.areas.shape}"
            )
        if self.indices.size > 0 and self.indices.max() >= len(self.vertices):
            raise InputError(
                f"a triangle uses vertex {self.indices.max()}, but there are only {len(self.vertices)} (counted from 0)"
            )


class Mesh(Protocol):
    @property
    def vertices(self) -> Any: ...
    @property
    def faces(self) -> Any: ...


Level: TypeAlias = "Triangles | Mesh | trimesh.Geometry | FileName | Iterable[Level]"
OnRead: TypeAlias = Callable[[Path, bytes], object]

_USE_THE_PROGRAM = "Bake it with the command line's `wend bake` or `wend plan`, which read more"


def _joined(parts: Sequence[Triangles]) -> Triangles:
    parts = parts or [Triangles((), ())]
    firsts = np.cumsum([0] + [len(part.vertices) for part in parts])
    return Triangles(
        np.concatenate([part.vertices for part in parts]),
        np.concatenate([part.indices + first for part, first in zip(parts, firsts, strict=False)]),
        np.concatenate([part.areas if len(part.areas) else np.zeros(len(part.indices), np.uint8) for part in parts]),
        any(part.needs_both_faces for part in parts),
    )


def _placed_meshes(scene: Any) -> Iterator[tuple[Any, Floats]]:
    """In the order of their names, which unlike the graph's is the same in every process."""
    for node in sorted(scene.graph.nodes_geometry, key=lambda name: str(scene.graph[name][1])):
        transform, name = scene.graph[node]
        if hasattr(scene.geometry.get(name), "faces"):
            yield scene.geometry[name], transform


def _from_meshes(placed: list[tuple[Any, Floats]]) -> Triangles:
    parts, is_double_sided = [], b""
    for mesh, transform in placed:
        part = Triangles(mesh.vertices, mesh.faces)
        if not np.array_equal(transform, np.eye(4)):
            # Not as a matrix product, whose rounding depends on the processor.
            moved = sum(part.vertices[:, [axis]] * transform[:3, axis] for axis in range(3)) + transform[:3, 3]
            part = Triangles(moved, part.indices[:, ::-1] if np.linalg.det(transform) < 0 else part.indices)
        material = getattr(getattr(mesh, "visual", None), "material", None)
        is_double_sided += bytes([bool(getattr(material, "doubleSided", False))]) * len(part.indices)
        parts.append(part)
    level = _joined(parts)
    if 1 in is_double_sided and np.isfinite(level.vertices).all():
        level.needs_both_faces = _native.needs_both_faces(level, is_double_sided)
    return level


class _Neighbours:
    """Gives trimesh the buffers of a glTF file."""

    def __init__(self, file: Path, on_read: OnRead) -> None:
        self.folder, self.on_read = file.parent, on_read

    def __getitem__(self, name: str) -> bytes:
        contents = (self.folder / unquote(name)).read_bytes()
        self.on_read(self.folder / unquote(name), contents)
        return contents

    get = __getitem__


def _polygons_of(mesh: Any) -> list[list[int]]:
    """Of a PLY file, as they were before trimesh made fans of them."""
    lists = mesh.metadata["_ply_raw"]["face"]["data"]
    name = next(
        name for name in (lists if isinstance(lists, dict) else lists.dtype.names) if name.startswith("vertex_ind")
    )
    return [face.tolist() for face in (lists[name] if isinstance(lists, dict) else lists[name]["f1"])]


def _parsed(file: Path, contents: bytes, on_read: OnRead) -> Triangles:
    kind = file.suffix.lower()
    if kind == ".obj":
        return Triangles(*read_obj(contents))
    if kind not in (".gltf", ".glb", ".stl", ".ply"):
        raise ValueError(f"Python reads only OBJ, glTF, GLB, STL and PLY. {_USE_THE_PROGRAM}")
    if kind.startswith(".gl") and (feature := unsupported_feature(contents)):
        raise ValueError(f"it has {feature}, which trimesh would misread. {_USE_THE_PROGRAM}")
    import trimesh

    resolver: Any = _Neighbours(file, on_read)
    scene = trimesh.load_scene(BytesIO(contents), kind[1:], resolver, process=False, skip_materials=kind == ".ply")
    placed = list(_placed_meshes(scene))
    if kind == ".ply" and placed:
        return Triangles(placed[0][0].vertices, triangulated(placed[0][0].vertices, _polygons_of(placed[0][0])))
    return _from_meshes(placed)


def read_model(file: Path, on_read: OnRead = lambda *_: None) -> Triangles:
    try:
        contents = file.read_bytes()
        on_read(file, contents)
        level = _parsed(file, contents, on_read)
    except OSError as error:
        raise FileError(f"can't read {error.filename or file}: {error.strerror or error}", "file_access") from error
    except ImportError as error:
        if error.name == "trimesh":
            raise ImportError(f"reading {file} needs trimesh: pip install trimesh") from error
        raise InputError(f"{file}: it is damaged or cut off", "invalid_file") from error  # trimesh took it for text
    except Exception as error:  # trimesh has no class of its own for bad files
        raise InputError(f"{file}: {error}", "invalid_file") from error
    if len(level.indices) == 0:
        raise InputError(f"{file}: it has no triangles, or is damaged", "invalid_file")
    return level


def read_level(level: Level) -> Triangles:
    """Gives the triangles of a model file, of a trimesh mesh or scene, or of a list of those, one after the other."""
    if isinstance(level, Triangles):
        return Triangles(level.vertices, level.indices, level.areas, level.needs_both_faces)  # it may have been edited
    if isinstance(level, str | os.PathLike):
        return read_model(Path(level))
    if hasattr(level, "graph") and hasattr(level, "geometry"):
        return _from_meshes(list(_placed_meshes(level)))
    if hasattr(level, "vertices") and hasattr(level, "faces"):
        return _from_meshes([(level, np.eye(4))])
    if isinstance(level, Iterable) and not isinstance(level, np.ndarray | bytes):
        return _joined([read_level(part) for part in level])
    raise TypeError(
        "a level must be vertices and indices, a wend.Triangles, a trimesh mesh or scene, a file's name or a list of "
        f"those, not {type(level).__name__} alone"
    )


def triangles_of(level: Any, indices: ArrayLike | None = None, areas: ArrayLike | None = None) -> Triangles:
    if indices is not None:
        return Triangles(level, indices, areas)
    read = read_level(level)
    return read if areas is None else Triangles(read.vertices, read.indices, areas, read.needs_both_faces)
