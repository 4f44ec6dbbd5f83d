"""The one error handler: it tells a member's mistake from our fault."""

import logging
import secrets

import discord

from cogs.runtime.faults import NETWORK_ERRORS, log_store_error
from cogs.ui.context import Interaction, voice
from cogs.ui.replies import Reply, send
from core.store.database import StoreError
from core.text.language import Refusal, Speaker

log = logging.getLogger("snailstone")


def refusal_text(refusal: Refusal, say: Speaker) -> str:
    return "⚠️ " + say(refusal.message)


async def report(interaction: Interaction, error: BaseException) -> None:
    """Answer a failed interaction privately."""
    say = voice(interaction)
    if isinstance(error, discord.app_commands.CommandInvokeError):
        error = error.original
    if isinstance(
        error, discord.app_commands.CommandNotFound | discord.app_commands.CommandSignatureMismatch
    ):
        error = Refusal("error.old_command")
    if (
        isinstance(error, discord.app_commands.TransformerError)
        and error.type is discord.AppCommandOptionType.channel
    ):
        error = Refusal("error.needs_server")  # the bot isn't in that channel's server
    if isinstance(error, StoreError):
        log_store_error(error)
    if isinstance(error, Refusal):
        text = refusal_text(error, say)
    else:
        reference = secrets.token_hex(3)
        log.error("Unexpected error, reference %s", reference, exc_info=error)
        text = say("error.unexpected", reference=reference)
    try:
        await send(interaction, Reply(text), private=True)
    except NETWORK_ERRORS as failure:
        log.warning("Could not deliver an error message: %s", type(failure).__name__)
