"""Mock exam 1: each function reads an exercise's data, and checks what its solution says."""

from functools import partial
from itertools import combinations
from math import comb

import numpy as np

import clustlib as cl
from clustlib.course import expect

from .reading import ORIGIN, exercise

claim = partial(expect, origin=ORIGIN)


def food_vans() -> None:
    statement, solution = exercise("exam-1", 1)
    table = statement.table()
    relations = [cl.relation_of(column) for column in zip(*table, strict=True)]
    for relation, words in zip(relations, ["classes are", "$R_1$;", "$R_2$;"], strict=True):
        claim("an R_k", cl.partition_of(relation), solution.partition(words, "ABCDE"))
    differences = [np.sum(cl.symmetric_difference(relations[0], other)) for other in relations]
    solution.says("R_2| = #$", differences[1])
    costs = np.asarray(cl.aggregation_costs(table))
    pairs = costs[np.triu_indices(len(table), 1)]
    claim("the costs", pairs, solution.triangle())
    majority = np.asarray(cl.majority_relation(relations))
    claim("the majority on AC, CD, AD", majority[[0, 2, 0], [2, 3, 3]], [True, True, False])
    solution.says("= #$ variables and …= #$ inequalities", len(pairs), 3 * comb(len(table), 3))
    solution.says("add up to $#$", np.minimum(pairs, 0).sum())
    best = solution.partition("The partition", "ABCDE")
    claim("the only consensus", cl.best_partitions(costs), [best])
    consensus = cl.aggregate(table)
    solution.says("costs $-…= #$", consensus.cost)
    solution.says("$D = # + # + # = #$", differences, consensus.disagreements)


def reference_and_heuristic() -> None:
    statement, solution = exercise("exam-1", 2)
    counts = np.array(statement.table(), dtype=int)
    u, z = (np.repeat(each.ravel(), counts.ravel()) for each in np.indices(counts.shape))
    found = cl.compare(u, z)
    solution.says("$a = …= #$…$b = #$, $c = #$ and $d = #$", found.a, found.b, found.c, found.d)
    solution.says("(a + b) = #$ and …(a + c) = #$", found.wallace)
    solution.says("I_J = #$, $I_D = #$ and $I_R = #$", found.jaccard, found.dice, found.rand)
    halves = combinations(range(len(u)), counts[0].sum())
    by_chance = np.mean([cl.compare(np.isin(range(len(u)), half), z).a for half in halves])
    solution.says("$a_0 = …= #$", by_chance)
    numerator, denominator = solution.read(r"= \frac{#}{#}.")
    claim("the adjusted index", found.adjusted_rand, numerator / denominator)


def houses() -> None:
    statement, solution = exercise("exam-1", 3)
    x = np.array(statement.read("positions $#$"))

    def squares(*rows: int) -> float:
        return len(rows) * cl.decompose_inertia(x[list(rows)], [0] * len(rows)).total

    solution.says("$g = #$ and $n I = …= #$", x.mean(), squares(*range(5)))
    solution.says("$P(5, 2) = …= #$", cl.stirling(len(x), 2))
    states = list(cl.lloyd_steps(x, statement.read("$c_1 = #$ and $c_2 = #$")))
    rounds = [solution.partition(words, x) for words in ("first round", "The second gives")]
    claim("the rounds", [state.labels for state in states], rounds)
    solution.says("centres $#$ and $#$…centres $#$ and $#$", [state.centers for state in states])
    split = cl.decompose_inertia(x, states[-1].labels)
    solution.says("squares is $# + # = #$", squares(0, 1), squares(2, 3, 4), 5 * split.within)
    solution.says("$I = #$…$I_W = #$…I_W = #$", split.total, split.within, split.between)
    tree = cl.agglomerate(x, "ward")
    heights, next_best = zip(*solution.table(), strict=True)
    claim("Ward's heights", tree.heights, heights)
    claim("Ward's cuts", [tree.cut(k=3), tree.cut(k=2)], [[0, 0, 1, 1, 2], [0, 0, 0, 0, 1]])
    rivals = [squares(1, 2), squares(0, 1, 2) - squares(0, 1), squares(2, 3, 4) - squares(2, 3)]
    claim("the next best merges", rivals, next_best[:3])
    solution.says("two classes give $…= #$", squares(0, 1, 2, 3))
    best = cl.kmeans(x, 2)
    claim("the better classes", best.labels, statement.partition("squares of $", x))
    solution.says("centres are $#$ and $#$", best.centers)
    better = squares(0, 1, 2), squares(3, 4), best.sum_of_squares
    solution.says("and the sum of squares is $# + # = #$", better)


def weighted_square() -> None:
    statement, solution = exercise("exam-1", 4)
    heavy, light = statement.read("have weight $#$…have weight $#$")
    graph = cl.Graph.from_edges("acbd", "bdca", [heavy, heavy, light, light], names="abcd")
    L = cl.laplacian(graph.weights.toarray(), normalized=False)
    claim("L", L, solution.matrix())
    claim("L_norm", cl.laplacian(graph.weights.toarray()), L / solution.read("= L/#$")[0])
    vectors = np.reshape(statement.read("that $(#)$, $(#)$, $(#)$ and $(#)$"), (4, 4)).T
    claim("the eigenvectors", L @ vectors, vectors * solution.read("vectors by $#$"))
    result = cl.spectral_clustering(graph, 2)
    solution.says("is thus $#$", result.eigenvalues)
    claim("the largest gap", cl.eigengap(result.eigenvalues), 2)
    T = result.embedding
    claim("T, with its first row positive", T * np.sign(T[0]), 2**0.5 * solution.matrix(1) / 2)
    claim("the classes", result.labels, solution.partition("k-means returns", "abcd"))
    solution.says("$Q = …= #$", cl.modularity(graph, result.labels))
    solution.says("A weight of $#$", cl.cut(graph, result.labels))
    least = min(cl.normalized_cut(graph, labels) for labels in cl.all_partitions(4, 2))
    for ncut in (cl.normalized_cut(graph, result.labels), least):
        solution.says("{Ncut} = …= #$", ncut)
