"""A question and its verdict, for practice, rounds and dailies alike."""

from cogs.practice.actions import Choose, GiveUp, JoinRound, NextQuestion, TypeAnswer
from cogs.runtime.clock import now
from cogs.ui.confirm import guarded_button
from cogs.ui.replies import PRIMARY, Reply, button
from core.practice import cards
from core.practice.grade import Attempt
from core.practice.rounds import DAILY_CAP
from core.store.questions import Asked
from core.text.language import Speaker
from core.text.markup import lines


def _position(asked: Asked, say: Speaker) -> str:
    if asked.round is None:
        return ""
    key = "quiz.daily" if asked.round.day else "quiz.position"
    return say(key, number=asked.position + 1, total=asked.total, deadline=asked.round.deadline)


def pose(asked: Asked, say: Speaker) -> Reply:
    """The question, or its verdict once answered. A choice's button carries only its place in the row."""
    if asked.attempt:
        return outcome(asked, asked.attempt, say)
    question = asked.question
    # These are drawn where "Next" was, so whatever spends the one try is guarded. Opening the form doesn't.
    row = [
        guarded_button(
            button(question.spell(choice, say), Choose(question_id=asked.id, index=index), style=PRIMARY)
        )
        for index, choice in enumerate(question.choices)
    ] or [button(say("button.answer"), TypeAnswer(question_id=asked.id), style=PRIMARY)]
    give_up = guarded_button(button(say("button.pass"), GiveUp(question_id=asked.id)))
    return Reply(
        lines(_position(asked, say), cards.posed(question, say)),
        [row, [give_up]] if len(row) > 1 else [[*row, give_up]],
    )


def outcome(asked: Asked, attempt: Attempt, say: Speaker, note: str = "") -> Reply:
    row = []
    if asked.round is None:
        row = [button(say("button.next"), NextQuestion(question_id=asked.id), style=PRIMARY)]
    elif not asked.round.day and asked.round.is_open(now()):
        label = "button.next" if asked.position + 1 < asked.total else "button.my_result"
        row = [button(say(label), JoinRound(round_id=asked.round.id), style=PRIMARY)]
    point = ""
    if asked.round and asked.points:
        point = say("quiz.point" if asked.round.day or asked.round.closed else "quiz.point_later")
    elif asked.round and asked.attempt and asked.attempt.correct:
        point = say("quiz.capped", cap=DAILY_CAP)
    return Reply(lines(note, cards.verdict(asked.question, attempt, say), point), [row])
