"""The Fix it button under a refusal."""

from cogs.actions.base import Form, read_id
from cogs.actions.seeing import Reopen
from cogs.runtime.bot import Bot
from cogs.ui.cog import Cog, action
from cogs.ui.context import Interaction
from cogs.ui.forms import open_form
from core.store import inputs


class Drafts(Cog):
    @action
    async def reopen(self, interaction: Interaction, click: Reopen) -> None:
        form_id, texts = await self.store.run(inputs.load_draft, click.draft_id, interaction.user.id)
        form = read_id(form_id)
        assert isinstance(form, Form)
        await open_form(interaction, form, texts)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Drafts(bot))
