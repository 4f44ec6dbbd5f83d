"""Asking the group for help: one post for a member and a problem, which asking again changes."""

from contextlib import suppress
from dataclasses import replace

import discord

from cogs.findings.cards import public_card
from cogs.findings.code import given_code, take_code
from cogs.homework.actions import (
    LONGEST_QUESTION,
    AskGroup,
    ReadRequestCode,
    RequestForm,
    RequestWithCodeForm,
    WithdrawRequest,
    WriteRequest,
)
from cogs.homework.cards import mentions
from cogs.homework.clicks import place, where
from cogs.homework.listing import listing
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.runtime.faults import NETWORK_ERRORS
from cogs.ui.cog import Cog, action
from cogs.ui.confirm import guarded_button
from cogs.ui.context import Interaction, is_moderator, may_attach, voice
from cogs.ui.forms import Entries, open_form
from cogs.ui.poster import ARCHIVED_THREAD, UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, only
from cogs.ui.replies import LONGEST_MESSAGE, PRIMARY, Button, Reply, button, defer, send, update
from core.homework import cards
from core.homework.model import Homework, State
from core.store import handed_in, help_requests, homework, marks, submissions
from core.store.help_requests import Request
from core.store.marks import Place
from core.store.submissions import Submission
from core.text import markup
from core.text.language import Refusal, Speaker
from core.text.markup import lines

MENTIONS = 20


def _link(at: Place, request: Request) -> str:
    return f"https://discord.com/channels/{at.guild_id}/{request.channel_id}/{request.message_id}"


def _withdraw_button(at: Place, say: Speaker) -> Button:
    return guarded_button(button(say("button.withdraw_request"), WithdrawRequest(**where(at))))


