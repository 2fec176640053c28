"""The floor that an agent of one radius can use."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Self, Unpack

import numpy as np
from numpy.typing import ArrayLike

from . import _native, plotting
from ._arrays import Floats, finite_points, point_pairs
from ._calls import CostFieldCalls, NavMeshCalls
from ._types import Filter, PathOptions, PathOptionsKeywords, PathStatus
from .batches import MeshPoints, Paths, WallHits, words_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def _made_again(method: str, source: object, *arguments: object) -> object:
    return getattr(source, method)(*arguments)


class NavMesh(NavMeshCalls):
    """A surface less its walls and ledges grown by one radius. Make one with `Surface.cut` or `World.mesh`.

    Every query first moves its points onto the mesh, within `snap_distance`. A point beyond that is an outcome, such
    as None or the status "off_mesh", and no exception. In a batch, one point goes with every row.
    """

    _recipe: tuple[object, ...]

    def find_paths(
        self, starts: ArrayLike, ends: ArrayLike, *, threads: int = 1, **options: Unpack[PathOptionsKeywords]
    ) -> Paths:
        """Finds a path for each row of two N x 3 arrays, with the options of `find_path`. 0 threads is one a core."""
        status, *rest = _native.NavMesh_find_paths(self, point_pairs(starts, ends), PathOptions(**options), threads)
        return Paths(words_of(PathStatus, status), *rest)

    def distances(
        self, starts: ArrayLike, ends: ArrayLike, *, threads: int = 1, **options: Unpack[PathOptionsKeywords]
    ) -> Floats:
        """Gives the `length` of each path from `find_paths`, and infinity where there is no complete one."""
        paths = self.find_paths(starts, ends, threads=threads, **options)
        return np.where(paths.status == PathStatus.COMPLETE, paths.length, np.inf)

    def nearest_points(
        self, points: ArrayLike, max_distance: float | None = None, filter: Filter | None = None
    ) -> MeshPoints:
        """Snaps each row of an N x 3 array, as `nearest` does."""
        return MeshPoints(
            *_native.NavMesh_nearest_points(self, finite_points(points, "points"), max_distance, filter or Filter())
        )

    def raycasts(self, starts: ArrayLike, ends: ArrayLike, filter: Filter | None = None) -> WallHits:
        """Tests a straight walk for each row of two N x 3 arrays, as `raycast` does."""
        return WallHits(*_native.NavMesh_raycasts(self, point_pairs(starts, ends), filter or Filter())[:4])

    def plot(self, ax: Axes | None = None, *, below: float | None = None) -> Axes:
        """Draws the mesh from above, coloured by area and shaded by height. `below` leaves out what is higher."""
        return plotting.plot_mesh(self, ax, below)

    def _repr_png_(self) -> bytes | None:
        return plotting.as_png(self.plot)

    def __repr__(self) -> str:
        return f"<wend.NavMesh: radius {self.info.radius:g}, {self.info.polygons} polygons>"

    def _made_by(self, *recipe: object) -> Self:
        """A mesh has no file of its own, so it is pickled as its source and the call that makes it."""
        self._recipe = recipe
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _made_again, self._recipe


class CostField(CostFieldCalls):
    """What it costs to walk from one place to all that are near. Make one with `NavMesh.cost_field`."""
