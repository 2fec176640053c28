import pickle

import numpy as np
import pytest
import trimesh
from conftest import box

import wend

SQUARE = [(0, 0, 0), (0, 0, 10), (10, 0, 10), (10, 0, 0)], [(0, 1, 2), (0, 2, 3)]


@pytest.mark.parametrize("vertex_type", [np.float32, np.float64, np.int16, ">f8"])
@pytest.mark.parametrize("index_type", [np.int64, np.uint8, np.float64])
def test_arrays_of_any_type_and_order_bake_as_lists_do(vertex_type, index_type):
    vertices, faces = np.asfortranarray(SQUARE[0], vertex_type), np.array(SQUARE[1], index_type)[::-1][::-1]
    assert wend.bake(vertices, faces).to_bytes() == wend.bake(*SQUARE).to_bytes()


@pytest.mark.parametrize("suffix", ["obj", "glb", "ply", "stl", "OBJ"])
def test_model_files_give_the_mesh_s_floor(yard, surface, tmp_path, suffix):
    file = tmp_path / f"hof ü.{suffix}"
    trimesh.util.concatenate(yard).export(file, suffix.lower())
    assert wend.bake(file).info.floor_area == pytest.approx(surface.info.floor_area)


def test_a_scene_is_placed_and_a_mirrored_node_keeps_its_outside():
    scene, slab = trimesh.Scene(), box((1, -1, 0), (11, 0, 10))
    scene.add_geometry(slab, geom_name="slab")
    scene.graph.update("twin", geometry="slab", matrix=np.diag([-1.0, 1, 1, 1]))
    info = wend.bake(scene).info
    assert (info.min[0], info.max[0], info.floor_area) == pytest.approx((-11, 11, 200), abs=0.01)


def test_double_sided_materials_with_mixed_winding_are_floor_on_both_sides():
    mesh = trimesh.Trimesh(SQUARE[0], [(0, 1, 2), (0, 3, 2)], process=False)
    assert wend.bake(mesh).info.floor_area == pytest.approx(50, abs=1)
    mesh.visual = trimesh.visual.TextureVisuals(material=trimesh.visual.material.PBRMaterial(doubleSided=True))
    assert wend.bake(mesh).info.floor_area == pytest.approx(100, abs=0.1)


def test_areas_reach_the_floor():
    mesh = wend.bake(*SQUARE, areas=[0, 7]).cut(0)
    assert mesh.nearest_points([(1, 0, 8), (8, 0, 1)]).area.tolist() == [0, 7]


def test_exact_floors_and_drawn_navmeshes():
    corners = np.array([(0, 0), (10, 0), (10, 10), (0, 10)])
    assert wend.surface_from_floor([corners], holes=[corners / 5 + 4]).info.floor_area == pytest.approx(96)
    assert wend.surface_from_navmesh(*SQUARE).info.floor_area == pytest.approx(100)


def test_a_rebaked_door_opens(yard, world):
    world.install(world.surface.rebake(yard[0], [(9, 0), (11, 15)]))
    assert world.mesh(0.5).find_path((2, 0, 2), (18, 0, 2)).length == pytest.approx(16)


def test_files_open_whole_and_in_parts(surface, tmp_path):
    surface.save(tmp_path / "yard.wend")
    assert wend.Surface.load(str(tmp_path / "yard.wend")).info == surface.info
    world = wend.World(surface.blank())
    assert world.stream_tiles(wend.SurfaceFile.open(tmp_path / "yard.wend"), [(5, 0, 5)], 100, most_tiles=0) == 0
    assert world.surface.info.floor_area == surface.info.floor_area


def test_a_suspicious_level_warns():
    with pytest.warns(wend.LevelWarning, match=r"inside out.*try faces='front'"):
        wend.bake(SQUARE[0], np.flip(SQUARE[1], axis=1))


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda: wend.bake(*SQUARE, up="z"), wend.InputError, "try up='y'"),
        (lambda: wend.bake(*SQUARE, up="x"), ValueError, "up must be one of 'y', 'z', not 'x'"),
        (lambda: wend.bake(*SQUARE, slope="steep"), TypeError, "slope must be a number"),
        (lambda: wend.bake(*SQUARE, slope=100), ValueError, "slope"),
        (lambda: wend.bake(*SQUARE, climbs=1), TypeError, "climbs"),
        (lambda: wend.bake(*SQUARE, areas=[0, 256]), ValueError, "from 0 to 255, not 256"),
        (lambda: wend.bake(SQUARE[0], [(0, 1, -1)]), ValueError, "not -1"),
        (lambda: wend.bake(SQUARE[0], [(0, 1, 4)]), ValueError, "uses vertex 4"),
        (lambda: wend.bake(SQUARE[0], [(0, 1, 2, 3)]), ValueError, "N x 3"),
        (lambda: wend.bake(np.array(SQUARE[0])), TypeError, "vertices and indices"),
        (lambda: wend.bake("absent.obj"), OSError, "can't read absent.obj"),
        (lambda: wend.Surface.from_bytes(b"navmesh"), ValueError, "not a .wend file"),
    ],
)
def test_errors_name_the_cause_and_survive_pickling(call, kind, words):
    with pytest.raises(kind, match=words) as caught:
        call()
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
