"""Run pages through the gate without building the site, and save what they print and draw."""

import argparse
import base64
import io
import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageOps

from .execution import seconds
from .french.twins import Twin
from .gate import run_gate
from .pages import Page
from .records import printed_lines

EMBEDDED_PNG = re.compile(r"data:image/png;base64,([\w+/=]+)")


def save_outputs(page: Page, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    report, sheet = [], []
    for number, (place, cell) in enumerate(page.code_cells(), start=1):
        images = []
        for data in (output.get("data", {}) for output in cell.outputs):
            encoded = EMBEDDED_PNG.findall(data.get("text/html", "")) or [data.get("image/png")]
            images += [Image.open(io.BytesIO(base64.b64decode(png))) for png in encoded if png]
        if images:
            figure = images[0] if len(images) == 1 else _contact_sheet(images, columns=4)
            figure.save(folder / f"cell-{number}.png")
            sheet.append(images[0])
        if lines := printed_lines(cell):
            report += [f"## {place} ({seconds(cell):.1f} s)", *lines, ""]
    (folder / "outputs.md").write_text("\n".join(report), encoding="utf-8")
    if sheet:
        _contact_sheet(sheet, columns=3).save(folder / "sheet.png")


def _contact_sheet(images: Sequence[Image.Image], columns: int) -> Image.Image:
    width = 1920 // columns
    height = max(round(width * image.height / image.width) for image in images)
    sheet = Image.new("RGB", (1920, height * -(-len(images) // columns)), "white")
    for index, image in enumerate(images):
        row, column = divmod(index, columns)
        small = ImageOps.contain(image.convert("RGB"), (width, height))
        sheet.paste(small, (column * width, row * height))
    return sheet


def _read(root: Path, path: Path) -> Page:
    twin = Twin.at(root, path)
    if path.resolve() != root / twin.file:
        return Page.read(root, twin.docname)
    if faults := twin.faults():
        sys.exit("\n".join(faults))
    return Page.of_twin(twin)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="+", type=Path)
    parser.add_argument("--accept", action="store_true", help="rewrite the pages' records")
    arguments = parser.parse_args()
    root = Path.cwd()
    pages = [_read(root, path) for path in arguments.pages]
    faults = run_gate(pages, accept=arguments.accept)
    for page in pages:
        folder = Path("_build", "pages", "fr" if page.language == "fr" else "", page.name)
        save_outputs(page, root / folder)
        times = [(seconds(cell), place) for place, cell in page.code_cells()]
        slowest, place = max(times, default=(0, "no cell"))
        print(f"{sum(t for t, _ in times):.1f} s in all; slowest: {slowest:.1f} s at {place}")
        print(f"Outputs and figures: {folder.as_posix()}/")
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
