"""Homework's unprompted posts: the card, the reminder and the result."""

from functools import partial

import discord

from cogs.homework.cards import homework_card, reminder
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.ui.cog import Cog
from cogs.ui.poster import Poster, channel_is_gone, nonce, only
from core.homework.model import Homework, Status
from core.homework.sheet import Page
from core.store import homework

MENTIONS = 70  # that fit in one message


class HomeworkPosts(Poster):
    @Cog.listener("on_ready")
    @Cog.listener("on_homework_changed")
    async def wake(self) -> None:
        self._alarm.ring()

    async def _catch_up(self) -> int | None:
        pages, next_due = await self.store.run(homework.due, now(), list(self._under_way), self._room)
        for page in pages:
            self._launch(page.homework.id, self._publish(page))
        return next_due if self._room else None

    async def _publish(self, page: Page) -> None:
        """One step, noted before the next is tried."""
        self.bot.finish_before_stopping()
        due = page.homework
        channel = self.bot.get_partial_messageable(due.channel_id, guild_id=due.guild_id)
        is_post = due.post_at is not None and due.post_at <= now()
        try:
            if not is_post:
                await self._bring_up_to_date(channel, page)
            elif due.owes_result:
                result_id = await self._post(channel, homework_card(page), nonce(due.id, "result"))
                await self._record(
                    partial(homework.note, homework_id=due.id, announced=True, result_id=result_id)
                )
            else:
                await self._remind(channel, due)
        except Exception as error:
            for_good = channel_is_gone(error, due.channel_id, due.guild_id)
            await self._record(
                partial(homework.failed, homework_id=due.id, was_post=is_post, for_good=for_good, now=now())
            )

    async def _remind(self, channel: discord.PartialMessageable, due: Homework) -> None:
        if user_ids := (await self.store.run(homework.to_remind, due))[:MENTIONS]:
            once = nonce(due.id, due.due, user_ids[0])
            await self._post(channel, reminder(due, user_ids), once, allowed_mentions=only(user_ids))
        await self._record(partial(homework.note_reminded, sent=due, user_ids=user_ids))

    async def _bring_up_to_date(self, channel: discord.PartialMessageable, page: Page) -> None:
        """The result too, for late work. A lost card comes back while the homework is open."""
        due, card, message_id = page.homework, homework_card(page), page.homework.message_id
        if not (message_id and await self._edit(channel, message_id, card)) and due.status is Status.OPEN:
            message_id = await self._post(channel, card, nonce(due.id, message_id))
        if due.result_id:
            await self._edit(channel, due.result_id, card)
        await self._record(partial(homework.note_shown, shown=due, message_id=message_id))


async def setup(bot: Bot) -> None:
    await bot.add_cog(HomeworkPosts(bot))
