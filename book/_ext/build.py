"""Build the whole site into ``_build/html``: the gated book, then what is derived from it."""

import argparse
import os
import shutil
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from jupyter_book.sphinx import build_sphinx

from .bundle import build_wheel, write_bundle
from .downloads import WHEELS
from .lite import build_lite, pyodide_url
from .live import write_manifest
from .notebooks import write_notebooks
from .pages import reading_order


def build_book(root: Path, site: Path, *, accept: bool = False, only: Sequence[str] = ()) -> bool:
    """Execute every page, or those named in ``only``, and render all. Any warning is a failure."""
    shutil.rmtree(site, ignore_errors=True)
    outcome = build_sphinx(
        root,
        site,
        noconfig=True,
        path_config=str(root / "_config.yml"),
        confoverrides={"nitpicky": True, "latex_individualpages": False, "only_pages": list(only)},
        freshenv=True,
        quiet=True,
        warningiserror=True,
        keep_going=True,
        tags=["accept"] if accept else [],
    )
    return outcome == 0


def build_notebooks(root: Path, site: Path) -> None:
    book_url = (os.environ.get("BOOK_URL") or "http://localhost:8000").rstrip("/") + "/"
    pyodide = Path(os.environ["PYODIDE_DIR"]) if os.environ.get("PYODIDE_DIR") else None
    if pyodide and not (pyodide / "pyodide.js").exists():
        sys.exit(f"PYODIDE_DIR is {pyodide}, which holds no pyodide.js.")
    wheel, others = build_wheel(root, site / "notebooks"), sorted(WHEELS.glob("*.whl"))
    notebooks = write_notebooks(site, reading_order(root), book_url, wheel.name)
    write_bundle(site, notebooks, wheel, book_url)
    build_lite(site, notebooks, [wheel, *others], book_url, pyodide)
    write_manifest(site, wheel, others, pyodide_url(is_bundled=pyodide is not None))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--accept", action="store_true", help="rewrite the records of outputs")
    draft = "a draft: execute only these pages, and keep the site in spite of warnings"
    parser.add_argument("--only", nargs="+", default=[], metavar="PAGE", help=draft)
    arguments = parser.parse_args()
    start, root = time.perf_counter(), Path.cwd()
    site = root / "_build" / "html"
    only = [Path(page).stem for page in arguments.only]
    if unknown := set(only) - {Path(docname).name for docname in reading_order(root)}:
        sys.exit(f"_toc.yml lists no page named {', '.join(sorted(unknown))}.")
    sound = build_book(root, site, accept=arguments.accept, only=only)
    if sound or (only and (site / "index.html").exists()):
        build_notebooks(root, site)
    else:
        shutil.rmtree(site, ignore_errors=True)  # a site that failed must not be served
    if not sound:
        sys.exit("The build failed: see above.")
    print(f"Built in {time.perf_counter() - start:.0f} s. Read it with `make serve`.")


if __name__ == "__main__":
    main()
