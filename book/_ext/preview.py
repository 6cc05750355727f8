"""Show a page in the browser, and show it again whenever it is saved."""

import argparse
import sys
import time
import webbrowser
from pathlib import Path
from threading import Thread

from livereload import Server

from .build import build_editions, build_notebooks
from .editions import EDITIONS
from .french.twins import ENGLISH_ONLY, Twin
from .pages import reading_order


def render(twin: Twin, site: Path) -> None:
    """Bring the page up to date in both editions, so that the switch between them works."""
    start = time.perf_counter()
    folders = {edition: site / edition.folder for edition in EDITIONS.values()}
    build_editions(twin.root, folders, previewed=twin.docname, reuse=True)
    faults = [] if twin.docname in ENGLISH_ONLY else twin.stale() + twin.faults()
    print(*faults, f"Rendered in {time.perf_counter() - start:.1f} s.", sep="\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path, help="such as book/spectral/kernels.md, or its twin")
    parser.add_argument("--port", type=int, default=8001)
    arguments, root = parser.parse_args(), Path.cwd()
    twin, site = Twin.at(root, arguments.page), root / "_build" / "preview" / "html"
    if twin.docname not in reading_order(root):
        sys.exit(f"_toc.yml does not list {arguments.page}.")
    render(twin, site)
    if not (site / "index.html").exists():
        sys.exit("The page could not be rendered: see above.")
    # Only the live cells and the notebooks need this, so the page does not wait for it.
    Thread(target=build_notebooks, args=(root, site, [*EDITIONS.values()]), daemon=True).start()
    server = Server()
    for watched in (f"{twin.docname}.md", twin.file, "clustlib/**/*.py", "clustlib/**/*.toml"):
        server.watch(watched, lambda: render(twin, site))
    edition = EDITIONS["fr" if arguments.page.resolve() == root / twin.file else "en"]
    address = f"http://127.0.0.1:{arguments.port}/{edition.folder}{twin.docname}.html"
    print(f"Read it at {address}", flush=True)
    Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    try:
        server.serve(port=arguments.port, root=str(site))
    except OSError as error:
        sys.exit(f'Port {arguments.port}: {error.strerror}. Choose another: ARGS="--port 8002".')


if __name__ == "__main__":
    main()
