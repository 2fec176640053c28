"""What the workers of `bake_world` do. They hand each other files in one folder, which also lets a bake resume."""

from __future__ import annotations

import hashlib
import json
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import numpy as np

from . import _native
from ._calls import survey_mesh
from ._types import BakeRegion, RegionOutcome
from .errors import Error, FileError, LevelWarning
from .level import Level, Triangles, read_level, read_model
from .sharding import BakePlan


@dataclass
class MeshNote:
    """Of a file that has been read."""

    survey: bytes
    needs_both_faces: bool


def _digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


@contextmanager
def _replacing(file: Path) -> Iterator[IO[bytes]]:
    """A worker that dies leaves no half of it."""
    with tempfile.TemporaryDirectory(".tmp", dir=file.parent) as folder:
        with (Path(folder) / file.name).open("wb") as stream:
            yield stream
        (Path(folder) / file.name).replace(file)


@dataclass(frozen=True)
class WorkFolder:
    path: Path

    def _cached(self, file: Path) -> Path:
        return self.path / f"{hashlib.sha256(os.fsencode(file) + _native.version.encode()).hexdigest()[:24]}.mesh"

    def _region_file(self, region: BakeRegion) -> Path:
        return self.path / f"{region.column}_{region.row}.region"

    def _is_current(self, file: Path) -> bool:
        """The note has the digests of the cached arrays, and of every file that went into them."""
        try:
            digests = json.loads(self._cached(file).with_suffix(".note").read_bytes())
            return str(file) in digests and all(_digest(Path(name)) == was for name, was in digests.items())
        except (OSError, ValueError, TypeError, AttributeError):
            return False

    def _convert(self, file: Path, read: Callable[[Path], Level] | None) -> None:
        digests: dict[str, str] = {}

        def note(source: Path, contents: bytes) -> None:
            digests[str(source)] = hashlib.sha256(contents).hexdigest()

        level = read_level(read(file)) if read else read_model(file, note)
        try:
            survey = np.frombuffer(survey_mesh(level), np.uint8)
        except Error as error:
            raise type(error)(f"{file}: {error.message}", error.code, error.mend) from None
        with _replacing(self._cached(file)) as stream:
            for array in (survey, level.needs_both_faces, level.vertices, level.indices, level.areas):
                np.save(stream, array)
        digests[str(self._cached(file))] = _digest(self._cached(file))
        with _replacing(self._cached(file).with_suffix(".note")) as stream:
            stream.write(json.dumps(digests).encode())

    def survey(self, file: Path, read: Callable[[Path], Level] | None) -> MeshNote:
        """Reads a file once, into arrays that its regions load quickly. What `read` depends on is unknown."""
        if not self.path.is_dir():
            raise FileError(f"a worker can't see {self.path}; all must share the folder and the files", "file_access")
        if read is not None or not self._is_current(file):
            self._convert(file, read)
        with self._cached(file).open("rb") as stream:
            return MeshNote(np.load(stream).tobytes(), bool(np.load(stream)))

    def bake_region(self, plan_file: Path, number: int, region: BakeRegion) -> RegionOutcome:
        plan = BakePlan.load(plan_file)
        if plan.is_baked(number, self._region_file(region)):
            return RegionOutcome.KEPT
        meshes = plan.user_data.split()

        def read(mesh: int) -> Triangles:
            with (self.path / meshes[mesh]).open("rb") as stream:
                _, _, vertices, indices, areas = (np.load(stream) for _ in range(5))
            return Triangles(vertices, indices, areas)

        return plan.bake_region(number, read, self._region_file(region), threads=1)

    def mesh_names(self, files: list[Path]) -> str:
        return " ".join(self._cached(file).name for file in files)

    def join(self, plan: BakePlan, files: list[Path], output: Path) -> list[LevelWarning]:
        """It then deletes what earlier bakes left and this one has no use for."""
        regions = [self._region_file(region) for region in plan.regions]
        warnings = plan.join(regions, output)
        used = {file.stem for file in regions} | {self._cached(file).stem for file in files}
        for pattern in ("[0-9a-f]" * 24 + ".mesh", "[0-9a-f]" * 24 + ".note", "*[0-9]_*[0-9].region"):
            for file in self.path.glob(pattern):
                if file.stem not in used:
                    file.unlink()
        return warnings
