"""The numbers of a twin are compared with those of its English page."""

from book._ext.french.comparison import differences
from book._ext.french.source import sections

SOLUTION = "```{solution-start} ex\n:class: dropdown\n```\n\nTEXT\n\n```{solution-end}\n```\n"


def faults(english, french):
    return list(differences(*(sections(f"(a)=\n# A\n\n{text}") for text in (english, french))))


def test_a_wrong_number_in_a_solution_is_found():
    english = SOLUTION.replace("TEXT", "It has 8 pairs.")
    assert not faults(english, SOLUTION.replace("TEXT", "Elle a 8 paires."))
    assert "numbers differ" in faults(english, SOLUTION.replace("TEXT", "Elle a 9 paires."))[0]


def test_zeros_and_ones_may_be_written_in_digits():
    assert not faults("It holds zeros and ones.", "Elle contient des 0 et des 1.")
    assert faults("It holds ones.", "Elle contient des 0.")
    assert faults("It holds ones.", "Elle contient des 1 et des 1.")
