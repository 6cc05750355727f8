"""The page and Python give the same verdict, word for word."""

import importlib
import json
import pkgutil
import random
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from clustlib.course import drills, exercises
from clustlib.course.answers import Answers
from clustlib.course.reading import Reader
from clustlib.course.wording import sentences

JUDGE = Path(__file__).parents[2] / "book/_static/drills/judge.js"
SCRIPT = f"""
import {{ readFileSync }} from "node:fs";
import {{ judge }} from {json.dumps(JUDGE.as_uri())};
const verdicts = JSON.parse(readFileSync(0, "utf8")).flatMap(([field, sentences, attempts]) =>
  attempts.map((typed) => judge([field], [typed], sentences)[0].message));
console.log(JSON.stringify(verdicts));
"""
ODD = ["abc", "1/0", "1e999", "1 1/2", "1 250", "−√2/2", "2*sqrt(3)", "1/2/3", ",", "-", "9" * 99]


def spellings(x, rng):
    places = rng.randrange(5)
    return rng.choice(
        [
            repr(x),
            f"{x:.{places}f}".replace(".", ","),
            f"{round(x * 12)} / 12",
            f"{x + rng.choice([-0.012, -0.005, 0.0007, 0.008, 1]):.4f}",
            "".join(rng.choices("012.,/-e √()", k=3)) + "1",
            rng.choice(ODD),
        ]
    )


def attempts(field, rng):
    """What a student might type: the right answers, the usual mistakes, and slips of each."""
    for value in [*field["rights"], *(wrong for wrong, _ in field["mistakes"])]:
        if field["kind"] in ("choice", "subset"):
            options = [option for option, _ in field["options"]]
            yield [value] if field["kind"] == "choice" else value or options
            for _ in range(3):
                size = 1 if field["kind"] == "choice" else rng.randint(1, len(options))
                yield sorted(rng.sample(options, size), key=options.index)
            continue
        yield list(map(str, value))
        for _ in range(4):
            typed, at = list(map(str, value)), rng.randrange(len(value))
            is_partition = field["kind"] == "partition"
            typed[at] = rng.choice("012xX") if is_partition else spellings(value[at], rng)
            yield typed


def as_given(field, typed):
    if field["kind"] in ("number", "choice"):
        return typed[0]
    width = len(field.get("names", []))
    return (
        [typed[at : at + width] for at in range(0, len(typed), width)]
        if field.get("rows")
        else typed
    )


def every_answer():
    for name in drills.names():
        for seed, language in enumerate(["en", "fr", "en"]):
            yield from ((a, language) for a in drills.draw(name, seed, language).fields.values())
    for module in pkgutil.iter_modules(exercises.__path__, f"{exercises.__name__}."):
        for declared in vars(importlib.import_module(module.name)).values():
            if isinstance(declared, Answers):
                yield from ((answer, "en") for answer in declared.boxes())


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_python_and_javascript_judge_alike():
    rng, cases, wanted = random.Random(0), [], []
    for answer, language in every_answer():
        field, reader = answer.export(language), Reader(language, typed=True)
        typed = list(attempts(field, rng))
        cases.append([field, sentences(language), typed])
        wanted += [answer.fault(as_given(field, each), reader) or "" for each in typed]
    command = ["node", "--input-type=module", "--eval", SCRIPT]
    run = subprocess.run(command, input=json.dumps(cases).encode(), capture_output=True, check=True)
    assert json.loads(run.stdout) == wanted
    seen = Counter(message[:12] for message in wanted)
    for key in ("number", "finite", "precision", "entry", "lacking", "extra", "again"):
        assert seen[sentences("en")[key][:12]]
    assert seen[""] > 500
