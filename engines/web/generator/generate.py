"""generate.py FOLDER: writes the package's types and calls from wend.h, and into FOLDER what the linker needs."""
import re
import sys
from pathlib import Path

import calls_file
import header
import types_file
from layout import Layouts

WEB = Path(__file__).resolve().parent.parent
NOTICE = "// Generated from wend.h.\n"
# Of the types that serve only inside the package.
INTERNAL = {"PathInfo", "GridPathInfo", "AgentTransform", "AgentData", "DebugTriangle", "DebugLine", "DebugTag"}


def write_if_changed(file: Path, text: str) -> None:
    if not file.exists() or file.read_text(encoding="utf-8") != text:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8", newline="\n")


def main(folder: Path) -> None:
    declarations = header.read((WEB / "../../include/wend/wend.h").read_text(encoding="utf-8"))
    layouts = Layouts(declarations)
    glue = re.findall(r"\b(wend_web_\w+)\(.*\) \{", (WEB / "native/glue.cpp").read_text(encoding="utf-8"))
    functions = [*calls_file.exported(declarations), *glue, "malloc", "free"]
    types = types_file.write(declarations, layouts)
    public = [name for name in re.findall(r"export (?:type|interface) (\w+)", types) if name not in INTERNAL]
    files = {"types.ts": types, "calls.ts": calls_file.write(declarations),
             "public.ts": f'export type {{ {", ".join(public)} }} from "./types.js";',
             "functions.ts": f"export type FunctionName = {' | '.join(map(repr, functions))};"}
    for name, text in files.items():
        write_if_changed(WEB / "src/generated" / name, f"{NOTICE}{text}\n")
    write_if_changed(folder / "layout.cpp", f"{NOTICE}{layouts.assertions()}\n")
    write_if_changed(folder / "exports.txt", "".join(f"_{name}\n" for name in functions))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
