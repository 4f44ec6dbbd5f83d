"""/check"""

from typing import Any

import discord

from cogs.added.lack import known_problem
from cogs.added.lookup import known_number, suggest
from cogs.findings.actions import AskForTrace, CheckForm, PasteTrace, RunCode
from cogs.findings.cards import told_card
from cogs.findings.check_added import check_output
from cogs.findings.code import require_running, take_code
from cogs.runtime.action import require
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.solvers.actions import CopyInput
from cogs.ui import heavy
from cogs.ui.cog import Cog, action
from cogs.ui.context import Interaction, voice
from cogs.ui.forms import LONGEST_TEXT, Entries, open_form
from cogs.ui.heavy import Answer
from cogs.ui.reading import read_input, read_with, room_for
from cogs.ui.replies import PRIMARY, Reply, button, defer, send
from cogs.ui.slash import slash, suggesting
from core.added.problem import is_added
from core.findings.finding import Finding
from core.model.problem import Problem
from core.problems import find_problem
from core.sandbox.languages import NAMES, Language
from core.sandbox.run import Verdict
from core.store import inputs, submissions
from core.submission.check import check, tell_check
from core.submission.output import read_output
from core.submission.source import looks_like_code
from core.text.decode import MAX_OUTPUT_BYTES
from core.text.language import Message, Refusal
from core.text.markup import lines


def _given(entries: Entries, name: str) -> str | discord.Attachment:
    text, file = entries.text(name), entries.files.get(f"{name}_file")
    if text.strip() and file:
        raise Refusal("check.both", what=Message(f"compare.{name}"))
    return file or text


def _is_code(given: str | discord.Attachment) -> bool:
    return (
        looks_like_code(given)
        if isinstance(given, str)
        else given.filename.rpartition(".")[2].lower() in NAMES
    )


class Check(Cog):
    @suggesting("problem", suggest)
    @slash("check")
    async def check(self, interaction: Interaction, problem: str) -> None:
        if found := await known_problem(interaction, problem):
            await open_form(interaction, CheckForm(problem=found.number))

    @action
    async def submitted(self, interaction: Interaction, form: CheckForm, entries: Entries) -> None:
        number = known_number(form.problem)
        await defer(interaction, private=True)
        given, output = _given(entries, "input"), _given(entries, "output")
        if code := next(filter(_is_code, (output, given)), None):
            await self.offer_debug(interaction, code, number)
            return
        if isinstance(given, str) and not given.strip():
            raise Refusal("check.neither", what=Message("compare.input"))
        if is_added(number):
            await check_output(interaction, number, given, output)
            return
        problem = find_problem(str(number))
        async with room_for(interaction, Answer.PRIVATE, given if problem.is_heavy else None):
            await self.compare(interaction, problem, given, output)

    async def compare(
        self,
        interaction: Interaction,
        problem: Problem[Any],
        given: str | discord.Attachment,
        output: str | discord.Attachment,
    ) -> None:
        say = voice(interaction)
        parsed = await read_input(interaction, Answer.PRIVATE, problem, given)
        await heavy.know_mistakes(interaction, Answer.PRIVATE, problem)

        def compare(output: str) -> tuple[Finding, str]:
            printed = read_output(output)
            finding = check(problem, parsed.case, printed.case)
            return finding, lines(tell_check(problem, finding, say), *map(say, parsed.notes + printed.notes))

        finding, text = await read_with(
            interaction, Answer.PRIVATE, compare, output, MAX_OUTPUT_BYTES, small=0, field="output"
        )
        failed = finding.verdict not in (Verdict.RIGHT, Verdict.LAYOUT)
        card = await told_card(interaction, problem, text, finding.input, finding.clues.behaves_like, failed)
        await send(interaction, card, private=True)

    async def offer_debug(
        self, interaction: Interaction, code: str | discord.Attachment, number: int
    ) -> None:
        say, submission = voice(interaction), await take_code(interaction, code, number)
        try:
            require_running(interaction, Language(submission.language) if submission.language else None)
        except Refusal as refusal:
            raise Refusal("debug.is_code_but", why=refusal.message) from None
        await self.store.run(submissions.add, submission, now())
        run = button(say("button.debug"), RunCode(submission_id=submission.id), style=PRIMARY)
        await send(interaction, Reply(say("debug.is_code"), [[run]]), private=True)

    @action
    async def ask_for_trace(self, interaction: Interaction, click: AskForTrace) -> None:
        say, problem = voice(interaction), find_problem(str(click.problem))
        require(problem.kit.lens.follow is not None)
        paste = button(
            say("button.trace_paste"), PasteTrace(problem=click.problem, key=click.key), style=PRIMARY
        )
        copy = button(say("button.copy"), CopyInput(key=click.key))
        await send(interaction, Reply(say(problem.key("parting.how")), [[paste, copy]]), private=True)

    @action
    async def paste_trace(self, interaction: Interaction, click: PasteTrace) -> None:
        text = await self.store.run(inputs.load, click.key, now())
        await open_form(
            interaction,
            CheckForm(problem=click.problem),
            {"input": text} if len(text) <= LONGEST_TEXT else None,
        )


async def setup(bot: Bot) -> None:
    await bot.add_cog(Check(bot))
