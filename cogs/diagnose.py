"""/diagnose"""

import asyncio

from cogs.ui.actions import action, require
from cogs.ui.client import Snailstone
from cogs.ui.context import Interaction, now, server_id, voice
from cogs.ui.findings import CHOICES, finding_buttons
from cogs.ui.forms import LONG, Entries, Field, form, open_form
from cogs.ui.replies import PRIMARY, Reply, button, defer, send, update
from cogs.ui.slash import slash
from core.debugging import catalogue, report
from core.debugging.diagnose import MAX_INPUTS, next_input, observe
from core.debugging.pasted import read_output
from core.problem import Failure
from core.problems import find_problem
from core.store import dialogues, inputs
from core.store.dialogues import Dialogue, Step
from core.text.markup import block, lines


@slash("diagnose", problem=CHOICES)
async def diagnose(interaction: Interaction, problem: str) -> None:
    dialogue = Dialogue(interaction.id, find_problem(problem).number)
    await interaction.client.store.run(
        dialogues.create, dialogue, server_id(interaction), interaction.user.id, now()
    )
    await defer(interaction, private=True)  # a problem's first diagnosis has its probes to work out
    await send(interaction, await reply(interaction, dialogue), private=True)


async def reply(interaction: Interaction, dialogue: Dialogue) -> Reply:
    """The next input, or the diagnosis."""
    say, problem, count = voice(interaction), find_problem(str(dialogue.problem)), len(dialogue.steps)
    cases = [problem.parse(step.input).case for step in dialogue.steps]
    printed = [Failure(step.failure) if step.failure else step.output for step in dialogue.steps]
    seen = await asyncio.to_thread(
        lambda: [observe(problem, *pair) for pair in zip(cases, printed, strict=True)]
    )
    undo = [button(say("button.undo"), "diagnose.undo", dialogue.id, count)] if count else []

    case = await asyncio.to_thread(next_input, problem, seen)
    if case is not None:
        # The buttons name their input, so an answer is never credited to another.
        ids = dialogue.id, count, await interaction.client.store.run(inputs.save, problem.write(case), now())
        row = [
            button(say("button.enter_output"), "diagnose.enter", *ids, style=PRIMARY),
            *(button(say(f"button.{each.value}"), "diagnose.failed", *ids, each.value) for each in Failure),
        ]
        text = lines(
            say("diagnose.ask", problem=problem.title, number=count + 1, most=MAX_INPUTS),
            block(problem.write(case)),
            say("diagnose.last_line", limit=problem.time_limit)
            if catalogue.prints_much(problem, case)
            else "",
            report.last_answer(printed[-1], say) if printed else "",
        )
        return Reply(text, [row, [button(say("button.copy"), "diagnose.copy", ids[2]), *undo]])

    failing = [index for index, each in enumerate(seen) if not each.right]
    if not failing:
        text = say("diagnose.clear", problem=problem.title, count=count, number=problem.number)
        return Reply(text, [[button(say("button.share"), "share"), *undo]])
    found = catalogue.culprits(catalogue.suspects(problem), seen)
    if found:
        text, case = await asyncio.to_thread(
            report.likely_mistake, problem, found[0], dict(zip(cases, printed, strict=True)), say
        )
    else:
        simplest = min(failing, key=lambda index: problem.cases.weight(cases[index]))
        case = cases[simplest]
        text = await asyncio.to_thread(report.unknown_mistake, problem, case, printed[simplest], say)
    return Reply(text, [await finding_buttons(interaction, problem, case, catalogue.keys(found)), undo])


async def advance(interaction: Interaction, dialogue_id: int, seen: int, step: Step | None) -> None:
    dialogue = await interaction.client.store.run(
        dialogues.advance, dialogue_id, interaction.user.id, seen, step, now()
    )
    await interaction.response.defer()
    await update(interaction, await reply(interaction, dialogue))


async def record(
    interaction: Interaction, dialogue_id: int, seen: int, key: str, printed: str | Failure
) -> None:
    text = await interaction.client.store.run(inputs.load, key, now())
    step = Step(text, "", printed.value) if isinstance(printed, Failure) else Step(text, printed)
    await advance(interaction, dialogue_id, seen, step)


@action("diagnose.copy")
async def copy(interaction: Interaction, key: str) -> None:
    """A phone copies a whole message or nothing, so send the input with nothing around it."""
    await send(interaction, Reply(await interaction.client.store.run(inputs.load, key, now())), private=True)


@action("diagnose.enter")
async def enter(interaction: Interaction, dialogue_id: int, seen: int, key: str) -> None:
    await open_form(interaction, "output", dialogue_id, seen, key)


@form("output", Field("output", LONG, required=False))
async def entered(
    interaction: Interaction, dialogue_id: int, seen: int, key: str, *, entries: Entries
) -> None:
    await record(interaction, dialogue_id, seen, key, read_output(entries.text("output")).case)


@action("diagnose.failed")
async def failed(interaction: Interaction, dialogue_id: int, seen: int, key: str, how: str) -> None:
    require(how in [each.value for each in Failure])
    await record(interaction, dialogue_id, seen, key, Failure(how))


@action("diagnose.undo")
async def undo(interaction: Interaction, dialogue_id: int, seen: int) -> None:
    await advance(interaction, dialogue_id, seen, None)


async def setup(bot: Snailstone) -> None:
    bot.tree.add_command(diagnose)
