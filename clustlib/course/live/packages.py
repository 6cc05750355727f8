"""Downloads each package at the moment when it is first imported.

Pyodide's own loader fetches every dependency and compiles every extension module before any code
runs. Here only what is really imported is paid for, whichever function of clustlib imports it.
"""

import hashlib
import importlib
import io
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any
from zipfile import ZipFile


class Packages:
    """An import hook. ``catalog`` has the form of the ``packages`` of Pyodide's lock file.

    ``download(package)`` returns a package's archive, and ``link(path)`` loads a shared library.
    """

    def __init__(
        self,
        catalog: Mapping[str, Any],
        folder: Path,
        download: Callable[[Mapping[str, Any]], bytes],
        link: Callable[[str], None],
    ) -> None:
        self.catalog, self.folder, self.download, self.link = catalog, folder, download, link
        self.owners = {module: name for name in catalog for module in catalog[name]["imports"]}
        self.offered: set[str] = set()
        self.installed: set[str] = set()

    def offer(self, modules: Iterable[str]) -> None:
        """Let these modules and their dependencies be imported.

        The others stay absent: pandas would fetch 10 MB of pyarrow only to see whether it is there.
        """
        waiting = [self.owners[module] for module in modules if module in self.owners]
        while waiting:
            if (name := waiting.pop()) not in self.offered:
                self.offered.add(name)
                waiting += [
                    each.replace("_", "-").lower() for each in self.catalog[name]["depends"]
                ]

    def find_spec(self, module: str, *_: object) -> None:
        """Put the module's package in place, and let Python's own finders go on."""
        if (name := self.owners.get(module)) in self.offered:
            self._install(name)

    def _install(self, name: str) -> None:
        if name in self.installed:
            return
        package = self.catalog[name]
        for needed in package["depends"]:
            if _is_library(self.catalog.get(needed, {})):
                self._install(needed)
        with ZipFile(io.BytesIO(self.download(package))) as archive:
            archive.extractall(self.folder)
            for library in sorted(archive.namelist()) if _is_library(package) else []:
                self.link(str(self.folder / library))
        self.installed.add(name)
        importlib.invalidate_caches()


def is_intact(package: Mapping[str, Any], content: bytes) -> bool:
    return hashlib.sha256(content).hexdigest() == package["sha256"]


def _is_library(package: Mapping[str, Any]) -> bool:
    return package.get("package_type") == "shared_library"
