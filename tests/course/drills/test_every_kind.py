import hashlib
import json
import re
from collections import Counter
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import pytest

from clustlib.course.answers import Number, Numbers, Partition
from clustlib.course.drills import KINDS, Drill, draw, names
from clustlib.course.drills.drill import Kind
from clustlib.course.reading import Reader
from tests.course.drills.reading import SEEDS, equalities, instances, sets

FINGERPRINTS = json.loads(Path(__file__).with_name("fingerprints.json").read_text())
WORKINGS = json.loads(Path(__file__).with_name("workings.json").read_text())
# These solutions argue from tables alone, which the tests of their part compare.
NO_ARITHMETIC = {"relation-properties", "best-partition", "strong-forms", "tree-reading"}
each_kind = pytest.mark.parametrize("name", names())


def fingerprint(values):
    text = re.sub(r"(\.\d{6})\d+", r"\1", str(values))
    return hashlib.sha256(text.encode()).hexdigest()[:12]


@each_kind
def test_each_equality_of_a_solution_holds(name):
    count = 0
    for drill in instances(name):
        for formula, members in equalities(drill.solution):
            assert all(abs(x - members[0][0]) <= slack for x, slack in members), formula
            count += 1
    assert count >= len(SEEDS) or name in NO_ARITHMETIC


@each_kind
def test_the_solution_states_each_partition(name):
    for drill in instances(name):
        shown = [sets(text) for text in re.split(r"\n\n", drill.solution)]
        for field in drill.fields.values():
            if isinstance(field, Partition):
                people = field.individuals()
                wanted = {
                    frozenset(p for p, q in zip(people, field.value, strict=True) if q == label)
                    for label in field.value
                }
                assert any(set(map(frozenset, groups)) == wanted for groups in shown)


@each_kind
def test_instances_differ_and_cannot_be_guessed(name):
    drills = instances(name)
    assert len({drill.statement for drill in drills}) >= 140
    commonest = Counter(str(drill.answers) for drill in drills).most_common(1)[0][1]
    assert commonest <= 0.2 * len(drills)
    for key in drills[0].fields:
        alone = Counter(str(drill.answers[key]) for drill in drills).most_common(1)[0][1]
        assert alone <= 0.6 * len(drills), key


@each_kind
def test_zero_is_not_a_rounded_answer(name):
    for drill in instances(name):
        for field in drill.fields.values():
            if type(field) is Number and field.value:
                assert field.fault(0, Reader()), field.prompt


@each_kind
def test_a_seed_keeps_its_instance(name):
    """If this must change, say so in CHANGELOG.md: a teacher's seed then gives other papers."""
    values = [[field.rights()[0] for field in d.fields.values()] for d in instances(name)]
    assert fingerprint(values) == FINGERPRINTS[name]


@each_kind
def test_a_seed_keeps_its_working(name):
    """A record, not a proof: the formulas, tables, numbers and usual mistakes, without the prose.

    After a change that is meant, read a few instances and copy the new value to workings.json.
    """
    shown = []
    for drill in (draw(name, seed) for seed in range(20)):
        text = "\n".join([drill.statement, drill.solution, *drill.key.values()])
        shown += re.findall(r"\$[^$]+\$|\*\*[^*]+\*\*|\n\|.*|[-−]?\d+", text)
        for field in drill.fields.values():
            shown += [field.prompt.split("$")[1::2], getattr(field, "decimals", None)]
            shown += [field.rights(), [wrong for wrong, _ in field.wrongs()]]
    assert fingerprint(shown) == WORKINGS[name]


@each_kind
def test_right_answers_pass_and_usual_mistakes_are_named(name):
    named = 0
    for drill in instances(name)[:25]:
        assert drill.check(**drill.answers)
        for key, field in drill.fields.items():
            for wrong, _ in field.mistakes:
                verdict = drill.check(**drill.answers | {key: wrong})
                assert verdict or any(message in verdict.message for _, message in field.mistakes)
                named += not verdict
            if type(field) is Number:
                assert not drill.check(**drill.answers | {key: field.value + 0.05})
                typed = f"{float(field.value):.{field.decimals or 2}f}".replace(".", ",")
                assert field.fault(typed, Reader(typed=True)) is None
    assert named >= 10


@each_kind
def test_french_has_the_same_data_and_its_own_typography(name):
    def data(text):
        text = re.sub(r"<div.*", "", text).replace("{,}", ".")
        return sorted(re.findall(r"\d+", text))

    for seed, english in enumerate(instances(name)[:15]):
        french = draw(name, seed, "fr")
        assert french.answers == english.answers
        assert data(french.statement) == data(english.statement)
        messages = [
            m for f in french.fields.values() for m in (f.hint, *(m for _, m in f.mistakes))
        ]
        text = re.sub(r"<div.*", "", "\n".join([french.statement, french.solution, *messages]))
        assert not re.search(r"\d\.\d", text)
        prose = re.sub(r"\$+[^$]*\$+|:-:", "x", text)
        assert not re.search(r"'|[\w ][:;?!](?! \|)|\b(the|and|of|is)\b", prose)
        assert not re.search(r"écarts?-type|fonction objectif|score|coût (négatif|positif)", prose)


@each_kind
def test_pictures_are_well_formed_and_described(name):
    drill = instances(name)[0]
    for svg in re.findall(r"<svg.*</svg>", drill.statement + "\n" + drill.solution):
        assert ElementTree.fromstring(svg).get("aria-label")


def test_the_catalogue():
    assert len(names()) == 39
    assert all(kind.title["en"] and kind.title["fr"] for kind in KINDS.values())


def test_a_key_names_its_numbers_and_gives_their_decimals():
    wallace = Numbers([Fraction(1, 3), Fraction(2, 5)], names="WV", decimals=2, prompt="")
    drill = Drill("pair-counts", "fr", "", "", {"wallace": wallace})
    assert " ".join(drill.key["wallace"].split()) == "W : 1/3 ≈ 0,33 ; V : 2/5 = 0,4"


def test_a_missing_answer_is_not_a_wrong_one():
    drill = draw("ward", 0)
    verdict = drill.check(heights=drill.answers["heights"])
    assert verdict.status == "unanswered"
    assert "classes" in verdict.message


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: draw("wart", 0), "did you mean 'ward'"),
        (lambda: draw("ward", 0, "de"), "'en' or 'fr'"),
        (lambda: draw("ward", None), "seed must be"),
        (lambda: draw("ward", 0).check(height=1), "give heights, classes"),
    ],
)
def test_bad_input_is_named(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_a_drill_asks_for_its_finest_precision_and_reads_text():
    fields = {"n": Number(2, prompt=""), "p": Number(Fraction(1, 3), decimals=3, prompt="")}
    drill = Kind("made", "", {}, 1, lambda *_: fields).draw(0, "en")
    assert "at least three decimals" in drill.statement
    assert drill.check(n="2", p="0,333")
