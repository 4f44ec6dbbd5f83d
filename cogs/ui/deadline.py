"""Reads a deadline in the server's zone."""

from cogs.runtime.clock import now
from cogs.ui.context import Interaction, require_server, voice
from core.practice.when import parse_due
from core.store import dailies


async def read_deadline(interaction: Interaction, text: str) -> int:
    schedule = await interaction.client.store.run(dailies.schedule, require_server(interaction))
    return parse_due(text, schedule.zone, now(), month_first=voice(interaction).language == "ko")
