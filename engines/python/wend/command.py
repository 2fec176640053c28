"""wend-bake-world: `wend.bake_world` as a command."""

import argparse
import logging
import re
import sys
import warnings
from dataclasses import fields
from typing import Any

from ._types import BakeSettings
from .cluster import bake_world
from .errors import Error


def _add_setting(group: Any, name: str, default: object) -> None:
    option = "--" + name.replace("_", "-")
    if isinstance(default, bool):
        group.add_argument(option, action=argparse.BooleanOptionalAction)
    elif isinstance(default, str):
        group.add_argument(option, choices=[str(word) for word in type(default)])  # type: ignore[attr-defined]
    elif isinstance(default, tuple):
        group.add_argument(option, type=lambda text: [float(word) for word in text.split(",")], metavar="N,N")
    else:
        group.add_argument(
            option, type=int if name in ("tile_cells", "link_area", "unwalkable_area") else float, metavar="N"
        )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "wend-bake-world",
        description="Bakes a world of many model files on a Dask cluster. Run it again to resume, or after an edit.",
        argument_default=argparse.SUPPRESS,
    )
    parser.add_argument("files", nargs="+", help="models in the world's coordinates")
    parser.add_argument("-o", "--output", required=True, help="the .wend file to write")
    parser.add_argument("--scheduler", dest="client", metavar="ADDRESS", help="of a Dask cluster (a local one)")
    parser.add_argument("--workers", type=int, help="of the local cluster (one for each core)")
    parser.add_argument("--folder", help="for the files that let a bake resume (OUTPUT with the suffix .work)")
    parser.add_argument("--region-size", type=float, metavar="LENGTH", help="the side of a region (24 tiles: 512 m)")
    parser.add_argument("--quiet", dest="progress", action="store_false", help="show no progress")
    group = parser.add_argument_group("bake settings, as in help(wend.bake)")
    for field in fields(BakeSettings):
        _add_setting(group, field.name, field.default)
    return parser


def _as_options(problem: object) -> str:
    text = re.sub(r"\(try (\w+)=False\)$", r"(try no_\1=)", str(problem))
    return re.sub(
        r"\(try (\w+)='?([^']*)'?\)$", lambda m: f"(try --{m[1].replace('_', '-')} {m[2]}".strip() + ")", text
    )


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    print(f"wend: warning: {_as_options(message)}", file=sys.stderr)


def main() -> int:
    arguments = vars(_parser().parse_args())
    logging.disable(logging.CRITICAL)  # Dask logs each failure again, with its traceback.
    warnings.showwarning = _show_warning
    try:
        done = bake_world(**arguments)
    except (Error, OSError, ImportError) as error:
        print(f"wend: error: {_as_options(error)}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("wend: interrupted; run it again to resume", file=sys.stderr)
        return 130
    print(f"baked {done.baked} of {done.regions} regions, and wrote {arguments['output']}")
    return 0
