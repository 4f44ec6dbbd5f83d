"""Routes clicks and forms by `custom_id`, so that they outlive restarts and hold no memory."""

from typing import Any

import discord

from cogs.runtime.action import Form, read_id, require
from cogs.ui.confirm import refuse_double_tap
from cogs.ui.context import Interaction
from cogs.ui.forms import kept_for_fixing, read_entries
from cogs.ui.replies import MENU


async def dispatch(interaction: Interaction) -> None:
    data: dict[str, Any] = dict(interaction.data or {})
    custom_id = data["values"][0] if data["custom_id"].rstrip("~") == MENU else data["custom_id"]
    record = read_id(custom_id)
    require(isinstance(record, Form) == (interaction.type is discord.InteractionType.modal_submit))
    refuse_double_tap(custom_id)
    handler = interaction.client.handlers[type(record)]
    if isinstance(record, Form):
        entries = read_entries(interaction, data)
        async with kept_for_fixing(interaction, record, entries.texts):
            await handler(interaction, record, entries)
    else:
        await handler(interaction, record)
