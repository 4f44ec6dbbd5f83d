"""Practice questions on the stone games. The winner is drawn first, so neither name is a good guess."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import combinations
from random import Random

from core.problems.stones.board import DIGITS, describe_pattern, describe_rules, show
from core.problems.stones.marks import move_mark, pile_mark
from core.problems.stones.mistakes import MISTAKES
from core.problems.stones.parse import PLAYERS
from core.problems.stones.puzzles import PUZZLES
from core.problems.stones.rules import Pile, Rules, pattern, winner, winning_moves, wins
from core.teaching.code_questions import code_kinds
from core.teaching.question_kind import NUMBER, NUMBERS, WORD, Draft, Facts, QuestionKind, spaced
from core.text.language import Message, Speaker
from core.text.markup import lines

PILES = {1: range(6, 15), 2: range(12, 22), 3: range(18, 30)}
PERIODS = {1: range(3, 10), 2: range(8, 13), 3: range(11, 16)}
ALIASES = {name.lower(): player for name, player in PLAYERS.items()}
ALIASES |= {"first": "SK", "선공": "SK", "sanggeun": "SK", "second": "CY", "후공": "CY", "changyoung": "CY"}
# Slips of reasoning, as opposed to slips of typing; the rest don't explain an answer on paper.
_ON_PAPER = ("other_ending", "greedy", "parity", "inverted", "and_for_or", "missing_move", "no_negation")


@cache
def _rule_sets(level: int, last_wins: bool, periodic: bool) -> list[Rules]:
    """Rules that a pencil can manage, and that odd-or-even doesn't settle."""
    largest = (6, 7, 9)[level - 1] + 2 * periodic
    sets = (
        moves
        for size in ((2, 3), (3,), (3, 4))[level - 1]
        for moves in combinations(range(1, largest + 1), size)
    )
    found = [Rules(moves, last_wins) for moves in sets if any(take % 2 == 0 for take in moves)]
    if periodic:
        return [
            each
            for each in found
            if pattern(each).period in PERIODS[level] and pattern(each).start <= 4 * (level - 1)
        ]
    return [
        each for each in found if each.moves[0] <= (level if last_wins else 1) and pattern(each).period > 2
    ]


def _slips(rules: Rules, ask: Callable[[Callable[[int], bool]], str]) -> Iterator[tuple[str, str]]:
    """The answer under each mistake's idea of which piles win."""
    variants = {mistake.key: mistake.variants[-1] for mistake in MISTAKES}
    for key in _ON_PAPER:
        yield key, ask(partial(_believes, variants[key], rules))


def _believes(variant: Callable[[Pile], object], rules: Rules, count: int) -> bool:
    behaviour = variant(Pile(count, rules))
    return wins(rules, count) if behaviour is None else behaviour == ["SK"]


def _facts(rules: Rules, count: int) -> Facts:
    return {"moves": rules.moves, "last_wins": rules.last_wins, "count": count}


def _prompt(kind: str, rules: Rules, count: int) -> Message:
    return Message(f"stones.question.{kind}.ask", rules=describe_rules(rules), count=count)


def _table(rules: Rules, last: int, say: Speaker) -> str:
    """Piles from 0 up, ten to a row."""
    rows = (
        "".join(pile_mark(rules, n) for n in range(tens, min(tens + 10, last + 1)))
        for tens in range(0, last + 1, 10)
    )
    return lines(
        say("stones.question.table", last=last),
        "".join(DIGITS),
        *rows,
        say("stones.question.rule"),
        describe_pattern(rules, say),
    )


def who(kind: str, rng: Random, level: int) -> Draft:
    wanted = rng.choice(("SK", "CY"))
    while True:
        rules = rng.choice(_rule_sets(level, kind != "misere", kind == "huge"))
        pile = Pile(
            rng.randrange(100**level, 10 * 100**level) if kind == "huge" else rng.choice(PILES[level]), rules
        )
        if winner(pile) == wanted:
            break
    return Draft(
        _facts(rules, pile.count),
        _prompt("winner", rules, pile.count),
        WORD,
        wanted,
        partial(show, pile),
        _slips(rules, lambda believes: "SK" if believes(pile.count) else "CY"),
        words={player: Message(f"stones.question.{player}") for player in ("SK", "CY")},
        aliases=ALIASES,
    )


def _each_move(rules: Rules, count: int, say: Speaker) -> str:
    told = (
        say(
            "stones.question.moves.bad" if wins(rules, count - take) else "stones.question.moves.good",
            verdict=move_mark(rules, [count], [count - take]),
            take=take,
            left=count - take,
        )
        for take in rules.legal(count)
    )
    return lines(*told, say("review.legend"), _table(rules, count, say))


def moves(rng: Random, level: int) -> Draft:
    """Some moves win and some don't; now and then, none does."""
    lost = rng.random() < 0.15
    while True:
        rules, count = rng.choice(_rule_sets(level, True, False)), rng.choice(PILES[level])
        winning = winning_moves(rules, count)
        if (not winning) == lost and winning != rules.legal(count):
            break
    slips = _slips(
        rules, lambda believes: spaced(take for take in rules.legal(count) if not believes(count - take))
    )
    return Draft(
        _facts(rules, count),
        _prompt("moves", rules, count),
        NUMBERS,
        spaced(winning),
        partial(_each_move, rules, count),
        slips,
    )


def losing(rng: Random, level: int) -> Draft:
    rules, last = (
        rng.choice(_rule_sets(level, level < 3 or rng.random() < 0.5, False)),
        rng.choice(PILES[level]),
    )

    def ask(believes: Callable[[int], bool]) -> str:
        return spaced(count for count in range(1, last + 1) if not believes(count))

    answer = ask(partial(wins, rules))
    return Draft(
        _facts(rules, last),
        _prompt("losing", rules, last),
        NUMBERS,
        answer,
        partial(_table, rules, last),
        _slips(rules, ask),
    )


def period(rng: Random, level: int) -> Draft:
    rules = rng.choice(_rule_sets(level, rng.random() < 0.5, True))
    known = pattern(rules)

    def ask(believes: Callable[[int], bool]) -> str:
        tail = [believes(count) for count in range(40, 100)]
        return str(next((length for length in range(1, 30) if tail[length:] == tail[:-length]), known.period))

    working = partial(_table, rules, known.start + 2 * known.period)
    return Draft(
        _facts(rules, 0), _prompt("period", rules, 0), NUMBER, str(known.period), working, _slips(rules, ask)
    )


KINDS = (
    *code_kinds(PUZZLES),
    QuestionKind("winner", partial(who, "winner")),
    QuestionKind("moves", moves),
    QuestionKind("losing", losing),
    QuestionKind("period", period),
    QuestionKind("huge", partial(who, "huge")),
    QuestionKind("misere", partial(who, "misere")),
)
