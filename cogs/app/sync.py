"""Sends the commands to Discord, but only when they have changed: it allows 200 creations a day."""

import hashlib
import json
import logging
from contextlib import suppress

import discord

from cogs.runtime.bot import Bot
from cogs.ui.slash import Translator
from core.store import meta

log = logging.getLogger("snailstone")


async def sync_commands(bot: Bot) -> None:
    tree, guild_id = bot.tree, bot.settings.guild_id or 0
    payload = [await command.get_translated_payload(tree, Translator()) for command in tree.get_commands()]
    stamp = f"{guild_id}:{hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()}"
    key = f"synced:{bot.application_id}"
    before = await bot.store.run(meta.get, key) or "0:"
    if before == stamp and (not guild_id or await _has_commands(bot, guild_id)):
        log.info("The commands are up to date")
        return
    guild = discord.Object(guild_id) if guild_id else None
    if guild:
        tree.copy_global_to(guild=guild)
    try:
        await tree.sync(guild=guild)
    except discord.Forbidden:
        log.warning(
            "The bot isn't in server %s (GUILD_ID). Invite it, and the commands will follow.", guild_id
        )
        return
    if (old_guild := int(before.split(":")[0])) not in (0, guild_id):
        with suppress(discord.Forbidden):  # or that server would list every command twice
            await tree.sync(guild=discord.Object(old_guild))
    await bot.store.run(meta.put, key, stamp)
    log.info("Synced %d commands %s", len(payload), f"to server {guild_id}" if guild else "everywhere")


async def _has_commands(bot: Bot, guild_id: int) -> bool:
    """Removing the bot from a server drops its commands there, whatever our stamp says."""
    try:
        return bool(await bot.http.get_guild_commands(bot.application_id or 0, guild_id))
    except discord.Forbidden:
        return False
