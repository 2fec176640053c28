"""A map of cells."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native, plotting
from ._arrays import Floats, cells_of, integers_of, numbers_of, paired
from ._calls import GridCalls
from ._types import GridLayout, GridLayoutKeywords, GridPathOptions, GridPathOptionsKeywords, PathStatus
from .batches import GridPaths, words_of
from .errors import InputError

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def _for_each_cell(values: NDArray[Any], name: str, shape: tuple[int, ...]) -> NDArray[Any]:
    if values.shape not in (shape, (0,)):
        raise InputError(f"{name} must have the shape of the costs, {shape}, not {values.shape}")
    return np.ascontiguousarray(values)


class Grid(GridCalls):
    """Squares or hexagons, for games that move cell by cell.

    Arrays are indexed [row, column], as in NumPy. A cell is (column, row), which is (x, y).
    """

    def __init__(
        self, costs: ArrayLike, *, areas: ArrayLike = (), heights: ArrayLike = (), **layout: Unpack[GridLayoutKeywords]
    ) -> None:
        """Makes a grid from a 2D array.

        Args:
            costs: Of each cell. One that is 0, negative, infinite or masked blocks it. Bools are True where open.
            areas: Of each cell, from 0 to 255.
            heights: Of the ground at each cell's centre.
            layout: `cell_size`, `origin`, `shape`, `up` and `unit`, as in GridLayout.
        """
        array = numbers_of(np.ma.filled(costs, 0) if np.ma.isMaskedArray(costs) else costs, "costs")
        if array.ndim != 2:
            raise InputError(f"costs must be a 2D array, not one of shape {array.shape}")
        self._handle = _native.make_grid(
            GridLayout(columns=array.shape[1], rows=array.shape[0], **layout),
            np.ascontiguousarray(array, np.float32),
            _for_each_cell(integers_of(areas, "areas", np.uint8), "areas", array.shape),
            _for_each_cell(numbers_of(heights, "heights").astype(np.float32), "heights", array.shape),
        )

    def costs(self) -> Floats:
        """Gives a copy of the cells' costs by [row, column]. Those of blocked cells are infinite."""
        costs: Floats = _native.Grid_costs(self)
        return costs.reshape(self.layout.rows, self.layout.columns)

    def find_paths(
        self, starts: ArrayLike, ends: ArrayLike, *, threads: int = 1, **options: Unpack[GridPathOptionsKeywords]
    ) -> GridPaths:
        """Finds a path for each row of two N x 2 arrays, with the options of `find_path`."""
        if options.get("record"):
            raise InputError("record is for a single find_path")
        cells = (
            cells_of([given] if np.shape(given) == (2,) else given, name)
            for given, name in ((starts, "starts"), (ends, "ends"))
        )
        status, *rest = _native.Grid_find_paths(self, paired(*cells), GridPathOptions(**options), threads)
        return GridPaths(words_of(PathStatus, status), *rest)

    def plot(self, ax: Axes | None = None, *, cells: ArrayLike = ()) -> Axes:
        """Draws the cells' costs from above, in the world's units, and a line through `cells`, such as a path's."""
        return plotting.plot_grid(self, ax, self.centres(cells_of(cells, "cells")))

    def _repr_png_(self) -> bytes | None:
        return plotting.as_png(self.plot)

    def __repr__(self) -> str:
        return f"<wend.Grid: {self.layout.columns} columns, {self.layout.rows} rows>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Grid.from_bytes, (self.to_bytes(),)
