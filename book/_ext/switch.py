"""The ways from one edition to the other: each page's twin, and the old addresses of the exams."""

from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from .editions import EDITIONS

# These English-edition pages were in French. Their labels had `-fr` after the page's name.
MOVED = {f"book/revision/exam-{number}-fr": f"book/revision/exam-{number}" for number in (1, 2)}
REDIRECT = """\
<!DOCTYPE html>
<html lang="fr"><meta charset="utf-8"><title>Examen blanc</title>
<script>location.replace("{address}" + location.hash.replace("{old}", "{new}"))</script>
<a href="{address}">Ce sujet se trouve dans l’édition française.</a></html>
"""


def name_twin(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    """The layout writes a link to it, from which switch.js makes the switch."""
    root = "../" * page.count("/") + EDITIONS[app.config.language].to_site
    for language in set(app.config.languages) - {app.config.language}:
        address = f"{root}{EDITIONS[language].folder}{page}.html"
        context["twin"] = {"language": language, "address": address}


def keep_old_addresses(app: Sphinx, error: Exception | None) -> None:
    for old, new in MOVED.items():
        if app.config.language == "en" and new in app.env.found_docs and error is None:
            address = f"{'../' * old.count('/')}{EDITIONS['fr'].folder}{new}.html"
            html = REDIRECT.format(address=address, old=Path(old).name, new=Path(new).name)
            (app.outdir / f"{old}.html").write_text(html, encoding="utf-8")


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_config_value("languages", [], "")
    app.connect("html-page-context", name_twin)
    app.connect("build-finished", keep_old_addresses)
    return {"parallel_read_safe": True}
