from itertools import product

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from clustlib.partitions import as_labels
from clustlib.relations import (
    majority_relation,
    partition_of,
    relation_of,
    relation_properties,
    symmetric_difference,
)

ON_THREE = [np.reshape(cells, (3, 3)) for cells in product([False, True], repeat=9)]


def test_properties_and_witnesses_follow_the_definitions_on_every_small_relation():
    for r in ON_THREE:
        found = relation_properties(r)
        faults = [
            [(i,) for i in range(3) if not r[i, i]],
            [(i, j) for i, j in product(range(3), repeat=2) if r[i, j] and not r[j, i]],
            [(i, j, k) for i, j, k in np.ndindex(3, 3, 3) if r[i, j] and r[j, k] and not r[i, k]],
        ]
        witnesses = found.reflexivity_witness, found.symmetry_witness, found.transitivity_witness
        assert [found.reflexive, found.symmetric, found.transitive] == [not f for f in faults]
        for witness, possible in zip(witnesses, faults, strict=True):
            assert witness in (possible or [None])


def test_exactly_the_five_equivalences_on_three_individuals_have_classes():
    equivalences = [r for r in ON_THREE if relation_properties(r).equivalence]
    assert len(equivalences) == 5
    for r in ON_THREE:
        if relation_properties(r).equivalence:
            assert np.array_equal(relation_of(partition_of(r)), r)
        else:
            with pytest.raises(ValueError, match="not (reflexive|symmetric|transitive)"):
                partition_of(r)


@given(st.lists(st.sampled_from("abcd"), min_size=1, max_size=30))
def test_a_variable_gives_an_equivalence_whose_classes_are_its_categories(values):
    relation = relation_of(values)
    assert relation.tolist() == [[x == y for y in values] for x in values]
    assert relation_properties(relation).equivalence
    assert partition_of(relation).tolist() == as_labels(values).tolist()


def test_a_fault_behind_256_paths_is_found_in_a_matrix_of_bytes():
    relation = np.ones((258, 258), dtype=np.uint8)
    relation[0, 257] = 0
    assert relation_properties(relation).transitivity_witness == (0, 1, 257)


def test_witnesses_take_the_names_of_a_data_frame():
    table = pd.DataFrame([[0, 1], [0, 1]], index=["x", "y"], columns=["x", "y"])
    assert repr(relation_properties(table)).splitlines() == [
        "not reflexive: x R x is false",
        "not symmetric: x R y, but not y R x",
        "transitive",
    ]


@given(st.sampled_from(ON_THREE), st.sampled_from(ON_THREE))
def test_symmetric_difference_is_that_of_sets(r, s):
    def pairs(relation):
        return set(map(tuple, np.argwhere(relation)))

    assert pairs(symmetric_difference(r, s)) == pairs(r) ^ pairs(s)


@given(st.lists(st.sampled_from(ON_THREE), min_size=1, max_size=6))
def test_no_relation_is_nearer_to_the_voters_than_their_majority(voters):
    distances = (np.array(ON_THREE)[:, None] != np.array(voters)).sum(axis=(1, 2, 3))
    assert (majority_relation(iter(voters)) != np.array(voters)).sum() == distances.min()


def test_relations_are_aligned_by_name():
    r = pd.DataFrame(np.tri(3), list("abc"), list("abc"))
    shuffled = r.loc[list("cab"), list("bca")]
    assert not symmetric_difference(r, shuffled).any()
    assert np.array_equal(majority_relation([r, shuffled]), r)
    assert relation_properties(shuffled, "abc").symmetry_witness == ("c", "a")
    assert partition_of(r * r.T).by_name.to_dict() == {"a": 0, "b": 1, "c": 2}
    with pytest.raises(ValueError, match="lacks the row named 'c'"):
        symmetric_difference(r, r.rename({"c": "d"}).rename(columns={"c": "d"}))


def test_a_tie_is_no_majority():
    assert majority_relation([np.ones((2, 2)), np.eye(2)]).tolist() == np.eye(2).tolist()


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (relation_of, (["a", None],), "missing value at position 1"),
        (relation_of, (np.zeros(10_001),), "limit of 10.000.*cl.compare"),
        (relation_properties, ([0, 0, 1],), "square.*relation_of"),
        (relation_properties, ([[1, 2], [0, 1]],), r"relation\[0, 1\] is 2"),
        (relation_properties, ([[1, np.nan], [0, 1]],), "row 0, column 1"),
        (relation_properties, (np.eye(2), "abc"), "3 names for 2"),
        (relation_properties, (np.zeros((0, 0), dtype=bool),), "no rows"),
        (symmetric_difference, (np.eye(2), np.eye(3)), "on 3 individuals"),
        (majority_relation, ([],), "empty"),
        (majority_relation, (pd.DataFrame({"x": [1]}),), "list of matrices"),
    ],
)
def test_refusals(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)
