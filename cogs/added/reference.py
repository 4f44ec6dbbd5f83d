"""The right output for an input of a group's problem, for /solve and /check."""

from functools import partial

import discord

from cogs.added.jury import errand
from cogs.added.lack import lack_buttons
from cogs.added.lookup import member_of
from cogs.ui import heavy
from cogs.ui.context import Interaction, voice
from cogs.ui.heavy import Answer
from cogs.ui.reading import read_with
from cogs.ui.replies import Reply, send
from core.added.asking import Reference, from_tests
from core.added.files import MAX_UPLOAD
from core.added.inputs import read_pasted
from core.added.problem import Lack
from core.added.seating import Added
from core.model.problem import Parsed
from core.store import juries


async def load(interaction: Interaction, answer: Answer, number: int) -> Added:
    loading = interaction.client.store.run(juries.for_a_hunt, member_of(interaction), number)
    return await heavy.wait_for(interaction, answer, loading)


async def read_input(
    interaction: Interaction, answer: Answer, added: Added, given: str | discord.Attachment
) -> Parsed[str]:
    return await read_with(
        interaction, answer, partial(read_pasted, added.problem), given, MAX_UPLOAD, small=0
    )


async def reference_for(
    interaction: Interaction, answer: Answer, added: Added, text: str
) -> Reference | None:
    """None once the member has been told that it takes a solution."""
    if found := await heavy.slow(interaction, answer, lambda: from_tests(added.problem, text)):
        return found
    if not added.solutions:
        reply = Reply(
            voice(interaction)("added.no_jury", why=""),
            [lack_buttons(interaction, added.number, Lack.SOLUTION)],
        )
        await send(interaction, reply, private=True)
        return None
    return await heavy.wait_for(interaction, answer, errand(interaction, added, Reference, text))
