"""A request for help in Discord: its message, and posting, editing and deleting that."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import discord

from cogs.findings.cards import input_buttons, input_files
from cogs.homework.actions import ReadRequestCode, WithdrawRequest
from cogs.homework.cards import mentions
from cogs.homework.clicks import where
from cogs.runtime.bot import Bot
from cogs.runtime.faults import NETWORK_ERRORS
from cogs.ui.context import Interaction, may_attach, voice
from cogs.ui.poster import ARCHIVED_THREAD, UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, only
from cogs.ui.replies import LONGEST_MESSAGE, PRIMARY, Reply, button
from core.homework import asking
from core.homework.asking import Request
from core.homework.model import Homework
from core.homework.sheet import Row
from core.store.marks import Place
from core.text import markup
from core.text.language import Refusal
from core.text.markup import lines


def link(at: Place, request: Request) -> str:
    return f"https://discord.com/channels/{at.guild_id}/{request.channel_id}/{request.message_id}"


async def card(
    interaction: Interaction,
    row: Row,
    at: Place,
    request: Request,
    helpers: Sequence[int] = (),
) -> Reply:
    """The code is behind a button, since code that is nearly right would spoil the problem."""
    say, finding = voice(interaction), request.finding
    top = lines(
        asking.heading(row, at.position, request.is_resolved, say),
        mentions(helpers),
        markup.quotation(request.question),
    )
    read = button(say("button.asked_code"), ReadRequestCode(**where(at), asker_id=at.user_id), style=PRIMARY)
    withdraw = button(say("button.withdraw_request"), WithdrawRequest(**where(at), asker_id=at.user_id))
    rows = [[read, withdraw] if request.source else [withdraw]]
    if not finding:
        return Reply(top, rows)
    rows.insert(0, await input_buttons(interaction, finding.problem, finding.input))
    files = await input_files(interaction, finding.input) if may_attach(interaction) else []
    found = asking.counterexample(finding, say)
    if len(text := f"{top}\n\n{found}") <= LONGEST_MESSAGE:
        return Reply(text, rows, files=files)
    return Reply(top, rows, [discord.Embed(description=found)], files)


def _message(bot: Bot, request: Request) -> discord.PartialMessage | None:
    channel = bot.get_partial_messageable(request.channel_id)
    return channel.get_partial_message(request.message_id) if request.message_id else None


async def post(bot: Bot, of: Homework, request: Request, reply: Reply, helpers: Sequence[int]) -> Request:
    """Returns the request, with where it now is."""
    for channel_id in filter(None, (of.thread_id, of.channel_id)):  # the thread may be gone
        with suppress(*NETWORK_ERRORS):
            channel = bot.get_partial_messageable(channel_id, guild_id=of.guild_id)
            sent = await channel.send(
                **reply.payload(), **reply.uploads("files"), allowed_mentions=only(helpers)
            )
            return replace(request, channel_id=channel_id, message_id=sent.id)
    raise Refusal("asking.cannot_post", channel=of.channel_id)


async def edit(bot: Bot, request: Request, reply: Reply) -> bool:
    """False if only a new post will do."""
    if not (message := _message(bot, request)):
        return False
    try:
        await message.edit(**reply.payload(), attachments=reply.uploads("files").get("files", []))
    except NETWORK_ERRORS as error:
        if getattr(error, "code", 0) in (UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, ARCHIVED_THREAD):
            return False
        raise Refusal("asking.cannot_post", channel=request.channel_id) from error
    return True


async def delete(bot: Bot, request: Request) -> bool:
    """Whether its post is gone."""
    try:
        if message := _message(bot, request):
            await message.delete()
    except NETWORK_ERRORS as error:
        return isinstance(error, discord.NotFound)
    return True
