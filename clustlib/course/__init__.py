"""What the pages need beside the mathematics: claims, exercise checks, interactive figures."""

from typing import TYPE_CHECKING

from .._lazy import on_first_use

if TYPE_CHECKING:
    from . import figures
    from .checking import check
    from .claims import expect
else:
    __getattr__, __dir__ = on_first_use(__name__)

__all__ = ["check", "expect", "figures"]
