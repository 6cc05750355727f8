"""Claims: what a page asserts, pinned to an expected value whose origin is named."""

from typing import Any

import numpy as np


class ClaimError(AssertionError):
    """A page says one thing and the computation another."""


def expect(what: str, found: Any, expected: Any, *, origin: str, tol: float | None = None) -> None:
    """Raise ``ClaimError`` unless ``found`` is ``expected``, whose source ``origin`` names.

    Whole numbers, text and truth values must be equal. Other numbers may differ by ``tol``, or
    by default by rounding error alone. Lists, arrays and dictionaries are compared item by item.

    >>> expect("a third", 1 / 3, 0.333, tol=5e-4, origin="by hand")
    """
    if not origin.strip():
        raise ClaimError(f"{what}: name the origin of the expected value")
    found, expected = _plain(found), _plain(expected)
    if not _agree(found, expected, tol):
        margin = "" if tol is None else f" ± {tol:g}"
        raise ClaimError(f"{what}: expected {expected!r}{margin} ({origin}), found {found!r}")


def _plain(value: Any) -> Any:
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, dict):
        return {_plain(key): _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple | range) else value


def _agree(found: Any, expected: Any, tol: float | None) -> bool:
    if isinstance(found, dict) and isinstance(expected, dict):
        return found.keys() == expected.keys() and all(
            _agree(found[key], expected[key], tol) for key in found
        )
    if isinstance(found, list) and isinstance(expected, list):
        return len(found) == len(expected) and all(
            _agree(a, b, tol) for a, b in zip(found, expected, strict=True)
        )
    if isinstance(found, bool) != isinstance(expected, bool):
        return False
    if isinstance(found, int | float) and isinstance(expected, int | float):
        if tol is not None:
            return abs(found - expected) <= tol
        if isinstance(found, float) or isinstance(expected, float):
            return found == expected or abs(found - expected) < 1e-10 + 1e-10 * abs(expected)
    return bool(found == expected)
