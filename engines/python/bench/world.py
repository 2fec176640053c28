"""Bakes towns of 1 to 4 km on worker processes, and compares them with one bake."""

import filecmp
import os
import resource
import shutil
import signal
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import trimesh
from distributed import Client, LocalCluster

import wend

BLOCK = 500


def write_block(file: Path, column: int, row: int) -> None:
    """Rolling ground with a vertex every 2.5 m, which goes on in the next file, and 3,000 turned boxes."""
    random, side = np.random.default_rng([column, row]), 201
    x, z = (np.indices((side, side)).reshape(2, -1).T * 2.5 + (column * BLOCK, row * BLOCK)).T
    first = np.arange(side * side).reshape(side, side)[:-1, :-1].reshape(-1, 1)
    ground = np.concatenate([first + np.array((0, 1, side + 1)), first + np.array((0, side + 1, side))])
    cube, turns = trimesh.creation.box(), random.uniform(0, np.pi, (3000, 1))
    corners = cube.vertices * random.uniform((2, 12, 2), (7, 24, 7), (3000, 1, 3))
    places = random.uniform(0, BLOCK, (2, 3000, 1)) + np.reshape((column * BLOCK, row * BLOCK), (2, 1, 1))
    turned = (corners[..., 0] + 1j * corners[..., 2]) * np.exp(1j * turns) + places[0] + 1j * places[1]
    vertices = [
        np.stack([x, 2 * np.sin(x / 31) * np.cos(z / 43), z], -1),
        np.stack([turned.real, corners[..., 1], turned.imag], -1),
    ]
    boxes = cube.faces + 8 * np.arange(3000).reshape(-1, 1, 1) + side * side
    points = np.concatenate([part.reshape(-1, 3) for part in vertices])
    trimesh.Trimesh(points, np.concatenate([ground, boxes.reshape(-1, 3)]), process=False).export(file)


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def bake_at_once(files: list[Path], output: Path) -> str:
    start = time.perf_counter()
    level = wend.read_level(files)
    wend.bake(level, threads=1, check_level=False).save(output)
    return f"{len(level.indices)} triangles, {time.perf_counter() - start:.1f} s, {peak_megabytes():.0f} MB"


def kill_half_way(worker: int, work: Path, regions: int) -> None:
    while len(list(work.glob("*.region"))) < regions // 2:
        time.sleep(0.05)
    os.kill(worker, signal.SIGKILL)
    print("killed a worker")


def bake_on_workers(files: list[Path], output: Path, workers: int, kill_after: int = 0) -> wend.WorldBake:
    shutil.rmtree(output.with_suffix(".work"), ignore_errors=True)
    with (
        LocalCluster(n_workers=workers, threads_per_worker=1, dashboard_address="127.0.0.1:0") as cluster,
        Client(cluster) as client,
    ):
        if kill_after:
            victim = next(iter(client.run(os.getpid).values()))
            threading.Thread(target=kill_half_way, args=(victim, output.with_suffix(".work"), kill_after)).start()
        start = time.perf_counter()
        done = wend.bake_world(files, output, client=client, progress=False, check_level=False)
        seconds, peak = time.perf_counter() - start, max(client.run(peak_megabytes).values())
    print(f"{len(files)} files, {done.regions} regions, {workers} workers: {seconds:.1f} s, {peak:.0f} MB a worker")
    return done


def main(folder: Path) -> None:
    files = {(column, row): folder / f"{column}_{row}.glb" for column in range(8) for row in range(8)}
    for (column, row), file in files.items():
        write_block(file, column, row)
    town, output, whole = sorted(files.values()), folder / "town.wend", folder / "whole.wend"
    for side in (2, 4):
        bake_on_workers([file for place, file in files.items() if max(place) < side], output, 2)
    for workers in (1, 2):
        done = bake_on_workers(town, output, workers)
    bake_on_workers(town, output, 2, kill_after=done.regions)
    with ProcessPoolExecutor(1) as alone:
        print("one bake:", alone.submit(bake_at_once, town, whole).result())
    print(f"{output.stat().st_size} bytes, the same: {filecmp.cmp(output, whole, shallow=False)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
