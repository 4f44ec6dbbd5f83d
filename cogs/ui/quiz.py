"""Asking and answering a question in private, for practice, rounds and dailies alike."""

import asyncio

from cogs.ui.actions import action, require
from cogs.ui.context import Interaction, now, server_id, voice
from cogs.ui.forms import LONG, Entries, Field, form, open_form
from cogs.ui.replies import PRIMARY, Reply, button, show_privately
from core.practice import cards
from core.practice.grade import Attempt, grade
from core.practice.kind import CELL, INPUT, NUMBER, NUMBERS, WORD
from core.store import questions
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
    row = [
        button(question.spell(choice, say), "quiz.choose", asked.id, index, style=PRIMARY)
        for index, choice in enumerate(question.choices)
    ] or [button(say("button.answer"), "quiz.type", asked.id, style=PRIMARY)]
    give_up = button(say("button.pass"), "quiz.pass", asked.id)
    return Reply(
        lines(_position(asked, say), cards.posed(question, say)),
        [row, [give_up]] if len(row) > 1 else [[*row, give_up]],
    )


def outcome(asked: Asked, attempt: Attempt, say: Speaker, note: str = "") -> Reply:
    row = []
    if asked.round is None:
        row = [button(say("button.next"), "practice.next", asked.id, style=PRIMARY)]
    elif not asked.round.day and asked.round.is_open(now()):
        label = "button.next" if asked.position + 1 < asked.total else "button.my_result"
        row = [button(say(label), "round.join", asked.round.id, style=PRIMARY)]
    point = say("quiz.point") if asked.points else ""
    return Reply(lines(note, cards.verdict(asked.question, attempt, say), point), [row])


async def load(interaction: Interaction, question_id: int) -> Asked:
    return await interaction.client.store.run(
        questions.load, question_id, server_id(interaction), interaction.user.id
    )


async def submit(interaction: Interaction, question_id: int, attempt: Attempt) -> None:
    say, user = voice(interaction), interaction.user
    asked, counted = await interaction.client.store.run(
        questions.answer, question_id, server_id(interaction), user.id, user.display_name, attempt, now()
    )
    if counted and asked.round:
        interaction.client.dispatch("rounds_changed")
    note = "" if counted else say("quiz.once" if asked.attempt else "quiz.late")
    await show_privately(
        interaction, outcome(asked, attempt if counted else asked.attempt or attempt, say, note)
    )


@action("quiz.choose")
async def choose(interaction: Interaction, question_id: int, index: int) -> None:
    question = (await load(interaction, question_id)).question
    require(index < len(question.choices))
    await submit(
        interaction, question_id, Attempt(question.choices[index], question.choices[index] == question.answer)
    )


@action("quiz.pass")
async def give_up(interaction: Interaction, question_id: int) -> None:
    await submit(interaction, question_id, Attempt(None, correct=False))


@action("quiz.type")
async def ask_for_answer(interaction: Interaction, question_id: int) -> None:
    asked = await load(interaction, question_id)
    if asked.attempt:
        await show_privately(interaction, pose(asked, voice(interaction)))
    else:
        await open_form(interaction, f"answer_{asked.question.form}", question_id)


async def typed(interaction: Interaction, question_id: int, *, entries: Entries) -> None:
    question = (await load(interaction, question_id)).question
    await submit(interaction, question_id, await asyncio.to_thread(grade, question, entries.text("answer")))


for _form in (NUMBER, CELL, NUMBERS, WORD):
    form(f"answer_{_form}", Field("answer"))(typed)
form(f"answer_{INPUT}", Field("answer", LONG))(typed)
