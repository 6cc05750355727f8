"""Citations and the bibliography, with French words between the names."""

from dataclasses import dataclass, field
from typing import Any

from pybtex.plugin import register_plugin
from pybtex.style.formatting.plain import Style
from pybtex.style.template import names, sentence
from sphinx.application import Sphinx
from sphinxcontrib.bibtex import plugin
from sphinxcontrib.bibtex.style.referencing import PersonStyle
from sphinxcontrib.bibtex.style.referencing.author_year import AuthorYearReferenceStyle


@dataclass
class Citations(AuthorYearReferenceStyle):
    person: PersonStyle = field(default_factory=lambda: PersonStyle(sep2=" et ", last_sep=" et "))


class Entries(Style):
    def format_names(self, role: str, as_sentence: bool = True) -> Any:
        people = names(role, sep=", ", sep2=" et ", last_sep=" et ")
        return sentence[people] if as_sentence else people


def setup(app: Sphinx) -> dict[str, Any]:
    plugin.register_plugin("sphinxcontrib.bibtex.style.referencing", "french", Citations)
    register_plugin("pybtex.style.formatting", "french", Entries)
    return {"parallel_read_safe": True}
