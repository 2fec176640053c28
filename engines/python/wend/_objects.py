"""What the classes that stand for the library's have in common."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from ._arrays import Floats
from ._types import AgentId

if TYPE_CHECKING:
    from .surface import Surface

Progress: TypeAlias = Callable[[int, int], object]
SightLine: TypeAlias = Callable[[AgentId, AgentId, Floats, Floats], bool]


class NativeObject:
    _handle: object

    def __init__(self) -> None:
        raise TypeError(f"a {type(self).__name__} isn't made directly; see help(wend.{type(self).__name__})")

    @classmethod
    def _of(cls, handle: object) -> Self:
        made = object.__new__(cls)
        made._handle = handle
        return made

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError(f"a {type(self).__name__} can't be pickled or copied; make it again from its source")


def warned(surface: Surface) -> Surface:
    for warning in surface.warnings:
        warnings.warn(warning, stacklevel=3)
    return surface
