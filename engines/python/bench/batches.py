"""Times batches of paths beside the same in C++, and grid paths beside SciPy's Dijkstra."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra

import wend

DATA = Path(os.environ.get("WEND_DATA", Path(__file__).parents[4] / "shared" / "data"))
SHOOTER: dict[str, Any] = {"unit": 0.125, "height": 14.4, "climb": 4}
LEVELS: list[tuple[str, float, dict[str, Any]]] = [
    ("levels/town.obj", 0.6, {"cell": 0.3, "climb": 0.9}),
    ("levels/dungeon.obj", 0.6, {"cell": 0.3, "climb": 0.9}),
    ("shooters/ot.obj", 4, SHOOTER),
    ("shooters/turbine.obj", 4, SHOOTER),
    ("shooters/alphacorp.obj", 4, SHOOTER),
]


def seconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def race_cpp(name: str, radius: float, settings: dict[str, Any], folder: Path) -> None:
    surface = wend.bake(DATA / name, **settings)
    mesh, random = surface.cut(radius), wend.Random(1)
    table = mesh.polygons()
    largest = np.flatnonzero(table.islands == np.bincount(table.islands).argmax())[0]
    centre = table.vertices[table.indices[table.offsets[largest] : table.offsets[largest + 1]]].mean(axis=0)
    points = (mesh.random_point(centre, 0, 1e5, random) for _ in range(10_000))
    ends = np.array([point.position for point in points if point]).reshape(-1, 2, 3)
    surface.save(folder / "level.wend")
    ends.tofile(folder / "ends")
    command = [os.environ["WEND_PATH_TIMER"], f"{folder}/level.wend", str(radius), f"{folder}/ends"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as timer:
        assert timer.stdin
        assert timer.stdout
        for state in ("plain", "prepare"):
            if state == "prepare":
                mesh.prepare()
            times = []
            for _ in range(9):
                print(state, file=timer.stdin)
                times.append(
                    (float(timer.stdout.readline()), seconds_of(lambda: mesh.find_paths(ends[:, 0], ends[:, 1])))
                )
            cpp, python = np.min(times, axis=0) * 1e6 / len(ends)
            print(f"{name:24} {state:8} C++ {cpp:6.2f} us  Python {python:6.2f} us  {python / cpp:.2f}x")


def graph_of(is_open: Any) -> Any:
    """Eight neighbours, and no cut corners."""
    padded, numbers, steps = np.pad(is_open, 1), np.arange(is_open.size).reshape(is_open.shape), []
    for down, right in ((0, 1), (1, 0), (1, 1), (1, -1)):
        beside = (np.roll(padded, (-y, -x), (0, 1))[1:-1, 1:-1] for y, x in ((down, right), (down, 0), (0, right)))
        starts = numbers[np.all([is_open, *beside], axis=0)]
        steps.append((np.full(len(starts), np.hypot(down, right)), starts, starts + down * is_open.shape[1] + right))
    lengths, starts, ends = map(np.concatenate, zip(*steps, strict=True))
    graph = coo_array((lengths, (starts, ends)), (is_open.size, is_open.size))
    return (graph + graph.T).tocsr()


def race_scipy(name: str) -> None:
    is_open = np.isin([list(row) for row in (DATA / "grids" / name).read_text().split()[7:]], list(".GS"))
    cells = np.random.default_rng(1).choice(np.argwhere(is_open), (40, 2))
    starts, ends = (cells[..., 0] * is_open.shape[1] + cells[..., 1]).T
    grid, graph = wend.Grid(is_open), graph_of(is_open)
    find = partial(grid.find_paths, cells[:, 0, ::-1], cells[:, 1, ::-1])
    paths = find()
    costs = np.where(paths.status == "complete", paths.cost, np.inf)
    assert np.allclose(costs, dijkstra(graph, indices=starts)[np.arange(len(ends)), ends])
    # SciPy can't stop at a goal, so it is told each path's cost as its limit.
    scipy = seconds_of(
        lambda: [dijkstra(graph, indices=a, limit=cost + 1e-6) for a, cost in zip(starts, costs, strict=True)]
    )
    own = min(seconds_of(find) for _ in range(3))
    whole = seconds_of(lambda: dijkstra(graph, indices=starts[:8])) / 8
    field = seconds_of(lambda: [grid.flow_field([cell]) for cell in cells[:8, 0, ::-1]]) / 8
    print(
        f"{name:24} a path: SciPy {scipy * 1e6 / len(ends):6.0f} us  Wend {own * 1e6 / len(ends):5.0f} us  "
        f"{scipy / own:4.0f}x   to all cells: SciPy {whole * 1e3:.1f} ms  Wend {field * 1e3:.1f} ms"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for level in LEVELS:
            race_cpp(*level, Path(scratch))
    for grid_name in ("den520d.map", "Berlin_0_512.map", "16room_000.map", "random512-10-0.map"):
        race_scipy(grid_name)
