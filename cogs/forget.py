"""/forget, and the data that goes unasked: a server's when the bot leaves it, and what has expired."""

import discord

from cogs.ui.actions import action
from cogs.ui.alarm import Alarm
from cogs.ui.client import Snailstone
from cogs.ui.context import Interaction, now, voice
from cogs.ui.replies import DANGER, Reply, button, send, update
from cogs.ui.slash import slash
from core.store import erase
from core.store.inputs import DAY


@slash("forget")
async def forget(interaction: Interaction) -> None:
    say = voice(interaction)
    row = [
        button(say("button.delete"), "forget", True, style=DANGER),
        button(say("button.keep"), "forget", False),
    ]
    await send(interaction, Reply(say("forget.confirm"), [row]), private=True)


@action("forget")
async def decide(interaction: Interaction, confirmed: bool) -> None:
    await interaction.response.defer()
    if confirmed:
        await interaction.client.store.run(erase.forget_member, interaction.user.id, now())
        interaction.client.dispatch("rounds_changed")
    await update(interaction, Reply(voice(interaction)("forget.done" if confirmed else "forget.kept")))


async def expire(bot: Snailstone) -> int:
    await bot.store.run(erase.expire, now())
    return now() + DAY


async def setup(bot: Snailstone) -> None:
    bot.tree.add_command(forget)
    bot.add_listener(Alarm(bot, expire, exact=False).ring, "on_ready")
    application_id = bot.application_id or 0

    @bot.listen()
    async def on_ready() -> None:
        # A server that is down is still listed, as unavailable.
        await bot.store.run(erase.forget_other_servers, application_id, [guild.id for guild in bot.guilds])

    @bot.listen("on_guild_join")
    @bot.listen("on_guild_available")
    async def note(guild: discord.Guild) -> None:
        await bot.store.run(erase.note_servers, application_id, [guild.id])

    @bot.listen()
    async def on_guild_remove(guild: discord.Guild) -> None:
        # An outage is a different event, on_guild_unavailable.
        await bot.store.run(erase.forget_server, guild.id)
