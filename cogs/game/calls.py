"""Mentions a duellist who asked for it, when it is their turn and they are away."""

from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.ui.cog import Cog
from cogs.ui.poster import Poster, channel_is_gone, nonce, only
from cogs.ui.replies import Reply
from core.problems.stones.game import PATIENCE, Game
from core.store import games
from core.text.language import Speaker


class Calls(Poster):
    @Cog.listener("on_ready")
    @Cog.listener("on_calls_changed")
    async def wake(self) -> None:
        self._alarm.ring()

    async def _catch_up(self) -> int | None:
        due, next_at = await self.store.run(games.take_calls, now(), self._room)
        for game in due:
            self._launch(game.id, self._call(game))
        return next_at if self._room else None

    async def _call(self, game: Game) -> None:
        self.bot.finish_before_stopping()
        user_id = game.players[game.awaited].id
        text = Speaker(game.language)("game.call", user=user_id, at=game.moved_at + PATIENCE)
        channel = self.bot.get_partial_messageable(game.channel_id, guild_id=game.guild_id)
        try:
            await self._post(
                channel, Reply(text), nonce(game.id, len(game.moves)), allowed_mentions=only([user_id])
            )
        except Exception as error:
            channel_is_gone(error, game.channel_id, game.guild_id)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Calls(bot))
