"""The floor of a level."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from . import plotting
from ._calls import SurfaceCalls, SurfaceFileCalls

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Surface(SurfaceCalls):
    """All the floor of a level, before any agent's radius is taken off it: what a `.wend` file holds.

    Make one with `wend.bake`, `wend.surface_from_floor`, `wend.surface_from_navmesh` or `Surface.load`.
    """

    def plot(self, ax: Axes | None = None, *, below: float | None = None) -> Axes:
        """Draws the floor from above. `below` leaves out what is higher."""
        return self.cut(0).plot(ax, below=below)

    def _repr_png_(self) -> bytes | None:
        return plotting.as_png(self.plot)

    def __repr__(self) -> str:
        return f"<wend.Surface: {self.info.tiles} tiles, area {self.info.floor_area:g}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Surface.from_bytes, (self.to_bytes(),)


class SurfaceFile(SurfaceFileCalls):
    """A `.wend` file whose tiles are read as they are needed. Make one with `SurfaceFile.open`."""
