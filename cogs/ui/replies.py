"""Describes a reply as plain data, and delivers it whatever state the interaction is in."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord
from discord import ButtonStyle

from cogs.ui.context import Interaction
from core.text.language import Speaker

PRIMARY, SECONDARY, SUCCESS, DANGER = (
    ButtonStyle.primary,
    ButtonStyle.secondary,
    ButtonStyle.success,
    ButtonStyle.danger,
)


@dataclass(frozen=True)
class Button:
    label: str
    custom_id: str
    style: ButtonStyle = SECONDARY
    disabled: bool = False


def custom_id(action: str, *args: str | int) -> str:
    return ":".join([action, *(str(int(arg) if isinstance(arg, bool) else arg) for arg in args)])


def button(
    label: str, action: str, *args: str | int, style: ButtonStyle = SECONDARY, off: bool = False
) -> Button:
    """A button that calls the `@action` of that name with these arguments."""
    return Button(label, custom_id(action, *args), style, off)


def page_buttons(say: Speaker, page: int, pages: int, action: str, *args: str | int) -> list[Button]:
    """Previous and Next, which pass the page as the action's last argument."""
    back = button(say("button.previous"), action, *args, max(0, page - 1), off=page == 0)
    on = button(say("button.next"), action, *args, page + 1, off=page + 1 >= pages)
    return [back, on] if pages > 1 else []


@dataclass(frozen=True)
class Reply:
    text: str
    rows: Sequence[Sequence[Button]] = ()
    embeds: Sequence[discord.Embed] = ()

    def payload(self) -> dict[str, Any]:
        """Arguments for any of discord.py's send and edit methods."""
        return {"content": self.text, "embeds": list(self.embeds), "view": _view(self.rows)}


def _view(rows: Sequence[Sequence[Button]]) -> discord.ui.View:
    view, used = discord.ui.View(timeout=None), set[str]()
    for row, buttons in enumerate(row for row in rows if row):
        for each in buttons:
            unique = each.custom_id
            while unique in used:  # two buttons may do the same, but Discord wants them told apart
                unique += "~"
            used.add(unique)
            view.add_item(
                discord.ui.Button(
                    label=each.label, custom_id=unique, style=each.style, disabled=each.disabled, row=row
                )
            )
    view.stop()  # clicks are routed by custom_id, so discord.py must not keep the view
    return view


async def defer(interaction: Interaction, *, private: bool) -> None:
    """Acknowledge now; the next `send` replaces the "thinking" placeholder."""
    if not interaction.response.is_done():
        await interaction.response.defer(ephemeral=private, thinking=True)
        interaction.extras["placeholder_is_private"] = private


async def send(interaction: Interaction, reply: Reply, *, private: bool, **extra: Any) -> int | None:
    """Answer with a new message, and return its ID."""
    if not interaction.response.is_done():
        return (
            await interaction.response.send_message(**reply.payload(), ephemeral=private, **extra)
        ).message_id
    placeholder = interaction.extras.pop("placeholder_is_private", None)
    if placeholder == private:
        return (await interaction.edit_original_response(**reply.payload(), **extra)).id
    if placeholder is not None:  # its privacy is fixed, and it is the wrong one
        await interaction.delete_original_response()
    return (await interaction.followup.send(**reply.payload(), ephemeral=private, wait=True, **extra)).id


async def update(interaction: Interaction, reply: Reply) -> None:
    """Answer by changing the message that was clicked."""
    if interaction.response.is_done():
        await interaction.edit_original_response(**reply.payload())
    else:
        await interaction.response.edit_message(**reply.payload())


def in_private(interaction: Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


async def show_privately(interaction: Interaction, reply: Reply) -> None:
    """Change a private message in place; leave a shared one alone and open a private copy."""
    if in_private(interaction):
        await update(interaction, reply)
    else:
        await send(interaction, reply, private=True)
