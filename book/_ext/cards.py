"""The question cards, as read from their source: a YAML file for each chapter."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from clustlib._language import LANGUAGES, typeset

NAME = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
MARKUP = re.compile(r"(\$[^$]+\$|`[^`]+`)")
KINDS = {"$": "math", "`": "code"}


@dataclass(frozen=True)
class Card:
    """``question`` and ``answer`` hold a text for each language."""

    id: str
    section: str
    question: dict[str, str]
    answer: dict[str, str]


@dataclass(frozen=True)
class Chapter:
    number: int
    title: dict[str, str]
    cards: list[Card]
    file: Path

    @property
    def label(self) -> str:
        """The label of the chapter's page."""
        return self.file.stem.partition("-")[2]


def read_deck(folder: Path) -> list[Chapter]:
    """Return the chapters in order, or raise a ``ValueError`` that names the file and the card."""
    chapters = []
    for file in sorted(folder.glob("*.y*ml")):
        try:
            chapters.append(_chapter(file))
        except (ValueError, yaml.YAMLError) as error:
            raise ValueError(f"{file.name}: {error}") from None
    if not chapters:
        raise ValueError(f"{folder} holds no YAML file of cards")
    for name, count in Counter(card.id for each in chapters for card in each.cards).items():
        if count > 1:
            raise ValueError(f"{count} cards have the id {name}: give the newer one its own")
    return chapters


def pieces(text: str, language: str) -> Iterator[tuple[str, str]]:
    """Cut a text into ``("text" | "math" | "code", content)``, with its punctuation set."""
    for position, piece in enumerate(MARKUP.split(text)):
        if position % 2:
            yield KINDS[piece[0]], piece[1:-1]
        elif piece:
            yield "text", (typeset(piece) if language == "fr" else piece).replace("'", "’")


def _chapter(file: Path) -> Chapter:
    number = file.name.partition("-")[0]
    if not number.isdigit():
        raise ValueError("start the file's name with its chapter's number, as in 03-programme.yaml")
    source = yaml.safe_load(file.read_text(encoding="utf-8"))
    _require_keys(source, ("title", "cards"), "the file")
    if not isinstance(source["cards"], list):
        raise ValueError("cards must be a list")
    cards = [_card(card, position) for position, card in enumerate(source["cards"], start=1)]
    return Chapter(int(number), _texts(source["title"], "the title"), cards, file)


def _card(source: Any, position: int) -> Card:
    _require_keys(source, ("id", "section", "question", "answer"), f"card {position}")
    for key in ("id", "section"):
        if not isinstance(source[key], str) or not NAME.fullmatch(source[key]):
            raise ValueError(f"the {key} of card {position} must be lower-case words and hyphens")
    question, answer = (
        _texts(source[side], f"the {side} of {source['id']}") for side in ("question", "answer")
    )
    return Card(source["id"], source["section"], question, answer)


def _texts(source: Any, place: str) -> dict[str, str]:
    _require_keys(source, LANGUAGES, place)
    for language, text in source.items():
        if not isinstance(text, str) or not text.strip():
            raise ValueError(f"{place} needs a text in {language}, written after >-")
        if re.search(r"[$`]", MARKUP.sub("", text)):
            raise ValueError(f"{place} leaves a $ or a ` unclosed in {language}")
    return {language: " ".join(text.split()) for language, text in source.items()}


def _require_keys(source: Any, keys: tuple[str, ...], place: str) -> None:
    if not isinstance(source, dict) or set(source) != set(keys):
        raise ValueError(f"{place} must have exactly the keys {', '.join(keys)}")
