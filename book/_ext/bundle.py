"""What a student downloads to work without the repository: notebooks, the wheel, install steps."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from hatchling.builders.wheel import WheelBuilder

from .editions import Edition
from .words import WORDS

NAME = "clustering-notebooks"
STEPS = """\
{before}

Windows

    py -m venv .venv
    .venv\\Scripts\\python -m pip install --prefer-binary {wheel} jupyterlab
    .venv\\Scripts\\python -m jupyterlab

macOS, Linux

    python3 -m venv .venv
    .venv/bin/python -m pip install --prefer-binary {wheel} jupyterlab
    .venv/bin/python -m jupyterlab

{after} {url}
"""


def build_wheel(root: Path, folder: Path) -> Path:
    return Path(next(iter(WheelBuilder(str(root)).build(directory=str(folder)))))


def write_bundle(
    site: Path, edition: Edition, notebooks: list[Path], wheel: Path, book_url: str
) -> None:
    name, words, url = NAME + edition.suffix, WORDS[edition.language], book_url + edition.folder
    steps = STEPS.format(before=words["unzip"], wheel=wheel.name, after=words["next time"], url=url)
    with ZipFile(site / edition.folder / "notebooks" / f"{name}.zip", "w", ZIP_DEFLATED) as archive:
        archive.writestr(f"{name}/{words['read me']}", steps)
        for path in [*notebooks, wheel]:
            archive.write(path, f"{name}/{path.name}")
