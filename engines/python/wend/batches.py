"""The results of batch calls. Each has the fields of the single call's result, as arrays with a row for each query."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from operator import index

import numpy as np
from numpy.typing import NDArray

from ._arrays import Floats, Integers
from ._records import Record
from ._types import GridPath, Path, PathLink, PathStatus


def words_of(kind: type[StrEnum], codes: Integers) -> NDArray[np.str_]:
    words: NDArray[np.str_] = np.array([member.value for member in kind])
    return words[codes]


@dataclass(slots=True, eq=False)
class Paths(Record):
    """Many paths on a navmesh. `paths[n]` is one Path, whose points are `points[offsets[n]:offsets[n + 1]]`."""

    status: NDArray[np.str_]
    points: Floats
    offsets: Integers
    length: Floats
    plan_length: Floats
    cost: Floats
    work: Integers
    links: dict[int, list[PathLink]]  # of the rows that have any

    def __len__(self) -> int:
        return len(self.status)

    def __getitem__(self, row: int) -> Path:
        row = range(len(self))[index(row)]
        points = self.points[self.offsets[row] : self.offsets[row + 1]]
        measures = float(self.length[row]), float(self.plan_length[row]), float(self.cost[row]), int(self.work[row])
        return Path(PathStatus(self.status[row]), points, *measures, self.links.get(row, []))

    def __iter__(self) -> Iterator[Path]:
        return (self[row] for row in range(len(self)))


@dataclass(slots=True, eq=False)
class GridPaths(Record):
    """Many paths on a grid. `paths[n]` is one GridPath, whose cells are `cells[offsets[n]:offsets[n + 1]]`."""

    status: NDArray[np.str_]
    cells: Integers
    offsets: Integers
    plan_length: Floats
    cost: Floats
    work: Integers

    def __len__(self) -> int:
        return len(self.status)

    def __getitem__(self, row: int) -> GridPath:
        row = range(len(self))[index(row)]
        cells = self.cells[self.offsets[row] : self.offsets[row + 1]]
        measures = float(self.plan_length[row]), float(self.cost[row])
        return GridPath(PathStatus(self.status[row]), cells, *measures, 0, int(self.work[row]), [])

    def __iter__(self) -> Iterator[GridPath]:
        return (self[row] for row in range(len(self)))


@dataclass(slots=True, eq=False)
class MeshPoints(Record):
    """Points on a navmesh. Where none was `found`, the numbers are NaN."""

    found: NDArray[np.bool_]
    position: Floats
    normal: Floats
    distance: Floats
    area: Integers


@dataclass(slots=True, eq=False)
class WallHits(Record):
    """Where straight walks ended. One that starts off the mesh counts as a hit, and its numbers are NaN."""

    hit: NDArray[np.bool_]
    position: Floats
    normal: Floats
    distance: Floats


@dataclass(slots=True, eq=False)
class RayHits(Record):
    """What lines in 3D met. `obstacle` is 0 where that was no obstacle."""

    hit: NDArray[np.bool_]
    position: Floats
    normal: Floats
    distance: Floats
    obstacle: Integers


@dataclass(slots=True, eq=False)
class Transforms(Record):
    """All of a world's agents, in an order that changes only when one is added or removed."""

    id: Integers
    position: Floats
    velocity: Floats
    facing: Floats
    state: NDArray[np.str_]
