"""/debug, and Apps → Debug this code."""

from contextlib import suppress
from dataclasses import replace

import discord
from discord.http import Route

from cogs.added.lack import known_problem
from cogs.added.lookup import known_number, meant, suggest
from cogs.debug.borrowed import edited_from
from cogs.debug.example import example_for, run_example
from cogs.debug.purposes import form_of
from cogs.debug.submit import submit
from cogs.findings.actions import CodeForm, DebugForm, EditCode, RunCode
from cogs.findings.cards import edit_button, run_again_button, source_file
from cogs.findings.code import given_code, require_running, take_code
from cogs.lessons.actions import StepForm
from cogs.runtime.action import require
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.runtime.faults import NETWORK_ERRORS
from cogs.ui.cog import Cog, action
from cogs.ui.context import Interaction, may_attach, voice
from cogs.ui.forms import LONGEST_TEXT, Entries, open_form
from cogs.ui.replies import PRIMARY, Reply, button, send
from cogs.ui.slash import message_command, slash, suggesting
from core.sandbox.languages import Language
from core.store import submissions
from core.store.submissions import Submission
from core.submission.source import guess_language, looks_like_code
from core.text.language import Speaker


def posted_code(message: discord.Message) -> str | discord.Attachment:
    """A forwarded message has its text and files in a snapshot."""
    parts: list[discord.Message | discord.MessageSnapshot] = [message, *message.message_snapshots]
    texts = [part.content for part in parts if part.content]
    files = [file for part in parts for file in part.attachments]
    files = [file for file in files if not (file.content_type or "").startswith(("image", "video"))]
    given: list[str | discord.Attachment] = [*filter(looks_like_code, texts), *files, *reversed(texts), ""]
    return given[0]


def too_long_card(interaction: Interaction, submission: Submission) -> Reply:
    """In place of a form that can't hold the code."""
    say = voice(interaction)
    files = [source_file(submission.code, say)] if may_attach(interaction) else []
    key = "debug.too_long" if files else "debug.too_long_no_file"
    upload = button(say("button.upload"), EditCode(submission_id=submission.id, as_file=True), style=PRIMARY)
    return Reply(say(key, length=len(submission.source), most=LONGEST_TEXT), [[upload]], files=files)


class Debug(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.tree.add_command(message_command("debug.menu", self.from_message))
        self._interrupted = await self.store.run(submissions.take_interrupted)

    @Cog.listener()
    async def on_ready(self) -> None:
        """A word to those whose hunt the last process took with it."""
        while self._interrupted:
            submission_id, token, locale = self._interrupted.pop()
            say, path = Speaker(locale), "/webhooks/{webhook_id}/{webhook_token}/messages/@original"
            buttons = [run_again_button(submission_id, say), edit_button(submission_id, say)]
            reply = Reply("⚠️ " + say("debug.restarted"), [buttons])
            body = {
                "content": reply.text,
                "components": reply.payload()["view"].to_components(),
                "allowed_mentions": {"parse": []},
            }
            route = Route("PATCH", path, webhook_id=self.bot.application_id, webhook_token=token)
            with suppress(*NETWORK_ERRORS):  # the token may have expired
                await self.bot.http.request(route, json=body)

    @suggesting("problem", suggest)
    @slash("debug", language=[each.value for each in Language])
    async def debug(
        self,
        interaction: Interaction,
        problem: str,
        file: discord.Attachment | None = None,
        language: str | None = None,
        example: bool = False,
    ) -> None:
        require_running(interaction, Language(language) if language else None)
        if file:  # the code is kept, and waits for whatever the problem lacks
            number = (await meant(interaction, problem)).number
            await submit(interaction, await take_code(interaction, file, number, language or ""))
        elif example:
            number = (await meant(interaction, problem)).number
            await run_example(interaction, number, example_for(interaction, number))
        elif found := await known_problem(interaction, problem):
            await open_form(interaction, DebugForm(problem=found.number, language=language or ""))

    async def from_message(self, interaction: Interaction, message: discord.Message) -> None:
        require_running(interaction)
        own = message.author.id == interaction.user.id and not message.message_snapshots
        await submit(interaction, replace(await take_code(interaction, posted_code(message), 0), own=own))

    @action
    async def submitted(self, interaction: Interaction, form: CodeForm, entries: Entries) -> None:
        require(form.language in ("", *Language))
        submission = await take_code(
            interaction, given_code(entries), known_number(form.problem), form.language
        )
        if isinstance(form, DebugForm) and form.borrowed:
            submission = await edited_from(interaction, form.borrowed, submission)
        await submit(interaction, replace(submission, purpose=form.id))

    @action
    async def run_again(self, interaction: Interaction, click: RunCode) -> None:
        require(click.language in ("", *Language))
        old = await self.load(interaction, click.submission_id)
        problem = known_number(click.problem) if click.problem else old.problem
        new = replace(
            old, id=interaction.id, problem=problem, language=click.language or old.language, finding=None
        )
        await submit(interaction, new)

    @action
    async def edit(self, interaction: Interaction, click: EditCode) -> None:
        submission = await self.load(interaction, click.submission_id)
        fits = len(submission.source) <= LONGEST_TEXT
        say, form = voice(interaction), form_of(submission)
        if not (fits or click.as_file):
            await send(interaction, too_long_card(interaction, submission), private=True)
            return
        if not isinstance(form, StepForm):  # the next attempt may be in another language
            is_plain = not fits or guess_language(submission.source) == submission.language
            form = replace(form, language="" if is_plain else submission.language)
        if isinstance(form, DebugForm):
            form = replace(form, borrowed=0 if submission.own else submission.id)
        if fits:
            await open_form(interaction, form, {"code": submission.source})
        else:
            await open_form(interaction, form, above=say("debug.upload_instead", most=LONGEST_TEXT))

    async def load(self, interaction: Interaction, submission_id: int) -> Submission:
        return await self.store.run(submissions.load, submission_id, interaction.user.id, now())


async def setup(bot: Bot) -> None:
    await bot.add_cog(Debug(bot))
