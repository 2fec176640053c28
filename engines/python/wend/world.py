"""A surface or a grid with agents on it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import Point, finite_points, integers_of, point_pairs
from ._calls import WorldCalls
from ._records import Id
from ._types import AgentId, AgentSettingsKeywords, AgentState, Barrier, ExplainOptions, ExplainOptionsKeywords
from .batches import RayHits, Transforms, words_of
from .errors import InputError
from .grid import Grid
from .level import Level
from .surface import Surface

_PATH_BUDGET = 25_000


def _unpickled(snapshot: bytes, threads: int, path_budget: int) -> World:
    return World.from_snapshot(snapshot, threads=threads, path_budget=path_budget)


class World(WorldCalls):
    """Agents, obstacles, links and platforms on a surface or a grid, stepped by your own loop.

    Threads may share a world: a call that changes it waits until the others are done.
    """

    def __init__(self, ground: Surface | Grid, *, threads: int = 1, path_budget: int = _PATH_BUDGET) -> None:
        """Makes a world with its own copy of the ground.

        Args:
            threads: How many a step works on; 0 for one on each core. Results don't depend on it.
            path_budget: The work that a step spends on paths: about 5 ms by default, and 0 for no limit.
        """
        self._open(ground, threads, path_budget)

    @staticmethod
    def from_snapshot(snapshot: bytes, *, threads: int = 1, path_budget: int = _PATH_BUDGET) -> World:
        """Makes a world that goes on bit for bit as the one that gave the snapshot, if it has the same budget."""
        world = object.__new__(World)
        world._open(bytes(memoryview(snapshot)), threads, path_budget)
        return world

    def _open(self, source: object, threads: int, path_budget: int) -> None:
        self._handle = _native.make_world(source, threads, path_budget)
        self._settings = threads, path_budget

    @property
    def grid(self) -> Grid | None:
        """The world's grid, to read, or None if it was made from a surface. Change it with `set_cell`."""
        grid: Grid | None = _native.World_grid(self)
        return grid

    def configure_agent(self, agent: AgentId, **changes: Unpack[AgentSettingsKeywords]) -> None:
        """Changes some of the settings of `add_agent`, and keeps the rest. A trip goes on."""
        if "position" in changes or "yaw" in changes:
            raise InputError("an agent's position and yaw are changed with warp and face")
        _native.World_configure_agent(self, agent, replace(self.agent_settings(agent), **changes))

    def set_agent_data(self, agent: AgentId, key: int, data: bytes) -> None:
        """Keeps up to 16 MiB with an agent, as part of the hash and of snapshots. Keys are below 0xFFFF0000."""
        _native.World_set_agent_data(self, agent, key, data)

    def agent_data(self, agent: AgentId, key: int) -> bytes | None:
        """Gives what `set_agent_data` kept, or None."""
        data: bytes | None = _native.World_agent_data(self, agent, key)
        return data

    def transforms(self) -> Transforms:
        """Gives the ids, positions, velocities, facings and states of all agents, as arrays."""
        ids, position, velocity, facing, state = _native.World_transforms(self)
        return Transforms(ids, position, velocity, facing, words_of(AgentState, state))

    def set_destinations(self, agents: ArrayLike, destinations: ArrayLike) -> None:
        """Calls `set_destination` for N agents, with an N x 3 array or one point for all."""
        if isinstance(agents, Iterable) and not isinstance(agents, np.ndarray):
            for other in (one for one in agents if isinstance(one, Id) and not isinstance(one, AgentId)):
                raise TypeError(f"agents must be AgentIds, not {other!r}")
        ids = integers_of(agents, "agents", np.uint64).reshape(-1)
        points = finite_points(destinations, "destinations")
        if len(points) not in (1, len(ids)):
            raise InputError(f"there are {len(ids)} agents but {len(points)} destinations")
        _native.World_set_destinations(self, ids, np.ascontiguousarray(np.broadcast_to(points, (len(ids), 3))))

    def lines_of_sight(self, starts: ArrayLike, ends: ArrayLike) -> NDArray[np.bool_]:
        """Calls `line_of_sight` for each row of two N x 3 arrays. One point goes with every row."""
        is_clear: NDArray[np.bool_] = _native.World_lines_of_sight(self, point_pairs(starts, ends))
        return is_clear

    def cast_rays(self, starts: ArrayLike, ends: ArrayLike) -> RayHits:
        """Calls `cast_ray` for each row of two N x 3 arrays. One point goes with every row."""
        return RayHits(*_native.World_cast_rays(self, point_pairs(starts, ends)))

    def explain(
        self,
        radius: float,
        start: Point,
        end: Point | None = None,
        *,
        level: Level | None = None,
        **options: Unpack[ExplainOptionsKeywords],
    ) -> list[Barrier]:
        """Lists what keeps an agent of this radius from walking to `end` or, without that, from standing at `start`.

        Each barrier has a `message`, and the settings that would open it. Given the baked `level`, it tries
        them. It cuts the level several times, so it is for tools rather than for every frame.
        """
        barriers: list[Barrier] = _native.World_explain(
            self, radius, start, end, ExplainOptions(**options), level
        ).barriers
        return barriers

    def __repr__(self) -> str:
        return f"<wend.World: {len(self.transforms().id)} agents, at {self.time:g} s>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.snapshot(), *self._settings)
