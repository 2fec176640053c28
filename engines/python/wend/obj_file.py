"""Reads OBJ files. trimesh's reader fills concave faces wrongly, and loses objects whose indices count backward."""

import json
from collections.abc import Iterator

import numpy as np

from ._arrays import Floats, Integers


def _cross(a: Floats, b: Floats) -> Floats:
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]


def _flattened(corners: Floats) -> Floats:
    """Of K polygons of N corners each, seen so that they run counter-clockwise."""
    offsets = corners - corners[:, :1]
    normals = np.cross(offsets, np.roll(offsets, -1, axis=1)).sum(axis=1)
    axis = np.abs(normals).argmax(axis=1)
    turn = np.where(np.take_along_axis(normals, axis[:, None], 1) < 0, (2, 1), (1, 2))
    return np.take_along_axis(offsets, ((axis[:, None] + turn) % 3)[:, None], 2)


def _ears(flat: Floats) -> Iterator[list[int]]:
    left = list(range(len(flat)))
    while len(left) > 2:
        for place in range(len(left)):
            ear = [left[place - 2], left[place - 1], left[place]]
            corners, others = flat[ear], flat[left]
            others = others[~(others[:, None] == corners).all(axis=2).any(axis=1)]
            sides = np.roll(corners, -1, axis=0) - corners
            if _cross(sides[0], sides[1]) > 0 and not (_cross(sides, others[:, None] - corners) >= 0).all(axis=1).any():
                yield ear
                break
        else:
            place = int(
                np.abs(_cross(*(flat[np.roll(left, turn)] - flat[np.roll(left, 1)] for turn in (0, 2)))).argmin()
            )
        del left[place - 1]  # without an ear, what is left is a line or crosses itself, and loses its flattest corner


def triangulated(vertices: Floats, faces: list[list[int]]) -> Integers:
    """In the order of the faces. Convex ones are fans."""
    sizes = np.array([len(face) for face in faces])
    owners, triangles = [np.empty(0, int)], [np.empty((0, 3), int)]
    for size in np.unique(sizes):
        numbers = np.flatnonzero(sizes == size)
        polygons = np.array([faces[number] for number in numbers])
        flat = _flattened(vertices[polygons])
        sides = np.roll(flat, -1, axis=1) - flat
        is_convex = (_cross(sides, np.roll(sides, -1, axis=1)) >= 0).all(axis=1) | (size == 3)
        owners.append(np.repeat(numbers[is_convex], size - 2))
        triangles.append(polygons[is_convex][:, [(0, i, i + 1) for i in range(1, size - 1)]].reshape(-1, 3))
        for concave in np.flatnonzero(~is_convex):
            triangles.append(polygons[concave][np.array(list(_ears(flat[concave])), int).reshape(-1, 3)])
            owners.append(np.full(len(triangles[-1]), numbers[concave]))
    return np.concatenate(triangles)[np.argsort(np.concatenate(owners), kind="stable")]


def read_obj(contents: bytes) -> tuple[Floats, Integers]:
    text = contents.decode(json.detect_encoding(contents), "replace").replace("\r\n", "\n").replace("\\\n", " ")
    vertices: list[tuple[float, float, float]] = []
    faces: list[list[int]] = []
    for number, line in enumerate(text.splitlines(), 1):
        keyword, *words = line.partition("#")[0].split() or [""]
        try:
            if keyword == "v":
                vertices.append((float(words[0]), float(words[1]), float(words[2])))
            elif keyword == "f":
                indices = (int(word.partition("/")[0]) for word in words)
                faces.append([index + len(vertices) if index < 0 else index - 1 for index in indices])
                if len(words) < 3 or min(faces[-1]) < 0:
                    raise IndexError
        except (ValueError, IndexError):
            raise ValueError(f"line {number} is no valid vertex or face: {line[:80]!r}") from None
    if (last := max(map(max, faces), default=-1)) >= len(vertices):
        raise ValueError(f"a face uses vertex {last + 1}, but there are only {len(vertices)}")
    points = np.array(vertices, np.float64).reshape(-1, 3)
    return points, triangulated(points, faces)
