from itertools import product

import numpy as np

from clustlib.course import check
from tests.course.drills.reading import after, agree, numbers, relations, tables


def test_relation_properties(instances):
    for drill in instances("relation-properties"):
        matrices = map(numbers, tables(drill.statement))
        for key, r, table in zip(
            ["first", "second"], matrices, tables(drill.solution), strict=True
        ):
            broken = [t for t in product(range(4), repeat=3) if r[t[:2]] * r[t[1:]] > r[t[::2]]]
            holds = {"R": r.trace() == 4, "S": (r == r.T).all(), "T": not broken}
            assert drill.answers[key] == [letter for letter in holds if holds[letter]]
            assert [
                tuple(int(x) - 1 for x in row[:3]) for row in table[1:] if row[3] == "0"
            ] == broken
            if broken:
                assert drill.fields["witness"].also == (np.array(broken) + 1).tolist()


def test_variable_relation(instances):
    for drill in instances("variable-relation"):
        r = relations(drill)[int(after("of variable ", drill.statement)) - 1]
        agree(np.equal.outer(*[drill.answers["classes"]] * 2), r)
        agree(drill.answers["row"], r[int(after("Write row ", drill.statement)) - 1])
        agree(drill.answers["pairs"], r.sum())
        agree(numbers(tables(drill.solution)[0]), r)


def test_answers_that_the_page_does_not_try():
    assert check("relations.not_reflexive", np.diag([0, 1])).status == "right"
    assert check("relations.not_reflexive", [[0]]).status == "wrong"
    assert check("relations.not_reflexive", np.eye(2)).status == "wrong"
    typed = {"divides": "r, t", "close": ["S", "R"], "parity": "TRS", "differs": "s"}
    assert check("relations.properties", typed).status == "right"
    assert check("relations.transitive", lambda r: np.all(r >= r @ r)).status == "right"
    assert check("relations.transitive", lambda r: np.array_equal(r, r @ r)).status == "wrong"
    assert check("relations.union", [0, 0, 1, 1], [0, 1, 0, 1]).status == "right"
