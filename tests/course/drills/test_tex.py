from fractions import Fraction

import pytest

from clustlib.course.drills import tex


def test_only_what_needs_brackets_has_them():
    assert tex.times(0, 2, -1) == r"0 \times 2 \times (-1)"
    assert [tex.square(x) for x in (0, 3, -3)] == ["0^2", "3^2", r"\left(-3\right)^2"]
    assert tex.square(Fraction(1, 2)) == r"\left(\frac{1}{2}\right)^2"


@pytest.mark.parametrize(
    ("thousandths", "text"), [(125, "0.13"), (-125, "-0.13"), (-5, "-0.01"), (-4, "0.00")]
)
def test_a_half_is_rounded_away_from_zero(thousandths, text):
    assert tex.rounded(Fraction(thousandths, 1000)) == text


def test_a_long_sum_is_cut_outside_its_brackets():
    lines = tex.aligned("x", ["= " + " + ".join(["(100 - 20)"] * 6)]).split(r"\\")
    assert [line.count("(100 - 20)") for line in lines] == [2, 2, 2]


def test_a_bracket_that_does_not_fit_goes_whole_to_the_next_line():
    lines = tex.aligned("x", ["= 123456789012345 + (12345 - 1234567890)"]).split(r"\\")
    assert "(12345 - 1234567890)" in lines[1]


def test_short_steps_share_a_line_and_none_is_lost():
    lines = tex.aligned("x", ["= 1", "= 2", "= " + "3" * 28]).split(r"\\")
    assert [line.count("=") for line in lines] == [2, 1]
