"""For the setter and moderators: the list, the roster, the deadline, the record."""

from collections.abc import Sequence
from dataclasses import replace

from cogs.homework.actions import (
    CancelHomework,
    ChangeRoster,
    DeadlineForm,
    EditList,
    Export,
    InspectTask,
    ListForm,
    Manage,
    MoveDeadline,
    MoveDeadlineTo,
    RenameTask,
    SaveList,
    ShowTerm,
)
from cogs.homework.checking import as_read
from cogs.homework.clicks import load_led
from cogs.homework.setting import keep_as_read, read_list
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.ui.cog import Cog, action
from cogs.ui.confirm import confirmation
from cogs.ui.context import Interaction, is_moderator, picked_members, require_permissions, server_id, voice
from cogs.ui.deadline import accept_reading, ask_which, read_deadline
from cogs.ui.forms import Entries, keep_draft, open_form
from cogs.ui.replies import (
    DANGER,
    MENU_ROOM,
    PRIMARY,
    File,
    Reply,
    button,
    member_picker,
    menu,
    send,
    show_privately,
)
from core.homework import cards
from core.homework.editing import may_be_renames
from core.homework.export import sheet_csv
from core.homework.model import Homework, Task
from core.homework.sheet import Page
from core.homework.tasks import written
from core.practice.deadline import Ambiguous
from core.store import dailies, homework, inputs, marks, sheets
from core.text.language import Refusal
from core.text.markup import quote


def tools(interaction: Interaction, page: Page) -> Reply:
    say, led = voice(interaction), page.homework
    is_open = led.is_open(now())
    tasks = [
        button(
            cards.option(number, task, say),
            InspectTask(homework_id=led.id, position=at),
        )
        for number, at, task in led.numbered
    ]
    changes = [
        button(say("button.edit_list"), EditList(homework_id=led.id)),
        *[button(say("button.move_deadline"), MoveDeadline(homework_id=led.id))] * is_open,
        button(say("button.cancel_homework"), CancelHomework(homework_id=led.id), style=DANGER),
    ]
    records = [
        button(say("button.export"), Export(homework_id=led.id)),
        button(say("button.term"), ShowTerm(channel_id=led.channel_id)),
    ]
    roster = [
        [member_picker(say("button.add_members"), ChangeRoster(homework_id=led.id, add=True))],
        [member_picker(say("button.remove_members"), ChangeRoster(homework_id=led.id, add=False))],
    ]
    rows = [
        [menu(say("button.prepare"), tasks)],
        records,
        changes,
        *roster * (is_open and is_moderator(interaction)),
    ]
    return Reply(cards.card(page, say), rows)


