"""/help"""

from cogs.ui.client import Snailstone
from cogs.ui.context import Interaction, voice
from cogs.ui.replies import Reply, send
from cogs.ui.slash import slash


@slash("help")
async def show_help(interaction: Interaction) -> None:
    await send(interaction, Reply(voice(interaction)("help.text")), private=False)


async def setup(bot: Snailstone) -> None:
    bot.tree.add_command(show_help)
