"""Navmeshes, exact shortest paths, grids and crowds.

>>> mesh = wend.bake(vertices, faces).cut(0.5)
>>> mesh.find_path((2, 0, 2), (5, 0, 6)).length
5.0
"""

from . import _native, _types
from ._calls import (
    bake,
    check_level,
    grid_from_level,
    point_on_link,
    surface_from_floor,
    surface_from_navmesh,
    survey_mesh,
)
from ._types import *  # noqa: F403
from .batches import GridPaths, MeshPoints, Paths, RayHits, Transforms, WallHits
from .cluster import WorldBake, bake_world
from .errors import Error, FileError, InputError, LevelWarning, OffMeshError, StaleIdError, StateError
from .grid import Grid
from .level import Triangles, read_level
from .navmesh import CostField, NavMesh
from .sharding import BakePlan
from .surface import Surface, SurfaceFile
from .tables import FlowField, MeshPolygons
from .world import World

__version__: str = _native.version
__all__ = [
    "BakePlan", "CostField", "Error", "FileError", "FlowField", "Grid", "GridPaths", "InputError", "LevelWarning",
    "MeshPoints", "MeshPolygons", "NavMesh", "OffMeshError", "Paths", "RayHits", "StaleIdError", "StateError",
    "Surface", "SurfaceFile", "Transforms", "Triangles", "WallHits", "World", "WorldBake", "bake", "bake_world",
    "check_level", "grid_from_level", "point_on_link", "read_level", "surface_from_floor", "surface_from_navmesh",
    "survey_mesh",
]  # fmt: skip
__all__ += _types.__all__
