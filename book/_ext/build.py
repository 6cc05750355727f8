"""Build the whole site into ``_build/html``: the gated book, then what is derived from it."""

import argparse
import os
import shutil
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from jupyter_book.sphinx import build_sphinx

from clustlib._language import speaking

from .bundle import build_wheel, write_bundle
from .downloads import WHEELS
from .editions import EDITIONS, Edition
from .french.edition import french_settings
from .lite import build_lite, pyodide_url
from .live import write_manifest
from .notebooks import write_notebooks
from .pages import reading_order, twin_faults

FAULTY_TWINS = (
    "The French edition is not in step with the English: docs/french.md says what to do.\n"
    "Meanwhile, `--language en` builds the English alone, and `--draft` builds both as they are."
)


def build_book(
    root: Path,
    site: Path,
    language: str = "en",
    *,
    languages: Sequence[str] = (),
    accept: bool = False,
    only: Sequence[str] = (),
) -> bool:
    """Execute every page, or those named in ``only``, and render all. Any warning is a failure.

    ``languages`` are those of the whole site, between which a reader can switch.
    """
    shutil.rmtree(site, ignore_errors=True)
    settings: dict[str, Any] = {"nitpicky": True, "latex_individualpages": False}
    settings |= {"only_pages": list(only), "languages": list(languages)}
    outcome = build_sphinx(
        root,
        site,
        noconfig=True,
        path_config=str(root / "_config.yml"),
        confoverrides=settings | (french_settings(root) if language == "fr" else {}),
        freshenv=True,
        quiet=True,
        warningiserror=True,
        keep_going=True,
        tags=["accept"] if accept else [],
    )
    return outcome == 0


def build_editions(root: Path, site: Path, editions: list[Edition], **options: Any) -> bool:
    """Build each edition in a process and a folder of its own, then join them into one site."""
    shutil.rmtree(site, ignore_errors=True)
    folders = {edition: site.parent / edition.language / "html" for edition in editions}
    options["languages"] = [edition.language for edition in editions]
    with ProcessPoolExecutor(len(editions), get_context("spawn")) as pool:
        builds = [
            pool.submit(build_book, root, folder, edition.language, **options)
            for edition, folder in folders.items()
        ]
    for edition, folder in folders.items():
        if folder.exists():
            os.renames(folder, site / edition.folder)
    return all(build.result() for build in builds)


def build_notebooks(root: Path, site: Path, editions: list[Edition]) -> None:
    book_url = (os.environ.get("BOOK_URL") or "http://localhost:8000").rstrip("/") + "/"
    pyodide = Path(os.environ["PYODIDE_DIR"]) if os.environ.get("PYODIDE_DIR") else None
    if pyodide and not (pyodide / "pyodide.js").exists():
        sys.exit(f"PYODIDE_DIR is {pyodide}, which holds no pyodide.js.")
    wheel, others = build_wheel(root, site / "notebooks"), sorted(WHEELS.glob("*.whl"))
    notebooks = []
    for edition in editions:
        with speaking(edition.language):
            written = write_notebooks(site, edition, reading_order(root), book_url, wheel.name)
            write_bundle(site, edition, written, wheel, book_url)
        notebooks += written
    build_lite(site, notebooks, [wheel, *others], book_url, pyodide)
    write_manifest(site, wheel, others, pyodide_url(is_bundled=pyodide is not None))


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--accept", action="store_true", help="rewrite the records of outputs")
    add("--language", nargs="+", choices=EDITIONS, help="build only this edition")
    add("--draft", action="store_true", help="keep the site in spite of warnings and faulty twins")
    only = "a draft that executes only these pages, in their language unless one is chosen"
    add("--only", nargs="+", default=[], type=Path, metavar="PAGE", help=only)
    return parser.parse_args()


def main() -> None:
    arguments = read_arguments()
    start, root = time.perf_counter(), Path.cwd()
    site, is_draft = root / "_build" / "html", arguments.draft or arguments.only
    only = [page.stem for page in arguments.only]
    if unknown := set(only) - {Path(docname).name for docname in reading_order(root)}:
        sys.exit(f"_toc.yml lists no page named {', '.join(sorted(unknown))}.")
    of_pages = ["fr" if "french" in page.parts[:1] else "en" for page in arguments.only]
    languages = arguments.language or of_pages or EDITIONS
    editions = [edition for edition in EDITIONS.values() if edition.language in languages]
    if "fr" in languages and (faults := twin_faults(root)):
        print(*faults, sep="\n", file=sys.stderr)
        if not is_draft:
            sys.exit(FAULTY_TWINS)
    sound = build_editions(root, site, editions, accept=arguments.accept, only=only)
    is_rendered = all((site / edition.folder / "index.html").exists() for edition in editions)
    if sound or (is_draft and is_rendered):
        build_notebooks(root, site, editions)
    else:
        shutil.rmtree(site, ignore_errors=True)  # a site that failed must not be served
    if not sound:
        sys.exit("The build failed: see above.")
    seconds, address = time.perf_counter() - start, f"http://localhost:8000/{editions[0].folder}"
    print(f"Built in {seconds:.0f} s. Run `make serve`, and read it at {address}")


if __name__ == "__main__":
    main()
