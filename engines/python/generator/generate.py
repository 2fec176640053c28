"""Usage: generate.py FOLDER. Writes there the parts of the package that follow from the C++ headers."""

import sys
import tomllib
from pathlib import Path

import choices
import cpp_header
from model import Model
from write_native import write_bindings, write_descriptions
from write_python import write_calls, write_stub, write_types


def main(folder: Path) -> None:
    here = Path(__file__).parent
    interface = cpp_header.read([here.parents[2] / "include" / "wend" / f"{name}.hpp" for name in choices.HEADERS])
    model = Model(interface, tomllib.loads((here / "summaries.toml").read_text(encoding="utf-8")))
    writers = {
        "_types.py": write_types,
        "_calls.py": write_calls,
        "_native.pyi": write_stub,
        "descriptions.hpp": write_descriptions,
        "generated_calls.cpp": write_bindings,
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, write in writers.items():
        (folder / name).write_text(write(model), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
