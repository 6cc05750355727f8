"""Checks for the exercises on the reader's own data."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from ..answers import Answers, Number, Partition
from ..checking import attempt, close, require

shares = Answers(
    total=Number(
        19,
        prompt="The total inertia",
        hint="What does a measurement add? What does a variable with r categories add?",
        mistakes=[
            (8, "This counts the variables. A qualitative variable may add more than 1."),
            (23, "A variable with r categories adds r − 1, not r."),
        ],
    ),
    before=Number(
        Fraction(12, 19),
        decimals=2,
        prompt="The share of the region",
        mistakes=[(Fraction(13, 19), "A variable with r categories adds r − 1, not r.")],
    ),
    after=Number(
        Fraction(2, 9),
        decimals=2,
        prompt="The share of the zone",
        mistakes=[(Fraction(2, 19), "The total inertia changes too.")],
    ),
)

by_hand = Answers(
    a_to_c=Number(
        10,
        decimals=2,
        prompt="$d^2(A, C)$",
        hint="Add the term of the area to that of the heating.",
        mistakes=[
            (9, "The variance of the area divides by n, not by n − 1."),
            (6, "Add both terms. That of the heating depends on the two frequencies."),
        ],
    ),
    c_to_d=Number(
        8,
        decimals=2,
        prompt="$d^2(C, D)$",
        hint="C and D have the same area. How frequent is the heating of each?",
    ),
    inertia=Number(
        3,
        decimals=2,
        prompt="The total inertia",
        hint="What does each variable add to the inertia?",
        mistakes=[(4, "A variable with r categories adds r − 1, not r.")],
    ),
)

yes_or_no = Answers(
    squared=Number(
        Fraction(100, 9),
        decimals=2,
        prompt="The squared distance",
        mistakes=[(10, "Both categories add a term."), (Fraction(10, 3), "Give its square.")],
    )
)

roads = Answers(
    valleys=Partition(
        [0, 0, 0, 1, 1, 1],
        names="ABCDEF",
        prompt="The two classes",
        hint="A weight must be larger for closer villages.",
    )
)


def awkward_file(table: Any) -> None:
    """The five parcels, read with the right arguments."""
    require(hasattr(table, "columns"), "Pass the table that read_table returns.")
    require(len(table) == 5, "There are five parcels, and your table has {n} rows.", n=len(table))
    for name in ("mass", "price"):
        require(
            table[name].dtype.kind in "if", "The column {name!r} should hold numbers.", name=name
        )
    require(table["price"].isna().sum() == 1, "Exactly one price is unknown.")
    require(
        close(table["mass"], [1.25, 2.4, 1.875, 12, 3.125]),
        "Look at the masses: the title says that no parcel weighs more than 30 kg.",
    )
    require(close(table["price"].dropna(), [8, 11, 25, 13]), "The prices are not the file's.")


def code_categories(function: Callable[..., Any]) -> None:
    """A function that codes one qualitative variable, with its columns in any order."""
    import numpy as np

    from ...encoding import encode

    for values in (list("ab"), list("aaab"), list("cabcac"), list("aaa")):
        truth = encode({"v": values}).to_numpy()
        answer = np.asarray(attempt(function, values), dtype=float)
        require(
            answer.shape == truth.shape,
            "For {values}, return a row for each individual and a column for each category.",
            values=values,
        )
        require(
            close(answer.mean(axis=0), 0 * truth[0]),
            "For {values}, a column is not centred.",
            values=values,
        )
        require(
            all(any(close(column, given) for given in answer.T) for column in truth.T),
            "For {values}, the columns are centred but are not those of the definition. "
            "What do you divide by?",
            values=values,
        )
