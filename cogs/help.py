"""/help"""

from cogs.runtime.bot import Bot
from cogs.ui.cog import Cog
from cogs.ui.context import Interaction, voice
from cogs.ui.replies import Reply, send
from cogs.ui.slash import slash


class Help(Cog):
    @slash("help")
    async def show_help(self, interaction: Interaction) -> None:
        await send(interaction, Reply(voice(interaction)("help.text")), private=False)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Help(bot))
