"""/forget, and the data that goes unasked: a server's when the bot leaves it, and what has expired."""

import discord

from cogs.privacy.actions import Forget
from cogs.runtime.alarm import RETRY, Alarm
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.ui.cog import Cog, action
from cogs.ui.confirm import confirmation
from cogs.ui.context import Interaction, voice
from cogs.ui.replies import Reply, button, send, update
from cogs.ui.slash import slash
from core.store import erase, submissions
from core.store.inputs import DAY


class Forgetting(Cog):
    def __init__(self, bot: Bot) -> None:
        super().__init__(bot)
        self._sweep = Alarm(bot, self._expire, nap=DAY)

    @slash("forget")
    async def forget(self, interaction: Interaction) -> None:
        say = voice(interaction)
        keep = button(say("button.keep"), Forget(confirmed=False))
        asking = confirmation(say("forget.confirm"), say("button.delete"), Forget(confirmed=True), back=keep)
        await send(interaction, asking, private=True)

    @action
    async def decide(self, interaction: Interaction, click: Forget) -> None:
        await interaction.response.defer()
        if click.confirmed:
            await self.store.run(erase.forget_member, interaction.user.id, now())
            self.bot.hunts.withdraw(interaction.user.id)
            await self._scrub()
            self.bot.dispatch("rounds_changed")
            self.bot.dispatch("homework_changed")
        await update(
            interaction, Reply(voice(interaction)("forget.done" if click.confirmed else "forget.kept"))
        )

    @Cog.listener()
    async def on_ready(self) -> None:
        # A server that is down is still listed, as unavailable.
        present = [guild.id for guild in self.bot.guilds]
        await self.store.run(erase.forget_other_servers, self.bot.application_id or 0, present)
        self._sweep.ring()

    @Cog.listener("on_guild_join")
    @Cog.listener("on_guild_available")
    async def note(self, guild: discord.Guild) -> None:
        await self.store.run(erase.note_servers, self.bot.application_id or 0, [guild.id])

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        # An outage is a different event, on_guild_unavailable.
        await self.store.run(erase.forget_server, guild.id)
        await self._scrub()

    async def _scrub(self) -> None:
        if not await self.store.scrub():
            self._sweep.ring()

    async def _expire(self) -> int:
        await self.store.run(erase.expire, now())
        due = await self.store.run(submissions.next_expiry, now())
        return max(due, now() + RETRY) if await self.store.scrub() else now() + RETRY


async def setup(bot: Bot) -> None:
    await bot.add_cog(Forgetting(bot))
