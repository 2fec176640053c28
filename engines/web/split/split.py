"""split.py BUILD: divides the module into what every game needs, and the extras that load on demand.

The first holds all that the essential calls can reach without entering one of the features in extras.txt. A feature's
functions that run even when it isn't used, as a step's look at its empty list of groups does, are found by playing
game.js on a module that records them.
"""
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
DIST = HERE.parent / "dist"
FEATURES = [f"--enable-{name}" for name in ("simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int",
                                            "mutable-globals", "multivalue", "reference-types")]


def run(*words: str | Path, given: str | None = None) -> str:
    return subprocess.run(words, input=given, stdout=subprocess.PIPE, text=True, check=True).stdout


def functions_run_by_game(whole: Path) -> set[str]:
    profile = whole.with_suffix(".profile")
    run("wasm-split", *FEATURES, "--instrument", whole, "-o", DIST / "wend.wasm")
    run("node", HERE / "game.js", profile)
    report = run("wasm-split", *FEATURES, f"--print-profile={profile}", whole)
    return set(re.findall(r"^\+ (\S+)", report, re.MULTILINE))


def call_graph(module: Path) -> tuple[dict[str, set[str]], set[str]]:
    """What each function calls, and the functions that are exported or called through pointers."""
    text = run("wasm-dis", *FEATURES, module)
    functions = re.findall(r"^ \(func \$(\S+)(.*?)^ \)", text, re.MULTILINE | re.DOTALL)
    entries = " ".join(re.findall(r"^ \((?:elem|export) .*", text, re.MULTILINE))
    calls = {name: set(re.findall(r"\(call \$([^\s)]+)", body)) for name, body in functions}
    return calls, set(re.findall(r"\$([^\s)]+)", entries)) & set(calls)


def in_extras(names: list[str]) -> set[str]:
    lines = (HERE / "extras.txt").read_text(encoding="utf-8").splitlines()
    feature = re.compile(rf"::(?:{'|'.join(word for line in lines for word in line.partition('#')[0].split())})\b")
    plain = run("c++filt", "--no-params", given="\n".join(names)).splitlines()
    return {name for name, shown in zip(names, plain, strict=True) if feature.search(shown)}


def essential_functions(build: Path) -> set[str]:
    played = functions_run_by_game(build / "whole.wasm")
    calls, _ = call_graph(build / "whole.wasm")
    _, entries = call_graph(build / "essential.wasm")
    barred = in_extras(sorted(calls)) - played
    kept: set[str] = set()
    reached = entries | played
    while reached := (reached & set(calls)) - barred - kept:
        kept |= reached
        reached = set().union(*(calls[name] for name in reached))
    return kept


def group_alike_functions(module: Path) -> None:
    """Gzip looks back only 32 kB, so it gains 3% when the many copies of a small template lie together."""
    def likeness(function: str) -> list[str]:
        operations = re.findall(r"\(([a-z][\w.]*)", function)
        return operations if len(operations) < 150 else []

    pieces = re.split(r"(^ \(func \$.*?^ \)\n)", run("wasm-dis", *FEATURES, module), flags=re.MULTILINE | re.DOTALL)
    pieces[1::2] = sorted(pieces[1::2], key=likeness)
    run("wasm-as", *FEATURES, "-", "-o", module, given="".join(pieces))


def main(build: Path) -> None:
    kept = build / "essential_functions.txt"
    kept.write_text("\n".join(sorted(essential_functions(build))), encoding="utf-8")
    parts = {build / "first.wasm": DIST / "wend.wasm", build / "second.wasm": DIST / "wend-extras.wasm"}
    first, second = parts
    run("wasm-split", *FEATURES, build / "whole.wasm", f"--keep-funcs=@{kept}", "--placeholdermap", "-o1", first,
        "-o2", second)
    # Those two passes make the file smaller, but its gzip larger.
    optimise = ["wasm-opt", *FEATURES, "-Oz", "--skip-pass=inlining-optimizing", "--skip-pass=reorder-functions",
                "--strip-debug", "--strip-producers"]
    optimisers = [subprocess.Popen([*optimise, str(part), "-o", str(made)]) for part, made in parts.items()]
    if max(optimiser.wait() for optimiser in optimisers) != 0:
        sys.exit("wasm-opt failed")
    group_alike_functions(DIST / "wend.wasm")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
