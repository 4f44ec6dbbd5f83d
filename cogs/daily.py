"""/daily on and /daily off"""

import asyncio

import discord
from discord import app_commands

from cogs.ui.client import Snailstone
from cogs.ui.context import Interaction, now, require_permissions, require_server, voice
from cogs.ui.replies import Reply, send
from cogs.ui.slash import group, slash
from core.practice.schedule import Schedule, parse_time, parse_zone, zones
from core.store import dailies
from core.text.language import Refusal
from core.text.markup import quote

daily = group("daily", default_permissions=discord.Permissions(manage_guild=True))


def managed_server(interaction: Interaction) -> int:
    """A server can hand the command to anyone, so the default permission alone is no check."""
    guild_id = require_server(interaction)
    if not (interaction.permissions.manage_guild or interaction.permissions.administrator):
        raise Refusal("daily.not_allowed")
    return guild_id


@slash("daily.on", daily)
async def switch_on(
    interaction: Interaction,
    channel: discord.TextChannel,
    time: str | None = None,
    timezone: str | None = None,
) -> None:
    guild_id, store, say = managed_server(interaction), interaction.client.store, voice(interaction)
    before = await store.run(dailies.schedule, guild_id)
    when = Schedule(
        parse_time(time) if time else before.time,
        await asyncio.to_thread(parse_zone, timezone) if timezone else before.zone,
    )
    require_permissions(
        channel.permissions_for(channel.guild.me), channel.id, "view_channel", "send_messages"
    )
    first = await store.run(dailies.switch_on, guild_id, channel.id, say.language, when, now())
    interaction.client.dispatch("rounds_changed")
    text = say("daily.is_on", channel=channel.id, time=when.time, zone=quote(when.zone), first=first)
    await send(interaction, Reply(text), private=True)


@switch_on.autocomplete("timezone")
async def suggest_zones(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    wanted = typed.lower().replace(" ", "_") or Schedule.zone.lower()
    matching = [zone for zone in await asyncio.to_thread(zones) if wanted in zone.lower()]
    return [app_commands.Choice(name=zone, value=zone) for zone in matching[:25]]


@slash("daily.off", daily)
async def switch_off(interaction: Interaction) -> None:
    was_on = await interaction.client.store.run(dailies.switch_off, managed_server(interaction))
    await send(
        interaction, Reply(voice(interaction)("daily.is_off" if was_on else "daily.was_off")), private=True
    )


async def setup(bot: Snailstone) -> None:
    bot.tree.add_command(daily)
