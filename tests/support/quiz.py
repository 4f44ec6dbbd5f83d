"""Answers questions as a member who peeks into the database would."""

import json

from core.practice.question import Question
from tests.support.world import buttons


async def peek(world, message):
    question_id = int(buttons(message)[0]["custom_id"].split(":")[1])
    ((body,),) = await world.sql("SELECT body FROM questions WHERE id = ?", question_id)
    return Question(**json.loads(body))


async def respond(world, message, right, by=None):
    """Returns the question."""
    question = await peek(world, message)
    wrong = next(iter([each for each in question.choices or question.slips if each != question.answer]), None)
    given = question.answer if right else wrong
    if given is None:
        await world.click(message, "pass", by=by)
    elif question.choices:
        await world.press(message, question.spell(given, world.say), by=by)
    else:
        await world.submit(await world.click(message, "answer", by=by), by=by, answer=given or "none")
    assert message.content.startswith("✅") == right
    return question


async def play_round(world, card, by, results):
    message = await world.click(card, "join", by=by)
    for index, right in enumerate(results):
        if index:
            await world.click(message, "next", by=by)
        await respond(world, message, right, by)
    return message
