"""A page's MyST source, cut into the pieces that a twin shares or translates."""

import re
from dataclasses import dataclass
from typing import Any

import yaml

FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
FENCE = re.compile(
    r"^(?P<indent> *)(?P<ticks>`{3,})"
    r"(?P<kind>\{(?:code-cell|cell|literalinclude|raw|eval-rst)\}|\w+)"
    r"(?P<argument>.*)\n(?P<body>(?:.*\n)*?)(?P=indent)(?P=ticks) *$",
    re.MULTILINE,
)
HEADING = re.compile(r"^(?:\((?P<label>[^()\s]+)\)=\n+)?#+ (?P<title>.*)$", re.MULTILINE)


@dataclass(frozen=True)
class Section:
    """From one title to the next. ``name`` is its label, or failing that its title."""

    name: str
    label: str | None
    text: str


@dataclass(frozen=True)
class Cell:
    options: dict[str, Any]
    code: str

    @classmethod
    def parse(cls, body: str) -> "Cell":
        if head := FRONT_MATTER.match(body):
            return cls(yaml.safe_load(head[0][4:-4]), body[head.end() :])
        options, code = split_options(body)
        return cls(yaml.safe_load(re.sub(r"(?m)^:", "", options)) or {}, code)

    @property
    def is_hidden(self) -> bool:
        return "remove-cell" in self.options.get("tags", [])

    @property
    def id(self) -> str:
        return str(self.options.get("id"))

    @property
    def alt(self) -> str:
        return self.options.get("mystnb", {}).get("image", {}).get("alt", "")

    def written(self) -> str:
        head = yaml.safe_dump(self.options, allow_unicode=True, width=10_000)
        return f"```{{code-cell}} ipython3\n---\n{head}---\n{self.code}```"


def split_options(body: str) -> tuple[str, str]:
    """The leading ``:name: value`` lines of a directive's body, and the rest."""
    rest = re.sub(r"\A(?: *:[\w-]+:.*\n)*", "", body)
    return body.removesuffix(rest), rest


def sections(source: str) -> list[Section]:
    source = FRONT_MATTER.sub("", source)
    without_code = FENCE.sub(lambda fence: " " * len(fence[0]), source)
    titles = list(HEADING.finditer(without_code))
    cuts = [0, *(title.start() for title in titles[1:]), len(source)]
    return [
        Section(title["label"] or title["title"], title["label"], source[start:end])
        for title, start, end in zip(titles, cuts, cuts[1:], strict=False)
    ]
