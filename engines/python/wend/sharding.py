"""The steps of a sharded bake, for a pipeline of your own. `wend.bake_world` runs them on Dask."""

from typing import Any

from ._calls import BakePlanCalls


class BakePlan(BakePlanCalls):
    """How a level of many meshes is divided into regions. Make one with `BakePlan.make` or `BakePlan.load`."""

    def __repr__(self) -> str:
        return f"<wend.BakePlan: {len(self.regions)} regions>"

    def __reduce__(self) -> tuple[Any, ...]:
        return BakePlan.from_bytes, (self.to_bytes(),)
