"""The stone game with any number of piles, by searching every line of play."""

from functools import cache


def following(rules, piles):
    """Each move, as (pile, take), and what it leaves."""
    return {
        (at, take): (*piles[:at], count - take, *piles[at + 1 :])
        for at, count in enumerate(piles)
        for take in rules.moves
        if take <= count
    }


@cache
def minimax(rules, piles):
    """Whether the player to move wins."""
    left = following(rules, piles).values()
    return any(not minimax(rules, each) for each in left) if left else not rules.last_wins


@cache
def nim_heap(rules, count, heap=0):
    """A pile's Grundy number, as the heap of Nim beside which the player to move loses."""
    return heap if not _wins_beside(rules, count, heap) else nim_heap(rules, count, heap + 1)


@cache
def _wins_beside(rules, count, heap):
    left = [(count - take, heap) for take in rules.moves if take <= count]
    left += [(count, smaller) for smaller in range(heap)]
    return any(not _wins_beside(rules, *each) for each in left)
