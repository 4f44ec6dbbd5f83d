"""/debug, and Apps → Debug this code."""

import logging
from contextlib import suppress
from dataclasses import replace

import discord
from discord.http import Route

from cogs.actions.base import read_id, require
from cogs.actions.finding import CodeForm, DebugForm, EditCode, RunCode, StepForm
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.runtime.faults import NETWORK_ERRORS
from cogs.ui.code import again_buttons, finding_reply, given_code, require_running, run_code, take_code
from cogs.ui.cog import Cog, action
from cogs.ui.context import Interaction
from cogs.ui.forms import LONGEST_TEXT, Entries, open_form
from cogs.ui.replies import Reply
from cogs.ui.slash import PROBLEM_CHOICES, message_command, slash
from core.problems import find_problem
from core.running.source import Language, guess_language, looks_like_code
from core.store import submissions
from core.store.submissions import Submission
from core.text.language import Speaker

log = logging.getLogger("snailstone")


class Debug(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.tree.add_command(message_command("debug.menu", self.from_message))
        self.bot.runs[DebugForm] = self.hunt
        self._interrupted = await self.store.run(submissions.take_interrupted)

    @Cog.listener()
    async def on_ready(self) -> None:
        """A word to those whose hunt the last process took with it."""
        while self._interrupted:
            submission_id, token, locale = self._interrupted.pop()
            say, path = Speaker(locale), "/webhooks/{webhook_id}/{webhook_token}/messages/@original"
            reply = Reply("⚠️ " + say("debug.restarted"), [again_buttons(submission_id, say)])
            body = {
                "content": reply.text,
                "components": reply.payload()["view"].to_components(),
                "allowed_mentions": {"parse": []},
            }
            route = Route("PATCH", path, webhook_id=self.bot.application_id, webhook_token=token)
            with suppress(*NETWORK_ERRORS):  # the token may have expired
                await self.bot.http.request(route, json=body)

    @slash("debug", problem=PROBLEM_CHOICES, language=[each.value for each in Language])
    async def debug(
        self,
        interaction: Interaction,
        problem: str,
        file: discord.Attachment | None = None,
        language: str | None = None,
    ) -> None:
        require_running(interaction, Language(language) if language else None)
        form = DebugForm(problem=find_problem(problem).number, language=language or "")
        if file is None:
            await open_form(interaction, form)
        else:
            await self.hunt(
                interaction, await take_code(interaction, file, form.problem, form.language), form
            )

    async def from_message(self, interaction: Interaction, message: discord.Message) -> None:
        require_running(interaction)
        files = [
            each
            for each in message.attachments
            if not (each.content_type or "").startswith(("image", "video"))
        ]
        given = message.content if looks_like_code(message.content) or not files else files[0]
        submission = replace(
            await take_code(interaction, given, 0), own=message.author.id == interaction.user.id
        )
        await self.hunt(interaction, submission, DebugForm(problem=0))

    @action
    async def submitted(self, interaction: Interaction, form: CodeForm, entries: Entries) -> None:
        require(form.language in ("", *Language))
        problem = find_problem(str(form.problem))
        submission = await take_code(interaction, given_code(entries), problem.number, form.language)
        await self.bot.runs[type(form)](interaction, replace(submission, purpose=form.id), form)

    @action
    async def run_again(self, interaction: Interaction, click: RunCode) -> None:
        require(click.language in ("", *Language))
        old = await self.load(interaction, click.submission_id)
        problem = find_problem(str(click.problem)).number if click.problem else old.problem
        new = replace(
            old, id=interaction.id, problem=problem, language=click.language or old.language, finding=None
        )
        form = self.form_of(new)
        await self.bot.runs[type(form)](interaction, new, form)

    @action
    async def edit(self, interaction: Interaction, click: EditCode) -> None:
        submission = await self.load(interaction, click.submission_id)
        fits = len(submission.source) <= LONGEST_TEXT
        is_plain = fits and guess_language(submission.source) == submission.language
        form = replace(
            self.form_of(submission),
            language=""
            if (is_plain or not fits) and not isinstance(self.form_of(submission), StepForm)
            else submission.language,
        )
        await open_form(interaction, form, {"code": submission.source} if fits else None)

    async def load(self, interaction: Interaction, submission_id: int) -> Submission:
        return await self.store.run(submissions.load, submission_id, interaction.user.id, now())

    @staticmethod
    def form_of(submission: Submission) -> CodeForm:
        form = read_id(submission.purpose) if submission.purpose else DebugForm(problem=submission.problem)
        assert isinstance(form, CodeForm)
        return form

    async def hunt(self, interaction: Interaction, submission: Submission, form: DebugForm) -> None:
        async def conclude(ended: Submission) -> Reply:
            passed = ended.finding and ended.finding.kind is None
            await self.store.run(submissions.note_pass if passed else submissions.conclude, ended)
            return await finding_reply(interaction, ended)

        await run_code(interaction, submission, conclude)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Debug(bot))
