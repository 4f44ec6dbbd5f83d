"""Sets homework, from the command, its form or a chosen deadline."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace

import discord

from cogs.added.lookup import member_of
from cogs.homework.actions import SetForm, SetWithDeadline
from cogs.homework.cards import homework_card
from cogs.homework.checking import as_read
from cogs.runtime.action import Form
from cogs.runtime.clock import now
from cogs.runtime.faults import NETWORK_ERRORS
from cogs.ui.context import Interaction, require_posting, require_server, voice
from cogs.ui.deadline import read_deadline, which_deadline
from cogs.ui.forms import LONGEST_TEXT, keep_draft
from cogs.ui.replies import PRIMARY, Button, button, send
from core.added.identity import identity
from core.homework.model import Homework, Task, reminder_time
from core.homework.tasks import LONGEST_TITLE, Reading, read_tasks, written
from core.practice.deadline import Ambiguous
from core.store import homework, problems
from core.store.problems import Listed
from core.text.language import ENGLISH, KOREAN, Refusal
from core.text.markup import shorten

log = logging.getLogger("snailstone")


def _titled(task: Task, saved: Sequence[Listed]) -> Task:
    """A bare number or link gets the title that the group has given that problem."""
    wanted = identity(task.title, task.link)
    if task.ours or wanted.title:
        return task
    found = next((each for each in saved if each.is_called(wanted)), None)
    return task._replace(title=shorten(found.full_title, LONGEST_TITLE)) if found else task


async def read_list(
    interaction: Interaction, texts: Mapping[str, str], is_revised: bool = True
) -> tuple[str, Reading]:
    """The title and the problems."""
    own = await interaction.client.store.run(problems.listed, member_of(interaction))
    saved = [each for each in own if each.saved]
    titles = (identity(each.title, each.link).title for each in saved)
    reading = read_tasks(texts.get("problems", ""), titles, is_revised)
    tasks = [_titled(each, saved) for each in reading.tasks]
    title = texts.get("name", "").strip()
    if len(title) > LONGEST_TITLE:
        raise Refusal("homework.long_title", most=LONGEST_TITLE)
    longest = max(len(written(tasks, say)) for say in (ENGLISH, KOREAN))
    if longest > LONGEST_TEXT:  # no form could edit it, and no card show it
        raise Refusal("homework.long_list", most=LONGEST_TEXT)
    return title, Reading(tasks, {_titled(each, saved) for each in reading.doubtful}, reading.left_out)


async def keep_as_read(
    interaction: Interaction, form: Form, texts: Mapping[str, str], reading: Reading
) -> Button:
    """The draft holds the list as it was read, so that a button sets just what was shown."""
    return await keep_draft(
        interaction, form, {**texts, "problems": written(reading.tasks, voice(interaction))}
    )


async def assign(interaction: Interaction, form: SetForm, texts: Mapping[str, str]) -> None:
    """From what was typed, by the names of the form's fields."""
    require_server(interaction)
    require_posting(interaction, anew=True)
    say, revised = voice(interaction), replace(form, is_revised=True)
    title, reading = await read_list(interaction, texts, form.is_revised)

    def set_by(due: int) -> SetWithDeadline:
        return SetWithDeadline(draft_id=interaction.id, due=due)

    try:
        due = await read_deadline(interaction, texts.get("due", ""))
    except Ambiguous as doubt:
        fix = await keep_as_read(interaction, revised, texts, reading)
        question = await which_deadline(interaction, doubt, set_by, fix)
        if not reading.is_sure:
            question = as_read(reading, say, question.rows, question.text, say("checking.pick_sets"))
    else:
        if reading.is_sure:
            await publish(interaction, form.homework_id, title, reading.tasks, due)
            return
        fix = await keep_as_read(interaction, revised, texts, reading)
        row = [button(say("button.set_it"), replace(set_by(due), is_picked=False), style=PRIMARY), fix]
        question = as_read(reading, say, [row], say("checking.due", at=due))
    await send(interaction, question, private=True)


async def publish(
    interaction: Interaction, homework_id: int, title: str, tasks: Sequence[Task], due: int
) -> None:
    bot, say, channel = interaction.client, voice(interaction), interaction.channel
    where = require_server(interaction), require_posting(interaction, anew=True)
    listed, remind_at = list(range(len(tasks))), reminder_time(due, now())
    new = Homework(
        homework_id, *where, interaction.user.id, say.language, title, tasks, listed, due, remind_at
    )
    page = await bot.store.run(homework.create, new, now())
    try:
        message_id = await send(interaction, homework_card(page), private=False)
        await bot.store.run(homework.note_shown, page.homework, message_id)
    finally:
        bot.dispatch("homework_changed")
    may_open_thread = interaction.app_permissions.create_public_threads
    if message_id and isinstance(channel, discord.TextChannel) and may_open_thread:
        try:
            card = channel.get_partial_message(message_id)
            thread = await card.create_thread(name=title or say("homework.untitled"))
            await bot.store.run(homework.note, new.id, thread_id=thread.id)
        except NETWORK_ERRORS as error:  # the channel itself will do
            log.warning("Could not open a thread in channel %s: %r", channel.id, error)
