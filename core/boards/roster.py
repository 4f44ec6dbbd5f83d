"""Members by problems or questions, as rows of emoji that a phone has room for."""

from collections.abc import Sequence

from core.text.markup import lines

__all__: list[str] = []

WIDTH, BESIDE = 10, 6  # emoji in a row, and in one that has a name too


def member_row(label: str, signs: Sequence[str]) -> str:
    folded = ["".join(signs[start : start + WIDTH]) for start in range(0, len(signs), WIDTH)]
    return f"{folded[0]} {label}" if len(signs) <= BESIDE else lines(label, *folded)


def page_size(columns: int) -> int:
    """Discord draws about 200 emoji in a message, and a name may take 64 characters once escaped."""
    return min(16, 150 // columns)


def page_count(members: int, columns: int) -> int:
    return max(1, -(-members // page_size(columns)))
