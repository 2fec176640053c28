"""Bakes a world of many files on a Dask cluster."""

from __future__ import annotations

import logging
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, Unpack

from ._arrays import FileName
from ._calls import check_level
from ._types import BakeSettingsKeywords, Faces, RegionOutcome
from .errors import FileError, InputError
from .level import Level, Triangles
from .sharding import BakePlan
from .work_folder import WorkFolder

if TYPE_CHECKING:
    from distributed import Client

_Result = TypeVar("_Result")


@dataclass
class WorldBake:
    """What `bake_world` did: it baked so many regions, and kept the rest from an earlier run."""

    regions: int
    baked: int


@contextmanager
def _connected(client: Client | str | None, workers: int | None) -> Iterator[Client]:
    import dask.config
    from distributed import Client, LocalCluster

    if client is None and workers is None:
        try:
            client = Client.current()
        except ValueError:
            client = dask.config.get("scheduler-address", None)
    if isinstance(client, Client):
        yield client
    elif client is not None:
        with Client(client, set_as_default=False) as own:
            yield own
    else:
        local = LocalCluster(
            n_workers=workers,
            threads_per_worker=1,
            silence_logs=logging.CRITICAL,
            host="127.0.0.1",
            dashboard_address="127.0.0.1:0",
        )
        with local, Client(local, set_as_default=False) as own:
            yield own


def _run_all(
    client: Client, task: Callable[..., _Result], calls: list[tuple[Any, ...]], unit: str, progress: bool
) -> list[_Result]:
    """Dask runs again whatever a lost worker had."""
    from distributed import as_completed
    from tqdm.auto import tqdm

    futures = client.map(task, *zip(*calls, strict=True), pure=False)
    places = {future.key: place for place, future in enumerate(futures)}
    results: dict[int, _Result] = {}
    try:
        with tqdm(total=len(futures), desc=f"{unit}s", unit=unit, disable=not progress) as bar:
            for future in as_completed(futures, loop=client.loop):
                results[places[future.key]] = future.result()
                future.release()
                bar.update()
    finally:
        client.cancel([future for place, future in enumerate(futures) if place not in results])
    return [results[place] for place in range(len(calls))]


def _check(files: list[Path], output: Path, settings: BakeSettingsKeywords) -> None:
    """Before a cluster is started."""
    if missing := [name for name in ("distributed", "tqdm", "trimesh") if find_spec(name) is None]:
        raise ImportError(f"bake_world needs more packages: pip install {' '.join(missing)}")
    if not files:
        raise InputError("there are no files to bake")
    if twice := [file for file, count in Counter(files).items() if count > 1]:
        raise InputError(f"{twice[0]} is listed twice")
    if unknown := settings.keys() - BakeSettingsKeywords.__annotations__.keys():
        raise TypeError(f"bake_world() got an unexpected keyword argument {min(unknown)!r}")
    if output in files:
        raise InputError(f"{output} is an input, and would be lost; name another output")
    if output.suffix.lower() != ".wend":
        raise InputError(f"the output must be a .wend file, not {output.name}")
    if output.is_dir() or not output.parent.is_dir():
        raise FileError(f"can't write {output}: it is a folder, or its folder doesn't exist", "file_access")
    try:
        check_level(Triangles((), ()), **settings)
    except InputError as error:
        if error.code != "invalid_level":
            raise


def bake_world(
    files: Iterable[FileName],
    output: FileName,
    *,
    client: Client | str | None = None,
    workers: int | None = None,
    folder: FileName | None = None,
    region_size: float | None = None,
    read: Callable[[Path], Level] | None = None,
    progress: bool = True,
    **settings: Unpack[BakeSettingsKeywords],
) -> WorldBake:
    """Bakes a level that is too large for one process into a `.wend` file, with the bytes that `bake` would give.

    Run it again after an interruption or an edit, and it bakes only the regions that are missing or whose input
    changed. The workers and the caller must see `files` and `folder` under the same paths.

    Args:
        files: Models in the world's coordinates. They are taken in the order of their paths.
        client: A Dask client or a scheduler's address. By default the current client, or else a local cluster.
        workers: How many processes a local cluster has; by default one for each core.
        folder: For the files that let a bake resume. By default it is `output` with the suffix `.work`.
        region_size: The side of a region; by default 24 tiles, which is 512 m.
        read: Gives the triangles of a file, in place of trimesh: for areas, or another format.
        progress: Whether to show bars.
        settings: Those of `bake`.
    """
    if isinstance(files, str | Path):
        raise TypeError("files must be a list of files, such as Path('town').glob('*.glb')")
    if workers is not None and (client is not None or workers < 1):
        raise InputError("workers is for a local cluster, and must be at least 1")
    names: list[Any] = list(files)
    paths, output = [Path(name).absolute() for name in sorted(names)], Path(output).absolute()
    _check(paths, output, settings)
    work = WorkFolder(Path(folder or output.with_suffix(".work")).absolute())
    work.path.mkdir(parents=True, exist_ok=True)
    with _connected(client, workers) as cluster:
        notes = _run_all(cluster, work.survey, [(path, read) for path in paths], "file", progress)
        if settings.get("faces", "automatic") == "automatic" and any(note.needs_both_faces for note in notes):
            settings["faces"] = Faces.BOTH
        surveys = [note.survey for note in notes]
        plan = BakePlan.make(surveys, region_size=region_size, user_data=work.mesh_names(paths), **settings)
        for warning in plan.warnings:
            warnings.warn(warning, stacklevel=2)
        plan.save(plan_file := work.path / "world.plan")
        calls = [(plan_file, number, region) for number, region in enumerate(plan.regions)]
        outcomes = _run_all(cluster, work.bake_region, calls, "region", progress)
    for warning in work.join(plan, paths, output):
        warnings.warn(warning, stacklevel=2)
    return WorldBake(len(outcomes), outcomes.count(RegionOutcome.BAKED))
