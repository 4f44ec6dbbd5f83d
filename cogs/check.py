"""/check"""

from cogs.ui.client import Snailstone
from cogs.ui.context import Interaction, voice
from cogs.ui.findings import CHOICES, finding_buttons
from cogs.ui.forms import FILE, LONG, Entries, Field, form, open_form
from cogs.ui.replies import Reply, send
from cogs.ui.slash import slash
from cogs.ui.uploads import download
from core.debugging import report
from core.debugging.pasted import read_output
from core.problems import find_problem
from core.text.decode import MAX_INPUT_BYTES, MAX_OUTPUT_BYTES, decode
from core.text.language import Message, Refusal
from core.text.markup import lines

FIELDS = [
    Field(name + end, kind, required=False)
    for name in ("input", "output")
    for end, kind in (("", LONG), ("_file", FILE))
]


@slash("check", problem=CHOICES)
async def check(interaction: Interaction, problem: str) -> None:
    await open_form(interaction, "check", find_problem(problem).number)


@form("check", *FIELDS)
async def submitted(interaction: Interaction, number: int, *, entries: Entries) -> None:
    say, problem, workshop = voice(interaction), find_problem(str(number)), interaction.client.workshop

    async def read(name: str, limit: int) -> str:
        text, file = entries.text(name), entries.files.get(f"{name}_file")
        if bool(text.strip()) == bool(file):
            raise Refusal("check.both" if file else "check.neither", what=Message(f"compare.{name}"))
        if file is None:
            return text
        data = await download(interaction, file, limit, private=True)
        return await workshop.run(lambda: decode(data))

    async with workshop.turn(interaction):
        given = await read("input", MAX_INPUT_BYTES)
        parsed = await workshop.run(lambda: problem.parse(given))
        output = await read("output", MAX_OUTPUT_BYTES)
        printed = await workshop.run(lambda: read_output(output))
        text, keys = await workshop.run(lambda: report.check(problem, parsed.case, printed.case, say))
    row = await finding_buttons(interaction, problem, parsed.case, keys)
    await send(interaction, Reply(lines(text, *map(say, parsed.notes + printed.notes)), [row]), private=True)


async def setup(bot: Snailstone) -> None:
    bot.tree.add_command(check)
