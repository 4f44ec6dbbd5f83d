"""/solve on a group's problem."""

import discord

from cogs.added import reference
from cogs.solvers.actions import SolveForm
from cogs.solvers.cards import require_one
from cogs.ui.context import Interaction, may_attach, voice
from cogs.ui.forms import kept_for_fixing, open_form
from cogs.ui.heavy import Answer
from cogs.ui.replies import File, Reply, send
from core.added.seating import Added
from core.findings.added import source_of, title
from core.model.problem import Parsed
from core.text.language import Refusal
from core.text.markup import block, excerpt, lines, quote


async def solve_added(
    interaction: Interaction,
    form: SolveForm,
    given: str | discord.Attachment | None,
    example: int | None = None,
) -> None:
    require_one(given, example)
    if given is None and example is None:
        await open_form(interaction, form)
        return
    answer = Answer.new(form.private)
    added = await reference.load(interaction, answer, form.problem)
    tests = added.problem.tests
    if example and example > len(tests):
        raise Refusal("solve.no_example", problem=title(added.problem.title), count=len(tests))
    async with kept_for_fixing(interaction, form, {}):
        if given is None:
            parsed = Parsed(tests[(example or 1) - 1].input)
        else:
            parsed = await reference.read_input(interaction, answer, added, given)
        await _answer(interaction, added, parsed, form.private)


async def _answer(interaction: Interaction, added: Added, parsed: Parsed[str], private: bool) -> None:
    say, found = (
        voice(interaction),
        await reference.reference_for(interaction, Answer.new(private), added, parsed.case),
    )
    if found is None:
        return
    output = found.output.rstrip()
    shown, data = excerpt(output), f"{output}\n".encode()
    has_file = shown != output and may_attach(interaction) and len(data) <= interaction.filesize_limit
    text = lines(
        f"**{quote(output, 26)}** · {title(added.problem.title)}"
        if "\n" not in output and shown == output
        else lines(title(added.problem.title), block(shown)),
        say("problem.whole_in_file" if has_file else "problem.only_a_part") if shown != output else "",
        "-# " + say("compare.input"),
        block(excerpt(parsed.case)),
        *map(say, [*source_of(found.basis), *parsed.notes]),
    )
    await send(
        interaction,
        Reply(text, files=[File("output.txt", say("solve.output"), data)] * has_file),
        private=private,
    )
