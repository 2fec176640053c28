import copy
import math
import pickle

import numpy as np
import pytest
from scipy.sparse import lil_array
from scipy.sparse.csgraph import dijkstra

import wend

EYES = np.array((0, 1, 0))


def test_a_path_goes_round_the_wall_by_its_corners(surface):
    path = surface.cut(0).find_path((2, 0, 2), np.array([18, 0, 2], np.float32))
    assert path.status == "complete"
    assert path.points.shape == (4, 3)
    assert path.length == pytest.approx(2 * math.hypot(7, 13) + 2, abs=0.01)


def test_batches_equal_single_calls(mesh, world, points):
    starts, ends = points(300), points(300)
    paths = mesh.find_paths(starts, ends, threads=2, corner_radius=1)
    assert list(paths) == [mesh.find_path(a, b, corner_radius=1) for a, b in zip(starts, ends, strict=True)]
    assert set(paths.status) >= {"complete", "off_mesh"}
    assert np.array_equal(np.isinf(mesh.distances(starts, ends)), paths.status != "complete")
    snapped, walks = mesh.nearest_points(starts), mesh.raycasts(starts, ends)
    rays, is_clear = world.cast_rays(starts + EYES, ends), world.lines_of_sight(starts + EYES, ends)
    for row, (start, end) in enumerate(zip(starts, ends, strict=True)):
        assert snapped.found[row] == (mesh.nearest(start) is not None)
        if snapped.found[row]:
            assert np.array_equal(snapped.position[row], mesh.nearest(start).position)
            assert walks.distance[row] == mesh.raycast(start, end).distance
        assert rays.distance[row] == world.cast_ray(start + EYES, end).distance
        assert is_clear[row] == world.line_of_sight(start + EYES, end)


def test_one_point_goes_with_every_row_and_batches_may_be_empty(mesh):
    assert mesh.distances((2, 0, 2), [(5, 0, 6), (2, 0, 9)]) == pytest.approx([5, 7], abs=1e-3)
    assert len(mesh.find_paths((2, 0, 2), [])) == 0
    assert mesh.nearest_points(np.empty((0, 3))).position.shape == (0, 3)
    with pytest.raises(ValueError, match="2 starts but 3 ends"):
        mesh.find_paths(np.ones((2, 3)), np.ones((3, 3)))
    with pytest.raises(ValueError, match="row 1 of ends"):
        mesh.distances((2, 0, 2), [(1, 0, 1), (1, np.nan, 1)])


def test_random_points_advance_their_generator(mesh):
    random, twin = wend.Random(5), wend.Random(5)
    first, second = (mesh.random_point((2, 0, 2), 0, 30, random) for _ in range(2))
    assert first != second
    assert mesh.random_point((2, 0, 2), 0, 30, twin) == first


def test_cost_fields_equal_paths(mesh):
    cost = mesh.find_path((2, 0, 2), (18, 0, 2)).cost
    assert mesh.cost_field((2, 0, 2), 100).cost((18, 0, 2)) == pytest.approx(cost, abs=1e-3)
    assert mesh.costs_to((2, 0, 2), [(18, 0, 2), (90, 0, 2)]) == pytest.approx([cost, math.inf], abs=1e-3)


def test_polygons_cover_the_mesh(mesh):
    table = mesh.polygons()
    area = 0
    for corners in np.split(table.vertices[table.indices], table.offsets[1:-1]):
        area += np.cross(corners, np.roll(corners, -1, axis=0))[:, 1].sum() / 2
    assert area == pytest.approx(mesh.info.floor_area)
    assert table.neighbours.min() == -1


@pytest.mark.parametrize("seed", range(3))
def test_grid_costs_equal_scipy_s(seed):
    costs = np.random.default_rng(seed).choice([0, 1, 1, 2, 5], (17, 23))
    costs[3, 5] = 1
    graph = lil_array((costs.size, costs.size))
    for row, column in np.argwhere(costs):
        for other in ((row + 1, column), (row, column + 1)):
            if other[0] < 17 and other[1] < 23 and costs[other]:
                graph[row * 23 + column, other[0] * 23 + other[1]] = (costs[row, column] + costs[other]) / 2
    expected = dijkstra(graph, directed=False, indices=3 * 23 + 5).reshape(costs.shape)

    grid, movement = wend.Grid(costs), wend.Movement(neighbours="four")
    assert grid.flow_field([(5, 3)], movement).costs == pytest.approx(expected)
    goals = np.argwhere(costs)[:, ::-1]
    paths = grid.find_paths((5, 3), goals, movement=movement)
    assert np.where(paths.status == "complete", paths.cost, np.inf) == pytest.approx(expected[costs > 0])
    assert paths[-1] == grid.find_path((5, 3), goals[-1], movement=movement)


def test_a_grid_keeps_its_arrays_and_edits():
    grid = wend.Grid(
        np.ones((2, 3), bool), areas=[[0, 0, 4], [0, 0, 0]], heights=np.full((2, 3), 2), up="z", cell_size=2
    )
    grid.set((1, 1), open=False)
    assert grid.at((2, 0)) == wend.CellData(area=4, height=2)
    assert grid.centre((2, 0)).tolist() == [5, 1, 2]
    assert grid.costs().tolist() == [[1, 1, 1], [1, math.inf, 1]]
    with pytest.raises(ValueError, match="cost"):
        wend.Grid([[1, np.nan]])
    with pytest.raises(TypeError, match="two whole numbers"):
        grid.at((0.5, 1))


def test_things_survive_pickling(surface, mesh, world):
    world.add_obstacle(wend.BoxShape((2, 2, 6)), (10, 0, 17.5))
    ends = (2, 0, 2), (18, 0, 2)
    for one, status in ((mesh, "complete"), (world.mesh(0.5), "partial")):
        path = pickle.loads(pickle.dumps(one)).find_path(*ends)
        assert (pickle.loads(pickle.dumps(path)), path.status) == (one.find_path(*ends), status)
    grid = wend.Grid([[1, 0, 3]])
    for stored in (surface, grid):
        assert pickle.loads(pickle.dumps(stored)).to_bytes() == stored.to_bytes()
    copy.copy(grid).set((0, 0), open=False)
    assert grid.at((0, 0)).open


def test_things_show_themselves_in_a_notebook(surface, mesh):
    shown = [
        surface,
        mesh,
        surface.cut(50),
        mesh.find_path((2, 0, 2), (18, 0, 2)),
        mesh.find_path((99, 0, 0), (0, 0, 0)),
    ]
    for thing in [*shown, wend.Grid([[1, 0, 3]]), wend.Grid([[1, 0], [2, 2]], shape="hex_odd_rows")]:
        assert thing._repr_png_().startswith(b"\x89PNG")


def test_a_path_is_drawn_in_the_plan_of_its_mesh(mesh):
    from matplotlib.figure import Figure

    path = mesh.find_path((2, 0, 2), (18, 0, 2))
    ax = path.plot(mesh.plot(Figure().add_subplot()), c="black")
    assert len(ax.collections[0].get_paths()) == mesh.info.polygons
    assert np.array_equal(ax.lines[-1].get_xydata(), path.points[:, [0, 2]])
