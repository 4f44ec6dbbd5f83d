"""/homework set, list and term"""

from dataclasses import replace

import discord
from discord.app_commands import Range

from cogs.homework import setting, term
from cogs.homework.actions import ExportTerm, SetForm, SetWithDeadline, ShowCard, ShowEveryone, ShowTerm
from cogs.homework.cards import homework_card
from cogs.runtime.action import read_id
from cogs.runtime.bot import Bot
from cogs.ui.cog import GroupCog, action
from cogs.ui.context import Interaction, require_server, server_id, voice
from cogs.ui.deadline import accept_reading
from cogs.ui.forms import Entries, kept_for_fixing
from cogs.ui.replies import LONGEST_MESSAGE, Reply, aside, button, in_rows, page_buttons, send
from cogs.ui.slash import group, in_servers, slash
from core.homework import cards
from core.homework.term import MOST_HOMEWORK
from core.store import homework, inputs, terms
from core.text.language import Refusal
from core.text.markup import lines


@in_servers
class Homeworks(GroupCog, **group("homework")):
    @slash("homework.set")
    async def assign(self, interaction: Interaction, problems: str, due: str, title: str = "") -> None:
        texts = {"problems": problems, "due": due, "name": title}
        form = SetForm(homework_id=interaction.id)
        async with kept_for_fixing(interaction, form, texts):
            await setting.assign(interaction, form, texts)

    @action
    async def assign_fixed(self, interaction: Interaction, form: SetForm, entries: Entries) -> None:
        await setting.assign(interaction, form, entries.texts)

    @action
    async def assign_by(self, interaction: Interaction, click: SetWithDeadline) -> None:
        form_id, texts = await self.store.run(inputs.load_draft, click.draft_id, interaction.user.id)
        form = read_id(form_id)
        if not isinstance(form, SetForm):
            raise Refusal("error.unknown_button")
        title, reading = await setting.read_list(interaction, texts)
        async with kept_for_fixing(interaction, form, texts):
            answer = "" if click.is_picked else voice(interaction)("checking.accepted")
            await accept_reading(interaction, click.due, answer)
            await setting.publish(interaction, form.homework_id, title, reading.tasks, click.due)

    @slash("homework.list")
    async def recent(self, interaction: Interaction) -> None:
        say, guild, user = voice(interaction), interaction.guild, interaction.user
        guild_id, visible = require_server(interaction), [interaction.channel_id or 0]
        if guild and isinstance(user, discord.Member):  # another channel's group may be a private one
            visible += [each.id for each in guild.channels if each.permissions_for(user).view_channel]
        found = await self.store.run(homework.recent, guild_id, visible)
        rows = [f"{number}\\. {cards.listed(*each, say)}" for number, each in enumerate(found, 1)]
        while len(lines(*rows)) > LONGEST_MESSAGE:
            rows.pop()
        numbers = [
            button(str(number), ShowCard(homework_id=each.id))
            for number, (each, _) in enumerate(found[: len(rows)], 1)
        ]
        await send(
            interaction, Reply(lines(*rows) or say("homework.none"), in_rows(numbers, 5)), private=True
        )

    @slash("homework.term")
    async def whole_term(
        self, interaction: Interaction, last: Range[int, 1, MOST_HOMEWORK] | None = None
    ) -> None:
        guild_id, here = require_server(interaction), interaction.channel_id or 0
        channel_id = await self.store.run(terms.channel_of, guild_id, here)
        await term.show(interaction, ShowTerm(channel_id=channel_id, last=last or 0))

    @action
    async def show_term(self, interaction: Interaction, click: ShowTerm) -> None:
        await term.show(interaction, click)

    @action
    async def export_term(self, interaction: Interaction, click: ExportTerm) -> None:
        await term.export(interaction, click)

    @action
    async def show(self, interaction: Interaction, click: ShowCard) -> None:
        page = await self.store.run(homework.load_page, click.homework_id, server_id(interaction))
        await send(interaction, homework_card(page, voice(interaction)), private=True)

    @action
    async def everyone(self, interaction: Interaction, click: ShowEveryone) -> None:
        say, guild_id = voice(interaction), server_id(interaction)
        page = await self.store.run(homework.load_page, click.homework_id, guild_id, max(0, click.page))
        row = page_buttons(say, page.number, page.pages, lambda to: replace(click, page=to))
        await aside(interaction, Reply(cards.table(page, say), [row]), in_place=click.page >= 0)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Homeworks(bot))
