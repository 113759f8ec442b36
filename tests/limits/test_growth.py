"""How growth.py judges costs. Nothing is timed here."""

import math

from growth import check_growth

LINEAR = ("linear", 1000, lambda n: 5 + n)
SORTING = ("sorting", 1000, lambda n: n * math.log(n))
QUADRATIC = ("quadratic", 1000, lambda n: 1000 * n + n * n)


def test_nearly_linear_costs_pass(capsys):
    assert check_growth([LINEAR, SORTING]) == 0
    assert "FAILED" not in capsys.readouterr().out


def test_a_quadratic_cost_fails_even_beside_as_much_linear_work(capsys):
    assert check_growth([QUADRATIC, LINEAR]) == 1
    assert "quadratic\nFAILED" in capsys.readouterr().out
