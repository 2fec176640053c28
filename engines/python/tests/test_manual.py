import inspect
import re
from pathlib import Path

import matplotlib

import wend

MANUAL = Path(__file__).parents[3] / "docs" / "python.md"


def test_the_manual_s_programs_run_one_after_the_other(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    matplotlib.use("agg")
    names = {}
    for program in re.findall(r"(?s)```python\n(.*?)```", MANUAL.read_text()):
        exec(program, names)
    assert names["path"].status == "complete"


def test_every_public_call_has_a_docstring():
    classes = [wend.BakePlan, wend.CostField, wend.Grid, wend.NavMesh, wend.Surface, wend.SurfaceFile, wend.World]
    members = [getattr(owner, name) for owner in classes for name in dir(owner) if not name.startswith("_")]
    members += [getattr(wend, name) for name in wend.__all__]
    assert [member for member in members if not inspect.getdoc(member)] == []
