"""The records of the stone games."""

from functools import partial
from typing import TYPE_CHECKING

from core.model.problem import Kit, Problem
from core.model.topic import Topic
from core.problems.stones.board import describe_rules, show
from core.problems.stones.parse import parse, write
from core.problems.stones.rules import BOJ, Pile, winner
from core.text.language import Message

if TYPE_CHECKING:
    from core.teaching.question_kind import QuestionKind


def _kit(number: int) -> Kit[Pile]:
    from core.problems.stones.cases import CASES, checks
    from core.problems.stones.lens import LENS
    from core.problems.stones.mistakes import MISTAKES
    from core.problems.stones.tutorial import TUTORIAL

    return Kit(CASES[number], MISTAKES, LENS, checks(number), build=TUTORIAL if number == 9657 else None)


def _kinds() -> tuple["QuestionKind", ...]:
    from core.problems.stones.questions import KINDS

    return KINDS


FAMILY: tuple[Problem[Pile], ...] = tuple(
    Problem(
        number=number,
        topic="stones",
        names=("stones", "돌게임", "돌게임3") if number == 9657 else (),
        time_limit=1,
        samples=(Pile(6, rules),),
        parse=partial(parse, problem=number),
        write=write,
        output=lambda pile: [winner(pile)],
        show=show,
        load_kit=partial(_kit, number),
        statement=Message("browse.stones", rules=describe_rules(rules), largest=largest),
    )
    for number, (rules, largest) in BOJ.items()
)
STONES_TOPIC = Topic("stones", FAMILY, _kinds)
