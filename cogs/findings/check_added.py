"""/check on a group's problem."""

import discord

from cogs.added import reference
from cogs.findings.actions import Share
from cogs.findings.cards import copy_buttons, input_files
from cogs.ui.context import Interaction, may_attach, voice
from cogs.ui.heavy import Answer
from cogs.ui.reading import read_with
from cogs.ui.replies import Reply, button, send
from core.added.problem import Answers
from core.findings.finding import Finding
from core.submission.check import check_added, tell_added
from core.submission.output import read_output
from core.text.decode import MAX_OUTPUT_BYTES
from core.text.language import Refusal
from core.text.markup import lines


async def check_output(
    interaction: Interaction, number: int, given: str | discord.Attachment, output: str | discord.Attachment
) -> None:
    say, added = voice(interaction), await reference.load(interaction, Answer.PRIVATE, number)
    if added.problem.answers == Answers.SEVERAL:
        raise Refusal("problem.cannot_check")
    parsed = await reference.read_input(interaction, Answer.PRIVATE, added, given)
    right = await reference.reference_for(interaction, Answer.PRIVATE, added, parsed.case)
    if right is None:
        return

    def compare(text: str) -> tuple[Finding, str]:
        printed = read_output(text)
        finding = check_added(added.problem, parsed.case, right, printed.case)
        return finding, lines(tell_added(finding, say), *map(say, parsed.notes + printed.notes))

    finding, text = await read_with(
        interaction, Answer.PRIVATE, compare, output, MAX_OUTPUT_BYTES, small=0, field="output"
    )
    files = await input_files(interaction, finding.input) if may_attach(interaction) else []
    row = [*await copy_buttons(interaction, finding.input), button(say("button.share"), Share())]
    await send(interaction, Reply(text, [row], files=files), private=True)
