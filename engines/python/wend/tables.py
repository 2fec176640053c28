"""Results that are whole arrays."""

from dataclasses import dataclass

from ._arrays import Floats, Integers
from ._records import Record


@dataclass(slots=True, eq=False)
class MeshPolygons(Record):
    """A navmesh's convex polygons. Polygon n has the corners `vertices[indices[offsets[n]:offsets[n + 1]]]`.

    Attributes:
        neighbours: For each index, the polygon across the edge to the next one, or -1 at a wall.
        islands: For each polygon, the connected piece that it is in.
        areas: For each polygon, its kind of ground.
    """

    vertices: Floats
    indices: Integers
    neighbours: Integers
    offsets: Integers
    islands: Integers
    areas: Integers


@dataclass(slots=True, eq=False)
class FlowField(Record):
    """The cheapest way from every cell of a grid to the nearest of some goals. It doesn't follow later edits.

    Attributes:
        costs: By [row, column]. Infinite where no goal can be reached.
        steps: By [row, column]: what to add to (column, row). Zero at a goal, and where none can be reached.
    """

    costs: Floats
    steps: Integers
