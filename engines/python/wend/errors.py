"""Exceptions and warnings. Each exception is also the built-in one that Python code would expect."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._types import ErrorCode, Mend


def _with_advice(message: str, mend: Mend | None) -> str:
    if mend is None or not mend.setting:
        return message
    if not mend.value:
        return f"{message} (try another {mend.setting})"
    spellings = {"true": "True", "false": "False", "cm": "0.01"}
    value = spellings.get(mend.value, repr(mend.value) if mend.value.isalpha() else mend.value)
    return f"{message} (try {mend.setting}={value})"


class Error(Exception):
    """Why a call failed. A call that fails changes nothing.

    Attributes:
        message: The cause.
        code: The kind of failure, such as "invalid_level".
        mend: The setting that would help, and a value to try; or None.
    """

    def __init__(self, message: str, code: ErrorCode | str = "invalid_argument", mend: Mend | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.code = code
        self.mend = mend

    def __str__(self) -> str:
        return _with_advice(self.message, self.mend)


class InputError(Error, ValueError):
    """A value is out of range or over a limit, a level can't be baked, or a file is damaged."""


class OffMeshError(Error, ValueError):
    """There is no floor near enough for an agent."""


class FileError(Error, OSError):
    """A file can't be read or written."""


class StaleIdError(Error, LookupError):
    """An id names nothing, or something that was removed."""


class StateError(Error, RuntimeError):
    """The call doesn't suit the thing as it is now."""


class LevelWarning(UserWarning):
    """Something suspicious that didn't stop a bake. It has a `message` and a `mend`, as an Error does."""

    def __init__(self, message: str, mend: Mend | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.mend = mend if mend and mend.setting else None

    def __str__(self) -> str:
        return _with_advice(self.message, self.mend)


def error_of(code: ErrorCode, message: str, mend: Mend) -> Error:
    kinds: dict[str, type[Error]] = {
        "file_access": FileError,
        "stale_id": StaleIdError,
        "off_mesh": OffMeshError,
        "wrong_state": StateError,
        "cancelled": StateError,
    }
    return kinds.get(code, InputError)(message, code, mend if mend.setting else None)
