"""The source of the cards, the Anki packages, and the deck in a tiny book."""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml
from bs4 import BeautifulSoup

from book._ext.anki import write_package
from book._ext.cards import LANGUAGES, pieces, read_deck
from book._ext.chapters import NOTEBOOKS

ROOT = Path(__file__).parents[2]
CARD = {
    "id": "pairs",
    "section": "somewhere",
    "question": {"en": "Is <b> & $i<j$ fine?", "fr": "Qu'est-ce que « $i : j$ » ?"},
    "answer": {"en": "Call `f(<x>)`.", "fr": "Oui : 5 %."},
}


@pytest.fixture(scope="module")
def deck():
    return read_deck(ROOT / "book/revision/cards")


def cards_of(deck):
    return [card for chapter in deck for card in chapter.cards]


def write_cards(folder, *cards):
    folder.mkdir(exist_ok=True)
    source = {"title": {"en": "Tiny", "fr": "Petit"}, "cards": list(cards)}
    (folder / "01-tiny.yaml").write_text(yaml.safe_dump(source), encoding="utf-8")
    return folder


def opened(package):
    """Return the notes of a package as (guid, fields), its decks by id, and its note types' ids."""
    with ZipFile(package) as archive:
        file = archive.extract("collection.anki2", package.parent)
    with closing(sqlite3.connect(file)) as database:
        query = "select guid, flds from notes join cards on nid = notes.id order by due"
        notes = [(guid, fields.split("\x1f")) for guid, fields in database.execute(query)]
        decks, models = map(
            json.loads, database.execute("select decks, models from col").fetchone()
        )
    return notes, decks, list(models)


def test_every_chapter_has_cards_that_lead_to_its_own_sections(deck):
    assert [chapter.number for chapter in deck] == list(range(1, len(NOTEBOOKS) + 1))
    for chapter in deck:
        page = next(ROOT.glob(f"book/*/{chapter.file.stem[3:]}.md")).read_text(encoding="utf-8")
        assert chapter.cards
        assert [card.section for card in chapter.cards if f"({card.section})=" not in page] == []


def test_no_published_id_is_lost_and_new_ones_are_listed(deck):
    published = Path(__file__).with_name("card_ids.txt").read_text().split()
    assert {card.id for card in cards_of(deck)} == set(published), "see docs/revision.md"


def test_both_languages_hold_the_same_formulas(deck):
    def formulas(text):
        return sorted(re.findall(r"\$[^$]+\$", text.replace("{,}", ".")))

    for card in cards_of(deck):
        for side in (card.question, card.answer):
            assert formulas(side["en"]) == formulas(side["fr"]), card.id


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ([CARD, CARD], "2 cards have the id pairs"),
        ([CARD | {"id": "Two words"}], "01-tiny.yaml: the id of card 1"),
        ([CARD | {"anwser": ""}], "card 1 must have exactly the keys"),
        ([CARD | {"answer": {"en": "Yes."}}], "answer of pairs must have exactly the keys en, fr"),
        ([CARD | {"answer": {"en": True, "fr": "Oui."}}], "needs a text in en"),
        ([CARD | {"answer": {"en": "$x$", "fr": "$x"}}], "unclosed in fr"),
    ],
)
def test_a_faulty_card_is_refused_by_name(tmp_path, cards, words):
    with pytest.raises(ValueError, match=words):
        read_deck(write_cards(tmp_path, *cards))


def test_a_missing_or_unreadable_source_is_refused(tmp_path):
    with pytest.raises(ValueError, match="no YAML file"):
        read_deck(tmp_path)
    (tmp_path / "02-broken.yaml").write_text("title: a: b")
    with pytest.raises(ValueError, match="02-broken.yaml"):
        read_deck(tmp_path)


def test_french_punctuation_is_set_outside_formulas():
    assert list(pieces(CARD["question"]["fr"], "fr")) == [
        ("text", "Qu’est-ce que «\xa0"),
        ("math", "i : j"),
        ("text", "\xa0»\u202f?"),
    ]


def test_anki_gets_escaped_text_and_its_own_delimiters(tmp_path):
    write_package(read_deck(write_cards(tmp_path, CARD)), "en", tmp_path / "deck.apkg")
    [(_, fields)] = opened(tmp_path / "deck.apkg")[0]
    question, answer = r"Is &lt;b&gt; &amp; \(i&lt;j\) fine?", "Call <code>f(&lt;x&gt;)</code>."
    assert fields == [question, answer, "1. Tiny"]


def test_a_reworded_and_moved_card_keeps_its_published_identity_in_anki(tmp_path):
    reworded = CARD | {"question": {"en": "New?", "fr": "Neuf ?"}}
    source = read_deck(write_cards(tmp_path, CARD | {"id": "newcomer"}, reworded))
    published = {"en": ("hVgaZhM%GW", "1764203512"), "fr": ("NUfLzj!r8V", "1764203513")}
    for language, (guid, deck_id) in published.items():
        write_package(source, language, tmp_path / "deck.apkg")
        notes, decks, models = opened(tmp_path / "deck.apkg")
        assert (notes[1][0], models) == (guid, ["1764203511"])
        assert deck_id in decks


@pytest.mark.filterwarnings("error::UserWarning")  # genanki warns of text that looks like a tag
def test_the_real_packages_hold_every_card_once(deck, tmp_path):
    guids = set()
    for language in LANGUAGES:
        write_package(deck, language, tmp_path / "deck.apkg")
        notes = opened(tmp_path / "deck.apkg")[0]
        for card, (guid, (question, answer, _)) in zip(cards_of(deck), notes, strict=True):
            source = card.question[language] + card.answer[language]
            assert 2 * (question + answer).count(r"\(") == source.count("$")
            guids.add(guid)
    assert len(guids) == 2 * len(cards_of(deck))


def build(root, card):
    write_cards(root / "cards", card)
    (root / "conf.py").write_text("extensions = ['myst_parser', 'book._ext.deck']")
    page = "(somewhere)=\n# A title\n\n```{deck} cards\n```\n\n```{toctree}\nother\n```\n"
    (root / "index.md").write_text(page)
    (root / "other.md").write_text("# Other\n")
    command = [sys.executable, "-m", "sphinx", "-qW", root, root / "html"]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_the_page_lists_the_cards_offers_the_packages_and_alone_loads_the_player(tmp_path):
    run = build(tmp_path, CARD)
    assert run.returncode == 0, run.stderr
    html = (tmp_path / "html/index.html").read_text(encoding="utf-8")
    page = BeautifulSoup(html, "html.parser")
    assert page.select_one("#card-pairs [lang=en] .deck-question").text == r"Is <b> & \(i<j\) fine?"
    assert page.select_one("#card-pairs a[href='#somewhere']").text == "A title"
    packages = [tmp_path / "html" / link["href"] for link in page.select("a[download]")]
    assert [opened(package)[0][0][1][2] for package in packages] == ["1. Tiny", "1. Petit"]
    assert "cards/main.js" in html
    assert "cards/main.js" not in (tmp_path / "html/other.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("fault", "word"), [({"section": "nowhere"}, "nowhere"), ({"id": 3}, "id")]
)
def test_a_broken_label_or_card_fails_the_build(tmp_path, fault, word):
    run = build(tmp_path, CARD | fault)
    assert run.returncode != 0
    assert "01-tiny.yaml" in run.stderr and word in run.stderr
