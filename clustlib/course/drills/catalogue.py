"""Every kind of drill, in the order of the book."""

from difflib import get_close_matches
from importlib import import_module
from importlib.util import find_spec

from ..._language import Language, speaking
from ..chapters import MODULES
from .drill import Drill, Kind

_FILES = [f"{__package__}.kinds.{chapter}" for chapter in MODULES]
KINDS = {
    kind.name: kind
    for file in filter(find_spec, _FILES)
    for kind in vars(import_module(file)).values()
    if isinstance(kind, Kind)
}


def names() -> list[str]:
    """The names of the kinds of drill, in the order of the book."""
    return list(KINDS)


def draw(name: str, seed: int | str, language: Language | None = None) -> Drill:
    """Draw a drill. A seed gives the same data in both languages, and on every machine.

    Parameters
    ----------
    name
        One of ``names()``.
    seed
        A whole number, or any text.
    language
        ``"en"`` or ``"fr"``. By default, that of ``set_language``.
    """
    if name not in KINDS:
        nearest = get_close_matches(str(name), KINDS, n=1)
        advice = f"did you mean {nearest[0]!r}?" if nearest else f"choose among {', '.join(KINDS)}"
        raise ValueError(f"there is no drill {name!r}: {advice}")
    if not isinstance(seed, str) and not hasattr(seed, "__index__"):
        raise ValueError(f"seed must be a whole number or a text, not {seed!r}")
    with speaking(language) as chosen:
        return KINDS[name].draw(seed, chosen)
