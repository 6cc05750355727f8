"""The Python side of ``book/_static/live/worker.js``. The two speak in JSON."""

import builtins
import json
import logging
import os
import site
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from .names import names_of
from .needs import Cell
from .packages import Packages, is_intact
from .session import Session


class Worker:
    """``host`` is the script's side: ``send``, ``download``, ``fail``, ``link`` and ``noInput``."""

    def __init__(self, host: Any, catalog: str, modules: str) -> None:
        self.host = host
        self.session = Session(lambda record: host.send(json.dumps(record)))
        folder = Path(site.getsitepackages()[0])
        self.packages = Packages(json.loads(catalog), folder, self._download, host.link)
        self.packages.offer(json.loads(modules))
        sys.meta_path.insert(0, self.packages)
        os.environ["MPLBACKEND"] = f"module://{__package__}.backend"
        # The font cache is built at every start here, and its notice looks like an error.
        logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)
        builtins.input = self._refuse_input

    def plan(self, cells: str, target: str) -> str:
        page = [Cell(*fields) for fields in json.loads(cells)]
        for cell in page:
            with suppress(SyntaxError, ValueError):
                self.packages.offer(names_of(cell.source).modules)
        steps = self.session.plan(page, target)
        needs = self.session.needs
        reads = steps[:-1] + [id for step in steps for id in needs[step].imports.values()]
        cells_by_id = {id: needs[id].cells for id in needs}
        return json.dumps({"steps": steps, "reads": reads, "needs": cells_by_id})

    def run(self, id: str, quiet: bool) -> str:
        return self.session.run(id, quiet=quiet)

    def forget(self) -> None:
        self.session.forget()

    def _download(self, package: Mapping[str, Any]) -> bytes:
        answer = self.host.download(package["name"], package["file_name"])
        content = b"" if answer is None else answer.to_bytes()
        if not is_intact(package, content):
            self.host.fail(package["name"])  # the page ends this worker, and offers to try again
            raise KeyboardInterrupt
        return content

    def _refuse_input(self, prompt: object = "", /) -> str:
        raise RuntimeError(self.host.noInput)
