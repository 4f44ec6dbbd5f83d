"""Practice questions on the tornado."""

from random import Random

from core.problems.tornado.puzzles import PUZZLES
from core.problems.tornado.rules import SHARES
from core.teaching.code_questions import code_kinds
from core.teaching.question_kind import NUMBER, Draft, QuestionKind
from core.text.language import Message

__all__: list[str] = []


def rest(rng: Random, level: int) -> Draft:
    """An amount for which the rest isn't simply 55%."""
    while True:
        sand = rng.randint(*((11, 99), (101, 300), (301, 999))[level - 1])
        amounts = [sand * share // 100 for *_, share in SHARES]
        if sand - sum(amounts) != sand * 55 // 100:
            break
    answer = sand - sum(amounts)
    rounded = sand - sum((sand * share + 50) // 100 for *_, share in SHARES)
    working = Message(
        "tornado.question.rest.working",
        shares=" + ".join(map(str, amounts)),
        total=sum(amounts),
        sand=sand,
        rest=answer,
    )
    return Draft(
        {"sand": sand},
        Message("tornado.question.rest.ask", sand=sand),
        NUMBER,
        str(answer),
        lambda say: say(working),
        [("rest_is_55", str(sand * 55 // 100)), ("rounds", str(rounded))],
        lambda say: say("tornado.question.shares"),
    )


KINDS = (QuestionKind("rest", rest, weight=2), *code_kinds(PUZZLES))
