"""Sets homework, from the command, its form or a chosen deadline."""

import logging
from collections.abc import Mapping, Sequence

import discord

from cogs.added.lookup import member_of
from cogs.homework.actions import SetForm, SetWithDeadline
from cogs.homework.cards import homework_card
from cogs.runtime.clock import now
from cogs.runtime.faults import NETWORK_ERRORS
from cogs.ui.context import Interaction, require_posting, require_server, voice
from cogs.ui.deadline import ask_which, read_deadline
from cogs.ui.forms import LONGEST_TEXT, keep_draft
from cogs.ui.replies import send
from core.added.identity import identity
from core.homework.model import Homework, Task, reminder_time
from core.homework.tasks import LONGEST_TITLE, parse_tasks, written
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


async def read_list(interaction: Interaction, texts: Mapping[str, str]) -> tuple[str, Sequence[Task]]:
    """The title and the problems."""
    own = await interaction.client.store.run(problems.listed, member_of(interaction))
    saved = [each for each in own if each.saved]
    titles = (identity(each.title, each.link).title for each in saved)
    tasks = [_titled(each, saved) for each in parse_tasks(texts.get("problems", ""), titles)]
    title = texts.get("name", "").strip()
    if len(title) > LONGEST_TITLE:
        raise Refusal("homework.long_title", most=LONGEST_TITLE)
    longest = max(len(written(tasks, say)) for say in (ENGLISH, KOREAN))
    if longest > LONGEST_TEXT:  # no form could edit it, and no card show it
        raise Refusal("homework.long_list", most=LONGEST_TEXT)
    return title, tasks


async def assign(interaction: Interaction, form: SetForm, texts: Mapping[str, str]) -> None:
    """From what was typed, by the names of the form's fields."""
    require_server(interaction)
    require_posting(interaction, anew=True)
    title, tasks = await read_list(interaction, texts)
    try:
        due = await read_deadline(interaction, texts.get("due", ""))
    except Ambiguous as doubt:
        fix = await keep_draft(interaction, form, {**texts, "problems": written(tasks, voice(interaction))})
        await ask_which(interaction, doubt, lambda at: SetWithDeadline(draft_id=interaction.id, due=at), fix)
    else:
        await publish(interaction, form.homework_id, title, tasks, due)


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
