"""The question cards as an Anki package, one for each language."""

from collections.abc import Mapping
from html import escape
from pathlib import Path

import genanki

from .cards import Chapter, pieces

# Anki knows a deck by its name, a note type by its number and a note by the card's id. If one of
# them changed, importing a newer package would duplicate a student's cards, not update them.
MODEL_ID = 1_764_203_511
DECK_IDS = {"en": 1_764_203_512, "fr": 1_764_203_513}
DECK_NAMES = {"en": "Clustering (English)", "fr": "Classification non supervisée (français)"}
FORMATS = {"text": "{}", "math": r"\({}\)", "code": "<code>{}</code>"}
MODEL = genanki.Model(
    MODEL_ID,
    "Clustering card",
    fields=[{"name": "Question"}, {"name": "Answer"}, {"name": "Chapter"}],
    templates=[
        {
            "name": "Card",
            "qfmt": "<p><small>{{Chapter}}</small></p>{{Question}}",
            "afmt": '{{FrontSide}}<hr id="answer">{{Answer}}',
        }
    ],
    css=".card { font: 20px/1.5 sans-serif; max-width: 36em; margin: 1em auto; padding: 0 1em; }",
)


def write_package(
    chapters: list[Chapter], language: str, path: Path, numbers: Mapping[str, int | None] = {}
) -> None:
    """``numbers`` gives each chapter's place in the contents, if it is not that of its file."""
    deck = genanki.Deck(DECK_IDS[language], DECK_NAMES[language])
    for chapter in chapters:
        heading = f"{numbers.get(chapter.label) or chapter.number}. {chapter.title[language]}"
        for card in chapter.cards:
            texts = (card.question[language], card.answer[language], heading)
            note = genanki.Note(
                MODEL,
                fields=[_field(text, language) for text in texts],
                tags=[f"clustering::{chapter.number:02}"],
                guid=genanki.guid_for("clustering", language, card.id),
                due=len(deck.notes),  # new cards come in the order of the book
            )
            deck.add_note(note)
    path.parent.mkdir(parents=True, exist_ok=True)
    genanki.Package(deck).write_to_file(path)


def _field(text: str, language: str) -> str:
    return "".join(FORMATS[kind].format(escape(piece)) for kind, piece in pieces(text, language))
