import json

import numpy as np
import pytest
import trimesh
from conftest import box

import wend

SQUARES = """o Küche
v 0 0 0
v 0 0 9
v 9 0 9
v 9 0 0
f -4 -3 -2 -1
v 20 0 0
v 20 0 9
v 29 0 9
f 5/1 6/1 7/1
"""


def signed_areas(level):
    a, b, c = level.vertices[level.indices].transpose(1, 0, 2)
    return np.cross(b - a, c - a)[:, 1] / 2


@pytest.mark.parametrize(
    "contents",
    [
        SQUARES.encode("utf-16"),
        SQUARES.encode("latin-1"),
        SQUARES.partition("\n")[2].encode("utf-8-sig"),
        SQUARES.replace(" ", "\t").replace("\n", "\r").encode(),
        SQUARES.replace("\n", " # note\r\n  ").encode(),
        SQUARES.replace("-3 ", "-3 \\\n").encode(),
    ],
)
def test_an_obj_is_read_however_it_was_saved(tmp_path, contents):
    (tmp_path / "a.obj").write_bytes(contents)
    assert signed_areas(wend.read_level(tmp_path / "a.obj")).tolist() == [40.5] * 3


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("suffix", ["obj", "ply"])
def test_concave_faces_keep_their_outline(tmp_path, seed, suffix):
    random = np.random.default_rng(seed)
    count = 4 + seed
    star = random.uniform(1, 9, count) * np.exp(-2j * np.pi * np.arange(count) / count)
    star = star.round()  # which makes some corners straight
    rows = [f"{point.real} 0 {point.imag}" for point in star]
    face = " ".join(str(corner + (suffix == "obj")) for corner in range(count))
    head = ["ply", "format ascii 1.0", f"element vertex {count}", *(f"property float {axis}" for axis in "xyz")]
    head += ["element face 1", "property list uchar int vertex_indices", "end_header"]
    lines = [*(f"v {row}" for row in rows), f"f {face}"] if suffix == "obj" else [*head, *rows, f"{count} {face}"]
    (tmp_path / f"a.{suffix}").write_text("\n".join(lines) + "\n")
    areas = signed_areas(wend.read_level(tmp_path / f"a.{suffix}"))
    assert areas.min() >= 0
    assert areas.sum() == pytest.approx((star * np.roll(star, -1).conj()).imag.sum() / 2)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda model: model.update(extensionsUsed=["EXT_mesh_gpu_instancing"]), "gpu_instancing.*wend bake"),
        (lambda model: model["nodes"][-1].update(name="Wall_LOD2"), "Wall_LOD2"),
        (lambda model: model["meshes"][0]["primitives"][0].update(mode=6), "fans"),
        (lambda model: model["buffers"][0].update(uri="gone%20away.bin"), "gone away.bin: No such file"),
    ],
)
def test_what_trimesh_would_misread_is_refused(tmp_path, change, words):
    files = trimesh.exchange.gltf.export_gltf(box((0, -1, 0), (9, 0, 9)).scene(), embed_buffers=True)
    model = json.loads(files["model.gltf"])
    change(model)
    (tmp_path / "a.gltf").write_text(json.dumps(model))
    with pytest.raises(wend.Error, match=words):
        wend.bake(tmp_path / "a.gltf")
