"""The stone game's Hint and Review buttons."""

from dataclasses import replace

from cogs.game.actions import Hint, Review
from cogs.runtime.action import require
from cogs.runtime.bot import Bot
from cogs.ui.cog import Cog, action
from cogs.ui.confirm import guarded
from cogs.ui.context import Interaction, voice
from cogs.ui.replies import Reply, aside, button, page_buttons
from core.problems.stones import coach
from core.problems.stones.review import review_pages
from core.store import games


class Coach(Cog):
    @action
    async def hint(self, interaction: Interaction, click: Hint) -> None:
        """A nudge, and from the button under it the move."""
        say = voice(interaction)
        game = await self.store.run(games.take_hint, click.game_id, interaction.user.id)
        if click.in_place and game.hinted_at == len(game.moves):
            reply = Reply(coach.best_move(game, say))
        else:
            more = button(say("button.show_move"), Hint(game_id=game.id, in_place=True))
            reply = guarded(Reply(coach.nudge(game, say), [[more]]))
        await aside(interaction, reply, click.in_place)

    @action
    async def review(self, interaction: Interaction, click: Review) -> None:
        say = voice(interaction)
        game = await self.store.run(games.load, click.game_id)
        require(game.winner is not None)
        pages = review_pages(game, say)
        page = min(max(click.page, 0), len(pages) - 1)
        turners = page_buttons(say, page, len(pages), lambda to: replace(click, page=to))
        await aside(interaction, Reply(pages[page], [turners]), in_place=click.page >= 0)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Coach(bot))
