"""/check"""

from functools import partial

import discord

from cogs.actions.finding import CheckForm
from cogs.runtime.bot import Bot
from cogs.ui import heavy
from cogs.ui.cog import Cog, action
from cogs.ui.context import Interaction, voice
from cogs.ui.findings import finding_buttons
from cogs.ui.forms import Entries, open_form
from cogs.ui.heavy import Answer
from cogs.ui.reading import downloaded, read_input
from cogs.ui.replies import Reply, defer, send
from cogs.ui.slash import PROBLEM_CHOICES, slash
from core.debugging import report
from core.debugging.pasted import read_output
from core.problems import find_problem
from core.text.decode import MAX_OUTPUT_BYTES, decode
from core.text.language import Message, Refusal
from core.text.markup import lines


def _given(entries: Entries, name: str) -> str | discord.Attachment:
    text, file = entries.text(name), entries.files.get(f"{name}_file")
    if bool(text.strip()) == bool(file):
        raise Refusal("check.both" if file else "check.neither", what=Message(f"compare.{name}"))
    return file or text


class Check(Cog):
    @slash("check", problem=PROBLEM_CHOICES)
    async def check(self, interaction: Interaction, problem: str) -> None:
        await open_form(interaction, CheckForm(problem=find_problem(problem).number))

    @action
    async def submitted(self, interaction: Interaction, form: CheckForm, entries: Entries) -> None:
        say, problem = voice(interaction), find_problem(str(form.problem))
        await defer(interaction, private=True)
        parsed = await read_input(interaction, Answer.PRIVATE, problem, _given(entries, "input"))
        output = _given(entries, "output")
        await heavy.know_mistakes(interaction, Answer.PRIVATE, problem)

        def compare(output: str) -> tuple[str, list[str]]:
            printed = read_output(output)
            text, keys = report.check(problem, parsed.case, printed.case, say)
            return lines(text, *map(say, parsed.notes + printed.notes)), keys

        if isinstance(output, str):
            text, keys = await heavy.slow(interaction, Answer.PRIVATE, partial(compare, output))
        else:
            async with downloaded(interaction, Answer.PRIVATE, output, MAX_OUTPUT_BYTES) as data:
                text, keys = await heavy.slow(interaction, Answer.PRIVATE, lambda: compare(decode(data)))
        row = await finding_buttons(interaction, problem, parsed.case, keys)
        await send(interaction, Reply(text, [row]), private=True)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Check(bot))
