"""A right answer in a line of text, for a marking scheme."""

from ..answers import Answer, Choice, Number, Numbers, Partition, Subset
from .kinds.common import partition
from .page import Page
from .tex import Exact, rounded


def written(answer: Answer, page: Page) -> str:
    def number(x: Exact | float) -> str:
        text = f"≈\u00a0{rounded(x, 3)}" if isinstance(x, float) else str(x)
        return page.t(text.replace("-", "−"))

    comma = page.t(", ", " ; ")
    if isinstance(answer, Numbers):
        rows = answer.value if answer.headings()[0] else [answer.value]
        return " ".join(f"({comma.join(map(number, row))})" for row in rows)
    if isinstance(answer, Number):
        return number(answer.value)
    if isinstance(answer, Partition):
        return partition(answer.value, answer.individuals())
    assert isinstance(answer, Choice)
    labels = dict(answer.form(page.language)["options"])
    chosen = answer.value if isinstance(answer, Subset) else [answer.value]
    return comma.join(labels[str(option)] for option in chosen) or page.t("none", "aucune")
