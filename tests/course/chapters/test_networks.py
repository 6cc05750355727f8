import re

import networkx as nx
import numpy as np

from tests.course.drills.reading import agree, graph, numbers, result, sets, tables


def test_modularity(instances):
    for drill in instances("modularity"):
        g, groups = graph(drill.statement), sets(drill.statement)
        volumes, q = [nx.volume(g, s) for s in groups], nx.community.modularity(g, groups)
        agree(
            [*drill.answers["volumes"], drill.answers["modularity"], *result(drill.solution, "Q")],
            [*volumes, q, q],
        )
        _, _, beta, alpha = numbers(tables(drill.solution)[1]).T
        agree(np.sum(beta - alpha**2), q)


def test_louvain_move(instances):
    for drill in instances("louvain-move"):
        g, groups = graph(drill.statement), sets(drill.statement)
        i = re.search(r"\$i\$ = (\w)", drill.statement)[1]
        rest = [set(group) - {i} for group in groups]
        alone = nx.community.modularity(g, [*rest, {i}])
        moved = np.array(
            [nx.community.modularity(g, [s | {i} if s is to else s for s in rest]) for to in rest]
        )
        gains, change = (
            (moved - alone) * (2 * g.size("weight")) ** 2 / 2,
            moved.max() - nx.community.modularity(g, groups),
        )
        agree(np.hstack(list(drill.answers.values())), [*gains, moved.argmax() + 1, change])
        agree(result(drill.solution, ""), [*gains, change])
