"""Writing a file without losing another."""

import shutil
import tempfile
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path


def free_path(path: str | Path, suffixes: Sequence[str], overwrite: bool, keep_both: bool) -> Path:
    """Return the path to write to. An existing file is refused, replaced, or kept beside it."""
    path = Path(path).expanduser()
    if path.suffix.lower() not in suffixes:
        raise ValueError(f"the name {path.name!r} must end in {' or '.join(suffixes)}")
    if overwrite and keep_both:
        raise ValueError("overwrite and keep_both contradict each other: pass one of them")
    if keep_both and path.exists():
        others = (path.with_stem(f"{path.stem} ({number})") for number in count(2))
        path = next(other for other in others if not other.exists())
    if path.exists() and not overwrite:
        raise ValueError(
            f"{path.name!r} exists: choose another name, or pass keep_both=True or overwrite=True"
        )
    return path


def write_whole(path: Path, content: Callable[[], bytes]) -> None:
    """Write beside the file and rename, so that a failure leaves the old file whole."""
    target = path.resolve()
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder) / target.name
            draft.write_bytes(content())  # making the content may use the disk too
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise ValueError(
            f"{path.name!r} was not saved ({error.strerror or error}): check that its folder "
            "exists, that the disk is not full and that the file is not open in another program"
        ) from error
