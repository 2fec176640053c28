import os
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import trimesh
from conftest import box
from distributed import Client, LocalCluster

import wend

SETTINGS = {"tile_cells": 32, "min_island_area": 0.1}


def write_block(file, x, z, houses=8):
    corners = np.random.default_rng([x, z]).uniform((x, -0.5, z), (x + 58, -0.5, z + 58), (houses, 3))
    parts = [box((x, -1, z), (x + 60, 0, z + 60)), *(box(low, low + np.array((5, 3, 5))) for low in corners)]
    trimesh.util.concatenate(parts).export(file)


@pytest.fixture
def files(tmp_path):
    for x in (0, 60, 120):
        for z in (0, 60):
            write_block(tmp_path / f"{x}_{z}.glb", x, z)
    return sorted(tmp_path.glob("*.glb"))


@pytest.fixture(scope="module")
def client():
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address="127.0.0.1:0") as cluster,
        Client(cluster) as client,
    ):
        yield client


def bake_and_compare(files, client, **more):
    output = files[0].with_name("town.wend")
    done = wend.bake_world(files, output, client=client, region_size=32, progress=False, **SETTINGS, **more)
    assert output.read_bytes() == wend.bake(files, **SETTINGS).to_bytes()
    return done


def test_only_what_is_missing_or_changed_is_baked_again(files, client):
    first = bake_and_compare(files, client)
    assert first.baked == first.regions >= 24
    assert bake_and_compare(files, client).baked == 0
    (files[0].with_name("town.work") / "1_1.region").unlink()
    assert bake_and_compare(files, client).baked == 1
    for cached in files[0].with_name("town.work").glob("*.mesh"):
        cached.write_bytes(cached.read_bytes().replace(b"descr", b"dEscr"))
    assert bake_and_compare(files, client).baked == 0
    write_block(files[0], 0, 0, houses=9)
    assert 1 <= bake_and_compare(files, client).baked <= 9


def test_a_changed_buffer_of_a_gltf_file_is_noticed(tmp_path, client):
    for height in (0, 1):
        for name, contents in trimesh.exchange.gltf.export_gltf(box((0, -1, 0), (9, height, 9)).scene()).items():
            if height == 0 or name.endswith(".bin"):
                (tmp_path / name).write_bytes(contents)
        assert bake_and_compare([tmp_path / "model.gltf"], client).baked > 0


def test_a_worker_may_be_killed(files, client):
    mark = files[0].with_name("killed")

    def read(file):
        if file == files[3] and not mark.exists():
            mark.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return file

    bake_and_compare(files, client, read=read)
    assert mark.exists()


@pytest.mark.parametrize("contents", [b"not a model", b""])
def test_a_bad_file_is_named(files, client, contents):
    files[2].write_bytes(contents)
    with pytest.raises(wend.InputError, match=files[2].name):
        bake_and_compare(files, client)


def test_the_command_starts_a_local_cluster(files):
    output = files[0].with_name("town.wend")
    command = [Path(sys.executable).with_name("wend-bake-world"), *files, "-o", output]
    done = subprocess.run(
        [*command, "--workers", "1", "--heights", "1,3", "--no-sight"], capture_output=True, text=True
    )
    assert (done.returncode, "regions: 100%" in done.stderr) == (0, True)
    assert output.read_bytes() == wend.bake(files, heights=[1, 3], sight=False).to_bytes()
    refused = subprocess.run([*command, "--slope", "100"], capture_output=True, text=True)
    assert (refused.returncode, "slope" in refused.stderr) == (2, True)
