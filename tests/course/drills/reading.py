"""Reads a drill as a student does: the data come from its text, not from its generator."""

import math
import re
from fractions import Fraction
from functools import cache

import networkx as nx
import numpy as np
from scipy.special import stirling2


@cache
def value(tex):
    """The value of a formula that holds only numbers, or None."""
    text = re.sub(r"\\left|\\right|\\quad{}|\\,|[$*]", "", tex).replace("−", "-").replace("^", "**")
    text = re.sub(r"\\lvert(.*?)\\rvert", r"abs(\1)", text)
    for _ in range(2):
        text = re.sub(r"\\sqrt{([^{}]*)}", r"sqrt(\1)", text)
        text = re.sub(r"\\binom{([^{}]*)}{([^{}]*)}", r"comb(\1,\2)", text)
        text = re.sub(r"\\frac{([^{}]*)}{([^{}]*)}", r"((\1)/(\2))", text)
    text = re.sub(r"\\(min|max|exp)", r"\1", text.replace(r"\times", "*"))
    text = re.sub(r"([\d)]) comb", r"\1*comb", text).strip()
    if not re.search(r"\d", text) or re.match(r"\([^()]*,", text):  # a sign, or a vector
        return None
    if not re.fullmatch(r"([-+*/(),.\d ]|abs|sqrt|comb|min|max|exp|P(?=\(\d+,))+", text):
        return None
    known = {"sqrt": math.sqrt, "comb": math.comb, "exp": math.exp}
    return eval(text, known | {"P": lambda n, k: stirling2(n, k, exact=True)})


def equalities(markdown):
    """Each formula's numerical members, with the rounding that each is allowed."""
    for formula in re.findall(r"\$+([^$]+)\$+", markdown):
        formula = re.sub(r"\\(begin|end){aligned}|\\\\(\[3pt\])?|&", " ", formula)
        members = [
            (
                value(text),
                0.5001 / 10 ** len(text.strip().split(".")[1]) if sign == r"\approx" else 1e-9,
            )
            for sign, text in re.findall(r"(^|=|\\approx)((?:(?!\\approx)[^=])+)", formula.strip())
        ]
        members = [member for member in members if member[0] is not None]
        if len(members) > 1:
            yield formula, members


def result(markdown, name):
    """The last exact value of each displayed formula that starts with ``name``."""
    found = []
    for formula in re.findall(r"\$\$\n(.*)\n\$\$", markdown):
        formula = re.sub(r"\\(begin|end){aligned}|\\\\(\[3pt\])?|&", " ", formula).strip()
        if formula.startswith(name):
            found.append(value(formula.split(r"\approx")[0].split("=")[-1]))
    return found


def tables(markdown):
    """Each table as its rows of text, the header first."""
    blocks = [block.split("\n") for block in markdown.split("\n\n") if block.startswith("|")]
    return [
        [[cell.strip(" *") for cell in line.split("|")[1:-1]] for line in [block[0], *block[2:]]]
        for block in blocks
    ]


def numbers(table):
    """A table without its headings. A cell that is a calculation gives its result."""
    cells = [[value(cell.split("=")[-1]) for cell in row[1:]] for row in table[1:]]
    return np.array(cells, dtype=float)


def square(table):
    """The symmetric matrix of which the table is the upper triangle."""
    upper = np.pad(np.nan_to_num(numbers(table)), ((0, 1), (1, 0)))
    return upper + upper.T


def words(table):
    return np.array([row[1:] for row in table[1:]])


def sets(text):
    return [
        found.split(",\u00a0")
        for found in re.findall(r"{(\w+(?:,\u00a0\w+)*)}", re.sub(r"\$[^$]*\$", "", text))
    ]


def labels(groups, names):
    return [next(q for q, group in enumerate(groups) if str(name) in group) for name in names]


def same_partition(first, second):
    return np.array_equal(np.equal.outer(first, first), np.equal.outer(second, second))


def after(pattern, text):
    """The number that follows a pattern."""
    return Fraction(re.search(pattern + r"(-?\d+(?:/\d+)?)", text)[1])


def graph(statement):
    vertices, edges = re.match(
        r"A graph has the vertices (.*?)\. .* are (.*)\.", statement
    ).groups()
    found = nx.Graph()
    found.add_nodes_from(vertices.split(", "))
    for i, j, weight in re.findall(r"(\w)(\w)(?:\u00a0\((\d+)\))?", edges):
        found.add_edge(i, j, weight=int(weight or 1))
    return found


def relations(drill):
    return [np.equal.outer(c, c).astype(int) for c in words(tables(drill.statement)[0]).T]


def matrices(g):
    w = nx.to_numpy_array(g)
    d = w.sum(axis=1)
    return w, d, np.diag(d) - w, np.eye(len(w)) - w / np.sqrt(np.outer(d, d))


def vertex(pattern, text):
    return "abcdefg".index(re.search(pattern + r"(\w)\b", text)[1])


def agree(found, wanted):
    found, wanted = np.array(found, dtype=float), np.array(wanted, dtype=float)
    assert found.shape == wanted.shape
    assert np.abs(found - wanted).max() < 1e-9, (found, wanted)
