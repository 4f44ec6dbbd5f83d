"""Who is asking, where, when and in which language."""

from typing import TYPE_CHECKING, TypeAlias

import discord

from core.text.language import Message, Refusal, Speaker, speaker

if TYPE_CHECKING:
    from cogs.ui.client import Snailstone

Interaction: TypeAlias = discord.Interaction["Snailstone"]


def voice(interaction: Interaction) -> Speaker:
    return speaker(interaction.locale.value)


def now() -> int:
    return int(discord.utils.utcnow().timestamp())


def server_id(interaction: Interaction) -> int:
    """The server that the data belongs to, or 0 in a DM and where only the member has installed the bot."""
    if interaction.is_user_integration() and not interaction.is_guild_integration():
        return 0
    return interaction.guild_id or 0


def require_server(interaction: Interaction) -> int:
    if guild_id := server_id(interaction):
        return guild_id
    raise Refusal("error.needs_server")


def require_permissions(held: discord.Permissions, channel_id: int, *needed: str) -> None:
    if missing := [name for name in needed if not getattr(held, name)]:
        raise Refusal(
            "error.needs_permission", channel=channel_id, permission=Message(f"permission.{missing[0]}")
        )
