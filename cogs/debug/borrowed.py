"""Code that isn't the member's own stays so when they edit it: the bot's example, or another's message."""

from contextlib import suppress
from dataclasses import replace

from cogs.runtime.clock import now
from cogs.ui.context import Interaction
from core.store import submissions
from core.store.submissions import Submission
from core.text.language import Message, Refusal

__all__: list[str] = []


def _keeps_most_of(old: str, new: str) -> bool:
    before, after = ({"".join(line.split()) for line in each.splitlines()} - {""} for each in (old, new))
    return 2 * len(before & after) >= len(before)


async def edited_from(interaction: Interaction, borrowed_id: int, new: Submission) -> Submission:
    """A program that was pasted in its place is their own."""
    with suppress(Refusal):  # it is no longer kept, so nothing shows that it was replaced
        old = await interaction.client.store.run(submissions.load, borrowed_id, new.user_id, now())
        if not _keeps_most_of(old.source, new.source):
            return new
    return replace(new, own=False, notes=[*new.notes, Message("debug.borrowed")])
