"""Pictures from above, with matplotlib, which is imported only when one is drawn."""

from __future__ import annotations

import io
from collections.abc import Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from ._arrays import Floats
    from .grid import Grid
    from .navmesh import NavMesh

_AREA_COLOURS = np.array([(0.55, 0.75, 0.9), (0.85, 0.7, 0.45), (0.6, 0.82, 0.55), (0.8, 0.6, 0.85), (0.9, 0.6, 0.55)])
_PATH_STYLE: dict[str, Any] = {"color": "crimson", "marker": "."}


def _plan_axes(ax: Axes | None, up: str) -> tuple[Axes, list[int]]:
    """The axes to draw on, and which two coordinates they show. Those that show a plan already keep theirs."""
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.gca()
    if ax.get_ylabel() not in ("y", "z"):
        ax.set(xlabel="x", ylabel="z" if up == "y" else "y", aspect="equal")
        ax.yaxis.set_inverted(up == "y")  # or a right-handed level would be mirrored
    return ax, [0, "xyz".index(ax.get_ylabel())]


def plot_path(points: Floats, ax: Axes | None, style: dict[str, Any]) -> Axes:
    from matplotlib.cbook import normalize_kwargs
    from matplotlib.lines import Line2D

    # A path doesn't know its level's up axis, but it spreads least along that as a rule.
    is_y_up = len(points) == 0 or np.ptp(points[:, 1]) <= np.ptp(points[:, 2])
    ax, plan = _plan_axes(ax, "y" if is_y_up else "z")
    ax.plot(*points[:, plan].T, **(_PATH_STYLE | normalize_kwargs(style, Line2D)))
    return ax


def plot_mesh(mesh: NavMesh, ax: Axes | None, below: float | None) -> Axes:
    from matplotlib.collections import PolyCollection

    up = mesh.surface.info.up
    ax, plan = _plan_axes(ax, up)
    table = mesh.polygons()
    corners = np.split(table.vertices[table.indices], table.offsets[1:])[:-1]
    heights = np.array([polygon[:, "xyz".index(up)].mean() for polygon in corners])
    order = np.argsort(heights, kind="stable")
    order = order if below is None else order[heights[order] <= below]
    if len(order) > 0:
        shades = 1 + 0.3 * (heights[order] - heights[order[-1]]) / max(np.ptp(heights[order]), mesh.snap_distance)
        colours = _AREA_COLOURS[table.areas[order] % len(_AREA_COLOURS)] * shades[:, np.newaxis]
        outlines = [corners[polygon][:, plan] for polygon in order]
        ax.add_collection(PolyCollection(outlines, facecolors=colours, edgecolors=colours * 0.8, linewidths=0.3))
    for link in (found.link for found in mesh.links() if found.is_attached):
        ax.plot(*np.array([link.start, link.end])[:, plan].T, color="darkorange", linewidth=0.8)
    ax.autoscale_view()
    return ax


def plot_grid(grid: Grid, ax: Axes | None, line: Floats) -> Axes:
    from matplotlib import colormaps
    from matplotlib.collections import PolyCollection

    layout, costs = grid.layout, np.ma.masked_invalid(grid.costs())
    ax, plan = _plan_axes(ax, layout.up)
    colours = colormaps["YlOrBr"].with_extremes(bad="dimgray")
    if layout.shape == "square":
        low = np.asarray(layout.origin)[plan]
        high = low + layout.cell_size * np.array([layout.columns, layout.rows])
        ax.imshow(costs, colours, origin="lower", extent=(low[0], high[0], low[1], high[1]), interpolation="nearest")
        ax.yaxis.set_inverted(layout.up == "y")
    else:
        hexagon = (grid.corners((0, 0)) - grid.centre((0, 0)))[:, plan]
        centres = grid.centres(np.indices(costs.shape).reshape(2, -1)[::-1].T)[:, np.newaxis, plan]
        ax.add_collection(PolyCollection(list(centres + hexagon), array=costs.ravel(), cmap=colours))
        ax.autoscale_view()
    return plot_path(line, ax, {})


def as_png(plot: Callable[[Axes], object]) -> bytes | None:
    """For a notebook, which shows text if there is no picture."""
    if find_spec("matplotlib") is None:
        return None
    from matplotlib.figure import Figure

    figure, picture = Figure(layout="tight"), io.BytesIO()
    plot(figure.add_subplot())
    figure.savefig(picture, format="png")
    return picture.getvalue()
