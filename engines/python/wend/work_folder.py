"""What the workers of `bake_world` do. They hand each other files in one folder, which also lets a bake resume."""

from __future__ import annotations

import hashlib
import json
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import IO, Any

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

    sources: dict[str, str]  # the digest of each file that went into it
    survey: str  # in hexadecimal
    needs_both_faces: bool
    size: int  # of its cached triangles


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


def _read_with_sources(file: Path) -> tuple[Triangles, dict[str, str]]:
    """A glTF file may keep its triangles in others."""
    from trimesh.resolvers import FilePathResolver

    sources = {str(file): _digest(file)}

    class NotingResolver(FilePathResolver):
        def get(self, name: str) -> Any:
            contents = super().get(name)
            sources[str(file.parent / name)] = hashlib.sha256(contents).hexdigest()
            return contents

    return read_model(file, NotingResolver(str(file))), sources


@dataclass(frozen=True)
class WorkFolder:
    path: Path

    def _cached(self, file: Path) -> Path:
        return self.path / f"{hashlib.sha256(os.fsencode(file) + _native.version.encode()).hexdigest()[:24]}.mesh"

    def _region_file(self, region: BakeRegion) -> Path:
        return self.path / f"{region.column}_{region.row}.region"

    def _current_note(self, file: Path) -> MeshNote | None:
        try:
            note = MeshNote(**json.loads(self._cached(file).with_suffix(".note").read_bytes()))
            is_whole = bool(note.sources) and self._cached(file).stat().st_size == note.size
            return note if is_whole and all(_digest(Path(name)) == was for name, was in note.sources.items()) else None
        except (OSError, ValueError, TypeError):
            return None

    def survey(self, file: Path, read: Callable[[Path], Level] | None) -> MeshNote:
        """Reads a file once, into arrays that its regions load quickly. What `read` depends on is unknown."""
        if not self.path.is_dir():
            raise FileError(f"a worker can't see {self.path}; all must share the folder and the files", "file_access")
        if read is None and (note := self._current_note(file)):
            return note
        try:
            level, sources = (read_level(read(file)), {}) if read else _read_with_sources(file)
        except OSError as error:
            raise FileError(f"can't read {file}: {error.strerror or error}", "file_access") from error
        try:
            survey = survey_mesh(level)
        except Error as error:
            raise type(error)(f"{file}: {error.message}", error.code, error.mend) from None
        self._cached(file).with_suffix(".note").unlink(missing_ok=True)
        with _replacing(self._cached(file)) as stream:
            for array in (level.vertices, level.indices, level.areas):
                np.save(stream, array)
            note = MeshNote(sources, survey.hex(), level.needs_both_faces, stream.tell())
        with _replacing(self._cached(file).with_suffix(".note")) as stream:
            stream.write(json.dumps(asdict(note)).encode())
        return note

    def bake_region(self, plan_file: Path, number: int, region: BakeRegion) -> RegionOutcome:
        plan = BakePlan.load(plan_file)
        meshes = plan.user_data.split()

        def read(mesh: int) -> Triangles:
            with (self.path / meshes[mesh]).open("rb") as stream:
                return Triangles(np.load(stream), np.load(stream), np.load(stream))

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
