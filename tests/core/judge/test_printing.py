import pytest

from core.judge.printing import piecemeal_printing
from core.sandbox.run import Run


@pytest.mark.parametrize(
    ("words", "writes", "most", "is_warned"),
    [(50, 50, 100_000, True), (50, 50, 32_000, False), (50, 8, 10**6, False), (1, 1, 10**6, False)],
)
def test_only_a_large_output_in_small_pieces_is_warned_of(words, writes, most, is_warned):
    runs = [Run("1", "", 0, writes=1), Run("1 " * words, "", 0, writes=writes), Run("1 " * most, "", 0)]
    assert bool(piecemeal_printing(runs, lambda: ["1 " * most])) == is_warned