class Leader(Cog):
    async def show_tools(self, interaction: Interaction, homework_id: int) -> None:
        page = await self.store.run(sheets.page, await load_led(interaction, homework_id))
        await show_privately(interaction, tools(interaction, page))

    async def announce(self, interaction: Interaction, changed: Homework, text: str) -> None:
        self.bot.dispatch("homework_changed")
        await send(interaction, Reply(text), private=interaction.channel_id != changed.channel_id)

    @action
    async def manage(self, interaction: Interaction, click: Manage) -> None:
        await self.show_tools(interaction, click.homework_id)

    @action
    async def change_roster(self, interaction: Interaction, click: ChangeRoster) -> None:
        if not is_moderator(interaction):
            raise Refusal("homework.moderators_only")
        where, picked = (click.homework_id, server_id(interaction)), picked_members(interaction)
        if click.add:
            await self.store.run(marks.join, *where, picked, now())
        else:
            await self.store.run(marks.leave, *where, list(picked), now())
        self.bot.dispatch("homework_changed")
        await self.show_tools(interaction, click.homework_id)

    @action
    async def ask_for_list(self, interaction: Interaction, click: EditList) -> None:
        led = await load_led(interaction, click.homework_id)
        texts = {
            "problems": written([task for _, _, task in led.numbered], voice(interaction)),
            "name": led.title,
        }
        await open_form(interaction, ListForm(homework_id=led.id), texts)

    @action
    async def edit(self, interaction: Interaction, form: ListForm, entries: Entries) -> None:
        say, led = voice(interaction), await load_led(interaction, form.homework_id)
        title, reading = await read_list(interaction, entries.texts)
        if reading.is_sure:
            await self.relist(interaction, led, title, reading.tasks)
            return
        fix = await keep_as_read(interaction, form, entries.texts, reading)
        save = button(
            say("button.save_list"), SaveList(homework_id=led.id, draft_id=interaction.id), style=PRIMARY
        )
        await send(interaction, as_read(reading, say, [[save, fix]]), private=True)

    @action
    async def save_list(self, interaction: Interaction, click: SaveList) -> None:
        led = await load_led(interaction, click.homework_id)
        _, texts = await self.store.run(inputs.load_draft, click.draft_id, interaction.user.id)
        title, reading = await read_list(interaction, texts)
        await show_privately(interaction, Reply(voice(interaction)("checking.accepted")))
        await self.relist(interaction, led, title, reading.tasks)

    async def relist(
        self, interaction: Interaction, led: Homework, title: str, tasks: Sequence[Task]
    ) -> None:
        say = voice(interaction)
        before, after = await self.store.run(homework.edit, led.id, led.guild_id, title, tasks)
        if before == after:
            await send(interaction, Reply(say("homework.unchanged")), private=True)
            return
        await self.announce(interaction, after, cards.changes(before, after, say))
        options = [
            button(cards.renaming(after, old, new, say), RenameTask(homework_id=led.id, old=old, new=new))
            for old, new in may_be_renames(before, after)[:MENU_ROOM]
        ]
        if options:
            offer = Reply(say("homework.if_renamed"), [[menu(say("button.rename"), options)]])
            await send(interaction, offer, private=True)

    @action
    async def rename(self, interaction: Interaction, click: RenameTask) -> None:
        say, led = voice(interaction), await load_led(interaction, click.homework_id)
        led = await self.store.run(homework.rename, led.id, led.guild_id, click.old, click.new)
        await self.announce(
            interaction, led, say("homework.renamed", task=cards.task_name(led.task(click.old), say))
        )

    @action
    async def ask_for_deadline(self, interaction: Interaction, click: MoveDeadline) -> None:
        led = await load_led(interaction, click.homework_id)
        present = voice(interaction)("moving.present", at=led.due)
        await open_form(interaction, DeadlineForm(homework_id=led.id), above=present)

    @action
    async def typed_deadline(self, interaction: Interaction, form: DeadlineForm, entries: Entries) -> None:
        led = await load_led(interaction, form.homework_id)
        try:
            due = await read_deadline(interaction, entries.text("due"), led.due)
        except Ambiguous as doubt:
            fix = await keep_draft(interaction, form, entries.texts)
            await ask_which(interaction, doubt, lambda at: MoveDeadlineTo(homework_id=led.id, due=at), fix)
        else:
            await self.move(interaction, led, due)

    @action
    async def picked_deadline(self, interaction: Interaction, click: MoveDeadlineTo) -> None:
        led = await load_led(interaction, click.homework_id)
        await accept_reading(interaction, click.due)
        await self.move(interaction, led, click.due)

    async def move(self, interaction: Interaction, led: Homework, due: int) -> None:
        say, moved = voice(interaction), await self.store.run(homework.move, led.id, led.guild_id, due, now())
        await self.announce(interaction, moved, say("homework.moved", title=cards.title(moved, say), due=due))

    @action
    async def export(self, interaction: Interaction, click: Export) -> None:
        say, led = voice(interaction), await load_led(interaction, click.homework_id)
        require_permissions(interaction.app_permissions, interaction.channel_id or 0, "attach_files")
        sheet = await self.store.run(sheets.whole, led)
        schedule = await self.store.run(dailies.schedule, led.guild_id)
        name = f"homework-{schedule.day(led.due)}.csv"
        file = File(name, say("button.export"), sheet_csv(sheet, schedule.zone, say))
        await send(
            interaction,
            Reply(say("homework.exported", zone=quote(schedule.zone)), files=[file]),
            private=True,
        )

    @action
    async def cancel(self, interaction: Interaction, click: CancelHomework) -> None:
        say, led = voice(interaction), await load_led(interaction, click.homework_id)
        if click.confirmed:
            await self.store.run(homework.cancel, led.id, led.guild_id)
            self.bot.dispatch("homework_changed")
            await show_privately(interaction, Reply(say("homework.was_cancelled")))
            return
        question, back = (
            say("homework.confirm_cancel"),
            button(say("button.back"), Manage(homework_id=led.id)),
        )
        sure = replace(click, confirmed=True)
        await show_privately(
            interaction, confirmation(question, say("button.cancel_homework"), sure, back=back)
        )


async def setup(bot: Bot) -> None:
    await bot.add_cog(Leader(bot))
