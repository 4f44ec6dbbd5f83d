"""Describes a reply as plain data, and delivers it whatever state the interaction is in."""

import io
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle

from cogs.runtime.action import Action
from cogs.ui.context import Interaction
from core.text.language import Speaker

PRIMARY, SECONDARY, SUCCESS, DANGER = (
    ButtonStyle.primary,
    ButtonStyle.secondary,
    ButtonStyle.success,
    ButtonStyle.danger,
)
LONGEST_MESSAGE = 2000  # characters
MENU_ROOM = 25
MENU = "menu"  # the custom_id of any menu, whose values are its options' own


class Button(NamedTuple):
    label: str
    custom_id: str
    style: ButtonStyle = SECONDARY
    disabled: bool = False
    picks_members: bool = False  # a menu of the server's members, which needs a row of its own
    options: Sequence["Button"] = ()  # a menu of these, likewise


def button(label: str, action: Action, *, style: ButtonStyle = SECONDARY, off: bool = False) -> Button:
    return Button(label, action.id, style, off)


def member_picker(label: str, action: Action) -> Button:
    return Button(label, action.id, picks_members=True)


def menu(label: str, options: Sequence[Button]) -> Button:
    """Up to 25 buttons in the room of one. Picking one is clicking it."""
    return Button(label, MENU, options=options)


def in_rows(buttons: Sequence[Button], width: int, most: int = 5) -> list[Sequence[Button]]:
    """Rows of that width, or as much wider as it takes."""
    width = max(width, math.ceil(len(buttons) / most))
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def page_buttons(say: Speaker, page: int, pages: int, turn_to: Callable[[int], Action]) -> list[Button]:
    back = button(say("button.previous"), turn_to(max(0, page - 1)), off=page == 0)
    on = button(say("button.next"), turn_to(page + 1), off=page + 1 >= pages)
    return [back, on] if pages > 1 else []


class File(NamedTuple):
    name: str
    description: str  # the alt text
    data: bytes


@dataclass(frozen=True)
class Reply:
    text: str
    rows: Sequence[Sequence[Button]] = ()
    embeds: Sequence[discord.Embed] = ()
    files: Sequence[File] = ()

    def uploads(self, argument: str) -> dict[str, Any]:
        """discord.py calls them `files` in a new message, and `attachments` in an edit."""
        files = [discord.File(io.BytesIO(data), name, description=alt) for name, alt, data in self.files]
        return {argument: files} if files else {}

    def payload(self) -> dict[str, Any]:
        """Arguments for any of discord.py's send and edit methods."""
        return {"content": self.text, "embeds": list(self.embeds), "view": _Rows(self.rows)}


class _Rows(discord.ui.View):
    """Buttons as plain JSON. Clicks are routed by custom_id, so discord.py has none to build or keep."""

    def __init__(self, rows: Sequence[Sequence[Button]]) -> None:
        super().__init__(timeout=None)
        self._button_rows = rows

    def is_finished(self) -> bool:
        return True

    def to_components(self) -> list[dict[str, Any]]:
        used: set[str] = set()

        def component(each: Button) -> dict[str, Any]:
            unique = each.custom_id
            while unique in used:  # two buttons may do the same, but Discord wants them told apart
                unique += "~"
            used.add(unique)
            if each.picks_members:
                return {
                    "type": 5,
                    "placeholder": each.label,
                    "custom_id": unique,
                    "min_values": 1,
                    "max_values": 25,
                }
            if each.options:
                options = [{"label": option.label, "value": option.custom_id} for option in each.options]
                return {"type": 3, "placeholder": each.label, "custom_id": unique, "options": options}
            fields = {"type": 2, "style": each.style.value, "label": each.label, "custom_id": unique}
            return fields | {"disabled": True} if each.disabled else fields

        return [
            {"type": 1, "components": [component(each) for each in row]} for row in self._button_rows if row
        ]


async def defer(interaction: Interaction, *, private: bool) -> None:
    """Acknowledge now; the next `send` replaces the "thinking" placeholder."""
    if not interaction.response.is_done():
        await interaction.response.defer(ephemeral=private, thinking=True)
        interaction.extras["placeholder_is_private"] = private


async def send(interaction: Interaction, reply: Reply, *, private: bool, **extra: Any) -> int | None:
    """Answer with a new message, and return its ID."""
    if not interaction.response.is_done():
        return (
            await interaction.response.send_message(
                **reply.payload(), **reply.uploads("files"), ephemeral=private, **extra
            )
        ).message_id
    placeholder = interaction.extras.pop("placeholder_is_private", None)
    if placeholder == private:
        return (
            await interaction.edit_original_response(
                **reply.payload(), **reply.uploads("attachments"), **extra
            )
        ).id
    if placeholder is not None:  # its privacy is fixed, and it is the wrong one
        await interaction.edit_original_response(content="…")  # or the follow-up can fail as an edit of it
        await interaction.delete_original_response()
    return (
        await interaction.followup.send(
            **reply.payload(), **reply.uploads("files"), ephemeral=private, wait=True, **extra
        )
    ).id


async def update(interaction: Interaction, reply: Reply) -> None:
    """Answer by changing the message that was clicked."""
    if interaction.response.is_done():
        await interaction.edit_original_response(**reply.payload(), **reply.uploads("attachments"))
    else:
        await interaction.response.edit_message(**reply.payload(), **reply.uploads("attachments"))


def in_private(interaction: Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


async def aside(interaction: Interaction, reply: Reply, in_place: bool) -> None:
    """A private message of its own, or its next page. The message that it came from may be private too."""
    await (update(interaction, reply) if in_place else send(interaction, reply, private=True))


async def show_privately(interaction: Interaction, reply: Reply) -> None:
    """Change a private message in place; leave a shared one alone and open a private copy."""
    await aside(interaction, reply, in_private(interaction))
