"""A solved pile in emoji and words."""

from collections.abc import Sequence
from functools import lru_cache

from core.grid import span
from core.problems.stones.rules import Pile, Rules, pattern, perfect_line, winner, winning_moves
from core.text.language import Message, Speaker
from core.text.markup import lines

WIN, LOSS = "✅", "❌"
HERE, REACHABLE, GAP = "📍", "🔼", "▫️"
WIDTH = 10
DIGITS = [f"{digit}\ufe0f\u20e3" for digit in range(10)]


def listed(numbers: Sequence[int], most: int = 30) -> str:
    return ", ".join(map(str, numbers[:most])) + (", …" if len(numbers) > most else "")


def describe_rules(rules: Rules) -> Message:
    moves = listed([rules.base**power for power in range(5)], 4) if rules.base else listed(rules.moves)
    key = "stones.rules.wins" if rules.last_wins else "stones.rules.loses"
    # Without a move of 1, stones can be left over.
    return Message(key if rules.legal(1) else key + "_stuck", moves=moves)


@lru_cache(maxsize=256)
def describe_pattern(rules: Rules, say: Speaker) -> str:
    known = pattern(rules)
    values = {
        "period": known.period,
        "remainders": say("stones.pattern.or").join(listed(known.losing_remainders, 40).rsplit(", ", 1)),
        "start": known.start,
    }
    if known.start <= 1:  # a pile of 0 is no input
        return say("stones.pattern.regular", **values)
    early = [n for n in range(1, known.start) if not known.wins(n)]
    before = "stones.pattern.early" if early else "stones.pattern.none_early"
    return (
        say("stones.pattern.late", **values) + " " + say(before, start=known.start, piles=listed(early, 40))
    )


def strip(pile: Pile, say: Speaker) -> str:
    """The piles around this one: last digit, win or loss, and where the moves lead."""
    known, first = pattern(pile.rules), max(0, pile.count - WIDTH + 3)
    piles = range(first, first + WIDTH)
    marks = {pile.count - take: REACHABLE for take in pile.rules.legal(pile.count)} | {pile.count: HERE}
    return lines(
        say("stones.strip", piles=span(piles)),
        "".join([DIGITS[n % 10] for n in piles]),
        "".join([WIN if known.wins(n) else LOSS for n in piles]),
        "".join([marks.get(n, GAP) for n in piles]),
        say("stones.legend"),
    )


def reason(pile: Pile, say: Speaker) -> str:
    if not pile.rules.legal(pile.count):
        return say("stones.why.stuck")
    if moves := winning_moves(pile.rules, pile.count):
        return say("stones.why.wins", moves=listed(moves))
    return say("stones.why.loses")


def line_of_play(pile: Pile, say: Speaker) -> str:
    parts, finished = perfect_line(pile, 6 if pile.rules.base and pile.count > 10**4 else 20)
    written, turn = [], 0
    for moves, times in parts:
        # A no-break space keeps a name with its move.
        text = " → ".join(f"{('SK', 'CY')[(turn + i) % 2]}\u00a0{take}" for i, take in enumerate(moves))
        written.append(f"({text}) × {times}" if times > 1 else text)
        turn += len(moves)
    return say("stones.line", line=" → ".join(written if finished else [*written, "…"])) if parts else ""


def show(pile: Pile, say: Speaker) -> str:
    return lines(
        say(f"stones.winner.{winner(pile)}", count=pile.count),
        "-# " + say(describe_rules(pile.rules)),
        reason(pile, say),
        f"\n{strip(pile, say)}\n",
        describe_pattern(pile.rules, say),
        line_of_play(pile, say),
    )
