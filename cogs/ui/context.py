"""Who is asking, where and in which language."""

from typing import Any, TypeAlias

import discord

from cogs.runtime.bot import Bot
from core.text.language import Message, Refusal, Speaker, speaker

Interaction: TypeAlias = discord.Interaction[Bot]


def voice(interaction: Interaction) -> Speaker:
    return speaker(interaction.locale.value)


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


def require_posting(interaction: Interaction, anew: bool = False) -> int:
    """The channel, if the bot can edit there, or post `anew`, long after this interaction's token has
    expired.
    """
    channel, may, guild = interaction.channel, interaction.app_permissions, interaction.guild
    channel_id = interaction.channel_id or 0
    require_permissions(may, channel_id, "view_channel", "embed_links")
    if anew:
        require_permissions(
            may,
            channel_id,
            "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages",
        )
    is_private_thread = isinstance(channel, discord.Thread) and channel.is_private()
    if is_private_thread and not (may.manage_threads or (guild and guild.get_thread(channel_id))):
        raise Refusal("error.private_thread")
    return channel_id


def require_an_audience(interaction: Interaction) -> None:
    """Discord makes a member's own app reply in private, if they may not use external apps here."""
    is_own_app = interaction.guild_id and not server_id(interaction)
    if is_own_app and not interaction.permissions.use_external_apps:
        raise Refusal("error.forced_private")


def is_moderator(interaction: Interaction) -> bool:
    may = interaction.permissions
    return may.administrator or may.manage_guild or may.manage_messages or may.moderate_members


def may_attach(interaction: Interaction) -> bool:
    return interaction.guild_id is None or interaction.app_permissions.attach_files


def picked_members(interaction: Interaction) -> dict[int, str]:
    """The people chosen in a member menu, with their names. Bots are left out."""
    data: dict[str, Any] = dict(interaction.data or {})
    users, members = (data.get("resolved", {}).get(kind, {}) for kind in ("users", "members"))
    return {
        int(key): members.get(key, {}).get("nick") or user.get("global_name") or user["username"]
        for key, user in users.items()
        if not user.get("bot")
    }
