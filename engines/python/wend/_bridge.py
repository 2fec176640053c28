"""All that the native module looks up by name."""

# ruff: noqa: F401, F403
from reprlib import repr as brief

from . import *
from ._arrays import cells_of, rows_of
from ._records import Id
from .errors import error_of
from .level import triangles_of
