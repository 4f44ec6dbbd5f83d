"""Asking the group for help: one post for a member and a problem, which asking again changes."""

from contextlib import suppress
from dataclasses import replace

from cogs.findings.code import given_code, take_code
from cogs.homework import request_post
from cogs.homework.actions import (
    LONGEST_QUESTION,
    AskGroup,
    ReadRequestCode,
    RequestForm,
    RequestWithCodeForm,
    WithdrawRequest,
    WriteRequest,
)
from cogs.homework.clicks import place, where
from cogs.homework.listing import listing
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.ui.cog import Cog, action
from cogs.ui.confirm import confirmation, guarded_button
from cogs.ui.context import Interaction, is_moderator, voice
from cogs.ui.forms import Entries, open_form
from cogs.ui.replies import PRIMARY, Reply, button, defer, send, update
from core.homework import cards
from core.homework.asking import Request, for_the_group
from core.homework.model import State
from core.homework.sheet import Row
from core.store import handed_in, help_requests, marks, sheets, submissions
from core.store.marks import Place
from core.store.submissions import Submission
from core.text.language import Refusal
from core.text.markup import lines

MENTIONS = 20


class Asking(Cog):
    def __init__(self, bot: Bot) -> None:
        super().__init__(bot)
        self._posting: set[Place] = set()

    async def submission(self, at: Place, submission_id: int) -> Submission | None:
        if not submission_id:
            return None
        return await self.store.run(submissions.load, submission_id, at.user_id, now())

    @action
    async def ask(self, interaction: Interaction, click: AskGroup) -> None:
        """In a message of its own, so that a finding stays on the screen."""
        say, at = voice(interaction), place(interaction, click)
        own = await self.store.run(marks.own_row, at)
        homework, is_solved = own.homework, own.member.mark(at.position).solved
        earlier = await self.store.run(help_requests.find, at)
        latest = click.submission_id or await self.store.run(handed_in.latest_failure, at, now())
        sent = await self.submission(at, latest)
        has_finding = earlier.finding or (sent and for_the_group(sent.finding))
        write = WriteRequest(**where(at), submission_id=latest, with_code=False)
        row = [
            button(say("button.write_request"), write, style=PRIMARY),
            button(say("button.write_with_code"), replace(write, with_code=True)),
        ]
        text = lines(
            f"🆘 **{cards.task_name(homework.task(at.position), say)}**",
            say("asking.already", link=request_post.link(at, earlier))
            if earlier.message_id
            else say("asking.where", channel=homework.thread_id or homework.channel_id),
            "" if is_solved else say("asking.marks_stuck"),
            say("asking.with_finding" if has_finding else "asking.no_finding"),
            say("asking.no_more_mentions" if earlier.has_mentioned else "asking.mentions"),
            say("asking.code_terms"),
        )
        withdraw = guarded_button(button(say("button.withdraw_request"), WithdrawRequest(**where(at))))
        rows = [row, [withdraw] if earlier.message_id else []]
        await send(interaction, Reply(text, rows), private=True)

    @action
    async def write(self, interaction: Interaction, click: WriteRequest) -> None:
        earlier = await self.store.run(help_requests.find, place(interaction, click))
        kind = RequestWithCodeForm if click.with_code and not click.submission_id else RequestForm
        form = kind(**where(click), submission_id=click.submission_id, with_code=click.with_code)
        await open_form(interaction, form, {"question": earlier.question})

    @action
    async def take(
        self, interaction: Interaction, form: RequestForm | RequestWithCodeForm, entries: Entries
    ) -> None:
        at = place(interaction, form)
        if at in self._posting:
            raise Refusal("asking.under_way")
        self._posting.add(at)
        try:
            await defer(interaction, private=True)
            told = await self.publish(interaction, at, await self.rewritten(interaction, form, entries))
        finally:
            self._posting.remove(at)
        await send(interaction, Reply(told), private=True)

    async def rewritten(self, interaction: Interaction, form: RequestForm, entries: Entries) -> Request:
        """What the form doesn't replace stays."""
        at, question = place(interaction, form), entries.text("question").strip()
        if len(question) > LONGEST_QUESTION:
            raise Refusal("asking.too_long", most=LONGEST_QUESTION)
        request = replace(await self.store.run(help_requests.find, at), question=question)
        sent = await self.submission(at, form.submission_id)
        if isinstance(form, RequestWithCodeForm):
            sent = await take_code(interaction, given_code(entries), 0)
        if sent and (finding := for_the_group(sent.finding)):
            request = replace(request.about(sent.source), finding=finding)
        if sent and form.with_code:
            request = replace(request.about(sent.source), language=sent.language, source=sent.source)
        if not (request.question or request.finding or request.source):
            raise Refusal("asking.empty")
        return request

    async def publish(self, interaction: Interaction, at: Place, request: Request) -> str:
        """Returns what to tell the member."""
        say, row = voice(interaction), await self.store.run(marks.own_row, at)
        if not row.member.mark(at.position).solved:
            row = await self.store.run(marks.mark, at, State.STUCK, now())
            self.bot.dispatch("homework_changed")
        sheet = await self.store.run(sheets.whole, row.homework)
        willing = [each for each in sheet.helpers(at.position) if each != at.user_id]
        helpers = [] if request.has_mentioned else willing[:MENTIONS]
        reply = await request_post.card(interaction, row, at, request, helpers)
        if not helpers and await request_post.edit(self.bot, request, reply):  # an edit would ping nobody
            await self.store.run(help_requests.save, at, request)
            return say("asking.changed", link=request_post.link(at, request))
        posted = await request_post.post(self.bot, row.homework, request, reply, helpers)
        await self.store.run(
            help_requests.save, at, replace(posted, has_mentioned=request.has_mentioned or bool(helpers))
        )
        await request_post.delete(self.bot, request)
        mentioned = say("asking.mentioned" if helpers else "asking.nobody", count=len(helpers))
        return lines(
            say("asking.posted", channel=posted.channel_id), "" if request.has_mentioned else mentioned
        )

    @Cog.listener()
    async def on_asker_marked(self, interaction: Interaction, row: Row, at: Place) -> None:
        """The post says whether help is still needed."""
        request = await self.store.run(help_requests.find, at)
        if request.message_id:
            request = replace(request, is_resolved=row.member.mark(at.position).solved)
            await self.store.run(help_requests.save, at, request)
            reply = await request_post.card(interaction, row, at, request)
            with suppress(Refusal):  # the mark stands anyway
                await request_post.edit(self.bot, request, reply)

    @action
    async def withdraw(self, interaction: Interaction, click: WithdrawRequest) -> None:
        if click.asker_id:
            if click.asker_id != interaction.user.id or not interaction.message:
                raise Refusal("asking.not_yours")
            say, sure = voice(interaction), replace(click, asker_id=0, message_id=interaction.message.id)
            question = confirmation(say("asking.confirm_withdraw"), say("button.withdraw_request"), sure)
            await send(interaction, question, private=True)
            return
        await interaction.response.defer()
        earlier = await self.store.run(help_requests.withdraw, place(interaction, click))
        pressed = Request(channel_id=interaction.channel_id or 0, message_id=click.message_id)
        is_gone = await request_post.delete(self.bot, earlier if earlier.message_id else pressed)
        await update(
            interaction, Reply(voice(interaction)("asking.withdrawn" if is_gone else "asking.still_up"))
        )

    @action
    async def read_code(self, interaction: Interaction, click: ReadRequestCode) -> None:
        say, at = voice(interaction), place(interaction, click)
        request = await self.store.run(
            help_requests.read, at, click.asker_id, is_moderator(interaction), now()
        )
        heading = say("asking.code", user=click.asker_id)
        for reply in listing(interaction, heading, request.language, request.source, most=3):
            await send(interaction, reply, private=True)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Asking(bot))
