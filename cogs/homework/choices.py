"""What a member chooses once: the reminder, being asked for help, and being on the roster."""

from cogs.homework.actions import Enrol, LeaveRoster, OnTask, PickTask, SetHelping, SetReminder, ShowSettings
from cogs.homework.clicks import place, where
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.ui.cog import Cog, action
from cogs.ui.confirm import guarded_button
from cogs.ui.context import Interaction, server_id, voice
from cogs.ui.replies import Reply, button, send, show_privately
from core.store import marks
from core.text.markup import lines


class Choices(Cog):
    async def show(self, interaction: Interaction, click: OnTask) -> None:
        say, here, user_id = voice(interaction), where(click), interaction.user.id
        row = await self.store.run(marks.row_of, click.homework_id, server_id(interaction), user_id)
        is_enrolled = await self.store.run(marks.is_on_roster, row.homework.channel_id, user_id)
        reminds, helps, is_open = row.member.wants_reminder, row.member.helps, row.homework.is_open(now())
        text = lines(
            say("choices.heading", channel=row.homework.channel_id),
            say("choices.reminds" if reminds else "choices.no_reminder"),
            say("choices.helps" if helps else "choices.no_helping"),
            say("choices.enrolled" if is_enrolled else "choices.not_enrolled"),
        )
        reminder = SetReminder(**here, wanted=not reminds)
        helping = SetHelping(**here, wanted=not helps, in_settings=True)
        leave = button(
            say("button.leave" if is_open else "button.leave_next"),
            LeaveRoster(homework_id=click.homework_id),
        )
        rows = [
            [button(say("button.reminder_off" if reminds else "button.reminder_on"), reminder)],
            [button(say("button.helps_off" if helps else "button.helps_on"), helping)],
            [
                *[button(say("button.enrol"), Enrol(**here))] * (not is_enrolled),
                *[guarded_button(leave)] * (is_enrolled or is_open),
            ],
            [button(say("button.back"), PickTask(**here))],
        ]
        await show_privately(interaction, Reply(text, rows))

    @action
    async def open(self, interaction: Interaction, click: ShowSettings) -> None:
        await self.show(interaction, click)

    @action
    async def remind(self, interaction: Interaction, click: SetReminder) -> None:
        await self.store.run(marks.choose, place(interaction, click), "remind", click.wanted)
        await self.show(interaction, click)

    @action
    async def help(self, interaction: Interaction, click: SetHelping) -> None:
        await self.store.run(marks.choose, place(interaction, click), "helps", click.wanted)
        if click.in_settings:
            await self.show(interaction, click)
        else:
            await send(interaction, Reply(voice(interaction)("choices.will_help")), private=True)

    @action
    async def enrol(self, interaction: Interaction, click: Enrol) -> None:
        await self.store.run(marks.enrol, place(interaction, click))
        await self.show(interaction, click)

    @action
    async def leave(self, interaction: Interaction, click: LeaveRoster) -> None:
        who = [interaction.user.id]
        is_over = await self.store.run(marks.leave, click.homework_id, server_id(interaction), who, now())
        self.bot.dispatch("homework_changed")
        await show_privately(
            interaction, Reply(voice(interaction)("choices.left_next" if is_over else "choices.left"))
        )


async def setup(bot: Bot) -> None:
    await bot.add_cog(Choices(bot))
