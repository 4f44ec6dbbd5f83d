"""A solved pile in emoji and words."""

from collections.abc import Sequence
from functools import lru_cache

from core.problems.stones.marks import move_mark, pile_mark
from core.problems.stones.rules import (
    MAX_MOVES,
    Pattern,
    Pile,
    Rules,
    pattern,
    perfect_line,
    winner,
    winning_moves,
)
from core.text.language import Message, Speaker
from core.text.markup import lines

WIDTH = 10
DIGITS = [f"{digit}\ufe0f\u20e3" for digit in range(10)]


def listed(numbers: Sequence[int], most: int = 30) -> str:
    return ", ".join(map(str, numbers[:most])) + (", …" if len(numbers) > most else "")


def either(choices: Sequence[object], say: Speaker) -> str:
    """With commas alone, moves would read as all being made."""
    return say("stones.pattern.or").join(map(str, choices))


def describe_rules(rules: Rules) -> Message:
    moves = listed([rules.base**power for power in range(5)], 4) if rules.base else listed(rules.moves)
    key = "stones.rules.wins" if rules.last_wins else "stones.rules.loses"
    # Without a move of 1, stones can be left over.
    return Message(key if rules.legal(1) else key + "_stuck", moves=moves)


def _exceptions(known: Pattern) -> tuple[list[int], list[int]]:
    """The early piles that lose although their remainder wins, and the reverse."""
    odd = [n for n in range(1, known.start) if known.wins(n) == (n % known.period in known.losing_remainders)]
    return [n for n in odd if not known.wins(n)], [n for n in odd if known.wins(n)]


@lru_cache(maxsize=256)
def is_long(rules: Rules) -> bool:
    known = pattern(rules)
    return len(known.losing_remainders) + sum(map(len, _exceptions(known))) > 6


@lru_cache(maxsize=256)
def describe_pattern(rules: Rules, say: Speaker) -> str:
    known = pattern(rules)
    remainders = say("stones.pattern.or").join(listed(known.losing_remainders, 150).rsplit(", ", 1))
    exceptions = zip(("stones.pattern.also", "stones.pattern.but"), _exceptions(known), strict=True)
    return " ".join(
        [
            say("stones.pattern.regular", period=known.period, remainders=remainders),
            *(say(key, piles=listed(piles, 100)) for key, piles in exceptions if piles),
        ]
    )


def marked(rules: Rules, piles: Sequence[int]) -> str:
    """Piles with their numbers, five to a line."""
    cells = [f"{pile_mark(rules, n)}{n}" for n in piles]
    return lines(*(" ".join(cells[start : start + 5]) for start in range(0, len(cells), 5)))


def strip(pile: Pile, say: Speaker) -> str:
    """Where each move leads, and the piles up to this one while their numbers are short."""
    known, legal = pattern(pile.rules), pile.rules.legal(pile.count)
    shown = sorted(sorted(legal, key=lambda take: known.wins(pile.count - take))[:MAX_MOVES])
    return lines(
        *(
            say(
                "stones.leads",
                verdict=move_mark(pile.rules, [pile.count], [pile.count - take]),
                mark=pile_mark(pile.rules, pile.count - take),
                take=take,
                left=pile.count - take,
            )
            for take in shown
        ),
        say("stones.other_moves", count=len(legal) - len(shown)) if len(legal) > len(shown) else "",
        say("review.legend") if shown else "",
        "\n" + marked(pile.rules, range(max(0, pile.count - WIDTH + 1), pile.count + 1))
        if pile.count < 1000
        else "",
        say("stones.legend"),
    )


def reason(pile: Pile, say: Speaker) -> str:
    if not pile.rules.legal(pile.count):
        return say("stones.why.stuck")
    known, moves = pattern(pile.rules), winning_moves(pile.rules, pile.count)
    remainder = say(
        "stones.why.remainder", count=pile.count, period=known.period, remainder=pile.count % known.period
    )
    outcome = (
        say("stones.why.wins", take=moves[-1], left=pile.count - moves[-1])
        if moves
        else say("stones.why.loses")
    )
    others = say("stones.why.others", moves=either(moves[:-1], say)) if moves[:-1] else ""
    return " ".join(filter(None, [remainder if pile.count >= known.start else "", outcome, others]))


def line_of_play(pile: Pile, say: Speaker) -> str:
    parts, finished = perfect_line(pile, 6 if pile.rules.base and pile.count > 10**4 else 20)
    written, turn = [], 0
    for moves, times in parts:
        # A no-break space keeps a name with its move.
        text = " → ".join(f"{('SK', 'CY')[(turn + i) % 2]}\u00a0{take}" for i, take in enumerate(moves))
        written.append(f"({text}) × {times:,}" if times > 1 else text)
        turn += len(moves)
    return say("stones.line", line=" → ".join(written if finished else [*written, "…"])) if parts else ""


def show(pile: Pile, say: Speaker) -> str:
    return lines(
        say(f"stones.winner.{winner(pile)}", count=pile.count),
        "-# " + say(describe_rules(pile.rules)),
        reason(pile, say),
        f"\n{strip(pile, say)}\n",
        "" if is_long(pile.rules) else describe_pattern(pile.rules, say),
        line_of_play(pile, say),
    )
