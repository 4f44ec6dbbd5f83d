"""The Discord client: start-up, dispatch and an orderly end."""

import asyncio
import logging
from collections.abc import Sequence
from random import Random
from weakref import WeakSet

import discord
from discord import app_commands
from discord.ext import commands

from cogs.ui import errors, forms
from cogs.ui.context import Interaction
from cogs.ui.slash import Translator
from cogs.ui.sync import sync_commands
from cogs.ui.workshop import Workshop
from core.settings import Settings
from core.store.database import Store
from core.text.language import Refusal

log = logging.getLogger("snailstone")

# Replies need no permission. These are for rounds, the daily question and pictures.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)
GRACE = 25  # seconds for the work in hand, once asked to stop


class Tree(app_commands.CommandTree["Snailstone"]):
    async def interaction_check(self, interaction: Interaction, /) -> bool:
        return await self.client.admit(interaction)

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        await errors.report(interaction, error)


class Snailstone(commands.AutoShardedBot):
    def __init__(
        self, settings: Settings, store: Store, cogs: Sequence[str], shard_count: int | None
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,  # unused: the bot receives no messages
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            max_messages=None,
            shard_count=shard_count,
        )
        self.settings = settings
        self.store = store
        self.workshop = Workshop()
        self.rng = Random()
        self.stopping = False
        self._cog_names = cogs
        self._in_hand: WeakSet[asyncio.Task[object]] = WeakSet()

    async def setup_hook(self) -> None:
        await self.tree.set_translator(Translator())
        for name in self._cog_names:
            await self.load_extension(name)
        log.info(
            "Invite link: %s", discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        )
        await sync_commands(self)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        if guild.id == self.settings.guild_id:
            await sync_commands(self)

    async def on_interaction(self, interaction: Interaction) -> None:
        ours = interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit)
        if ours and await self.admit(interaction):
            try:
                await forms.dispatch(interaction)
            except Exception as error:
                await errors.report(interaction, error)

    async def admit(self, interaction: Interaction) -> bool:
        """Take on an interaction, unless the bot is stopping."""
        self.finish_before_stopping()
        admitted = not self.stopping
        if not admitted and interaction.type is not discord.InteractionType.autocomplete:
            await errors.report(interaction, Refusal("error.restarting"))
        return admitted

    def finish_before_stopping(self) -> None:
        """Count the current task as work in hand."""
        if task := asyncio.current_task():
            self._in_hand.add(task)

    async def wind_down(self) -> None:
        self.stopping = True
        if tasks := set(self._in_hand):
            await asyncio.wait(tasks, timeout=GRACE)
        await self.close()
