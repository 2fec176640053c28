"""Turns what callers give into the contiguous arrays that the native module reads."""

import os
from collections.abc import Sequence
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .errors import InputError

Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.integer[Any]]
Point: TypeAlias = Sequence[float] | NDArray[Any]
Points: TypeAlias = Sequence[Point] | NDArray[Any]
Cell: TypeAlias = Sequence[int] | NDArray[Any]
Cells: TypeAlias = Sequence[Cell] | NDArray[Any]
FileName: TypeAlias = str | os.PathLike[str]

_Whole = TypeVar("_Whole", bound=np.integer[Any])
_Any = TypeVar("_Any", bound=np.generic)


def numbers_of(value: object, name: str) -> NDArray[Any]:
    try:
        array = np.asarray(value)
    except ValueError as error:
        raise InputError(f"{name} must be an array whose rows are all as long") from error
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must be an array of real numbers, not of {array.dtype}")
    return array


def shaped(array: NDArray[_Any], name: str, width: int) -> NDArray[_Any]:
    """As N rows."""
    if array.shape == (0,):
        return array.reshape(0, width)
    if array.ndim != 2 or array.shape[1] != width:
        raise InputError(f"{name} must be an N x {width} array, not one of shape {array.shape}")
    return array


def rows_of(value: object, name: str, width: int) -> Floats:
    return np.ascontiguousarray(shaped(numbers_of(value, name), name, width), np.float64)


def integers_of(value: object, name: str, kind: type[_Whole]) -> NDArray[_Whole]:
    """A value that the type can't hold is an error, and never wraps round."""
    array, limits = numbers_of(value, name), np.iinfo(kind)
    if array.dtype != kind and array.size > 0:
        if array.dtype.kind == "f" and not np.all(np.isfinite(array) & (array == np.floor(array))):
            raise InputError(f"{name} must be whole numbers")
        for end in (int(array.min()), int(array.max())):
            if not limits.min <= end <= limits.max:
                raise InputError(f"{name} must be from {limits.min} to {limits.max}, not {end}")
    return np.asarray(array, kind, order="C")


def cells_of(value: object, name: str) -> NDArray[np.int32]:
    return shaped(integers_of(value, name, np.int32), name, 2)


def finite_points(value: ArrayLike, name: str) -> Floats:
    """N x 3, where one point counts as one row."""
    array = numbers_of(value, name)
    points = rows_of(array[np.newaxis] if array.shape == (3,) else array, name, 3)
    if not np.isfinite(points).all():
        row = np.flatnonzero(~np.isfinite(points).all(axis=1))[0]
        raise InputError(f"row {row} of {name} is {points[row]}; it must be finite")
    return points


def paired(starts: NDArray[_Any], ends: NDArray[_Any]) -> NDArray[_Any]:
    """Side by side. A single row goes with every row of the other."""
    if len(starts) != len(ends) and 1 not in (len(starts), len(ends)):
        raise InputError(f"there are {len(starts)} starts but {len(ends)} ends; give as many of each, or one")
    width = starts.shape[1]
    both = np.empty((len(ends) if len(starts) == 1 else len(starts), 2 * width), starts.dtype)
    both[:, :width], both[:, width:] = starts, ends
    return both


def point_pairs(starts: ArrayLike, ends: ArrayLike) -> Floats:
    return paired(finite_points(starts, "starts"), finite_points(ends, "ends"))
