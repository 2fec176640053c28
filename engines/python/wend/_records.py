"""What the generated ids and records have in common."""

from __future__ import annotations

from dataclasses import fields
from typing import TYPE_CHECKING, Any

import numpy as np

from . import plotting

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from ._arrays import Floats


class Id(int):
    __slots__ = ()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({int(self)})"


def _are_equal(a: Any, b: Any) -> bool:
    if isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
        return np.array_equal(a, b)
    if isinstance(a, list | tuple) and isinstance(b, list | tuple):
        return len(a) == len(b) and all(map(_are_equal, a, b))
    return bool(a == b)


class Record:
    """A dataclass that may hold arrays, and can still be compared."""

    __slots__ = ()

    def __eq__(self: Any, other: object) -> bool:
        names = (field.name for field in fields(self))
        return type(other) is type(self) and all(
            _are_equal(getattr(self, name), getattr(other, name)) for name in names
        )


class PathPicture(Record):
    __slots__ = ()
    points: Floats

    def plot(self, ax: Axes | None = None, **style: Any) -> Axes:
        """Draws the path from above, such as over `NavMesh.plot`. `style` goes to matplotlib's `plot`."""
        return plotting.plot_path(self.points, ax, style)

    def _repr_png_(self) -> bytes | None:
        return plotting.as_png(self.plot)
