"""A student who reviewed the decks of release 0.1.0 in Anki imports today's."""

from pathlib import Path

import pytest

from book._ext.anki import write_package
from book._ext.cards import LANGUAGES, read_deck

anki = pytest.importorskip("anki.collection", reason="needs Anki: run `make test WITH=anki`")
HERE = Path(__file__).parent


def import_package(collection, path):
    collection.import_anki_package(anki.ImportAnkiPackageRequest(package_path=str(path)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_card_is_doubled_and_a_review_is_kept(language, tmp_path):
    collection = anki.Collection(str(tmp_path / "collection.anki2"))
    import_package(collection, HERE / f"0.1.0/clustering-{language}.apkg")
    old_cards, decks = set(collection.find_cards("")), collection.decks.all_names_and_ids()
    old_texts = {card: collection.get_card(card).note().fields for card in old_cards}
    assert len(old_cards) == 154
    collection.decks.select(collection.get_card(min(old_cards)).did)
    card = collection.sched.getCard()
    collection.sched.answerCard(card, 4)
    card.load()

    deck = read_deck(HERE.parents[1] / "book/revision/cards")
    write_package(deck, language, tmp_path / "new.apkg")
    import_package(collection, tmp_path / "new.apkg")

    cards = set(collection.find_cards(""))
    assert old_cards <= cards and len(cards) == sum(len(chapter.cards) for chapter in deck)
    assert collection.decks.all_names_and_ids() == decks
    kept = collection.get_card(card.id)
    assert (kept.reps, kept.due, kept.ivl) == (1, card.due, card.ivl)
    corrected = [c for c, text in old_texts.items() if collection.get_card(c).note().fields != text]
    assert corrected
    collection.close()