async def _post_for(
    interaction: Interaction,
    of: Homework,
    at: Place,
    request: Request,
    failure: Submission | None,
    helpers: list[int],
) -> Reply:
    """The code and the right answer's working are behind buttons, since either could spoil the problem."""
    say, name = voice(interaction), markup.name(interaction.user.display_name)
    found = await public_card(interaction, failure, quotes_code=False, board=False) if failure else Reply("")
    asks = say("asking.post", name=name, task=cards.task_name(of.task(at.position), say))
    top = lines(asks, mentions(helpers), markup.quotation(request.question))
    read = button(say("button.asked_code"), ReadRequestCode(**where(at), asker_id=at.user_id), style=PRIMARY)
    rows = [*found.rows, [read] * bool(request.source)]
    files = found.files if may_attach(interaction) else ()
    text = f"{top}\n\n{found.text}".rstrip()
    if len(text) > LONGEST_MESSAGE:
        return Reply(top, rows, [discord.Embed(description=found.text)], files)
    return Reply(text, rows, files=files)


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
        row = await self.store.run(marks.own_row, at)
        earlier = await self.store.run(help_requests.find, at)
        latest = click.submission_id or await self.store.run(handed_in.latest_failure, at, now())
        failure = await self.submission(at, latest)
        write = WriteRequest(**where(at), submission_id=latest, with_code=False)
        rows = [
            [
                button(say("button.write_request"), write, style=PRIMARY),
                button(say("button.write_with_code"), replace(write, with_code=True)),
            ]
        ]
        opening = say("asking.where", channel=row.homework.thread_id or row.homework.channel_id)
        if earlier and earlier.message_id:
            opening = say("asking.already", link=_link(at, earlier))
            rows.append([_withdraw_button(at, say)])
        text = lines(
            f"🆘 **{cards.task_name(row.homework.task(at.position), say)}**",
            opening,
            say("asking.with_finding" if _has_counterexample(failure) else "asking.no_finding"),
            "" if earlier else say("asking.mentions"),
            say("asking.code_terms"),
        )
        await send(interaction, Reply(text, rows), private=True)

    @action
    async def write(self, interaction: Interaction, click: WriteRequest) -> None:
        earlier = await self.store.run(help_requests.find, place(interaction, click))
        kind = RequestWithCodeForm if click.with_code and not click.submission_id else RequestForm
        form = kind(**where(click), submission_id=click.submission_id, with_code=click.with_code)
        await open_form(interaction, form, {"question": earlier.question} if earlier else None)

    @action
    async def take(
        self, interaction: Interaction, form: RequestForm | RequestWithCodeForm, entries: Entries
    ) -> None:
        at, question = place(interaction, form), entries.text("question").strip()
        if len(question) > LONGEST_QUESTION:
            raise Refusal("asking.too_long", most=LONGEST_QUESTION)
        sent = await self.submission(at, form.submission_id)
        code = sent if form.with_code else None
        if isinstance(form, RequestWithCodeForm):
            code = await take_code(interaction, given_code(entries), 0)
        if at in self._posting:
            raise Refusal("asking.under_way")
        self._posting.add(at)
        try:
            await defer(interaction, private=True)
            request = Request(question, code.language if code else "", code.source if code else "")
            told = await self.publish(interaction, at, request, sent if _has_counterexample(sent) else None)
        finally:
            self._posting.remove(at)
        await send(interaction, Reply(told), private=True)

    async def publish(
        self, interaction: Interaction, at: Place, request: Request, failure: Submission | None
    ) -> str:
        """Returns what to tell the member. Only their first request for a problem mentions anyone."""
        say, row = voice(interaction), await self.store.run(marks.own_row, at)
        if not row.member.mark(at.position).solved:
            await self.store.run(marks.mark, at, State.STUCK, now())
            self.bot.dispatch("homework_changed")
        sheet = await self.store.run(homework.load_sheet, at.homework_id, at.guild_id)
        earlier = await self.store.run(help_requests.find, at)
        willing = [each for each in sheet.helpers(at.position) if each != at.user_id]
        helpers = [] if earlier else willing[:MENTIONS]
        post = await _post_for(interaction, sheet.homework, at, request, failure, helpers)
        if earlier and await self.edit(at, earlier, post):
            request = replace(request, channel_id=earlier.channel_id, message_id=earlier.message_id)
            told = say("asking.changed", link=_link(at, request))
        else:
            message = await self.post(sheet.homework, post, helpers)
            request = replace(request, channel_id=message.channel.id, message_id=message.id)
            told = say("asking.posted", channel=request.channel_id)
            if earlier:
                await self.delete(at, earlier)  # it may be in a thread that the new post has reopened
            else:
                told = lines(
                    told, say("asking.mentioned" if helpers else "asking.nobody", count=len(helpers))
                )
        await self.store.run(help_requests.save, at, request)
        return told

    def message(self, at: Place, request: Request) -> discord.PartialMessage | None:
        channel = self.bot.get_partial_messageable(request.channel_id, guild_id=at.guild_id)
        return channel.get_partial_message(request.message_id) if request.message_id else None

    async def edit(self, at: Place, earlier: Request, post: Reply) -> bool:
        """False if only a new post will do."""
        if not (message := self.message(at, earlier)):
            return False
        try:
            await message.edit(**post.payload(), attachments=post.uploads("files").get("files", []))
        except NETWORK_ERRORS as error:
            if getattr(error, "code", 0) in (UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, ARCHIVED_THREAD):
                return False
            raise Refusal("asking.cannot_post", channel=earlier.channel_id) from error
        return True

    async def post(self, of: Homework, post: Reply, helpers: list[int]) -> discord.Message:
        for channel_id in filter(None, (of.thread_id, of.channel_id)):  # the thread may be gone
            with suppress(*NETWORK_ERRORS):
                channel = self.bot.get_partial_messageable(channel_id, guild_id=of.guild_id)
                return await channel.send(
                    **post.payload(), **post.uploads("files"), allowed_mentions=only(helpers)
                )
        raise Refusal("asking.cannot_post", channel=of.channel_id)

    async def delete(self, at: Place, request: Request) -> bool:
        """Whether its post is gone."""
        try:
            if message := self.message(at, request):
                await message.delete()
        except NETWORK_ERRORS as error:
            return isinstance(error, discord.NotFound)
        return True

    @action
    async def withdraw(self, interaction: Interaction, click: WithdrawRequest) -> None:
        at = place(interaction, click)
        await interaction.response.defer()
        earlier = await self.store.run(help_requests.find, at)
        await self.store.run(help_requests.withdraw, at)
        is_gone = earlier is None or await self.delete(at, earlier)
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
        if click.asker_id == at.user_id:  # their panel has no button for it once the problem is taken off
            await send(interaction, Reply(say("asking.yours"), [[_withdraw_button(at, say)]]), private=True)


def _has_counterexample(sent: Submission | None) -> bool:
    return bool(sent and sent.finding and sent.finding.input)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Asking(bot))
