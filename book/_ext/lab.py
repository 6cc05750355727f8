"""Open working copies of the student notebooks in JupyterLab, with the book served beside them."""

import shutil
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

from .browser import serving
from .editions import EDITIONS
from .execution import kernel_environment


def copy_missing(source: Path, target: Path) -> list[str]:
    """Copy the notebooks that ``target`` lacks, and name those that were left as they are."""
    target.mkdir(exist_ok=True)
    kept = []
    for notebook in sorted(source.glob("*.ipynb")):
        if (target / notebook.name).exists():
            kept.append(notebook.name)
        else:
            shutil.copy(notebook, target)
    return kept


def main() -> None:
    site, copies = Path("_build/html"), Path("my-notebooks")
    folders = [site / edition.folder / "notebooks" for edition in EDITIONS.values()]
    if kept := [name for folder in folders for name in copy_missing(folder, copies)]:
        print(f"Kept your {len(kept)} notebooks in {copies}/. Rename one to get a fresh copy.")
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        with suppress(OSError):  # the port is taken when `make serve` is already at work
            stack.enter_context(serving(site, port=8000))
        command = [sys.executable, "-m", "jupyterlab", str(copies), *sys.argv[1:]]
        sys.exit(subprocess.call(command, env=kernel_environment()))


if __name__ == "__main__":
    main()
